"""Finds a number that a translation has changed, however each language writes it."""

import re
import unicodedata
from typing import NamedTuple

from generator.markup.signature import words_of

_SEPARATOR = "[.,٫٬'’ \xa0\u202f\u2009]"
_LARGE = "万|萬|亿|億|千|만|억|천|लाख|करोड़|লাখ|কোটি|หมื่น|แสน|ล้าน"  # units that English lacks, or uses elsewhere
_NUMBER = re.compile(rf"(\d+(?:{_SEPARATOR}\d+)*)\s?({_LARGE})?")
_BUDDHIST_ERA = 543


class _Number(NamedTuple):
    typed: str
    parts: list[str]  # between its separators, in Latin digits. "3, 4" is two numbers, but "3,4" may be one or two
    is_large: bool

    @property
    def digits(self) -> str:
        return "".join(self.parts).lstrip("0")


def changed_number(source: str, translation: str) -> tuple[str, str] | None:
    """One that only the source has, with one that only the translation has. Either alone may be a number in words."""
    theirs, ours = _numbers(source), _numbers(translation)
    lost = [number for number in theirs if not _is_among(number, ours)]
    added = [number for number in ours if not _is_among(number, theirs)]
    return (lost[0].typed, added[0].typed) if lost and added else None


def _numbers(text: str) -> list[_Number]:
    found = []
    for typed, unit in dict.fromkeys(match for words in words_of(text) for match in _NUMBER.findall(words)):
        parts = ["".join(str(unicodedata.digit(digit)) for digit in part) for part in re.split(_SEPARATOR, typed)]
        found.append(_Number(typed, parts, bool(unit) or "".join(parts).endswith("000")))
    return found[:200]


def _is_among(number: _Number, others: list[_Number]) -> bool:
    parts = {part.lstrip("0") for other in others for part in other.parts}
    return any(_is_same(number, other) for other in others) or {part.lstrip("0") for part in number.parts} <= parts


def _is_same(one: _Number, other: _Number) -> bool:
    """30,000 is "30 mil" and "3万", but not 300,000."""
    if (one.is_large or other.is_large) and one.digits.rstrip("0") == other.digits.rstrip("0"):
        return not (one.digits.endswith("000") and other.digits.endswith("000")) or one.digits == other.digits
    if len(one.digits) == len(other.digits) == 4:
        return abs(int(one.digits) - int(other.digits)) in (0, _BUDDHIST_ERA)
    return one.digits == other.digits
