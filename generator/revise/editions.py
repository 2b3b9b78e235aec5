"""Every build keeps a copy of its manifest, so that a trial build never loses the edition that is on paper."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path

from generator.base.problems import UsageError
from generator.revise.manifest import Edition

FOLDER = "editions"
_CHOICES = ("paper", "print", "ink", "kits", "params")
_RARE = ("gap", "marks", "scale", "choices")


def kept_name(edition: Edition, record: bytes, folder: Path) -> str:
    """Two editions may share a short code, and one may be built in several ways. Its first way has the plain name."""
    stem = f"{FOLDER}/{edition.code}-{edition.digest}"
    choices = _choices(record.partition(b"\n")[0])
    try:
        with (folder / f"{stem}.json").open("rb") as first:
            is_other = _choices(first.readline(2**24)) != choices
    except OSError:
        is_other = False
    return f"{stem}.{hashlib.sha256(choices.encode()).hexdigest()[:4]}.json" if is_other else f"{stem}.json"


def _choices(first_line: bytes) -> str:
    try:
        header = json.loads(first_line.rstrip(b",\r\n") + b"}")
        return json.dumps([header.get(name) for name in _CHOICES] + [header[name] for name in _RARE if name in header])
    except (ValueError, RecursionError):
        return ""


def other_ways(record: Path) -> list[Path]:
    """The records of the same edition, built with other options."""
    return sorted(record.parent.glob(f"{record.stem}.*.json")) if record.parent.name == FOLDER else []


def find_edition(code: str, outputs: Iterable[Path]) -> Path | None:
    """Looks in these output folders."""
    if not re.fullmatch("[A-Za-z0-9]{4}", code):
        return None
    files = (file for folder in outputs for file in sorted(folder.glob(f"{FOLDER}/{code.upper()}-*.json")))
    found = {file.name: file for file in files if "." not in file.stem}
    if len(found) > 1:
        raise UsageError(f"several editions are called {code}. Name one of: {', '.join(map(str, found.values()))}")
    return next(iter(found.values()), None)
