"""A series of games as figures, alone or against an older version."""

from dataclasses import dataclass, replace
from typing import Literal

from generator.simulate.estimates import Estimate, adjusted, difference, rate, ratio
from generator.simulate.series import Series
from generator.simulate.study import Simulator, Topic

_LEVEL = 0.05
Verdict = Literal["real", "noise", "same"]


@dataclass(frozen=True)
class Change:
    gap: Estimate
    chance: float
    verdict: Verdict


@dataclass(frozen=True)
class Figure:
    id: str
    label: str
    estimate: Estimate | None  # None if it never came up, or this version lacks it
    old: Estimate | None = None
    change: Change | None = None


@dataclass(frozen=True)
class Section:
    topic: Topic
    figures: tuple[Figure, ...]

    def shown(self, value: float, *, signed: bool = False) -> str:
        is_mean = self.topic.kind == "mean"
        number = round(value if is_mean else 100 * value, 2 if is_mean else 1) + 0.0  # no "-0.0"
        digits = f"{number:{'+' * signed},.{2 if is_mean else 1}f}"
        return digits if is_mean or signed else f"{digits}%"

    def value(self, estimate: Estimate | None, *, signed: bool = False) -> str:
        return self.shown(estimate.value, signed=signed) if estimate else "n/a"

    def interval(self, estimate: Estimate | None, *, signed: bool = False) -> str:
        if not estimate or estimate.low is None or estimate.high is None:
            return ""
        return f"{self.shown(estimate.low, signed=signed)} to {self.shown(estimate.high, signed=signed)}"


def _estimated(series: Series, topic: Topic, figure: str) -> Estimate | None:
    if column := series.columns.get((topic.id, figure)):
        found = rate(column) if topic.kind == "rate" else ratio(column)
        return found.within(0, 1) if found and topic.kind == "share" else found
    return None


def sections_of(simulator: Simulator, series: Series) -> tuple[Section, ...]:
    return tuple(
        Section(topic, tuple(Figure(key, label, _estimated(series, topic, key)) for key, label in topic.labels.items()))
        for topic in simulator.topics
    )


def compared(old_simulator: Simulator, old: Series, simulator: Simulator, new: Series) -> tuple[Section, ...]:
    changes, old_labels = _changes(old, new), {topic.id: topic.labels for topic in old_simulator.topics}

    def change(topic: Topic, figure: str) -> Change | None:
        found = changes.get((topic.id, figure))
        return replace(found, gap=found.gap.within(-1, 1)) if found and topic.kind != "mean" else found

    def section(topic: Topic) -> Section:
        gone = {key: label for key, label in old_labels.get(topic.id, {}).items() if key not in topic.labels}
        figures = (
            Figure(key, label, _estimated(new, topic, key), _estimated(old, topic, key), change(topic, key))
            for key, label in {**topic.labels, **gone}.items()
        )
        return Section(topic, tuple(figures))

    return tuple(map(section, simulator.topics))


def _changes(old: Series, new: Series) -> dict[tuple[str, str], Change]:
    changes = {}
    for key, column in new.columns.items():
        if key in old.columns and (found := difference(old.columns[key], column)):
            changes[key] = Change(*found, "same" if column == old.columns[key] else "noise")
    tested = [key for key, change in changes.items() if change.verdict != "same"]
    for key, chance in zip(tested, adjusted([changes[key].chance for key in tested]), strict=True):
        changes[key] = replace(changes[key], chance=chance, verdict="real" if chance < _LEVEL else "noise")
    return changes
