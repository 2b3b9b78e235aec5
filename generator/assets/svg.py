"""SVG files, as a browser draws them: as shapes where those are exact, and else as pixels from resvg."""

import base64
import io
import math
import re
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.assets.folder import Folder, bundled
from generator.assets.svg_shapes import Inexact, shapes_of, size_of
from generator.assets.svg_tree import NAMESPACE, read_tree
from generator.base.colour import BLACK, Colour
from generator.base.problems import Mistake, shorten
from generator.frame import fingerprints
from generator.frame.art import CURRENT, THUMBNAIL, Art, Bitmap, Drawing, changed, shapes_in

if TYPE_CHECKING:
    from PIL.Image import Image

_FAMILIES = {"font_family": "Fira Sans", "sans_serif_family": "Fira Sans", "serif_family": "Roboto Slab"}
_FAMILIES |= dict.fromkeys(("cursive_family", "fantasy_family", "monospace_family"), "Fira Sans")
_MIME = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg", "GIF": "gif", "WEBP": "webp"}


def read_svg(name: str, data: bytes, folder: Folder) -> Art:
    """`folder` has the fonts and the pictures that it may use."""
    try:
        return _drawing(name, data) or _rendered(name, read_tree(name, data), folder)
    except Mistake:
        raise
    except Exception as error:  # neither svgelements nor resvg has an error type of its own
        hint = "Open it in a drawing program and save it again as plain SVG."
        raise Mistake("bad-image", f'"{name}" is not a readable SVG file ({shorten(str(error), 80)})', hint) from error


def _size(name: str, root: Element) -> tuple[float, float]:
    width, height = size_of(root)
    if not (0 < width < math.inf and 0 < height < math.inf and 1e-4 < width / height < 1e4):
        raise _draws_nothing(name)
    return width, height


def _draws_nothing(name: str) -> Mistake:
    return Mistake("bad-image", f'"{name}" draws nothing', "Check that it has shapes, and a viewBox or a size.")


@lru_cache(maxsize=256)  # the studio loads a game at every save
def _drawing(name: str, data: bytes) -> Drawing | None:
    width, height = _size(name, root := read_tree(name, data))
    try:
        items = shapes_of(root)
    except (Inexact, IndexError, ZeroDivisionError):  # a browser draws a faulty path as far as its fault
        return None
    if not items:
        raise _draws_nothing(name)
    tintable = {paint for shape in shapes_in(items) for paint in (shape.fill, shape.stroke)} <= {None, BLACK, CURRENT}
    items = changed(items, lambda shape: shape.recoloured(lambda _: BLACK)) if tintable else items
    return Drawing(fingerprints.of_drawing(width, height, items), width, height, items, tintable)


def _rendered(name: str, root: Element, folder: Folder) -> Bitmap:
    width, height = _size(name, root)
    for element in root.iter():
        if element.tag == "foreignObject" or re.match(r"\s*(?!url|none)\w+\(", element.get("clip-path", "")):
            hint = "Save the picture as a PNG, or remove that from it."
            raise Mistake("bad-image", f'"{name}" holds HTML or a CSS shape, which only a browser can draw', hint)
        if element.tag in ("image", "feImage") and not (link := element.get("href", "#").strip()).startswith("#"):
            element.set("href", _embedded(name, link, folder))
        elif element.tag == "image" or not element.get("href", "#").startswith("#"):
            element.attrib.pop("href", None)
        for key in element.attrib.keys() & {"opacity", "fill-opacity", "stroke-opacity", "stop-opacity"}:
            element.set(key, re.sub(r"([\d.]+)%", lambda found: str(float(found[1]) / 100), element.attrib[key]))
    root.attrib |= {"xmlns": NAMESPACE, "viewBox": root.get("viewBox") or f"0 0 {width} {height}"}
    own = folder.files("fonts", ".ttf", ".otf", ".ttc") if root.find(".//text") is not None else None
    files = b"".join(map(folder.read, own or ()))
    fonts = [] if own is None else [*map(folder.path, own), *sorted(bundled("fonts").glob("*.[ot]tf"))]
    source = ElementTree.tostring(root, encoding="unicode")
    pixels = partial(_pixels, source, (width, height), list(map(str, fonts)))
    thumbnail = pixels(False, (THUMBNAIL, THUMBNAIL), BLACK)
    if not thumbnail.getbbox():
        raise _draws_nothing(name)
    is_black = not thumbnail.convert("RGB").getbbox() and root.find(".//image") is None
    return Bitmap(
        fingerprints.of_bytes(source.encode() + files), width, height, partial(pixels, is_black), thumbnail.tobytes(),
        is_drawn=True, tintable=is_black, colour=BLACK if is_black or "currentcolor" in source.lower() else None,
    )  # fmt: skip


def _embedded(name: str, link: str, folder: Folder) -> str:
    """A picture in the drawing, as data: left to itself, resvg would read any file."""
    from generator.assets.bitmap import opened

    if found := re.match(r"(?i)data:[^,]*;base64,", link):
        data = base64.b64decode(unquote(link[found.end() :]))
    elif re.match(r"(?i)[a-z][a-z0-9+.-]*:", link):
        hint = "Embed the picture in it, or link to a file in the game's folder. Kitpress fetches nothing."
        raise Mistake("bad-image", f'"{name}" links to "{shorten(link)}"', hint)
    else:
        data = folder.read(str(PurePosixPath(name).parent / unquote(link)))
    image = opened(name, data)
    image.load()
    return f"data:image/{_MIME[image.format or '']};base64,{base64.b64encode(data).decode()}"


def _pixels(
    source: str, own: tuple[float, float], fonts: Sequence[str], is_black: bool, size: tuple[int, int], colour: Colour
) -> "Image":
    import resvg_py
    from PIL import Image

    root = ElementTree.fromstring(source.replace(f' xmlns="{NAMESPACE}"', "", 1))
    scale = max(wanted / length for wanted, length in zip(size, own, strict=True))
    scale = min(scale, 4 * max(size) / max(own))
    root.attrib |= {
        key: str(max(1, round(length * scale))) for key, length in zip(("width", "height"), own, strict=True)
    }
    root.attrib |= {"xmlns": NAMESPACE, "color": root.get("color") or str(colour)[:7]}
    text = ElementTree.tostring(root, encoding="unicode")
    try:
        png = resvg_py.svg_to_bytes(text, skip_system_fonts=True, dpi=96, font_files=list(fonts), **_FAMILIES)  # type: ignore[arg-type]
    except BaseException as error:  # a panic in Rust is no Exception
        raise ValueError(str(error)) if type(error).__name__ == "PanicException" else error from None
    image = Image.open(io.BytesIO(png)).convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    if is_black:
        image = Image.merge("RGBA", (*Image.new("RGB", size, colour[:3]).split(), image.getchannel("A")))
    return image
