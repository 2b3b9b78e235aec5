"""A game's words in reading order, free of any layout."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.base.language import Language
from generator.frame.inline import Span


class Passage(NamedTuple):
    kind: Literal["H1", "H2", "H3", "P", "LI"]
    spans: tuple[Span, ...]
    marker: str = ""  # of a list's item: its number, or a bullet


@dataclass
class Entry:
    """A block of the rules or one piece, in each language."""

    sides: list[list[Passage]]
    is_secret: bool = False


@dataclass
class Reading:
    title: str
    languages: list[Language]
    entries: list[Entry] = field(default_factory=list)
