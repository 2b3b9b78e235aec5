"""Bytes to text, for every text file that Kitpress reads."""

import json
import re

from generator.base.language import Language
from generator.base.problems import Mistake, Position, Source

MOST_LINES = 500_000
_WINDOWS = {
    "Thai": "Windows-874", "Arab": "Windows-1256", "Cyrl": "Windows-1251", "Grek": "Windows-1253",
    "Hebr": "Windows-1255", "Hans": "GBK", "Hant": "Big5", "Jpan": "Shift JIS", "Kore": "Windows-949",
}  # fmt: skip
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


def find_damage(text: str, source: str, language: Language) -> Mistake | None:
    """Signs that a valid text has been through the wrong encoding on its way."""
    old = _WINDOWS.get(language.script, "an older encoding")
    if (
        "\ufffd" in text
        or ("???" in text and "???" not in source)
        or (set(text) - {" "} == {"?"} and "?" not in source)
    ):
        message = "this text has lost its letters: it was saved in an encoding without them, such as Windows-1252"
    elif language.script != "Latn" and re.search("[\xa1-\xff]{4}", text) and not _is_utf8_misread(text):
        message = f"this text is garbled: it looks like {old} that was read as Windows-1252"
    elif _is_utf8_misread(text):
        message = "this text is garbled: it looks like UTF-8 that was read as Windows-1252"
    else:
        return None
    return Mistake("encoding", message, "Type or paste it again, and save as UTF-8 (in Excel: .xlsx, or CSV UTF-8).")


def _is_utf8_misread(text: str) -> bool:
    try:
        return text.encode("cp1252").decode("utf-8") != text
    except UnicodeError:
        return False
