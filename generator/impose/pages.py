"""Draws a sheet's two pages: faces with their bleed, and on the front alone the cut lines, marks and label."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from generator.base.colour import Colour
from generator.base.geometry import TOLERANCE, Outline, Rect, bounds, hexagon, joined, onto, polyline, rounded
from generator.base.units import Size
from generator.frame.art import Shape
from generator.frame.edges import Edge
from generator.frame.items import Frame, Group, Item
from generator.frame.marks import FOLD_DASH, NET_LINE
from generator.frame.pieces import Placement, Sheet
from generator.impose.bleeds import bleed_for, clips
from generator.impose.tiles import tile_face

MARK_START, MARK_END = 2.0, 5.0  # mm from the block
LABEL_HEIGHT = 4.1
_TICK = 2.0  # mm
_PRINTABLE = 4.0  # mm from the paper's edge
_CUT_LINE = Colour(0x9A, 0xA1, 0xAA)
_MARK = Colour(0x30, 0x30, 0x30)


FlapLabel = Callable[[Size, int, int], Frame]


def front_page(
    sheet: Sheet, paper: Size, label: Callable[[Size], Frame], flap_label: FlapLabel, marks: str = "lines"
) -> Frame:
    boxes = [placement.box for placement in sheet.front]
    block = bounds(corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom)))
    items = list(_faces(sheet.front, sheet, flap_label))
    area = _label_area(block, paper, sheet.fold, max(MARK_START, bleed_for(sheet.gap) + 0.5))
    if sheet.fold:
        x, y = paper.width / 2, paper.height / 2
        ends = (
            [(x, _PRINTABLE), (x, 2 * y - _PRINTABLE)]
            if sheet.fold == "long"
            else [(_PRINTABLE, y), (2 * x - _PRINTABLE, y)]
        )
        items += [*back_page(sheet, paper).items, Shape(polyline(ends), None, NET_LINE, 0.25, FOLD_DASH)]
    if area:
        upright = area.width > area.height
        frame = label(Size(area.width, area.height) if upright else Size(area.height, area.width))
        items.append(Group((frame,), onto(frame.width, frame.height, area, 0 if upright else 270)))
    # Tiles are not pre-cut, whatever the pieces are.
    straight = [
        face for face in sheet.front if sheet.cut and face.piece.cut != "net" and (face.tile or marks != "none")
    ]
    if straight:
        avoided = (*([area] if area else []), *(face.box for face in sheet.back if sheet.fold))
        edges = tuple((face.box, _edge(face)) for face in straight)
        items += _cut_lines(edges, block, avoided, marks == "corners")
    return Frame(*paper, tuple(items))


def _edge(face: Placement) -> Edge:
    return Edge() if face.tile else face.piece.edge


@lru_cache(maxsize=64)  # a deck's sheets are all cut alike
def _cut_lines(
    faces: tuple[tuple[Rect, Edge], ...], block: Rect, avoided: tuple[Rect, ...], corners_only: bool
) -> tuple[Shape, Shape]:
    boxes = [box for box, edge in faces if edge.form != "hexagon"]
    clear = (mark for mark in _marks(boxes, block) if not any(map(mark.outset(0.3).overlaps, avoided)))
    marks = Shape(joined(polyline([(m.x, m.y), (m.right, m.bottom)]) for m in clear), None, _MARK, 0.15)
    if corners_only:
        return Shape(joined(tick for face in faces for tick in _ticks(*face)), None, _MARK, 0.12), marks
    # White pieces side by side show no edge, and scissors cannot follow marks in the margin.
    lines = [*map(rounded, boxes), *(edge.outline(box) for box, edge in faces if any(edge))]
    return Shape(joined(lines), None, _CUT_LINE, 0.08), marks


def _ticks(box: Rect, edge: Edge) -> Iterator[Outline]:
    """A rectangle's point away from it. A hexagon's lie on its sides, or they would run into its neighbours."""
    is_hexagon = edge.form == "hexagon"
    points = (
        hexagon(box)
        if is_hexagon
        else [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    )
    for index, (x, y) in enumerate(points):
        for to in points[index - 1], points[(index + 1) % len(points)]:
            share = (_TICK if is_hexagon else -_TICK) / math.dist((x, y), to)
            yield polyline([(x, y), (x + share * (to[0] - x), y + share * (to[1] - y))])


def back_page(sheet: Sheet, paper: Size) -> Frame:
    return Frame(*paper, tuple(_faces(sheet.back, sheet, lambda size, *_: Frame(*size))))


def _faces(placements: Sequence[Placement], sheet: Sheet, flap_label: FlapLabel) -> Iterator[Item]:
    faces = tuple((face.box, _edge(face).form == "hexagon") for face in placements)
    bled = clips(faces, sheet.gap) if sheet.cut else [rounded(box) for box, _ in faces]
    for placement, clip in zip(placements, bled, strict=True):
        face = tile_face(placement, placement.tile, flap_label) if placement.tile else placement.face
        yield Group((face,), onto(face.width, face.height, placement.box, placement.rotation), clip)


def _marks(boxes: Sequence[Rect], block: Rect) -> list[Rect]:
    """Only beside pieces at the edge of all that is on the sheet, so that no mark points through another piece."""
    length, marks = MARK_END - MARK_START, []
    for box in boxes:
        ys = [block.y - MARK_END] * (box.y < block.y + TOLERANCE)
        ys += [block.bottom + MARK_START] * (box.bottom > block.bottom - TOLERANCE)
        xs = [block.x - MARK_END] * (box.x < block.x + TOLERANCE)
        xs += [block.right + MARK_START] * (box.right > block.right - TOLERANCE)
        marks += [Rect(round(x, 3), y, 0, length) for x in (box.x, box.right) for y in ys]
        marks += [Rect(x, round(y, 3), length, 0) for y in (box.y, box.bottom) for x in xs]
    return list(dict.fromkeys(marks))


def _label_area(block: Rect, paper: Size, fold: str | None, clear: float) -> Rect | None:
    """In the wider margin, beyond the marks if there is room, and always beyond the bleed."""
    margin = max(block.x, block.y)
    start = max(_PRINTABLE, margin - MARK_END - LABEL_HEIGHT - 0.5)
    if start + LABEL_HEIGHT > margin - clear:
        return None
    width, height = paper.width / (1 + (fold == "long")), paper.height / (1 + (fold == "short"))  # on the fronts' half
    if block.y >= block.x:
        return Rect(left := min(block.x + 1, width / 4), start, width - 2 * left, LABEL_HEIGHT)
    return Rect(start, top := min(block.y + 1, height / 4), LABEL_HEIGHT, height - 2 * top)
