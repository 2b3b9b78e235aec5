"""How pieces of one size lie in a block: in rows, or nested like a honeycomb."""

import math
from typing import NamedTuple

from generator.base.geometry import TOLERANCE, Rect
from generator.base.units import Size

_TIP_TO_TIP = 4.0  # mm between hexagons that cannot nest: room for the bleed of both


class Cells(NamedTuple):
    columns: int
    rows: int
    cell: Size
    turned: bool
    gap: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def size(self) -> Size:
        return Size(*(count * (side + self.gap) - self.gap for count, side in zip(self[:2], self.cell, strict=True)))

    def box(self, index: int, room: Rect) -> Rect:
        (row, column), (width, height) = divmod(index, self.columns), self.cell
        return Rect(room.x + column * (width + self.gap), room.y + row * (height + self.gap), width, height)

    def left_free(self, count: int, room: Rect, apart: float) -> list[Rect]:
        """What so many pieces leave of the room, split by straight cuts: beside each row's end, and below."""
        (full, last), gap = divmod(count, self.columns), self.gap
        width, height, apart = self.cell.width + gap, self.cell.height + gap, apart - gap
        beside = room._replace(height=full * height - gap).grown(-self.columns * width - apart, 0, 0, 0)
        beside_last = Rect(room.x, room.y + full * height, room.width, bool(last) * self.cell.height)
        beside_last = beside_last.grown(-last * width - apart, -apart * bool(full), 0, 0)
        return [beside, beside_last, room.grown(0, -(full + bool(last)) * height - apart, 0, 0)]


class Honeycomb(NamedTuple):
    """Lines of hexagons, flat against flat. They run across the room, or down it if the hexagons are turned."""

    long: int  # in the first line
    short: int  # in the second, which starts half a hexagon in
    lines: int
    upright: Size
    turned: bool
    gap: float

    @property
    def capacity(self) -> int:
        return (self.lines + 1) // 2 * self.long + self.lines // 2 * self.short

    @property
    def size(self) -> Size:
        step = self.upright.width + self.gap
        along = step * (self.long + (self.short == self.long and self.lines > 1) / 2) - self.gap
        across = self.upright.height + (self.lines - 1) * step * math.sqrt(3) / 2
        return Size(across, along) if self.turned else Size(along, across)

    def box(self, index: int, room: Rect) -> Rect:
        (pair, place), (width, height) = divmod(index, self.long + self.short), self.upright
        is_short, step = place >= self.long, width + self.gap
        along, across = step * (place - is_short * (self.long - 0.5)), step * (2 * pair + is_short) * math.sqrt(3) / 2
        if self.turned:
            return Rect(room.x + across, room.y + along, height, width)
        return Rect(room.x + along, room.y + across, width, height)

    def left_free(self, count: int, room: Rect, apart: float) -> list[Rect]:
        last = self.box(count - 1, room)
        if self.turned:
            return [room.grown(room.x - last.right - apart, 0, 0, 0)]
        return [room.grown(0, room.y - last.bottom - apart, 0, 0)]


Grid = Cells | Honeycomb


def grids(size: Size, room: Rect, gap: float = 0, *, nested: bool = False) -> list[Grid]:
    """Upright, then turned; each only if a piece fits."""
    found: list[Grid] = []
    for cell, turned in ((size, False), (Size(size.height, size.width), True)):
        along, across = (room.height, room.width) if turned else (room.width, room.height)
        step = size.width + gap
        if nested and (short := _fitting(along - step / 2, size.width, step)):
            lines = _fitting(across, size.height, step * math.sqrt(3) / 2)
            found.append(Honeycomb(_fitting(along, size.width, step), short, lines, size, turned, gap))
        else:
            apart = max(gap, _TIP_TO_TIP) if nested else gap
            columns, rows = (_fitting(whole, side, side + apart) for whole, side in zip(room[2:], cell, strict=True))
            found.append(Cells(columns, rows, cell, turned, apart))
    return [grid for grid in found if grid.capacity]


def _fitting(room: float, length: float, step: float) -> int:
    return max(0, int((room + TOLERANCE - length) // step) + 1)
