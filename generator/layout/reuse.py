"""Remembers what a node gave, and the names that it read, so that all that a deck's cards share is built once."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from generator.base.problems import Mistake, Problems
from generator.expression.scope import Notes, Scope
from generator.model.data import Value
from generator.model.phrase import Literal, Markup, Numeral, Phrase

T = TypeVar("T")

_KEPT = 200  # results for one node: enough for a deck's colours times its symbols
_SIMPLE = frozenset((str, Literal, int, float, bool, Markup, Numeral))
_FEW = 12  # items of a list that are compared one by one


class _Result(NamedTuple):
    built: Any
    cost: int
    read: Notes  # kept alive, as some are known by their address


@dataclass(slots=True)
class _Results:
    """By the names that were read, and then by their values."""

    found: dict[tuple[tuple[str, str], ...], dict[object, _Result]] = field(default_factory=dict)
    count: int = 0
    reused: int = 0


class Reuse:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._results: dict[Hashable, _Results] = {}

    def built(self, key: Hashable, scope: Scope, build: Callable[[Scope], T]) -> T:
        """`key` must hold all that `build` depends on, apart from the names in the scope."""
        results = self._results.get(key) or self._results.setdefault(key, _Results())
        if results.count == _KEPT and not results.reused:  # it shows something of each row's own
            return build(scope)
        for names, by_values in results.found.items():
            if result := by_values.get(_marks(scope, names)):
                results.reused += 1
                scope.budget.spend(result.cost)
                built: T = result.built
                return built
        if results.count == _KEPT:
            return build(scope)
        read: Notes = {}
        errors, left = self._problems.errors, scope.budget.left
        built = build(scope.noting(read))
        if self._problems.errors == errors and results.count < _KEPT:
            result = _Result(built, left - scope.budget.left, read)
            results.found.setdefault(tuple(read), {})[tuple(map(_mark, read.values()))] = result
            results.count += 1
        return built


def _marks(scope: Scope, names: tuple[tuple[str, str], ...]) -> object:
    try:
        return tuple([_mark(scope.again(name, key)) for name, key in names])
    except Mistake:
        return None


def _mark(value: Value, depth: int = 2) -> object:
    """Equal only for values that print alike. A text equals only itself, so words typed twice are blamed twice."""
    kind = type(value)
    if kind in _SIMPLE:
        return kind, value  # as True == 1
    items = value.parts if kind is Phrase else value
    if kind in (tuple, Phrase) and depth and len(items) <= _FEW:
        return kind, *[_mark(item, depth - 1) for item in items]
    return id(value)
