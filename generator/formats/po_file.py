"""gettext PO files."""

import re
from collections.abc import Sequence

import polib

from generator.base.language import Language
from generator.base.problems import Mistake, Position, Source
from generator.formats.encoding import decode
from generator.formats.records import Record

_SAME = "same-as-source"


def write_po(records: Sequence[Record], project: str, language: Language, translators: str) -> bytes:
    file = polib.POFile(wrapwidth=0)
    file.metadata = {
        "Project-Id-Version": project,
        "PO-Revision-Date": "2000-01-01 00:00+0000",  # fixed, so that one locale always gives the same bytes
        "Last-Translator": " ".join(translators.split()) or "unknown",
        "Language-Team": "none",
        "Language": language.tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for record in records:
        entry = polib.POEntry(msgctxt=record.key, msgid=(record.source or "").strip("\n"), msgstr=record.text)
        entry.comment, entry.tcomment, entry.obsolete = record.note, record.comment, record.unused
        entry.flags = ["fuzzy"] * (record.was is not None) + [_SAME] * record.same
        entry.previous_msgid = record.was
        file.append(entry)
    return str(file).encode()


def read_po(name: str, data: bytes, language: Language) -> list[Record]:
    text = decode(name, data)
    source = Source(name, tuple(text.split("\n")))
    if odd := re.search("[\x0b\x0c\x1c-\x1e]", text):  # polib would end the line there
        at = Position(source, text.count("\n", 0, odd.start()) + 1)
        message = f"this line holds an invisible control character (U+{ord(odd[0]):04X})"
        raise Mistake("syntax", message, r"Type its text again. For a new line, write \n.", at)
    try:
        # With a line break at its start, polib cannot take the text for the name of a file.
        file = polib.pofile(f"\n{_with_previous(text)}", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"line (\d+)", str(error))
        hint = "Undo the last change to this line, or export the file again."
        raise Mistake(
            "syntax", "this is not a PO file's line", hint, Position(source, int(line[1]) - 1 if line else 1)
        ) from None
    named = file.metadata.get("Language", "").replace("_", "-").partition("-")[0].lower()
    if named and named != language.code:
        message = f'this file is a translation into "{file.metadata["Language"]}", not {language.tag}'
        raise Mistake("bad-value", message, "Import it into that language.", Position(source))
    return [_record(entry, Position(source, max(1, (entry.linenum or 0) - 1))) for entry in file]


def _with_previous(text: str) -> str:
    """polib skips the previous source of an obsolete entry, unless it is marked like any other."""
    return re.sub(r"(?m)^#~\|", "#|", text)


def _record(entry: polib.POEntry, position: Position) -> Record:
    if not entry.msgctxt:
        hint = "Import only files that `kitpress translate export` wrote, and keep their msgctxt lines."
        raise Mistake("bad-value", "this entry has no key (msgctxt)", hint, position)
    was = (entry.previous_msgid or entry.msgid) if "fuzzy" in entry.flags else None
    return Record(
        entry.msgctxt, entry.msgid or None, entry.msgstr, was, _SAME in entry.flags, bool(entry.obsolete),
        entry.comment, entry.tcomment, position,
    )  # fmt: skip
