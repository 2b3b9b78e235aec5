"""A PDF file's objects, made from plain values: a str is a name, and `text` makes a string."""

import zlib
from collections.abc import Mapping
from typing import Any

import pydyf

_EFFORT = 4  # twice as fast as zlib's default, and an eighth larger
text = pydyf.String


def compressed(data: bytes) -> bytes:
    return zlib.compress(data, _EFFORT)


def converted(value: Any) -> Any:
    if isinstance(value, str):
        return f"/{value} "
    if isinstance(value, dict):
        return pydyf.Dictionary({key: converted(item) for key, item in value.items()})
    return pydyf.Array(map(converted, value)) if isinstance(value, list) else value


class Objects:
    def __init__(self) -> None:
        self.pdf = pydyf.PDF()

    def add(self, entries: Mapping[str, object]) -> bytes:
        """Returns the reference to it."""
        return self._added(converted(entries))

    def add_stream(self, data: bytes, entries: Mapping[str, object] | None = None) -> bytes:
        """`data` is compressed here, unless the entries name its filter."""
        if not entries or "Filter" not in entries:
            data, entries = compressed(data), {**(entries or {}), "Filter": "FlateDecode"}
        return self._added(pydyf.Stream([data], converted(entries)))

    def add_page(self, entries: Mapping[str, object]) -> bytes:
        self.pdf.add_page(page := converted({"Type": "Page", "Parent": self.pdf.pages.reference, **entries}))
        return bytes(page.reference)

    def reserve(self) -> tuple[bytes, dict[str, Any]]:
        """A reference, and its dictionary, to be filled in later with converted values."""
        return self._added(entries := pydyf.Dictionary()), entries

    def _added(self, made: Any) -> bytes:
        self.pdf.add_object(made)
        return bytes(made.reference)
