"""What a box holds, as a manifest says it. Reprints and comparisons start from here."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from generator.base.problems import UsageError
from generator.revise.manifest import FORMAT

T = TypeVar("T")


@dataclass(frozen=True)
class Held:
    """One physical piece."""

    component: str
    id: str
    copy: int
    fingerprint: str
    fields: Mapping[str, object]


@dataclass(frozen=True)
class Contents:
    language: str
    edition: str
    params: Mapping[str, object]
    pieces: tuple[Held, ...]  # of one kit
    rulebook: str  # its fingerprint, if there is one
    options: Mapping[str, str]  # those of its build that show on the pieces; none if it was never built


def read_contents(data: bytes, name: str) -> Contents:
    try:
        record = json.loads(data)
        if _typed(record, "format", int) != FORMAT:
            raise UsageError(f'"{name}" has format {record["format"]}, and this Kitpress reads {FORMAT}. Upgrade it.')
        pieces = tuple(_held(piece) for piece in _typed(record, "pieces", list) if piece.get("kit", 1) == 1)
        rulebook = _typed(record, "rulebook", str) if "rulebook" in record else ""
        language, edition = _typed(record, "language", str), _typed(record, "edition", str)
        options = {name: str(record[name]) for name in ("print", "ink") if name in record}
        options["kits"] = str(record.get("kits", 1))
        return Contents(language, edition, _typed(record, "params", dict), pieces, rulebook, options)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UsageError(f'"{name}" is not a whole manifest. Name the manifest.json that a build wrote.') from None


def _held(piece: Any) -> Held:
    component, row_id, fingerprint = (_typed(piece, key, str) for key in ("component", "id", "fingerprint"))
    return Held(component, row_id, _typed(piece, "copy", int), fingerprint, _typed(piece, "fields", dict))


def _typed(record: Any, key: str, kind: type[T]) -> T:
    if not isinstance(value := record[key], kind):
        raise TypeError(key)
    return value
