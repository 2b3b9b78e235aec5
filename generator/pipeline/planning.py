"""`plan`: what a kit would cost in each office print mode. It is laid out once, and nothing is written."""

from dataclasses import dataclass, field, replace

from generator.base.problems import Mistake, UsageError
from generator.base.units import PAPERS
from generator.impose.effort import Effort
from generator.impose.sheets import check_fits
from generator.model.printing import MODES
from generator.pipeline.job import Job, Outcome, Progress
from generator.pipeline.proof import for_mode, imposed, prove


@dataclass
class Plan:
    outcome: Outcome
    tables: tuple[int, ...] = ()
    duration: str = ""
    modes: dict[str, Effort] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)  # why a mode cannot print it

    def best(self, *, is_one_sided: bool = False) -> str | None:
        names = (name for name in self.modes if not is_one_sided or MODES[name].pages_per_sheet == 1)
        return min(names, key=lambda name: self.modes[name].minutes, default=None)


def plan(job: Job, progress: Progress | None = None) -> Plan:
    if job.language == "all":
        raise UsageError("a plan is for one language.")
    outcome, proof = prove(replace(job, print_mode="duplex"), progress)
    if proof is None or not outcome.ok:
        return Plan(outcome)
    wording, job = proof.wording, proof.job
    duration = wording.game.about["duration"]
    found = Plan(outcome, job.tables, wording.plain(duration) if duration else "")
    for name, mode in MODES.items():
        if mode.is_for_shop:
            continue
        own = for_mode(proof, replace(job, print_mode=name, back_offset=(0, 0)))
        try:
            for piece in {(piece.component, piece.size, bool(piece.back)): piece for piece in own.selected}.values():
                check_fits(piece, PAPERS[job.paper], mode)
            found.modes[name] = imposed(own).kit.effort
        except Mistake as mistake:
            found.refused[name] = f"{piece.component}: {mistake.message}"
    return found
