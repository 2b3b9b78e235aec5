"""Stand-ups, dice and boxes, unfolded. An edge that two parts share is a fold; every other edge is a cut."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.base.colour import WHITE, Colour
from generator.base.geometry import Point, Rect, bounds, joined, onto, polyline, rounded, translation
from generator.frame.art import ROUND_PEN, Shape
from generator.frame.items import Frame, Group, Item
from generator.frame.marks import FOLD_DASH, NET_LINE, glue_area
from generator.model.game import Component, PieceShape

Polygon = tuple[Point, ...]
_SLOT = Colour(0xD9, 0xDC, 0xE0)


class Panel(NamedTuple):
    name: str
    rect: Rect
    turned: bool = False  # upside down on the net, so as to be upright when folded


@dataclass(frozen=True)
class Net:
    panels: tuple[Panel, ...]
    glue_tabs: tuple[Polygon, ...]
    flaps: tuple[Polygon, ...] = ()
    slot: Rect | None = None

    @property
    def polygons(self) -> list[Polygon]:
        return [*(_corners(panel.rect) for panel in self.panels), *self.glue_tabs, *self.flaps]

    @property
    def extent(self) -> Rect:
        return bounds(point for polygon in self.polygons for point in polygon)

    @property
    def front(self) -> Rect:
        """Where its front panel lies, from the net's top left."""
        return translation(-self.extent.x, -self.extent.y).around(self.panels[0].rect)


def net_of(component: Component) -> Net | None:
    if not component.traits.net or not component.shape:
        return None
    return NETS[component.traits.net](component.shape)


def _corners(rect: Rect) -> Polygon:
    return (rect.x, rect.y), (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)


def _tab(rect: Rect, side: str, reach: float, taper: float) -> Polygon:
    """A trapezium on one side of a rectangle."""
    index = ("top", "right", "bottom", "left").index(side)
    (x0, y0), (x1, y1) = _corners(rect)[index], _corners(rect)[(index + 1) % 4]
    length = abs(x1 - x0) + abs(y1 - y0)
    dx, dy, taper = (x1 - x0) / length, (y1 - y0) / length, min(taper, length / 3)
    far = ((x0 + dx * taper, y0 + dy * taper), (x1 - dx * taper, y1 - dy * taper))
    return (x0, y0), *((x + dy * reach, y - dx * reach) for x, y in far), (x1, y1)


def _standup(shape: PieceShape) -> Net:
    """A tent on a floor. The whole is a rectangle, so a row of them takes straight cuts."""
    width, height = shape.size
    floor = max(8, 0.45 * height)
    back, front = Rect(0, 0, width, height), Rect(0, height, width, height)
    panels = Panel("front", front), Panel("back", back, turned=True)
    return Net(panels, (_tab(back, "top", 0.7 * floor, 0),), (_tab(front, "bottom", floor, 0),))


def _die(shape: PieceShape) -> Net:
    """A cross, on which opposite faces add up to seven."""
    side = shape.size.width
    cells = ((1, 0), (1, 1), (0, 1), (2, 1), (1, 3), (1, 2))
    rects = [Rect(column * side, row * side, side, side) for column, row in cells]
    top, _, left, right, *_ = rects
    edges = [
        (top, "top"),
        (left, "left"),
        (right, "right"),
        *((r, e) for r in (left, right) for e in ("top", "bottom")),
    ]
    reach = min(8, 0.3 * side)
    names = ("front", "2", "3", "4", "5", "back")
    return Net(tuple(map(Panel, names, rects)), tuple(_tab(rect, edge, reach, reach) for rect, edge in edges))


def _box(shape: PieceShape) -> Net:
    """The bottom is glued. The lid tucks in, so the box opens again."""
    (width, height), depth = shape.size, shape.depth
    front, right = Rect(0, 0, width, height), Rect(width, 0, depth, height)
    back, left = Rect(width + depth, 0, width, height), Rect(2 * width + depth, 0, depth, height)
    top, bottom = Rect(back.x, -depth, width, depth), Rect(back.x, height, width, depth)
    panels = (
        Panel("front", front), Panel("back", back), Panel("left", left), Panel("right", right),
        Panel("top", top, turned=True), Panel("bottom", bottom, turned=True),
    )  # fmt: skip
    reach = min(10, 0.8 * depth)
    glue = (_tab(front, "left", reach, 4), *(_tab(rect, "bottom", reach, 0.8 * reach) for rect in (front, left, right)))
    dust = min(14, (width - shape.slot.width) / 2 - 1 if shape.slot else width / 3)  # never across the slot
    flaps = (_tab(top, "top", min(14, height / 2), 4), _tab(left, "top", dust, 2.5), _tab(right, "top", dust, 2.5))
    return Net(panels, glue, flaps, top.centred(*shape.slot) if shape.slot else None)


NETS = {"tent": _standup, "cube": _die, "box": _box}


def unfolded(net: Net, faces: Mapping[str, Frame], outlined: bool) -> Frame:
    """`outlined` draws its cuts too; a rectangle gets those from the sheet."""
    items: list[Item] = [Shape(polyline(flap, closed=True), WHITE) for flap in net.flaps]
    items += [glue_area(tab) for tab in net.glue_tabs]
    for panel in net.panels:
        face = faces[panel.name]
        items.append(Group((face,), onto(face.width, face.height, panel.rect, 180 * panel.turned), rounded(panel.rect)))
    edges = Counter(edge for polygon in net.polygons for edge in _edges(polygon))
    folds, cuts = (joined(polyline(edge) for edge, uses in edges.items() if uses == n) for n in (2, 1))
    # White under the dashes, so that they show on any colour.
    items += [Shape(folds, None, WHITE, 0.2), Shape(folds, None, NET_LINE, 0.2, FOLD_DASH)]
    items += [Shape(cuts, None, NET_LINE, 0.25, pen=ROUND_PEN)] if outlined else []
    items += [Shape(rounded(net.slot), _SLOT, NET_LINE, 0.25)] if net.slot else []
    whole = net.extent
    return Frame(round(whole.width, 6), round(whole.height, 6), (Group(tuple(items), translation(-whole.x, -whole.y)),))


def _edges(polygon: Polygon) -> Iterator[tuple[Point, ...]]:
    points = [(round(x, 4), round(y, 4)) for x, y in polygon]
    return (tuple(sorted(pair)) for pair in zip(points, [*points[1:], points[0]], strict=True))
