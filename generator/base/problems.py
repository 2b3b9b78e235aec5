"""Mistakes in content as values: where, what, and what to do."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Literal

BUILT_IN_PREFIX = "kitpress/"
_LISTED = 5  # errors with one cause that are shown one by one
_SHORTLIST = 300  # names that are compared closely
_SEARCHED = 300_000  # names that one run's hints look through


@dataclass(frozen=True, eq=False)
class Source:
    """A file's name, relative to the game, and its lines."""

    name: str
    lines: tuple[str, ...] = field(default=(), repr=False)
    is_sheet: bool = False  # then a position's line and column are those of a cell
    worksheet: str = ""


@dataclass(unsafe_hash=True, slots=True)
class Position:
    """Where a value starts. Lines and columns count from 1. Never changed, though freezing it would slow a build."""

    source: Source
    line: int = 1
    column: int = 1
    inner_line: int | None = None  # the line meant, inside a value of many lines

    def __str__(self) -> str:
        return f"{self.source.name}:{self.cell or self.line}"

    @property
    def cell(self) -> str:
        """The place in a workbook, as a formula names it: `Loot!C7`. Empty for any other file."""
        name = self.source.worksheet
        quoted = name if name.isidentifier() else "'" + name.replace("'", "''") + "'"
        return f"{quoted}!{letters(self.column)}{self.line}" if name else ""

    @property
    def excerpt(self) -> str:
        index = (self.inner_line or self.line) - 1
        return self.source.lines[index] if index < len(self.source.lines) else ""

    @property
    def is_built_in(self) -> bool:
        """It lies in one of Kitpress's own files, which a user cannot mend."""
        return self.source.name.startswith(BUILT_IN_PREFIX)

    def inside(self, lines_down: int) -> "Position":
        return replace(self, inner_line=self.line + lines_down)


@dataclass(frozen=True)
class Problem:
    severity: Literal["error", "warning"]
    code: str
    position: Position
    message: str
    hint: str

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.position.source.name,
            "line": self.position.line,
            "column": self.position.column,
            "message": self.message,
            "hint": self.hint,
        } | ({"cell": self.position.cell} if self.position.cell else {})


class Mistake(Exception):
    """A problem found by code that does not know where its input came from. The caller that does reports it."""

    def __init__(self, code: str, message: str, hint: str, position: Position | None = None, *, line: int = 0) -> None:
        """`line` is for a reader that knows how far it got, but not in which file."""
        super().__init__(message)
        self.code, self.message, self.hint, self.position, self.line = code, message, hint, position, line


class AlreadyReported(Mistake):
    """Work met a value whose mistake has been reported. A second message would only be noise."""

    def __init__(self) -> None:
        super().__init__("", "", "")


class UsageError(Exception):
    """The call is wrong, not the content."""


@contextmanager
def as_usage_error(prefix: str = "") -> Iterator[None]:
    """For work on something that the caller typed or named."""
    try:
        yield
    except Mistake as mistake:
        raise UsageError(f"{prefix}{mistake.message}. {mistake.hint}") from None


