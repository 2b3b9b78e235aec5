"""Opens a game for a translator: its texts, and where each is printed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from generator.base.problems import Mistake, Problems
from generator.frame.items import Origin
from generator.frame.pieces import Piece
from generator.layout.compositor import Compositor
from generator.load.game import load_game
from generator.pipeline.games import locales_of, open_game
from generator.pipeline.job import Job, Progress
from generator.pipeline.proof import imposed, lay_out
from generator.translate.editor import LocaleEditor, Stopped

# By a text's key: the components that print it, each with its pieces' ids; or a document's name, with none.
Places = dict[str, dict[str, dict[str, None]]]


@dataclass
class SourceLayout:
    """A game in its own language, as far as it can be laid out."""

    places: Places = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)
    edition: str = ""


def lay_out_source(game: str, progress: Progress | None = None) -> SourceLayout:
    found = SourceLayout()
    if opened := open_game(Job(game, draft=True), Problems()):
        with suppress(Mistake):
            compositor = Compositor(opened.folder, opened.wording)
            proof = lay_out(compositor, Job(game), progress)
            found.pieces, found.edition = proof.pieces, proof.edition.code
            for piece in proof.pieces:
                _note(found.places, piece.origins, piece.component, {piece.id: None})
            _note(found.places, proof.rulebook.origins if proof.rulebook else (), "rulebook", {})
            for name, document in proof.documents.items():
                _note(found.places, document.origins, f"{name}.pdf", {})
            _note(found.places, imposed(proof).kit.document.origins, "printing guide", {})
    return found


def _note(places: Places, origins: Iterable[Origin], name: str, ids: dict[str, None]) -> None:
    for origin in origins:
        for key in origin.keys:
            places.setdefault(key, {}).setdefault(name, {}).update(ids)


def open_editor(job: Job, places: Places | None = None) -> LocaleEditor:
    """`places` spares laying the game out, for a caller that has done so."""
    locales, problems = locales_of(job), Problems()
    loaded = load_game(locales.path, {}, problems)
    if loaded is None or problems.has_errors:  # a text that fails to load would look as if it had left the game
        raise Stopped(problems)
    game, _, pictures = loaded
    return LocaleEditor(
        game,
        pictures,
        locales,
        job.language or "",
        lambda: lay_out_source(job.game).places if places is None else places,
    )
