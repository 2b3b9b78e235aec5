"""A CSV or TSV file as a Grid."""

import csv
import io
import re
from collections.abc import Collection
from itertools import compress, islice

from generator.base.problems import Mistake
from generator.formats.encoding import decode
from generator.formats.grid import Grid, exported
from generator.formats.headings import SEARCHED, count_known, find_headings
from generator.formats.spreadsheets import split_csv


def read_csv_grid(name: str, data: bytes, known: Collection[str]) -> Grid:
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
    try:
        rows = [line.cells for line in split_csv(name, text, separator, padded=True)]
    except Mistake as mistake:
        # Some programs write tabs with no quoting at all, and then a text may start with a quotation mark.
        plain = [line.split("\t") for line in text.split("\n")]
        if separator != "\t" or mistake.code != "syntax" or len({len(row) for row in plain if any(row)}) != 1:
            raise
        rows = list(plain)
    grid = Grid()
    for number, cells in enumerate(rows, 1):
        grid.lengths[number] = len(cells)
        for column, cell in compress(enumerate(cells, 1), cells):
            grid.put(number, column, exported(str(cell)))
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
