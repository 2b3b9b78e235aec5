"""Columns, rows and stacks."""

import math
from collections.abc import Sequence
from typing import Any

from generator.base.geometry import TOLERANCE, Rect, polyline
from generator.base.problems import Position
from generator.frame.art import Shape
from generator.layout.box import SHARES, TIGHTEST, Box, Widths
from generator.layout.painter import Painter
from generator.layout.properties import ANCHORS
from generator.layout.sharing import offsets, share_height, share_width
from generator.layout.style import Inherited, Props


class LinearBox(Box):
    """Children one after another, with gaps between."""

    def __init__(self, props: Props, style: Inherited, position: Position, children: Sequence[Box]) -> None:
        super().__init__(props, style, position, children)
        self.gap = float(props.get("gap", 0))
        self._plans: dict[tuple[float, int], Any] = {}  # how it shares a width, by that width and a squeeze

    def gaps(self, count: int) -> float:
        return self.gap * (count - 1) if count > 1 else 0.0


class ColumnBox(LinearBox):
    kind = "column"

    def content_widths(self, squeeze: int) -> Widths:
        return _widest([child.widths(squeeze) for child in self.children])

    def child_width(self, child: Box, room: float, squeeze: int) -> float:
        if child.width:
            return child.width.of(room)
        if self.props.get("align", "spread") == "spread" or (child.kind == "text" and not _is_drawn(child)):
            return room
        if child.grow and child.kind in ("icon", "image", "qr", "piece"):  # its height decides how wide it is drawn
            return room
        return min(room, child.widths(squeeze).natural)

    def child_widths(self, room: float, squeeze: int) -> list[float]:
        widths: list[float] | None = self._plans.get((room, squeeze))
        if widths is None:
            widths = self._plans[room, squeeze] = [self.child_width(child, room, squeeze) for child in self.children]
        return widths

    def needs(self, width: float, squeeze: int, room: float | None) -> list[float]:
        pairs = zip(self.children, self.child_widths(width, squeeze), strict=True)
        return [child.height_at(own, squeeze, room) for child, own in pairs]

    def content_height(self, width: float, squeeze: int, room: float | None = None) -> float:
        return sum(self.needs(width, squeeze, room)) + self.gaps(len(self.children))

    def draw_content(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        heights = self.needs(rect.width, squeeze, rect.height)
        if any(grows := [0 if child.height else child.grow for child in self.children]):
            most = [child.props.get("max_height", math.inf) for child in self.children]
            heights = share_height(rect.height - self.gaps(len(heights)), heights, grows, most)
        tops = [rect.y + top for top in offsets(rect.height, heights, self.gap, self.props.get("valign", "top"))]
        widths = self.child_widths(rect.width, squeeze)
        for child, top, width, height in zip(self.children, tops, widths, heights, strict=True):
            if width > rect.width + TOLERANCE:
                child.overflow(width - rect.width, "wide", painter)
            x = self.x_of(rect, (rect.width - width) * SHARES[self.style.align], width)
            self.place_child(child, Rect(x, top, width, height), rect, squeeze, painter)
        for top in tops[1:] if self.props.get("rules") else ():
            y = top - self.gap / 2
            rule = Shape(polyline([(rect.x, y), (rect.right, y)]), None, self.props["rules"], 0.2)
            painter.draw(rule, Rect(rect.x, y, rect.width, 0))

    def place_child(self, child: Box, rect: Rect, whole: Rect, squeeze: int, painter: Painter) -> None:
        child.place(rect, squeeze, painter)


class RowBox(LinearBox):
    kind = "row"
    valign = "stretch"

    def content_widths(self, squeeze: int) -> Widths:
        wanted = [child.widths(squeeze) for child in self.children]
        gaps = self.gaps(len(wanted))
        least = _widest(wanted).least if self.props.get("wrap") else sum(each.least for each in wanted) + gaps
        return Widths(least, sum(each.natural for each in wanted) + gaps)

    def shelves(self, room: float, squeeze: int) -> list[Sequence[Box]]:
        """Its children, line by line."""
        if not self.props.get("wrap"):
            return [self.children]
        shelves: list[list[Box]] = []
        used = math.inf
        for child in self.children:
            width = child.widths(squeeze, room).natural
            if used + width > room + TOLERANCE:
                shelves.append([])
                used = 0
            shelves[-1].append(child)
            used += width + self.gap
        return list(shelves)

    def shared(self, shelf: Sequence[Box], room: float, squeeze: int) -> list[float]:
        free = room - self.gaps(len(shelf))
        while True:
            wanted = [child.widths(squeeze, room) for child in shelf]
            if squeeze == TIGHTEST or sum([each.least for each in wanted]) <= free + TOLERANCE:
                return share_width(free, wanted, [0 if child.width else child.grow for child in shelf])
            squeeze += 1

    def plan(self, room: float, squeeze: int) -> list[tuple[Sequence[Box], list[float]]]:
        """Each shelf, with its children's widths."""
        plan: list[tuple[Sequence[Box], list[float]]] | None = self._plans.get((room, squeeze))
        if plan is None:
            plan = [(shelf, self.shared(shelf, room, squeeze)) for shelf in self.shelves(room, squeeze)]
            self._plans[room, squeeze] = plan
        return plan

    def shelf_heights(self, width: float, squeeze: int, room: float | None) -> list[float]:
        return [
            max([child.height_at(own, squeeze, room) for child, own in zip(shelf, widths, strict=True)] or [0])
            for shelf, widths in self.plan(width, squeeze)
        ]

    def content_height(self, width: float, squeeze: int, room: float | None = None) -> float:
        heights = self.shelf_heights(width, squeeze, room)
        return sum(heights) + self.gaps(len(heights))

    def draw_content(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        heights = self.shelf_heights(rect.width, squeeze, rect.height)
        if len(heights) == 1:
            heights = [max(rect.height, heights[0])]
        valign = self.props.get("valign", self.valign)
        tops = offsets(rect.height, heights, self.gap, self.props.get("valign", "top"))
        for (shelf, widths), top, height in zip(self.plan(rect.width, squeeze), tops, heights, strict=True):
            if (excess := sum(widths) + self.gaps(len(shelf)) - rect.width) > TOLERANCE:
                self.overflow(excess, "wide", painter)
            starts = offsets(rect.width, widths, self.gap, self.props.get("align", "start"))
            for child, start, width in zip(shelf, starts, widths, strict=True):
                fills = valign in ("stretch", "spread") and not child.height
                own = height if fills else child.height_at(width, squeeze, height)
                y = rect.y + top + (height - own) * SHARES.get(valign, 0)
                child.place(Rect(self.x_of(rect, start, width), y, width, own), squeeze, painter)


class StackBox(Box):
    """Children on top of each other. One with `at`, `x` or `y` is pinned there; any other fills the stack."""

    kind = "stack"

    def content_widths(self, squeeze: int) -> Widths:
        return _widest([child.widths(squeeze) for child in self.children if not child.is_pinned])

    def content_height(self, width: float, squeeze: int, room: float | None = None) -> float:
        if room is not None:  # each child is given at most this, and shrinks on its own
            return 0
        free = (child for child in self.children if not child.is_pinned)
        return max(
            (child.height_at(child.width.of(width) if child.width else width, squeeze) for child in free), default=0
        )

    def draw_content(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        for child in self.children:
            across, down = ANCHORS[child.props.get("at", "top start")]
            x = child.props["x"].of(rect.width) if "x" in child.props else 0
            y = child.props["y"].of(rect.height) if "y" in child.props else 0
            room_across = rect.width - (2 * abs(x) if across == 0.5 else x)
            room_down = rect.height - (2 * abs(y) if down == 0.5 else y)
            width, height = room_across, room_down
            # A picture may hang over the edge, to be cut off. Text may not.
            pinned = child.is_pinned
            has_text = bool(pinned or child.width) and next(child.texts(), None) is not None
            if child.width or pinned:
                width = child.widths(squeeze, rect.width).natural
                width = max(0, min(width, room_across)) if has_text and not child.width else width
            if child.height or pinned or (child.width and child.kind in ("icon", "image", "qr", "piece")):
                height = child.height_at(width, squeeze, rect.height)
                height = max(0, min(height, room_down)) if has_text and not child.height else height
            start = (rect.width - width) * across + (-x if across == 1 else x)
            top = (rect.height - height) * down + (-y if down == 1 else y)
            child.place(Rect(self.x_of(rect, start, width), rect.y + top, width, height), squeeze, painter)


def _is_drawn(box: Box) -> bool:
    return bool(box.props.get("fill") or box.props.get("stroke"))


def _widest(wanted: Sequence[Widths]) -> Widths:
    return Widths(*map(max, zip(*wanted, strict=True))) if wanted else Widths(0, 0)
