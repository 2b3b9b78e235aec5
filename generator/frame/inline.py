"""Text before and after shaping."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.base.problems import Position
from generator.frame.art import Art, FontFile

ICON_CHARACTER = "\ufffc"
SLANT = 0.2  # of a font that has no italic
EMBOLDEN = 0.03  # ems of stroke around one that has no bold


class Span(NamedTuple):
    """A stretch of text in one style, or one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: Art | None = None
    origin: Position | None = None
    keys: tuple[str, ...] = ()  # of the text that it is from, and of those in its placeholders


@dataclass(eq=False, slots=True)
class Glyph:
    """Lengths are in ems, with y pointing up. `text` is what a search should find here."""

    id: int
    text: str
    advance: float
    x_offset: float
    y_offset: float
    own_advance: int  # what a viewer moves on by, in thousandths of an em
    is_nominal: bool  # it is the one that the font lists for its character
    is_simple: bool  # it spells something, and stands in line


@dataclass(eq=False, slots=True)
class Run:
    """Shaped glyphs from left to right. It has no size and no place, so every use of a word shares one.

    One with no glyphs leaves room for an icon.
    """

    font: FontFile
    glyphs: tuple[Glyph, ...]
    width: float
    embolden: bool = False
    slant: bool = False
    simple: bool = True  # its glyphs' texts, read in order, spell it
