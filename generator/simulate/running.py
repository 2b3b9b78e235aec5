"""`simulate`: loads one or two versions of a game, and has bots play them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from generator.base.problems import Problem, Problems, UsageError
from generator.check.rules import run_checks
from generator.load.game import load_game
from generator.markup.wording import Wording
from generator.pipeline.games import locate
from generator.pipeline.job import BrokenVersion, Progress, counter
from generator.pipeline.parallel import in_parallel
from generator.simulate.decks import Distributions, decks_of
from generator.simulate.figures import compared, sections_of
from generator.simulate.results import Results
from generator.simulate.series import Series, batches, play_batch
from generator.simulate.simulators import simulator_of
from generator.simulate.study import Setup, Simulator

_FEW_GAMES = 100  # are over before other processes could start


@dataclass(frozen=True)
class Version:
    name: str
    wording: Wording
    title: str
    simulator: Simulator | None  # None for a game without rules
    warnings: list[Problem]

    @property
    def rules(self) -> str:
        return self.wording.game.rules.value if self.wording.game.rules else ""


def open_version(name: str, settings: Mapping[str, str], setup: Setup | None = None) -> Version:
    """Its checks must hold, but nothing is laid out. With no `setup`, it is not to be played."""
    problems = Problems()
    loaded = load_game(locate(name), settings, problems)
    if loaded is None or problems.has_errors:
        raise BrokenVersion(name, list(problems))
    game, _, pictures = loaded
    wording = Wording(game, pictures, problems)
    run_checks(game, wording.printed, lambda *_: None, problems)
    simulator = simulator_of(game, setup, wording.plain, problems) if game.rules and setup else None
    title = wording.plain(game.about["title"])
    if problems.has_errors:
        raise BrokenVersion(name, list(problems))
    return Version(name, wording, title, simulator, list(problems))


def simulate(
    name: str, settings: Mapping[str, str], setup: Setup, against: str | None = None, progress: Progress | None = None
) -> tuple[Results | Distributions, list[Problem]]:
    """The findings, and any warnings. `settings` change the new version alone."""
    new = open_version(name, settings, setup)
    if simulator := new.simulator:
        setup = replace(setup, players=simulator.players, bots=simulator.bots, variant=simulator.variant)
    elif setup.players is not None or setup.variant is not None:
        advice = "Leave out --players and --variant; --set changes a param."
        raise UsageError(f'"{name}" names no "rules" in its game.yaml, so no bots can play it. {advice}')
    old = None if against is None else open_version(against, {}, setup)
    if old and old.rules != new.rules:
        raise UsageError(f'"{against}" and "{name}" are not played by the same rules, so they cannot be compared.')
    warnings = Problems()
    warnings.extend(new.warnings + (old.warnings if old else []))
    return _played(new, old, setup, progress) if simulator else _counted(new, old), list(warnings)


def _counted(new: Version, old: Version | None) -> Distributions:
    found = Distributions(new.title, decks_of(new.wording.game, new.wording.plain))
    return replace(found, against=old.name, old=decks_of(old.wording.game, old.wording.plain)) if old else found


def _played(new: Version, old: Version | None, setup: Setup, progress: Progress | None) -> Results:
    assert new.simulator
    series = _series(new.simulator, setup, progress, "Playing")
    if not (old and old.simulator):
        return Results(new.title, new.rules, setup, sections_of(new.simulator, series), series.lengths)
    before = _series(old.simulator, setup, progress, "Playing the old version")
    sections = compared(old.simulator, before, new.simulator, series)
    return Results(new.title, new.rules, setup, sections, series.lengths, old.name, before.lengths)


def _series(simulator: Simulator, setup: Setup, progress: Progress | None, stage: str) -> Series:
    series, work = Series(), batches(setup.games)
    play, advance = partial(play_batch, simulator, setup.seed), counter(progress, stage, len(work))
    for batch in in_parallel(play, work) if setup.games > _FEW_GAMES else map(play, work):
        series.extend(batch)
        advance()
    return series
