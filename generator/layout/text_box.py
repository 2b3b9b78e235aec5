"""Text in a box: it shrinks to fit, down to a floor, and past that it is an error. It is never cut off."""

import math
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.assets.fonts import Family
from generator.base.geometry import TOLERANCE, Rect
from generator.base.problems import Position, shorten
from generator.base.units import PT
from generator.frame import fingerprints
from generator.frame.inline import Span
from generator.frame.items import Effect, Origin, Picture, TextLine
from generator.layout.box import SHARES, TIGHTEST, Box, Widths
from generator.layout.painter import Painter, Stretch
from generator.layout.style import Inherited, Props
from generator.text.hyphens import hyphenated
from generator.text.paragraph import Line, Paragraph
from generator.text.shaper import Shaper
from generator.text.words import ICON_HEIGHT, ICON_MARGIN

READABLE = 7  # points: text shrinks below this only where a layout says so
SMALL_PRINT = 6
_OUTLINE, _SHADOW = 0.07, 0.06  # ems, unless a size is given
_MIDDLE = 0.34  # ems from the baseline to the middle of a capital


class Fit(NamedTuple):
    size: float
    lines: list[Line]
    leading: float
    paragraph: Paragraph


@lru_cache(maxsize=1024)
def _sizes(full: float, min_size: float | None, smallest: float) -> tuple[float, ...]:
    """By squeeze. Dense scripts stay larger than Latin, unless a layout asks for less than the small print."""
    floor = min(full, min_size or max(READABLE, 0.75 * full))
    if floor >= SMALL_PRINT:
        floor = max(floor, smallest if floor >= READABLE else smallest - 0.5)
    full = max(full, floor)
    return tuple(round(full - (full - floor) * step / TIGHTEST, 2) for step in range(TIGHTEST + 1))


