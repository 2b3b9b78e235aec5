"""Frames as PDF operators. They hold nothing that depends on the file, so any process can write them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from generator.base.colour import Colour
from generator.base.geometry import Matrix, Outline, mapping, numbers
from generator.export.fonts import FontUse
from generator.export.text import ACTUAL_TEXT, TextWriter
from generator.frame.art import Art, Bitmap, Shape
from generator.frame.items import Frame, Group, Item, Picture, TextLine

_OPERATORS = {"move": "m", "line": "l", "curve": "c", "close": "h", "rect": "re"}


class Content(NamedTuple):
    operators: str
    forms: tuple[str, ...]  # the names of those that it draws
    size: tuple[float, float]


@dataclass
class Resources:
    """What contents refer to, by name."""

    faces: dict[str, Content] = field(default_factory=dict)  # those written ahead of their pages, and those in forms
    art: dict[str, Art] = field(default_factory=dict)
    fonts: dict[str, FontUse] = field(default_factory=dict)

    def add(self, other: "Resources") -> None:
        self.faces |= other.faces
        self.art |= other.art
        for name, use in other.fonts.items():
            self.fonts.setdefault(name, use).glyphs.update(use.glyphs)


class ContentWriter:
    def __init__(self, resources: Resources, repeated: Collection[Frame] = ()) -> None:
        """A frame that is `repeated` is stored once, as a form."""
        self.resources, self._repeated = resources, repeated
        self._text = TextWriter(resources.fonts)
        self._names: dict[Frame, str] = {}

    def content(self, frame: Frame) -> Content:
        steps: list[str] = []
        forms: list[str] = []
        self._write(frame.items, steps, forms)
        return Content("\n".join(steps), tuple(dict.fromkeys(forms)), (frame.width, frame.height))

    def _write(self, items: Iterable[Item], steps: list[str], forms: list[str]) -> None:
        colour = None  # that of the line just written
        for item in items:
            if isinstance(item, TextLine):
                if item.runs:
                    steps.append(_paint(item.colour) * (item.colour is not colour) + self._text.operators(item))
                    colour = item.colour
                continue
            colour = None
            if isinstance(item, Shape):
                steps.append(shape_operators(item))
            elif isinstance(item, Picture):
                name, operators = _picture(item)
                self.resources.art[name] = item.art
                steps.append(operators)
                forms.append(name)
            elif isinstance(item, Group):
                steps.append(_group(item.clip, item.matrix))
                self._write(item.items, steps, forms)
                steps.append("Q")
            else:
                self._frame(item, steps, forms)

    def _frame(self, frame: Frame, steps: list[str], forms: list[str]) -> None:
        faces, name = self.resources.faces, frame.written_as or self._names.get(frame)
        if not name and frame in self._repeated:
            content = self.content(frame)
            name = self._names[frame] = f"x{len(self._names)}"
            faces[name] = content
        if not name:
            self._write(frame.items, steps, forms)
        elif frame in self._repeated and ACTUAL_TEXT not in faces[name].operators:  # PDFium misplaces that in a form
            steps.append(f"/{name} Do")
            forms.append(name)
        else:
            steps.append(faces[name].operators)
            forms += faces[name].forms


@lru_cache(maxsize=1024)
def shape_operators(shape: Shape, coloured: bool = True) -> str:
    """Uncoloured, it takes the colour that its form is drawn in."""
    if not shape.outline or not (shape.fill or shape.stroke):
        return ""
    setup = [f"{_rgb(shape.fill)} rg"] if shape.fill and coloured else []
    if shape.stroke:
        setup += [f"{_rgb(shape.stroke)} RG"] if coloured else []
        ends = int(shape.round_ends)
        setup.append(f"{numbers(shape.stroke_width)} w {ends} J {ends} j [{numbers(*shape.dash)}] 0 d")
    operator = ("B" if shape.stroke else "f") + "*" * shape.even_odd if shape.fill else "S"
    return " ".join([*setup, _path(shape.outline), operator])


def _path(outline: Outline) -> str:
    return " ".join([f"{numbers(*values)} {_OPERATORS[verb]}" for verb, values in outline])


@lru_cache(maxsize=1024)
def _group(clip: Outline | None, matrix: Matrix | None) -> str:
    return "q" + (f" {_path(clip)} W n" if clip else "") + (f" {transform(matrix)}" if matrix else "")


@lru_cache(maxsize=1024)
def _picture(picture: Picture) -> tuple[str, str]:
    """The name of its form, and the operators that draw it. PDF's pictures stand on their heads in a unit square."""
    art, name = picture.art, f"a{picture.art.digest[:16]}{picture.art.variant}"
    own = Matrix(art.width, 0, 0, -art.height, 0, art.height) if isinstance(art, Bitmap) else Matrix()
    matrix = own.then(mapping(art.width, art.height, picture.rect, picture.flipped))
    return name, f"q {_paint(picture.colour)}{transform(matrix)} /{name} Do Q"


@cache
def _rgb(colour: Colour) -> str:
    return numbers(*(channel / 255 for channel in colour))


@cache
def _paint(colour: Colour) -> str:
    return f"{_rgb(colour)} rg {_rgb(colour)} RG "


def transform(matrix: Matrix) -> str:
    return f"{numbers(*matrix[:4], places=7)} {numbers(*matrix[4:], places=4)} cm"
