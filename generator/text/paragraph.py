"""A text, shaped once and then broken into lines at any width. All lengths are in ems, so fitting is arithmetic."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain
from operator import attrgetter

from generator.assets.fonts import Family
from generator.frame.art import Art, FontFile
from generator.frame.inline import ICON_CHARACTER, Run, Span
from generator.text import bidi
from generator.text.scripts import NASTALIQ, SCRIPTS, script_of
from generator.text.shaper import Shaper
from generator.text.words import BREAKING_SPACES, Atom, Word, WordMaker

_SLACK = 1e-6
_NO_WORD = Word("", (), 0, 0, (), None, 0)
_TEXT, _LAST_WIDTH, _REACH, _RUN = map(attrgetter, ("text", "last_width", "reach", "run"))

# An icon, with its distance from the start of its line and its width.
InlineIcon = tuple[Art, float, float]


@dataclass(slots=True)
class Line:
    words: Sequence[Word]
    width: float

    @property
    def text(self) -> str:
        typed = "".join(map(_TEXT, self.words)).rstrip(BREAKING_SPACES)
        if typed.isascii():
            return typed
        return typed.replace("\xad", "").replace(ICON_CHARACTER, "") + "-" * typed.endswith("\xad")

    def atoms(self) -> list[Atom]:
        """From left to right."""
        if not self.words:
            return []
        *others, last = self.words
        atoms = [atom for word in others for atom in word.atoms + word.spaces] + list(last.atoms)
        atoms += [last.hyphen] if last.hyphen else []
        return [atoms[index] for index in bidi.visual_order([atom.level for atom in atoms])]

    def contents(self) -> tuple[tuple[Run, ...], Sequence[InlineIcon], bool]:
        """Its runs and its icons, from left to right, and whether any of it is read from right to left."""
        runs = list(map(_RUN, self.words))
        if not runs or not all(runs):
            return _sorted_out(self.atoms())
        runs[-1] = self.words[-1].last_run
        return tuple(runs), (), False


def _sorted_out(atoms: list[Atom]) -> tuple[tuple[Run, ...], list[InlineIcon], bool]:
    runs, icons, at, gap = [], [], 0.0, 0.0
    for atom in atoms:
        content, width = atom.content, atom.width
        if isinstance(content, Run):
            runs += [_room(content.font, gap), content] if gap else [content]
            gap = 0.0
        else:
            icons.append((content, at, width))
            gap += width
        at += width
    return tuple(runs), icons, any(atom.level % 2 for atom in atoms)


@lru_cache(maxsize=256)
def _room(font: FontFile, width: float) -> Run:
    return Run(font, (), width)


class Paragraph:
    def __init__(self, spans: Sequence[Span], family: Family, tracking: float, shaper: Shaper) -> None:
        text = "".join([span.text for span in spans])
        self.right_to_left = _runs_right_to_left(text, shaper.language.right_to_left)
        maker = WordMaker(shaper, family, tracking, self.right_to_left)
        self._blocks = [maker.words(block) for block in _blocks(spans)]
        self._starts = [[0.0, *accumulate(map(_REACH, words))] for words in self._blocks]  # of each word, if unbroken
        self.missing = maker.missing
        self.least_leading, self.smallest = (
            (0.0, 0.0) if text.isascii() else _needs(text, shaper.writes_nastaliq(family))
        )
        self.widest_word = max(chain(*self._blocks), key=_LAST_WIDTH, default=_NO_WORD)
        self._unbroken: list[Line] = []
        self._natural_width = math.inf

    def wider_than(self, width: float) -> list[str]:
        return [word.text for word in chain(*self._blocks) if word.last_width > width]

    @property
    def natural_width(self) -> float:
        if not self._unbroken:
            self._unbroken = self.lines(math.inf)
            self._natural_width = max([line.width for line in self._unbroken])
        return self._natural_width

    def lines(self, width: float) -> list[Line]:
        """As many words on each line as fit. A word wider than `width` gets a line to itself."""
        if self._unbroken and self._natural_width <= width:
            return self._unbroken
        lines, room = [], width + _SLACK
        for words, starts in zip(self._blocks, self._starts, strict=True):
            start, count = 0, len(words)
            while start < count:
                edge = starts[start] + room
                last = bisect_right(starts, edge, start + 1, count) - 1
                while last > start and starts[last] + words[last].last_width > edge:
                    last -= 1
                lines.append(Line(words[start : last + 1], starts[last] - starts[start] + words[last].last_width))
                start = last + 1
            lines += [Line((), 0)] * (not words)
        return lines


def _blocks(spans: Sequence[Span]) -> list[list[Span]]:
    """Parted at each line break, and with spaces for tabs."""
    blocks: list[list[Span]] = [[]]
    for span in spans:
        if "\n" in span.text or "\t" in span.text:
            first, *others = (span._replace(text=line) for line in span.text.replace("\t", " ").split("\n"))
            blocks[-1].append(first)
            blocks += [[other] for other in others]
        else:
            blocks[-1].append(span)
    return blocks


def _needs(text: str, in_nastaliq: bool) -> tuple[float, float]:
    """The least leading and the smallest size that suit all its scripts."""
    needs = [SCRIPTS[script] for script in {script_of(c) for c in set(text) if not c.isdigit()} if script in SCRIPTS]
    needs += [NASTALIQ] * (in_nastaliq and any(script_of(c) == "Arab" for c in text))
    return max((script.leading for script in needs), default=0), max((script.smallest for script in needs), default=0)


def _runs_right_to_left(text: str, language_does: bool) -> bool:
    """The language's direction, unless the text is plainly in a script of the other."""
    if text.isascii() and not language_does:
        return False
    kinds = bidi.classes(text)
    left, right = kinds.count("L"), kinds.count("R") + kinds.count("AL")
    return right > 0 or left == 0 if language_does else right > left
