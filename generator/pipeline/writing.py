"""Writes a command's files, all or none."""

from collections.abc import Iterable
from pathlib import Path

from generator.base.problems import UsageError
from generator.export.files import replace_files


def write_files(folder: Path, files: Iterable[tuple[str, bytes]], outdated: Iterable[str] = ()) -> list[str]:
    try:
        return replace_files(folder, files, outdated)
    except OSError as error:
        advice = "Close any PDF or other file that is open from there, check the free space, or choose another folder."
        raise UsageError(f'cannot write to "{folder}": {error.strerror}. {advice}') from error
