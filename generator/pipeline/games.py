"""Finds the game that a caller means, and opens it."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.assets.folder import Folder, shipped_games
from generator.base.problems import Problems, UsageError, suggest
from generator.load.game import load_game
from generator.markup.wording import Wording
from generator.pipeline.job import Job
from generator.translate.applying import translated
from generator.translate.files import Locales


class Listing(NamedTuple):
    name: str
    title: str
    players: str
    duration: str
    languages: tuple[str, ...]


def locate(name: str) -> Path:
    """A path that exists comes before a shipped game's name."""
    path = Path(name)
    if path.is_file():
        return path.parent if path.name == "game.yaml" else path
    if (path / "game.yaml").is_file():
        return path
    shipped = shipped_games()
    if name in shipped:
        return shipped[name]
    if path.is_dir():
        raise UsageError(f'the folder "{name}" has no game.yaml. Name a game\'s folder, or a single data file.')
    beside = [str(other) for other in path.parent.glob("*")] if path.parent.is_dir() else []
    hint = suggest(name, [*shipped, *beside], "`kitpress list` shows the shipped games.")
    raise UsageError(f'there is no folder, file or shipped game "{name}". {hint}')


def locales_of(job: Job) -> Locales:
    return Locales(job.game, locate(job.game), job.locale)


class Opened(NamedTuple):
    folder: Folder
    wording: Wording
    locale: Path | None  # unless it is shipped


def open_game(job: Job, problems: Problems, withheld: Collection[str] = ()) -> Opened | None:
    """The game in the job's language, less the `withheld` translations."""
    locales = locales_of(job)
    loaded = load_game(locales.path, job.settings, problems, job.chosen)
    if loaded is None:
        return None
    source, folder, pictures = loaded
    found = translated(source, pictures, locales, job.language, problems, draft=job.draft, withheld=withheld)
    if found is None:
        return None
    game, file = found
    return Opened(folder, Wording(game, pictures, problems), file.path if file and file.writable else None)


def list_games() -> Iterator[Listing]:
    for name, path in shipped_games().items():
        if loaded := load_game(path, {}, Problems()):
            game, wording = loaded[0], Wording(loaded[0], loaded[2], Problems())
            texts = (game.about[key] for key in ("title", "players", "duration"))
            title, players, duration = (wording.plain(text) if text else "" for text in texts)
            yield Listing(name, title, players, duration, Locales(name, path).tags(game))
