"""How a place to fold or to glue looks, on a net, on a tile and in the guide's legend."""

from collections.abc import Sequence

from generator.base.colour import Colour
from generator.base.geometry import Point, bounds, joined, polyline
from generator.frame.art import Shape
from generator.frame.items import Group

NET_LINE = Colour(0x40, 0x46, 0x4E)
FOLD_DASH = (1.6, 1.2)
GLUE_TINT = Colour(0xF1, 0xF2, 0xF4)
_HATCH = Colour(0xB4, 0xBA, 0xC1)
_HATCH_STEP = 2


def glue_area(corners: Sequence[Point]) -> Group:
    outline, box = polyline(corners, closed=True), bounds(corners)
    starts = (box.x + step * _HATCH_STEP for step in range(int((box.width + box.height) / _HATCH_STEP) + 1))
    hatching = joined(polyline([(x, box.y), (x - box.height, box.bottom)]) for x in starts)
    return Group((Shape(outline, GLUE_TINT), Shape(hatching, None, _HATCH, 0.15)), clip=outline)
