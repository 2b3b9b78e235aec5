"""A Bitmap in a PDF, with no more pixels than its largest use needs."""

import io
import math

from PIL import Image

from generator.base.colour import BLACK
from generator.export.objects import Objects, compressed
from generator.frame.art import Bitmap

_SHARPER = 1.5  # a drawing's lines need more pixels than a photograph does
_MOST_DRAWN = 30_000_000  # pixels
_FEW_PIXELS = 250_000  # are not worth any loss


def add_bitmap(objects: Objects, art: Bitmap, across: float) -> bytes:
    """`across` is the pixels that it needs from side to side, its margins included."""
    left, top, right, bottom = art.margins
    width, height = art.width / (1 + left + right), art.height / (1 + top + bottom)
    scale = across / art.width
    scale = min(scale * _SHARPER, math.sqrt(_MOST_DRAWN / width / height)) if art.is_drawn else min(scale, 1)
    is_reduced = scale < 0.9
    scale = scale if is_reduced or art.is_drawn else 1
    image = art.pixels((math.ceil(width * scale - 1e-6), math.ceil(height * scale - 1e-6)), art.colour or BLACK)
    image = _with_margins(image, art.margins) if any(art.margins) else image
    entries = {"Type": "XObject", "Subtype": "Image", "Width": image.width, "Height": image.height}
    grey = {**entries, "BitsPerComponent": 8, "ColorSpace": "DeviceGray"}
    entries = grey if art.is_grey else grey | {"ColorSpace": "DeviceRGB"}
    if image.mode == "RGBA" and (alpha := image.getchannel("A")).getextrema() != (255, 255):
        entries = entries | {"SMask": objects.add_stream(alpha.tobytes(), grey)}
    image = image.convert("L" if art.is_grey else "RGB")
    exact = b"" if art.is_lossy else compressed(image.tobytes())
    pixels = image.width * image.height
    # What does not compress is a photograph, whatever file it came in.
    if exact and (pixels < _FEW_PIXELS or len(exact) < pixels or not (is_reduced or art.is_drawn)):
        return objects.add_stream(exact, entries | {"Filter": "FlateDecode"})
    image.save(saved := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return objects.add_stream(saved.getvalue(), entries | {"Filter": "DCTDecode"})


def _with_margins(image: Image.Image, margins: tuple[float, ...]) -> Image.Image:
    """Each edge's pixels, carried outwards."""
    for before, after in (margins[::2], margins[1::2]):
        width, height = image.size
        left, right = round(before * width), round(after * width)
        wider = Image.new(image.mode, (left + width + right, height))
        wider.paste(image, (left, 0))
        for at, edge, length in ((0, 0, left), (left + width, width - 1, right)):
            if length:
                wider.paste(image.crop((edge, 0, edge + 1, height)).resize((length, height)), (at, 0))
        image = wider.transpose(Image.Transpose.TRANSPOSE)
    return image
