"""Figures with 95% intervals, and whether two of them differ by more than chance. The game is the unit of chance."""

from collections.abc import Sequence
from math import erfc, fsum, sqrt
from typing import NamedTuple

from generator.simulate.series import Column

Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float | None  # None if one game is all there is to go by
    high: float | None

    def within(self, least: float, most: float) -> "Estimate":
        """After few games, an interval can reach past all that is possible."""
        if self.low is None or self.high is None:
            return self
        return Estimate(self.value, min(self.value, max(self.low, least)), max(self.value, min(self.high, most)))


def rate(column: Column) -> Estimate | None:
    """Wilson's interval, which holds near 0 and 1 too. None if the occasion never arose."""
    if not (trials := fsum(column.out_of)):
        return None
    value, pull = fsum(column.amounts) / trials, Z * Z / trials
    centre = (value + pull / 2) / (1 + pull)
    margin = sqrt(max(0, value * (1 - value)) * pull + pull * pull / 4) / (1 + pull)
    return Estimate(value, max(0.0, min(value, centre - margin)), min(1.0, max(value, centre + margin)))


def ratio(column: Column) -> Estimate | None:
    """A mean or a share, with Student's interval on the spread between games."""
    if not (total := fsum(column.out_of)):
        return None
    value = fsum(column.amounts) / total
    return _around(value, _pulls(column, value), sum(map(bool, column.out_of)))


def _pulls(column: Column, value: float) -> list[float]:
    """How far each game pulls the ratio away from `value`."""
    total = fsum(column.out_of)
    return [(amount - value * out_of) / total for amount, out_of in zip(column.amounts, column.out_of, strict=True)]


def _around(value: float, pulls: Sequence[float], games: int) -> Estimate:
    if games < 2:
        return Estimate(value, None, None)
    margin = _student(games - 1) * sqrt(fsum(pull * pull for pull in pulls) * games / (games - 1))
    return Estimate(value, value - margin, value + margin)


def _student(freedom: int) -> float:
    """The 97.5% point. Fisher's series is within 1% from 4 degrees of freedom."""
    exact = {1: 12.706, 2: 4.303, 3: 3.182}
    return exact.get(freedom, Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3)


def difference(old: Column, new: Column) -> tuple[Estimate, float] | None:
    """New less old, and how likely chance alone is to give so large a gap. Game n of each had the same luck.

    If the versions were alike, each game's pull would be as likely up as down. For a rate, this is McNemar's test.
    """
    before, after = ratio(old), ratio(new)
    if not before or not after:
        return None

    def paired(old_value: float, new_value: float) -> list[float]:
        return [b - a for a, b in zip(_pulls(old, old_value), _pulls(new, new_value), strict=True)]

    gap = after.value - before.value
    pooled = fsum(old.amounts + new.amounts) / fsum(old.out_of + new.out_of)
    spread = sqrt(2 * fsum(pull * pull for pull in paired(pooled, pooled)))
    games = min(sum(map(bool, column.out_of)) for column in (old, new))
    return _around(gap, paired(before.value, after.value), games), erfc(abs(gap) / spread) if spread > 1e-12 else 1.0


def adjusted(chances: Sequence[float]) -> list[float]:
    """Holm's method: among many tests, some would pass by luck alone."""
    found, floor = [0.0] * len(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        found[index] = floor = min(1.0, max(floor, chances[index] * (len(chances) - rank)))
    return found
