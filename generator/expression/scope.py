"""The names that an expression can see, and the budget that its loops share."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from generator.base.problems import AlreadyReported, Mistake, suggest
from generator.model.data import BROKEN, Row, Table, Value, rows_in_box
from generator.model.game import Component, Game

GAME_BUDGET = 2_000_000
_ABSENT = object()

# What was read, by its name and the one key that was looked up in it. The key is empty if all of it was used.
Notes = dict[tuple[str, str], Value]


class OverBudget(Mistake):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverBudget("limit", f"this takes more than {self.steps:,} steps", "Use fewer or shorter loops.")


@dataclass(slots=True)
class Scope:
    game: Game
    budget: Budget
    names: Mapping[str, Value]
    parent: "Scope | None" = None
    notes: Notes | None = None

    def noting(self, notes: Notes) -> "Scope":
        """A scope that writes down every name found outside it."""
        return Scope(self.game, self.budget, {}, self, notes)

    def having(self, names: Mapping[str, Value]) -> "Scope":
        return Scope(self.game, self.budget, names, self)

    def within(self, steps: int) -> "Scope":
        return Scope(self.game, Budget(steps), self.names, self.parent)

    def of_row(self, row: Row) -> "Scope":
        """A row's fields are names of their own, but never hide a reserved one: `row.game` reaches such a field."""
        return self.having(row.fields).having(_reserved(self.game) | {"row": row})

    def lookup(self, name: str, key: str = "") -> Value:
        """If just one `key` will be looked up in the value, what else it holds is not noted."""
        return usable(self._find(name, key))

    def whole_game(self) -> Game:
        """For what no name stands for. Whatever asks for it has read all of the game."""
        game: Game = self._find("", "")
        return game

    def again(self, name: str, key: str) -> Value:
        """What an entry of some notes would hold in this scope."""
        value = self._find(name, key)
        return _entries(value).get(key, _ABSENT) if key else value

    def _find(self, name: str, key: str) -> Value:
        scope: Scope | None = self
        passed: list[Notes] = []
        while scope:
            if name in scope.names:
                value = scope.names[name]
                if passed:
                    entry = _entries(value).get(key, _ABSENT) if key else _ABSENT
                    read, noted = ((name, ""), value) if entry is _ABSENT else ((name, key), entry)
                    for notes in passed:
                        notes[read] = noted
                return value
            if scope.notes is not None:
                passed.append(scope.notes)
            scope = scope.parent
        known = list(filter(None, self._known()))
        hint = suggest(name, known, f"Put a text in quotes ('{name}'), or use a field, a param or a table.")
        if hyphenated := [other for other in known if other.startswith(f"{name}-")]:
            holder = "tables" if hyphenated[0] in self.game.tables else "row"
            holder = "params" if hyphenated[0] in self.game.params else holder
            hint = f"A hyphen reads as minus. Write {holder}['{hyphenated[0]}']."
        raise Mistake("unknown-name", f'unknown name "{name}"', hint)

    def _known(self) -> Iterator[str]:
        yield from self.names
        if self.parent:
            yield from self.parent._known()


def _entries(value: Value) -> Mapping[str, Value]:
    return value if isinstance(value, dict) else value.fields if isinstance(value, Row) else {}


def usable(value: Value) -> Value:
    if value is BROKEN or ((is_table := isinstance(value, Table)) and value.broken):
        raise AlreadyReported
    return rows_in_box(value) if is_table else value


def game_scope(game: Game, steps: int = GAME_BUDGET) -> Scope:
    return Scope(game, Budget(steps), game.tables).having(game.params).having(game.values).having(_reserved(game))


def _reserved(game: Game) -> dict[str, Value]:
    return {
        "": game,
        "game": game.about,
        "labels": game.labels,
        "params": game.params,
        "tables": game.tables,
        "kitpress": game.catalogue,
    }


def find_component(game: Game, name: str) -> Component:
    if name not in game.components:
        raise Mistake("unknown-name", f'unknown component "{name}"', suggest(name, game.components))
    if game.components[name].broken:
        raise AlreadyReported
    return game.components[name]


def rows_of(game: Game, name: str, *, copies: bool) -> tuple[Row, ...]:
    """A component's rows, once for each copy if asked; or else a table's."""
    if name in game.components:
        designs = find_component(game, name).designs
        return tuple(
            design.row for design in designs for _ in range(design.copies if copies else not design.is_left_out)
        )
    if name in game.tables:
        return tuple(usable(game.tables[name]))
    hint = suggest(name, [*game.components, *game.tables])
    raise Mistake("unknown-name", f'unknown component or table "{name}"', hint)
