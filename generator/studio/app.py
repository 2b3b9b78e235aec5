"""Puts the pages together, and turns whatever goes wrong into words."""

import mimetypes
import os
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from generator.assets import web_fonts
from generator.base.problems import Problem, UsageError
from generator.studio import designing, exchanging, gallery, printing, starting, translating
from generator.studio.guards import add_headers, refuse_strangers
from generator.studio.memory import Memory, by_slug
from generator.studio.pages import fragment, render, sentence
from generator.studio.replies import lasting
from generator.studio.tasks import ENGINE, Pending
from generator.translate.editor import Stopped

_LARGEST_REQUEST = 2**21


class _Studio(Flask):
    def wsgi_app(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        if environ.get("PATH_INFO", "").startswith(("/static/", "/running")):
            return super().wsgi_app(environ, start_response)
        with ENGINE:
            return super().wsgi_app(environ, start_response)


def create_app(games: Sequence[str], port: int) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which a browser will not run
    app = _Studio(__name__)
    app.config.update(PORT=port, TOKEN=secrets.token_urlsafe(32))
    app.config.update(MAX_CONTENT_LENGTH=_LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=_LARGEST_REQUEST)
    app.extensions["memory"] = Memory(by_slug(games))
    app.before_request(refuse_strangers)
    app.after_request(add_headers)
    app.register_error_handler(Exception, _explain)
    app.add_url_rule("/fonts/<name>", view_func=_font)
    # For a page of an earlier run. Only the studio's own pages can read an answer, and each of them holds the token.
    app.add_url_rule("/token", "token", lambda: {"token": app.config["TOKEN"]})
    app.add_url_rule("/running", "running", lambda: {"folder": str(Path.cwd()), "games": list(games)})
    for pages in (gallery, printing, translating, exchanging, designing, starting):
        app.register_blueprint(pages.routes)
    return app


def _font(name: str) -> Response:
    if name == web_fonts.STYLESHEET:
        return Response(web_fonts.stylesheet(web_fonts.web_fonts()), mimetype="text/css")
    font = next((font for font in web_fonts.web_fonts() if font.path.name == name), None) or abort(404)
    return lasting(font.path.read_bytes(), f"font/{font.path.suffix[1:]}")


def _explain(error: Exception) -> ResponseReturnValue:
    problems: Sequence[Problem] = ()
    if isinstance(error, Pending):
        return {"stage": error.stage, "done": error.done, "total": error.total}, 202
    if isinstance(error, Stopped):
        status, message, problems = 422, "A file has a mistake that must be mended first.", error.problems
    elif isinstance(error, UsageError):
        status, message = 400, sentence(str(error))
    elif isinstance(error, HTTPException):
        status = error.code or 500
        message = "There is no such page. It may be from an earlier run." if status == 404 else str(error.description)
        if status == 413:
            most = f"{(request.max_content_length or 0) >> 20} MB"
            most += f", in {starting.MOST_FILES} files" * (request.blueprint == starting.routes.name)
            message = f"Here the studio takes at most {most}. Choose less, or use the kitpress command."
    elif os.environ.get("KITPRESS_DEBUG"):
        raise error
    else:
        status = 500
        message = f"This is a fault in Kitpress, not in your files. Please report it: {type(error).__name__}: {error}"
    if "X-Token" in request.headers:
        return {"html": fragment("parts", "failure", message, problems)}, status
    return render("error", message=message, problems=problems), status  # without the token: it may be a stranger
