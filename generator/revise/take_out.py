"""What a reprint's guide says must leave the box."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.base.problems import Position
from generator.model.data import Text, Value
from generator.model.game import Game
from generator.revise.contents import BoxedPiece
from generator.revise.reprint import Reprint


def take_out_facts(game: Game, reprint: Reprint | None) -> dict[str, Value]:
    if reprint is None:
        return {"since": None}
    parts = []
    for name in dict.fromkeys(piece.component for piece in reprint.to_take_out):
        held = [piece for piece in reprint.old.pieces if piece.component == name]
        leaving = [piece for piece in reprint.to_take_out if piece.component == name]
        title = game.components[name].title if name in game.components else name
        lines = tuple(_lines(held, leaving, game.position))
        parts.append({"title": title, "pieces": lines, "count": len(leaving), "all": len(leaving) == len(held)})
    return {"since": {"edition": reprint.old.edition, "parts": tuple(parts), "rulebook": reprint.rulebook_changed}}


def _lines(held: Sequence[BoxedPiece], leaving: Sequence[BoxedPiece], at: Position) -> Iterator[Value]:
    """A line for each title, or for each row where another row with that title stays."""
    namesakes: dict[str, list[BoxedPiece]] = {}
    for piece in {piece.id: piece for piece in held}.values():
        namesakes.setdefault(_printed(piece, "title") or _printed(piece, "text"), []).append(piece)
    every, going = Counter(piece.id for piece in held), Counter(piece.id for piece in leaving)
    for title, alike in namesakes.items():
        count = sum(going[piece.id] for piece in alike)
        if title and count and (len(alike) == 1 or count == sum(every[piece.id] for piece in alike)):
            yield {"title": Text("", title, at), "clue": None, "count": count}
            continue
        texts = Counter(_printed(piece, "text") for piece in alike)
        for piece in (piece for piece in alike if going[piece.id]):
            clue = Text("", text, at) if (text := _printed(piece, "text")) and texts[text] == 1 else piece.id
            yield {
                "title": Text("", title, at) if title else clue,
                "clue": clue if title else None,
                "count": going[piece.id],
            }


def _printed(piece: BoxedPiece, field: str) -> str:
    return " ".join(str(piece.fields.get(field) or "").split())
