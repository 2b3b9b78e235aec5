"""Lays a game out to learn which translations do not fit."""

from dataclasses import dataclass, field, replace

from generator.base.problems import Mistake, Problem, Problems
from generator.layout.compositor import Compositor
from generator.markup.wording import Wording
from generator.model.data import Text
from generator.model.game import Game
from generator.model.texts import all_texts
from generator.pipeline.games import Opened, locales_of, open_game
from generator.pipeline.job import Job, Progress
from generator.pipeline.proof import imposed, lay_out
from generator.studio.blame import Blame
from generator.translate.editor import Stopped
from generator.translate.status import status_of


@dataclass
class Findings:
    by_key: dict[str, list[Problem]] = field(default_factory=dict)
    others: list[Problem] = field(default_factory=list)  # errors that are no one text's
    faulty: set[tuple[str, str]] = field(default_factory=set)  # pieces, by component and id


def open_draft(job: Job) -> Opened:
    """With the source wherever a translation cannot be printed."""
    if opened := open_game(replace(job, draft=True), problems := Problems()):
        return opened
    raise Stopped(problems)


def _with_stale_texts(game: Game, job: Job) -> Game:
    """A draft prints their sources, but whoever is mending them needs to know if they fit."""
    locale = locales_of(job).find(game.language).read(game.language, Problems())
    entries = [locale.entries[key] for key in status_of(locale, all_texts(game)).stale] if locale else []
    texts = {**game.translation.texts, **{entry.key: Text(entry.key, entry.text, entry.position) for entry in entries}}
    return replace(game, translation=replace(game.translation, texts=texts))


def proofread(job: Job, progress: Progress) -> Findings:
    opened, found, problems = open_draft(job), Findings(), Problems()
    game = _with_stale_texts(opened.wording.game, job)
    try:
        compositor = Compositor(opened.folder, Wording(game, opened.wording.pictures, problems))
        found.faulty = compositor.faulty
        imposed(lay_out(compositor, job, progress))
    except Mistake as mistake:
        problems.report(mistake, game.position)
    printed = all_texts(game) | dict(game.translation.texts)
    keys = {text.position: key for key, text in printed.items() if not text.implicit}
    for problem in problems:
        if key := keys.get(replace(problem.position, inner_line=None)):
            found.by_key.setdefault(key, []).append(problem)
        elif problem.severity == "error":
            found.others.append(problem)
    _blame_rightly(found, Blame(opened, game.translation.texts), progress)
    return found


def _blame_rightly(found: Findings, blame: Blame, progress: Progress) -> None:
    verdicts: dict[str, list[Problem]] = {}
    pieces = sorted(found.faulty)
    for done, piece in enumerate(pieces):
        progress("Finding what is too long", done, len(pieces))
        for key, problems in (blame.on(*piece) or {}).items():
            verdicts[key] = verdicts.get(key) or problems
    for key, problems in verdicts.items():
        found.by_key[key] = [*(p for p in found.by_key.get(key, []) if p.code != "overflow"), *problems]
