"""Takes typed values out of Nodes. A wrong one is reported and gives None, so that reading goes on."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from generator.base.problems import Mistake, Position, Problems, Source, nearest, shorten, suggest
from generator.base.units import parse_number
from generator.formats.nodes import Items, Map, Node, Scalar, is_empty
from generator.formats.yaml_lines import quote, quoted_line

T = TypeVar("T")

_NOWHERE = Position(Source(""))
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_NAME = re.compile(r"[^\s./\\]+")


def parse_boolean(text: str) -> bool:
    if text.strip().lower() not in _BOOLEANS:
        raise Mistake("bad-value", f'"{shorten(text)}" is neither yes nor no', "Write yes or no.")
    return _BOOLEANS[text.strip().lower()]


def parse_decimal(text: str) -> int | float:
    if (number := parse_number(text)) is None:
        hint = "Write digits only, with a point for decimals and nothing between thousands: 4200 or 2.5."
        raise Mistake("bad-value", f'"{shorten(text)}" is not a number', hint)
    return number


def parse_integer(text: str) -> int:
    number = parse_number(text)
    if number is None or number != int(number):
        raise Mistake("bad-value", f'"{shorten(text)}" is not a whole number', "Write digits only, such as 2.")
    return int(number)


def one_of(what: str, options: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in options:
            raise Mistake("bad-value", f'unknown {what} "{shorten(text)}"', suggest(text, options))
        return text

    return parse


class Reader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems

    def scalar(self, node: Node | None, *, prose: bool = False) -> Scalar | None:
        """One value; None if it is absent, empty or wrong. `prose` is for words, where a `#` may have been meant."""
        if node is None:
            return None
        if not isinstance(node, Scalar):
            self._not_one_value(node)
            return None
        if not node.comment:
            return node if node.value else None
        hashtag = re.match(r"\s*#[^\s#]", node.comment)
        if hashtag and (not node.value or prose):
            self.problems.error("cut-short", node.position, _cut(node), _keep_comment(node))
        elif prose and node.value and re.match(" #", node.comment):
            at, comment = node.position, node.comment.strip()
            apart = f"{at.excerpt.rpartition(comment)[0].rstrip()}  {comment}"
            hint = _keep_comment(node).replace(":\n", ". If it is a comment, put two spaces before the #:\n", 1)
            hint += f"\n{apart}" * (comment in at.excerpt)
            self.problems.error("cut-short", node.position, _cut(node), hint)
        elif node.value:
            return node
        if hashtag:
            return Scalar(node.position, (node.value + node.comment).strip(), quoted=True)
        return node if node.value else None

    def value(self, node: Node | None, parse: Callable[[str], T], *, cause: object = None) -> T | None:
        scalar = self.scalar(node)
        if scalar is None:
            return None
        try:
            return parse(scalar.value)
        except Mistake as mistake:
            self.problems.report(mistake, scalar.position, cause=cause)
            return None

    def items(self, node: Node | None, what: str) -> list[Node]:
        if isinstance(node, Items):
            return node.items
        if node is not None and not is_empty(node):
            hint = 'Start each entry on its own line, with "- " before it.'
            self.problems.error("bad-value", node.position, f"{what} must be a list", hint)
        return []

    def one_or_more(self, node: Node | None) -> list[Node]:
        return node.items if isinstance(node, Items) else [] if node is None or is_empty(node) else [node]

    def map(self, node: Node | None, what: str, keys: Collection[str] | None = None) -> Map:
        """Keys and values. If `keys` is given, any other key is reported and dropped."""
        if not isinstance(node, Map):
            if node is not None and not is_empty(node):
                hint = 'Write a line for each entry, indented, as "key: value".'
                self.problems.error("bad-value", node.position, f"{what} must be keys and values", hint)
            return Map(node.position if node else _NOWHERE)
        if keys is None or all(key in keys for key in node.entries):
            return node
        known = Map(node.position, keys=dict(node.keys))
        for key, value in node.entries.items():
            if key in keys:
                known.entries[key] = value
            else:
                self.unknown_key(node, key, what, keys)
        return known

    def unknown_key(self, node: Map, key: str, what: str, keys: Collection[str]) -> None:
        hint = suggest(key, keys)
        if node.inline and is_empty(node.entries[key]):
            hint = "Between { and }, a comma starts a new key. If this belongs to the text before it, add quotes."
        self.problems.error("unknown-key", node.keys[key], f'unknown key "{shorten(key)}" in {what}', hint)

    def named(self, node: Node | None, what: str) -> Map:
        """Keys and values whose keys are names of the game's own choosing."""
        found = self.map(node, what)
        for key, position in found.keys.items():
            if not _NAME.fullmatch(key):
                hint = f'Use letters, digits, "-" and "_": {re.sub(r"[^0-9A-Za-z_-]+", "-", key)}.'
                self.problems.error("bad-name", position, f'"{key}" has a dot, a slash or a space in it', hint)
        return found

    def require(self, node: Map, key: str, what: str, example: str) -> Node | None:
        found = node.entries.get(key)
        if is_empty(found) and not (isinstance(found, Scalar) and found.comment):
            if not nearest(key, node.keys.keys() - node.entries.keys()):  # else it is misspelt, and reported as that
                self.problems.error("missing-key", node.position, f'{what} has no "{key}"', f"Add {key}: {example}")
            return None
        return found

    def _not_one_value(self, node: Items | Map) -> None:
        at = node.position
        if node.inline and isinstance(node, Map) and not all(map(is_empty, node.entries.values())):
            hint = f"Give a single value. If this is a text, write it like this:\n{quoted_line(at.excerpt, at.column)}"
            self.problems.error("bad-value", at, "one value belongs here, but this reads as keys and values", hint)
        elif node.inline:
            message = f'a text that starts with "{at.excerpt[at.column - 1 : at.column]}" needs quotes'
            self.problems.error("syntax", at, message, f"Write it like this:\n{quoted_line(at.excerpt, at.column)}")
        else:
            found = "a list" if isinstance(node, Items) else "keys and values"
            hint = 'Put the text in quotes. For a text of several lines, write "|" after the colon above it.'
            self.problems.error("bad-value", at, f"one value belongs here, but this reads as {found}", hint)


def _cut(node: Scalar) -> str:
    return f'YAML drops "{shorten(node.comment)}" as a comment'


def _keep_comment(node: Scalar) -> str:
    at = node.position
    start = at.excerpt[: at.column - 1].rstrip()
    return f"To keep it, add quotes:\n{start} {quote((node.value + node.comment).strip())}"
