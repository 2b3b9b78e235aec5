"""Collects what boxes draw, with what a page break needs to know about it."""

from functools import lru_cache
from typing import NamedTuple

from generator.base.geometry import TOLERANCE, Matrix, Outline, Rect
from generator.base.problems import Position, Problems
from generator.base.units import BLEED
from generator.frame.items import Group, Item


class Stretch(NamedTuple):
    """From one height to another."""

    top: float
    bottom: float


class Painter:
    def __init__(self, bounds: Rect, what: str, owner: Position, problems: Problems, *, flows: bool = False) -> None:
        self.bounds = bounds  # text must stay inside
        self.what, self.owner, self.problems = what, owner, problems
        self.flows = flows  # a strip that will be cut into pages
        self.edges: Rect | None = None if flows else bounds  # the cut, past which fills bleed
        self.items: list[Item] = []
        self.extents: list[Stretch] = []  # of each item, if it flows
        self.solids: list[Stretch] = []  # no page break falls inside one
        self.keeps: list[Stretch] = []  # nor inside these, unless they are taller than a page
        self.headers: list[tuple[Stretch, float]] = []  # a table's header row, and where that table ends
        self.overflowed = False

    def draw(self, item: Item, rect: Rect, *, solid: bool = False) -> None:
        self.items.append(item)
        if self.flows:
            self.extents.append(stretch := Stretch(rect.y, rect.bottom))
            if solid:
                self.solids.append(stretch)

    def bled(self, rect: Rect) -> Rect:
        """The rectangle, carried on into the bleed wherever it ends at the cut."""
        return _bled(rect, self.edges) if self.edges else rect

    def nested(self, bounds: Rect, *, turned: bool) -> "Painter":
        inner = Painter(bounds, self.what, self.owner, self.problems)
        inner.edges = None if turned else self.edges
        inner.overflowed = self.overflowed
        return inner

    def merge(
        self,
        inner: "Painter",
        rect: Rect,
        matrix: Matrix | None = None,
        clip: Outline | None = None,
        opacity: float = 1,
    ) -> None:
        self.overflowed |= inner.overflowed
        self.draw(Group(tuple(inner.items), matrix, clip, opacity), rect, solid=True)


@lru_cache(maxsize=1024)
def _bled(rect: Rect, edges: Rect) -> Rect:
    gaps = (rect.x - edges.x, rect.y - edges.y, edges.right - rect.right, edges.bottom - rect.bottom)
    return rect.grown(*(BLEED + gap if -BLEED < gap < TOLERANCE else 0 for gap in gaps))
