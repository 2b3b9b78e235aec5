"""Decks for Tabletop Simulator: grids of faces, and a saved object that deals from them."""

import hashlib
import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from generator.export.images import as_png, rendered
from generator.frame.items import Frame
from generator.frame.pieces import Piece
from generator.markup.inline import parse_inline

_MOST = 10, 7  # columns and rows on one sheet
_LONGEST = 4096  # pixels
_PER_MM = 12  # about 300 dpi
_POKER_HEIGHT = 88  # mm: the simulator's card at scale 1


class Deck(NamedTuple):
    name: str  # safe in a file's name
    title: str
    pieces: Sequence[Piece]


def deck_files(
    decks: Sequence[Deck], saved_as: str, address: Callable[[str], str], advance: Callable[[], None]
) -> Iterator[tuple[str, bytes]]:
    """`address` gives the URL at which the simulator will find a file."""
    objects, number = [], 0
    for index, deck in enumerate(decks):
        designs = list({piece.id: piece for piece in deck.pieces}.values())
        sheets: dict[int, Mapping[str, object]] = {}
        cards: dict[str, int] = {}
        for start in range(0, len(designs), math.prod(_MOST)):
            batch, number = designs[start : start + math.prod(_MOST)], number + 1
            columns = max(2, min(_MOST[0], max(math.ceil(len(batch) / _MOST[1]), math.ceil(math.sqrt(len(batch))))))
            rows = max(2, math.ceil(len(batch) / columns))
            blank = Frame(*batch[0].size)
            backs = [piece.back or blank for piece in batch]
            unique, stem = len(set(backs)) > 1, f"{deck.name}-{len(sheets) + 1}"
            front = _named(f"{stem}-fronts", _grid([piece.front for piece in batch], columns, rows, advance))
            back = _named(f"{stem}-backs", _grid(backs, columns, rows) if unique else _grid(backs[:1], 1, 1))
            yield from (front, back)
            sheets[number] = {
                "FaceURL": address(front[0]),
                "BackURL": address(back[0]),
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,  # else the last cell would be taken for the hidden face
                "UniqueBack": unique,
            }
            cards |= {piece.id: 100 * number + cell for cell, piece in enumerate(batch)}
        objects.append(_deck(deck, index, cards, sheets))
    yield saved_as, json.dumps({"ObjectStates": objects}, ensure_ascii=False, indent=1).encode()


def _named(stem: str, png: bytes) -> tuple[str, bytes]:
    """The simulator keeps a picture by its address for ever, so a changed one needs another."""
    return f"{stem}-{hashlib.sha256(png).hexdigest()[:8]}.png", png


def _plain(markup: object) -> str:
    return " ".join("".join(token.text for token in parse_inline(str(markup))[0]).split())


def _grid(faces: Sequence[Frame], columns: int, rows: int, advance: Callable[[], None] = lambda: None) -> bytes:
    width, height = faces[0].width, faces[0].height
    scale = min(_PER_MM, _LONGEST / (columns * width), _LONGEST / (rows * height))
    cell = int(width * scale), int(height * scale)
    sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
    for index, image in enumerate(rendered([(face, cell) for face in faces])):
        sheet.paste(image, (index % columns * cell[0], index // columns * cell[1]))
        advance()
    return as_png(sheet)


def _deck(deck: Deck, index: int, cards: Mapping[str, int], sheets: Mapping[int, object]) -> Mapping[str, object]:
    scale = round(deck.pieces[0].size.height / _POKER_HEIGHT, 3)
    place = {"posX": 5 * (index % 6), "posY": 1, "posZ": -6 * (index // 6), "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = place | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    contained = [
        {
            "Name": "Card",
            "Nickname": _plain(piece.fields.get("title", "")),
            "Transform": transform,
            "CardID": (card := cards[piece.id]),
            "CustomDeck": {card // 100: sheets[card // 100]},
        }
        for piece in deck.pieces
    ]
    if len(contained) == 1:  # the simulator has no deck of one
        return contained[0]
    ids = [cards[piece.id] for piece in deck.pieces]
    named = {"Name": "Deck", "Nickname": deck.title, "Transform": transform}
    return named | {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": contained}
