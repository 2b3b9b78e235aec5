"""Replaces a folder's output files all together, or not at all."""

import errno
import json
import os
import re
import shutil
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from generator.base.problems import UsageError
from generator.export.lock import locked

_SCRATCH = ".kitpress-writing"
_NEW, _OLD, _MOVES = f"{_SCRATCH}/new", f"{_SCRATCH}/old", f"{_SCRATCH}/moves.json"
_DEVICES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[0-9¹²³]")  # to Windows, whatever suffix follows


def default_folder(game: str, *inside: str) -> Path:
    """output/GAME/…. If that lies in a game's folder, it came with the game, and may not lead elsewhere."""
    folder = Path("output", game if game.strip(". ") else "game", *inside)
    if Path("game.yaml").exists() and not _is_plain(Path(), folder):
        raise UsageError(f'"{folder}" leads elsewhere, through a link. Remove the link, or name a folder with -o.')
    return folder


def replace_files(folder: Path, files: Iterable[tuple[str, bytes]], outdated: Iterable[str] = ()) -> list[str]:
    """Writes `files`, removes the `outdated` ones, and returns the names written. A failure changes nothing.

    `outdated` is gone through while no other writer is at work.
    """
    made = [path for path in (*reversed(folder.parents), folder) if not path.exists()]
    try:
        with locked(folder):
            try:
                _restore(folder)  # after a writer that was killed
                (folder / _SCRATCH).mkdir()  # anew, so that it holds no link
                names = [_stage(folder, name, data, made) for name, data in files]
                _swap(folder, names, [name for name in outdated if _holds(folder, name)])
                _restore(folder)
            except BaseException:
                with suppress(OSError):  # then the next writer does it
                    _restore(folder)
                raise
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir()
        raise
    return names


def _stage(folder: Path, name: str, data: bytes, made: list[Path]) -> str:
    if not _is_plain(folder, Path(name).parent) or Path(name).name in ("", ".."):
        raise OSError(errno.EPERM, f'"{name}" would lead out of it, by its name or through a link')
    made += [folder / parent for parent in reversed(Path(name).parents) if not (folder / parent).exists()]
    for place in (folder / _NEW, folder / _OLD, folder):
        (place / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / _NEW / name).write_bytes(data)
    return name


def _swap(folder: Path, names: Sequence[str], outdated: Sequence[str]) -> None:
    """All the old files go before any new one comes, so no moment shows files of two builds."""
    moves = [(f"{_NEW}/{name}", name) for name in names]
    if len(names) + len(outdated) > 1:  # one file alone is replaced in a single step
        going = [name for name in dict.fromkeys([*names, *outdated]) if _holds(folder, name)]
        # A manifest is named after its PDFs, so it goes first and comes last, and never stands without them.
        moves = [(name, f"{_OLD}/{name}") for name in sorted(going, key=lambda name: name.endswith(".pdf"))] + moves
        (folder / _MOVES).write_bytes(json.dumps(moves).encode())
    for source, target in moves:
        (folder / source).replace(folder / target)
    (folder / _MOVES).unlink(missing_ok=True)


def _restore(folder: Path) -> None:
    """Takes back the moves of a swap that did not end, and clears up. It may itself be cut short and begun again."""
    if (folder / _SCRATCH).is_symlink():
        (folder / _SCRATCH).unlink()
    for source, target in reversed(_unfinished(folder)):
        is_made = os.path.lexists(folder / target) and not os.path.lexists(folder / source)
        if is_made and _is_plain(folder, Path(source).parent) and _is_plain(folder, Path(target).parent):
            (folder / target).replace(folder / source)
    (folder / _MOVES).unlink(missing_ok=True)
    shutil.rmtree(folder / _SCRATCH, ignore_errors=True)


def _unfinished(folder: Path) -> list[tuple[str, str]]:
    """The list may have come with a stranger's folder, so it is not trusted."""
    try:
        moves = json.loads((folder / _MOVES).read_bytes()) if _holds(folder, _MOVES) else []
        return [(str(a), str(b)) for a, b in moves if a == f"{_NEW}/{b}" or b == f"{_OLD}/{a}"]
    except (ValueError, TypeError, RecursionError):  # it was cut short, before any move
        return []


def _holds(folder: Path, name: str) -> bool:
    try:
        return _is_plain(folder, Path(name).parent) and (folder / name).is_file()
    except (OSError, ValueError):  # a name that no file can have
        return False


def _is_plain(folder: Path, inner: Path) -> bool:
    """It goes straight down from the folder: no root, no `..` and no link."""
    if inner.anchor or ".." in inner.parts:
        return False
    path = Path(os.path.realpath(folder), inner)
    return not inner.parts or Path(os.path.realpath(path)) == path


class FileNames:
    """Stems that every system accepts, that lead nowhere else, and that differ even where case does not count."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._repeats: dict[str, int] = {}

    def stem(self, *parts: str) -> str:
        typed = unicodedata.normalize("NFC", "-".join(parts))
        safe = "".join(c if c.isalnum() or c == "_" or unicodedata.category(c)[0] == "M" else "-" for c in typed)
        stem = base = re.sub("-+", "-", safe).encode()[:150].decode(errors="ignore").strip("-") or "piece"
        while stem.casefold() in self._taken or _DEVICES.fullmatch(stem):
            self._repeats[base] = self._repeats.get(base, 1) + 1
            stem = f"{base}-{self._repeats[base]}"
        self._taken.add(stem.casefold())
        return stem
