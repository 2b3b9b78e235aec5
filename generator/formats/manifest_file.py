"""A manifest's bytes, if they are few and plain enough to parse."""

from pathlib import Path

from generator.base.problems import Mistake

LARGEST_MANIFEST = 128 * 2**20
MOST_VALUES = 6_000_000  # a piece has about 50


def read_manifest(path: Path) -> bytes:
    if path.is_file() and path.stat().st_size > LARGEST_MANIFEST:
        raise _past(f"is larger than {LARGEST_MANIFEST >> 20} MB")
    with path.open("rb") as file:
        data = file.read(LARGEST_MANIFEST)
    if sum(map(data.count, b",[{")) > MOST_VALUES:
        raise _past(f"has more than {MOST_VALUES:,} values")
    return data


def _past(limit: str) -> Mistake:
    return Mistake("limit", f"this manifest {limit}", "Name the manifest.json that a build wrote, or the game itself.")
