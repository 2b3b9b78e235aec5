"""`check` and `build`. They share every step but the last, so one finds all that the other would."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from generator.assets.folder import BUILT_IN
from generator.base.language import parse_language
from generator.base.problems import UsageError
from generator.export.ink import inked
from generator.export.pdf import pdf_of, spooled, write_pdf
from generator.layout.facts import recorded
from generator.markup.wording import Wording
from generator.pipeline.decks import LargeDecks
from generator.pipeline.job import Job, Outcome, Printed, Progress, Volume, counter
from generator.pipeline.papers import REPRINT, RULEBOOK
from generator.pipeline.proof import Proof, prove
from generator.pipeline.shop import BOOKLET
from generator.revise.editions import kept_name
from generator.revise.manifest import files_named_in, manifest
from generator.storage.writing import write_output
from generator.translate.files import wanted_language

KIT = "kit.pdf"


def check(job: Job, progress: Progress | None = None, *, may_share: bool = False) -> Outcome:
    """`may_share` lets a large deck start processes."""
    return prove(job, progress, LargeDecks(job, None, may_share))[0]


def build(
    job: Job, folder: Path | None = None, progress: Progress | None = None, *, may_share: bool = False
) -> Outcome:
    outcome, proof = prove(job, progress, decks := LargeDecks(job, job.ink, may_share))
    if proof is None or not outcome.ok or (proof.reprint and not proof.reprint.is_needed):
        return outcome
    job = proof.job
    partial, folder = job.is_partial, folder or proof.folder
    volumes, record = volumes_of(proof, job), "reprint.json" if partial else "manifest.json"
    advance = counter(progress, "Writing", sum(len(volume.document.pages) for volume in volumes.values()))
    group, outdates = ("reprint", ["reprint"]) if partial else ("kit", ["kit", "reprint"])
    with ExitStack() as stack:
        pdfs = {name: stack.enter_context(spooled()) for name in volumes}
        for name, volume in volumes.items():
            written = decks.written if volume is proof.kit else None
            write_pdf(inked(volume.document, job.ink), pdfs[name], advance, written)
        kept = kept_name(proof.edition, edition := record_of(proof, job, {}), folder)
        write_output(
            folder,
            [*pdfs.items(), (record, record_of(proof, job, volumes)), (kept, edition)],
            group=group,
            lasting=[kept],
            outdates=outdates,
            unlisted=_unlisted(folder, partial),
            inputs=proof.inputs,
        )
    for name, volume in volumes.items():
        count = len({face.piece for _, face in volume.placed})
        outcome.printed.append(Printed(folder / name, len(volume.document.pages), count, volume.batches))
    return outcome


def volumes_of(proof: Proof, job: Job) -> dict[str, Volume]:
    """The PDF files of a job, by name."""
    return {"reprint.pdf" if job.is_partial else KIT: proof.kit} | proof.others


def _unlisted(folder: Path, partial: bool) -> Iterator[str]:
    """What an earlier build may have left. A generator, so that it looks once no other writes."""
    yield from ("reprint.pdf", "reprint.json", REPRINT + RULEBOOK, *files_named_in(folder / "reprint.json"))
    if not partial and (folder / "manifest.json").is_file():
        yield from (RULEBOOK, BOOKLET, *files_named_in(folder / "manifest.json"))


def record_of(proof: Proof, job: Job, volumes: Mapping[str, Volume]) -> bytes:
    """The manifest, with the faces that these files hold."""
    game = proof.wording.game
    header = {
        "game": game.name, "language": game.language.tag, "paper": job.paper, "print": job.print_mode, "ink": job.ink,
        "params": params_of(proof.wording), "settings": dict(job.settings),
        **({"kits": job.kits} if job.kits > 1 else {}), **job.cutting,
        **({"scale": float(job.scale)} if job.scale != 1 else {}),
        **({"tables": job.tables} if job.tables else {}),
        **({"choices": [choice._asdict() for choice in job.chosen]} if job.chosen else {}),
        **({"documents": {name: own.fingerprint for name, own in proof.documents.items()}} if proof.documents else {}),
        **({"rulebook": proof.rulebook.fingerprint} if proof.rulebook else {}),
    }  # fmt: skip
    placed = [(name, page, face) for name, volume in volumes.items() for page, face in volume.placed]
    return manifest(header, proof.edition.code, proof.pieces, placed, job.is_partial)


def calibrate(paper: str, folder: Path, language: str = "en") -> Path:
    write_output(folder, [("calibration.pdf", calibration_sheet(paper, language))])
    return folder / "calibration.pdf"


def calibration_sheet(paper: str, language: str) -> bytes:
    wanted = wanted_language(language)
    known = {Path(name).stem: BUILT_IN.path(name) for name in BUILT_IN.files("locales", ".yaml")}
    locale = next((file for tag, file in known.items() if parse_language(tag).code == wanted.code), None)
    if wanted.code != "en" and not locale:
        raise UsageError(f'Kitpress has no words in "{wanted.tag}". It has: en, {", ".join(known)}.')
    outcome, proof = prove(Job(str(BUILT_IN.root / "calibration"), paper=paper, locale=locale))
    assert proof
    assert outcome.ok, [problem.as_json() for problem in outcome.problems]
    title = proof.wording.plain(proof.wording.game.catalogue["calibration"])
    sheet = replace(proof.kit.document, title=title, pages=proof.kit.document.pages[-2:], bookmarks=(), duplex=None)
    return pdf_of(sheet)


def params_of(wording: Wording) -> dict[str, object]:
    return {name: recorded(value, wording) for name, value in wording.game.params.items()}
