"""Faces as bitmaps. They are drawn from a PDF, a page at a time, so they look exactly as they print."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2 as pdfium
from PIL import Image

from generator.base.geometry import Rect, mapping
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
            yield page.render(scale=1).to_pil().convert("RGB").crop((0, 0, *size))
            page.close()
    finally:
        pdf.close()


def as_png(image: Image.Image, dpi: float | None = None) -> bytes:
    image.save(saved := io.BytesIO(), "PNG", compress_level=3, **({"dpi": (dpi, dpi)} if dpi else {}))
    return saved.getvalue()
