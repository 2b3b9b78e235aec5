"""Cuts a paragraph into words, and each word into stretches of one font, style, script and direction."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from generator.assets.fonts import Family
from generator.frame.art import Art
from generator.frame.inline import ICON_CHARACTER, Run, Span
from generator.text import bidi
from generator.text.breaks import clusters, segments
from generator.text.scripts import ALPHABETS, SCRIPTS, script_of
from generator.text.shaper import INVISIBLE, JOINING, Shaper, TextStyle

ICON_HEIGHT = 1.15
ICON_MARGIN = 0.06
BREAKING_SPACES = " \u3000\u2002\u2003\u2009"
_PLAIN = re.compile("[ -~\xa0-\xac\xae-\u017f\u2013-\u2026€−\ufffc]+")


@dataclass(slots=True)
class Atom:
    content: Run | Art
    width: float
    level: int


@dataclass(slots=True)
class Word:
    """From one possible break to the next. Lengths are in ems."""

    text: str
    atoms: tuple[Atom, ...]
    width: float
    last_width: float  # at the end of a line
    spaces: tuple[Atom, ...]  # shown unless the line ends here
    hyphen: Atom | None  # shown only if the line ends here
    reach: float  # with its spaces
    # If it is all glyphs of one style that run left to right: those with its spaces, and without.
    run: Run | None = None
    last_run: Run | None = None


class _Lexicon(dict[str, Word]):
    """The words of one style that do not depend on their neighbours. Each is made once."""

    def __init__(self, shaper: Shaper, style: TextStyle) -> None:
        self._run, self._level = shaper.glyphs_of(style).run, style.level
        self._atoms: dict[str, tuple[Run, tuple[Atom, ...]]] = {}

    def __missing__(self, typed: str) -> Word:
        letters = typed.rstrip(BREAKING_SPACES)
        last, atoms = self._atoms.get(letters) or self._shaped(letters)
        gap = typed[len(letters) :]
        space, spaces = self._atoms.get(gap) or self._shaped(gap)
        width, is_simple = last.width + space.width, last.simple and space.simple
        word = self[typed] = Word(typed, atoms, last.width, last.width, spaces, None, width)
        if letters and not self._level:
            word.run = Run(last.font, last.glyphs + space.glyphs, width, last.embolden, last.slant, is_simple)
            word.last_run = last
        return word

    def _shaped(self, text: str) -> tuple[Run, tuple[Atom, ...]]:
        run = self._run(text)
        found = self._atoms[text] = run, (Atom(run, run.width, self._level),) if text else ()
        return found


class WordMaker:
    def __init__(self, shaper: Shaper, family: Family, tracking: float, right_to_left: bool) -> None:
        self._shaper, self._family, self._tracking, self._base = shaper, family, tracking, int(right_to_left)
        self.missing: list[tuple[str, Span]] = []  # characters that no font has

    def words(self, spans: list[Span]) -> list[Word]:
        """The spans hold no line break."""
        if not (text := "".join([span.text for span in spans])):
            return []
        is_plain, first = self._is_plain(text, spans), spans[0]
        is_even = len(spans) == 1 or all(span.bold == first.bold and span.italic == first.italic for span in spans)
        if is_plain and is_even and ICON_CHARACTER not in text:
            style = TextStyle(self._family, first.bold, first.italic, "Latn", 0, self._tracking)
            return list(map(self._lexicon(style).__getitem__, segments(text, self._shaper.language)))
        owners: list[Span] = []  # the span of each character
        for span in spans:
            owners += [span] * len(span.text)
        styles = self._plain_styles(spans) if is_plain else self._styles(text, owners)
        typed_words = segments(text, self._shaper.language)
        if styles[0].script not in JOINING and _in_one_style(text, styles):
            return list(map(self._lexicon(styles[0]).__getitem__, typed_words))
        words, start = [], 0
        for typed in typed_words:
            style, end = styles[start], start + len(typed)
            stands_alone = style.script not in JOINING or (typed[-1] == " " and text[start - 1 : start] in " ")
            if stands_alone and _in_one_style(typed, styles[start:end]):
                words.append(self._lexicon(style)[typed])
            else:
                words.append(self._word(text, styles, owners, start, end))
            start = end
        return words

    def _lexicon(self, style: TextStyle) -> _Lexicon:
        lexicons: dict[TextStyle, _Lexicon] = self._shaper.lexicons
        if (lexicon := lexicons.get(style)) is None:
            lexicon = lexicons[style] = _Lexicon(self._shaper, style)
        return lexicon

    def _word(self, text: str, styles: list[TextStyle], owners: list[Span], start: int, end: int) -> Word:
        middle = start + len(text[start:end].rstrip(BREAKING_SPACES))
        atoms = tuple(self._atoms(text, styles, owners, start, middle))
        spaces = tuple(self._atoms(text, styles, owners, middle, end))
        hyphen = self._hyphen(styles[end - 1]) if text[end - 1] == "\xad" and end < len(text) else None
        width, space_width = sum(atom.width for atom in atoms), sum(atom.width for atom in spaces)
        last_width = width + (hyphen.width if hyphen else 0)
        return Word(text[start:end], atoms, width, last_width, spaces, hyphen, width + space_width)

    def _is_plain(self, text: str, spans: list[Span]) -> bool:
        """The common case, which needs no look at each character: Latin text that its own font can draw."""
        if self._base or self._shaper.language.script != "Latn" or not _PLAIN.fullmatch(text):
            return False
        return all(span.icon or self._shaper.draws(span.text, self._family, span.bold, span.italic) for span in spans)

    def _plain_styles(self, spans: list[Span]) -> list[TextStyle]:
        styles: list[TextStyle] = []
        for span in spans:
            styles += [TextStyle(self._family, span.bold, span.italic, "Latn", 0, self._tracking)] * len(span.text)
        return styles

    def _styles(self, text: str, owners: list[Span]) -> list[TextStyle]:
        """A style for each character."""
        levels = bidi.levels(text, self._base)
        script = next(filter(None, map(script_of, text)), None) or self._script_of_language()
        by_level: dict[int, str] = {}
        styles: list[TextStyle] = []
        known: dict[tuple[str, str, bool, bool, int], TextStyle] = {}
        for cluster in clusters(text):
            span, level = owners[len(styles)], levels[len(styles)]
            # After a Latin word in Arabic, a comma is Arabic again: it takes the last script of its own direction.
            script = by_level[level] = script_of(cluster[0]) or by_level.get(level, script)
            key = cluster, script, span.bold, span.italic, level
            if not (style := known.get(key)):
                family = (
                    self._family if span.icon else self._shaper.family_for(cluster, script, self._family, *key[2:4])
                )
                style = TextStyle(family or self._family, span.bold, span.italic, script, level, self._tracking)
                if not family:
                    self.missing.append((cluster, span))
                elif INVISIBLE.fullmatch(cluster):
                    style = styles[-1] if styles and styles[-1].level == level else style
                else:
                    known[key] = style
            styles += [style] * len(cluster)
        return styles

    def _script_of_language(self) -> str:
        """For a text of digits and signs alone. Tags such as Hans and Jpan do not name one script to shape."""
        script = self._shaper.language.script
        return script if script in SCRIPTS or script in ALPHABETS else "Latn"

    def _atoms(self, text: str, styles: list[TextStyle], owners: list[Span], start: int, end: int) -> Iterator[Atom]:
        for (style, icon), group in groupby(range(start, end), lambda index: (styles[index], owners[index].icon)):
            indexes = list(group)
            first, stop = indexes[0], indexes[-1] + 1
            if icon:
                width = ICON_HEIGHT * icon.width / icon.height + 2 * ICON_MARGIN
                yield from [Atom(icon, width, style.level)] * len(indexes)
            else:
                before = text[max(0, first - 3) : first].rpartition(" ")[2]
                run = self._shaper.shape(text[first:stop], style, before, text[stop : stop + 3].partition(" ")[0])
                yield Atom(run, run.width, style.level)

    def _hyphen(self, style: TextStyle) -> Atom:
        family = self._shaper.family_for("-", style.script, self._family, style.bold, style.italic)
        run = self._shaper.shape("-", style._replace(family=family or self._family))
        return Atom(run, run.width, style.level)


def _in_one_style(text: str, styles: list[TextStyle]) -> bool:
    """And with no icon and no soft hyphen."""
    return styles.count(styles[0]) == len(styles) and ICON_CHARACTER not in text and "\xad" not in text
