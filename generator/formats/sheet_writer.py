"""Writes rows of text as a CSV or XLSX file, in which no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from generator.base.problems import Mistake
from generator.formats.grid import FORMULA

_LONGEST_CELL = 32_767  # Excel's own limit


def write_csv(rows: Sequence[Sequence[str]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it as Windows-1252


def write_xlsx(rows: Sequence[Sequence[str]], widths: Sequence[int], right_to_left_column: int | None) -> bytes:
    """A column of no width is hidden."""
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
                wrap_text=bool(widths[column]), vertical="top", readingOrder=2 * (column == right_to_left_column)
            )
            if number == 1:
                cell.font = Font(bold=True)
                dimensions = sheet.column_dimensions[cell.column_letter]
                dimensions.width, dimensions.hidden = widths[column] or 20, not widths[column]
    book.save(out := io.BytesIO())
    return out.getvalue()
