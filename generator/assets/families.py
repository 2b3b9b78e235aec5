"""Which of a game's font files a name and a weight mean."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

import uharfbuzz as hb

from generator.assets.folder import Folder
from generator.assets.fonts import BOLD, Family, Font, own_font, shipped_families
from generator.base.problems import Mistake, Position, Problems, Source, suggest
from generator.frame import fingerprints

MOST_FONTS = 200
_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_WEIGHTS = {
    "thin": 100, "hairline": 100, "extralight": 200, "ultralight": 200, "light": 300, "regular": 400, "book": 400,
    "medium": 500, "semibold": 600, "demibold": 600, "bold": 700, "extrabold": 800, "ultrabold": 800, "black": 900,
    "heavy": 900,
}  # fmt: skip
_WEIGHED = re.compile(r"(?i)(.+?) ((?:extra|ultra|semi|demi)?[ -]?\w+)")


class _File(NamedTuple):
    name: str
    font: Font
    family: str  # as the file says it, which may end in its weight
    full_name: str
    weight: float
    weights: tuple[float, float]  # that it can be set to
    is_italic: bool

    @property
    def stem(self) -> str:
        return _parted(self.family)[0]

    def nearest(self, weight: float) -> float:
        return min(max(weight, self.weights[0]), self.weights[1])


def _parted(name: str) -> tuple[str, int | None]:
    """`Roboto Black` gives Roboto and 900."""
    found = _WEIGHED.fullmatch(name)
    weight = _WEIGHTS.get(re.sub("[ -]", "", found[2].lower())) if found else None
    return (found[1], weight) if found and weight else (name, None)


def _described(name: str, font: Font) -> _File:
    ids, style = hb.OTNameIdPredefined, font.shaper.get_style_value
    family = font.face.get_name(ids.TYPOGRAPHIC_FAMILY) or font.face.get_name(ids.FONT_FAMILY) or font.file.name
    weight, is_italic = (
        float(style(hb.StyleTag.WEIGHT)),
        bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
    )
    ranges = ((axis.min_value, axis.max_value) for axis in font.face.axis_infos if axis.tag == "wght")
    return _File(
        name, font, family, font.face.get_name(ids.FULL_NAME), weight, next(ranges, (weight, weight)), is_italic
    )


class Fonts:
    def __init__(self, folders: Sequence[Folder], problems: Problems) -> None:
        self._files: list[_File] = []
        self._families: dict[tuple[str, int | None], Family] = {}
        found = [(folder, name) for folder in folders for name in folder.files("fonts", *_SUFFIXES)]
        if len(found) > MOST_FONTS:
            at, hint = Position(Source(found[MOST_FONTS][1])), "Keep just the fonts that the game uses."
            raise Mistake("limit", f"there are more than {MOST_FONTS} font files", hint, at)
        for folder, name in found:
            try:
                self._files.append(_described(name, own_font(folder, name)))
            except Mistake as mistake:
                problems.report(mistake, Position(Source(name)))
        names = (file.family if file.weights[0] == file.weights[1] else file.stem for file in self._files)
        self.own = [self.family(name) for name in dict.fromkeys(names)]

    def family(self, name: str, weight: int | None = None) -> Family:
        """`name` is a family's, a single font's full name, or a file's. Bold is heavier than `weight`, or is it."""
        if (name, weight) not in self._families:
            self._families[name, weight] = self._own_family(name, weight) or self._shipped(name)
        return self._families[name, weight]

    def _shipped(self, name: str) -> Family:
        if name not in (shipped := shipped_families()):
            known = [*dict.fromkeys(file.stem for file in self._files), *shipped]
            hint = suggest(name, known, f"Put its .ttf or .otf files in fonts/, or use one of: {', '.join(known)}.")
            raise Mistake("unknown-font", f'unknown font "{name}"', hint)
        return shipped[name]

    def _own_family(self, name: str, weight: int | None) -> Family | None:
        named = [file for file in self._files if file.family == name]
        if named and weight is None and all(file.weights[0] == file.weights[1] for file in named):
            styles: dict[tuple[bool, bool], tuple[_File, float]] = {}
            for file in sorted(named, key=lambda file: min(abs(file.weight - 400), abs(file.weight - 700))):
                styles.setdefault((file.weight >= BOLD, file.is_italic), (file, file.weight))
            return _family(name, styles)
        stem, own_weight = _parted(name)
        files = [file for file in self._files if file.stem == stem]
        one = next((f for f in self._files if name in (f.full_name, f.name, PurePosixPath(f.name).name)), None)
        if one and name != one.stem and (not files or one.is_italic):
            files = [file for file in self._files if file.stem == one.stem and file.is_italic >= one.is_italic]
            own_weight = round(one.weight) if one.weights[0] == one.weights[1] else None
        wanted = weight or own_weight or 400
        styles = {}
        for is_italic in {file.is_italic for file in files}:
            alike = [file for file in files if file.is_italic == is_italic]
            for target in (wanted,) if wanted >= BOLD else (wanted, 700):
                # Of two that are as near, the lighter for a light weight and the heavier for a heavy one.
                file = min(alike, key=lambda file: abs(file.nearest(target) - target - (1 if target > 500 else -1)))
                styles.setdefault((file.nearest(target) >= BOLD, is_italic), (file, file.nearest(target)))
        return _family(name, styles) if styles else None


def _family(name: str, styles: dict[tuple[bool, bool], tuple[_File, float]]) -> Family:
    chosen = [styles[style] for style in sorted(styles)]
    files = b"".join(font.face.blob.data for font in dict.fromkeys(file.font for file, _ in chosen))
    setting = str(chosen[0][1]).encode() * (chosen[0][1] != chosen[0][0].weight)
    fonts = {
        style: file.font if at == file.weight else Font(file.font.file.path, at) for style, (file, at) in styles.items()
    }
    return Family(name, fonts, fingerprints.of_bytes(files + setting))
