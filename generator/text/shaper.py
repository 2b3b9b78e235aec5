"""Characters to glyphs: picks a font for each, and shapes with HarfBuzz. Every word is shaped once."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import uharfbuzz as hb

from generator.assets.fonts import Family, Font, shipped_families
from generator.base.language import Language
from generator.frame.inline import Glyph, Run
from generator.text.scripts import ALPHABETS, EMOJI, LAST_RESORTS, NASTALIQ, SCRIPTS, script_of

# Characters that steer shaping, breaking or direction, and need no glyph.
INVISIBLE = re.compile("[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]")
JOINING = {"Arab", "Nkoo", "Syrc", "Adlm", "Mong"}
_ID, _CLUSTER, _POSITION = map(attrgetter, ("codepoint", "cluster", "position"))
_ADVANCE, _IS_SIMPLE = map(attrgetter, ("advance", "is_simple"))


class TextStyle(NamedTuple):
    """All that a stretch of characters must share to be shaped together."""

    family: Family
    bold: bool
    italic: bool
    script: str
    level: int
    tracking: float


class Shaper:
    def __init__(self, language: Language, own_families: list[Family]) -> None:
        self.language = language
        self._own = own_families
        self._families: dict[tuple[str, str, Family, bool, bool], Family | None] = {}
        self._drawable: dict[tuple[Family, bool, bool], set[str]] = {}
        self._runs: dict[tuple[str, TextStyle, str, str], Run] = {}
        self._glyphs: dict[TextStyle, Glyphs] = {}
        self.lexicons: dict[TextStyle, Any] = {}  # WordMaker's, which lives for one paragraph only
        self._buffer = hb.Buffer()
        self._buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES

    def family_for(self, cluster: str, script: str, chosen: Family, bold: bool, italic: bool) -> Family | None:
        """The first family that can draw the whole character; None if none can."""
        key = cluster, script, chosen, bold, italic
        if key not in self._families:
            candidates = self._candidates(cluster, script, chosen)
            self._families[key] = next((f for f in candidates if _covers(f.font(bold, italic)[0], cluster)), None)
        return self._families[key]

    def draws(self, text: str, family: Family, bold: bool, italic: bool) -> bool:
        known = self._drawable.setdefault((family, bold, italic), set())
        if known.issuperset(text):
            return True
        known.update(filter(family.font(bold, italic)[0].has, set(text) - known))
        return known.issuperset(text)

    def _candidates(self, cluster: str, script: str, chosen: Family) -> Iterator[Family]:
        shipped = shipped_families()
        is_own = bool(chosen.digest)
        # Punctuation follows its script's font, but digits stay the same in every language.
        if is_own or script not in SCRIPTS or (cluster.isascii() and cluster.isdigit()):
            yield chosen
        if script == "Arab" and self.writes_nastaliq(chosen):
            yield shipped[NASTALIQ.family]
        if script in SCRIPTS:
            yield shipped[SCRIPTS[script].family]
        yield chosen
        if script_of(cluster[0]) not in (None, *ALPHABETS):
            yield from self._own
        yield from (shipped[name] for name in LAST_RESORTS)
        yield from self._own
        yield shipped[EMOJI]

    def writes_nastaliq(self, chosen: Family) -> bool:
        is_open = not chosen.digest and chosen.name != SCRIPTS["Arab"].family
        return chosen.name == NASTALIQ.family or (is_open and self.language.code == "ur")

    def shape(self, text: str, style: TextStyle, before: str = "", after: str = "") -> Run:
        """`before` and `after` are the neighbouring characters, to which a joining script's letters connect."""
        if style.script not in JOINING:
            before = after = ""
        key = text, style, before, after
        if not (run := self._runs.get(key)):
            run = self._runs[key] = self.glyphs_of(style).run(text, before, after)
        return run

    def glyphs_of(self, style: TextStyle) -> "Glyphs":
        if (glyphs := self._glyphs.get(style)) is None:
            glyphs = self._glyphs[style] = Glyphs(style, self.language, self._buffer)
        return glyphs


class Glyphs(dict[tuple[int, str, tuple[int, int, int, int]], Glyph]):
    """Those of one style, by id, text and position in font units. Thousands of words are made of a few hundred."""

    def __init__(self, style: TextStyle, language: Language, buffer: Any) -> None:
        self._font, is_bold, is_italic = style.family.font(style.bold, style.italic)
        self._style, self._language, self._buffer = style, language, buffer
        self._tracking = style.tracking if style.script in ALPHABETS else 0
        self._features = {"liga": False} if self._tracking else None
        self._posture = style.bold and not is_bold, style.italic and not is_italic and style.script in ALPHABETS

    def __missing__(self, key: tuple[int, str, tuple[int, int, int, int]]) -> Glyph:
        glyph_id, text, (x, y, advance, _) = key
        font, em = self._font.shaper, self._font.file.units_per_em
        glyph = self[key] = Glyph(
            glyph_id,
            text,
            advance / em + (self._tracking if advance else 0),
            x / em,
            y / em,
            round(font.get_glyph_h_advance(glyph_id) * 1000 / em),
            is_nominal=len(text) == 1 and font.get_nominal_glyph(ord(text)) == glyph_id,
            is_simple=bool(text and advance and not y and not self._tracking),
        )
        return glyph

    def run(self, text: str, before: str = "", after: str = "") -> Run:
        buffer, backwards = self._buffer, self._style.level % 2 == 1
        buffer.clear_contents()
        buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
        buffer.direction, buffer.script = "rtl" if backwards else "ltr", self._style.script
        buffer.language = self._language.tag
        hb.shape(self._font.shaper, buffer, self._features)
        infos, places = buffer.glyph_infos or (), buffer.glyph_positions or ()
        texts = _glyph_texts(text, list(map(_CLUSTER, infos)), len(before), places, backwards)
        glyphs = tuple(map(self.__getitem__, zip(map(_ID, infos), texts, map(_POSITION, places), strict=True)))
        return Run(self._font.file, glyphs, sum(map(_ADVANCE, glyphs)), *self._posture, all(map(_IS_SIMPLE, glyphs)))


def _glyph_texts(text: str, clusters: list[int], offset: int, places: Sequence[Any], backwards: bool) -> Sequence[str]:
    """What each glyph spells. `clusters` has where each one's cluster starts, from `offset` before the text."""
    if len(set(clusters)) == len(clusters) == len(text) and "\xad" not in text:  # a glyph for each character
        return text[::-1] if backwards else text
    clusters = [cluster - offset for cluster in clusters]
    starts = sorted(set(clusters))
    spelt = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)}
    # A cluster's text goes to its widest glyph: the letter, not its dots.
    widest = {clusters[index]: index for index in sorted(range(len(clusters)), key=lambda n: places[n].x_advance)}
    texts = [""] * len(clusters)
    for start, index in widest.items():
        # Viewers turn a right-to-left line round a character at a time, a ligature's letters too.
        texts[index] = spelt[start].replace("\xad", "")[:: -1 if backwards else 1]
    return texts


def _covers(font: Font, cluster: str) -> bool:
    """HarfBuzz composes and decomposes as the font needs, and makes any kind of space from the plain one."""
    visible = "".join(" " if unicodedata.category(c) == "Zs" else c for c in INVISIBLE.sub("", cluster))
    spellings = (visible, unicodedata.normalize("NFC", visible), unicodedata.normalize("NFD", visible))
    return any(all(map(font.has, spelling)) for spelling in spellings)
