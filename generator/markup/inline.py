"""Bold, italic, `[icons]` and escapes.

Markdown's own rules lose bold next to Chinese punctuation, so a star here only asks whether a space is beside it.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

ICON = re.compile(r"\[(\w[\w-]*)\]")
LINK = re.compile(r"(?<![\\!])\[([^\[\]\n]*)\]\(((?:https?://|mailto:)[^\s()]{1,2000})\)")
_TOKEN = re.compile(rf"\\([*\[{{#<])|{ICON.pattern}|(\*+)")


class Token(NamedTuple):
    text: str  # or an icon's name
    bold: bool
    italic: bool
    is_icon: bool


@dataclass
class _Stars:
    left: int  # not yet paired
    opens: tuple[int, ...] = ()
    closes: tuple[int, ...] = ()
    is_apart: bool = False  # it has a space on both sides


def escape(text: str) -> str:
    return re.sub(r"[*\[{<]|(?<=\\)#", r"\\\g<0>", text)


def parse_inline(text: str) -> tuple[list[Token], bool]:
    """The tokens, and whether a `**` was left without its partner. One that stands apart is a rating or a sign."""
    if "*" not in text and "[" not in text and "\\" not in text:
        return [Token(text, False, False, False)] if text else [], False
    parts: list[str | tuple[str] | _Stars] = []
    waiting: list[_Stars] = []
    at = 0
    for match in _TOKEN.finditer(text):
        parts.append(text[at : match.start()])
        at = match.end()
        if match[3]:
            before, after = text[match.start() - 1 : match.start()] or " ", text[at : at + 1] or " "
            parts.append(_stars(len(match[3]), before, after, waiting))
        else:
            parts.append(match[1] or (match[2],))
    parts.append(text[at:])

    tokens: list[Token] = []
    depth = {1: 0, 2: 0}
    for part in parts:
        stars = part if isinstance(part, _Stars) else _Stars(0)
        for size in stars.closes:
            depth[size] -= 1
        content = "*" * part.left if isinstance(part, _Stars) else part[0] if isinstance(part, tuple) else part
        if content:
            tokens.append(Token(content, depth[2] > 0, depth[1] > 0, isinstance(part, tuple)))
        for size in stars.opens:
            depth[size] += 1
    unpaired = [part for part in parts if isinstance(part, _Stars) and part.left == 2]
    return tokens, len(unpaired) > 1 or any(not stars.is_apart for stars in unpaired)


def _stars(count: int, before: str, after: str, waiting: list[_Stars]) -> _Stars:
    stars = _Stars(count, is_apart=before.isspace() and after.isspace())
    if count > 3 or (count == 1 and before.isdigit() and after.isdigit()):  # a rule, or 7*7
        return stars
    while stars.left and waiting and not before.isspace():
        opener = waiting[-1]
        if opener.left + stars.left == 3:  # `*` and `**` are not partners
            break
        size = 2 if min(opener.left, stars.left) >= 2 else 1
        opener.left, opener.opens = opener.left - size, (*opener.opens, size)
        stars.left, stars.closes = stars.left - size, (*stars.closes, size)
        if not opener.left:
            waiting.pop()
    if stars.left and not after.isspace():
        waiting.append(stars)
    return stars
