"""Bytes to text. An encoding that cannot be told for certain is named and refused, not guessed."""

import codecs
import re

from generator.base.language import Language
from generator.base.problems import Mistake, Position, Source

MOST_LINES = 500_000
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS = {
    "Thai": "Windows-874", "Arab": "Windows-1256", "Cyrl": "Windows-1251", "Grek": "Windows-1253",
    "Hebr": "Windows-1255", "Hans": "GBK", "Hant": "Big5", "Jpan": "Shift JIS", "Kore": "Windows-949",
}  # fmt: skip
_SAVE_AS_UTF8 = 'Save it again as UTF-8. In Notepad: "Save as", then Encoding. In Excel: "CSV UTF-8".'

# YAML also breaks lines at these three, which word processors leave behind, and would count lines as no editor does.
_ODD_BREAKS = "\x85\u2028\u2029"


def decode(name: str, data: bytes, language: Language | None = None) -> str:
    """The file's text, with plain line ends and no byte order mark."""
    encoding = _encoding(data)
    try:
        return _plain(data.decode(encoding))
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            message = f"this file is not UTF-8; it looks like {_legacy_name(data, language)}"
        else:
            message = f"this file starts as {encoding.upper()} but is damaged"
        before, whole = (_plain(part.decode(encoding, "replace")) for part in (data[: error.start], data))
        position = Position(Source(name, tuple(whole.split("\n"))), before.count("\n") + 1)
        raise Mistake("encoding", message, _SAVE_AS_UTF8, position) from error


def _plain(text: str) -> str:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        hint = "Remove its empty lines, or split it into several files."
        raise Mistake("limit", f"this file has more than {MOST_LINES:,} lines", hint, line=MOST_LINES + 1)
    for odd in _ODD_BREAKS:
        text = text.replace(odd, " ")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    if head.count(0) > len(head) // 5:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8"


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


def _legacy_name(data: bytes, language: Language | None) -> str:
    """Latin texts have a few letters above ASCII; other scripts have whole words of them."""
    if language and language.script in _WINDOWS:
        return _WINDOWS[language.script]
    if not re.search(rb"[\x80-\xff]{4}", data):
        return "Windows-1252"
    return "an older Windows encoding, such as Windows-874 (Thai), Windows-1256 (Arabic) or Windows-1251 (Cyrillic)"
