"""Placeholders and plurals: `{reward}`, `{n, plural, one {# heart} other {# hearts}}`.

ICU's own parser swallows `l'{item}` and raises on a stray brace, so only its plural rules are used.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from generator.base.problems import Mistake, suggest
from generator.markup.numerals import CATEGORIES

_NAME = r"[^\W\d][\w-]*(?:\.[\w-]+)*"
_SPECIAL = re.compile(r"\\[*\[{#<]|[{}#]")
_PLACEHOLDER = re.compile(rf"\{{\s*({_NAME})\s*(,\s*number\s*(,\s*integer\s*)?)?\}}")
_PLURAL = re.compile(rf"\{{\s*({_NAME})\s*,\s*(\w+)\s*,(?:\s*offset\s*:\s*([0-9]{{1,9}})\b)?")
_STRAY = re.compile(rf"\{{+\s*({_NAME})")
_BRANCH = re.compile(r"\s*(=?\w+)\s*\{")
_END = re.compile(r"\s*\}")
_DOUBLED = re.compile(r"\{\{[^{}]*\}\}")
_EXAMPLE = "Write it like this: {n, plural, one {# heart} other {# hearts}}"
_DEEPEST = 5


@dataclass(frozen=True)
class Placeholder:
    name: str
    typed: str
    grouped: bool = False
    whole: bool = False  # rounded
    offset: int = 0  # taken off the number


@dataclass(frozen=True)
class Plural:
    name: str
    typed: str
    branches: Mapping[str, "Message"]
    offset: int = 0  # taken off the number for `#` and for its form, but not for `=1`


class Stray(str):
    """A brace that opens no placeholder. It prints as typed, unless the `name` after it is a known one."""

    name = ""
    typed = ""


Message = tuple[str | Placeholder | Plural, ...]


@lru_cache(maxsize=1024)
def parse_message(text: str) -> Message:
    """Escapes stay in the strings, for the inline markup that is read next."""
    return _parse(text, 0, ())[0]


def _parse(text: str, start: int, plurals: tuple[Placeholder, ...]) -> tuple[Message, int]:
    """`plurals` has the `#` of each plural that is open."""
    parts: list[str | Placeholder | Plural] = []
    at = start
    while found := _SPECIAL.search(text, at):
        parts.append(text[at : found.start()])
        at = found.end()
        if found[0] == "}" and plurals:
            return tuple(parts), at
        if found[0] == "#" and plurals:
            parts.append(plurals[-1])
        elif match := _DOUBLED.match(text, found.start()):
            parts.append(_stray(match[0], text, found.start()))
            at = match.end()
        elif match := _PLACEHOLDER.match(text, found.start()):
            parts.append(Placeholder(match[1], match[0], grouped=bool(match[2]), whole=bool(match[3])))
            at = match.end()
        elif (match := _PLURAL.match(text, found.start())) and _BRANCH.match(text, match.end()):
            branches, at = _branches(text, match, plurals)
            parts.append(Plural(match[1], text[found.start() : at], branches, int(match[3] or 0)))
        else:
            parts.append(_stray(found[0], text, found.start()))
    if plurals:
        raise Mistake("bad-plural", f'the plural of "{plurals[-1].name}" lacks a closing brace', _EXAMPLE)
    return (*parts, text[at:]), len(text)


def _stray(typed: str, text: str, start: int) -> str:
    ahead = text[start : start + 100]
    if not (match := _STRAY.match(ahead)):
        return typed
    stray = Stray(typed)
    stray.name, stray.typed = match[1].partition(".")[0], typed if len(typed) > 1 else "".join(ahead.partition("}")[:2])
    return stray


def _branches(text: str, head: re.Match[str], plurals: tuple[Placeholder, ...]) -> tuple[dict[str, Message], int]:
    name, at = head[1], head.end()
    if head[2] != "plural":
        raise Mistake("bad-plural", f'"{head[2]}" stands where the word "plural" belongs', _EXAMPLE)
    if len(plurals) >= _DEEPEST:
        raise Mistake("limit", f"plurals are nested more than {_DEEPEST} deep", "Put them one after the other.")
    branches, number = {}, Placeholder(name, "#", offset=int(head[3] or 0))
    while match := _BRANCH.match(text, at):
        if match[1] not in CATEGORIES and not re.fullmatch("=[0-9]+", match[1]):
            hint = f"These words stay in English. {suggest(match[1], CATEGORIES)}"
            raise Mistake("bad-plural", f'"{match[1]}" is not a plural form', hint)
        if match[1] in branches:
            raise Mistake("bad-plural", f'the plural of "{name}" has the form "{match[1]}" twice', _EXAMPLE)
        branches[match[1]], at = _parse(text, match.end(), (*plurals, number))
    if not (end := _END.match(text, at)):
        raise Mistake("bad-plural", f'the plural of "{name}" lacks a closing brace', _EXAMPLE)
    if "other" not in branches:
        raise Mistake("bad-plural", f'the plural of "{name}" has no form for "other"', _EXAMPLE)
    return branches, end.end()
