"""A line of shaped text as PDF operators."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from generator.base.geometry import numbers
from generator.base.units import PT
from generator.export.fonts import SIZE, FontUse, coded, font_name
from generator.frame.inline import EMBOLDEN, SLANT, Glyph, Run
from generator.frame.items import TextLine

ACTUAL_TEXT = "/Span <</ActualText"


class _Setting(NamedTuple):
    """All that glyphs must share to stand in one TJ operator."""

    posture: tuple[bool, bool] | None  # slanted, emboldened
    font: str
    rise: float  # ems


_START = _Setting(None, "", 0)
# Glyphs of one setting, as elements of a TJ operator.
_Chunk = tuple[_Setting, str]
_OTHER = "\ufffd"  # in no element


class _Elements(dict[Run | Glyph, str]):
    """Those of each glyph and each run that follows straight on in one setting, and _OTHER for any other."""

    def __init__(self, setting: _Setting, chunk_of: Callable[[Glyph, Run], _Chunk]) -> None:
        self._setting, self._chunk_of = setting, chunk_of

    def __missing__(self, run: Run) -> str:
        if not (run.simple and run.glyphs):
            return _OTHER
        found = [self.get(glyph, "") for glyph in run.glyphs]
        if "" in found:
            chunks = (self._chunk_of(glyph, run) for glyph in run.glyphs)
            found = [element if setting is self._setting else _OTHER for setting, element in chunks]
            self.update(zip(run.glyphs, found, strict=True))
        elements = self[run] = "".join(found).replace(")(", "")
        return elements


class TextWriter:
    def __init__(self, fonts: dict[str, FontUse]) -> None:
        """`fonts` is filled in with those that it uses."""
        self._fonts = fonts
        self._settings: dict[_Setting, _Setting] = {}  # one of each, so that `is` compares them
        self._chunks: dict[Run, list[_Chunk]] = {}
        self._glyphs: dict[Glyph, _Chunk] = {}  # each belongs to one font and one posture
        self._elements: dict[_Setting, _Elements] = {}

    def operators(self, line: TextLine) -> str:
        if not (body := self._even_line(line)):
            body = f"BT {self._line(line)} ET"
            # Where glyphs do not spell the text. It would scramble a right-to-left line, which viewers reorder.
            if not line.right_to_left and not all(run.simple for run in line.runs):
                body = f"{ACTUAL_TEXT} <feff{line.text.encode('utf-16-be').hex()}>>> BDC {body} EMC"
        return body.replace(SIZE, numbers(line.size)) if SIZE in body else body

    def _even_line(self, line: TextLine) -> str | None:
        """Most lines are in one setting, and need no step for each word."""
        if not (first := line.runs[0]).glyphs or first.embolden or first.glyphs[0].y_offset:
            return None
        setting = (self._glyphs.get(first.glyphs[0]) or self._glyph(first.glyphs[0], first))[0]
        if (known := self._elements.get(setting)) is None:
            known = self._elements[setting] = _Elements(setting, self._glyph)
        if _OTHER in (elements := "".join(map(known.__getitem__, line.runs)).replace(")(", "")):
            return None
        return f"{_start(setting, line.size)} {numbers(line.x, line.baseline)} Tm [{elements}] TJ ET"

    def _line(self, line: TextLine) -> str:
        em, current, stroke, parts = line.size * PT, _START, "", []
        pen = skip = 0.0
        for run in line.runs:
            skip += 0 if run.glyphs else run.width  # past an icon
            for setting, elements in self._chunks_of(run):
                if setting is not current:
                    parts.append("] TJ " * (current is not _START))
                    if setting.posture != current.posture:
                        place, skip = numbers(line.x + pen * em, line.baseline), 0
                        parts.append(f"{_posture(run.slant, run.embolden)} {place} Tm ")
                        stroke = f"{numbers(EMBOLDEN * em)} w [] 0 d 1 j " if run.embolden else stroke
                    parts.append(_change(current, setting, line.size) + "[")
                    current = setting
                if skip:
                    parts.append(f" {-round(skip * 1000)} ")
                    skip = 0
                parts.append(elements)
            pen += run.width
        parts.append("] TJ" * (current is not _START) + " 0 Ts" * bool(current.rise))
        return stroke + "".join(parts).replace(")(", "")

    def _chunks_of(self, run: Run) -> list[_Chunk]:
        return self._chunks.get(run) or self._encode(run)

    def _encode(self, run: Run) -> list[_Chunk]:
        chunks: list[_Chunk] = []
        current, elements = _START, ""
        for glyph in run.glyphs:
            setting, element = self._glyphs.get(glyph) or self._glyph(glyph, run)
            if elements and setting is not current:
                chunks.append((current, elements))
                elements = ""
            current, elements = setting, elements + element
        if elements:
            chunks.append((current, elements.replace(")(", "")))
        self._chunks[run] = chunks
        return chunks

    def _glyph(self, glyph: Glyph, run: Run) -> _Chunk:
        name, before = font_name(run.font), round(glyph.x_offset * 1000)
        after = glyph.own_advance + before - round(glyph.advance * 1000)
        code = coded(glyph, self._fonts.setdefault(name, FontUse(run.font, {})))
        element = f"{-before or ''}({code}){f'{after} ' if after else ''}"
        setting = _Setting((run.slant, run.embolden), name, glyph.y_offset)
        chunk = self._glyphs[glyph] = self._settings.setdefault(setting, setting), element
        return chunk


@cache
def _posture(slant: bool, embolden: bool) -> str:
    """The rendering mode, and the text matrix but for its place."""
    return f"{2 * embolden} Tr {numbers(PT, 0, SLANT * PT * slant, -PT, places=6)}"


@lru_cache(maxsize=1024)
def _change(old: _Setting, new: _Setting, size: float) -> str:
    font = f"/{new.font} {numbers(size)} Tf " * (new.font != old.font)
    return font + f"{numbers(new.rise * size)} Ts " * (new.rise != old.rise)


@lru_cache(maxsize=256)
def _start(setting: _Setting, size: float) -> str:
    """Of a line, up to its place."""
    return f"BT {_change(_START, setting, size)}{_posture(*setting.posture or ())}"
