"""Names for files and folders that every system accepts, and that lead nowhere else."""

import os
import re
import unicodedata
from pathlib import Path

from generator.base.problems import UsageError

_DEVICES = re.compile(r"(?i)con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]")  # to Windows, whatever suffix follows
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')


def default_folder(game: str, *inside: str) -> Path:
    """The folder output/GAME/…. If that lies in a game's folder, it came with the game, and may not lead elsewhere."""
    folder = Path("output", portable_name(game), *inside)
    if Path("game.yaml").exists() and not is_plain(Path(), folder):
        raise UsageError(f'"{folder}" leads elsewhere, through a link. Remove the link, or name a folder with -o.')
    return folder


def portable_name(name: str) -> str:
    """The name itself, unless Windows could not make a file of it."""
    stem, dot, rest = (_FORBIDDEN.sub("-", name).rstrip(". ") or "game").partition(".")
    return stem + "-game" * bool(_DEVICES.fullmatch(stem.rstrip())) + dot + rest


def is_plain(folder: Path, inner: Path) -> bool:
    """The path goes straight down from the folder: no root, no `..` and no link."""
    if inner.anchor or ".." in inner.parts:
        return False
    path = Path(os.path.realpath(folder), inner)
    return not inner.parts or Path(os.path.realpath(path)) == path


def holds(folder: Path, name: str) -> bool:
    """The folder has an ordinary file of this name, reached through no link."""
    try:
        return is_plain(folder, Path(name)) and (folder / name).is_file()
    except (OSError, ValueError):  # a name that no file can have
        return False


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
