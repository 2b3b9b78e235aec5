"""A spreadsheet's rows, as the Nodes that a YAML list of rows gives."""

import re
from collections.abc import Collection, Mapping

from generator.base.problems import Mistake, Position, Problems, Source, letters, shorten, suggest
from generator.formats.grid import Cell, Grid
from generator.formats.headings import SEARCHED, count_known, find_headings, folded
from generator.formats.nodes import Items, Map, Node, Scalar
from generator.formats.worksheets import read_worksheets
from generator.load.box import overfills
from generator.load.columns import Columns
from generator.load.context import Context
from generator.model.data import SPECIAL, Field

KEYS = ("sheet", "columns")
_EMPTY = Cell("")


def refuse_keys(context: Context, form: Map) -> None:
    """For a table that is not read from a spreadsheet."""
    for key in form.entries.keys() & KEYS:
        context.problems.error("bad-value", form.keys[key], f'"{key}" is for data in a spreadsheet', "Remove it.")


def load_sheet(
    context: Context, name: str, named_at: Position, form: Map, fields: Mapping[str, Field]
) -> tuple[Items | None, bool]:
    """The rows, and whether they are all there: one with a cell that cannot be read is reported and left out."""
    problems, sheet = context.problems, context.scalar(form.entries.get("sheet"))
    columns = Columns(context, form.entries.get("columns"), fields)
    at, file = named_at, context.folder.prefix + name
    try:
        data = context.folder.read(name)
        at = Position(Source(file))
        every = read_worksheets(file, data, columns.known)
        found = [one for one in every if not one.hidden] or every
        if sheet and not (found := [one for one in every if folded(one.name) == folded(sheet.value)]):
            hint = suggest(sheet.value, (one.name for one in every if one.name))
            raise Mistake("unknown-sheet", f'there is no worksheet "{sheet.value}"', hint)
        grid, others = found[0].read(), [one.name for one in found[1:]]
    except Mistake as mistake:
        problems.report(mistake, sheet.position if sheet and mistake.code == "unknown-sheet" else at)
        return None, False
    source, numbers = grid.source, sorted(grid.rows)
    if others and not sheet:
        message = f'only the worksheet "{grid.name}" is read, not {", ".join(others)}'
        hint = 'To choose one, write "sheet:" and its name beside "data" in game.yaml, or move it to the front.'
        problems.warning("other-sheets", at, message, hint)
    start = find_headings([_shown(grid, number) for number in numbers[:SEARCHED]], columns.known)
    if len(numbers) <= start + 1:
        hint = "Put headings such as Title and Text in the first row, and a row for each piece below them."
        problems.error("no-rows", at, "this sheet has no rows under its headings", hint)
        return None, False
    head, below = numbers[start], numbers[start + 1 :]
    _check_top(problems, grid, source, numbers[: start + 1], columns.known)
    errors = problems.errors
    names = columns.name(grid.rows[head], source, head)
    if problems.errors > errors:
        return None, False
    read = [number for number in below if grid.rows[number].keys() & names.keys()]
    if "copies" not in names.values() and overfills(context, form, len(read), lambda n: Position(source, read[n])):
        return None, False
    reader = _Rows(problems, grid, source, head, names, {**SPECIAL, **fields})
    reader.check(below)
    rows: list[Node] = [row for number in below if (row := reader.row(number))]
    if not rows and problems.errors == errors:
        problems.error("no-rows", at, "the columns that are read are empty", "Fill in a row under their headings.")
    return Items(Position(source, head), rows), problems.errors == errors


def _shown(grid: Grid, number: int) -> list[str]:
    return grid.shown(number)


def _check_top(problems: Problems, grid: Grid, source: Source, numbers: list[int], known: Collection[str]) -> None:
    """Says so if what is taken for a title or for the headings may be a piece."""
    *above, head = numbers
    if not count_known(_shown(grid, head), known):
        message = f"row {head} is read as the headings, but none of them is Title or Text"
        hint = 'Head the columns Title, Text and Copies, or say which is which under "columns" in game.yaml.'
        problems.warning("headings", Position(source, head), message, hint)
    for number in above:
        if len(grid.rows[number]) >= min(len(grid.rows[head]), 3):
            message = f"this row is left out, as it stands above the headings in row {head}"
            problems.warning("left-out", Position(source, number), message, "If it is a piece, move it below them.")


