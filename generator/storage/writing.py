"""What commands call to write: output that Kitpress may later replace, and files that are the user's own."""

import hashlib
import os
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path
from typing import IO

from generator.base.problems import UsageError
from generator.storage.ledger import LEDGER, Ledger
from generator.storage.names import holds
from generator.storage.swap import swapping

Files = Iterable[tuple[str, bytes | IO[bytes]]]


def write_output(
    folder: Path,
    files: Files,
    *,
    group: str = "",
    lasting: Collection[str] = (),
    outdates: Collection[str] = (),
    unlisted: Iterable[str] = (),
    inputs: Iterable[Path] = (),
) -> list[str]:
    """Writes all the files or none, and returns their names. A file of someone else's in the way stops it.

    All but the `lasting` files join `group`. What is left of the groups in `outdates` is removed, as are the `unlisted`
    files, which a Kitpress that kept no ledger may have left; but never an input, or a file that has been changed.
    """
    with swapping(folder) as swap:
        digests = {}
        for name, data in files:
            with swap.add(name, data).open("rb") as file:
                digests[name] = hashlib.file_digest(file, "sha256").hexdigest()
        ledger, read = Ledger(folder), {_identity(path) for path in inputs if path.exists()}
        present = [name for name in digests if os.path.lexists(folder / name)]
        for name in present:
            if holds(folder, name) and _identity(folder / name) in read:
                raise _own_input(folder / name)
        if others := [name for name in present if not (ledger.is_ours(name) or ledger.has_digest(name, digests[name]))]:
            raise _in_the_way(folder, others)
        earlier = [*ledger.names_in(outdates), *(name for name in unlisted if name not in ledger)]
        left = {name for name in earlier if name not in digests and ledger.is_ours(name)}
        outdated = {name for name in left if _identity(folder / name) not in read}
        entries = {name: (digest, "" if name in lasting else group) for name, digest in digests.items()}
        swap.add(LEDGER, ledger.after(entries, outdated))
        swap.commit(*sorted(outdated))
    return list(digests)


def write_keeping(path: Path, data: bytes, *, inputs: Iterable[Path] = ()) -> Path | None:
    """Writes one file of output. One of someone else's in its place is kept beside it, and its new path returned."""
    folder, name, digest, kept = path.parent, path.name, hashlib.sha256(data).hexdigest(), None
    with swapping(folder) as swap:
        ledger = Ledger(folder)
        if path.exists() and any(other.exists() and other.samefile(path) for other in inputs):
            raise _own_input(path)
        if os.path.lexists(path) and not (ledger.is_ours(name) or ledger.has_digest(name, digest)):
            if not holds(folder, name):
                raise _in_the_way(folder, [name])
            free = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
            kept = next(other for other in free if not os.path.lexists(other))
            swap.add(kept.name, path.read_bytes()).chmod(path.stat().st_mode)
        swap.add(name, data)
        swap.add(LEDGER, ledger.after({name: (digest, "")}, ()))
        swap.commit()
    return kept


def create_files(folder: Path, files: Files) -> list[str]:
    """Writes new files that are the user's from then on, all or none, and returns their names."""
    with swapping(folder) as swap:
        for name, data in files:
            swap.add(name, data)
        if others := [name for name in swap.names if os.path.lexists(folder / name)]:
            raise _in_the_way(folder, others)
        swap.commit()
    return swap.names


def save_file(path: Path, data: bytes, as_read: bytes | None) -> None:
    """Replaces a user's file in one step, and only if it is still as it was read: None for one that was not there."""
    with swapping(path.parent) as swap:
        new = swap.add(path.name, data)
        if (path.read_bytes() if os.path.lexists(path) else None) != as_read:
            raise UsageError(f'"{path}" was changed meanwhile, so nothing was written. Try again.')
        if as_read is not None:
            new.chmod(path.stat().st_mode)
        swap.commit()


def remove_file(path: Path, *, keep: bool) -> Path | None:
    """To `keep` a user's file is to give it a name that nothing reads, which is returned."""
    with swapping(path.parent):
        if not keep:
            path.unlink()
            return None
        free = (path.with_name(f"{path.name}.removed-{number}") for number in count(1))
        return path.rename(next(other for other in free if not os.path.lexists(other)))


def _identity(path: Path) -> tuple[int, int]:
    """A file is the same under another spelling of its name, or through a link."""
    status = path.stat()
    return status.st_dev, status.st_ino


def _own_input(path: Path) -> UsageError:
    return UsageError(f'"{path}" is one of the files that this command reads, so nothing was written. Write elsewhere.')


def _in_the_way(folder: Path, names: list[str]) -> UsageError:
    more = f", with {len(names) - 5:,} more" if names[5:] else ""
    return UsageError(
        f'nothing was written, as "{folder}" holds {", ".join(names[:5])}{more}, which Kitpress did not write or which '
        f"someone has changed. Move or rename {'them' if names[1:] else 'it'}, or write elsewhere."
    )
