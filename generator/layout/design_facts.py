"""What a ready design sees of a row, in `piece`."""

import re
from collections.abc import Callable

from generator.expression.values import as_string
from generator.model.data import BROKEN, Row, Text, Value
from generator.model.designs import Look, ReadyDesign
from generator.model.game import Game

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_USUAL_PLAYERS, _MOST_PLAYERS = 4, 12


def design_facts(design: ReadyDesign, row: Row, label: Callable[[str], Text]) -> dict[str, Value]:
    def value(name: str) -> Value:
        found = row.fields.get(name)
        return None if found is BROKEN or found == () else found

    def number(name: str) -> dict[str, Value]:
        return {"label": label(name), "value": value(name), "icon": design.number_icons.get(name)}

    kind = value(design.type)
    look = design.looks.get(as_string(kind[0] if isinstance(kind, tuple) else kind), Look(None, None))
    held = [value(name) for name in design.options]
    choices = [item for found in held for item in (found if isinstance(found, tuple) else (found,))]
    options = [
        {"letter": letter, "text": text} for letter, text in zip(_LETTERS, choices, strict=False) if text is not None
    ]
    answer = as_string(value(design.answer)).strip().casefold()
    # An answer names its option by its words or, failing that, by its letter.
    right = next((o for key in ("text", "letter") for o in options if as_string(o[key]).casefold() == answer), None)
    return {
        "heading": value(design.heading),
        "words": value(design.words),
        "flavour": value(design.flavour),
        "type": kind,
        "named_icon": design.named_icons.get(row.id),
        "symbol": look.symbol,
        "own_colour": look.colour,
        "cost": None if value(design.cost) is None else number(design.cost),
        "numbers": tuple(number(name) for name in design.numbers if value(name) is not None),
        "question": value(design.question),
        "options": tuple(options),
        "answer": right["text"] if right else value(design.answer),
        "answer_letter": right["letter"] if right else None,
    }


def players_of(game: Game) -> int:
    """The columns of a score sheet: as many as the param `players`, or the most that the cover names."""
    said = as_string(game.params.get("players") or game.about["players"])
    return max(1, min(_MOST_PLAYERS, max(map(int, re.findall("[0-9]{1,3}", said)), default=_USUAL_PLAYERS)))