class _Rows:
    def __init__(
        self, problems: Problems, grid: Grid, source: Source, head: int, names: dict[int, str], fields: dict[str, Field]
    ) -> None:
        self.problems, self.grid, self.source, self.head = problems, grid, source, head
        self.names, self.fields = names, fields
        self.keys = {name: Position(source, head, column) for column, name in names.items()}
        self.warned: set[tuple[str, int]] = set()

    def warn(self, code: str, at: Position, message: str, hint: str) -> None:
        """Once for a column."""
        if (code, at.column) not in self.warned:
            self.warned.add((code, at.column))
            self.problems.warning(code, at, message, hint)

    def check(self, numbers: list[int]) -> None:
        """Rows that are read, though they may not be meant as they are."""
        if hidden := [str(number) for number in numbers if number in self.grid.hidden_rows]:
            message = f"hidden rows are printed too: {shorten(', '.join(hidden))}"
            hint = "Show them again. To leave one out, delete it or give it 0 copies."
            self.warn("hidden-rows", Position(self.source, int(hidden[0])), message, hint)
        first, *rest = _shown(self.grid, numbers[-1])
        if folded(first) in ("total", "totals", "sum", "grand_total") and not any(map(str.isalpha, "".join(rest))):
            message = "this looks like a row of totals, but is printed as a piece"
            self.warn("totals", Position(self.source, numbers[-1]), message, "Delete it, or move it to another sheet.")
        lengths = dict(enumerate(map(len, self.grid.records), 1))
        if lengths and any(lengths[number] == lengths[self.head] for number in numbers):
            last = max(self.grid.rows[self.head])
            for number in numbers:
                if lengths[number] > lengths[self.head] and max(self.grid.rows[number]) == last:
                    hint = "If a text holds the separator, put it in quotation marks. Else remove the last separator."
                    message = "this row has more cells than the headings"
                    self.problems.warning("extra-cells", Position(self.source, number), message, hint)

    def row(self, number: int) -> Map | None:
        cells, headings, errors = self.grid.rows[number], self.grid.rows[self.head], self.problems.errors
        start = Position(self.source, number)
        if len(cells) > 1 and _shown(self.grid, number) == _shown(self.grid, self.head):
            self.problems.warning("left-out", start, "this row repeats the headings, and is left out", "Delete it.")
            return None
        for column in sorted(cells.keys() - headings.keys()):
            at = Position(self.source, number, column)
            if self.grid.records and column > min(len(self.grid.records[self.head - 1]), max(headings)):
                hint = "Give each column a heading. If a text holds the separator, put it in quotation marks."
                self.problems.error("bad-value", at, "this row has more cells than the headings", hint)
                break
            message = f"column {letters(column)} has no heading, and is left out"
            self.warn("no-heading", at, message, f"To use it, type a heading in {letters(column)}{self.head}.")
        if not cells.keys() & self.names.keys():
            return None
        entries = {
            name: self._node(cells.get(column, _EMPTY), name, Position(self.source, number, column))
            for column, name in self.names.items()
        }
        return Map(start, entries, self.keys) if self.problems.errors == errors else None

    def _node(self, cell: Cell, name: str, at: Position) -> Node:
        field, where = self.fields.get(name) or Field(name), f"cell {letters(at.column)}{at.line}"
        if cell.stored and field.type in ("integer", "number", "boolean") and not field.is_list:
            return Scalar(at, cell.stored, quoted=True)
        if cell.fault:
            self.problems.error(cell.fault.code, at, f"{where} {cell.fault.message}", cell.fault.hint)
        elif cell.doubt:
            self.warn(cell.doubt.code, at, f"{where} {cell.doubt.message}", cell.doubt.hint)
        elif cell.shown and field.type == "rows":
            message = f"{where} cannot hold the rows that {name} needs"
            self.problems.error("bad-value", at, message, "Make them a table of their own, and refer to it.")
        if field.is_list and cell.shown:
            parts = re.split("\n" if field.type in ("text", "integer", "number") else "[\n,]", cell.shown)
            return Items(at, [Scalar(at, part.strip(), quoted=True) for part in parts if part.strip()])
        return Scalar(at, cell.shown, quoted=bool(cell.shown))
