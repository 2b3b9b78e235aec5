"""The shipped icons: game-icons.net, a line each in one file."""

import re
from collections.abc import Iterable
from functools import cache
from typing import BinaryIO

from generator.assets.folder import bundled
from generator.base.colour import BLACK
from generator.base.geometry import Verb
from generator.frame import fingerprints
from generator.frame.art import Drawing, Shape

_SIDE = 5120
_STEP = re.compile(rb"([^mlch]*)([mlch])")  # whole numbers, then a letter
_VERBS: dict[bytes, Verb] = {b"m": "move", b"l": "line", b"c": "curve", b"h": "close"}


@cache
def _table() -> dict[str, int]:
    """Where each icon's line starts. A game needs few of the outlines, which are megabytes in all."""
    with _file() as file:
        starts, at = {}, len(next(file))
        for line in file:
            starts[line[: line.index(b"\t")].decode()] = at
            at += len(line)
    return starts


def _file() -> BinaryIO:
    return (bundled("icons") / "game-icons.tsv").open("rb")


@cache
def _columns(name: str) -> list[bytes]:
    with _file() as file:
        file.seek(_table()[name])
        return file.readline().rstrip().split(b"\t")


def icon_names() -> list[str]:
    return list(_table())


def icon_author(name: str) -> str:
    return _columns(name)[1].decode()


@cache
def shipped_icon(name: str) -> Drawing | None:
    if name not in _table():
        return None
    stored = _columns(name)[2]
    outline = tuple([(_VERBS[letter], tuple(map(int, values.split()))) for values, letter in _STEP.findall(stored)])
    return Drawing(fingerprints.of_bytes(stored), _SIDE, _SIDE, (Shape(outline, BLACK),), True, name)


def credits(names: Iterable[str]) -> dict[str, list[str]]:
    """These shipped icons, by author."""
    by_author: dict[str, list[str]] = {}
    for name in sorted(names):
        by_author.setdefault(icon_author(name), []).append(name)
    return dict(sorted(by_author.items()))


def find_icons(words: list[str]) -> list[str]:
    """The names that hold every word. Those in which each is a whole word come first."""
    wanted = [part for word in words for part in word.lower().replace("-", " ").split()]
    found = [name for name in _table() if all(word in name for word in wanted)]
    return sorted(found, key=lambda name: (not set(wanted) <= set(name.split("-")), len(name), name))