class Problems:
    """Collects a run's problems. A text used on many pieces is reported once."""

    def __init__(self) -> None:
        self._found: dict[tuple[object, ...], Problem] = {}
        self._causes: dict[object, list[Problem]] = {}
        self.notes: dict[str, None] = {}  # what was rightly left out, or taken in, without being asked
        self.errors = 0  # how often one was reported, repeats included
        self.count = 0  # the same, with warnings
        self.hints = Hints()

    def error(
        self, code: str, position: Position, message: str, hint: str, *, topic: object = None, cause: object = None
    ) -> None:
        """`topic` says which problems at one position are the same; by default, those with one message.

        Many errors in one file that have one `cause` are shown as the first, with their count.
        """
        self.errors, self.count = self.errors + 1, self.count + 1
        problem = Problem("error", code, position, message, hint)
        if cause is None:
            self._add(problem, topic)
        else:
            self._causes.setdefault((position.source.name, position.source.worksheet, code, cause), []).append(problem)

    def warning(self, code: str, position: Position, message: str, hint: str, *, topic: object = None) -> None:
        self.count += 1
        self._add(Problem("warning", code, position, message, hint), topic)

    def report(self, mistake: Mistake, position: Position, context: str = "", *, cause: object = None) -> None:
        if not isinstance(mistake, AlreadyReported):
            message = f"{mistake.message} ({context})" if context else mistake.message
            topic = mistake.hint if context else None  # the same mistake, met for row after row
            position = replace(position, line=mistake.line) if mistake.line else position
            self.error(mistake.code, mistake.position or position, message, mistake.hint, topic=topic, cause=cause)

    def _add(self, problem: Problem, topic: object) -> None:
        at = problem.position
        key = (str(at), at.column, at.inner_line, problem.code, topic or problem.message)
        if at.inner_line not in (None, at.line):
            problem = replace(problem, message=f"{problem.message} (see line {at.inner_line})")
        self._found.setdefault(key, problem)

    def absorb(self, other: "Problems") -> None:
        """As if its problems had been reported here."""
        self.errors, self.count = self.errors + other.errors, self.count + other.count
        for key, problem in other._found.items():
            self._found.setdefault(key, problem)
        for cause, problems in other._causes.items():
            self._causes.setdefault(cause, []).extend(problems)

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.errors += problem.severity == "error"
            self._found.setdefault((str(problem.position), problem.message), problem)

    @property
    def has_errors(self) -> bool:
        return self.errors > 0

    def __iter__(self) -> Iterator[Problem]:
        def place(problem: Problem) -> tuple[str, str, int, int]:
            at = problem.position
            return at.source.name, at.source.worksheet, at.line, at.column

        caused = (problem for problems in self._causes.values() for problem in _folded(list(dict.fromkeys(problems))))
        return iter(sorted([*self._found.values(), *caused], key=place))


def _folded(problems: list[Problem]) -> list[Problem]:
    if len(problems) <= _LISTED:
        return problems
    first, *others = problems
    lines = [
        str(line) for line in dict.fromkeys(other.position.line for other in others) if line != first.position.line
    ]
    where = f", on lines {', '.join(lines[:10])}{', …' * (len(lines) > 10)}" if lines else ""
    return [replace(first, message=f"{first.message} ({len(problems):,} like it in all: {len(others):,} more{where})")]


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib  # here, as every command imports this file, and few have a mistake to explain
    import heapq

    by_folded = {option.casefold(): option for option in known}
    typed = name.casefold()[:100]
    pairs = set(pairwise(f" {typed} "))

    def likeness(option: str) -> float:
        return len(pairs.intersection(pairwise(f" {option} "))) / (len(typed) + len(option) + 2)

    likely = heapq.nlargest(_SHORTLIST, by_folded, likeness) if len(by_folded) > _SHORTLIST else by_folded
    matches = difflib.get_close_matches(typed, likely, 1, cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """What to do about an unknown name: the nearest known one, else `otherwise`, else the choices."""
    options = sorted(set(known))
    if match := nearest(name, options):
        return f'Did you mean "{match}"?'
    if otherwise or not options:
        return otherwise or "Remove it: there is nothing to choose from here."
    return f"Use one of: {', '.join(options[:40])}{', …' if len(options) > 40 else ''}."


class Hints:
    """Suggestions for a mistake that every row may make. Searching for each would take hours, so it stops in time."""

    def __init__(self) -> None:
        self._left = _SEARCHED

    def suggest(self, name: str, known: Collection[str], otherwise: str = "") -> str:
        if self._left <= 0:
            return otherwise or "Check its spelling."
        self._left -= max(len(known), _SHORTLIST)
        return suggest(name, known, otherwise)


def letters(column: int) -> str:
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def shorten(text: str, length: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"
