"""gettext PO files."""

import re

import polib

from generator.base.problems import Mistake, Position, Source
from generator.formats.encoding import decode
from generator.formats.records import Record, Records

_SAME = "same: yes"  # a translator's comment, as gettext's tools drop the flags that they do not know
_APPROVED = "approved: yes"
_SAME_FLAG = "same-as-source"  # how format 1 also says it
_STAMP = "X-Kitpress-Export"
_MARK = "exported: "


def write_po(records: Records, project: str, translators: str) -> bytes:
    file = polib.POFile(wrapwidth=0)
    file.metadata = {
        "Project-Id-Version": project,
        "PO-Revision-Date": "2000-01-01 00:00+0000",  # fixed, so that one locale always gives the same bytes
        "Last-Translator": " ".join(translators.split()) or "unknown",
        "Language-Team": "none",
        "Language": records.language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        _STAMP: records.stamp,
    }
    for record in records.rows:
        entry = polib.POEntry(msgctxt=record.key, msgid=(record.source or "").strip("\n"), msgstr=record.text)
        entry.comment = f"{record.note}\n{_MARK}{record.mark}".strip()
        entry.tcomment = "\n".join([record.comment, *[_SAME] * record.same, *[_APPROVED] * record.approved]).strip()
        entry.flags, entry.obsolete = ["fuzzy"] * (record.was is not None), record.unused
        entry.previous_msgid = record.was
        file.append(entry)
    return str(file).encode()


def read_po(name: str, data: bytes) -> Records:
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
    rows = [_record(entry, Position(source, max(1, (entry.linenum or 0) - 1))) for entry in file]
    return Records(rows, file.metadata.get(_STAMP, ""), file.metadata.get("Language", ""))


def _with_previous(text: str) -> str:
    """polib skips the previous source of an obsolete entry, unless it is marked like any other."""
    return re.sub(r"(?m)^#~\|", "#|", text)


def _record(entry: polib.POEntry, position: Position) -> Record:
    if not entry.msgctxt:
        hint = "Import only files that `kitpress translate export` wrote, and keep their msgctxt lines."
        raise Mistake("bad-value", "this entry has no key (msgctxt)", hint, position)
    was = (entry.previous_msgid or entry.msgid) if "fuzzy" in entry.flags else None
    comments = entry.tcomment.split("\n")
    same = _SAME in comments or _SAME_FLAG in entry.flags
    mark = re.search(rf"(?m)^{_MARK}(\w+)$", entry.comment)
    return Record(
        entry.msgctxt, entry.msgid or None, entry.msgstr, was, same, bool(entry.obsolete), "",
        "\n".join(line for line in comments if line not in (_SAME, _APPROVED)), position, mark[1] if mark else "",
        _APPROVED in comments,
    )  # fmt: skip
