"""An OpenDocument spreadsheet's worksheets as Grids. The file records what each cell shows."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from xml.etree.ElementTree import Element, fromstring

from generator.formats.grid import MOST_COLUMNS, NOT_CALCULATED, Cell, Grid, Runs, Style, Worksheet, exported, failed
from generator.formats.number_formats import general
from generator.formats.workbook import reading, unpack

_OFFICE, _STYLE, _TABLE, _TEXT, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text", "xsl-fo-compatible")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_MOST_SPACES = 100
# The attribute that sets each, and its values that mean yes.
_PROPERTIES = {
    "bold": (f"{_FO}font-weight", "bold|[6-9]00"),
    "italic": (f"{_FO}font-style", "italic|oblique"),
    "struck": (f"{_STYLE}text-line-through-style", "(?!none).+"),
    "hidden": (f"{_TABLE}display", "false"),
}
_SPACE = "\0"  # stands for white space in the XML itself, which collapses

_Styles = Mapping[str | None, Mapping[str, bool]]


@reading(".ods")
def read_ods(name: str, data: bytes) -> list[Worksheet]:
    archive = unpack(data)
    root = fromstring(archive.read("content.xml"))
    named = fromstring(archive.read("styles.xml")) if "styles.xml" in archive.namelist() else Element("")
    styles: dict[str | None, dict[str, bool]] = {}
    for style in (*named.iter(f"{_STYLE}style"), *root.iter(f"{_STYLE}style")):
        styles[style.get(f"{_STYLE}name", "")] = styles.get(style.get(f"{_STYLE}parent-style-name"), {}) | {
            what: bool(re.fullmatch(yes, part.attrib[key]))
            for part in style
            for what, (key, yes) in _PROPERTIES.items()
            if key in part.attrib
        }
    return [
        Worksheet(
            table.get(f"{_TABLE}name", ""),
            "hidden" in _restyled(Style(), table.get(f"{_TABLE}style-name"), styles),
            partial(_grid, name, table, styles),
        )
        for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _restyled(style: Style, name: str | None, styles: _Styles) -> Style:
    own = styles.get(name, {})
    return Style(what for what in (*style, *own) if own.get(what, True))


@reading(".ods")
def _grid(name: str, table: Element, styles: _Styles) -> Grid:
    grid, number = Grid(name, table.get(f"{_TABLE}name", "")), 1
    repeated = (one for one in table.iter(f"{_TABLE}table-column") for _ in range(_count(one, "columns-repeated")))
    columns = dict(enumerate(islice(repeated, MOST_COLUMNS), 1))
    grid.hidden_columns = {n for n, one in columns.items() if one.get(f"{_TABLE}visibility", "visible") != "visible"}
    for row in table.iter(f"{_TABLE}table-row"):
        repeats, column = _count(row, "rows-repeated"), 1
        for element in row:
            last = column + _count(element, "columns-repeated") - 1
            if element.tag == f"{_TABLE}table-cell":
                default = (one.get(f"{_TABLE}default-cell-style-name") for one in (row, columns.get(column, row)))
                named = element.get(f"{_TABLE}style-name") or next(filter(None, default), None)
                grid.put(number, column, _cell(element, _restyled(Style(), named, styles), styles))
                grid.repeat(number, column, number + repeats + _count(element, "rows-spanned") - 2, last)
            column = last + 1
        visibility = row.get(f"{_TABLE}visibility", "visible")
        if visibility != "visible" and number in grid.rows:
            hidden = [n for n in range(number, min(number + repeats, number + len(grid.rows))) if n in grid.rows]
            grid.hidden_rows.update(hidden)
            grid.filtered_rows.update(hidden if visibility == "filter" else ())
        number += repeats
    return grid


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _cell(element: Element, style: Style, styles: _Styles) -> Cell:
    runs = [run for part in _paragraphs(element) for run in [("\n", style), *_collapsed(_runs(part, style, styles))]]
    shown, kind = "".join(text for text, _ in runs), element.get(f"{_OFFICE}value-type")
    number, truth = element.get(f"{_OFFICE}value"), element.get(f"{_OFFICE}boolean-value")
    is_formula = f"{_TABLE}formula" in element.attrib
    if element.get(_CALC_TYPE) == "error":
        return failed(shown.strip())
    if is_formula and not kind and not runs:
        return Cell("", fault=NOT_CALCULATED)
    if is_formula and (cell := exported(shown)).fault:
        return cell
    stored = general(float(number), 15) if number and kind != "string" else truth
    if not runs:  # written by a program that shows nothing
        values = (element.get(f"{_OFFICE}{name}-value") for name in ("string", "date", "time"))
        shown = stored or next(filter(None, values), "")
    return Cell(shown, stored, is_text=kind in (None, "string") and not is_formula).styled(runs)


def _paragraphs(element: Element) -> Iterator[Element]:
    """A cell's own, and those in its lists, but not those of its comment."""
    for child in element:
        if child.tag in (f"{_TEXT}p", f"{_TEXT}h"):
            yield child
        elif child.tag in (f"{_TEXT}list", f"{_TEXT}list-item", f"{_TEXT}list-header", f"{_TEXT}section"):
            yield from _paragraphs(child)


def _runs(element: Element, style: Style, styles: _Styles) -> Iterator[tuple[str, Style]]:
    """A paragraph's text, by ODF 1.3, part 3, section 6.1."""
    style = _restyled(style, element.get(f"{_TEXT}style-name"), styles)
    yield re.sub("[ \t\r\n]+", _SPACE, element.text or ""), style
    for child in element:
        tag = child.tag.removeprefix(_TEXT)
        if tag in ("s", "tab", "line-break"):
            count = min(int(child.get(f"{_TEXT}c", 1)), _MOST_SPACES)
            yield {"s": " " * count, "tab": "\t", "line-break": "\n"}[tag], style
        elif child.tag.startswith(_TEXT) and tag not in ("ruby-text", "note", "number"):
            yield from _runs(child, style, styles)
        if element.tag != f"{_TEXT}ruby":
            yield re.sub("[ \t\r\n]+", _SPACE, child.tail or ""), style


def _collapsed(runs: Iterator[tuple[str, Style]]) -> Runs:
    """White space is dropped at a paragraph's ends, and is one space anywhere else."""
    kept: list[tuple[str, Style]] = []
    for text, style in runs:
        if text := text.lstrip(_SPACE) if not kept or kept[-1][0].endswith(_SPACE) else text:
            kept.append((text, style))
    kept[-1:] = [(text.rstrip(_SPACE), style) for text, style in kept[-1:]]
    return [(text.replace(_SPACE, " "), style) for text, style in kept]
