"""Starts a game of one's own, from the starter or from another game."""

from pathlib import Path

from generator.assets.folder import BUILT_IN, Folder
from generator.base.problems import Mistake, UsageError, as_usage_error
from generator.pipeline.games import locate
from generator.storage.writing import create_files

MOST_FILES = 100_000
LARGEST_GAME = 4 * 2**30


def new_game(target: Path, original: str | None) -> list[str]:
    """The names of the files written."""
    source = locate(original) if original else BUILT_IN.root / "starter"
    check_is_new(target)
    folder = Folder(source)
    with as_usage_error():
        return create_files(target, ((name, folder.read(name)) for name in _names(folder)))


def check_is_new(target: Path) -> None:
    if target.is_file() or (target.is_dir() and any(not entry.name.startswith(".") for entry in target.iterdir())):
        raise UsageError(f'"{target}" exists already. Name a new folder, or an empty one.')


def _names(folder: Folder) -> list[str]:
    """All but hidden files and earlier builds."""
    names, size, pending = [], 0, folder.files(".")[::-1]
    while pending:
        path = folder.path(name := pending.pop())
        if not path.is_dir():
            names.append(name)
            size += path.stat().st_size if folder.has(name) else 0
        elif path != folder.root / name:  # it may hold itself
            raise Mistake("outside-folder", f'"{name}" is a link to a folder', "Put the files themselves there.")
        elif name != "output":
            pending += folder.files(name)[::-1]
        if len(names) + len(pending) > MOST_FILES or size > LARGEST_GAME:
            message = f"this game has more than {MOST_FILES:,} files, or {LARGEST_GAME >> 30} GB of them"
            raise Mistake("limit", message, "Move what is not part of the game out of its folder.")
    return names
