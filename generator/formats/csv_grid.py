"""A CSV or TSV file as a Grid."""

import codecs
import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import compress, islice

from generator.base.problems import Mistake, Position, Source
from generator.formats.encoding import decode
from generator.formats.grid import FORMULA, MOST_COLUMNS, MOST_ROWS, Grid, check_size, exported
from generator.formats.headings import SEARCHED, count_known, find_headings

LONGEST_CELL = csv.field_size_limit()

Records = list[list[str]]


def read_csv(name: str, data: bytes, known: Collection[str]) -> Grid:
    """The separator is the one that gives the most `known` headings, and then the most even rows."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Mistake("syntax", "this is a workbook, though it is named as text", "Save it as .xlsx or CSV UTF-8.")
    text = decode(name, data)
    if fenced := re.fullmatch(r"(?s)```\w*(\n.*\n)```", text.rstrip()):  # as pasted from Markdown
        text = fenced[1]
    if stated := re.match(r'(?i)"?sep=([,;\t|])"?[,;\t]*\n', text):
        separator, text = stated[1], text[stated.end() - 1 :]
    else:
        separators = "\t,;|" if name.lower().endswith(".tsv") else ",;\t|"
        separator = max(separators, key=lambda separator: _fit(text, separator, known))
    if text.count(separator) > MOST_ROWS * MOST_COLUMNS:  # before any cell is kept, even an empty one
        check_size(1, MOST_COLUMNS + 1, 0)
    source = Source(name, tuple(text.removesuffix("\n").split("\n")))
    # Only Excel writes UTF-16, and it always quotes.
    may_be_plain = separator == "\t" and '"' in text and not data.startswith(codecs.BOM_UTF16_LE)
    records = _tabbed(source) if may_be_plain else list(_records(source, separator))
    grid = Grid(name, separator=separator, records=records)
    for number, cells in enumerate(records, 1):
        for column, cell in compress(enumerate(cells, 1), cells):
            cell = cell.lstrip(" ")
            grid.put(number, column, exported(cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell))
    return grid


def _fit(text: str, separator: str, known: Collection[str]) -> tuple[float, ...]:
    reader = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    rows = list(islice((row for row in reader if "".join(row).strip()), 2 * SEARCHED))
    if not rows:
        return ()
    start = find_headings([[cell for cell in row if cell.strip()] for row in rows], known)
    width, below = len(rows[start]), rows[start:]
    evenness = sum(len(row) == width for row in below) / len(below)
    return count_known(rows[start], known), width > 1, evenness, -start, width


def _records(source: Source, separator: str) -> Iterator[list[str]]:
    """The rows. Spaces may stand before an opening quotation mark; on a line with none, cells keep theirs."""
    lines = (f"{line}\n" for line in source.lines)
    reader, start, count = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True), 0, 0
    try:
        for number, cells in enumerate(reader, 1):
            if filled := len(cells) - cells.count(""):
                check_size(number, 0, count := count + filled)
            yield cells if '"' in source.lines[start] else source.lines[start].split(separator)
            start = reader.line_num
    except csv.Error as error:
        at = Position(source, start + 1)
        if "field limit" in str(error):
            hint = "Shorten it, or keep such a text in a YAML file."
            hint += " If it opens with a quotation mark, close that." * (reader.line_num > at.line)
            raise Mistake("limit", f"a cell has more than {LONGEST_CELL:,} characters", hint, at) from None
        hint = 'Put a whole cell in quotation marks, and double those inside it: """Halt!"" she said".'
        raise Mistake("syntax", "the quotation marks in this row of CSV do not pair up", hint, at) from None


def _tabbed(source: Source) -> Records:
    """Google Sheets never quotes tab-separated text, and Excel does. The file must show which it is."""
    plain = [line.split("\t") for line in source.lines]
    is_even = len({len(row) for row in plain if any(row)}) == 1
    try:
        quoted = list(_records(source, "\t"))
    except Mistake as mistake:
        if is_even and mistake.code == "syntax":
            return plain
        raise
    pairs = enumerate(zip(plain, quoted, strict=False), 1)
    first = next((n for n, pair in pairs if len({tuple(map(str.strip, row)) for row in pair}) > 1), None)
    if first is None:
        return quoted
    cells = [cell.strip() for row in plain for cell in row]
    enclosed = [cell[1:-1] for cell in cells if re.fullmatch(r'"(?:[^"]|"")*+"', cell)]
    is_same_shape = list(map(len, plain)) == list(map(len, quoted))
    quotes_all = all(cell[0] == '"' for cell in next(row for row in plain if any(row)) if cell)
    is_quoted = quotes_all or not (is_even or is_same_shape) or any('""' in cell for cell in enclosed)
    # A program that quotes leaves no bare quotation mark, and quotes only for a reason: to Excel, a comma is one.
    bare = "".join(cell for cell in cells if cell[:1] != '"') if is_same_shape else ""
    reason = '"' if "," in bare else '[",]'
    is_plain = not quotes_all and ('"' in bare or not all(re.search(reason, cell) for cell in enclosed))
    if is_quoted == is_plain:
        message = "the quotation marks in this row may be part of its text, or may only enclose a cell"
        hint = "Tab-separated text does not say which. Save the sheet as .xlsx, or as CSV with commas."
        raise Mistake("syntax", message, hint, Position(source, first))
    return quoted if is_quoted else plain
