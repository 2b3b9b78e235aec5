"""Kitpress for Python programs. Only the names in `__all__` are public; docs/python.md describes them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from generator.base import problems as engine
from generator.base.problems import UsageError
from generator.layout.facts import piece_fields
from generator.markup.wording import Wording
from generator.model import game as model
from generator.pipeline import run, versions
from generator.pipeline.games import locales_of, open_game
from generator.pipeline.job import BrokenVersion, Job, Outcome, Progress

__all__ = ["Component", "ContentError", "Game", "Problem", "Report", "Row", "UsageError", "build", "check", "load"]

AnyPath = str | os.PathLike[str]
Settings = Mapping[str, str | float | Sequence[str | float]]


@dataclass(frozen=True)
class Problem:
    severity: Literal["error", "warning"]
    code: str
    file: str
    line: int
    column: int
    message: str
    hint: str
    cell: str = ""  # in a workbook: Loot!C7

    def __str__(self) -> str:
        place = self.cell or f"{self.line}:{self.column}"
        return f"{self.file}:{place}: {self.severity}: {self.message}. {self.hint}"


class ContentError(Exception):
    """The game's files have errors. `problems` lists them, with any warnings."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems if problem.severity == "error")


@dataclass(frozen=True)
class Row:
    id: str
    copies: int
    fields: Mapping[str, Any]


@dataclass(frozen=True)
class Component:
    kind: str
    title: str
    count: int
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    language: str
    languages: tuple[str, ...]
    params: Mapping[str, Any]
    components: Mapping[str, Component]
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Report:
    ok: bool
    problems: tuple[Problem, ...]
    counts: Mapping[str, int]
    edition: str
    files: tuple[Path, ...]


def load(
    game: AnyPath,
    *,
    language: str | None = None,
    locale: AnyPath | None = None,
    draft: bool = False,
    settings: Settings | None = None,
) -> Game:
    """Reads a game's data. It lays nothing out and runs no checks."""
    job, problems = _job(game, language, locale, draft, settings), engine.Problems()
    if not (opened := open_game(job, problems)) or problems.has_errors:
        raise ContentError(_problems(problems))
    wording, loaded = opened.wording, opened.wording.game
    title, params = wording.plain(loaded.about["title"]), run.params_of(wording)
    components = {name: _component(component, wording) for name, component in loaded.components.items()}
    if problems.has_errors:  # those that show only when a text is filled in
        raise ContentError(_problems(problems))
    tags = locales_of(job).tags(loaded)
    return Game(loaded.name, title, loaded.language.tag, tags, params, components, _problems(problems))


def check(
    game: AnyPath,
    *,
    language: str | None = None,
    locale: AnyPath | None = None,
    draft: bool = False,
    settings: Settings | None = None,
    paper: str = "a4",
    print_mode: str = "duplex",
    ink: str = "colour",
) -> Report:
    """Finds every problem that `build` would, and writes nothing."""
    job = _job(game, language, locale, draft, settings)
    return _report(run.check(replace(job, paper=paper, print_mode=print_mode, ink=ink)))


def build(
    game: AnyPath,
    output: AnyPath | None = None,
    *,
    language: str | None = None,
    locale: AnyPath | None = None,
    draft: bool = False,
    settings: Settings | None = None,
    paper: str | None = None,
    print_mode: str | None = None,
    ink: str | None = None,
    back_offset: tuple[float, float] = (0, 0),
    kits: int | None = None,
    gap: float | None = None,
    marks: str | None = None,
    only: Iterable[str] = (),
    since: AnyPath | None = None,
    progress: Progress | None = None,
) -> Report:
    """Writes the kit, or raises ContentError and writes nothing."""
    folder, chosen = None if output is None else Path(output), (only,) if isinstance(only, str) else tuple(only)
    job = _job(game, language, locale, draft, settings)
    options: dict[str, Any] = {"paper": paper, "print_mode": print_mode, "ink": ink, "kits": kits}
    options |= {"gap": gap, "marks": marks}
    given = {name: value for name, value in options.items() if value is not None}
    job = replace(job, back_offset=back_offset, only=chosen, **given)
    if since is not None:
        try:
            job = versions.updating(job, os.fspath(since), given, folder, progress)
        except BrokenVersion as broken:
            raise ContentError(_problems(broken.problems)) from None
    if not (report := _report(run.build(job, folder, progress))).ok:
        raise ContentError(report.problems)
    return report


def _job(game: AnyPath, language: str | None, locale: AnyPath | None, draft: bool, settings: Settings | None) -> Job:
    typed = {
        name: ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        for name, value in (settings or {}).items()
    }
    return Job(os.fspath(game), language, typed, locale=None if locale is None else Path(locale), draft=draft)


def _component(component: model.Component, wording: Wording) -> Component:
    rows = (Row(design.row.id, design.copies, piece_fields(design, wording)) for design in component.designs)
    return Component(component.kind, wording.plain(component.title), component.count, tuple(rows))


def _problems(found: Iterable[engine.Problem]) -> tuple[Problem, ...]:
    return tuple(Problem(**problem.as_json()) for problem in found)


def _report(outcome: Outcome) -> Report:
    files = tuple(printed.path for printed in outcome.printed)
    return Report(outcome.ok, _problems(outcome.problems), outcome.counts, outcome.edition, files)
