"""The kits' own fonts for the browser, so that every script shows on a computer that has none for it."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from generator.assets.fonts import TEXT_FAMILY, TITLE_FAMILY, shipped_families

STYLESHEET = "fonts.css"
_SCRIPTS = "Kit Scripts"  # all the other families as one, each with the characters that none before it has


class WebFont(NamedTuple):
    family: str
    bold: bool
    path: Path
    characters: frozenset[int]


@cache
def web_fonts() -> list[WebFont]:
    fonts: list[WebFont] = []
    covered: set[int] = set()
    families = sorted(
        shipped_families().values(),
        key=lambda family: (family.name != TEXT_FAMILY, "Sans" not in family.name, "CJK" in family.name),
    )
    for family in families:
        characters, name = frozenset(family.font()[0].face.unicodes), family.name
        if name not in (TEXT_FAMILY, TITLE_FAMILY):
            characters, name = characters - covered, _SCRIPTS
        covered |= characters if name != TITLE_FAMILY else set()
        fonts += [WebFont(name, bold, family.font(bold)[0].file.path, characters) for bold in (False, True)]
    return [font for font in fonts if font.characters]


def stylesheet(fonts: Iterable[WebFont]) -> str:
    return "".join(
        f'@font-face {{ font-family: "{font.family}"; font-weight: {700 if font.bold else 400}; font-display: swap; '
        f'src: url("{font.path.name}"); unicode-range: {", ".join(_ranges(font.characters))}; }}\n'
        for font in fonts
    )


def font_files(text: str) -> Iterator[tuple[str, bytes]]:
    """The stylesheet, and each font cut down to what this text needs of it."""
    used = set(map(ord, text))
    fonts = [font._replace(characters=font.characters & used) for font in web_fonts() if font.characters & used]
    yield STYLESHEET, stylesheet(fonts).encode()
    for path, characters in {font.path: font.characters for font in fonts}.items():
        request = hb.SubsetInput()
        request.unicode_set.update(characters)
        yield path.name, hb.subset(hb.Face(hb.Blob.from_file_path(str(path))), request).blob.data


def _ranges(characters: Collection[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(sorted(characters)), lambda pair: pair[1] - pair[0]):
        codes = [code for _, code in run]
        yield f"U+{codes[0]:X}-{codes[-1]:X}"
