"""What each writing system needs: a font, room between lines and a smallest size."""

from functools import cache
from typing import NamedTuple

import uharfbuzz as hb


class Script(NamedTuple):
    family: str
    leading: float = 0  # the least distance between lines, in ems: font metrics are a poor guide to where ink reaches
    smallest: float = 0  # points: text does not shrink below this


# Scripts with capitals, italics and no joining: only these are slanted or letter-spaced.
ALPHABETS = {"Latn", "Grek", "Cyrl"}

_CJK = Script("Noto Sans CJK", 1.4, 7)
SCRIPTS = {
    "Arab": Script("Noto Sans Arabic", 1.5, 7),
    "Armn": Script("Noto Sans Armenian"),
    "Beng": Script("Noto Sans Bengali", 1.45, 7.5),
    "Bopo": _CJK,
    "Deva": Script("Noto Sans Devanagari", 1.45, 7.5),
    "Ethi": Script("Noto Sans Ethiopic", 1.35, 7),
    "Geor": Script("Noto Sans Georgian", 1.3),
    "Gujr": Script("Noto Sans Gujarati", 1.45, 7.5),
    "Guru": Script("Noto Sans Gurmukhi", 1.45, 7.5),
    "Hang": _CJK,
    "Hani": _CJK,
    "Hebr": Script("Noto Sans Hebrew", 1.25),
    "Hira": _CJK,
    "Kana": _CJK,
    "Khmr": Script("Noto Sans Khmer", 1.65, 7),
    "Knda": Script("Noto Sans Kannada", 1.55, 7),
    "Laoo": Script("Noto Sans Lao", 1.5, 7.5),
    "Mlym": Script("Noto Sans Malayalam", 1.4, 7),
    "Mymr": Script("Noto Sans Myanmar", 1.75, 7),
    "Nkoo": Script("Noto Sans NKo", 1.4, 7),
    "Orya": Script("Noto Sans Oriya", 1.5, 7),
    "Sinh": Script("Noto Sans Sinhala", 1.45, 7),
    "Taml": Script("Noto Sans Tamil", 1.4, 7),
    "Telu": Script("Noto Sans Telugu", 1.55, 7),
    "Tfng": Script("Noto Sans Tifinagh"),
    "Thaa": Script("Noto Sans Thaana", 1.6, 7),
    "Thai": Script("Noto Sans Thai", 1.5, 7.5),
}

# Urdu is read in this style, whose words slope down across several lines' height.
NASTALIQ = Script("Noto Nastaliq Urdu", 2.1, 7)
EMOJI = "Noto Emoji"

# Tried in this order for a character that neither the chosen font nor its script's font has.
LAST_RESORTS = (
    "Fira Sans",
    "Noto Sans",
    "Noto Sans Math",
    "Noto Sans Symbols",
    "Noto Sans Symbols2",
    *dict.fromkeys(script.family for script in SCRIPTS.values() if script != _CJK),
    _CJK.family,
)


@cache
def script_of(character: str) -> str | None:
    """None for digits, punctuation and marks, which take the script around them."""
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script
