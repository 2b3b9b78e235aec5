"""Faces as bitmaps. They are drawn from a PDF, a page at a time, so they look exactly as they print."""

import ctypes
import io
import math
from collections.abc import Iterator, Sequence

import pypdfium2 as pdfium
from PIL import Image, ImageDraw

from generator.base.geometry import Point, Rect, mapping
from generator.base.units import PT
from generator.export.pdf import pdf_of
from generator.frame.items import Frame, Group
from generator.frame.pieces import Document

MOST_PIXELS = 120_000_000


def rendered(faces: Sequence[tuple[Frame, tuple[int, int]]]) -> Iterator[Image.Image]:
    """Each frame stretched to exactly so many pixels."""
    pages = []
    for face, (width, height) in faces:
        whole = Rect(0, 0, width * PT, height * PT)  # a point for each pixel
        pages.append(Frame(whole.width, whole.height, (Group((face,), mapping(face.width, face.height, whole)),)))
    pdf = pdfium.PdfDocument(pdf_of(Document("", "en", False, tuple(pages), dpi=72)))
    try:
        for index, (_, size) in enumerate(faces):
            page = pdf[index]
            _fade_hairlines(page)
            yield page.render(scale=1).to_pil().convert("RGB").crop((0, 0, *size))
            page.close()
    finally:
        pdf.close()


def _fade_hairlines(page: pdfium.PdfPage) -> None:
    """PDFium draws no line thinner than a pixel, so one that is gets as much fainter."""
    raw, scales = pdfium.raw, [1.0]  # of the page, and of each form around an object
    width, colour = ctypes.c_float(), [ctypes.c_uint() for _ in "rgba"]
    for found in page.get_objects([raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH], max_depth=99):
        a, b, c, d, *_ = found.get_matrix().get()
        scales[found.level + 1 :] = [scales[found.level] * math.sqrt(abs(a * d - b * c))]
        if found.type == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPageObj_GetStrokeWidth(found, width):
            pixels = width.value * scales[-1]
            if 0 < pixels < 1 and raw.FPDFPageObj_GetStrokeColor(found, *colour):
                *rgb, alpha = (channel.value for channel in colour)
                raw.FPDFPageObj_SetStrokeColor(found, *rgb, round(alpha * pixels))


def cut_out(image: Image.Image, corners: Sequence[Point]) -> None:
    """What lies outside becomes clear."""
    ImageDraw.Draw(mask := Image.new("L", image.size)).polygon(corners, 255)
    image.putalpha(mask)


def as_png(image: Image.Image, dpi: float | None = None) -> bytes:
    image.save(saved := io.BytesIO(), "PNG", compress_level=3, **({"dpi": (dpi, dpi)} if dpi else {}))
    return saved.getvalue()
