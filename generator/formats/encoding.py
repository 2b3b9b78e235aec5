"""Bytes to text, for every text file that Kitpress reads."""

import json

from generator.base.problems import Mistake, Position, Source

MOST_LINES = 500_000
_SAVE_AS_UTF8 = 'Save it again as UTF-8. In Notepad: "Save as", then Encoding. In Excel: "CSV UTF-8", or .xlsx.'

# YAML also breaks lines at these three, which word processors leave behind, and would count lines as no editor does.
_ODD_BREAKS = "\x85\u2028\u2029"


def decode(name: str, data: bytes) -> str:
    """The file's text, with plain line ends and no byte order mark."""
    try:
        return _plain(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        parts = (error.object[: error.start], error.object)
        before, whole = (_plain(part.decode(error.encoding, "replace")) for part in parts)
        position = Position(Source(name, tuple(whole.split("\n"))), before.count("\n") + 1)
        raise Mistake("encoding", "this file is not UTF-8", _SAVE_AS_UTF8, position) from error


def _plain(text: str) -> str:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        hint = "Remove its empty lines, or split it into several files."
        raise Mistake("limit", f"this file has more than {MOST_LINES:,} lines", hint, line=MOST_LINES + 1)
    for odd in _ODD_BREAKS:
        text = text.replace(odd, " ")
    return text
