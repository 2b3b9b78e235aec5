"""Reads what a set of rules needs from a game, and reports what is missing, unusable or left unread."""

from collections.abc import Callable, Collection, Iterable

from generator.base.problems import AlreadyReported, Position, Problems, shorten, suggest
from generator.model.data import Row, Text, Value, plain
from generator.model.game import Component, Game

LARGEST = 1_000_000  # of any number, so that sums stay exact
_PRINTED = ("id", "title", "text", "icon", "copies", "back", "colour")
_UNREAD = "If it changes how the game plays, the results leave that out."


class GameReader:
    """After a mistake, a method gives a harmless stand-in, so that one run finds all. `settle` then stops the work."""

    def __init__(self, game: Game, say: Callable[[Text], str], problems: Problems) -> None:
        self.game, self.say, self.problems = game, say, problems
        self.rules = f"the {game.rules.value} rules" if game.rules else "the rules"
        self.position = game.rules.position if game.rules else game.position
        self._errors = problems.errors
        self._params: set[str] = set()
        self._components: set[str] = set()
        self._fields: set[str] = set()
        self._lacking: set[tuple[str, str]] = set()
        self._rows: dict[Row, None] = {}

    def refuse(self, position: Position, message: str, hint: str, topic: object = None) -> None:
        self.problems.error("rules", position, message, hint, topic=topic)

    def settle(self) -> None:
        if self.problems.errors > self._errors:
            raise AlreadyReported

    def place(self, param: str) -> Position:
        return self.game.param_positions.get(param, self.position)

    def _param(self, name: str, example: str) -> Value:
        self._params.add(name)
        if name not in self.game.params:
            hint = f'Put it back under params, as in "{name}: {example}". Or remove "rules".'
            self.refuse(self.position, f'{self.rules} need the param "{name}"', hint)
        return self.game.params.get(name)

    def _whole(self, value: Value, what: str, position: Position, least: int, most: int) -> int:
        if isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most and value % 1 == 0:
            return int(value)
        found = "several values" if isinstance(value, tuple | dict) else f'"{shorten(str(plain(value)))}"'
        hint = f"Use a whole number from {least:,} to {most:,}."
        if isinstance(value, Text) and value.value.lstrip("-").isdecimal():
            hint = "It is read as a text. Remove any quotes; for a field, declare it in game.yaml with type integer."
        self.refuse(position, f"{self.rules} cannot use {found} as {what}", hint)
        return least

    def param(self, name: str, least: int = 0, most: int = LARGEST) -> int:
        value = self._param(name, str(max(least, 2)))
        return least if value is None else self._whole(value, name, self.place(name), least, most)

    def param_list(self, name: str) -> tuple[int, ...]:
        values = self._param(name, "[1, 2, 3]")
        if isinstance(values, tuple) and values:
            return tuple(self._whole(value, f"a part of {name}", self.place(name), 0, LARGEST) for value in values)
        if values is not None:
            self.refuse(self.place(name), f"{self.rules} need {name} as a list", "Write it as in [1, 2, 3].")
        return ()

    def param_by_players(self, name: str, least: int, most: int) -> dict[int, int]:
        values, at = self._param(name, "{3: 9, 4: 7}"), self.place(name)
        if isinstance(values, dict) and values and all(key.isdecimal() and 2 <= int(key) <= 99 for key in values):
            return {int(key): self._whole(value, f"{name}.{key}", at, least, most) for key, value in values.items()}
        if values is not None:
            message = f"{self.rules} need {name} by the number of players, from 2 up"
            self.refuse(at, message, "Write it as in {3: 9, 4: 7}.")
        return {}

    def component(self, name: str) -> Component | None:
        self._components.add(name)
        if name not in self.game.components:
            hint = 'Put it back under components, with that name. Or remove "rules".'
            self.refuse(self.position, f'{self.rules} need the component "{name}"', hint)
        return self.game.components.get(name)

    def pieces(self, name: str) -> list[Row]:
        """A row for each piece that is printed."""
        component = self.component(name)
        rows = [design.row for design in component.designs for _ in range(design.copies)] if component else []
        if component and not rows:
            self.refuse(component.position, f"{name} has no pieces to play with", "Give its rows 1 or more copies.")
        return rows

    def enough(self, name: str, found: int, wanted: int, why: str) -> None:
        if found < wanted:
            message = f"{why} takes {wanted:,} of {name}, but there are only {found:,}"
            self.refuse(self.game.components[name].position, message, f"Add {wanted - found:,}, or deal fewer.")

    def optional(self, row: Row, name: str) -> Value:
        self._fields.add(name)
        self._rows[row] = None
        return row.fields.get(name)

    def field(self, row: Row, name: str) -> Value:
        if (value := self.optional(row, name)) is not None:
            return value
        if name in row.table.fields:
            self.refuse(row.position, f'{self.rules} need a value for "{name}" here', f'Add "{name}: …" to this row.')
        else:
            self._lacks(row, name)
        return None

    def _lacks(self, row: Row, name: str) -> None:
        """Said once for a field, though each row's inner rows are a table of their own."""
        outer, *inner = row.table.name.split(".")
        table = ".".join([outer, *inner[-1:]])
        if (table, name) not in self._lacking:
            self._lacking.add((table, name))
            hint = "Put it back, with that name, in the rows and under fields in game.yaml."
            self.refuse(row.table.position, f'{self.rules} need the field "{name}" in {table}', hint)

    def _unusable(self, row: Row, name: str, form: str, declared: str) -> None:
        hint = f'Under fields in game.yaml, declare it as in "{name}: {declared}".'
        field = row.table.fields.get(name)
        self.refuse((field and field.position) or row.table.position, f'{self.rules} need "{name}" as {form}', hint)

    def number(self, row: Row, name: str, least: int = 0, most: int = LARGEST) -> int:
        value = self.field(row, name)
        return least if value is None else self._whole(value, name, row.position_of(name), least, most)

    def flag(self, row: Row, name: str) -> bool:
        if not isinstance(value := self.optional(row, name), bool | None):
            self._unusable(row, name, "yes or no", "{type: boolean, optional: yes}")
        return value is True

    def name(self, row: Row, name: str, known: Collection[str] | None = None) -> str:
        value = plain(self.field(row, name))
        if value is not None and not isinstance(value, str):
            self._unusable(row, name, "one name", "name")
        elif value is not None and known is not None and value not in known:
            hint = suggest(value, known, "") + " A new kind cannot be simulated."
            self.refuse(row.position_of(name), f'{self.rules} know no "{name}: {shorten(value)}"', hint)
        return value if isinstance(value, str) else ""

    def names(self, row: Row, name: str) -> tuple[str, ...]:
        value = self.field(row, name)
        return tuple(map(str, plain(value if isinstance(value, tuple) else (value,)))) if value else ()

    def linked(self, row: Row, name: str) -> Row | None:
        value = self.field(row, name)
        if value is not None and not isinstance(value, Row):
            self._unusable(row, name, "a reference to a table", "{to: TABLE}")
        return value if isinstance(value, Row) else None

    def lines(self, row: Row, name: str, *, required: bool = False) -> tuple[Row, ...]:
        """The rows inside a field."""
        value = self.optional(row, name) or ()
        if name not in row.table.fields:
            self._lacks(row, name)
        elif not isinstance(value, tuple) or not all(isinstance(line, Row) for line in value):
            self._unusable(row, name, "a list of rows", "{fields: …}")
            return ()
        elif required and not value:
            self.refuse(row.position_of(name), f'"{row.id}" has no {name}', "Give it at least one.")
        return tuple(value)

    def titles(self, rows: Iterable[Row]) -> dict[str, str]:
        titles = ((row.id, row.fields.get("title")) for row in rows)
        return {row_id: self.say(title) if isinstance(title, Text) else row_id for row_id, title in titles}

    def report_unread(self, unplayed: Collection[str]) -> None:
        """Warns of what a designer has added. `unplayed` names the params, components and fields that only print."""

        def warn(position: Position, what: str, name: str) -> None:
            self.problems.warning("not-simulated", position, f'{self.rules} do not use the {what} "{name}"', _UNREAD)

        for name in self.game.params.keys() - self._params - {*unplayed}:
            warn(self.place(name), "param", name)
        for name in self.game.components.keys() - self._components - {*unplayed}:
            warn(self.game.components[name].position, "component", name)
        seen = {*self._fields, *_PRINTED, *unplayed}
        for row in self._rows:
            for name in [name for name, value in row.fields.items() if name not in seen and value not in (None, ())]:
                warn(row.position_of(name), "field", name)
                seen.add(name)
