"""An Excel worksheet as a Grid."""

import io
import re
from datetime import date, time, timedelta
from typing import Any
from xml.etree.ElementTree import iterparse

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple

from generator.base.problems import Mistake, shorten
from generator.formats.grid import NOT_CALCULATED, Cell, Grid, choose, failed
from generator.formats.number_formats import general, show_date, show_number, show_text
from generator.formats.spreadsheets import MOST_COLUMNS, check_cells, check_rows, unescaped
from generator.formats.workbook import unpacking

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
# Built-in formats that Excel replaces with those of the computer's region, as openpyxl names them.
_REGIONAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
_SYSTEM = {"[$-f800]": "yyyy-mm-dd", "[$-x-sysdate]": "yyyy-mm-dd", "[$-f400]": "hh:mm:ss", "[$-x-systime]": "hh:mm:ss"}
_FIRST_CUSTOM_FORMAT = 164
_LONGEST_FORMAT = 255  # Excel's own limit
_CHOOSE = "Give the cell a plainer format, or format it as text and type what should print."


def read_xlsx_grid(data: bytes, wanted: str | None) -> Grid:
    with unpacking(data, ".xlsx", "an Excel workbook, with no password") as archive:
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets: dict[str, Any] = {sheet.title: sheet for sheet in book.worksheets}
        grid = choose(list(sheets), [name for name, sheet in sheets.items() if sheet.sheet_state != "visible"], wanted)
        sheet = sheets[grid.name]
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS), 1):
            check_rows(number)
            for cell in row:
                if cell.value is not None:
                    grid.put(number, cell.column, _cell(cell))
        settings = archive.read("xl/workbook.xml") if "xl/workbook.xml" in archive.namelist() else b""
        _add_structure(grid, sheet, is_uncalculated=bool(re.search(rb'fullCalcOnLoad="(1|true)"', settings)))
    return grid


def _add_structure(grid: Grid, sheet: Any, is_uncalculated: bool) -> None:
    """What openpyxl does not tell when it streams: formulas without results, hidden rows and merged cells."""
    number = 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag == f"{_MAIN}row":
                number, column = int(element.get("r", number + 1)), 0
                if element.get("hidden") in ("1", "true"):
                    grid.hidden.add(number)
                for cell in element:
                    column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                    result = cell.findtext(f"{_MAIN}v")
                    is_text = (result == "" and cell.get("t") == "str") or cell.find(f"{_MAIN}is") is not None
                    if column > MOST_COLUMNS and "".join(cell.itertext()).strip():
                        check_cells(number, column, 0)
                    # Programs that cannot calculate store nothing, or store 0 and ask Excel to calculate.
                    is_missing = not (result or is_text) or (is_uncalculated and result == "0")
                    if is_missing and cell.find(f"{_MAIN}f") is not None:
                        grid.put(number, column, Cell("", fault=NOT_CALCULATED))
                element.clear()
            elif element.tag == f"{_MAIN}mergeCell":
                corners = [coordinate_to_tuple(corner) for corner in element.attrib["ref"].split(":")]
                grid.repeat(*corners[0], corners[-1][0], corners[0][1])


def _cell(cell: Any) -> Cell:
    value, code = cell.value, cell.number_format
    if cell.data_type == "e":
        return failed(str(value))
    if isinstance(value, bool):
        return Cell(str(value).upper(), str(value))
    stored = general(value, 15) if isinstance(value, int | float) else None
    if len(code) > _LONGEST_FORMAT:
        shown, code = None, shorten(code)
    elif isinstance(value, str):
        shown = show_text(unescaped(value), code)
    elif isinstance(value, date | time):
        if neutral := _REGIONAL.get(code) or _SYSTEM.get(code.lower().partition("]")[0] + "]"):
            shown = show_date(value, neutral) or str(value)
            message = f"has a date or time that each computer shows in its own way; it prints as {shown}"
            hint = "Give the cell a format of its own, such as d/m/yyyy, or format it as text."
            return Cell(shown, doubt=Mistake("cell-format", message, hint))
        shown = show_date(value, code)
    else:
        # openpyxl calls the built-in formats of East Asian regions General.
        is_unnamed = code == "General" and 0 < cell.style_array.numFmtId < _FIRST_CUSTOM_FORMAT
        code = f"number {cell.style_array.numFmtId}" if is_unnamed else code
        shown = None if is_unnamed or isinstance(value, timedelta) else show_number(value, code)
    if shown is None:
        fault = Mistake("cell-format", f"has the display format {code}, which Kitpress cannot reproduce", _CHOOSE)
        return Cell(str(value), stored, fault)
    return Cell(shown, stored)
