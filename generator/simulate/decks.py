"""What the decks of a game without rules hold: how each field's values are spread over the pieces."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from generator.model.data import Field, Row, Text, Value
from generator.model.game import Component, Game
from generator.simulate.choices import MOST_SENTENCES

_DRAWN = ("cards", "tokens", "dice")
_COUNTED = ("integer", "number", "boolean", "choice", "reference", "name", "text")
_OWN = ("id", "title", "text", "copies", "back")
_LONGEST_NAME = 30  # a longer text is prose, and no kind of card


@dataclass(frozen=True)
class Spread:
    counts: dict[str, int]  # the pieces that have each value
    mean: float | None


@dataclass(frozen=True)
class Deck:
    name: str
    title: str
    pieces: int
    spreads: dict[str, Spread]  # by field


class Count(NamedTuple):
    value: str
    pieces: int
    share: float
    old_pieces: int


@dataclass(frozen=True)
class Distributions:
    title: str
    decks: tuple[Deck, ...]
    against: str | None = None
    old: tuple[Deck, ...] = ()

    def as_json(self) -> dict[str, object]:
        found: dict[str, object] = {"title": self.title, "rules": None, "decks": _as_json(self.decks)}
        return found if self.against is None else found | {"against": self.against, "old_decks": _as_json(self.old)}

    @property
    def summary(self) -> str:
        held = "This is what its decks hold." if self.decks else "It has no cards, tokens or dice to count."
        return f'Its game.yaml names no "rules", so nothing was played. {held}'

    @property
    def sentences(self) -> list[str]:
        """What has changed, if there is an old version."""
        if self.against is None:
            return []
        changed = [
            (title, count) for title, counts in self.tables() for count in counts if count.pieces != count.old_pieces
        ]
        said = [
            f"{title}: {count.value} went from {count.old_pieces:,} to {count.pieces:,}." for title, count in changed
        ]
        return said[:MOST_SENTENCES] or ["Every deck holds what it held."]

    @property
    def headings(self) -> tuple[str, ...]:
        return ("Pieces", "Share") if self.against is None else ("Old", "New", "Change", "Share")

    def cells(self, count: Count) -> tuple[str, ...]:
        pieces, share, gap = f"{count.pieces:,}", f"{count.share:.1%}", count.pieces - count.old_pieces
        return (
            (pieces, share)
            if self.against is None
            else (f"{count.old_pieces:,}", pieces, f"{gap:+,}" * bool(gap), share)
        )

    def tables(self) -> Iterator[tuple[str, list[Count]]]:
        new, old = ({deck.name: deck for deck in decks} for decks in (self.decks, self.old))
        for name, deck in (old | new).items():
            now, before = (decks.get(name, Deck(name, "", 0, {})) for decks in (new, old))
            yield deck.title, [Count("All", now.pieces, float(bool(now.pieces)), before.pieces)]
            for field in before.spreads | now.spreads:
                spread, was = (version.spreads.get(field, Spread({}, None)) for version in (now, before))
                counts = (dict.fromkeys(was.counts, 0) | spread.counts).items()
                rows = [Count(value, n, n / (now.pieces or 1), was.counts.get(value, 0)) for value, n in counts]
                yield f"{deck.title} by {field}" + ("" if spread.mean is None else f" (mean {spread.mean:,.2f})"), rows


def _as_json(decks: tuple[Deck, ...]) -> dict[str, object]:
    return {
        deck.name: {"pieces": deck.pieces, "fields": {name: vars(spread) for name, spread in deck.spreads.items()}}
        for deck in decks
    }


def decks_of(game: Game, say: Callable[[Text], str]) -> tuple[Deck, ...]:
    return tuple(_deck(component, say) for component in game.components.values() if component.kind in _DRAWN)


def _deck(component: Component, say: Callable[[Text], str]) -> Deck:
    rows = [row for design in component.designs for _ in range(design.copies) for row in design.lines or [design.row]]
    fields = (field for field in component.table.fields.values() if field.type in _COUNTED and field.name not in _OWN)
    spreads = {field.name: spread for field in fields if (spread := _spread(field, rows, say))}
    return Deck(component.name, say(component.title), len(rows), spreads)


def _spread(field: Field, rows: list[Row], say: Callable[[Text], str]) -> Spread | None:
    def values(row: Row) -> list[Value]:
        value = row.fields.get(field.name)
        items = value if isinstance(value, tuple) else [value]
        return [say(item) if isinstance(item, Text) else _named(item) for item in items if item is not None]

    held = {row: values(row) for row in dict.fromkeys(rows)}
    found = [value for row in rows for value in held[row]]
    if not found or not all(isinstance(value, str | int | float) for value in found):
        return None
    counts = Counter(value for row in rows for value in dict.fromkeys(held[row]))
    numbers = [float(value) for value in found if str(value).removeprefix("-").replace(".", "", 1).isdecimal()]
    if len(numbers) == len(found):
        return Spread({str(value): counts[value] for value in sorted(counts, key=float)}, round(fmean(numbers), 6))
    if field.type == "text" and any(len(str(value)) > _LONGEST_NAME for value in counts):
        return None
    return Spread({str(value): count for value, count in counts.most_common()}, None)


def _named(value: Value) -> Value:
    return value.id if isinstance(value, Row) else ("yes" if value else "no") if isinstance(value, bool) else value
