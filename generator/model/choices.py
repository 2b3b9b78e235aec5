"""A smaller kit: which rows are kept, and which are left out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.base.problems import Position
from generator.model.data import Text

EVERYTHING = "*"
MOST_PATTERNS = 1000


class Choice(NamedTuple):
    """As a caller gives it. A box that has been added to has several, and holds what any of them does."""

    pack: str | None = None
    keep: tuple[str, ...] = ()
    leave_out: tuple[str, ...] = ()

    @property
    def is_whole(self) -> bool:
        return not (self.pack or self.leave_out) and self.keep in ((), (EVERYTHING,))


class Pattern(NamedTuple):
    typed: str
    position: Position | None = None  # None if a caller gave it


@dataclass(frozen=True)
class Pack:
    title: Text
    settings: Mapping[str, str]
    keep: tuple[Pattern, ...]
    leave_out: tuple[Pattern, ...]
    position: Position
