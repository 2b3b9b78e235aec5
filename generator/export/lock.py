"""One writer at a time in a folder. The system frees the lock of a process that is killed."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PATIENCE = 30  # seconds
_PAUSE = 0.1


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, and waits for its turn."""
    deadline = time.monotonic() + PATIENCE
    with ExitStack() as stack:
        while True:
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(BlockingIOError, FileExistsError):
                stack.enter_context(_lock(folder))
                break
            if time.monotonic() >= deadline:
                raise OSError(errno.EBUSY, "another Kitpress is still writing there")
            time.sleep(_PAUSE)
        yield


@contextmanager
def _by_open_file(folder: Path) -> Iterator[None]:
    """Windows deletes no file that is open, so one that can be deleted has no owner."""
    path = folder / ".kitpress-lock"
    with suppress(OSError):
        path.unlink()
    file = path.open("xb")
    try:
        yield
    finally:
        file.close()
        with suppress(OSError):
            path.unlink()


if sys.platform == "win32":
    _lock = _by_open_file
else:
    import fcntl
    import os

    @contextmanager
    def _lock(folder: Path) -> Iterator[None]:
        handle = os.open(folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:  # some network drives have no locks, and must still take a kit
                if isinstance(error, BlockingIOError):
                    raise
            yield
        finally:
            os.close(handle)
