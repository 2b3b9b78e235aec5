"""Loads, lays out, imposes and checks a game: every step that `check` and `build` share."""

from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from generator.base.problems import Mistake, Problem, Problems, UsageError
from generator.base.units import PAPERS
from generator.check.rules import run_checks
from generator.frame.pieces import Document, Piece
from generator.layout.cache import FaceCache
from generator.layout.compositor import Compositor
from generator.layout.rulebook import lay_out_rulebook
from generator.load.box import MOST_PIECES
from generator.looks.inspection import LEAST_DPI, SHOP_DPI, Inspection
from generator.markup.wording import Wording
from generator.pipeline.decks import LargeDecks
from generator.pipeline.games import open_game
from generator.pipeline.job import Job, Outcome, Progress, Volume, counter
from generator.pipeline.kit import assemble
from generator.pipeline.selection import for_job, rulebooks, select
from generator.pipeline.shop import BOOKLET, as_booklet, component_files, order_sheet
from generator.revise.manifest import Edition, edition_of
from generator.revise.reprint import Reprint, plan_reprint
from generator.revise.take_out import take_out_facts
from generator.storage.names import default_folder
from generator.translate.review import FALLS_BACK

_NO_PAGES = Volume(Document("", "", False, ()))


@dataclass(frozen=True)
class Proof:
    """Everything laid out, and nothing written."""

    wording: Wording
    edition: Edition
    pieces: list[Piece]
    selected: list[Piece]  # those that this job prints
    rulebook: Document | None
    reprint: Reprint | None
    inputs: Collection[Path]
    kit: Volume = _NO_PAGES  # until it is imposed
    others: dict[str, Volume] = field(default_factory=dict)  # by file name

    @property
    def folder(self) -> Path:
        return default_folder(self.wording.game.name, self.wording.game.language.tag)


def prove(
    job: Job,
    progress: Progress | None = None,
    decks: LargeDecks | None = None,
    *,
    on_paper: bool = True,
    cache: FaceCache | None = None,
) -> tuple[Outcome, Proof | None]:
    """A draft withholds each translation that cannot be printed, and tries again."""
    if job.language == "all":
        raise UsageError("name one language here, not all. `kitpress list` shows the shipped games' languages.")
    withheld: dict[str, Problem] = {}
    while True:
        with decks.helped(withheld) if decks else nullcontext():
            outcome, proof = _prove(job, progress, withheld, decks, on_paper, cache)
        texts = proof.wording.game.translation.texts if proof and job.draft else {}
        keys = {text.position: key for key, text in texts.items()}
        errors = (
            (keys.get(replace(p.position, inner_line=None)), p) for p in outcome.problems if p.severity == "error"
        )
        if not (more := {key: problem for key, problem in errors if key and key not in withheld}):
            break
        withheld |= more
    outcome.problems += [replace(p, severity="warning", message=p.message + FALLS_BACK) for p in withheld.values()]
    return outcome, proof


def _prove(
    job: Job,
    progress: Progress | None,
    withheld: Collection[str],
    decks: LargeDecks | None,
    on_paper: bool,
    cache: FaceCache | None,
) -> tuple[Outcome, Proof | None]:
    problems = Problems()
    if not (opened := open_game(job, problems, withheld)):
        return Outcome(list(problems)), None
    folder, wording, locale = opened
    game = wording.game
    if job.since and job.since.language != game.language.tag:
        languages = f'is in "{job.since.language}", and this build is in "{game.language.tag}"'
        raise UsageError(f"edition {job.since.edition} {languages}. Use the same language, or build a whole kit.")
    proof = compositor = None
    try:
        laid_out = lay_out(compositor := Compositor(folder, wording, cache), job, progress, decks)
        proof = imposed(laid_out, compositor, job) if on_paper else laid_out
        compositor.report_unused_layouts()
    except Mistake as mistake:  # one that leaves nothing to go on with, such as an unreadable theme
        problems.report(mistake, game.position)
    run_checks(game, wording.printed, compositor.back_of if compositor else lambda *_: None, problems)
    counts = {name: component.count for name, component in game.components.items()}
    title, edition = wording.plain(game.about["title"]), proof.edition.code if proof else ""
    reprint = proof.reprint if proof else None
    tags, notes = [game.language.tag], list(problems.notes)
    return Outcome(list(problems), title, counts, edition, tags, locale, reprint, game.is_translated, notes), proof


def lay_out_pieces(compositor: Compositor, progress: Progress | None, decks: LargeDecks | None = None) -> list[Piece]:
    components, pieces = compositor.game.components.values(), list[Piece]()
    advance = counter(progress, "Laying out", sum(len(component.designs) for component in components))
    for component in components:
        lay = partial(decks.pieces, compositor) if decks and decks.takes(component) else compositor.pieces
        pieces += lay(component, advance)
    if not pieces and not compositor.problems.has_errors:
        raise Mistake("no-rows", "the box is empty", "Give some row or component 1 or more copies.")
    return pieces


def lay_out(compositor: Compositor, job: Job, progress: Progress | None, decks: LargeDecks | None = None) -> Proof:
    game, pieces = compositor.game, lay_out_pieces(compositor, progress, decks)
    if len(pieces) * job.kits > MOST_PIECES:
        raise UsageError(f"{job.kits} kits would hold over {MOST_PIECES:,} pieces. Print fewer at a time.")
    book = lay_out_rulebook(compositor, PAPERS[job.book_paper], counter(progress, "Rulebook", len(game.sections)))
    inspection = Inspection(
        game, compositor.problems, SHOP_DPI if job.mode.is_for_shop or job.has_preset else LEAST_DPI
    )
    inspection.pieces([p for p in pieces if (p.component, p.id) not in compositor.faulty], in_grey="grey" in job.ink)
    if book and not compositor.problems.has_errors:
        inspection.cover(book)
    book_print = book.fingerprint if book else ""
    edition = edition_of(pieces, book_print)
    reprint = plan_reprint(job.since, pieces, book_print) if job.since else None
    pieces = for_job(compositor, pieces, job)
    selected = list(filter(reprint.prints, pieces)) if reprint else select(game, pieces, job.only)
    return Proof(compositor.wording, edition, pieces, selected, book, reprint, compositor.inputs)


def imposed(proof: Proof, compositor: Compositor, job: Job) -> Proof:
    book = proof.rulebook
    known = {"edition": proof.edition.code, "has_rulebook": bool(book)} | take_out_facts(compositor.game, proof.reprint)
    others = component_files(compositor, proof.selected, job) if job.mode.is_for_shop else {}
    kit = order_sheet(compositor, others, job, known) if others else assemble(compositor, proof.selected, job, known)
    if book and job.mode.is_for_shop and not job.is_partial:
        others[BOOKLET] = as_booklet(book)
    return replace(proof, kit=kit, others=others, rulebook=book and rulebooks(compositor, book, job.kits))
