"""Which backs say something that their fronts do not, and so cannot be left out of a one-sided kit."""

from collections import Counter
from collections.abc import Sequence

from generator.frame.items import Frame, TextLine, leaves
from generator.frame.pieces import Piece
from generator.layout.compositor import Compositor

_SIDES = ("front", "back")


def telling_backs(pieces: Sequence[Piece], compositor: Compositor) -> set[Piece]:
    game, wording = compositor.game, compositor.wording
    fronts_of: dict[Frame, set[Frame]] = {}
    for piece in pieces:
        if piece.back:
            fronts_of.setdefault(piece.back, set()).add(piece.front)
    shared = {(piece.component, piece.back) for piece in pieces if piece.back and len(fronts_of[piece.back]) > 1}
    piles = Counter(component for component, _ in shared)

    def tells(piece: Piece, back: Frame) -> bool:
        component = game.components[piece.component]
        if component.shape and component.shape.back_matters is not None:
            return component.shape.back_matters
        if "back" in piece.fields:
            return True
        if not component.traits.is_shuffled:
            return back is not piece.front
        if len(fronts_of[back]) > 1:  # common to a deck, or else it sorts the deck into piles
            return piles[piece.component] > 1
        names = " ".join(wording.plain(text) for text in (game.about["title"], component.title))
        front, behind = (_words(compositor.find_face(f"{piece.component}/{piece.id}", side).frame) for side in _SIDES)
        return not behind <= front | set(names.casefold().split())

    return {piece for piece in pieces if piece.back and tells(piece, piece.back)}


def _words(face: Frame) -> set[str]:
    return {word for leaf, _ in leaves(face) if isinstance(leaf, TextLine) for word in leaf.text.casefold().split()}
