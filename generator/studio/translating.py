"""Translate: each text beside its source, tried on its piece as it is typed, and saved into the locale file."""

import io
from base64 import b64encode
from collections.abc import Iterable, Sequence
from itertools import groupby

from flask import Blueprint, Response, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from generator.base.problems import Problem, UsageError
from generator.model.data import words_of
from generator.pipeline.job import Job
from generator.pipeline.translating import SourceLayout, lay_out_source, open_editor
from generator.pipeline.watching import source_stamp, stamp
from generator.studio.entries import (
    Change,
    ChangedMeanwhile,
    EntryView,
    as_stored,
    save_setting,
    save_text,
    view_of,
)
from generator.studio.fitting import try_on
from generator.studio.gallery import language_of, shown
from generator.studio.languages import offered_names
from generator.studio.memory import memory
from generator.studio.pages import fragment
from generator.studio.previews import picture
from generator.studio.proofreading import Findings, open_draft, proofread
from generator.studio.replies import page
from generator.translate.editor import LocaleEditor
from generator.translate.files import wanted_language

routes = Blueprint("translate", __name__, url_prefix="/translate/<slug>")

_CARD, _PAGE = 900, 1400  # pixels on the longer side
_LARGEST_CARD = 130  # mm
_GROUPS = {"game": "The box", "kitpress": "Printing guide and rulebook headings", "params": "Settings"}


@routes.get("/")
def languages(slug: str) -> ResponseReturnValue:
    if not (game := shown(slug)):
        return redirect(url_for("design.pieces", slug=slug))
    return page("languages", section="translate", slug=slug, game=game, known=offered_names())


@routes.post("/")
def start(slug: str) -> ResponseReturnValue:
    typed = request.form["language"]
    try:
        language = wanted_language(typed)
    except UsageError as error:
        raise UsageError(f"{error} You can also pick a name from the list.") from None
    editor = open_editor(Job(memory().game(slug), language.tag), _source_layout(slug).places)
    if language == editor.game.language:
        raise UsageError("the game is written in that language. Choose another.")
    if not editor.existing():
        editor.init()
    return {"address": url_for(".editor_page", slug=slug, tag=language.tag)}


@routes.get("/<tag>/")
def editor_page(slug: str, tag: str) -> ResponseReturnValue:
    if not (game := shown(slug)):
        return redirect(url_for("design.pieces", slug=slug))
    return page("translate", section="translate", slug=slug, game=game, language=language_of(slug, tag))


@routes.get("/<tag>/lines")
def lines(slug: str, tag: str) -> ResponseReturnValue:
    sources, editor = source_stamp(memory().game(slug)), _editor(slug, tag)
    found = view_of(editor)
    html = fragment("lines", "groups", _grouped(found.lines.values()), editor.game.language, editor.language)
    return {"html": html, "settings": found.settings, "sources": sources, "file": str(editor.target().path.absolute())}


@routes.get("/<tag>/review")
def review(slug: str, tag: str) -> ResponseReturnValue:
    game = memory().game(slug)
    if (now := stamp(game)) == request.args.get("seen"):
        return "", 204
    job = Job(game, tag)
    findings = memory().awaited(("findings", slug, tag), now, lambda progress: proofread(job, progress))
    memory().findings[slug, tag] = findings
    found, problems = view_of(_editor(slug, tag)), findings.others
    return {
        "stamp": now,
        "sources": source_stamp(game),
        "settings": found.settings,
        "lines": {key: _verdict(line, findings.by_key.get(key, [])) for key, line in found.lines.items()},
        "problems": fragment("parts", "failure", "These stop the kit from printing.", problems) if problems else "",
    }


@routes.post("/<tag>/preview")
def preview(slug: str, tag: str) -> ResponseReturnValue:
    game = memory().game(slug)
    opened = memory().kept(("draft", slug, tag), stamp(game), lambda: open_draft(Job(game, tag)))
    faulty = memory().findings.get((slug, tag), Findings()).faulty
    fitting = try_on(opened, _source_layout(slug), request.form["key"], as_stored(request.form["text"]), faulty)
    files = (picture(f, _PAGE if max(f.width, f.height) > _LARGEST_CARD else _CARD) for f in fitting.faces)
    return {
        "fits": fitting.fits,
        "verdict": fragment("lines", "fit", fitting),
        "pictures": fragment("lines", "pictures", fitting, [b64encode(file).decode() for file in files]),
    }


@routes.post("/<tag>/text")
def text(slug: str, tag: str) -> ResponseReturnValue:
    form = request.form
    change = Change(form["key"], form["text"], form["seen_text"], form["seen_source"], bool(form.get("confirmed")))
    return _verdict(save_text(_editor(slug, tag), change), [])


@routes.post("/<tag>/setting")
def setting(slug: str, tag: str) -> ResponseReturnValue:
    return {
        "value": save_setting(_editor(slug, tag), request.form["name"], request.form["value"], request.form["seen"])
    }


@routes.get("/<tag>/file")
def download(slug: str, tag: str) -> Response:
    file = open_editor(Job(memory().game(slug), tag)).existing() or abort(404)
    return send_file(io.BytesIO(file.content() or abort(404)), "application/yaml", True, f"{slug}.{tag}.yaml")


@routes.errorhandler(ChangedMeanwhile)
def conflict(changed: ChangedMeanwhile) -> ResponseReturnValue:
    return {"theirs": changed.theirs}, 409


def _source_layout(slug: str) -> SourceLayout:
    game = memory().game(slug)
    return memory().awaited(
        ("source layout", slug), source_stamp(game), lambda progress: lay_out_source(game, progress)
    )


def _editor(slug: str, tag: str) -> LocaleEditor:
    editor = open_editor(Job(memory().game(slug), tag), _source_layout(slug).places)
    return editor if editor.existing() else abort(404)


def _verdict(line: EntryView, problems: Sequence[Problem]) -> dict[str, object]:
    return {
        "text": line.text,
        "state": line.state,
        "long": any(problem.code == "overflow" for problem in problems),
        "doubtful": any(problem.code != "overflow" for problem in problems),
        "remarks": fragment("lines", "remarks", line, problems),
    }


def _grouped(lines: Iterable[EntryView]) -> list[tuple[str, list[EntryView]]]:
    def heading(line: EntryView) -> str:
        first, second, *rest = line.key.split(".")
        if (first, second) == ("game", "components") and rest:
            return words_of(rest[0])
        return _GROUPS.get(first, words_of(first))

    return [(title, list(group)) for title, group in groupby(lines, heading)]
