"""QR codes, as drawings."""

from functools import lru_cache
from itertools import groupby

from generator.base.colour import WHITE, Colour
from generator.base.geometry import Rect, joined, rounded
from generator.base.problems import Mistake
from generator.frame import fingerprints
from generator.frame.art import Drawing, Shape

LONGEST = 1000  # bytes
_QUIET = 4  # modules of white that a scanner needs around it


@lru_cache(maxsize=256)
def qr_code(text: str, colour: Colour) -> Drawing:
    """Its units are modules."""
    import segno

    if len(text.encode()) > LONGEST:
        raise Mistake("limit", f"a QR code holds at most {LONGEST:,} bytes here", "Give it a shorter address.")
    rows = segno.make_qr(text, error="m", encoding="utf-8").matrix
    bars = []
    for y, row in enumerate(rows, _QUIET):
        x = _QUIET
        for is_dark, run in groupby(row):
            length = len(list(run))
            bars += [rounded(Rect(x, y, length, 1))] * bool(is_dark)
            x += length
    side, dark = len(rows) + 2 * _QUIET, colour.faded(1).darkened()
    shapes = Shape(rounded(Rect(0, 0, side, side)), WHITE), Shape(joined(bars), dark)
    return Drawing(fingerprints.of_bytes(f"qr {dark} {text}".encode()), side, side, shapes)
