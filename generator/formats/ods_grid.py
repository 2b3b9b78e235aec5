"""An OpenDocument spreadsheet as a Grid. The file records what each cell shows."""

from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element, fromstring

from generator.formats.grid import NOT_CALCULATED, Cell, Grid, choose, exported, failed
from generator.formats.number_formats import general
from generator.formats.spreadsheets import MOST_COLUMNS
from generator.formats.workbook import unpacking

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_MOST_SPACES = 100


def read_ods_grid(data: bytes, wanted: str | None) -> Grid:
    with unpacking(data, ".ods", "an OpenDocument spreadsheet, with no password") as archive:
        root = fromstring(archive.read("content.xml"))
        unseen = {
            style.get(f"{_STYLE}name")
            for style in root.iter(f"{_STYLE}style")
            if any(part.get(f"{_TABLE}display") == "false" for part in style)
        }
        found = root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        tables = {table.get(f"{_TABLE}name", ""): table for table in found}
        hidden = [name for name, table in tables.items() if table.get(f"{_TABLE}style-name") in unseen]
        grid = choose(list(tables), hidden, wanted)
        number = 1
        for row in tables[grid.name].iter(f"{_TABLE}table-row"):
            repeats = _count(row, "rows-repeated")
            cells = list(islice(_cells(row), MOST_COLUMNS + 1))
            for columns, cell, span in cells:
                grid.put(number, columns[0], cell)
                grid.repeat(number, columns[0], number + repeats + span - 2, columns[-1])
            if cells and row.get(f"{_TABLE}visibility", "visible") != "visible":
                grid.hidden.update(range(number, number + repeats))
            number += repeats
    return grid


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _cells(row: Element) -> Iterator[tuple[range, Cell, int]]:
    """Those that hold something: their columns, and how many rows each spans."""
    column = 1
    for element in row:
        repeats = _count(element, "columns-repeated")
        if element.tag == f"{_TABLE}table-cell":
            cell = _cell(element)
            if cell.shown.strip() or cell.fault or cell.stored:
                yield range(column, column + repeats), cell, _count(element, "rows-spanned")
        column += repeats


def _cell(element: Element) -> Cell:
    paragraphs = [_text(part) for part in element if part.tag in (f"{_TEXT}p", f"{_TEXT}h")]
    shown, kind = "\n".join(paragraphs), element.get(f"{_OFFICE}value-type")
    number, truth = element.get(f"{_OFFICE}value"), element.get(f"{_OFFICE}boolean-value")
    is_formula = f"{_TABLE}formula" in element.attrib
    if element.get(_CALC_TYPE) == "error":
        return failed(shown)
    if is_formula and not kind and not paragraphs:
        return Cell("", fault=NOT_CALCULATED)
    if is_formula and (cell := exported(shown)).fault:
        return cell
    stored = general(float(number), 15) if number and kind != "string" else truth
    if not paragraphs:  # written by a program that shows nothing
        values = (element.get(f"{_OFFICE}{name}-value") for name in ("string", "date", "time"))
        shown = stored or next(filter(None, values), "")
    return Cell(shown, stored)


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        if child.tag == f"{_TEXT}s":
            parts.append(" " * min(int(child.get(f"{_TEXT}c", 1)), _MOST_SPACES))
        elif child.tag.startswith(_TEXT):
            parts.append({"tab": "\t", "line-break": "\n"}.get(child.tag.removeprefix(_TEXT)) or _text(child))
        parts.append(child.tail or "")
    return "".join(parts)
