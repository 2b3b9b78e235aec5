"""A series of games as figures, alone or against an older version."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from generator.simulate.estimates import Estimate, adjusted, difference, rate, ratio
from generator.simulate.series import Series
from generator.simulate.study import Setup, Simulator, Topic

BOT_RESULTS = "These are bot results. People play differently."
_LEVEL = 0.05
Verdict = Literal["real", "noise", "same"]
Json = dict[str, object]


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


@dataclass(frozen=True)
class Results:
    title: str
    rules: str
    setup: Setup  # with every choice made
    sections: tuple[Section, ...]
    lengths: Counter[int]
    against: str | None = None
    old_lengths: Counter[int] | None = None

    @property
    def summary(self) -> str:
        setup = self.setup
        bots = setup.bots[0] if len(set(setup.bots)) == 1 else ", ".join(setup.bots)
        games, players = f"{setup.games:,} game{'s' * (setup.games != 1)}", "player" + "s" * (setup.players != 1)
        variant = f" with {setup.variant}" if setup.variant else ""
        return f"{games} for {setup.players} {players}{variant}; bots: {bots}; seed {setup.seed}"

    @property
    def conclusion(self) -> str:
        verdicts = Counter(figure.change.verdict for part in self.sections for figure in part.figures if figure.change)
        if not (differing := verdicts["real"] + verdicts["noise"]):
            return "Every figure that both versions have is the same, in every game."
        return (
            f"Figures that differ: {differing}. Real: {verdicts['real']}. Noise: {verdicts['noise']}. "
            "Noise means that chance can explain a difference; more games can show a smaller one."
        )

    @property
    def headings(self) -> tuple[str, ...]:
        return (
            ("Result", "95% interval") if self.against is None else ("Old", "New", "Change", "95% interval", "Verdict")
        )

    def cells(self, section: Section, figure: Figure) -> tuple[str, ...]:
        if self.against is None:
            return section.value(figure.estimate), section.interval(figure.estimate)
        values, change = (section.value(figure.old), section.value(figure.estimate)), figure.change
        if not change or change.verdict == "same":
            return *values, "", "", change.verdict if change else ""
        return (
            *values,
            section.value(change.gap, signed=True),
            section.interval(change.gap, signed=True),
            change.verdict,
        )

    def as_json(self) -> Json:
        setup = self.setup
        found: Json = {
            "title": self.title, "rules": self.rules, "games": setup.games, "seed": setup.seed,
            "players": setup.players, "bots": setup.bots, "variant": setup.variant,
            "figures": {part.topic.id: {f.id: self._figure(f) for f in part.figures} for part in self.sections},
            "lengths": _counts(self.lengths),
        }  # fmt: skip
        if self.old_lengths:
            found |= {"against": self.against, "old_lengths": _counts(self.old_lengths)}
        return found

    def _figure(self, figure: Figure) -> Json:
        found = {"title": figure.label} | _estimate(figure.estimate)
        if self.against is not None:
            change = figure.change
            found["old"] = _estimate(figure.old)
            found["change"] = change and _estimate(change.gap) | {
                "p": round(change.chance, 6),
                "verdict": change.verdict,
            }
        return found


def _estimate(estimate: Estimate | None) -> Json:
    numbers = (None if number is None else round(number, 6) for number in estimate or (None, None, None))
    return dict(zip(Estimate._fields, numbers, strict=True))


def _counts(lengths: Counter[int]) -> dict[str, int]:
    return {str(length): lengths[length] for length in sorted(lengths)}


def _estimated(series: Series, topic: Topic, figure: str) -> Estimate | None:
    if column := series.columns.get((topic.id, figure)):
        return rate(column) if topic.kind == "rate" else ratio(column)
    return None


def sections_of(simulator: Simulator, series: Series) -> tuple[Section, ...]:
    return tuple(
        Section(topic, tuple(Figure(key, label, _estimated(series, topic, key)) for key, label in topic.labels.items()))
        for topic in simulator.topics
    )


def compared(old_simulator: Simulator, old: Series, simulator: Simulator, new: Series) -> tuple[Section, ...]:
    changes, old_labels = _changes(old, new), {topic.id: topic.labels for topic in old_simulator.topics}

    def section(topic: Topic) -> Section:
        gone = {key: label for key, label in old_labels.get(topic.id, {}).items() if key not in topic.labels}
        figures = (
            Figure(key, label, _estimated(new, topic, key), _estimated(old, topic, key), changes.get((topic.id, key)))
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
