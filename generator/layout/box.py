"""What every node of a filled-in layout has: a size, padding, a background, and a way to shrink until it fits.

A box is asked how wide it could be, then how tall it is at a width, and is then placed in a rectangle. All three take
a `squeeze`, from 0 for text at its full size to TIGHTEST for text at its smallest.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.base.colour import Colour
from generator.base.geometry import TOLERANCE, Matrix, Outline, Rect, rotation, rounded
from generator.base.problems import Position
from generator.frame import fingerprints
from generator.frame.art import Gradient, Pen, Shape
from generator.frame.items import Item, Origin, Tag
from generator.layout.painter import Painter, Stretch
from generator.layout.properties import PINS, GradientFill, Length
from generator.layout.style import Inherited, Props

TIGHTEST = 8
_SQUARE = Pen()
SHARES = {"start": 0, "top": 0, "centre": 0.5, "middle": 0.5, "end": 1, "bottom": 1, "spread": 0}
_WITH_NEXT = 9  # mm: more than any gap between blocks, so that the next one's first lines are held too


class Widths(NamedTuple):
    least: float  # with every line broken as early as can be
    natural: float  # with none broken


class Box:
    kind = ""
    usual_role = "decoration"
    is_looped = False  # its own node has a `for`

    def __init__(self, props: Props, style: Inherited, position: Position, children: Sequence["Box"] = ()):
        self.props, self.style, self.position, self.children = props, style, position, children
        self.width: Length | None = props.get("width")
        self.height: Length | None = props.get("height")
        self.grow: float = props.get("grow", 0)
        top, end, bottom, start = props.get("padding", (0, 0, 0, 0))
        self.padding = (end, top, start, bottom) if style.mirrored else (start, top, end, bottom)
        self.across, self.down = start + end, top + bottom
        self.angle: float = props.get("rotate", 0) * (-1 if style.mirrored else 1)
        self.sideways = self.angle % 180 == 90
        self._widths: dict[int, Widths] = {}
        self._heights: dict[tuple[float, int], float] = {}
        self._digest = ""
        self._origins: tuple[Origin, ...] | None = None
        self._drawn: tuple[object, list[Item]] | None = None

    # What each kind supplies, all without padding.

    def content_widths(self, squeeze: int) -> Widths:
        return Widths(0, 0)

    def content_height(self, width: float, squeeze: int, room: float | None = None) -> float:
        """`room` is the height that percentages refer to, once it is known."""
        return 0

    def draw_content(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        pass

    def content(self) -> str:
        """What it shows, for the fingerprint."""
        return "null"

    def own_origins(self) -> tuple[Origin, ...]:
        return origins_of(self.children)

    # What its parent calls.

    def widths(self, squeeze: int, room: float | None = None) -> Widths:
        if self.width and (room is not None or not self.width.share):
            return Widths(width := self.width.of(room or 0), width)
        if not (widths := self._widths.get(squeeze)):
            inner, padding = self.content_widths(squeeze), self.across
            if self.sideways:
                length = self.height.mm - self.across if self.height and self.height.mm else inner.natural
                inner, padding = Widths(*[self.content_height(length, squeeze)] * 2), self.down
            least = self.props.get("min_width", 0)
            widths = Widths(max(least, inner.least + padding), max(least, inner.natural + padding))
            self._widths[squeeze] = widths
        return widths

    def height_at(self, width: float, squeeze: int, room: float | None = None) -> float:
        if self.height and (room is not None or not self.height.share):
            return self.height.of(room or 0)
        if (height := self._heights.get((width, squeeze))) is None:
            if self.sideways:
                height = self.content_widths(squeeze).natural + self.across
            else:
                height = self.content_height(max(0, width - self.across), squeeze) + self.down
            if "min_height" in self.props or "max_height" in self.props:
                height = min(max(height, self.props.get("min_height", 0)), self.props.get("max_height", math.inf))
            self._heights[width, squeeze] = height
        return height

    def place(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        """A box that many pieces share, in the same place on each, is drawn once."""
        key = rect, squeeze, painter.bounds, painter.edges
        if self._drawn and self._drawn[0] == key and not painter.flows:
            painter.items += self._drawn[1]
            return
        first, errors = len(painter.items), painter.problems.errors
        self._place(rect, squeeze, painter)
        if painter.problems.errors == errors and not painter.overflowed:
            self._drawn = key, painter.items[first:]

    def _place(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        if keep := self.props.get("keep"):
            painter.keeps.append(Stretch(rect.y, rect.bottom + _WITH_NEXT * (keep == "with-next")))
        if (opacity := self.props.get("opacity", 1)) < 1:
            self._place_turned(rect, squeeze, inner := painter.nested(painter.bounds, turned=False))
            painter.merge(inner, rect, opacity=opacity)
        else:
            self._place_turned(rect, squeeze, painter)

    def _place_turned(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        if not self.angle:
            self._place_upright(rect, squeeze, painter)
            return
        upright = rect.centred(rect.height, rect.width) if self.sideways else rect
        turn = rotation(self.angle, rect.centre)
        inner = painter.nested(rotation(-self.angle, rect.centre).around(painter.bounds), turned=True)
        self._place_upright(upright, squeeze, inner)
        painter.merge(inner, turn.around(upright), matrix=turn)

    def _place_upright(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        left, top, right, bottom = self.padding
        width, height = rect.width - left - right, rect.height - top - bottom
        room = Rect(rect.x + left, rect.y + top, width if width > 0 else 0, height if height > 0 else 0)
        while (excess := self.content_height(room.width, squeeze, room.height) - room.height) > TOLERANCE:
            if squeeze == TIGHTEST:
                self.overflow(excess, "tall", painter)
                break
            squeeze += 1
        self.draw_background(rect, painter)
        if self.props.get("clip"):
            inner = painter.nested(painter.bounds.intersection(rect), turned=False)
            self.draw_content(room, squeeze, inner)
            painter.merge(inner, rect, clip=self.outline(rect, painter))
        else:
            self.draw_content(room, squeeze, painter)
        self.draw_border(rect, painter)

    def outline(self, rect: Rect, painter: Painter) -> Outline:
        radius = self.props["radius"].of(min(rect.width, rect.height)) if "radius" in self.props else 0
        return rounded(rect if radius else painter.bled(rect), radius)

    def fill(self, rect: Rect) -> Colour | Gradient | None:
        fill: Colour | GradientFill | None = self.props.get("fill")
        if not isinstance(fill, GradientFill):
            return fill
        # It runs from corner to corner of the box.
        cos, sin = rotation(180 - fill.angle if self.style.mirrored else fill.angle)[:2]
        length, (x, y) = max(TOLERANCE, abs(cos) * rect.width + abs(sin) * rect.height), rect.centre
        dx, dy = cos * length, sin * length
        stops = tuple((n / (len(fill.colours) - 1), colour) for n, colour in enumerate(fill.colours))
        return Gradient(stops, Matrix(dx, dy, -dy, dx, x - dx / 2, y - dy / 2))

    def draw_background(self, rect: Rect, painter: Painter) -> None:
        if fill := self.fill(rect):
            painter.draw(Shape(self.outline(rect, painter), fill), rect)
        if painter.flows and (fill or self.props.get("stroke")):
            # An edge stays with what is next to it.
            _, top, _, bottom = self.padding
            painter.solids.append(Stretch(rect.y, min(rect.bottom, rect.y + top + 1)))
            painter.solids.append(Stretch(max(rect.y, rect.bottom - bottom - 1), rect.bottom))

    def draw_border(self, rect: Rect, painter: Painter) -> None:
        if self.props.get("stroke"):
            painter.draw(self.stroked(self.outline(rect, painter)), rect)

    def stroked(self, outline: Outline, fill: Colour | Gradient | None = None, pen: Pen = _SQUARE) -> Shape:
        props = self.props
        return Shape(outline, fill, props.get("stroke"), props.get("stroke_width", 0.25), props.get("dash", ()), pen)

    def texts(self) -> Iterator["Box"]:
        for child in self.children:
            yield from child.texts()

    def bulk(self, direction: str) -> float | None:
        """The room that it takes, if it is words that an author could cut."""
        return None

    def overflow(self, excess: float, direction: str, painter: Painter) -> None:
        """Blames the text that takes most room."""
        painter.overflowed = True
        bulks = {text: bulk for text in self.texts() if (bulk := text.bulk(direction)) is not None}
        if bulks:
            max(bulks, key=bulks.__getitem__).report_overflow(excess, direction, painter)
        else:
            Box.report_overflow(self, excess, direction, painter)

    def report_overflow(self, excess: float, direction: str, painter: Painter) -> None:
        at = painter.owner if self.position.is_built_in else self.position
        message = f"what is in this {self.kind} is {excess:.1f} mm too {direction} for it, on {painter.what}"
        hint = "Make the piece or this box larger, or what is in it smaller."
        painter.problems.error("overflow", at, message, hint, topic="box")

    @property
    def digest(self) -> str:
        if not self._digest:
            children = [box.digest for box in self.children]
            self._digest = fingerprints.of_node(self.kind, self.props.as_json, self.content(), children)
        return self._digest

    @property
    def tag(self) -> Tag:
        return Tag(self.digest, self.style.role or self.usual_role, self.style.allow, self.style.within)

    @property
    def origins(self) -> tuple[Origin, ...]:
        if self._origins is None:
            self._origins = self.own_origins()
        return self._origins

    @property
    def is_pinned(self) -> bool:
        return not self.props.keys().isdisjoint(PINS)

    @property
    def fills_a_stack(self) -> bool:
        return not (self.width or self.height or self.is_pinned)

    def x_of(self, rect: Rect, offset: float, width: float) -> float:
        """Where a child starts that is `offset` from this box's starting edge."""
        return rect.right - offset - width if self.style.mirrored else rect.x + offset


def origins_of(boxes: Sequence[Box]) -> tuple[Origin, ...]:
    return boxes[0].origins if len(boxes) == 1 else tuple([origin for box in boxes for origin in box.origins])
