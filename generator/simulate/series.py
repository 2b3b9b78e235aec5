"""A series of games, played in batches. Each game has its own luck, so which core plays it makes no difference."""

from array import array
from collections import Counter
from dataclasses import dataclass, field

from generator.simulate.study import RandomStreams, Simulator

_BATCH = 25


@dataclass
class Column:
    """One figure, game by game."""

    amounts: "array[float]" = field(default_factory=lambda: array("d"))
    out_of: "array[float]" = field(default_factory=lambda: array("d"))


@dataclass
class Series:
    columns: dict[tuple[str, str], Column] = field(default_factory=dict)
    lengths: Counter[int] = field(default_factory=Counter)

    def extend(self, later: "Series") -> None:
        self.lengths += later.lengths
        for key, column in later.columns.items():
            own = self.columns.setdefault(key, Column())
            own.amounts += column.amounts
            own.out_of += column.out_of


def batches(games: int) -> list[range]:
    return [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]


def play_batch(simulator: Simulator, seed: int, games: range) -> Series:
    series = Series({(topic.id, figure): Column() for topic in simulator.topics for figure in topic.labels})
    for game in games:
        record = simulator.play(RandomStreams(seed, game))
        series.lengths[record.length] += 1
        for key, column in series.columns.items():
            amount, out_of = record.counts.get(key, (0, 0))
            column.amounts.append(amount)
            column.out_of.append(out_of)
    return series
