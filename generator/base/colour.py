"""Colours, and the short phrases that name them: `#1d5c9b`, `accent 20%`, `accent dark`, `on accent`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from generator.base.problems import Mistake, suggest

_CODE = re.compile(r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    def __str__(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def alpha(self) -> float:
        return 1

    def faded(self, alpha: float) -> "Colour":
        return Colour(*self[:3]) if alpha >= 1 else Translucent(*self[:3], round(alpha, 4))

    def over(self, behind: "Colour") -> "Colour":
        return self if self.alpha == 1 else self.mixed(behind, self.alpha)

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """`share` of this colour, and the rest of the other."""
        return Colour(*(round(a * share + b * (1 - share)) for a, b in zip(self[:3], other[:3], strict=True)))

    @property
    @cache  # noqa: B019 - a colour is a small value
    def luminance(self) -> float:
        linear = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in self[:3]]
        return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2])

    def contrast(self, other: "Colour") -> float:
        """The WCAG ratio, from 1 to 21."""
        dark, light = sorted((self.luminance, other.luminance))
        return (light + 0.05) / (dark + 0.05)

    @cache  # noqa: B019 - a colour is a small value
    def darkened(self) -> "Colour":
        """Dark enough for small text on white and on this colour's own light tints."""
        shades = (self.mixed(BLACK, percent / 100) for percent in range(100, -1, -2))
        return next(shade for shade in shades if shade.contrast(WHITE) >= 7)

    @cache  # noqa: B019
    def lettering(self) -> "Colour":
        """What to write on this colour with. The result always reaches a contrast of 4.5."""
        return next(ink for ink in (WHITE, INK, BLACK) if ink.contrast(self) >= 4.5)


class Translucent(Colour):
    """It has a fourth number, so that it never equals the opaque colour."""

    __slots__ = ()

    def __new__(cls, red: int, green: int, blue: int, alpha: float) -> "Translucent":
        return tuple.__new__(cls, (red, green, blue, alpha))

    def __repr__(self) -> str:
        return f"{self}{round(255 * self.alpha):02x}"

    @property
    def alpha(self) -> float:
        return [*self][3]


WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)
INK = Colour(0x1D, 0x23, 0x2B)

NAMED = {
    "white": WHITE,
    "black": BLACK,
    "ink": INK,
    "muted": Colour(0x59, 0x61, 0x6B),
    "line": Colour(0xC3, 0xC9, 0xD0),
    "accent": Colour(0x17, 0x6B, 0x7C),
    "red": Colour(0xC0, 0x36, 0x2C),
    "orange": Colour(0xE8, 0x79, 0x1E),
    "yellow": Colour(0xF5, 0xC2, 0x11),
    "green": Colour(0x1F, 0x7A, 0x50),
    "teal": Colour(0x12, 0x76, 0x80),
    "blue": Colour(0x1F, 0x6F, 0xC0),
    "purple": Colour(0x72, 0x45, 0xA3),
    "pink": Colour(0xB8, 0x30, 0x70),
    "brown": Colour(0x80, 0x52, 0x2A),
    "grey": Colour(0x6B, 0x72, 0x7B),
}


def parse_colour(phrase: str, names: Mapping[str, Colour]) -> Colour:
    words = phrase.split()
    lettering = words[:1] == ["on"]
    base, *changes = words[lettering:] or [""]
    if not (colour := _of_code(base) or names.get(base)):
        hint = suggest(base, names, 'Write a code in quotes, such as "#1f6fc0", or name it under colours in game.yaml.')
        raise Mistake("unknown-colour", f'unknown colour "{base}"', hint)
    colour = _changed(colour, tuple(changes)).faded(colour.alpha)
    return colour.lettering() if lettering else colour


def _of_code(code: str) -> Colour | None:
    if not _CODE.fullmatch(code):
        return None
    red, green, blue, *alpha = bytes.fromhex(code[1:] if len(code) > 5 else "".join(digit * 2 for digit in code[1:]))
    return Colour(red, green, blue).faded(alpha[0] / 255 if alpha else 1)


@lru_cache(maxsize=1024)
def _changed(colour: Colour, changes: tuple[str, ...]) -> Colour:
    for change in changes:
        if change == "dark":
            colour = colour.darkened()
        elif re.fullmatch(r"(?:100|[0-9]{1,2})(?:\.[0-9]+)?%", change):
            colour = colour.mixed(WHITE, min(1, float(change[:-1]) / 100))
        else:
            hint = 'After a colour, write a tint such as "20%", or "dark".'
            raise Mistake("unknown-colour", f'"{change}" is no way to change a colour', hint)
    return colour
