"""A worksheet of data, whatever file it came from."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from generator.base.problems import Mistake, Source, shorten

MOST_ROWS = 200_000
MOST_COLUMNS = 100
MOST_CELLS = 2_000_000  # that hold something
MOST_REPEATED_TEXT = 50_000_000  # characters that merged and repeated cells may add
# A spreadsheet runs a CSV cell that starts with one of these, unless an apostrophe stands before it.
FORMULA = re.compile(r"'*[=+\-@]")
NOT_CALCULATED = Mistake(
    "bad-value",
    "holds a formula with no stored result",
    "Open the file in a spreadsheet program, let it calculate, and save it. Or type the value itself.",
)
_STRUCK = Mistake("cell-format", "holds struck-out words", "Delete them, or their row. To print them, remove the line.")
_LINE_BREAK = re.compile("\r\n?|[\v\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_ERRORS = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|ERROR!)|Err:5\d\d")

Style = frozenset[str]  # of "bold", "italic" and "struck"
Runs = Sequence[tuple[str, Style]]


class Cell(NamedTuple):
    """One cell. The messages of `fault` and `doubt` go on from "cell B2"."""

    shown: str
    stored: str | None = None  # a number or a truth value, free of its display format
    fault: Mistake | None = None  # why it cannot be printed, which matters only if it is needed
    doubt: Mistake | None = None
    is_text: bool = True  # and not a number, a date or a formula's result
    runs: Runs = ()  # its text in parts, if any has a style

    def styled(self, runs: Runs) -> "Cell":
        styles = [style for text, style in runs if style and text.strip()]
        if not styles:
            return self
        fault = self.fault or (_STRUCK if any("struck" in style for style in styles) else None)
        return self._replace(fault=fault, runs=[(_LINE_BREAK.sub("\n", text), style) for text, style in runs])


def failed(shown: str) -> Cell:
    return Cell(shown, fault=Mistake("bad-value", f"shows the error {shown}", "Mend its formula, or type the value."))


def exported(text: str) -> Cell:
    """A cell of a file that has no types."""
    return failed(text.strip()) if _ERRORS.fullmatch(text.strip()) else Cell(text)


@dataclass
class Grid:
    """Only the cells that hold something, by row and column. Both count from 1."""

    file: str
    name: str = ""  # of the worksheet; a CSV file has none
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    filtered_rows: set[int] = field(default_factory=set)  # those of them that a filter hides
    hidden_columns: set[int] = field(default_factory=set)
    separator: str = ""
    records: Sequence[Sequence[str]] = ()  # a CSV file's rows as they were typed, with empty cells and spaces
    size: int = 0
    repeated: int = 0  # characters

    def shown(self, row: int) -> list[str]:
        return [cell.shown for _, cell in sorted(self.rows.get(row, {}).items())]

    @cached_property
    def source(self) -> Source:
        """The file that positions point into. Its lines are the rows, for problems to quote."""
        rows = map(self.shown, range(1, max(self.rows, default=0) + 1))
        lines = tuple(" | ".join(shorten(cell[:200], 60) for cell in row) for row in rows)
        return Source(self.file, lines, is_sheet=True, worksheet=self.name)

    def put(self, row: int, column: int, cell: Cell) -> None:
        is_plain = cell.shown.isprintable()
        shown = (cell.shown if is_plain else _LINE_BREAK.sub("\n", cell.shown)).strip()
        if not (shown or cell.fault or cell.stored):
            return
        if not (is_plain or cell.fault) and (control := _CONTROL.search(shown)):
            message = f"holds an invisible control character, U+{ord(control[0]):04X}"
            cell = cell._replace(fault=Mistake("bad-value", message, "Empty the cell, and type its text again."))
        self.size += 1
        check_size(row, column, self.size)
        self.rows.setdefault(row, {})[column] = cell if shown == cell.shown else cell._replace(shown=shown)

    def repeat(self, row: int, column: int, last_row: int, last_column: int) -> None:
        """Copies a cell over a block, which is refused before any work if it is too large."""
        added = (last_row - row + 1) * (last_column - column + 1) - 1
        if added <= 0 or not (cell := self.rows.get(row, {}).get(column)):
            return
        self.size, self.repeated = self.size + added, self.repeated + added * len(cell.shown)
        check_size(last_row, 0, 0)
        check_size(row, last_column, self.size)
        if self.repeated > MOST_REPEATED_TEXT:
            message = f"merged and repeated cells add more than {MOST_REPEATED_TEXT:,} characters"
            raise Mistake("limit", message, "Repeat fewer long texts.", line=row)
        for number in range(row, last_row + 1):
            self.rows.setdefault(number, {}).update(dict.fromkeys(range(column, last_column + 1), cell))


class Worksheet(NamedTuple):
    """A worksheet whose cells are read only if they are asked for."""

    name: str
    hidden: bool
    read: Callable[[], Grid]


def check_size(row: int, column: int, cells: int) -> None:
    if row > MOST_ROWS:
        hint = f"Move what stands below row {MOST_ROWS:,} to another sheet, or split the game."
        raise Mistake("limit", f"this has more than {MOST_ROWS:,} rows", hint, line=MOST_ROWS + 1)
    if column > MOST_COLUMNS or cells > MOST_CELLS:
        what = f"{MOST_COLUMNS} columns" if column > MOST_COLUMNS else f"{MOST_CELLS:,} cells"
        hint = "Move what is not the game's data to another sheet."
        raise Mistake("limit", f"this has more than {what}", hint, line=row)
