"""Flows boxes over pages: each is laid out on one tall strip, which is then cut where nothing is in the way."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from generator.base.geometry import TOLERANCE, Matrix, Rect, rounded, translation
from generator.base.problems import Position, Problems
from generator.frame.items import Group, Item
from generator.layout.box import Box
from generator.layout.painter import Painter, Stretch

_ENDLESS = 1e9
_SHORT = 0.55  # of a page: a strip no taller than this starts a new page, sooner than break
_FEW_LINES = 0.2  # of a page
SMALLEST_PAGE = 0.9  # the most that one is reduced


class Strip(NamedTuple):
    painter: Painter
    blocks: list[Stretch]  # from the top down; a page may end between any two
    reaching: dict[int, list[int]]  # by band: the indexes of the items that reach into it


def lay_strip(box: Box, area: Rect, what: str, owner: Position, problems: Problems) -> Strip:
    painter = Painter(Rect(0, 0, area.width, _ENDLESS).outset(area.x), what, owner, problems, flows=True)
    box.place(Rect(0, 0, area.width, box.height_at(area.width, 0)), 0, painter)
    # Keeps hold unless, all together, they would tie up more than a page.
    hopeless = [block for block in _merged(painter.solids + painter.keeps) if _height(block) > area.height]
    keeps = [keep for keep in painter.keeps if not _within_any(keep, hopeless)]
    keeps += [keep for keep in painter.keeps if _height(keep) < area.height / 10]
    blocks = _merged(painter.solids + keeps)
    for block in blocks:
        if _height(block) > area.height + TOLERANCE:
            message = f"something in {what} is {_height(block):.0f} mm tall, and a page holds {area.height:.0f} mm"
            problems.error("overflow", owner, message, "Make the figure or table row smaller, or split it in two.")
    reaching: dict[int, list[int]] = {}
    for index, extent in enumerate(painter.extents):
        for band in _bands(extent, blocks):
            reaching.setdefault(band, []).append(index)
    return Strip(painter, blocks, reaching)


def _bands(stretch: Stretch, blocks: list[Stretch]) -> range:
    """Those that it touches. A band lies between the tops of two blocks."""
    first, last = (bisect_right(blocks, (y,)) for y in (min(stretch) - TOLERANCE, max(stretch) + TOLERANCE))
    return range(first, last + 1)


def _height(stretch: Stretch) -> float:
    return stretch.bottom - stretch.top


def _within(inner: Stretch, outer: Stretch) -> bool:
    return outer.top - TOLERANCE <= inner.top and inner.bottom <= outer.bottom + TOLERANCE


def _within_any(inner: Stretch, blocks: list[Stretch]) -> bool:
    """`blocks` are merged, so only the first that ends late enough can hold it."""
    index = bisect_left(blocks, inner.bottom, key=lambda block: block.bottom + TOLERANCE)
    return index < len(blocks) and _within(inner, blocks[index])


def _merged(stretches: list[Stretch]) -> list[Stretch]:
    merged: list[Stretch] = []
    for stretch in sorted(stretches):
        if merged and stretch.top < merged[-1].bottom - TOLERANCE:
            merged[-1] = Stretch(merged[-1].top, max(merged[-1].bottom, stretch.bottom))
        else:
            merged.append(stretch)
    return merged


class Start(NamedTuple):
    page: int  # an index
    y: float


def flowed(strips: Sequence[Strip], area: Rect, gap: float) -> tuple[list[list[Item]], list[Start]]:
    """Pages, and where each strip starts. A few lines do not get a page: the one before is reduced to take them in."""
    flow = Flow(area, gap)
    starts = list(map(flow.add, strips))
    if len(flow.pages) == 1 or flow.used > _FEW_LINES * area.height:
        return flow.pages, starts
    tight = Flow(area, gap, long_page=len(flow.pages) - 2)
    tight_starts = list(map(tight.add, strips))
    if len(tight.pages) >= len(flow.pages):
        return flow.pages, starts
    scale, last = min(1, area.height / tight.used), len(tight.pages) - 1
    reduced = Matrix(scale, 0, 0, scale, area.centre[0] * (1 - scale), area.y * (1 - scale))
    return (
        [*tight.pages[:last], [Group(tuple(tight.pages[last]), reduced)]],
        [Start(page, reduced.apply(0, y)[1] if page == last else y) for page, y in tight_starts],
    )


class Flow:
    def __init__(self, area: Rect, gap: float, long_page: int | None = None) -> None:
        self.area, self.gap, self._long_page = area, gap, long_page
        self.pages: list[list[Item]] = [[]]
        self.used = 0.0

    @property
    def _room(self) -> float:
        return self.area.height / (SMALLEST_PAGE if len(self.pages) - 1 == self._long_page else 1) - self.used

    def _new_page(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
            self.used = 0

    def add(self, strip: Strip) -> Start:
        blocks, first = strip.blocks, 0
        bottoms = [block.bottom for block in blocks]
        self.used += self.gap if self.used else 0
        if blocks:
            whole = Stretch(blocks[0].top, blocks[-1].bottom)
            unbroken = whole if _height(whole) <= _SHORT * self.area.height else blocks[0]
            if _height(unbroken) > self._room:
                self._new_page()
        start = Start(len(self.pages) - 1, self.area.y + self.used)
        while first < len(blocks):
            top = blocks[first].top
            for header, table_end in strip.painter.headers:
                fits = _height(header) + _height(blocks[first]) <= self.area.height
                if fits and header.bottom - TOLERANCE <= top < table_end - TOLERANCE:
                    self._put(strip, header)
            end = max(first + 1, bisect_right(bottoms, top + self._room + TOLERANCE))
            self._put(strip, Stretch(top, bottoms[end - 1]))
            if (first := end) < len(blocks):
                self._new_page()
        return start

    def _put(self, strip: Strip, cut: Stretch) -> None:
        items: list[Item] = []
        window = rounded(Rect(-self.area.x, cut.top, self.area.width + 2 * self.area.x, _height(cut)))
        for index in sorted({index for band in _bands(cut, strip.blocks) for index in strip.reaching.get(band, ())}):
            stretch, item = strip.painter.extents[index], strip.painter.items[index]
            if _within(stretch, cut):
                items.append(item)
            elif stretch.top < cut.bottom - TOLERANCE and stretch.bottom > cut.top + TOLERANCE:
                items.append(Group((item,), clip=window))  # a background that goes on overleaf
        self.pages[-1].append(Group(tuple(items), translation(self.area.x, self.area.y + self.used - cut.top)))
        self.used += _height(cut)
