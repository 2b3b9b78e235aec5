"""Draws a sheet's two pages: faces with their bleed, and on the front alone the cut lines, marks and label."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from generator.base.colour import Colour
from generator.base.geometry import TOLERANCE, Outline, Rect, bounds, joined, onto, polyline, rounded
from generator.base.units import Size
from generator.frame.art import Shape
from generator.frame.items import Frame, Group, Item
from generator.frame.marks import FOLD_DASH, NET_LINE
from generator.frame.pieces import Placement, Sheet
from generator.impose.tiles import tile_face

BLEED = 1.5  # mm around the block: enough for scissors, and little ink
MARK_START, MARK_END = 2.0, 5.0  # mm from the block
LABEL_HEIGHT = 4.1
_PRINTABLE = 4.0  # mm from the paper's edge
_CUT_LINE = Colour(0x9A, 0xA1, 0xAA)
_MARK = Colour(0x30, 0x30, 0x30)


FlapLabel = Callable[[Size, int, int], Frame]


def front_page(sheet: Sheet, paper: Size, label: Callable[[Size], Frame], flap_label: FlapLabel) -> Frame:
    boxes = [placement.box for placement in sheet.front]
    block = bounds(corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom)))
    items = list(_faces(sheet.front, sheet.cut, flap_label))
    area = _label_area(block, paper, sheet.fold)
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
    if straight := [face for face in sheet.front if sheet.cut and face.piece.cut != "net"]:
        avoided = (*([area] if area else []), *(face.box for face in sheet.back if sheet.fold))
        circles = tuple(face.box for face in straight if face.piece.cut == "round")
        items += _cut_lines(tuple(face.box for face in straight), circles, block, avoided)
    return Frame(*paper, tuple(items))


@lru_cache(maxsize=64)  # a deck's sheets are all cut alike
def _cut_lines(
    boxes: tuple[Rect, ...], circles: tuple[Rect, ...], block: Rect, avoided: tuple[Rect, ...]
) -> tuple[Shape, Shape]:
    # White pieces side by side show no edge, and scissors cannot follow marks in the margin.
    edges = [*map(rounded, boxes), *(rounded(box, math.inf) for box in circles)]
    clear = (mark for mark in _marks(boxes, block) if not any(map(mark.outset(0.3).overlaps, avoided)))
    marks = (polyline([(mark.x, mark.y), (mark.right, mark.bottom)]) for mark in clear)
    return Shape(joined(edges), None, _CUT_LINE, 0.08), Shape(joined(marks), None, _MARK, 0.15)


def back_page(sheet: Sheet, paper: Size) -> Frame:
    return Frame(*paper, tuple(_faces(sheet.back, sheet.cut, lambda size, *_: Frame(*size))))


def _faces(placements: Sequence[Placement], cut: bool, flap_label: FlapLabel) -> Iterator[Item]:
    for placement, clip in zip(placements, _clips(tuple(face.box for face in placements), cut), strict=True):
        face = tile_face(placement, placement.tile, flap_label) if placement.tile else placement.face
        yield Group((face,), onto(face.width, face.height, placement.box, placement.rotation), clip)


@lru_cache(maxsize=64)
def _clips(boxes: tuple[Rect, ...], cut: bool) -> tuple[Outline, ...]:
    """Each box, with its bleed on the sides that have no neighbour."""
    taken, clips = set(map(_corner, boxes)), []
    for box in boxes:
        steps = ((-box.width, 0), (0, -box.height), (box.width, 0), (0, box.height))
        free = [cut and _corner(Rect(box.x + dx, box.y + dy, 0, 0)) not in taken for dx, dy in steps]
        clips.append(rounded(box.grown(*(BLEED * side for side in free))))
    return tuple(clips)


def _corner(box: Rect) -> tuple[int, int]:
    # Off the round numbers, so that two sums for one corner cannot fall on either side of a boundary.
    return round(box.x / TOLERANCE + 0.123), round(box.y / TOLERANCE + 0.123)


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


def _label_area(block: Rect, paper: Size, fold: str | None) -> Rect | None:
    """In the wider margin, beyond the marks if there is room, and always beyond the bleed."""
    margin = max(block.x, block.y)
    start = max(_PRINTABLE, margin - MARK_END - LABEL_HEIGHT - 0.5)
    if start + LABEL_HEIGHT > margin - MARK_START:
        return None
    width, height = paper.width / (1 + (fold == "long")), paper.height / (1 + (fold == "short"))  # on the fronts' half
    if block.y >= block.x:
        return Rect(left := min(block.x + 1, width / 4), start, width - 2 * left, LABEL_HEIGHT)
    return Rect(start, top := min(block.y + 1, height / 4), LABEL_HEIGHT, height - 2 * top)
