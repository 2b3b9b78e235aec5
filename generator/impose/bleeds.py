"""How far each face on a sheet runs on past its cut: outwards, and into the gap as far as half way to a neighbour."""

import math
from functools import lru_cache

from generator.base.geometry import TOLERANCE, Outline, Point, Rect, polyline, rounded
from generator.base.units import BLEED

_LEAST = 1.5  # mm around a block: enough for scissors, and little ink


def bleed_for(gap: float) -> float:
    return min(BLEED, max(_LEAST, gap / 2))


@lru_cache(maxsize=64)  # a deck's sheets are all alike
def clips(faces: tuple[tuple[Rect, bool], ...], gap: float) -> tuple[Outline, ...]:
    """Each face is its box, and whether it is a hexagon."""
    taken = {_rounded(box.centre) for box, _ in faces}

    def bleed(box: Rect, dx: float, dy: float) -> float:
        return min(BLEED, gap / 2) if _rounded((box.centre[0] + dx, box.centre[1] + dy)) in taken else bleed_for(gap)

    found = []
    for box, is_hexagon in faces:
        if is_hexagon:
            flats, first = min(box[2:]), math.pi / 6 * (box.width > box.height)
            ways = [(math.cos(turn), math.sin(turn)) for turn in (first + math.tau * side / 6 for side in range(6))]
            sides = [(x, y, flats / 2 + bleed(box, x * (flats + gap), y * (flats + gap))) for x, y in ways]
            found.append(polyline([_meeting(box.centre, sides[n - 1], side) for n, side in enumerate(sides)], True))
        else:
            across, down = box.width + gap, box.height + gap
            steps = ((-across, 0), (0, -down), (across, 0), (0, down))
            found.append(rounded(box.grown(*(bleed(box, *step) for step in steps))))
    return tuple(found)


def _meeting(centre: Point, one: tuple[float, float, float], other: tuple[float, float, float]) -> Point:
    """Of two sides, each given by the way that it faces and its distance from the centre."""
    (a, b, near), (c, d, far) = one, other
    return centre[0] + (near * d - far * b) / (a * d - b * c), centre[1] + (far * a - near * c) / (a * d - b * c)


def _rounded(point: Point) -> tuple[int, int]:
    # Off the round numbers, so that two sums for one point cannot fall on either side of a boundary.
    return round(point[0] / TOLERANCE + 0.123), round(point[1] / TOLERANCE + 0.123)
