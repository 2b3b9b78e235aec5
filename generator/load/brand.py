"""brand.yaml. It reads nothing outside its own folder."""

import re
from pathlib import Path

from generator.assets.folder import Folder
from generator.assets.pictures import Pictures
from generator.base.language import parse_language
from generator.base.problems import Mistake, Position, Problems, Source, UsageError, shorten
from generator.formats.nodes import Map, Node, Scalar
from generator.load.context import Context
from generator.markup.inline import escape
from generator.model.brand import Brand
from generator.model.data import Text
from generator.model.game import Game

KEYS = ("name", "logos", "notice", "url")
MOST_LOGOS = 6
LONGEST_NAME, LONGEST_NOTICE, LONGEST_URL = 100, 500, 200


def load_brand(path: Path, game: Game, pictures: Pictures, problems: Problems) -> Brand | None:
    """Its logos are lent to the game's `pictures`."""
    if not path.is_file():
        raise UsageError(f'there is no file "{path}".')
    context, errors = Context(Folder(path.parent), problems), problems.errors
    root = context.file(path.name, at := Position(Source(path.name)))
    given = context.map(root, "a brand", KEYS).entries
    if not given and problems.errors == errors:
        problems.error("missing-key", at, "this brand is empty", f"Give it some of: {', '.join(KEYS)}.")
    nodes = context.one_or_more(given.get("logos"))
    if len(nodes) > MOST_LOGOS:
        hint = "Put the smaller ones together in one picture."
        problems.error("limit", nodes[MOST_LOGOS].position, f"a brand has at most {MOST_LOGOS} logos", hint)
    arts = (context.value(node, lambda name: Pictures(context.folder, {}).image(name)) for node in nodes[:MOST_LOGOS])
    logos = tuple(pictures.lend(art) for art in arts if art)
    name, notice = (
        _text(context, _in_language(context, given.get(key), game), longest)
        for key, longest in (("name", LONGEST_NAME), ("notice", LONGEST_NOTICE))
    )
    url = context.value(given.get("url"), _address)
    pictures.folder.files_read |= context.folder.files_read
    return Brand(name, notice, url, logos) if problems.errors == errors else None


def _in_language(context: Context, node: Node | None, game: Game) -> Node | None:
    if not isinstance(node, Map) or not node.entries:
        return node
    tags = (context.value(Scalar(at, key), parse_language) for key, at in node.keys.items())
    texts = {language.tag: text for language, text in zip(tags, node.entries.values(), strict=True) if language}
    language = game.language
    if found := texts.get(language.tag) or texts.get(language.code):
        return found
    other = game.translation.source_language.tag
    other = other if other in texts else next(iter(texts), "")
    message = f"this has no text in {language.tag}, so that in {other} is printed"
    context.problems.warning("untranslated", node.position, message, f'Add "{language.tag}: …" to it.')
    return texts.get(other)


def _text(context: Context, node: Node | None, longest: int) -> Text | None:
    """It prints as it is typed."""
    if not (scalar := context.scalar(node, prose=True)):
        return None
    if len(scalar.value) > longest:
        context.problems.error("limit", scalar.position, f"this has more than {longest} characters", "Shorten it.")
    return Text("", escape(scalar.value), scalar.position)


def _address(typed: str) -> str:
    if not re.fullmatch(r"https?://[^\s/]+\S*", typed) or len(typed) > LONGEST_URL:
        hint = f"Write it whole, as in https://example.org, in up to {LONGEST_URL} characters."
        raise Mistake("bad-value", f'"{shorten(typed)}" is not a web address that can be printed', hint)
    return typed
