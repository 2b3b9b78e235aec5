"""What every shipped game's pieces must keep to."""

from dataclasses import replace

import pypdfium2 as pdfium
import pytest
from support import GameFolder

from generator.assets.folder import shipped_games
from generator.base.colour import Colour
from generator.base.units import PT
from generator.export.pdf import pdf_of
from generator.frame.items import Frame, Group, TextLine, leaves
from generator.frame.pieces import Document

PER_MM = 3


@pytest.fixture(scope="module", params=shipped_games())
def faces(request):
    """Each different face, with the name of a piece that has it."""
    pieces = GameFolder(shipped_games()[request.param]).proof().pieces
    return {face: f"{piece.component}/{piece.id}" for piece in pieces for face in (piece.front, piece.back) if face}


def without_text(item):
    if isinstance(item, Frame | Group):
        return replace(
            item, items=tuple(without_text(child) for child in item.items if not isinstance(child, TextLine))
        )
    return item


def own_lines(face):
    """Not those in small pictures of other pieces."""
    found = ((leaf, matrix) for leaf, matrix in leaves(face) if isinstance(leaf, TextLine) and leaf.text.strip())
    return [(line, matrix) for line, matrix in found if abs(matrix.a * matrix.d - matrix.b * matrix.c) > 0.99]


def test_text_stands_out_from_what_is_behind_it(faces):
    file = pdf_of(Document("", "en", False, tuple(map(without_text, faces))))
    faint = set()
    for (face, name), page in zip(faces.items(), pdfium.PdfDocument(file), strict=True):
        image = page.render(scale=PER_MM * PT).to_pil().convert("RGB")
        for line, matrix in own_lines(face):
            spots = (matrix.apply(line.x + line.width * n / 8, line.baseline - line.size * PT / 3) for n in range(1, 8))
            behind = (Colour(*image.getpixel((PER_MM * x, PER_MM * y))) for x, y in spots)
            # The median, as a spot may fall on an inline icon.
            if sorted(colour.contrast(line.colour) for colour in behind)[3] < 4.5:
                faint.add((name, line.text))
    assert not faint


def test_no_text_is_smaller_than_six_points(faces):
    assert not {(name, line.text) for face, name in faces.items() for line, _ in own_lines(face) if line.size < 6}
