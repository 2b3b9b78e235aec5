"""PNG and JPEG files as Bitmaps."""

import io
import re
import warnings

from PIL import Image, ImageOps

from generator.base.problems import Mistake
from generator.frame import fingerprints
from generator.frame.art import Bitmap

MOST_PIXELS = 50_000_000
_ORIENTATION = 0x0112
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # starts a segment of a JPEG file, or ends the picture
_END, _SCAN, _COMMENT = 0xD9, 0xDA, 0xFE


def read_bitmap(name: str, data: bytes) -> Bitmap:
    digest = fingerprints.of_bytes(data)
    too_large = Mistake("limit", f'"{name}" has more than {MOST_PIXELS:,} pixels', "Scale it down: 300 dpi is plenty.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        if image.width * image.height > MOST_PIXELS:
            raise too_large
        image.load()
        if image.format == "JPEG" and image.mode in ("RGB", "L") and image.getexif().get(_ORIENTATION, 1) == 1:
            return Bitmap(digest, image.width, image.height, _without_metadata(data))
        upright = _plain(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        hint = "Open it in a picture editor and save it again as PNG or JPEG."
        raise Mistake("bad-image", f'"{name}" is not a readable PNG or JPEG file', hint) from error
    saved, upright.info = io.BytesIO(), {}
    if image.format == "PNG":
        upright.save(saved, "PNG", compress_level=1)
    else:
        upright.save(saved, "JPEG", quality=92)
    return Bitmap(digest, upright.width, upright.height, saved.getvalue())


def _without_metadata(jpeg: bytes) -> bytes:
    """The picture alone. What else a camera stores, even after its end, may say who is in it and where."""
    kept, at, is_scan = [jpeg[:2]], 2, False
    while marker := _MARKER.search(jpeg, at):
        start, kind = marker.start(), marker[0][1]
        kept.append(jpeg[at:start] * is_scan)
        if kind == _END:
            break
        at, is_scan = start + 2 + int.from_bytes(jpeg[start + 2 : start + 4]), kind == _SCAN
        segment = jpeg[start:at]
        says_how_colours_are_coded = segment[4:9] in (b"JFIF\0", b"Adobe") and len(segment) <= 18
        kept.append(segment * (says_how_colours_are_coded or not (kind >> 4 == 0xE or kind == _COMMENT)))
    else:
        kept.append(jpeg[at:] * is_scan)
    return b"".join([*kept, b"\xff\xd9"])


def _plain(image: Image.Image) -> Image.Image:
    """Palettes, 16 bits and CMYK become RGB, which every printer driver reads alike."""
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
