"""Which field each column of a worksheet is."""

from collections.abc import Collection
from typing import NamedTuple

from generator.base.problems import Position, letters, suggest
from generator.formats.grid import Grid
from generator.formats.headings import folded
from generator.formats.nodes import Map, Node
from generator.load.column_words import DESIGN_WORDS, meanings_of, words_for
from generator.load.context import Context
from generator.load.languages import source_columns
from generator.model.data import SPECIAL, Field, Table

SKIP = "skip"
_PLAINLY = {"name": "title", "description": "text", "qty": "copies", "count": "copies", "quantity": "copies"}
_PRINTED = ("title", "text", "icon", "back")  # by the default layouts, whether their field is hidden or not


class Use(NamedTuple):
    """What a table is for, which decides what may be taken for granted about it."""

    is_pieces: bool = False  # each row is a piece
    is_lines: bool = False  # each row is a line on a sheet
    has_default_layout: bool = False
    is_lone: bool = False  # there is no game.yaml to say more
    has_design: bool = False


def chosen_in(context: Context, columns: Map) -> dict[str, str]:
    """What `columns` says of each folded heading."""
    chosen = {}
    for heading, value in columns.entries.items():
        name = context.value(context.require(columns, heading, "columns", SKIP), str)
        if name and "." in name:
            context.problems.error("bad-name", value.position, f'"{name}" cannot be a field', "Remove its dots.")
        elif name:
            chosen[folded(heading)] = name
    return chosen


class Columns:
    def __init__(self, context: Context, node: Node | None, table: Table, use: Use) -> None:
        self.context, self.problems, self.table, self.use = context, context.problems, table, use
        self.given = context.map(node, "columns")
        self.chosen = chosen_in(context, self.given)
        self.fields = {folded(name): name for name in (*SPECIAL, *table.fields)}
        self.known = {*self.fields, *self.chosen, *words_for(*SPECIAL, *DESIGN_WORDS * use.has_design)}
        self.left_off: set[int] = set()

    def name(self, grid: Grid, head: int, rows: Collection[int]) -> dict[int, str]:
        """The field of each column that is read. Adds to the table the fields that the sheet itself describes."""
        cells = dict(sorted(grid.rows[head].items()))
        headings = {column: folded(cell.shown) or letters(column).lower() for column, cell in cells.items()}
        for heading, position in self.given.keys.items():
            if folded(heading) not in headings.values():
                hint = suggest(heading, (cell.shown for cell in cells.values()))
                self.problems.error("unknown-key", position, f'{grid.file} has no column "{heading}"', hint)
        free = set(filter(self._is_unexplained, headings.values()))
        sources = source_columns(self.context, list(headings.values()), free)
        typed, headings = headings, {column: sources.get(heading, heading) for column, heading in headings.items()}
        hidden = {column for column in grid.hidden_columns & headings.keys() if self._is_unexplained(headings[column])}
        meanings = self._meanings([heading for column, heading in headings.items() if column not in hidden])
        columns: dict[str, int] = {}
        for column, heading in headings.items():
            name, at = self._said(heading) or heading, Position(grid.source, head, column)
            meaning = meanings.get(heading) or (_PLAINLY.get(heading) if column in hidden else None)
            if meaning in SPECIAL and not (column in hidden and meaning in {*meanings.values(), *headings.values()}):
                name = meaning
            if self.chosen.get(heading) == SKIP:
                continue
            if meaning == "notes" or (column in hidden and name not in ("id", "copies")):
                self.left_off.add(column)
                if self.use.is_lone or (self.use.has_default_layout and name in _PRINTED):
                    continue
                self.table.fields.setdefault(name, SPECIAL.get(name) or Field(name, hidden=True))
            elif meaning in ("image", "colour"):
                self.table.fields[name] = Field(name, meaning, at)
            elif meaning == "amount" and all(
                grid.rows[n][column].shown.isdecimal() for n in rows if column in grid.rows[n]
            ):
                hint = 'For the number of copies, head it "Copies". To print it, head it otherwise, such as "Value".'
                message = f'"{cells[column].shown}" may be the number of copies, or a figure to print'
                self.problems.error("ambiguous", at, message, hint)
            self.table.headings |= {typed[column]: name, heading: name}
            if (first := columns.setdefault(name, column)) != column:
                both = " and ".join(f'{letters(n)} ("{cells[n].shown}")' for n in (first, column))
                self.problems.error("duplicate-key", at, f"columns {both} are both the {name}", "Change one heading.")
        if self.left_off:
            named = ", ".join(f'"{cells[column].shown}"' for column in sorted(self.left_off))
            self.context.note(grid.source, f"hidden columns and notes are left off the default layouts: {named}")
        return {column: name for name, column in columns.items()}

    def _said(self, heading: str) -> str | None:
        return self.chosen.get(heading) or self.fields.get(heading)

    def _is_unexplained(self, heading: str) -> bool:
        return heading not in self.chosen and self.fields.get(heading) not in self.table.fields

    def _meanings(self, headings: list[str]) -> dict[str, str]:
        """Of the headings that are no field's name. One that the game's own expressions name is a field of its own."""
        taken = set(map(self._said, headings))
        found = {h: _PLAINLY[h] for h in headings if h in _PLAINLY and not self._said(h) and _PLAINLY[h] not in taken}
        taken |= set(found.values())
        wanted = {"title", "text", "icon", "back", "copies"} if not self.use.is_lines else set()
        wanted |= {"image", "colour", "notes"} if self.use.is_lone else set()
        pairs = [pair for pair in meanings_of(headings) if not (self._said(pair[0]) or pair[0] in found)]
        for heading, meaning in pairs:
            if meaning in wanted and meaning not in taken and not self.context.is_named(heading):
                found[heading] = meaning
                taken |= {meaning} - {"notes"}
        if self.use.is_pieces and "copies" not in taken:
            found |= {h: meaning for h, meaning in pairs if meaning == "amount" and not self.context.is_named(h)}
        return found
