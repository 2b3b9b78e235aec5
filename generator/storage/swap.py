"""Changes a folder's files all together or not at all, one writer at a time."""

import errno
import io
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from generator.base.problems import UsageError
from generator.storage.names import holds, is_plain

PATIENCE = 30  # seconds to wait for another writer
_LOCK, _SCRATCH = ".kitpress-lock", ".kitpress-writing"
_NEW, _OLD, _MOVES = f"{_SCRATCH}/new", f"{_SCRATCH}/old", f"{_SCRATCH}/moves.json"


class Swap:
    """New files, which wait in a hidden folder until they are committed."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.names = folder, list[str]()
        self.made = [path for path in (*reversed(folder.parents), folder) if not path.exists()]

    def add(self, name: str, data: bytes | IO[bytes]) -> Path:
        """Returns where the file waits."""
        folder = self.folder
        if not is_plain(folder, Path(name).parent) or Path(name).name in ("", ".."):
            raise UsageError(f'cannot write to "{folder}": "{name}" would lead out of it, by its name or a link.')
        self.made += [folder / parent for parent in reversed(Path(name).parents) if not (folder / parent).exists()]
        for place in (folder / _NEW, folder):
            (place / name).parent.mkdir(parents=True, exist_ok=True)
        _write_flushed(folder / _NEW / name, data)
        self.names.append(name)
        return folder / _NEW / name

    def commit(self, *outdated: str) -> None:
        """All the old files go before any new one comes, so no moment shows files of two builds."""
        folder, moves = self.folder, [(f"{_NEW}/{name}", name) for name in self.names]
        if len(moves) + len(outdated) > 1:  # one file alone is replaced in a single step
            going = [name for name in dict.fromkeys([*self.names, *outdated]) if holds(folder, name)]
            # A manifest is added after its PDFs, so it goes first and comes last, and never stands without them.
            going.sort(key=lambda name: name.endswith(".pdf"))
            moves = [(name, f"{_OLD}/{name}") for name in going] + moves
            _write_flushed(folder / _MOVES, json.dumps(moves).encode())
        for source, target in moves:
            (folder / target).parent.mkdir(parents=True, exist_ok=True)
            (folder / source).replace(folder / target)
        (folder / _MOVES).unlink(missing_ok=True)


@contextmanager
def swapping(folder: Path) -> Iterator[Swap]:
    """Makes the folder and holds its lock. Whatever is not committed leaves no trace."""
    try:
        swap = Swap(folder)
        try:
            with locked(folder):
                try:
                    _restore(folder)  # after a writer that was killed
                    (folder / _SCRATCH).mkdir()  # anew, so that it holds no link
                    yield swap
                finally:
                    with suppress(OSError):  # then the next writer does it
                        _restore(folder)
        except BaseException:
            for path in reversed(swap.made):
                with suppress(OSError):
                    path.rmdir()
            raise
    except OSError as error:
        advice = "Close any PDF or other file that is open from there, check the free space, or choose another folder."
        raise UsageError(f'cannot write to "{folder}": {error.strerror}. {advice}') from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import, and `check` writes nothing

    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / _LOCK, timeout=PATIENCE).acquire()
    except Timeout:
        raise OSError(errno.EBUSY, "another Kitpress is still writing there") from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # on Windows, filelock removes it
                (folder / _LOCK).unlink()


def _write_flushed(path: Path, data: bytes | IO[bytes]) -> None:
    """The bytes reach the disk before the file takes another's place, or a power cut could leave neither."""
    with path.open("wb") as file:
        source = io.BytesIO(data) if isinstance(data, bytes) else data
        source.seek(0)
        shutil.copyfileobj(source, file)
        file.flush()
        os.fsync(file.fileno())


def _restore(folder: Path) -> None:
    """Takes back the moves of a swap that did not end, and clears up. It may itself be cut short and begun again."""
    if (folder / _SCRATCH).is_symlink():
        (folder / _SCRATCH).unlink()
    for source, target in reversed(_unfinished(folder)):
        if holds(folder, target) and is_plain(folder, Path(source).parent) and not os.path.lexists(folder / source):
            (folder / target).replace(folder / source)
    (folder / _MOVES).unlink(missing_ok=True)
    shutil.rmtree(folder / _SCRATCH, ignore_errors=True)


def _unfinished(folder: Path) -> list[tuple[str, str]]:
    """The list may have come with a stranger's folder, so it is not trusted."""
    try:
        moves = json.loads((folder / _MOVES).read_bytes()) if holds(folder, _MOVES) else []
        return [(str(a), str(b)) for a, b in moves if a == f"{_NEW}/{b}" or b == f"{_OLD}/{a}"]
    except (ValueError, TypeError, RecursionError):  # it was cut short, before any move
        return []
