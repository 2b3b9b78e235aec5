"""Several kits at once, on all cores: every language of a game, or of every shipped game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.assets.folder import shipped_games
from generator.base.problems import Position, Problem, Problems, Source, UsageError
from generator.load.game import load_game
from generator.pipeline import run
from generator.pipeline.games import locales_of, locate
from generator.pipeline.job import Job, Outcome, Progress, counter
from generator.pipeline.parallel import in_parallel

ALL = "all"


@dataclass
class Languages:
    """A job for each language of one game, its own first."""

    name: str
    jobs: list[Job]
    problems: list[Problem] = field(default_factory=list)  # of locale files that have no job


def languages_of(job: Job) -> Languages:
    if job.locale:
        raise UsageError("--locale names one language, so it cannot go with --lang all.")
    path, own = locate(job.game), replace(job, language=None)
    if not (loaded := load_game(path, job.settings, Problems())):
        return Languages(path.name, [own])
    game, locales = loaded[0], locales_of(job)
    tags = locales.tags(game)
    problems = Problems()
    for file in locales.misnamed:
        message = f'"{file.name}" is not named after a language, so it is never used'
        problems.error("unknown-language", Position(Source(file.name)), message, "Use its tag, as in es.yaml.")
    return Languages(game.name, [replace(job, language=tag) for tag in tags], list(problems))


def check_all(job: Job, progress: Progress | None = None) -> dict[str, Outcome]:
    """By game, each with the problems of all its languages."""
    games, found = _games_of(job, "check"), {}
    work = [kit for game in games for kit in game.jobs]
    advance, checked = counter(progress, "Checking", len(work)), in_parallel(run.check, work)
    for game in games:
        outcomes = []
        for _ in game.jobs:
            outcomes.append(next(checked))
            advance()
        tags = [tag for outcome in outcomes for tag in outcome.languages]
        found[game.name] = replace(outcomes[0], problems=_once_each(game, outcomes), languages=tags, locale=None)
    return found


@dataclass
class Kits:
    """One game's. A kit with an error is not written, and does not hold up the others."""

    name: str
    outcomes: dict[str, Outcome]  # by language
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return Outcome(self.problems).ok


def names_several(job: Job) -> bool:
    return job.language == ALL or _is_every_game(job)


def _is_every_game(job: Job) -> bool:
    return job.game == ALL and not Path(ALL, "game.yaml").is_file()


def _games_of(job: Job, command: str) -> list[Languages]:
    if _is_every_game(job) and (job.language not in (None, ALL) or job.settings or job.only or job.choices):
        hint = "For --lang, --set or a choice of pieces, name a game."
        raise UsageError(f"`{command} all` {command}s every game in every language. {hint}")
    return [languages_of(replace(job, game=name)) for name in (shipped_games() if _is_every_game(job) else [job.game])]


def build_all(job: Job, root: Path | None, progress: Progress | None = None) -> Iterator[Kits]:
    """Into `root`/GAME/LANGUAGE, or else each where it would go alone."""
    games = _games_of(job, "build")
    work = [(kit, root and root / game.name / (kit.language or "")) for game in games for kit in game.jobs]
    advance, built = counter(progress, "Building", len(work)), in_parallel(_build, work)
    for game in games:
        outcomes = {}
        for kit in game.jobs:
            outcomes[kit.language or ""] = next(built)
            advance()
        yield Kits(game.name, outcomes, _once_each(game, outcomes.values()))


def _build(work: tuple[Job, Path | None]) -> Outcome:
    return run.build(*work)


def _once_each(languages: Languages, outcomes: Iterable[Outcome]) -> list[Problem]:
    """A mistake in the game itself is met in every language."""
    problems = Problems()
    for found in (languages.problems, *(outcome.problems for outcome in outcomes)):
        problems.extend(found)
    return list(problems)
