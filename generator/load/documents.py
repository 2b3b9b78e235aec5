"""The rulebook's sections, and `documents`: further PDF files that are written like it."""

import re

from generator.base.problems import Position, Source, nearest
from generator.formats.nodes import Items, Map, Node, Scalar
from generator.formats.reader import one_of
from generator.load.box import MOST_SECTIONS
from generator.load.context import Context
from generator.load.rows import RowReader, draft_rows
from generator.model.data import BROKEN, Field, Row, Table, Text, words_of
from generator.model.game import Handout
from generator.storage.names import FileNames

RULEBOOK = "rulebook.yaml"
SECTION_KEYS = ("id", "title", "text", "icon", "new_page")
KEYS = ("data", "title", "copies")
COPIES = ("one", "tables", "people")
MOST_DOCUMENTS = 50
_TAKEN = re.compile(r"(?i)kit|rulebook|booklet|reader|calibration|(reprint|shop)(-.*)?")


def load_rulebook(context: Context, others: dict[str, Handout]) -> list[Row]:
    beside = context.folder.files(".", ".yaml", ".yml")
    if RULEBOOK in beside:
        return _sections(context, "rulebook", RULEBOOK, Position(Source(RULEBOOK)))
    read = {section.position.source.name for document in others.values() for section in document.sections}
    if meant := nearest(RULEBOOK, set(beside) - read, 0.9):
        hint = f"If this is the rulebook, rename it {RULEBOOK}."
        context.problems.warning("unused-file", Position(Source(meant)), f'"{meant}" is not read', hint)
    return []


def load_documents(context: Context, node: Node | None) -> dict[str, Handout]:
    named, documents, names = context.named(node, "documents"), {}, FileNames()
    if len(named.entries) > MOST_DOCUMENTS:
        hint = "Make some of them sections of one."
        context.problems.error("limit", named.position, f"this game has over {MOST_DOCUMENTS} documents", hint)
        return {}
    for name, entry in named.entries.items():
        at, what, key = named.keys[name], f"the document {name}", f"game.documents.{name}.title"
        if _TAKEN.fullmatch(name) or names.stem(name) != name:
            hint = 'Give it another name, of letters, digits and "-".'
            context.problems.error("bad-name", at, f'"{name}.pdf" cannot be the name of a document', hint)
            continue
        form = Map(at, {"data": entry}) if isinstance(entry, Scalar) else context.map(entry, what, KEYS)
        file = context.typed(context.require(form, "data", what, f"{name}.yaml"))
        errors = context.problems.errors
        sections = _sections(context, f"documents.{name}", file.value, file.position) if file else []
        title = context.text(key, form.entries.get("title")) or Text(key, words_of(name), at, implicit=True)
        copies = context.value(form.entries.get("copies"), one_of("number of copies", COPIES)) or COPIES[0]
        if sections:
            documents[name] = Handout(title, sections, copies)
        elif file and context.problems.errors == errors:
            context.problems.error("no-rows", file.position, f"{what} has no sections", 'Add one: "- title: Aims".')
    return documents


def _sections(context: Context, name: str, file: str, at: Position) -> list[Row]:
    node, start = context.file(file, at), Position(Source(file))
    if node is None:
        return []
    if isinstance(node, Items) and len(node.items) > MOST_SECTIONS:
        message = f"this {'rulebook' if file == RULEBOOK else 'document'} has over {MOST_SECTIONS:,} sections"
        hint = 'Join some, with "##" before their titles.'
        context.problems.error("limit", node.items[MOST_SECTIONS].position, message, hint)
        return []
    if isinstance(node, Items):
        node = Items(node.position, [context.map(item, "a section", SECTION_KEYS) for item in node.items])
    fields = [Field("title", position=start, required=True), Field("text"), Field("new_page", "boolean", start)]
    table = Table(name, start, {field.name: field for field in fields})
    RowReader(context, {}).fill(draft_rows(context, table, node))
    return [row for row in table.rows.values() if not any(value is BROKEN for value in row.fields.values())]
