"""CSV and XLSX files as rows of text."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from generator.base.language import Language
from generator.base.problems import Mistake, Position, Source
from generator.formats.encoding import decode
from generator.formats.workbook import unpacking

MOST_ROWS = 200_000
MOST_COLUMNS = 100
MOST_CELLS = 2_000_000  # that hold something
_LONGEST_CELL = 32_767  # Excel's own limit
# A spreadsheet runs a CSV cell that starts with one of these, unless an apostrophe stands before it.
_RUNS = re.compile(r"'*[=+\-@]")


class Line(NamedTuple):
    position: Position
    cells: Sequence[str | Mistake]  # a cell that cannot be trusted is an error only if it is needed


def write_csv(rows: Sequence[Sequence[str]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([f"'{cell}" if _RUNS.match(cell) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it as Windows-1252


def read_csv(name: str, data: bytes, language: Language, header: str) -> list[Line]:
    """The separator is the one beside the word `header`."""
    text = decode(name, data, language)
    beside = re.search(rf'(?im)(?:^|([,;\t])) *+"? *+{header} *+"? *+([,;\t]|$)', text)
    return split_csv(name, text, (beside and (beside[1] or beside[2])) or ",")


def split_csv(name: str, text: str, separator: str, padded: bool = False) -> list[Line]:
    """If it is `padded`, spaces may stand between a separator and an opening quotation mark."""
    check_rows(text.count("\n"))
    source = Source(name, tuple(text.split("\n")))
    if text.count(separator) + len(source.lines) > MOST_CELLS:
        _count_cells(source, separator, padded)
    return [
        Line(Position(source, start), [cell[1:] if cell[:1] == "'" and _RUNS.match(cell) else cell for cell in cells])
        for start, cells in _csv_rows(source, separator, padded)
    ]


def _count_cells(source: Source, separator: str, padded: bool) -> None:
    """Refuses too many before any is kept, even if they are empty."""
    separators = count = 0
    for number, line in enumerate(source.lines, 1):
        if (separators := separators + line.count(separator)) > MOST_ROWS * MOST_COLUMNS:
            check_cells(number, MOST_COLUMNS + 1, 0)
    for start, cells in _csv_rows(source, separator, padded):
        check_cells(start, 0, count := count + len(cells) - cells.count(""))


def _csv_rows(source: Source, separator: str, padded: bool) -> Iterator[tuple[int, list[str]]]:
    """Each with the line that it starts on."""
    lines = (f"{line}\n" for line in (source.lines if source.lines[-1] else source.lines[:-1]))
    reader, start = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=padded), 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        hint = "Check its quotation marks, or save it again from a spreadsheet as CSV UTF-8."
        raise Mistake("syntax", f"this row cannot be read as CSV: {error}", hint, Position(source, start)) from None


def write_xlsx(rows: Sequence[Sequence[str]], widths: Sequence[int], right_to_left_column: int | None) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    book.properties.created = datetime(2000, 1, 1)
    sheet: Any = book.active
    sheet.freeze_panes = "A2"
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row):
            if len(text) > _LONGEST_CELL:
                raise Mistake("limit", f"{row[0]} is too long for a spreadsheet's cell", "Export as .po instead.")
            # Excel writes a control character as _x000D_, so a text that looks like that is escaped.
            cell = sheet.cell(number, column + 1, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text) or None)
            cell.data_type, cell.number_format = "s", "@"  # never a formula, and nor is what is typed over it
            cell.alignment = Alignment(
                wrap_text=True, vertical="top", readingOrder=2 * (column == right_to_left_column)
            )
            if number == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[cell.column_letter].width = widths[column]
    book.save(out := io.BytesIO())
    return out.getvalue()


def read_xlsx(name: str, data: bytes) -> list[Line]:
    """The rows of its first worksheet."""
    from openpyxl import load_workbook

    source, lines, count = Source(name), [], 0
    with unpacking(data, ".xlsx", "an Excel workbook"):
        sheet: Any = load_workbook(io.BytesIO(data), read_only=True).worksheets[0]
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS), 1):
            check_rows(number)
            cells = [_text(cell) for cell in row]
            check_cells(number, 0, count := count + len(cells) - cells.count(""))
            lines.append(Line(Position(source, number), cells))
    return lines


def check_rows(number: int) -> None:
    if number > MOST_ROWS:
        raise Mistake(
            "limit", f"this has more than {MOST_ROWS:,} rows", "Delete the empty rows below.", line=MOST_ROWS + 1
        )


def check_cells(row: int, column: int, count: int) -> None:
    if column > MOST_COLUMNS or count > MOST_CELLS:
        what = f"{MOST_COLUMNS} columns" if column > MOST_COLUMNS else f"{MOST_CELLS:,} cells"
        hint = "Move what is not the game's data to another sheet."
        raise Mistake("limit", f"this has more than {what}", hint, line=row)


def unescaped(text: str) -> str:
    return text.replace("_x000D_\n", "\n").replace("_x005F_", "_")


def _text(cell: Any) -> str | Mistake:
    value = cell.value
    if isinstance(value, str) and cell.data_type not in ("f", "e"):
        return unescaped(value)
    if value is None or (type(value) is int and cell.number_format in ("General", "@")):
        return "" if value is None else str(value)
    what = "a formula or an error" if cell.data_type in ("f", "e") else "a number or a date"
    hint = "Type an apostrophe before the text, or paste it as a value into a cell formatted as text."
    return Mistake("bad-value", f"cell {cell.coordinate} holds {what}, not text", hint)
