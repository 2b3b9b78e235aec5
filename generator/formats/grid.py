"""A worksheet of data, whatever file it came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.problems import Mistake, suggest
from generator.formats.spreadsheets import check_cells, check_rows

MOST_REPEATED_TEXT = 50_000_000  # characters that merged and repeated cells may add
NOT_CALCULATED = Mistake(
    "bad-value",
    "holds a formula with no stored result",
    "Open the file in a spreadsheet program, let it calculate, and save it. Or type the value itself.",
)
_LINE_BREAK = re.compile("\r\n?|[\v\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_ERRORS = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|ERROR!)|Err:5\d\d")


class Cell(NamedTuple):
    """The messages of `fault` and `doubt` go on from "cell B2"."""

    shown: str
    stored: str | None = None  # a number or a truth value, free of its display format
    fault: Mistake | None = None
    doubt: Mistake | None = None


def failed(shown: str) -> Cell:
    return Cell(shown, fault=Mistake("bad-value", f"shows the error {shown}", "Mend its formula, or type the value."))


def exported(text: str) -> Cell:
    """A cell of a file that has no types."""
    return failed(text.strip()) if _ERRORS.fullmatch(text.strip()) else Cell(text)


@dataclass
class Grid:
    """Only the cells that hold something, by row and column. Both count from 1."""

    name: str = ""
    others: Sequence[str] = ()  # the workbook's other visible worksheets
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)
    lengths: dict[int, int] = field(default_factory=dict)  # of a CSV file's rows, empty cells included
    size: int = 0
    repeated: int = 0  # characters

    def put(self, row: int, column: int, cell: Cell) -> None:
        is_plain = cell.shown.isprintable()
        shown = (cell.shown if is_plain else _LINE_BREAK.sub("\n", cell.shown)).strip()
        if not (shown or cell.fault or cell.stored):
            return
        if not (is_plain or cell.fault) and (control := _CONTROL.search(shown)):
            message = f"holds an invisible control character, U+{ord(control[0]):04X}"
            cell = cell._replace(fault=Mistake("bad-value", message, "Empty the cell, and type its text again."))
        check_rows(row)
        self.size += 1
        check_cells(row, column, self.size)
        self.rows.setdefault(row, {})[column] = cell if shown == cell.shown else cell._replace(shown=shown)

    def repeat(self, row: int, column: int, last_row: int, last_column: int) -> None:
        """Copies a cell over a block, which is refused before any work if it is too large."""
        added = (last_row - row + 1) * (last_column - column + 1) - 1
        if added <= 0 or not (cell := self.rows.get(row, {}).get(column)):
            return
        self.size, self.repeated = self.size + added, self.repeated + added * len(cell.shown)
        check_rows(last_row)
        check_cells(row, last_column, self.size)
        if self.repeated > MOST_REPEATED_TEXT:
            message = f"merged and repeated cells add more than {MOST_REPEATED_TEXT:,} characters"
            raise Mistake("limit", message, "Repeat fewer long texts.", line=row)
        for number in range(row, last_row + 1):
            self.rows.setdefault(number, {}).update(dict.fromkeys(range(column, last_column + 1), cell))


def choose(names: Sequence[str], hidden: Sequence[str], wanted: str | None) -> Grid:
    """An empty grid for the worksheet that is wanted, or else the first that shows."""
    visible = [name for name in names if name not in hidden] or names
    found = [name for name in names if name.strip().casefold() == wanted.strip().casefold()] if wanted else visible
    if wanted and not found:
        raise Mistake("unknown-sheet", f'there is no worksheet "{wanted}"', suggest(wanted, names))
    return Grid(found[0], [name for name in visible if name != found[0]])


def letters(column: int) -> str:
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
