"""Fonts in a PDF: subset, embedded once as Type 0, with a map from every code back to its text."""

import hashlib
from collections.abc import Iterator

import uharfbuzz as hb

from generator.assets.fonts import subset_request
from generator.export.canvas import Canvas, Name, Stream
from generator.frame.art import FontFile
from generator.frame.inline import Glyph


class EmbeddedFont:
    """A glyph gets a code for each text it stands for, so that ligatures and joined forms can be searched.

    TrueType maps any code to any glyph. In CFF the code is the glyph's id, so a glyph's second text needs a second
    font dictionary over the same file: a plane.
    """

    def __init__(self, file: FontFile, number: int) -> None:
        self._file, self._number = file, number
        self._face = hb.Face(hb.Blob.from_file_path(str(file.path)))
        self._font = hb.Font(self._face)
        self._is_cff = "CFF " in self._face.table_tags
        self._planes: list[dict[int, tuple[int, str]]] = [{}]
        self._codes: dict[tuple[int, str], tuple[str, int, int]] = {}

    def encode(self, glyph: Glyph) -> tuple[str, int, int]:
        """The font's name in the PDF, the code, and how far a viewer will advance, in thousandths of an em."""
        key = glyph.id, glyph.text
        if key not in self._codes:
            plane, code = 0, len(self._planes[0]) + 1
            if self._is_cff:
                plane, code = sum(glyph.id in codes for codes in self._planes), glyph.id
                self._planes += [{}] * (plane == len(self._planes))
            self._planes[plane][code] = key
            self._codes[key] = f"F{self._number}p{plane}", code, self._advance(glyph.id)
        return self._codes[key]

    def _advance(self, glyph_id: int) -> int:
        return self._thousandths(self._font.get_glyph_h_advance(glyph_id))

    def _thousandths(self, units: float) -> int:
        return round(units * 1000 / self._file.units_per_em)

    def embed(self, canvas: Canvas) -> None:
        glyph_ids = sorted({glyph_id for glyph_id, _ in self._codes})
        data, new_ids = self._subset(glyph_ids)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = Name(f"{tag}+{self._file.name}")
        descriptor = canvas.indirect(self._descriptor(name, data, glyph_ids))
        for plane, codes in enumerate(self._planes):
            descendant: dict[str, object] = {
                "Type": Name("Font"),
                "Subtype": Name("CIDFontType0" if self._is_cff else "CIDFontType2"),
                "BaseFont": name,
                "CIDSystemInfo": {"Registry": "Adobe", "Ordering": "Identity", "Supplement": 0},
                "FontDescriptor": descriptor,
                "W": [part for code, (glyph, _) in sorted(codes.items()) for part in (code, [self._advance(glyph)])],
            }
            if not self._is_cff:
                ids = [0, *(new_ids[glyph] for glyph, _ in codes.values())]
                descendant["CIDToGIDMap"] = Stream(b"".join(glyph.to_bytes(2) for glyph in ids))
            font = {
                "Type": Name("Font"),
                "Subtype": Name("Type0"),
                "BaseFont": name,
                "Encoding": Name("Identity-H"),
                "DescendantFonts": [canvas.indirect(descendant)],
                "ToUnicode": Stream("\n".join(_to_unicode(codes)).encode()),
            }
            canvas.add_font(f"F{self._number}p{plane}", font)

    def _subset(self, glyph_ids: list[int]) -> tuple[bytes, dict[int, int]]:
        request = subset_request(glyph_ids)
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NOTDEF_OUTLINE
        if self._is_cff:
            request.flags |= hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.CFF_IDENTITY_CHARSET
            request.flags |= hb.SubsetFlags.DESUBROUTINIZE
        if self._face.has_var_data:
            request.pin_all_axes_to_default(self._face)
        plan = hb.SubsetPlan(self._face, request)
        subset = plan.execute()
        data = subset.reference_table("CFF ").data if self._is_cff else subset.blob.data
        return data, dict(plan.old_to_new_glyph_mapping.items())

    def _descriptor(self, name: Name, data: bytes, glyph_ids: list[int]) -> dict[str, object]:
        extents = self._font.get_font_extents("ltr")
        ascent, descent = self._thousandths(extents.ascender), self._thousandths(extents.descender)
        widest = max(map(self._advance, glyph_ids), default=1000)
        file = {"FontFile2": Stream(data, {"Length1": len(data)})}
        if self._is_cff:
            file = {"FontFile3": Stream(data, {"Subtype": Name("CIDFontType0C")})}
        return {
            "Type": Name("FontDescriptor"),
            "FontName": name,
            "Flags": 4,
            "FontBBox": [-1000, descent, widest + 500, ascent],
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": 700,
            "StemV": 80,
            **file,
        }


def _to_unicode(codes: dict[int, tuple[int, str]]) -> Iterator[str]:
    yield "/CIDInit /ProcSet findresource begin 12 dict begin begincmap"
    yield "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def"
    yield "/CMapName /Adobe-Identity-UCS def /CMapType 2 def 1 begincodespacerange <0000> <FFFF> endcodespacerange"
    # A glyph with no text of its own would be read as its code, so it is given an invisible character.
    entries = [f"<{code:04X}> <{(text or chr(0x200B)).encode('utf-16-be').hex()}>" for code, (_, text) in codes.items()]
    for start in range(0, len(entries), 100):
        batch = entries[start : start + 100]
        yield from (f"{len(batch)} beginbfchar", *batch, "endbfchar")
    yield "endcmap CMapName currentdict /CMap defineresource pop end end"
