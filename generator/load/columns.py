"""Which field each column of a worksheet is."""

from collections.abc import Mapping

from generator.base.problems import Position, Source, letters, suggest
from generator.formats.grid import Cell
from generator.formats.headings import folded
from generator.formats.nodes import Node
from generator.load.context import Context
from generator.model.data import SPECIAL, Field

SKIP = "skip"
_USUAL = {"name": "title", "description": "text", "qty": "copies", "count": "copies", "quantity": "copies"}


class Columns:
    def __init__(self, context: Context, node: Node | None, declared: Mapping[str, Field]) -> None:
        self.problems = context.problems
        self.given = context.map(node, "columns")
        self.chosen: dict[str, str] = {}
        for heading, value in self.given.entries.items():
            name = context.value(context.require(self.given, heading, "columns", SKIP), str)
            if name and "." in name:
                self.problems.error("bad-name", value.position, f'"{name}" cannot be a field', "Remove its dots.")
            elif name:
                self.chosen[folded(heading)] = name
        self.fields = {folded(name): name for name in (*SPECIAL, *declared)}
        self.known = {*self.fields, *self.chosen, *_USUAL}

    def name(self, cells: Mapping[int, Cell], source: Source, line: int) -> dict[int, str]:
        """The field of each column that has a heading and is not skipped."""
        headings = {column: folded(cell.shown) or letters(column).lower() for column, cell in sorted(cells.items())}
        for heading, position in self.given.keys.items():
            if folded(heading) not in headings.values():
                hint = suggest(heading, (cell.shown for cell in cells.values()))
                self.problems.error("unknown-key", position, f'{source.name} has no column "{heading}"', hint)
        exact = {self.chosen.get(heading) or self.fields.get(heading) for heading in headings.values()}
        columns: dict[str, int] = {}
        for column, heading in headings.items():
            if self.chosen.get(heading) == SKIP:
                continue
            usual = None if _USUAL.get(heading) in exact else _USUAL.get(heading)
            name = self.chosen.get(heading) or self.fields.get(heading) or usual or heading
            if (first := columns.setdefault(name, column)) != column:
                both = " and ".join(f'{letters(n)} ("{cells[n].shown}")' for n in (first, column))
                at = Position(source, line, column)
                self.problems.error("duplicate-key", at, f"columns {both} are both the {name}", "Change one heading.")
        return {column: name for name, column in columns.items()}
