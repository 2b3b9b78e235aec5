"""The reader as one web page, which needs no other file and no network."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from generator.assets.web_fonts import STYLESHEET, font_files
from generator.base.geometry import Outline, numbers
from generator.frame.art import Art, Drawing, shapes_in
from generator.frame.passages import Passage, Reading

_COMMANDS = {"move": "M", "line": "L", "curve": "C", "close": "Z"}


class _Icon(NamedTuple):
    name: str
    box: str
    paths: list[tuple[str, bool]]  # each with whether it is filled even-odd


def reader_page(reading: Reading, contents: str) -> bytes:
    """`contents` is the word for it."""
    source = files(__package__).joinpath("reader.html").read_text(encoding="utf-8")
    page = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True).from_string(
        source
    )
    passages = [passage for entry in reading.entries for side in entry.sides for passage in side]
    arts = {span.icon.digest[:12]: span.icon for passage in passages for span in passage.spans if span.icon}
    icons = {key: _icon(art) for key, art in arts.items()}
    text = contents + "".join(span.text for passage in passages for span in passage.spans) + "•·.0123456789"
    return page.render(fonts=_fonts(text), reading=reading, contents=contents, icons=icons, runs=_runs).encode()


def _fonts(text: str) -> str:
    """As a stylesheet that holds them, so that every script shows on a phone that has no font for it."""
    files = dict(font_files(text))
    sheet = files.pop(STYLESHEET).decode()
    for name, data in files.items():
        sheet = sheet.replace(f'url("{name}")', f'url("data:font/sfnt;base64,{b64encode(data).decode()}")')
    return sheet


def _runs(passages: Sequence[Passage]) -> Iterator[tuple[bool, list[Passage]]]:
    return ((is_list, list(run)) for is_list, run in groupby(passages, lambda passage: passage.kind == "LI"))


def _icon(art: Art) -> _Icon:
    """As a silhouette. One that is no drawing becomes a disc."""
    if not isinstance(art, Drawing):
        return _Icon("", "0 0 2 2", [("M0 1a1 1 0 1 0 2 0a1 1 0 1 0-2 0", False)])
    paths = [(_path(shape.outline), shape.even_odd) for shape in shapes_in(art.shapes) if shape.fill]
    return _Icon(art.name.replace("-", " "), numbers(0, 0, art.width, art.height), paths)


def _path(outline: Outline) -> str:
    steps = (
        "M{0} {1}h{2}v{3}H{0}Z".format(*map(numbers, values)) if verb == "rect" else _COMMANDS[verb] + numbers(*values)
        for verb, values in outline
    )
    return "".join(steps)
