"""Every filter, function and test that an expression may use. docs/layouts.md lists them."""

import builtins
import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from generator.base.problems import AlreadyReported, Mistake
from generator.expression.scope import Scope, find_component, rows_of
from generator.expression.values import (
    as_integer,
    as_list,
    as_number,
    as_string,
    comparable,
    describe,
    is_index,
    is_number,
    lookup,
    matches,
)
from generator.model.data import Text, Value
from generator.model.phrase import Markup, Numeral, Phrase
from generator.model.track import Area

Values = tuple[Value, ...]


def _map(items: Value, field: Value = None) -> Values:
    found = as_list(items)
    for name in as_string(field).split(".") if field is not None else ():
        found = tuple(lookup(item, name) for item in found)
    return found


def _where(items: Value, field: Value, wanted: Value = ...) -> Values:
    pairs = zip(as_list(items), _map(items, field), strict=True)
    return tuple(item for item, value in pairs if (value if wanted is ... else matches(value, wanted)))


def _numbers(items: Value, field: Value = None) -> list[int | float]:
    return [as_number(item) for item in _map(items, field) if item is not None]


def _extreme(pick: Callable[[list[int | float]], Value]) -> Callable[..., Value]:
    def extreme(items: Value, field: Value = None) -> Value:
        if not (numbers := _numbers(items, field)):
            raise Mistake("bad-expression", "an empty list has no smallest or largest number", "Test it with `if`.")
        return pick(numbers)

    return extreme


def _sort(items: Value, field: Value = None) -> Values:
    keys = [(0, key) if is_number(key) else (1, as_string(key)) for key in _map(items, field)]
    return tuple(item for _, item in sorted(zip(keys, as_list(items), strict=True), key=lambda pair: pair[0]))


def _unique(items: Value) -> Values:
    first: dict[str, Value] = {}
    for item in as_list(items):
        first.setdefault(repr(comparable(item)), item)
    return tuple(first.values())


def _flatten(items: Value) -> Values:
    return tuple(inner for item in as_list(items) for inner in (item if isinstance(item, tuple) else (item,)))


def _join(items: Value, between: Value = ", ") -> Phrase:
    separator = Markup(between) if isinstance(between, str) else between
    return Phrase(tuple(part for item in as_list(items) for part in (separator, item))[1:])


def _fill(text: Value, /, **placeholders: Value) -> Text:
    if not isinstance(text, Text):
        raise Mistake("bad-expression", f"fill needs a label or a text field, not {describe(text)}", "Use a label.")
    return replace(text, placeholders={**text.placeholders, **placeholders})


def _round(number: Value, places: Value = 0) -> int | float:
    """Halves go up, as at school."""
    scale = 10 ** max(0, min(6, as_integer(places)))
    return as_number(math.floor(as_number(number) * scale + 0.5) / scale)


def _length(value: Value) -> int:
    return len(as_string(value) if isinstance(value, Text | str | Phrase) else as_list(value))


def _items(value: Value) -> Values:
    if not isinstance(value, Mapping):
        raise Mistake("bad-expression", f"items needs keys and values, not {describe(value)}", "Loop over it directly.")
    return tuple((int(key) if is_index(key) else key, lookup(value, key)) for key in value)


def _pad(number: Value, digits: Value) -> Numeral:
    if not 1 <= as_integer(digits) <= 15:
        raise Mistake("bad-expression", "pad takes 1 to 15 digits", "Write it as: piece.number | pad(3)")
    return Numeral(as_integer(number), digits=as_integer(digits))


FILTERS: dict[str, Callable[..., Value]] = {
    "abs": lambda number: abs(as_number(number)),
    "default": lambda value, instead: instead if value is None else value,
    "fill": _fill,
    "first": lambda items: next(iter(as_list(items)), None),
    "flatten": _flatten,
    "grouped": lambda number: Numeral(as_number(number), grouped=True),
    "int": lambda number: int(as_number(number)),
    "items": _items,
    "join": _join,
    "last": lambda items: next(reversed(as_list(items)), None),
    "length": _length,
    "map": _map,
    "max": _extreme(max),
    "min": _extreme(min),
    "pad": _pad,
    "reverse": lambda items: as_list(items)[::-1],
    "round": _round,
    "signed": lambda number: Numeral(as_number(number), signed=True),
    "sort": _sort,
    "sum": lambda items, field=None: as_number(sum(_numbers(items, field))),
    "unique": _unique,
    "where": _where,
    "words": lambda text: len(as_string(text).split()),
}

TESTS: dict[str, Callable[[Value], bool]] = {
    "even": lambda number: as_integer(number) % 2 == 0,
    "none": lambda value: value is None,
    "number": is_number,
    "odd": lambda number: as_integer(number) % 2 == 1,
}


def _range(scope: Scope, first: Value, stop: Value = None, step: Value = 1) -> Values:
    if step == 0:
        raise Mistake("bad-expression", "a range cannot step by 0", "Use another step.")
    start, end = (0, first) if stop is None else (first, stop)
    numbers = builtins.range(as_integer(start), as_integer(end), as_integer(step))
    scope.budget.spend(len(numbers))
    return tuple(numbers)


def _pieces(scope: Scope, name: Value) -> Values:
    rows = rows_of(scope.whole_game(), as_string(name), copies=True)
    scope.budget.spend(len(rows))
    return rows


def _loops(scope: Scope, name: Value) -> Values:
    """Every way round that visits no space twice, each from its first space."""
    component = find_component(scope.whole_game(), as_string(name))
    if component.traits.rows != "spaces":
        raise Mistake("bad-expression", f"{component.name} is not a track", "Name a component of kind tracks.")
    if component.name not in scope.game.tracks:
        raise AlreadyReported
    following = scope.game.tracks[component.name].following()
    rank = {space: index for index, space in enumerate(following)}
    loops = []
    pending: list[tuple[Area, ...]] = [(space,) for space in reversed(following)]
    while pending:
        scope.budget.spend(len(path := pending.pop()))
        for space in dict.fromkeys(following[path[-1]]):
            if space is path[0]:
                loops.append(tuple(step.row for step in path))
            elif rank[space] > rank[path[0]] and space not in path:
                pending.append((*path, space))
    return tuple(loops)


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "count": lambda scope, name: len(name if isinstance(name, tuple) else _pieces(scope, name)),
    "loops": _loops,
    "max": lambda _scope, first, *others: max(_numbers((as_number(first), *others))),
    "min": lambda _scope, first, *others: min(_numbers((as_number(first), *others))),
    "pieces": _pieces,
    "range": _range,
}
