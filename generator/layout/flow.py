"""Flows boxes over pages: each is laid out on one tall strip, which is then cut where nothing is in the way."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from generator.base.geometry import TOLERANCE, Rect, rounded, translation
from generator.base.problems import Position, Problems
from generator.frame.items import Group, Item
from generator.layout.box import Box
from generator.layout.painter import Painter, Stretch

_ENDLESS = 1e9
_SHORT = 0.55  # of a page: a strip no taller than this starts a new page, sooner than break


class Strip(NamedTuple):
    painter: Painter
    blocks: list[Stretch]  # from the top down; a page may end between any two
    reaching: dict[int, list[int]]  # by band: the indexes of the items that reach into it


def lay_strip(box: Box, area: Rect, what: str, owner: Position, problems: Problems) -> Strip:
    painter = Painter(Rect(0, 0, area.width, _ENDLESS).outset(area.x), what, owner, problems, flows=True)
    box.place(Rect(0, 0, area.width, box.height_at(area.width, 0)), 0, painter)
    # Wishes are granted unless, all together, they would tie up more than a page.
    hopeless = [block for block in _merged(painter.solids + painter.wishes) if _height(block) > area.height]
    wishes = [wish for wish in painter.wishes if not _within_any(wish, hopeless)]
    wishes += [wish for wish in painter.wishes if _height(wish) < area.height / 10]
    blocks = _merged(painter.solids + wishes)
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


class Flow:
    def __init__(self, area: Rect, gap: float) -> None:
        self.area, self.gap = area, gap
        self.pages: list[list[Item]] = [[]]
        self._used = 0.0

    def new_page(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
            self._used = 0

    def add(self, strip: Strip) -> tuple[int, float]:
        """Returns where the strip starts: the index of the page, and the height on it."""
        blocks, first = strip.blocks, 0
        bottoms = [block.bottom for block in blocks]
        self._used += self.gap if self._used else 0
        if blocks:
            whole = Stretch(blocks[0].top, blocks[-1].bottom)
            unbroken = whole if _height(whole) <= _SHORT * self.area.height else blocks[0]
            if _height(unbroken) > self.area.height - self._used:
                self.new_page()
        start = len(self.pages) - 1, self.area.y + self._used
        while first < len(blocks):
            top = blocks[first].top
            for header, table_end in strip.painter.headers:
                fits = _height(header) + _height(blocks[first]) <= self.area.height
                if fits and header.bottom - TOLERANCE <= top < table_end - TOLERANCE:
                    self._put(strip, header)
            end = max(first + 1, bisect_right(bottoms, top + self.area.height - self._used + TOLERANCE))
            self._put(strip, Stretch(top, bottoms[end - 1]))
            if (first := end) < len(blocks):
                self.new_page()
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
        self.pages[-1].append(Group(tuple(items), translation(self.area.x, self.area.y + self._used - cut.top)))
        self._used += _height(cut)
