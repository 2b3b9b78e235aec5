"""The figures of a run, as words, as table cells and as JSON."""

from collections import Counter
from dataclasses import dataclass

from generator.base.problems import counted
from generator.simulate.choices import MOST_SENTENCES
from generator.simulate.estimates import Estimate
from generator.simulate.figures import Figure, Section
from generator.simulate.study import Setup

BOT_RESULTS = "These are bot results. People play differently."
Json = dict[str, object]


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
        games, players = counted(setup.games, "game"), counted(setup.players or 0, "player")
        variant = f" with {setup.variant}" if setup.variant else ""
        return f"{games} for {players}{variant}; bots: {bots}; seed {setup.seed}"

    @property
    def sentences(self) -> list[str]:
        """What has really changed, if there is an old version: who wins, and then the largest of the rest."""
        if self.against is None:
            return []
        real = [
            (part, one) for part in self.sections for one in part.figures if one.change and one.change.verdict == "real"
        ]
        real.sort(key=lambda pair: (not pair[0].topic.id.startswith("wins"), -_size(*pair)))
        said = [_sentence(*pair) for pair in real[:MOST_SENTENCES]]
        if not real:
            return ["Nothing has changed by more than chance can explain."]
        more = [f"The table has {counted(len(real) - len(said), 'more real change')}."] * (len(real) > len(said))
        even = ["Who wins has not changed by more than chance can explain."] * (
            not real[0][0].topic.id.startswith("wins")
        )
        return even * any(part.topic.id.startswith("wins") for part in self.sections) + said + more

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
            "figures": {part.topic.id: self._figures(part) for part in self.sections},
            "lengths": _counts(self.lengths),
        }  # fmt: skip
        if self.old_lengths:
            found |= {"against": self.against, "old_lengths": _counts(self.old_lengths)}
        return found

    def _figures(self, section: Section) -> Json:
        return {figure.id: self._figure(figure, section.topic.kind) for figure in section.figures}

    def _figure(self, figure: Figure, kind: str) -> Json:
        found = {"title": figure.label, "kind": kind} | _estimate(figure.estimate)
        if self.against is not None:
            change = figure.change
            found["old"] = _estimate(figure.old)
            found["change"] = change and _estimate(change.gap) | {
                "p": round(change.chance, 6),
                "verdict": change.verdict,
            }
        return found


def _size(section: Section, figure: Figure) -> float:
    assert figure.change
    scale = abs(figure.old.value) if figure.old and section.topic.kind == "mean" else 1
    return abs(figure.change.gap.value) / (scale or 1)


def _sentence(section: Section, figure: Figure) -> str:
    assert figure.change
    has_risen, old, new = figure.change.gap.value > 0, section.value(figure.old), section.value(figure.estimate)
    if section.topic.id.startswith("wins"):
        return f"{figure.label} wins {'more' if has_risen else 'less'} often: {new} of its games, from {old}."
    return f"{section.topic.title}: {figure.label} {'rises' if has_risen else 'falls'} from {old} to {new}."


def _estimate(estimate: Estimate | None) -> Json:
    numbers = (None if number is None else round(number, 6) + 0.0 for number in estimate or (None, None, None))
    return dict(zip(Estimate._fields, numbers, strict=True))


def _counts(lengths: Counter[int]) -> dict[str, int]:
    return {str(length): lengths[length] for length in sorted(lengths)}
