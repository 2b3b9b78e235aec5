"""Pages for a print shop: one face each, at true size, with its bleed."""

from collections.abc import Iterator, Sequence

from generator.base.geometry import Matrix, Rect, translation
from generator.base.units import BLEED, PT
from generator.frame.items import Frame, Group, TextLine, leaves
from generator.frame.pieces import Piece, Placement

SAFE_MARGIN = 3.0


def with_bleed(face: Frame) -> Frame:
    return Frame(face.width + 2 * BLEED, face.height + 2 * BLEED, (Group((face,), translation(BLEED, BLEED)),))


def upright(face: Frame, side: str) -> Frame:
    """A landscape face on its side. A front and a back turn opposite ways, so that their tops share an edge."""
    if face.width <= face.height:
        return face
    turn = Matrix(0, 1, -1, 0, face.height, 0) if side == "front" else Matrix(0, -1, 1, 0, 0, face.width)
    return Frame(face.height, face.width, (Group((face,), turn),))


def shop_pages(pieces: Sequence[Piece]) -> tuple[list[Frame], list[tuple[int, Placement]]]:
    """If any piece has a back, each front is followed by its back or a blank, so that the pairs stay in step."""
    two_sided = any(piece.back for piece in pieces)
    pages, placed = [], []
    for piece in pieces:
        for side, face in (("front", piece.front), ("back", piece.back))[: 1 + two_sided]:
            pages.append(with_bleed(face or Frame(*piece.size)))
            placed += [(len(pages), Placement(piece, side, Rect(BLEED, BLEED, *piece.size), 0))] if face else []
    return pages, placed


def texts_near_the_cut(face: Frame) -> Iterator[str]:
    safe = Rect(0, 0, face.width, face.height).outset(-SAFE_MARGIN)
    for line, matrix in leaves(face):
        if isinstance(line, TextLine) and line.text.strip():
            rise = 0.7 * line.size * PT
            if not safe.contains(matrix.around(Rect(line.x, line.baseline - rise, line.width, rise))):
                yield line.text
