"""The first page of Print, of Translate and of Design: the games."""

from flask import Blueprint, Response, abort

from generator.base.language import Language
from generator.base.problems import UsageError
from generator.pipeline.watching import stamp
from generator.studio.memory import memory
from generator.studio.replies import page
from generator.studio.summary import GameSummary, photographs, summary

routes = Blueprint("gallery", __name__)


def shown(slug: str) -> GameSummary | None:
    game = memory().game(slug)
    try:
        return memory().kept(("summary", slug), stamp(game), lambda: summary(game))
    except UsageError:  # it has been moved, which its Design page explains
        return None


def language_of(slug: str, tag: str) -> Language:
    """One that the game has."""
    versions = found.versions if (found := shown(slug)) else []
    return next((version.language for version in versions if version.language.tag == tag), None) or abort(404)


@routes.get("/")
@routes.get("/<any(translate, design):section>/")
def games(section: str = "print") -> str:
    return page("gallery", section=section, games={slug: shown(slug) for slug in memory().games})


@routes.get("/pictures/<slug>/<tag>/<int:number>.png")
def sample(slug: str, tag: str, number: int) -> Response:
    game, language = memory().game(slug), language_of(slug, tag)
    taken = memory().kept(("photographs", slug, tag), stamp(game), lambda: photographs(game, language.tag))
    pictures = list(taken.pictures.values())
    return Response(pictures[number], mimetype="image/png") if number < len(pictures) else abort(404)
