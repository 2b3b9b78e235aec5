"""Photographs as Bitmaps. Only their pixels are ever passed on: what else a camera stores may say who and where."""

import io
import warnings
from functools import partial
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from generator.base.colour import Colour
from generator.base.problems import Mistake, UsageError
from generator.frame import fingerprints
from generator.frame.art import THUMBNAIL, Bitmap

MOST_PIXELS = 50_000_000
MOST_JPEG_PIXELS = 110_000_000  # as one can be read at a fraction of its size
_FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
_UNREAD = {
    b"ftyphei": "HEIC",
    b"ftypmif": "HEIC",
    b"ftypavi": "AVIF",
    b"II*\0": "TIFF",
    b"MM\0*": "TIFF",
    b"%PDF": "PDF",
}
_SIDEWAYS = (5, 6, 7, 8)


def read_bitmap(name: str, data: bytes, path: Path) -> Bitmap:
    """Its bytes are not kept, so that a deck of photographs needs the memory of one."""
    try:
        image = opened(name, data)
        size = image.size[:: -1 if image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS else 1]
        is_lossy = image.format in ("JPEG", "MPO") or (image.format == "WEBP" and b"VP8L" not in data[:64])
        thumbnail = _reduced(image, (THUMBNAIL, THUMBNAIL)).convert("RGBA").tobytes()
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        kind = next((kind for sign, kind in _UNREAD.items() if sign in data[:12]), "")
        message = f'"{name}" is a {kind} file' if kind else f'"{name}" is not a readable PNG, JPEG, WebP or GIF file'
        hint = "Open it in a picture editor and save it as JPEG or PNG."
        hint += ' An iPhone saves JPEG under Settings > Camera > Formats > "Most Compatible".' * (kind == "HEIC")
        raise Mistake("bad-image", message, hint) from error
    digest = fingerprints.of_bytes(data)
    return Bitmap(digest, size[0], size[1], partial(_pixels, path, digest), thumbnail, is_lossy)


def opened(name: str, data: bytes) -> Image.Image:
    """Not yet decoded, and known to be within the limits."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of its size, or of damage to what is not its pixels
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        most = MOST_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MOST_PIXELS
        if image.width * image.height <= most:
            return image
    except Image.DecompressionBombError:
        most = MOST_JPEG_PIXELS if data.startswith(b"\xff\xd8") else MOST_PIXELS
    raise Mistake("limit", f'"{name}" has more than {most:,} pixels', "Scale it down: 300 dpi is plenty.")


def _pixels(path: Path, digest: str, size: tuple[int, int], _: Colour) -> Image.Image:
    if fingerprints.of_bytes(data := path.read_bytes()) != digest:
        raise UsageError(f'"{path.name}" was changed meanwhile, so nothing was written. Try again.')
    return _reduced(opened(path.name, data), size)


def _reduced(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Palettes, 16 bits, CMYK and wide gamuts become sRGB, which every printer driver reads alike."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        is_sideways, profile = (
            image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS,
            image.info.get("icc_profile"),
        )
        image.draft(None, size[::-1] if is_sideways else size)
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("L", "CMYK"):
        image = image.convert("RGB")
    if image.size != size:
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    image = _in_srgb(image, profile) if profile else image
    plain = image if image.mode == "RGBA" else image.convert("RGB")
    plain.info = {}
    return plain


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        mode, srgb = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    except ImageCms.PyCMSError:  # a viewer, too, passes over a profile that is damaged or is for other channels
        return image
