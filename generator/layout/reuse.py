"""Remembers what a node gave, and the names that it read, so that all that a deck's cards share is built once."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from generator.base.problems import Mistake, Problems
from generator.expression.scope import Notes, Scope
from generator.frame.items import Frame
from generator.model.data import Value
from generator.model.phrase import Literal, Markup, Numeral, Phrase

T = TypeVar("T")

_KEPT = 200  # results for one node: enough for a deck's colours times its symbols
_SIMPLE = frozenset((str, Literal, int, float, bool, Markup, Numeral))


class _Result(NamedTuple):
    built: Any
    cost: int


@dataclass(slots=True)
class _Results:
    """By the names that were read, and then by their values."""

    found: dict[tuple[tuple[str, str], ...], dict[object, _Result]] = field(default_factory=dict)
    count: int = 0
    reused: int = 0


class Reuse:
    def __init__(self) -> None:
        self.frames: dict[str, Frame] = {}  # by digest, so that twin faces share one
        self._results: dict[Hashable, _Results] = {}

    def built(self, key: Hashable, scope: Scope, problems: Problems, build: Callable[[Scope], T]) -> T:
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
        count, left = problems.count, scope.budget.left
        built = build(scope.noting(read))
        if problems.count == count and results.count < _KEPT:
            result = _Result(built, left - scope.budget.left)
            results.found.setdefault(tuple(read), {})[tuple(map(_mark, read.values()))] = result
            results.count += 1
        return built


def _marks(scope: Scope, names: tuple[tuple[str, str], ...]) -> object:
    try:
        return tuple([_mark(scope.again(name, key)) for name, key in names])
    except Mistake:
        return None


def _mark(value: Value) -> object:
    """Equal only for values that print alike. A text equals only itself, so words typed twice are blamed twice."""
    kind = type(value)
    if kind in _SIMPLE:
        return kind, value  # as True == 1
    if kind is Phrase or isinstance(value, tuple):
        return kind, *map(_mark, value.parts if kind is Phrase else value)
    return (kind, *value, *map(_mark, value.values())) if kind is dict else value
