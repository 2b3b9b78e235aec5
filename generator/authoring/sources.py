"""The tables in someone's own data file: a workbook's worksheets, or the lists inside YAML or JSON."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from generator.base.problems import Mistake, Position, Source
from generator.formats.grid import Grid
from generator.formats.nodes import Items, Map, Node, Scalar, is_empty
from generator.formats.worksheets import is_spreadsheet, read_worksheets
from generator.load import sheet_rows
from generator.load.column_words import words_for
from generator.load.columns import Columns, Use
from generator.load.context import Context
from generator.load.listed import listed_rows
from generator.load.paths import EVERY
from generator.load.sheets import load_sheet
from generator.model.data import Table

MOST_TABLES = 200
_USE = Use(has_design=True)
_FEW = 2  # rows inside a row, such as its effects, that are part of it and no deck of their own
_PHRASE = 3  # words: a list of shorter texts is a list of names, not a deck


@dataclass
class SourceTable:
    title: str
    keys: dict[str, str]  # that find it: its sheet or path, and what to do with hidden rows
    table: Table  # with no rows: it has the fields that the file itself describes
    rows: list[Map]
    cells: dict[str, list[Scalar]] = field(default_factory=dict)  # the filled ones, of each field of single values

    def __post_init__(self) -> None:
        nested = set()
        for row in self.rows:
            for name, node in row.entries.items():
                found = self.cells.setdefault(name, [])
                if isinstance(node, Scalar):
                    found += [node] * bool(node.value)
                else:
                    nested.add(name)
        self.cells = {name: cells for name, cells in self.cells.items() if name not in nested}

    def values(self, name: str) -> list[str]:
        return [cell.value for cell in self.cells.get(name, ())]

    def heading_of(self, name: str) -> str:
        return next((heading for heading, own in self.table.headings.items() if own == name), name)


def tables_in(context: Context, name: str) -> list[SourceTable]:
    """What is not a table is left out, with a note."""
    try:
        found = list(_worksheets(context, name) if is_spreadsheet(name) else _lists(context, name))
        if not found and not context.problems.has_errors:
            hint = "Put headings such as Title and Text in the first row, and a row for each card below them."
            raise Mistake("no-rows", f'"{name}" holds no table', hint if is_spreadsheet(name) else "List its rows.")
    except Mistake as mistake:
        context.problems.report(mistake, Position(Source(name)))
        return []
    return found


def _form(name: str, keys: dict[str, str]) -> Map:
    at = Position(Source(name))
    return Map(at, {key: Scalar(at, value, quoted=True) for key, value in keys.items()}, dict.fromkeys(keys, at))


def _check_count(count: int) -> None:
    if count > MOST_TABLES:
        raise Mistake("limit", f"this file has more than {MOST_TABLES} tables", "Hide some, or split the file.")


def _worksheets(context: Context, name: str) -> Iterator[SourceTable]:
    at = Position(Source(name))
    known = Columns(context, None, Table("", at), _USE).known
    every = read_worksheets(name, context.folder.read(name), known)
    _check_count(len(visible := [one for one in every if not one.hidden] or every))
    for one in every:
        grid = one.read() if one in visible else None
        if not (grid and _is_table(grid, known)) and (len(every) > 1 or not (grid and len(grid.rows) > 1)):
            context.note(at.source, f'"{one.name}" is left out, as it is {"no table" if grid else "hidden"}')
            continue
        assert grid
        keys = {"sheet": one.name} if len(every) > 1 else {}
        keys |= {"hidden_rows": "skip"} if grid.hidden_rows - grid.filtered_rows else {}
        context.workbooks[name] = [one._replace(read=lambda grid=grid: grid)]  # type: ignore[misc]
        rows, _ = load_sheet(context, name, at, _form(name, keys), table := Table(one.name, at), _USE)
        if rows and rows.items:
            title = one.name if len(every) > 1 else PurePosixPath(name).stem
            yield SourceTable(title, keys, table, [row for row in rows.items if isinstance(row, Map)])


def _is_table(grid: Grid, known: Collection[str]) -> bool:
    """One to fill in may have nothing but its headings and its first column."""
    _, head, below = sheet_rows.split(grid, known)
    return bool(below) and (len(grid.rows[head]) > 2 or sheet_rows.rank(grid, known) > 0)


def _lists(context: Context, name: str) -> Iterator[SourceTable]:
    at = Position(Source(name))
    if not (root := context.file(name, at)):
        return
    paths = [path for path in _paths(root, ()) if path or isinstance(root, Items)]
    _check_count(len(paths))
    decks = [steps for steps in paths if any(step.lower().removesuffix("s") in words_for("title") for step in steps)]
    for steps in paths:
        if decks and steps not in decks:  # beside a list that is called "cards"
            context.note(at.source, f'"{".".join(steps)}" is left out. To print it, give a component that path')
            continue
        keys = {"path": ".".join(steps)} if steps else {}
        rows = listed_rows(context, root, _form(name, keys), table := Table(name, at), _USE)
        maps = [row for row in rows.items if isinstance(row, Map)] if isinstance(rows, Items) else []
        if maps:
            title = next((step for step in reversed(steps) if step != EVERY), PurePosixPath(name).stem)
            yield SourceTable(title, keys, table, maps)


def _paths(node: Node, steps: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """To the innermost rows. Only the first entries of a group are looked at, as the rest are like them."""
    if isinstance(node, Scalar):
        return
    entries = [
        entry for entry in (node.items if isinstance(node, Items) else node.entries.values()) if not is_empty(entry)
    ]
    first = entries[0] if entries else None
    is_group = isinstance(node, Items) or (
        len(entries) > 1 and _are_alike(entries) and (bool(steps) or _is_row(first) or isinstance(first, Scalar))
    )
    inner = steps if isinstance(node, Items) else (*steps, EVERY)
    if isinstance(node, Map) and not is_group:
        for key, child in node.entries.items():
            yield from _paths(child, (*steps, key)) if "." not in key and key != EVERY else ()
    elif isinstance(first, Scalar):
        words = sum(len(entry.value.split()) for entry in entries if isinstance(entry, Scalar))
        yield from [inner] * (words >= _PHRASE * len(entries))
    elif isinstance(first, Items):
        yield from _paths(first, inner)
    elif isinstance(first, Map):
        lists = [key for key, child in first.entries.items() if _holds_rows(child) and len(first.entries) <= 4]
        held = (entry.entries.get(lists[0]) for entry in entries if lists and isinstance(entry, Map))
        if sum(len(rows.items) for rows in held if isinstance(rows, Items)) > _FEW * len(entries):
            yield from _paths(first.entries[lists[0]], (*inner, lists[0]))
        elif isinstance(node, Map) and not _is_row(first):
            yield from _paths(first, inner)
        else:
            yield inner


def _holds_rows(node: Node) -> bool:
    return isinstance(node, Items) and any(isinstance(item, Map) for item in node.items)


def _are_alike(entries: list[Node]) -> bool:
    if all(isinstance(entry, Items) for entry in entries):
        return not any(map(_holds_rows, entries)) or len(entries) > 3
    keys = [entry.entries.keys() for entry in entries if isinstance(entry, Map)]
    return all(isinstance(e, Scalar) for e in entries) or (len(keys) == len(entries) and all(k & keys[0] for k in keys))


def _is_row(node: Node | None) -> bool:
    """Its keys are fields, and not ranks or numbers."""
    return isinstance(node, Map) and 2 * sum(len(key) > 2 and not key.isdecimal() for key in node.entries) > len(
        node.entries
    )
