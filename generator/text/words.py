"""Cuts a paragraph into words, and each word into stretches of one font, style, script and direction."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from generator.assets.fonts import Family
from generator.frame.art import Art
from generator.frame.inline import ICON_CHARACTER, Run, SpacedRun, Span
from generator.text import bidi
from generator.text.breaks import clusters, segments
from generator.text.scripts import ALPHABETS, SCRIPTS, script_of
from generator.text.shaper import INVISIBLE, JOINING, Shaper, Voice

ICON_HEIGHT = 1.15
ICON_MARGIN = 0.06
BREAKING_SPACES = " \u3000\u2002\u2003\u2009"
_PLAIN = re.compile("[ -~\xa0-\xac\xae-\u017f\u2013-\u2026€−\ufffc]+")


class Atom(NamedTuple):
    content: Run | Art
    width: float
    level: int


class Word(NamedTuple):
    """From one possible break to the next. Lengths are in ems."""

    text: str
    atoms: tuple[Atom, ...]
    width: float
    last_width: float  # at the end of a line
    spaces: tuple[Atom, ...]  # shown unless the line ends here
    space_width: float
    hyphen: Atom | None  # shown only if the line ends here
    runs: tuple[SpacedRun, ...] = ()  # its atoms and spaces, if they are all glyphs that run left to right


class _Lexicon(dict[str, Word]):
    """The words of one voice that do not depend on their neighbours. Each is made once."""

    def __init__(self, shaper: Shaper, voice: Voice) -> None:
        self._shaper, self._voice = shaper, voice
        self._spaces: dict[str, tuple[tuple[Atom, ...], float, tuple[SpacedRun, ...]]] = {}

    def __missing__(self, typed: str) -> Word:
        letters = typed.rstrip(BREAKING_SPACES)
        if (gap := typed[len(letters) :]) not in self._spaces:
            self._spaces[gap] = self._shaped(gap)
        (atoms, width, runs), (spaces, space_width, space_runs) = self._shaped(letters), self._spaces[gap]
        word = self[typed] = Word(typed, atoms, width, width, spaces, space_width, None, runs + space_runs)
        return word

    def _shaped(self, text: str) -> tuple[tuple[Atom, ...], float, tuple[SpacedRun, ...]]:
        if not text:
            return (), 0, ()
        run, level = self._shaper.shape(text, self._voice), self._voice.level
        return (Atom(run, run.width, level),), run.width, () if level else ((0.0, run),)


class WordMaker:
    def __init__(self, shaper: Shaper, family: Family, tracking: float, right_to_left: bool) -> None:
        self._shaper, self._family, self._tracking, self._base = shaper, family, tracking, int(right_to_left)
        self.missing: list[tuple[str, Span]] = []  # characters that no font has

    def words(self, spans: list[Span]) -> list[Word]:
        """The spans hold no line break."""
        if not (text := "".join([span.text for span in spans])):
            return []
        owners: list[Span] = []  # the span of each character
        for span in spans:
            owners += [span] * len(span.text)
        voices = self._plain_voices(text, spans) or self._voices(text, owners)
        typed_words = segments(text, self._shaper.language)
        if voices[0].script not in JOINING and _in_one_voice(text, voices):
            return list(map(self._lexicon(voices[0]).__getitem__, typed_words))
        words, start = [], 0
        for typed in typed_words:
            voice, end = voices[start], start + len(typed)
            stands_alone = voice.script not in JOINING or (typed[-1] == " " and text[start - 1 : start] in " ")
            if stands_alone and _in_one_voice(typed, voices[start:end]):
                words.append(self._lexicon(voice)[typed])
            else:
                words.append(self._word(text, voices, owners, start, end))
            start = end
        return words

    def _lexicon(self, voice: Voice) -> _Lexicon:
        lexicons: dict[Voice, _Lexicon] = self._shaper.lexicons
        if (lexicon := lexicons.get(voice)) is None:
            lexicon = lexicons[voice] = _Lexicon(self._shaper, voice)
        return lexicon

    def _word(self, text: str, voices: list[Voice], owners: list[Span], start: int, end: int) -> Word:
        middle = start + len(text[start:end].rstrip(BREAKING_SPACES))
        atoms = tuple(self._atoms(text, voices, owners, start, middle))
        spaces = tuple(self._atoms(text, voices, owners, middle, end))
        hyphen = self._hyphen(voices[end - 1]) if text[end - 1] == "\xad" and end < len(text) else None
        width, space_width = sum(atom.width for atom in atoms), sum(atom.width for atom in spaces)
        return Word(text[start:end], atoms, width, width + (hyphen.width if hyphen else 0), spaces, space_width, hyphen)

    def _plain_voices(self, text: str, spans: list[Span]) -> list[Voice] | None:
        """The common case, without a look at each character: Latin text that its own font can draw."""
        if self._base or not _PLAIN.fullmatch(text) or self._shaper.language.script != "Latn":
            return None
        voices: list[Voice] = []
        for span in spans:
            if not span.icon and not self._shaper.draws(span.text, self._family, span.bold, span.italic):
                return None
            voices += [Voice(self._family, span.bold, span.italic, "Latn", 0, self._tracking)] * len(span.text)
        return voices

    def _voices(self, text: str, owners: list[Span]) -> list[Voice]:
        """A voice for each character."""
        levels = bidi.levels(text, self._base)
        script = next(filter(None, map(script_of, text)), None) or self._script_of_language()
        by_level: dict[int, str] = {}
        voices: list[Voice] = []
        known: dict[tuple[str, str, bool, bool, int], Voice] = {}
        for cluster in clusters(text):
            span, level = owners[len(voices)], levels[len(voices)]
            # After a Latin word in Arabic, a comma is Arabic again: it takes the last script of its own direction.
            script = by_level[level] = script_of(cluster[0]) or by_level.get(level, script)
            key = cluster, script, span.bold, span.italic, level
            if not (voice := known.get(key)):
                family = (
                    self._family if span.icon else self._shaper.family_for(cluster, script, self._family, *key[2:4])
                )
                voice = Voice(family or self._family, span.bold, span.italic, script, level, self._tracking)
                if not family:
                    self.missing.append((cluster, span))
                elif INVISIBLE.fullmatch(cluster):
                    voice = voices[-1] if voices and voices[-1].level == level else voice
                else:
                    known[key] = voice
            voices += [voice] * len(cluster)
        return voices

    def _script_of_language(self) -> str:
        """For a text of digits and signs alone. Tags such as Hans and Jpan do not name one script to shape."""
        script = self._shaper.language.script
        return script if script in SCRIPTS or script in ALPHABETS else "Latn"

    def _atoms(self, text: str, voices: list[Voice], owners: list[Span], start: int, end: int) -> Iterator[Atom]:
        for (voice, icon), group in groupby(range(start, end), lambda index: (voices[index], owners[index].icon)):
            indexes = list(group)
            first, stop = indexes[0], indexes[-1] + 1
            if icon:
                width = ICON_HEIGHT * icon.width / icon.height + 2 * ICON_MARGIN
                yield from [Atom(icon, width, voice.level)] * len(indexes)
            else:
                before = text[max(0, first - 3) : first].rpartition(" ")[2]
                run = self._shaper.shape(text[first:stop], voice, before, text[stop : stop + 3].partition(" ")[0])
                yield Atom(run, run.width, voice.level)

    def _hyphen(self, voice: Voice) -> Atom:
        family = self._shaper.family_for("-", voice.script, self._family, voice.bold, voice.italic)
        run = self._shaper.shape("-", voice._replace(family=family or self._family))
        return Atom(run, run.width, voice.level)


def _in_one_voice(text: str, voices: list[Voice]) -> bool:
    """And with no icon and no soft hyphen."""
    return voices.count(voices[0]) == len(voices) and ICON_CHARACTER not in text and "\xad" not in text
