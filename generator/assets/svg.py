"""SVG files as Drawings. What cannot be drawn is refused by name, never left out."""

import io
import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

import svgelements

from generator.base.colour import BLACK, Colour
from generator.base.geometry import Outline, Point, Verb
from generator.base.problems import Mistake
from generator.frame import fingerprints
from generator.frame.art import Drawing, Shape

MOST_ELEMENTS = 20_000
MOST_CHARACTERS = 5_000_000  # of attributes and styles, which is mostly path data
DEEPEST = 200
_FARTHEST = 1e7
_SVG = "{http://www.w3.org/2000/svg}"
_EXPORT_AS_PNG = "Save the picture as a PNG, or remove that from it."
_UNDRAWABLE = {
    "text": "Convert its text to outlines (in Inkscape: Path > Object to Path), or put the words in a layout.",
    "flowRoot": "Convert its text to outlines (in Inkscape: Path > Object to Path).",
    "image": "Put that picture in images/ and use it directly.",
    "foreignObject": _EXPORT_AS_PNG,
}
_EFFECTS = {
    "fill": "a gradient or pattern",
    "stroke": "a gradient or pattern",
    "clip-path": "a clipping path",
    "mask": "a mask",
    "filter": "a filter",
    "marker": "a marker",
}

_Step = tuple[Verb, list[Point]]


def read_svg(name: str, data: bytes) -> Drawing:
    try:
        _inspect(name, data)
        svg = svgelements.SVG.parse(io.BytesIO(data), on_error="raise")
        width, height = float(svg.width), float(svg.height)
        shapes = tuple(_shape(item) for item in svg.elements() if _visible(item))
    except Mistake:
        raise
    except Exception as error:  # svgelements has no error type of its own
        hint = "Open it in a drawing program and save it again as plain SVG."
        raise Mistake("bad-image", f'"{name}" is not a readable SVG file ({error})', hint) from error
    if not shapes or not 0 < width < math.inf or not 0 < height < math.inf:
        raise Mistake("bad-image", f'"{name}" draws nothing', "Check that it has shapes, and a viewBox or a size.")
    tintable = {colour for shape in shapes for colour in (shape.fill, shape.stroke)} <= {None, BLACK}
    return Drawing(fingerprints.of_drawing(width, height, shapes), width, height, shapes, tintable)


def parse_path(data: str, scale_x: float, scale_y: float, x: float, y: float) -> Outline:
    """SVG path data, scaled and then moved."""
    try:
        if not re.fullmatch(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz0-9eE.,+\s-]*", data):
            raise ValueError(data)
        return _outline(_scaled(data, scale_x, scale_y), x, y)
    except Exception as error:  # as above
        raise Mistake("bad-value", "this is not SVG path data", 'Write it as in "M 0 0 L 10 5 Z".') from error


@lru_cache(maxsize=64)  # a layout draws one path in many places
def _scaled(data: str, scale_x: float, scale_y: float) -> list[_Step]:
    return _steps(abs(svgelements.Path(data) * svgelements.Matrix(scale_x, 0, 0, scale_y, 0, 0)))


