"""The rulebook and the other documents of a job, each as a file with all its copies."""

from collections.abc import Mapping
from dataclasses import replace

from generator.base.problems import UsageError
from generator.base.units import Size
from generator.frame.items import Frame
from generator.frame.pieces import Document
from generator.layout.compositor import Compositor
from generator.layout.guide import Guide
from generator.pipeline.job import Job, Volume
from generator.pipeline.selection import with_mark
from generator.revise.reprint import Reprint

RULEBOOK = "rulebook.pdf"
REPRINT = "reprint."  # before a file's name: with a dot, which a component's name cannot have
MOST_PAGES = 5000  # of one file, with its copies
_COVER_MARK = Size(40, 7)


def papers_of(
    compositor: Compositor, job: Job, book: Document | None, documents: Mapping[str, Document], reprint: Reprint | None
) -> dict[str, Volume]:
    """By file name. A reprint has only those that have changed."""
    prefix, papers = REPRINT * job.is_partial, {}
    if book and (not job.is_partial or (reprint and reprint.rulebook_changed)):
        marks = (Guide(compositor).label(_COVER_MARK, {"kit": kit}, "guide-kit-name") for kit in range(1, job.kits + 1))
        covers = [with_mark(book.pages[0], mark, None, 5) for mark in marks] if job.kits > 1 else [book.pages[0]]
        papers[prefix + RULEBOOK] = _copies(book, covers, job)
    counts = {"one": 1, "tables": job.kits, "people": job.people or 1}
    for name, document in documents.items():
        if not job.is_partial or (reprint and name in reprint.documents_changed):
            count = counts[compositor.game.documents[name].copies]
            papers[f"{prefix}{name}.pdf"] = _copies(document, [document.pages[0]] * count, job)
    return papers


def _copies(document: Document, first_pages: list[Frame], job: Job) -> Volume:
    """Each starts on a sheet of its own."""
    first, *others = document.pages
    if len(first_pages) > 1 and len(first_pages) * len(document.pages) > MOST_PAGES:
        raise UsageError(
            f'the copies of "{document.title}" would have over {MOST_PAGES:,} pages. Print fewer at a time.'
        )
    is_two_sided = job.mode.pages_per_sheet == 2 or job.mode.is_for_shop
    others += [Frame(first.width, first.height)] * (len(document.pages) % 2 * (len(first_pages) > 1 and is_two_sided))
    pages = tuple(page for start in first_pages for page in (start, *others))
    return Volume(replace(document, pages=pages, duplex=document.duplex if is_two_sided else "Simplex"))
