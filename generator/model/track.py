"""A track board: spaces joined by links, over regions and beside places for cards. Lengths are in mm."""

import math
from dataclasses import dataclass
from functools import cached_property

from generator.base.geometry import Point, Rect
from generator.base.problems import Position
from generator.model.data import Row, Text


@dataclass(frozen=True, eq=False)
class Area:
    """A space, a region or a place, and the row that says what is on it."""

    row: Row
    rect: Rect
    radius: float = 0

    def distance(self, point: Point) -> float:
        """From its edge; negative inside."""
        left, top, right, bottom = self._core
        dx, dy = max(left - point[0], point[0] - right), max(top - point[1], point[1] - bottom)
        return (math.hypot(dx, dy) if dx > 0 and dy > 0 else max(dx, dy)) - self.radius

    @cached_property
    def _core(self) -> tuple[float, float, float, float]:
        core = self.rect.outset(-self.radius)
        return core.x, core.y, core.right, core.bottom


@dataclass(frozen=True, eq=False)
class Link:
    start: Area
    end: Area
    points: tuple[Point, ...]  # from centre to centre
    title: Text | None
    position: Position

    def samples(self) -> list[tuple[Point, int]]:
        """A point every mm or so along the part that lies between its two spaces, each with the index of its leg."""
        found = []
        for leg, (a, b) in enumerate(zip(self.points, self.points[1:], strict=False)):
            steps = math.ceil(math.dist(a, b))
            found += [((a[0] + (b[0] - a[0]) * n / steps, a[1] + (b[1] - a[1]) * n / steps), leg) for n in range(steps)]
        return [(point, leg) for point, leg in found if self._is_between(point)]

    def _is_between(self, point: Point) -> bool:
        return self.start.distance(point) > 0 and self.end.distance(point) > 0


@dataclass(frozen=True)
class Track:
    spaces: tuple[Area, ...]  # the first is the start
    links: tuple[Link, ...]
    regions: tuple[Area, ...]
    places: tuple[Area, ...]

    def following(self) -> dict[Area, list[Area]]:
        found: dict[Area, list[Area]] = {space: [] for space in self.spaces}
        for link in self.links:
            found[link.start].append(link.end)
        return found
