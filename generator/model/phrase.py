"""Words put together by a layout. They stay in parts, so each is still translated and formatted on its own."""

from dataclasses import dataclass

from generator.model.data import Value


@dataclass(frozen=True)
class Markup:
    """Characters typed in a layout, between its expressions."""

    value: str


class Literal(str):
    """A string typed in an expression, or given with `let` or `with`. Unlike one from a field, it may be a word."""


@dataclass(frozen=True)
class Numeral:
    value: int | float
    signed: bool = False
    grouped: bool = False  # separates thousands from 1,000 on, not just from 10,000
    digits: int = 0  # the fewest, made up with zeros


@dataclass(frozen=True)
class Phrase:
    parts: tuple[Value, ...]
