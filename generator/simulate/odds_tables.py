"""Odds as sentences and tables, for the terminal and the report."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.base.problems import counted
from generator.simulate.odds import ALL, Curve, Odds, mean

_MOST_VALUES = 14  # in a curve; more are counted in bands


class Chance(NamedTuple):
    label: str
    new: float
    old: float | None


class Tally(NamedTuple):
    """Rows of shares, or of cards."""

    title: str
    rows: list[Chance]
    is_share: bool


@dataclass(frozen=True)
class OddsTables:
    new: Odds
    want: str | None
    old: Odds | None = None
    against: str | None = None

    @property
    def title(self) -> str:
        return self.new.title

    @property
    def summary(self) -> str:
        return f"A hand of {self.new.hand} from {counted(self.new.cards, 'card')}. These chances are exact."

    @property
    def headings(self) -> tuple[str, ...]:
        return ("Old", "New", "Change") if self.old else ("",)

    @property
    def sentences(self) -> list[str]:
        new, old, said = self.new, self.old, []

        def was(now: str, before: str | None) -> str:
            return now if before in (None, now) else f"{now} (was {before})"

        if old and old.cards != new.cards:
            said.append(f"The deck has {was(counted(new.cards, 'card'), f'{old.cards:,}')}.")
        if new.matching is not None:
            matching = was(f"{new.matching:,}", f"{old.matching:,}" if old else None)
            chance = was(percent(new.at_least[1]), percent(old.at_least[1]) if old else None)
            said.append(f'Cards for which "{self.want}": {matching}. The chance of at least one in a hand: {chance}.')
        for field, curves in new.curves.items() if old else ():
            before = old.curves.get(field, {}) if old else {}
            for group in (group for group in curves if group in before and mean(curves[group]) != mean(before[group])):
                means = was(f"{mean(curves[group]):,.2f}", f"{mean(before[group]):,.2f}")
                said.append(f"The mean {field}{f' of {group}' if group else ''} is {means}.")
        is_same = old and (old.cards, old.matching, old.types, old.curves) == (
            new.cards,
            new.matching,
            new.types,
            new.curves,
        )
        return said + ["No chance and no number has changed."] * bool(is_same)

    def cells(self, tally: Tally, row: Chance) -> tuple[str, ...]:
        def shown(value: float) -> str:
            return percent(value) if tally.is_share else f"{value:,.0f}"

        if row.old is None:
            return (shown(row.new),)
        gap = row.new - row.old
        return shown(row.old), shown(row.new), (f"{100 * gap:+.1f}" if tally.is_share else f"{gap:+,.0f}") * bool(gap)

    def chances(self) -> Iterator[Tally]:
        new, old = self.new, self.old
        for title, now, before in (
            (
                ("Matching cards in a hand: exactly", new.exactly, old and old.exactly),
                ("Matching cards in a hand: at least", new.at_least, old and old.at_least),
            )
            if new.matching is not None
            else ()
        ):
            counts = range("at least" in title, min(new.hand, max(new.matching or 0, (old and old.matching) or 0)) + 1)
            yield from [
                Tally(title, [Chance(str(n), now[n], before[n] if before else None) for n in counts], True)
            ] * bool(counts)
        if names := (old.types if old else {}) | new.types:
            rows = [
                Chance(n, new.any_of(new.types.get(n, 0)), old.any_of(old.types.get(n, 0)) if old else None)
                for n in names
            ]
            yield Tally("A hand has at least one", rows, True)

    def curves(self) -> Iterator[tuple[str, dict[str, Tally]]]:
        """For each field, a tally of each type, with the same rows."""
        new, old = self.new.curves, self.old.curves if self.old else {}
        for field in old | new:
            now, before = new.get(field, {}), old.get(field, {})
            values = sorted({*now.get(ALL, {}), *before.get(ALL, {})})
            step = -(-len(values) // _MOST_VALUES)
            bands = [values[start : start + step] for start in range(0, len(values), step)]

            def row(band: list[float], curve: Curve, earlier: Curve) -> Chance:
                counts = [sum(own.get(value, 0) for value in band) for own in (curve, earlier)]
                label = f"{band[0]:g}" + f"–{band[-1]:g}" * (len(band) > 1)
                return Chance(label, counts[0], counts[1] if self.old else None)

            tallies = {}
            for group in before | now:
                curve, earlier = now.get(group, {}), before.get(group, {})
                title = f"{group or 'All'} by {field}" + (f" (mean {mean(curve):,.2f})" if curve else "")
                tallies[group] = Tally(title, [row(band, curve, earlier) for band in bands], False)
            yield field, tallies


def percent(chance: float) -> str:
    """Never 0% or 100% for what may go either way."""
    return "<0.1%" if 0 < chance < 0.0005 else ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"
