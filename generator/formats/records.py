"""A translation as PO files and spreadsheets carry it."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.base.problems import Position


@dataclass(frozen=True)
class Record:
    key: str
    source: str | None
    text: str
    was: str | None
    same: bool
    unused: bool
    note: str
    comment: str
    position: Position
    mark: str = ""  # stands for what it held when it was exported
    approved: bool = False


class Records(NamedTuple):
    rows: list[Record]
    stamp: str = ""  # says what was exported
    language: str = ""  # as a PO file's header names it
