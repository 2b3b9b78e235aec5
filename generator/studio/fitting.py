"""Tries a translation on the piece or the page that prints it, before it is saved."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from generator.base.problems import Mistake, Position, Problem, Problems, Source
from generator.base.units import PAPERS
from generator.frame.items import Frame
from generator.frame.pieces import Document
from generator.layout.compositor import Compositor
from generator.layout.rulebook import MARGINS, lay_out_rulebook
from generator.markup.wording import Wording
from generator.model.data import Text
from generator.model.game import Game
from generator.model.texts import all_texts
from generator.pipeline.games import Opened
from generator.pipeline.job import Job
from generator.pipeline.kit import assemble
from generator.pipeline.translating import SourceLayout
from generator.revise.take_out import take_out_facts
from generator.studio.previews import one_piece, words_on
from generator.translate.locale import Entry
from generator.translate.review import check_entry

_TYPED = Position(Source("this text"))
_RUN = 6  # characters: enough to tell one text from another, in any script


@dataclass(frozen=True)
class Fitting:
    place: str  # empty if the text is not printed
    faces: Sequence[Frame]
    problems: Sequence[Problem] = ()
    is_round: bool = False

    @property
    def is_piece(self) -> bool:
        return "/" in self.place

    @property
    def fits(self) -> bool:
        return all(problem.code != "overflow" for problem in self.problems)


def try_on(
    opened: Opened, original: SourceLayout, key: str, typed: str, faulty: Collection[tuple[str, str]] = ()
) -> Fitting:
    """Of several pieces that print the text, one that is known to be `faulty` is chosen."""
    game, problems = opened.wording.game, Problems()
    if (source := all_texts(game).get(key)) is None:
        return Fitting("", [])
    texts = {other: text for other, text in game.translation.texts.items() if other != key}
    texts |= {key: Text(key, typed, _TYPED)} if typed else {}
    wording = Wording(
        replace(game, translation=replace(game.translation, texts=texts)), opened.wording.pictures, problems
    )
    fitting = Fitting("", [])
    try:
        fitting = _lay_out(Compositor(opened.folder, wording), original, source, faulty)
        if typed:
            check_entry(Entry(key, _TYPED, typed), source, game.language, wording.pictures.has_icon)
    except Mistake as mistake:
        problems.report(mistake, _TYPED)
    # On a piece, a long text may push out its neighbour, which then takes the blame.
    own = (p for p in problems if p.position.source is _TYPED.source or (fitting.is_piece and p.code == "overflow"))
    return replace(fitting, problems=list(own))


def _lay_out(
    compositor: Compositor, original: SourceLayout, source: Text, faulty: Collection[tuple[str, str]]
) -> Fitting:
    game, places = compositor.game, original.places.get(source.key, {})
    words = compositor.wording.printed(source).value
    pieces = [(name, row_id) for name, ids in places.items() if name in game.components for row_id in ids]
    if pieces:
        name, row_id = min(pieces, key=lambda piece: (piece not in faulty, piece[1] not in source.key.split(".")))
        if piece := one_piece(compositor, name, row_id):
            faces = [piece.front, *([piece.back] if piece.back else [])]
            return Fitting(f"{name}/{row_id}", [_showing(words, faces)], is_round=piece.cut == "round")
    elif (section := _section_of(game, source)) is not None or "rulebook" in places:
        if book := lay_out_rulebook(compositor, PAPERS["a4"]):
            if section is None:
                return Fitting("the rulebook", [_showing(words, book.pages)])
            pages = _pages_of(section, book)
            return Fitting("the rulebook", pages[:1] if source is game.sections[section].fields["title"] else pages)
    elif places and original.pieces:
        # The guide only counts the pieces, so those of the original will do.
        known = {"edition": original.edition, "has_rulebook": bool(game.sections)} | take_out_facts(game, None)
        kit = assemble(compositor, original.pieces, Job(game.name), known)
        first_sheet = min(page for page, _ in kit.placed)
        return Fitting("the printing guide", [_showing(words, kit.document.pages[: first_sheet - 1])])
    return Fitting("", [])


def _section_of(game: Game, source: Text) -> int | None:
    return next((n for n, section in enumerate(game.sections) if source in section.fields.values()), None)


def _pages_of(section: int, book: Document) -> Sequence[Frame]:
    own, *later = book.bookmarks[section + 1 :]  # the first is the table of contents
    last = later[0].page - (later[0].y <= MARGINS[1] + 1) if later else len(book.pages)
    return book.pages[own.page - 1 : max(own.page, last)]


def _showing(words: str, faces: Sequence[Frame]) -> Frame:
    """The face that holds most of these words. A frame does not know which text a line came from."""
    wanted = _letters(words)
    runs = {wanted[start : start + _RUN] for start in range(max(1, len(wanted) - _RUN + 1))}
    printed = {face: _letters(words_on(face)) for face in faces}
    return max(faces, key=lambda face: sum(run in printed[face] for run in runs))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
