"""Numbers, lengths and sizes as people type them. Lengths are in mm; type is in points."""

import re
from typing import NamedTuple

from generator.base.problems import Mistake, suggest

PT = 25.4 / 72
BLEED = 3.0
LARGEST = 5000.0  # mm: past any board, and still a number that a PDF can hold


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} × {round(self.height, 1):g} mm"


PAPERS = {
    "a4": Size(210, 297), "letter": Size(215.9, 279.4), "a3": Size(297, 420),
    "legal": Size(215.9, 355.6), "tabloid": Size(279.4, 431.8),
}  # fmt: skip

# `page` and `half-page` fit inside the margins of both A4 and Letter, so a piece is the same on either.
SIZES = {
    "poker": Size(63, 88),
    "bridge": Size(57, 89),
    "tarot": Size(70, 121),
    "mini": Size(44, 63),
    "square": Size(63, 63),
    "large-square": Size(89, 89),
    "large": Size(88, 126),
    "half-page": Size(130, 190),
    "page": Size(190, 260),
}

_UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": PT}
_DECIMAL = r"[-+]?(?:[0-9]{1,15}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})"
_NUMBER = re.compile(_DECIMAL)
_LENGTH = re.compile(rf"({_DECIMAL})\s*(mm|cm|in|pt)?")
_SIZE = re.compile(rf"({_DECIMAL})\s*(mm|cm|in)?\s*[x×]\s*({_DECIMAL})\s*(mm|cm|in)?")


def parse_number(text: str) -> int | float | None:
    text = text.strip().replace("−", "-")
    if not _NUMBER.fullmatch(text):
        return None
    return float(text) if "." in text else int(text)


def parse_length(text: str, unit: str = "mm") -> float:
    """A length in mm. `unit` is the one meant by a bare number."""
    match = _LENGTH.fullmatch(text.strip())
    if not match:
        raise Mistake("bad-value", f'"{text}" is not a length', f"Write a number of {unit}, or add mm, cm, in or pt.")
    return bounded(float(match[1]) * _UNITS[match[2] or unit])


def bounded(length: float) -> float:
    if not abs(length) <= LARGEST:
        raise Mistake("bad-value", f"{length:g} mm is too long", f"Keep lengths within {LARGEST:g} mm.")
    return length


def parse_size(text: str) -> Size:
    """`poker`, `poker landscape`, `59x86mm`, `2.5 x 3.5 in`, or `25mm` for a square."""
    typed = text.strip().lower()
    name = typed.removesuffix("landscape").strip()
    if name in SIZES:
        size = SIZES[name]
        return size if name == typed else Size(size.height, size.width)
    side = _LENGTH.fullmatch(typed)
    match = _SIZE.fullmatch(f"{typed}x{typed}" if side and side[2] else typed)
    if not match:
        hint = suggest(name, SIZES, f"Write width and height, as in 59x86mm, or one of: {', '.join(SIZES)}.")
        raise Mistake("bad-value", f'unknown size "{text}"', hint)
    unit = match[4] or match[2] or "mm"
    size = Size(parse_length(match[1], match[2] or unit), parse_length(match[3], unit))
    if min(size) < 5:
        raise Mistake("bad-value", f"{size} is too small to cut out", "Use 5 mm or more, or add the unit: 2.5x3.5in.")
    return size


def parse_box(text: str) -> tuple[float, float, float]:
    """`70x60x45mm`."""
    parts = re.split("[x×]", text.lower())
    if len(parts) != 3:
        raise Mistake("bad-value", f'"{text}" is not the size of a box', "Write width, height and depth: 70x60x45mm.")
    (width, depth), (height, _) = (parse_size(f"{part}x{parts[2]}") for part in parts[:2])
    return width, height, depth
