"""An Excel workbook's worksheets as Grids.

The XML is read here, as openpyxl streams neither hidden nor merged cells, and does not know Strict Open XML.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import date, time
from functools import partial
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from generator.base.problems import Mistake, shorten
from generator.formats.grid import MOST_COLUMNS, MOST_ROWS, NOT_CALCULATED, Cell, Grid, Style, Worksheet, failed
from generator.formats.number_formats import general, show_date, show_number, show_text
from generator.formats.workbook import reading, unpack

# Built-in formats that Excel replaces with those of the computer's region, as openpyxl names them.
_REGIONAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
_SYSTEM = {"[$-f800]": "yyyy-mm-dd", "[$-x-sysdate]": "yyyy-mm-dd", "[$-f400]": "hh:mm:ss", "[$-x-systime]": "hh:mm:ss"}
_FIRST_CUSTOM_FORMAT = 164
_LONGEST_FORMAT = 255  # Excel's own limit
_CHOOSE = "Give the cell a plainer format, or format it as text and type what should print."
_STYLES = {"b": "bold", "i": "italic", "strike": "struck"}
_TRUE = ("1", "true")

_Text = list[tuple[str, Style | None]]  # a run with no style of its own has the cell's


@reading(".xlsx")
def read_xlsx(name: str, data: bytes) -> list[Worksheet]:
    return list(_Workbook(name, data).worksheets())


class _Workbook:
    def __init__(self, name: str, data: bytes) -> None:
        self.name, self.archive = name, unpack(data)
        self.parts = set(self.archive.namelist())
        self.path = next(iter(self._related("", "officeDocument").values()), "xl/workbook.xml")
        self.root = fromstring(self.archive.read(self.path))
        self.ns = self.root.tag.removesuffix("workbook")
        self.epoch = MAC_EPOCH if self._setting("workbookPr", "date1904") else WINDOWS_EPOCH
        self.is_uncalculated = self._setting("calcPr", "fullCalcOnLoad")
        self.strings = [
            self._text(item) for path in self._related(self.path, "sharedStrings").values() for item in self._xml(path)
        ]
        styles = self._xml(next(iter(self._related(self.path, "styles").values()), "xl/styles.xml"))
        custom = {int(one.attrib["numFmtId"]): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/*")}
        codes = BUILTIN_FORMATS | custom
        fonts = dict(enumerate(map(_style, styles.iterfind("{*}fonts/*"))))
        self.formats: dict[int, tuple[str, Style]] = {}
        for index, one in enumerate(styles.iterfind("{*}cellXfs/*")):
            number = int(one.get("numFmtId", 0))
            unnamed = f"number {number}" if number < _FIRST_CUSTOM_FORMAT else "General"  # East Asian regions have more
            self.formats[index] = codes.get(number, unnamed), fonts.get(int(one.get("fontId", 0)), Style())

    def _xml(self, path: str) -> Element:
        return fromstring(self.archive.read(path)) if path in self.parts else Element("")

    def _setting(self, tag: str, name: str) -> bool:
        return any(element.get(name) in _TRUE for element in self.root.iter(self.ns + tag))

    def _related(self, path: str, kind: str) -> dict[str, str]:
        """The paths of a part's parts of one kind, by their ids."""
        folder, name = posixpath.split(path)
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            for link in self._xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            if link.get("Type", "").endswith(f"/{kind}")
        }

    def worksheets(self) -> Iterator[Worksheet]:
        paths = self._related(self.path, "worksheet")
        for sheet in self.root.iter(f"{self.ns}sheet"):
            name, link = sheet.attrib["name"], next((v for key, v in sheet.items() if key.endswith("}id")), "")
            if paths.get(link) in self.parts:
                yield Worksheet(name, sheet.get("state", "visible") != "visible", partial(self.grid, name, paths[link]))

    @reading(".xlsx")
    def grid(self, name: str, path: str) -> Grid:
        grid, number, row_tag = Grid(self.name, name), 0, f"{self.ns}row"
        for _, element in iterparse(self.archive.open(path)):
            if element.tag == row_tag:
                number = int(float(element.get("r", number + 1)))
                self._row(grid, number, element)
                element.clear()
        sheet = element  # the last to end
        for columns in sheet.iterfind("{*}cols/*"):
            if columns.get("hidden") in _TRUE:
                first, last = int(columns.attrib["min"]), int(columns.attrib["max"])
                grid.hidden_columns.update(range(max(first, 1), min(last, MOST_COLUMNS) + 1))
        for merged in sheet.iterfind("{*}mergeCells/*"):
            corners = [coordinate_to_tuple(corner) for corner in merged.attrib["ref"].split(":")]
            grid.repeat(*corners[0], corners[-1][0], corners[0][1])
        for table in (sheet, *map(self._xml, set(self._related(path, "table").values()))):
            if (filters := table.find("{*}autoFilter")) is not None and filters.find("{*}filterColumn/*") is not None:
                _, top, _, bottom = range_boundaries(filters.attrib["ref"])
                grid.filtered_rows.update(n for n in grid.hidden_rows if (top or 1) < n <= (bottom or MOST_ROWS))
        return grid

    def _row(self, grid: Grid, number: int, row: Element) -> None:
        if any(map(len, row)):  # a million rows may have a format and nothing else
            column = 0
            for element in row:
                column = coordinate_to_tuple(element.attrib["r"])[1] if "r" in element.attrib else column + 1
                if len(element):
                    grid.put(number, column, self._cell(element))
            if row.get("hidden") in _TRUE:
                grid.hidden_rows.add(number)

    def _cell(self, element: Element) -> Cell:
        kind, value, inline = element.get("t", "n"), element.findtext(f"{self.ns}v"), element.find(f"{self.ns}is")
        code, style = self.formats.get(int(element.get("s") or 0), ("General", Style()))
        is_formula = element.find(f"{self.ns}f") is not None
        # Programs that cannot calculate store nothing, or store 0 and ask Excel to calculate.
        is_missing = not value and inline is None and (kind, value) != ("str", "")
        if is_formula and (is_missing or (self.is_uncalculated and value == "0")):
            return Cell("", fault=NOT_CALCULATED)
        if inline is not None:
            runs = self._text(inline)
        elif kind in ("s", "str") or not value:
            runs = self.strings[int(value)] if value and kind == "s" else [(_unescaped(value or ""), None)]
        else:
            cell = self._value(kind, value, code)._replace(is_text=False)
            return cell.styled([(cell.shown, style)])
        text = "".join(words for words, _ in runs)
        shown = text if code == "General" or not text or len(code) > _LONGEST_FORMAT else show_text(text, code)
        cell = _unshown(text, code) if shown is None else Cell(shown, is_text=not is_formula)
        return cell.styled(
            [(w, style if own is None else own) for w, own in runs] if shown == text else [(shown or "", style)]
        )

    def _text(self, item: Element) -> _Text:
        """The words of a string, without the phonetic guide that Japanese input leaves in it."""
        runs: _Text = [(_unescaped(item.findtext(f"{self.ns}t") or ""), None)]
        for run in item.findall(f"{self.ns}r"):
            font = run.find(f"{self.ns}rPr")
            runs.append((_unescaped(run.findtext(f"{self.ns}t") or ""), None if font is None else _style(font)))
        return runs

    def _value(self, kind: str, value: str, code: str) -> Cell:
        if kind == "e":
            return failed(value)
        if kind == "b":
            return Cell(str(value in _TRUE).upper(), str(value in _TRUE))
        if len(code) > _LONGEST_FORMAT or code.startswith("number ") or is_timedelta_format(code):
            return _unshown(value, code)._replace(stored=None if kind == "d" else general(float(value), 15))
        if kind == "d":
            return _date(from_ISO8601(value), code)
        number = int(value) if value.lstrip("-").isdecimal() else float(value)
        if is_date_format(code):
            try:
                return _date(from_excel(number, self.epoch), code)
            except (OverflowError, ValueError):
                return failed("#VALUE!")
        shown = show_number(number, code)
        return (_unshown(value, code) if shown is None else Cell(shown))._replace(stored=general(number, 15))


def _style(font: Element) -> Style:
    tags = (part.tag.rpartition("}")[2] for part in font if part.get("val", "1") in _TRUE)
    return Style(_STYLES[tag] for tag in tags if tag in _STYLES)


def _unescaped(text: str) -> str:
    """Excel writes a character that XML cannot hold as _x000D_, and may write an emoji as two of these."""
    if "_x" not in text:
        return text
    text = re.sub("_x([0-9A-Fa-f]{4})_", lambda found: chr(int(found[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _date(value: object, code: str) -> Cell:
    neutral = _REGIONAL.get(code) or _SYSTEM.get(code.lower().partition("]")[0] + "]")
    shown = show_date(value, neutral or code) if isinstance(value, date | time) else None
    if shown is None:
        return _unshown(str(value), code)
    message = f"has a date or time that each computer shows in its own way; it prints as {shown}"
    hint = "Give the cell a format of its own, such as d/m/yyyy, or format it as text."
    return Cell(shown, doubt=Mistake("cell-format", message, hint) if neutral else None)


def _unshown(value: str, code: str) -> Cell:
    message = f"has the display format {shorten(code, 60)}, which Kitpress cannot reproduce"
    return Cell(value, fault=Mistake("cell-format", message, _CHOOSE))
