"""Tells, without reading them, whether a game's files have changed."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.pipeline.games import locales_of, locate
from generator.pipeline.job import Job

_BESIDE_A_DATA_FILE = ("layouts", "icons", "images", "fonts")
_NOT_CONTENT = ("locales", "output")


def source_stamp(game: str) -> str:
    """Changes with any file of the game but its translations."""
    path = locate(game)
    folders = [path.parent / name for name in _BESIDE_A_DATA_FILE] if path.is_file() else [path]
    return _stamp([*[path] * path.is_file(), *(file for folder in folders for file in _files(folder))])


def stamp(game: str) -> str:
    """Changes with any file of the game or of its translations."""
    files = locales_of(Job(game)).all().values()
    fonts = (font for folder in sorted({file.folder.root for file in files}) for font in _files(folder / "fonts"))
    return source_stamp(game) + _stamp([*(file.path for file in files), *fonts])


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        skipped = _NOT_CONTENT if Path(parent) == folder else ()
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in skipped)
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _stamp(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        with suppress(OSError):  # an editor may take a file away for a moment as it saves
            found = file.stat()
            digest.update(ascii((str(file), found.st_ino, found.st_size, found.st_mtime_ns)).encode())
    return digest.hexdigest()[:12]
