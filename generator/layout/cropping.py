"""Where a picture that covers its box is cut."""

from dataclasses import replace

from generator.base.geometry import Rect
from generator.frame.art import Art, Bitmap

_SAME_SHAPE = 0.012
_HEADS = 1 / 3  # of the way down a portrait
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


def covering(art: Art, box: Rect, bled: Rect, focus: tuple[float, float] | None, valign: str) -> tuple[Art, Rect]:
    """The picture, and its place. `bled` is the box with its bleed; `focus` is kept as near its middle as can be."""
    aspect = art.width / art.height

    def has_shape_of(rect: Rect) -> bool:
        return abs(rect.width - aspect * rect.height) < _SAME_SHAPE * rect.width

    if isinstance(art, Bitmap) and has_shape_of(box) and not has_shape_of(bled):  # a finished face
        return _with_bleed(art, box, bled), bled
    place = bled.fitted(aspect, cover=True)
    x, y = focus or (0.5, _DOWN.get(valign, _HEADS if aspect < 1 and box.width >= box.height else 0.5))
    if (x, y) == (0.5, 0.5):
        return art, place
    left = min(bled.x, max(bled.right - place.width, box.centre[0] - x * place.width))
    top = min(bled.y, max(bled.bottom - place.height, box.centre[1] - y * place.height))
    return art, place._replace(x=left, y=top)


def _with_bleed(art: Bitmap, box: Rect, bled: Rect) -> Bitmap:
    left, right = (round(length / box.width, 5) for length in (box.x - bled.x, bled.right - box.right))
    top, bottom = (round(length / box.height, 5) for length in (box.y - bled.y, bled.bottom - box.bottom))
    margins, width, height = (left, top, right, bottom), art.width * (1 + left + right), art.height * (1 + top + bottom)
    variant = "m" + "_".join(str(round(1e5 * margin)) for margin in margins)
    return replace(art, width=width, height=height, margins=margins, variant=variant)
