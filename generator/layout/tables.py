"""Tables: rows whose cells line up. A grid is a table whose rows are made by counting."""

from collections.abc import Sequence

from generator.base.geometry import TOLERANCE, Rect
from generator.base.problems import Mistake, Position
from generator.layout.box import TIGHTEST, Box, Widths
from generator.layout.containers import ColumnBox, RowBox
from generator.layout.painter import Painter, Stretch
from generator.layout.properties import ColumnWidth
from generator.layout.sharing import share_width
from generator.layout.style import Inherited, Props


def _span(cell: Box) -> int:
    return int(cell.props.get("span", 1))


class TableRow(RowBox):
    table: "TableBox"

    def shared(self, shelf: Sequence[Box], room: float, squeeze: int) -> list[float]:
        columns = self.table.column_widths(room, squeeze)
        return [sum(columns[at : at + _span(cell)]) + self.gaps(_span(cell)) for at, cell in self.cells()]

    def cells(self) -> list[tuple[int, Box]]:
        """Each with its first column."""
        found, at = [], 0
        for cell in self.children:
            found.append((at, cell))
            at += _span(cell)
        return found


class TableBox(ColumnBox):
    kind = "table"

    def __init__(self, props: Props, style: Inherited, position: Position, children: Sequence[Box]) -> None:
        self.rows = [self._adopt(child) for child in children]
        super().__init__(props, style, position, self.rows)
        for row in self.rows:
            row.gap = self.gap
        lengths = [sum(map(_span, row.children)) for row in self.rows]
        # The last width given serves all further columns, as their number often comes from a param.
        given = props.get("columns") or [ColumnWidth()]
        self.columns: list[ColumnWidth] = [*given, *[given[-1]] * (max(lengths, default=0) - len(given))]
        self._shared: dict[tuple[float, int], list[float]] = {}

    def _adopt(self, child: Box) -> TableRow:
        if child.kind != "row" or child.props.get("wrap"):
            raise Mistake("bad-node", "a table holds only plain rows", "Put this inside a row.", child.position)
        row = TableRow(child.props, child.style, child.position, child.children)
        row.table = self
        return row

    def child_width(self, child: Box, room: float, squeeze: int) -> float:
        return room

    def cell_widths(self, squeeze: int, room: float | None) -> list[Widths]:
        found = [Widths(0, 0)] * len(self.columns)
        for row in self.rows:
            for at, cell in row.cells():
                if _span(cell) == 1:
                    found[at] = Widths(*map(max, found[at], cell.widths(squeeze)))
        fixed = [Widths(*[column.width.of(room or 0)] * 2) if column.width else None for column in self.columns]
        return [width or each for width, each in zip(fixed, found, strict=True)]

    def content_widths(self, squeeze: int) -> Widths:
        wanted, gaps = self.cell_widths(squeeze, None), self.gaps(len(self.columns))
        return Widths(sum(each.least for each in wanted) + gaps, sum(each.natural for each in wanted) + gaps)

    def column_widths(self, room: float, squeeze: int) -> list[float]:
        if (room, squeeze) not in self._shared:
            free, wanted = room - self.gaps(len(self.columns)), self.cell_widths(squeeze, room)
            if squeeze < TIGHTEST and sum(each.least for each in wanted) > free + TOLERANCE:
                return self.column_widths(room, squeeze + 1)
            widths = share_width(free, wanted, [column.grow for column in self.columns])
            # With no column that grows, those that fit their content widen, so that the table fills its width.
            loose = [0 if column.width else max(width, 1) for column, width in zip(self.columns, widths, strict=True)]
            spare = max(0, free - sum(widths)) / (sum(loose) or 1)
            self._shared[room, squeeze] = [width + spare * share for width, share in zip(widths, loose, strict=True)]
        return self._shared[room, squeeze]

    def place_child(self, child: Box, rect: Rect, whole: Rect, squeeze: int, painter: Painter) -> None:
        child.place(rect, squeeze, painter)
        is_header = bool(child.props.get("header"))
        painter.keeps.append(Stretch(rect.y, rect.bottom + is_header * (self.gap + 1)))
        if is_header:
            painter.headers.append((Stretch(rect.y, rect.bottom), whole.bottom))


def grid(props: Props, style: Inherited, position: Position, cells: Sequence[Box]) -> TableBox:
    if "columns" not in props:
        raise Mistake("missing-key", 'this grid has no "columns"', "Add columns: 3")
    shelves: list[list[Box]] = []
    for cell in cells:
        if not shelves or sum(map(_span, shelves[-1])) + _span(cell) > len(props["columns"]):
            shelves.append([])
        shelves[-1].append(cell)
    return TableBox(props, style, position, [RowBox(Props({"grow": 1}), style, position, shelf) for shelf in shelves])
