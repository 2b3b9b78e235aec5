"""A build that stays in memory."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.problems import Problem, Problems, shorten
from generator.export.ink import inked
from generator.export.pdf import pdf_of
from generator.frame.items import Frame
from generator.pipeline.games import locales_of
from generator.pipeline.job import Batch, Job, Outcome, Progress, counter
from generator.pipeline.proof import Proof, prove
from generator.pipeline.run import record_of, volumes_of
from generator.revise.editions import kept_name
from generator.storage.writing import write_output
from generator.studio.previews import words_on
from generator.translate.files import wanted_language
from generator.translate.review import FALLS_BACK

_MOST_LISTED = 2000  # pieces that are offered for a reprint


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
    duration: str = ""
    pieces: dict[str, dict[str, str]] = field(default_factory=dict)  # by component's title: each one's name and words
    record: Callable[[], object] = tuple  # keeps its edition where `--since` looks


def printout(job: Job, progress: Progress | None = None) -> Printout:
    outcome, proof = prove(job, progress)
    if proof is None or not outcome.ok or (proof.reprint and not proof.reprint.is_needed):
        return Printout(job, outcome)
    volumes = volumes_of(proof, job := proof.job)
    advance = counter(progress, "Writing", sum(len(volume.document.pages) for volume in volumes.values()))
    files = {}
    for name, volume in volumes.items():
        document = inked(volume.document, job.ink)
        files[name] = Pdf(pdf_of(document, advance), document.pages, volume.batches)
    wording, edition, folder, record = proof.wording, proof.edition, proof.folder, record_of(proof, job, {})

    def keep() -> None:
        name = kept_name(edition, record, folder)
        write_output(folder, [(name, record)], lasting=[name])

    duration = wording.plain(text) if (text := wording.game.about["duration"]) else ""
    return Printout(job, outcome, files, duration, _pieces(proof), keep)


def _pieces(proof: Proof) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for piece in {(piece.component, piece.id): piece for piece in proof.box[:_MOST_LISTED]}.values():
        title = proof.wording.plain(proof.wording.game.components[piece.component].title)
        found.setdefault(title, {})[f"{piece.component}/{piece.id}"] = shorten(words_on(piece.front) or piece.id, 70)
    return found


def gaps_of(printed: Printout) -> list[tuple[str, Problem]]:
    """Where a draft prints the original: each text's key, or "" if it is not known, with the reason."""
    gaps = [problem for problem in printed.outcome.problems if problem.message.endswith(FALLS_BACK)]
    file = locales_of(printed.job).all().get(printed.job.language or "") if gaps else None
    locale = file.read(wanted_language(printed.job.language or ""), Problems()) if file else None
    keys = {entry.position.line: key for key, entry in locale.entries.items()} if locale else {}
    return [
        (p.message.partition(" is not ")[0] if p.code == "missing" else keys.get(p.position.line, ""), p) for p in gaps
    ]
