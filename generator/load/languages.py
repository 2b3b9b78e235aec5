"""Columns that hold another column's words in another language: `title_fr`, `Title (fr)`, `text:pt-BR`."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from generator.base.language import parse_language
from generator.base.language_names import known_languages, tag_named
from generator.base.problems import Mistake, shorten
from generator.formats.headings import folded
from generator.load.column_words import meanings_of
from generator.load.context import Context
from generator.model.data import Row, Table, Text
from generator.model.game import Game

_TAG = re.compile(r"([a-z]{2,3})((?:[-_](?:[a-z]{4}|[a-z]{2}|[0-9]{3})){0,2})")
_NARROW = str.maketrans("（）：", "():")
_CODE = re.compile(r"\S*[\d#_/]\S*|\S+\.\w+|[\W\d]*")  # a number, an id, a colour or a file


def splits(heading: str) -> Iterator[tuple[str, str]]:
    """Each way to read a folded heading as another heading and a language."""
    heading = heading.translate(_NARROW)
    for sign in re.finditer(r"_?\(|:_?|[_-]", heading[:200]):
        base, rest, is_plain = heading[: sign.start()], heading[sign.end() :].removesuffix(")"), sign[0] in "_-"
        typed = _TAG.fullmatch(rest)
        # After an underscore, three letters are more often a word: text_top, name_alt.
        if typed and typed[1] in known_languages() and (len(typed[1]) == 2 or not is_plain or typed[1] == "fil"):
            with suppress(Mistake):
                yield base, parse_language(rest).tag
        elif not is_plain and len(rest) > 3 and (tag := tag_named(rest)):
            yield base, tag


def source_columns(context: Context, headings: Sequence[str], free: Collection[str]) -> dict[str, str]:
    """Where every language has a suffix, the game's own gives the source: `title_en` is `title`."""
    found = [(heading, *split) for heading in headings for split in splits(heading)]
    return {
        heading: base
        for heading, base, tag in found
        if tag == context.language.tag and heading in free and base not in headings and not context.is_named(heading)
        and (sum(other == base for _, other, _ in found) > 1 or meanings_of([base]))
    }  # fmt: skip


def find_translations(context: Context, game: Game, table: Table) -> None:
    """Adds them to `game.columns`. They stay fields, which the default layouts leave off unless they are declared."""
    for name, field in list(table.fields.items()):
        pairs = ((_source(table, base), tag) for base, tag in splits(folded(name)) if field.type == "text")
        source, tag = next((pair for pair in pairs if pair[0] and pair[1] != game.language.tag), ("", ""))
        cells = [text for row in table.rows.values() for text in _texts(row, name)] if source else []
        if not source or 2 * sum(bool(_CODE.fullmatch(text.value)) for text in cells) > len(cells):
            continue
        table.fields[name] = field if field.position else replace(field, hidden=True)
        for text in cells:
            text.is_local = True
        for row in table.rows.values():
            game.columns.setdefault(tag, {}).update(_paired(context, row, source, name))


def _source(table: Table, base: str) -> str:
    names = (table.headings.get(base), *(name for name in table.fields if folded(name) == base))
    names += tuple(meaning for _, meaning in meanings_of([base]) if meaning in ("title", "text", "back"))
    return next((name for name in names if name and name in table.fields and table.fields[name].type == "text"), "")


def _texts(row: Row, name: str) -> list[Text]:
    value = row.fields[name]
    return [text for text in (value if isinstance(value, tuple) else (value,)) if isinstance(text, Text)]


def _paired(context: Context, row: Row, source: str, name: str) -> dict[str, Text]:
    sources, cells, at = _texts(row, source), _texts(row, name), row.position_of(name)
    if len(sources) > 1 and len(cells) == 1:  # a list, with an item on each line
        cells = [replace(cells[0], value=line.strip()) for line in cells[0].value.splitlines() if line.strip()]
    if len(cells) > len(sources):
        message = f'"{shorten(cells[len(sources)].value, 40)}" translates nothing, as "{row.id}" has no such {source}'
        context.problems.error("orphaned", at, message, f"Write its {source}, or empty this.", cause=name)
    cells += [Text("", "", at)] * len(sources)
    return {text.key: cell for text, cell in zip(sources, cells, strict=False)}
