"""A build that stays in memory."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.export.ink import inked
from generator.export.pdf import pdf_of
from generator.frame.items import Frame
from generator.pipeline.job import Batch, Job, Outcome, Progress, counter
from generator.pipeline.proof import prove
from generator.pipeline.run import volumes_of


class Pdf(NamedTuple):
    data: bytes
    pages: tuple[Frame, ...]
    batches: tuple[Batch, ...]

    @property
    def sheets(self) -> int:
        return sum(batch.sheets for batch in self.batches)


@dataclass(frozen=True)
class Printout:
    job: Job
    outcome: Outcome
    files: dict[str, Pdf] = field(default_factory=dict)  # by name; none if there is an error


def printout(job: Job, progress: Progress | None = None) -> Printout:
    outcome, proof = prove(job, progress)
    if proof is None or not outcome.ok:
        return Printout(job, outcome)
    volumes = volumes_of(proof, job)
    advance = counter(progress, "Writing", sum(len(volume.document.pages) for volume in volumes.values()))
    files = {}
    for name, volume in volumes.items():
        document = inked(volume.document, job.ink)
        files[name] = Pdf(pdf_of(document, advance), document.pages, volume.batches)
    return Printout(job, outcome, files)
