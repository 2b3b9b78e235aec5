"""Print: from plain choices to PDF files, which are kept in memory."""

import io
import secrets
from collections.abc import Collection

from flask import Blueprint, Response, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from generator.base.problems import UsageError
from generator.base.units import PAPERS
from generator.model.printing import INKS, MODES, MOST_KITS
from generator.pipeline.job import Job
from generator.studio.gallery import shown
from generator.studio.memory import memory
from generator.studio.pages import fragment
from generator.studio.previews import picture
from generator.studio.printout import Pdf, Printout, gaps_of, printout
from generator.studio.replies import lasting, page
from generator.studio.summary import GameSummary
from generator.studio.tasks import Task

routes = Blueprint("print", __name__, url_prefix="/print/<slug>")

_KEPT = 6  # printouts
_PIXELS = {"small": 420, "large": 1600}


@routes.get("/")
def choices(slug: str) -> ResponseReturnValue:
    if not (game := shown(slug)):
        return redirect(url_for("design.pieces", slug=slug))
    return page("print", section="print", slug=slug, game=game, wanted=request.args.get("lang"), most_kits=MOST_KITS)


@routes.post("/kits")
def start(slug: str) -> ResponseReturnValue:
    job = _job(memory().game(slug), shown(slug) or abort(404))
    printouts, ticket = memory().printouts, secrets.token_hex(8)
    for old in [*list(printouts)[: 1 - _KEPT], request.form.get("replaces", "")]:
        if old in printouts:
            printouts.pop(old).cancel()
    printouts[ticket] = Task(lambda progress: printout(job, progress))
    return {"ticket": ticket}


@routes.get("/kits/<ticket>/")
def result(slug: str, ticket: str) -> ResponseReturnValue:
    printed = _printout(ticket)
    editor = url_for("translate.editor_page", slug=slug, tag=printed.job.language)
    return {"html": fragment("printout", "printout", printed, request.path, gaps_of(printed), editor)}


@routes.get("/kits/<ticket>/<name>")
def download(slug: str, ticket: str, name: str) -> Response:
    data, job = _pdf(ticket, name).data, _printout(ticket).job
    return send_file(io.BytesIO(data), "application/pdf", True, f"{slug}-{job.language}-{name}")


@routes.get("/kits/<ticket>/<name>/<int:number>-<any(small, large):size>.png")
def page_picture(slug: str, ticket: str, name: str, number: int, size: str) -> Response:
    pages = _pdf(ticket, name).pages
    return lasting(picture(pages[number - 1], _PIXELS[size])) if 1 <= number <= len(pages) else abort(404)


def _printout(ticket: str) -> Printout:
    return (memory().printouts.get(ticket) or abort(404)).result()


def _pdf(ticket: str, name: str) -> Pdf:
    return _printout(ticket).files.get(name) or abort(404)


def _job(name: str, game: GameSummary) -> Job:
    versions = {version.language.tag: version for version in game.versions}
    tag, settings = _choice("language", versions), {}
    if game.seats:
        settings["players"] = str(_number("players", game.seats.fewest or 1, game.seats.most))
    return Job(
        name, tag, settings, _choice("paper", PAPERS), _choice("printer", MODES), ink=_choice("ink", INKS),
        kits=_number("tables", 1, MOST_KITS), draft=bool(versions[tag].left or request.form.get("draft")),
    )  # fmt: skip


def _choice(name: str, options: Collection[str]) -> str:
    if (chosen := request.form.get(name, "")) not in options:
        raise UsageError(f"choose the {name}.")
    return chosen


def _number(name: str, least: int, most: int | None) -> int:
    number = request.form.get(name, type=int)
    if number is None or number < least or (most is not None and number > most):
        raise UsageError(f"the number of {name} must be {least} {'or more' if most is None else f'to {most}'}.")
    return number
