"""Which of a folder's files Kitpress wrote, and whether anyone has changed them since."""

import hashlib
import json
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from generator.storage.names import holds

LEDGER = ".kitpress-files.json"
_LARGEST = 128 * 2**20

# Files with no ledger, as 0.1.0 wrote them, are known by how they start and end, which other programs do not keep.
_UNLISTED = {
    r".*\.pdf": rb"%PDF-1\.7\n([^\n]*ReportLab|%\xf0\x9f\x96\xa4\n)(?=.*/Creator \(Kitpress )(?>.*?\n%%EOF\n)",
    r"(manifest|reprint|editions/.*)\.json": rb'\{"format": 1, "game": [^\n]*,\n "pieces": \[\n.*\n \]\}\n',
    r".*\.png": rb"\x89PNG.{8}IHDR.{17}(.{4}pHYs.{13})?.{4}IDAT\x78\x5e.*",
    r"pieces\.csv": rb"\xef\xbb\xbfcomponent,id,copies,front,back\r\n([^\n]*\.png,?\r\n)*",
    r".*\.json": rb'\{\n ("ObjectStates": \[\n  \{\n   "Name"|"\$schema": "[^"]*draft-07/schema#",\n).*\n\}\n?',
    r".*\.html?": rb"<!doctype html>\n.*(\n:root \{ --ink: #1c2733; --soft:|\n  <p>Made with Kitpress\. Each kit).*",
}
_UNLISTED_STYLESHEET = "ddfbee0fd6dd85fe267624d3294fbffc03bab660ff2f1e0ba61ada9c8be3a383"
_UNLISTED_IN_SITE = r"fonts/[^/]*|[^/]*/licence\.txt|static/kitpress\.svg"


class Ledger:
    """The digest of each file as it was written, and its group: the files that a later run outdates together."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._entries = folder, dict[str, tuple[str, str]]()
        with suppress(ValueError, TypeError, AttributeError, RecursionError):  # a damaged ledger vouches for nothing
            entries = json.loads(self._read(LEDGER)).items()
            self._entries = {name: (str(a), str(b)) for name, (a, b) in entries if holds(folder, name)}

    def is_ours(self, name: str) -> bool:
        """Kitpress wrote this file, and it is unchanged."""
        if name in self._entries:
            return self.has_digest(name, self._entries[name][0])
        if name == "static/kitpress.css":
            return self.has_digest(name, _UNLISTED_STYLESHEET)
        if re.fullmatch(_UNLISTED_IN_SITE, name):
            return holds(self._folder, name) and "index.html" not in self and self.is_ours("index.html")
        forms = (form for names, form in _UNLISTED.items() if re.fullmatch(names, name, re.IGNORECASE))
        return holds(self._folder, name) and any(re.fullmatch(form, self._read(name), re.DOTALL) for form in forms)

    def has_digest(self, name: str, digest: str) -> bool:
        if not holds(self._folder, name):
            return False
        with (self._folder / name).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == digest

    def names_in(self, groups: Collection[str]) -> list[str]:
        return [name for name, (_, group) in self._entries.items() if group in groups]

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def after(self, written: dict[str, tuple[str, str]], removed: Collection[str]) -> bytes:
        """The ledger's own file, once those files are written and these removed."""
        entries = {name: entry for name, entry in self._entries.items() if name not in removed}
        return json.dumps(entries | written, sort_keys=True, indent=0).encode()

    def _read(self, name: str) -> bytes:
        path = self._folder / name
        return path.read_bytes() if holds(self._folder, name) and path.stat().st_size <= _LARGEST else b""
