"""Font files, and the shipped families, which are opened only when a text needs them."""

import re
import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from generator.assets.folder import Folder, bundled
from generator.base.problems import Mistake
from generator.frame import fingerprints
from generator.frame.art import FontFile

TEXT_FAMILY = "Fira Sans"
TITLE_FAMILY = "Roboto Slab"
BOLD = 600  # the least weight that is
_STYLES = {"Regular": (False, False), "Bold": (True, False), "Italic": (False, True), "BoldItalic": (True, True)}


class Font:
    def __init__(self, path: Path, weight: float | None = None) -> None:
        """`weight` is for a variable one."""
        self.face = hb.Face(hb.Blob.from_file_path(str(path)))
        self.shaper = hb.Font(self.face)
        if weight:
            self.shaper.set_variations({"wght": weight})
        name = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or path.stem
        name, is_cff = re.sub(r"[^A-Za-z0-9-]", "", name) or "Font", "CFF " in self.face.table_tags
        name += f"-{weight:.0f}" if weight else ""
        digest = fingerprints.of_bytes(name.encode() + self.face.reference_table("head").data)  # which has a checksum
        self.file = FontFile(name, path, self.face.upem, is_cff, digest, weight)

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))


@lru_cache(maxsize=64)
def shaper_of(file: FontFile) -> hb.Font:
    return Font(file.path, file.weight).shaper


@cache
def _shipped_font(path: Path) -> Font:
    return Font(path)


@dataclass(frozen=True, eq=False)
class Family:
    name: str
    styles: Mapping[tuple[bool, bool], Path | Font]  # by (bold, italic)
    digest: str = ""  # of its files, if they are the game's own

    def font(self, bold: bool = False, italic: bool = False) -> tuple[Font, bool, bool]:
        """The nearest style, and whether that one is bold and italic."""
        style = next(s for s in [(bold, italic), (bold, False), (False, italic), (False, False), *self.styles]
                     if s in self.styles)  # fmt: skip
        found = self.styles[style]
        return (_shipped_font(found) if isinstance(found, Path) else found), *style


@cache
def shipped_families() -> dict[str, Family]:
    styles: dict[str, dict[tuple[bool, bool], Path]] = {}
    for path in sorted(bundled("fonts").glob("*.[ot]tf")):
        family, style = path.stem.split("-")
        styles.setdefault(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", family), {})[_STYLES[style]] = path
    return {name: Family(name, files) for name, files in styles.items()}


def own_font(folder: Folder, name: str) -> Font:
    data = folder.read(name)
    font = Font(folder.path(name))
    if not font.face.glyph_count or not {"glyf", "CFF "} & set(font.face.table_tags):
        hint = "Use a .ttf or .otf file with outlines. Web fonts (.woff) and bitmap emoji fonts cannot be printed."
        raise Mistake("bad-font", f'"{name}" is not a font that Kitpress can embed', hint)
    if _is_cut_short(data) or not _can_be_drawn(font):
        raise Mistake("bad-font", f'"{name}" is damaged', "Download or copy the font again.")
    return font


def _is_cut_short(data: bytes) -> bool:
    """HarfBuzz draws nothing for what is missing, and says nothing."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    tables = data[start + 12 :][: 16 * int.from_bytes(data[start + 4 : start + 6])]
    return bool(len(tables) % 16) or any(at + size > len(data) for at, size in struct.iter_unpack(">8xII", tables))


def subset_request(glyph_ids: Iterable[int]) -> hb.SubsetInput:
    """For embedding these glyphs. They are shaped already, so the tables for that are left out."""
    request = hb.SubsetInput()
    request.glyph_set.update(glyph_ids)
    request.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"BASE"))
    return request


def _can_be_drawn(font: Font) -> bool:
    """Some glyph has ink, and can be embedded."""
    extents = map(font.shaper.get_glyph_extents, range(font.face.glyph_count))
    inked = next((glyph for glyph, box in enumerate(extents) if box and box.width), None)
    if inked is None:
        return False
    try:
        hb.SubsetPlan(font.face, subset_request([inked])).execute()
    except RuntimeError:
        return False
    return True
