"""Fonts in a PDF: subset, embedded once as Type 0, with a map from every code back to its text."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import uharfbuzz as hb

from generator.assets.fonts import shaper_of, subset_request
from generator.export.objects import Objects, text
from generator.frame.art import FontFile
from generator.frame.inline import Glyph

SIZE = "\ufffe"  # stands in a glyph's token for its size, until its line is written
_TOKEN = "\uffff"  # on both sides of a glyph whose code is given out when the file is written
_FIRST_GIVEN = 0x2800
_ESCAPES = {ord(sign): f"\\{ord(sign):03o}" for sign in "()\\\r\n"}

_Codes = dict[int, tuple[int, str]]  # a glyph's id and its text, by code


class FontUse(NamedTuple):
    file: FontFile
    glyphs: _Codes  # those whose code is their character's


def font_name(file: FontFile) -> str:
    return f"F{file.digest[:6]}"


def coded(glyph: Glyph, use: FontUse) -> str:
    """A glyph, to stand in a PDF string. It has a code for each text that it spells, so that all can be searched.

    Most take their character's. Ligatures, joined forms and those of CFF fonts cannot, and are numbered in page order.
    """
    code = ord(glyph.text) if len(glyph.text) == 1 else _FIRST_GIVEN
    if 0 < code < _FIRST_GIVEN and glyph.is_nominal and not use.file.is_cff:
        use.glyphs[code] = glyph.id, glyph.text
        return _two_bytes(code)
    return f"{_TOKEN}{font_name(use.file)} {SIZE * use.file.is_cff} {glyph.id} {glyph.text.encode().hex()}{_TOKEN}"


def _two_bytes(code: int) -> str:
    return code.to_bytes(2).decode("latin-1").translate(_ESCAPES)


class EmbeddedFonts(dict[str, str]):
    """Those of one file, and what each token stands for in it."""

    def __init__(self, uses: Mapping[str, FontUse]) -> None:
        self._uses = uses
        self._given: dict[str, list[_Codes]] = {}  # by font, then by plane
        self._codes: dict[tuple[str, int, str], tuple[int, int]] = {}  # a plane and a code

    def encoded(self, operators: str) -> bytes:
        parts = operators.split(_TOKEN)
        parts[1::2] = map(self.__getitem__, parts[1::2])
        return "".join(parts).encode("latin-1")

    def __missing__(self, token: str) -> str:
        """TrueType maps any code to any glyph. In CFF the code is the glyph's id, so its second text needs a second
        font dictionary over the same file: a plane."""
        name, size, typed_id, spelt = token.split(" ")
        glyph, planes = (int(typed_id), bytes.fromhex(spelt).decode()), self._given.setdefault(name, [{}])
        if (key := (name, *glyph)) not in self._codes:
            plane, code = 0, _FIRST_GIVEN + len(planes[0])
            if self._uses[name].file.is_cff:
                plane, code = sum(glyph[0] in codes for codes in planes), glyph[0]
                planes += [{}] * (plane == len(planes))
            planes[plane][code], self._codes[key] = glyph, (plane, code)
        plane, code = self._codes[key]
        aside = f")] TJ /{name}p{plane} {size} Tf [({_two_bytes(code)})] TJ /{name} {size} Tf [("
        self[token] = aside if plane else _two_bytes(code)
        return self[token]

    def embed(self, objects: Objects) -> dict[str, bytes]:
        """The reference to each font, by its name."""
        found = {}
        for name, (file, glyphs) in sorted(self._uses.items()):
            first, *others = self._given.get(name, [{}])
            for plane, font in enumerate(
                _Subset(file).embed([dict(sorted((glyphs | first).items())), *others], objects)
            ):
                found[f"{name}p{plane}" if plane else name] = font
        return found


class _Subset:
    def __init__(self, file: FontFile) -> None:
        self._file, self._is_cff = file, file.is_cff
        self._font = shaper_of(file)
        self._face = self._font.face

    def _advance(self, glyph_id: int) -> int:
        return self._thousandths(self._font.get_glyph_h_advance(glyph_id))

    def _thousandths(self, units: float) -> int:
        return round(units * 1000 / self._file.units_per_em)

    def embed(self, planes: list[_Codes], objects: Objects) -> Iterator[bytes]:
        glyph_ids = sorted({glyph_id for codes in planes for glyph_id, _ in codes.values()})
        data, new_ids = self._subset(glyph_ids)
        name = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6]) + f"+{self._file.name}"
        descriptor = objects.add(self._descriptor(name, data, glyph_ids, objects))
        for codes in planes:
            descendant: dict[str, object] = {
                "Type": "Font",
                "Subtype": "CIDFontType0" if self._is_cff else "CIDFontType2",
                "BaseFont": name,
                "CIDSystemInfo": {"Registry": text("Adobe"), "Ordering": text("Identity"), "Supplement": 0},
                "FontDescriptor": descriptor,
                "W": [part for code, (glyph, _) in sorted(codes.items()) for part in (code, [self._advance(glyph)])],
            }
            if not self._is_cff:
                ids = bytearray(2 * max(codes, default=0) + 2)
                for code, (glyph, _) in codes.items():
                    ids[2 * code : 2 * code + 2] = new_ids[glyph].to_bytes(2)
                descendant["CIDToGIDMap"] = objects.add_stream(bytes(ids))
            font = {"Type": "Font", "Subtype": "Type0", "BaseFont": name, "Encoding": "Identity-H"}
            to_unicode = objects.add_stream("\n".join(_to_unicode(codes)).encode())
            yield objects.add({**font, "DescendantFonts": [objects.add(descendant)], "ToUnicode": to_unicode})

    def _subset(self, glyph_ids: list[int]) -> tuple[bytes, dict[int, int]]:
        request = subset_request(glyph_ids)
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NOTDEF_OUTLINE
        if self._is_cff:
            request.flags |= hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.CFF_IDENTITY_CHARSET
            request.flags |= hb.SubsetFlags.DESUBROUTINIZE
        if self._face.has_var_data:
            request.pin_all_axes_to_default(self._face)
        if self._file.weight:
            request.pin_axis_location(self._face, "wght", self._file.weight)
        plan = hb.SubsetPlan(self._face, request)
        subset = plan.execute()
        data = subset.reference_table("CFF ").data if self._is_cff else subset.blob.data
        return data, dict(plan.old_to_new_glyph_mapping.items())

    def _descriptor(self, name: str, data: bytes, glyph_ids: list[int], objects: Objects) -> dict[str, object]:
        extents = self._font.get_font_extents("ltr")
        ascent, descent = self._thousandths(extents.ascender), self._thousandths(extents.descender)
        widest = max(map(self._advance, glyph_ids), default=1000)
        key, entries = ("FontFile3", {"Subtype": "CIDFontType0C"}) if self._is_cff else ("FontFile2", {})
        return {
            "Type": "FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": [-1000, descent, widest + 500, ascent],
            "ItalicAngle": 0,
            "Ascent": ascent,
            "Descent": descent,
            "CapHeight": 700,
            "StemV": 80,
            key: objects.add_stream(data, entries or {"Length1": len(data)}),
        }


def _to_unicode(codes: _Codes) -> Iterator[str]:
    yield "/CIDInit /ProcSet findresource begin 12 dict begin begincmap"
    yield "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def"
    yield "/CMapName /Adobe-Identity-UCS def /CMapType 2 def 1 begincodespacerange <0000> <FFFF> endcodespacerange"
    # A glyph with no text of its own would be read as its code, so it is given an invisible character.
    entries = [
        f"<{code:04X}> <{(spelt or chr(0x200B)).encode('utf-16-be').hex()}>" for code, (_, spelt) in codes.items()
    ]
    for start in range(0, len(entries), 100):
        batch = entries[start : start + 100]
        yield from (f"{len(batch)} beginbfchar", *batch, "endbfchar")
    yield "endcmap CMapName currentdict /CMap defineresource pop end end"
