"""A text's outline and shadow. They are shapes, so that a search finds its words once."""

from functools import lru_cache

import uharfbuzz as hb

from generator.assets.fonts import shaper_of
from generator.base.geometry import Matrix, Outline, Verb, moved, translation
from generator.base.units import PT
from generator.frame.art import ROUND_PEN, FontFile, Shape
from generator.frame.inline import EMBOLDEN, SLANT
from generator.frame.items import Group, Item, TextLine


def effects_of(line: TextLine) -> list[Item]:
    if not line.effects or not (letters := _letters(line)):
        return []
    halo, shadow = line.effects
    width = 2 * (halo.size if halo else 0) + EMBOLDEN * line.size * PT * any(run.embolden for run in line.runs)
    items: list[Item] = []
    for effect, offset in ((shadow, shadow.size if shadow else 0), (halo, 0)):
        if effect:
            colour = effect.colour.faded(1)
            shape = Shape(letters, colour, colour if width else None, width, pen=ROUND_PEN)
            items.append(Group((shape,), translation(offset, abs(offset)), opacity=effect.colour.alpha))
    return items


def _letters(line: TextLine) -> Outline:
    em, pen, letters = line.size * PT, 0.0, Outline()
    for run in line.runs:
        scale, at = em / run.font.units_per_em, pen
        for glyph in run.glyphs:
            x, y = line.x + (at + glyph.x_offset) * em, line.baseline - glyph.y_offset * em
            letters += moved(_glyph(run.font, glyph.id), Matrix(scale, 0, SLANT * scale * run.slant, -scale, x, y))
            at += glyph.advance
        pen += run.width
    return letters


@lru_cache(maxsize=2048)
def _glyph(file: FontFile, glyph_id: int) -> Outline:
    steps: list[tuple[Verb, tuple[float, ...]]] = []
    pen = hb.DrawFuncs()  # it makes cubic curves of quadratic ones
    pen.set_move_to_func(lambda *values: steps.append(("move", values[:-1])))
    pen.set_line_to_func(lambda *values: steps.append(("line", values[:-1])))
    pen.set_cubic_to_func(lambda *values: steps.append(("curve", values[:-1])))
    pen.set_close_path_func(lambda _: steps.append(("close", ())))
    shaper_of(file).draw_glyph(glyph_id, pen, steps)
    return tuple(steps)