class TextBox(Box):
    kind = "text"
    usual_role = "paragraph"

    def __init__(
        self, props: Props, style: Inherited, position: Position, spans: Sequence[Span], family: Family,
        shaper: Shaper,
    ) -> None:  # fmt: skip
        super().__init__(props, style, position)
        self.spans, self.family, self.shaper = spans, family, shaper
        self.most_lines: float = props.get("lines", math.inf)
        self._fits: dict[tuple[float, int], Fit] = {}
        self._paragraph: Paragraph | None = None

    @property
    def paragraph(self) -> Paragraph:
        """Shaped only once it is measured, which the twin of a face never is."""
        if not self._paragraph:
            self._paragraph = self._hyphenated() if self.style.hyphenate else self._shaped(self.spans)
        return self._paragraph

    @property
    def leading(self) -> float:
        return max(self.style.leading, self.paragraph.least_leading)

    @property
    def sizes(self) -> tuple[float, ...]:
        return _sizes(self.style.size, self.style.min_size, self.paragraph.smallest)

    def _shaped(self, spans: Sequence[Span]) -> Paragraph:
        return Paragraph(spans, self.family, self.style.tracking, self.shaper)

    def _hyphenated(self, wanted: Callable[[str], bool] = bool) -> Paragraph:
        return self._shaped(hyphenated(self.spans, self.shaper.language, wanted) if self.most_lines > 1 else self.spans)

    def fit(self, width: float, squeeze: int) -> Fit:
        """A word that is too long at any size is hyphenated."""
        if not (fit := self._fits.get((width, squeeze))):
            fit, room = self._shrunk(self.paragraph, width, squeeze), (width + TOLERANCE / 2) / PT
            if fit.paragraph.widest_word.last_width * fit.size > room:
                long = " ".join(self.paragraph.wider_than(room / self.sizes[squeeze]))
                fit = self._shrunk(self._hyphenated(long.__contains__), width, squeeze)
            self._fits[width, squeeze] = fit
        return fit

    def _shrunk(self, paragraph: Paragraph, width: float, squeeze: int) -> Fit:
        for size in self.sizes[squeeze:]:
            ems = (width + TOLERANCE / 2) / (size * PT)
            if paragraph.widest_word.last_width <= ems and len(lines := paragraph.lines(ems)) <= self.most_lines:
                return Fit(size, lines, self.leading, paragraph)
        return Fit(size, paragraph.lines(ems), self.leading, paragraph)

    def content_widths(self, squeeze: int) -> Widths:
        natural, size = self.paragraph.natural_width, self.sizes[squeeze]
        narrowest = self._hyphenated() if self.style.is_cramped else self.paragraph
        least = natural if self.most_lines == 1 else narrowest.widest_word.last_width
        return Widths(least * size * PT, natural * size * PT)

    def content_height(self, width: float, squeeze: int, room: float | None = None) -> float:
        size, lines, leading, _ = self.fit(width, squeeze)
        return len(lines) * size * PT * leading if self.spans else 0

    def draw_content(self, rect: Rect, squeeze: int, painter: Painter) -> None:
        if not self.spans:
            return
        size, lines, leading, paragraph = self.fit(rect.width, squeeze)
        em = size * PT
        step = em * leading
        if paragraph.missing:
            self._report_missing(painter)
        if (excess := paragraph.widest_word.last_width * em - rect.width) > TOLERANCE:
            self.report_overflow(excess, "wide", painter)
        elif len(lines) > self.most_lines:
            self.report_overflow((len(lines) - self.most_lines) * step, "tall", painter)
        top = rect.y + max(0, rect.height - step * len(lines)) * SHARES[self.props.get("valign", "top")]
        share = SHARES[self.style.align]
        if self.style.mirrored or paragraph.right_to_left:
            share = 1 - share
        # Lines that lie within a block that is inside the bounds need no check of their own.
        is_inside = painter.bounds.contains(Rect(rect.x, top, rect.width, step * len(lines)))
        left, _, room, _ = rect
        colour, tag = self.style.colour, self.tag
        effects = self._effects(em) if self.style.outline or self.style.shadow else None
        for index, line in enumerate(lines):
            width, y = line.width * em, top + index * step
            x = left + (room - width) * share
            runs, icons, backwards = line.contents()
            drawn = TextLine(
                x, y + step / 2 + _MIDDLE * em, width, size, colour, runs, line.text, backwards, tag, effects
            )
            if is_inside and width <= room and not icons and not painter.flows:  # as most are
                painter.items.append(drawn)
                continue
            box = Rect(x, y, width, step)
            for art, at, across in icons:
                cell = Rect(x + at * em, y, across * em, step)
                place = cell.centred(cell.width - 2 * ICON_MARGIN * em, ICON_HEIGHT * em)
                painter.draw(Picture(art, place, colour, tag), box)
            painter.draw(drawn, box, solid=True)
            if not (is_inside and width <= room) and not painter.overflowed:
                self._check_inside(box.centred(width, em * 0.7), painter)
        if painter.flows and len(lines) > 1:  # no line alone at the foot or the head of a page
            bottom = top + len(lines) * step
            painter.keeps += [Stretch(top, top + 2 * step), Stretch(bottom - 2 * step, bottom)]

    def _effects(self, em: float) -> tuple[Effect | None, Effect | None]:
        outline, shadow = self.style.outline, self.style.shadow
        fall = -1 if self.style.mirrored else 1
        return (
            Effect(outline[0], outline[1] or _OUTLINE * em) if outline else None,
            Effect(shadow[0], fall * (shadow[1] or _SHADOW * em)) if shadow else None,
        )

    def content(self) -> str:
        return fingerprints.text_content(self.family.name, self.family.digest, self.spans)

    def own_origins(self) -> tuple[Origin, ...]:
        keys = tuple([key for span in self.spans for key in span.keys])
        icons = tuple([span.icon.name for span in self.spans if span.icon and span.icon.name])
        return (Origin(self.digest, self.position, keys, icons),)

    def texts(self) -> Iterator[Box]:
        if self.spans:
            yield self

    # Reporting

    @property
    def origin(self) -> Position:
        """Where most of its characters were typed."""
        lengths: dict[Position, int] = {}
        for span in self.spans:
            at = span.origin or self.position
            lengths[at] = lengths.get(at, 0) + (0 if at.is_built_in else len(span.text))
        return max(lengths, key=lambda at: lengths[at])

    def bulk(self, direction: str) -> float | None:
        if self.origin.is_built_in or self.origin.source.name.startswith("layouts/"):
            return None
        if direction == "wide":
            return self.content_widths(TIGHTEST).least
        return self._tightest().size * len(self._tightest().lines) * self.leading

    def _tightest(self) -> Fit:
        """Its last attempt."""
        return next(reversed(self._fits.values())) if self._fits else self.fit(math.inf, TIGHTEST)

    def report_overflow(self, excess: float, direction: str, painter: Painter) -> None:
        painter.overflowed = True
        size, lines = self.sizes[TIGHTEST], self._tightest().lines
        whole = "".join(span.text for span in self.spans)
        subject = f'the text "{shorten(whole, 30)}" does not fit'
        if direction == "tall":
            surplus = math.ceil(excess / (size * PT * self.leading) - 1e-6)
            if surplus >= len(lines) and not self.position.is_built_in:  # no cut would help
                message = f'the layout leaves no room for the text "{shorten(whole, 30)}" on {painter.what}'
                hint = f"Give it {excess:.1f} mm more, or make what is around it smaller."
                painter.problems.error("overflow", self.position, message, hint, topic="room")
                return
            advice = f"Cut about {max(2, sum(len(line.text) + 1 for line in lines[-surplus:]))} characters"
            advice += f" ({surplus} line{'s' * (surplus > 1)})" if surplus < len(lines) else " here or beside it"
        elif self.most_lines == 1:
            share = excess / (self.content_widths(TIGHTEST).least or 1)
            advice = f"Cut about {math.ceil(len(whole) * share) + 1} characters"
        else:
            subject = f'the word "{shorten(self.paragraph.widest_word.text)}" is {excess:.1f} mm too wide'
            advice = "Shorten it, or put a hyphen or a soft hyphen (U+00AD) where it may break"
        at = painter.owner if self.origin.is_built_in else self.origin
        message = f"{subject} on {painter.what}, even at {size:g} pt"
        painter.problems.error("overflow", at, message, f"{advice}, or give it more room.", topic="text")

    def _check_inside(self, capitals: Rect, painter: Painter) -> None:
        if painter.bounds.contains(capitals) or "clipped" in self.style.allow:
            return
        at = painter.owner if self.position.is_built_in else self.position
        message = f'the text "{shorten("".join(span.text for span in self.spans), 30)}" is cut off on {painter.what}'
        hint = "Move it inside the piece and inside any box that clips it, or make the piece larger."
        is_turned = not (painter.edges or painter.flows)
        painter.problems.error("clipped" if is_turned else "overflow", at, message, hint, topic="outside")

    def _report_missing(self, painter: Painter) -> None:
        for cluster, span in self.paragraph.missing:
            names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in cluster)
            shown = f'"{cluster}" ' if cluster.isprintable() else ""
            message = f"no font has the character {shown}({names}), on {painter.what}"
            hint = "Remove it, use an [icon] in its place, or put a font that has it in the game's fonts folder."
            painter.problems.error("missing-glyph", span.origin or self.position, message, hint, topic=cluster)