def _inspect(name: str, data: bytes) -> None:
    plain = data.replace(b"\0", b"")  # it may be UTF-16
    if b"<!ENTITY" in plain:
        raise Mistake("bad-image", f'"{name}" defines XML entities', "Save it again as plain SVG.")
    tags = plain.count(b"<") - sum(map(plain.count, (b"</", b"<!", b"<?")))
    _check_size(name, tags, 4 * plain.count(b"="), 0)  # a first count, before the parser makes anything of them
    root = ElementTree.fromstring(data)
    by_id = {element.get("id"): element for element in root.iter()}
    pending, seen, characters = [(root, 1)], 0, 0
    while pending:
        element, depth = pending.pop()
        tag = element.tag.removeprefix(_SVG)
        if tag in _UNDRAWABLE:
            raise Mistake("bad-image", f'"{name}" has a <{tag}>, which Kitpress cannot draw', _UNDRAWABLE[tag])
        styles = [f"{key}:{value}" for key, value in element.attrib.items()] + [element.text or ""] * (tag == "style")
        seen, characters = seen + 1, characters + sum(map(len, styles))
        _check_size(name, seen + len(pending), characters, depth)
        if effect := re.search(rf"({'|'.join(_EFFECTS)})[a-z-]{{0,20}}\s*:\s*url\(", ";".join(styles)):
            raise Mistake(
                "bad-image", f'"{name}" uses {_EFFECTS[effect[1]]}, which Kitpress cannot draw', _EXPORT_AS_PNG
            )
        if tag == "use":
            target = next((value for key, value in element.attrib.items() if key.endswith("href")), "")
            if not target.startswith("#") or target[1:] not in by_id:
                hint = "Save it as one self-contained SVG file."
                raise Mistake("bad-image", f'"{name}" uses "{target}", which is not inside it', hint)
            pending.append((by_id[target[1:]], depth + 1))
        pending.extend((child, depth + 1) for child in element)


def _check_size(name: str, elements: int, characters: int, depth: int) -> None:
    if elements > MOST_ELEMENTS:
        raise Mistake("limit", f'"{name}" draws more than {MOST_ELEMENTS:,} elements', "Save the picture as a PNG.")
    if characters > MOST_CHARACTERS:
        raise Mistake("limit", f'"{name}" has over {MOST_CHARACTERS:,} characters of outlines', "Save it as a PNG.")
    if depth > DEEPEST:
        raise Mistake("limit", f'"{name}" is nested more than {DEEPEST} deep', "Ungroup it, or save it as a PNG.")


def _visible(item: Any) -> bool:
    return isinstance(item, svgelements.Shape) and item.values.get("visibility") != "hidden" and bool(item.segments())


def _shape(item: Any) -> Shape:
    values = item.values
    opacity = float(values.get("opacity", 1))
    (fill, fill_opacity), (stroke, stroke_opacity) = _paint(item.fill), _paint(item.stroke)
    width = float(item.implicit_stroke_width or 0)
    scale = width / (svgelements.Length(values.get("stroke-width", 1)).value(ppi=96) or 1)
    dash = tuple(float(step) * scale for step in re.findall(r"[0-9.]+", values.get("stroke-dasharray", "")))
    if not all(0 <= length < _FARTHEST for length in (width, *dash)) or not math.isfinite(opacity):
        raise ValueError("a stroke or an opacity is out of range")
    return Shape(
        _outline(_steps(abs(svgelements.Path(item)))),
        fill,
        stroke if width else None,
        width,
        dash,
        values.get("stroke-linecap") == "round",
        values.get("fill-rule") == "evenodd",
        fill_opacity * opacity,
        stroke_opacity * opacity,
    )


def _paint(colour: Any) -> tuple[Colour | None, float]:
    if colour is None or colour.value is None:
        return None, 1
    return Colour(colour.red, colour.green, colour.blue), colour.opacity


def _steps(path: Any) -> list[_Step]:
    path.approximate_arcs_with_cubics(0.125)
    return [(name, [(point.x, point.y) for point in points]) for name, points in map(_step, path)]


def _step(part: Any) -> tuple[Verb, list[Any]]:
    if isinstance(part, svgelements.Close):
        return "close", []
    if isinstance(part, svgelements.CubicBezier):
        return "curve", [part.control1, part.control2, part.end]
    if isinstance(part, svgelements.QuadraticBezier):
        return "curve", [end + (part.control - end) * (2 / 3) for end in (part.start, part.end)] + [part.end]
    return "move" if isinstance(part, svgelements.Move) else "line", [part.end]


def _outline(steps: Iterable[_Step], left: float = 0, top: float = 0) -> Outline:
    outline = tuple((verb, tuple(n for x, y in points for n in (x + left, y + top))) for verb, points in steps)
    if not all(abs(value) < _FARTHEST for _, values in outline for value in values):
        raise ValueError("a coordinate is out of range")
    return outline
