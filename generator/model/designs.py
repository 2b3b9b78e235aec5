"""The ready designs, and which of a table's fields goes where on one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

CLASSIC, SCORE = "classic", "score"
CARD_DESIGNS = ("creature", "photo", "question", "prompt", "role")
DESIGNS = (CLASSIC, *CARD_DESIGNS, SCORE)


class Look(NamedTuple):
    colour: str | None
    symbol: str | None


@dataclass(frozen=True)
class ReadyDesign:
    """Each place has the name of its field, or is empty."""

    name: str
    heading: str = ""
    words: str = ""
    type: str = ""
    cost: str = ""
    flavour: str = ""
    question: str = ""
    answer: str = ""
    numbers: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    blanks: tuple[str, ...] = ()  # empty columns, to write in
    total: str = ""  # the id of a score sheet's own last row, which the design draws itself
    icon: str = ""  # of the design itself
    named_icons: Mapping[str, str] = field(default_factory=dict)  # by row: one that its heading names
    looks: Mapping[str, Look] = field(default_factory=dict)  # of each type
    number_icons: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def placed(self) -> frozenset[str]:
        single = self.heading, self.words, self.type, self.cost, self.flavour, self.question, self.answer
        return frozenset((*single, *self.numbers, *self.options, *self.blanks))
