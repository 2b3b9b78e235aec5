"""manifest.json: every piece in the box, and where this build put it."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generator import __version__
from generator.base.geometry import Rect
from generator.base.problems import Mistake
from generator.formats.manifest_file import read_manifest
from generator.frame import fingerprints
from generator.frame.pieces import Piece, Placement

FORMAT = 1
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be taken for another
_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class Edition(NamedTuple):
    code: str  # short enough to read off a page
    digest: str


def edition_of(pieces: Iterable[Piece], rulebook: str) -> Edition:
    """Names what is in the box, whatever its order and paper. `rulebook` is its fingerprint, or empty."""
    digest = fingerprints.of_box(
        [(piece.component, piece.id, piece.copy, piece.fingerprint) for piece in pieces], rulebook
    )
    return Edition("".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:4]), digest[4:8].hex())


def manifest(
    header: Mapping[str, object],
    edition: str,
    pieces: Sequence[Piece],
    placed: Iterable[tuple[str, int, Placement]],
    partial: bool,
) -> bytes:
    """`placed` has each printed face with its file and page."""
    faces: dict[Piece, list[object]] = {piece: [] for piece in pieces}
    for name, page, placement in placed:
        box = _tidy(placement.box)
        face = {"side": placement.side, "file": name, "page": page, "box": box, "rotation": placement.rotation}
        if tile := placement.tile:
            face["tile"] = [tile.column, tile.row]
        elif (edge := placement.piece.edge).form:
            face["outline"] = [[round(x, 3), round(y, 3)] for x, y in edge.corners(placement.box)]
        faces[placement.piece].append(face)
    head = {"format": FORMAT, **header, "version": __version__, "edition": edition, "partial": partial}
    entries = (
        {
            "component": piece.component,
            "id": piece.id,
            "copy": piece.copy,
            **({"kit": piece.kit} if piece.kit else {}),
            "fingerprint": piece.fingerprint,
            "fields": piece.fields,
            "faces": faces[piece],
        }
        for piece in pieces
    )
    # A line for each piece: readable, and quick to compare.
    file = io.BytesIO()
    file.write(f'{_to_json(head)[:-1]},\n "pieces": [\n'.encode())
    for index, entry in enumerate(entries):
        file.write(b",\n  " if index else b"  ")
        file.write(_to_json(entry).encode())
    file.write(b"\n ]}\n")
    return file.getvalue()


def files_named_in(record: Path) -> list[str]:
    """The PDF files beside a manifest that its build wrote; none if it cannot be read."""
    try:
        pieces = json.loads(read_manifest(record), object_hook=_way_to_files)["pieces"]
        names = {face["file"] for piece in pieces for face in piece["faces"]}
        return sorted(name for name in names if name == Path(name).name and name.endswith(".pdf"))
    except (OSError, ValueError, LookupError, TypeError, RecursionError, Mistake):
        return []


def _way_to_files(entry: dict[str, object]) -> dict[str, object]:
    """The rest is dropped as it is read, as a build is at its largest just then."""
    return {key: entry[key] for key in ("pieces", "faces", "file") if key in entry}


@lru_cache(maxsize=256)
def _tidy(box: Rect) -> tuple[float, ...]:
    lengths = (round(length, 3) for length in box)
    return tuple(int(length) if length == int(length) else length for length in lengths)
