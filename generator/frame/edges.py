"""The edge of a piece once it is cut out."""

import math
from typing import NamedTuple

from generator.base.geometry import Outline, Point, Rect, hexagon, polyline, rounded

_CIRCLE = 24  # corners that stand for one


class Edge(NamedTuple):
    form: str = ""  # round or hexagon; else a rectangle
    radius: float = 0  # of a rectangle's corners

    def outline(self, box: Rect, scale: float = 1) -> Outline:
        if self.form == "hexagon":
            return polyline(hexagon(box), closed=True)
        return rounded(box, math.inf if self.form == "round" else self.radius * scale)

    def corners(self, box: Rect) -> list[Point]:
        """None for a rectangle, which its box describes."""
        (x, y), turns = box.centre, (math.tau * step / _CIRCLE for step in range(_CIRCLE))
        if self.form == "round":
            return [(x + box.width / 2 * math.sin(turn), y - box.height / 2 * math.cos(turn)) for turn in turns]
        return hexagon(box) if self.form else []

    def holds(self, box: Rect, point: Point) -> bool:
        x, y = (abs(at - middle) for at, middle in zip(point, box.centre, strict=True))
        if self.form == "hexagon":
            return max(x, x / 2 + y * math.sqrt(3) / 2) <= box.width / 2
        radius = box.width / 2 if self.form else self.radius
        return math.hypot(max(0, x - box.width / 2 + radius), max(0, y - box.height / 2 + radius)) <= radius
