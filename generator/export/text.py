"""A line of shaped text as PDF operators."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from generator.base.geometry import numbers
from generator.base.units import PT
from generator.export.fonts import SIZE, FontUse, coded, font_name
from generator.frame.art import FontFile
from generator.frame.inline import Glyph, Run
from generator.frame.items import TextLine

ACTUAL_TEXT = "/Span <</ActualText"
_SLANT = 0.2
_EMBOLDEN = 0.03  # ems of stroke around a font that has no bold


class _Setting(NamedTuple):
    """All that glyphs must share to stand in one TJ operator."""

    posture: tuple[bool, bool] | None  # slanted, emboldened
    font: str
    rise: float  # ems


_START = _Setting(None, "", 0)
# Glyphs of one setting, as elements of a TJ operator.
_Chunk = tuple[_Setting, str]
_OTHER = "\ufffd"  # in no element


class _Words(dict[Run, str]):
    """The elements of each run that follows straight on in one setting, and _OTHER for any other."""

    def __init__(self, setting: _Setting, chunks_of: Callable[[Run], list[_Chunk]]) -> None:
        self._setting, self._chunks_of = setting, chunks_of

    def __missing__(self, run: Run) -> str:
        chunks = self._chunks_of(run)
        follows = run.simple and len(chunks) == 1 and chunks[0][0] is self._setting
        elements = self[run] = chunks[0][1] if follows else _OTHER
        return elements


class TextWriter:
    def __init__(self, fonts: dict[str, FontUse]) -> None:
        """`fonts` is filled in with those that it uses."""
        self._fonts = fonts
        self._settings: dict[_Setting, _Setting] = {}  # one of each, so that `is` compares them
        self._chunks: dict[Run, list[_Chunk]] = {}
        self._glyphs: dict[tuple[FontFile, bool, bool], dict[Glyph, _Chunk]] = {}
        self._words: dict[_Setting, _Words] = {}

    def operators(self, line: TextLine) -> str:
        if not (body := self._even_line(line)):
            body = f"BT {self._line(line)} ET"
            # Where glyphs do not spell the text. It would scramble a right-to-left line, which viewers reorder.
            if not line.right_to_left and not all(run.simple for run in line.runs):
                body = f"{ACTUAL_TEXT} <feff{line.text.encode('utf-16-be').hex()}>>> BDC {body} EMC"
        return body.replace(SIZE, numbers(line.size)) if SIZE in body else body

    def _even_line(self, line: TextLine) -> str | None:
        """Most lines are in one setting, and need no step for each word."""
        first = line.runs[0]
        if first.embolden or not (chunks := self._chunks_of(first)) or (setting := chunks[0][0]).rise:
            return None
        if (words := self._words.get(setting)) is None:
            words = self._words[setting] = _Words(setting, self._chunks_of)
        if _OTHER in (elements := "".join(map(words.__getitem__, line.runs))):
            return None
        return f"{_start(setting, line.size)} {line.x:.3f} {line.baseline:.3f} Tm [{elements.replace(')(', '')}] TJ ET"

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
                        stroke = f"{numbers(_EMBOLDEN * em)} w [] 0 d 1 j " if run.embolden else stroke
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
        known = self._glyphs.setdefault((run.font, run.slant, run.embolden), {})
        chunks: list[_Chunk] = []
        current, elements = _START, ""
        for glyph in run.glyphs:
            setting, element = known.get(glyph) or known.setdefault(glyph, self._glyph(glyph, run))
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
        return self._settings.setdefault(setting, setting), element


@cache
def _posture(slant: bool, embolden: bool) -> str:
    """The rendering mode, and the text matrix but for its place."""
    return f"{2 * embolden} Tr {numbers(PT, 0, _SLANT * PT * slant, -PT, places=6)}"


@lru_cache(maxsize=1024)
def _change(old: _Setting, new: _Setting, size: float) -> str:
    font = f"/{new.font} {numbers(size)} Tf " * (new.font != old.font)
    return font + f"{numbers(new.rise * size)} Ts " * (new.rise != old.rise)


@lru_cache(maxsize=256)
def _start(setting: _Setting, size: float) -> str:
    """Of a line, up to its place."""
    return f"BT {_change(_START, setting, size)}{_posture(*setting.posture or ())}"
