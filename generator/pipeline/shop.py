"""A print shop's files: one for each component, and the order that lists them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.base.problems import Problems, shorten
from generator.base.units import BLEED, PAPERS
from generator.frame.pieces import Document, Piece
from generator.impose.order import booklet
from generator.impose.shop import SAFE_MARGIN, shop_pages, texts_near_the_cut
from generator.layout.compositor import Compositor
from generator.layout.guide import Guide, part_facts
from generator.model.data import Value
from generator.model.game import Component
from generator.model.printing import MODES
from generator.pipeline.job import Job, Volume
from generator.pipeline.selection import unmarked
from generator.storage.names import FileNames

BOOKLET = "booklet.pdf"


def component_files(compositor: Compositor, pieces: Sequence[Piece], job: Job) -> dict[str, Volume]:
    game, names, volumes = compositor.game, FileNames(), {}
    for name, component in game.components.items():
        if own := [piece for piece in pieces if piece.component == name]:
            pages, placed = shop_pages(own)
            title = f"{compositor.wording.plain(game.about['title'])}: {compositor.wording.plain(component.title)}"
            # A back is drawn for a piece that turns about its upright edge.
            turning = MODES["duplex" if own[0].size.height >= own[0].size.width else "duplex-short"]
            duplex = turning.duplex if any(piece.back for piece in own) else "Simplex"
            document = Document(title, game.language.tag, game.language.right_to_left, tuple(pages), (), duplex, BLEED)
            volumes[f"{names.stem('reprint' if job.is_partial else 'shop', name)}.pdf"] = Volume(document, placed)
            warn_of_risks(component, own, compositor.problems)
    return volumes


def order_sheet(compositor: Compositor, files: dict[str, Volume], job: Job, known: Mapping[str, Value]) -> Volume:
    game, parts = compositor.game, []
    for file, volume in files.items():
        pieces = list(dict.fromkeys(face.piece for _, face in volume.placed))
        size = pieces[0].size
        shown = {"file": file, "width": round(size.width, 1), "height": round(size.height, 1)}
        shown |= {"stock": pieces[0].stock, "outlined": pieces[0].cut == "net"}
        parts.append(part_facts(game.components[pieces[0].component], pieces, job.scale) | shown)
    page = PAPERS[job.book_paper]
    facts = job.facts(game) | {**known, "parts": tuple(parts), "booklet": (2 * page.width, page.height)}
    pages = Guide(compositor).pages(PAPERS[job.paper], facts, "guide-order")
    title = compositor.wording.plain(game.about["title"])
    return Volume(Document(title, game.language.tag, game.language.right_to_left, tuple(pages), (), "Simplex"))


def as_booklet(rulebook: Document, copies: int) -> Volume:
    pages = tuple(booklet(rulebook.pages, rulebook.right_to_left)) * copies
    return Volume(replace(rulebook, pages=pages, bookmarks=(), duplex="DuplexFlipShortEdge", links=(), is_tagged=False))


def warn_of_risks(component: Component, pieces: Sequence[Piece], problems: Problems) -> None:
    """One warning for a component: its pieces share the layout that must change."""
    faces = {face: piece for piece in pieces for face in (unmarked(piece), piece.back) if face}
    for face, piece in faces.items():
        name = f"{piece.component}/{piece.id}"
        if piece.has_safe_margin and (text := next(texts_near_the_cut(face), None)):
            message = f'on {name}, the text "{shorten(text)}" is less than {SAFE_MARGIN:g} mm from the cut'
            hint = "A shop's knife may trim it. Give its layout more padding."
            problems.warning("unsafe-margin", component.position, message, hint, topic="margin")
