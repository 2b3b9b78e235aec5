"""Design: a new game in the studio's folder, from a spreadsheet with its pictures, or as a copy of another."""

import tempfile
from pathlib import Path

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from generator.authoring.adopting import adopt
from generator.authoring.editing import write_schemas
from generator.authoring.starting import check_is_new, new_game
from generator.base.problems import UsageError
from generator.storage.names import FileNames, portable_name
from generator.studio.memory import by_slug, memory
from generator.translate.editor import Stopped

routes = Blueprint("start", __name__)

LARGEST_UPLOAD = 200 << 20
MOST_FILES = 500
_DATA = (".xlsx", ".ods", ".csv", ".tsv", ".yaml", ".yml", ".json")
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")


@routes.post("/design/")
def start() -> ResponseReturnValue:
    request.max_content_length = LARGEST_UPLOAD
    if len(request.files.getlist("file")) > MOST_FILES:
        abort(413)
    if not any(character.isalnum() for character in request.form["name"]):
        raise UsageError("give the game's folder a name.")
    check_is_new(folder := Path(FileNames().stem(request.form["name"])))
    if original := request.form["original"]:
        new_game(folder, memory().game(original))
    else:
        _from_uploads(folder)
    write_schemas(folder)
    memory().games = by_slug([*memory().games.values(), name := f"./{folder}"])
    return {
        "address": url_for("design.pieces", slug=next(slug for slug, game in memory().games.items() if game == name))
    }


def _from_uploads(folder: Path) -> None:
    files = {portable_name(file.filename): file for file in request.files.getlist("file") if file.filename}
    data = [name for name in files if Path(name).suffix.lower() in _DATA]
    if len(data) != 1:
        raise UsageError("choose one spreadsheet, with any pictures that it names. Or choose a game to copy.")
    if other := next((name for name in files if Path(name).suffix.lower() not in _DATA + _PICTURES), None):
        raise UsageError(f'"{other}" is neither a spreadsheet nor a picture. Leave it out.')
    with tempfile.TemporaryDirectory() as scratch:
        for name, file in files.items():
            file.save(Path(scratch, name))
        if not (made := adopt(folder, Path(scratch, data[0]), None)).plans:
            raise Stopped(made.problems)
