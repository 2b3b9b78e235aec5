"""What a translation must keep of its source: placeholders, icons and figures."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.base.language import Language
from generator.base.problems import Mistake
from generator.markup.message import Message, Placeholder, Plural, parse_message
from generator.markup.numerals import plural_examples

_FIGURE = re.compile(r"(?<=\])\(\s*([^()\n]+?)\s*\)[ \t]*$", re.MULTILINE)
_ICON = re.compile(r"(?<![\\!])\[(\w[\w-]*)\](?!\((?:https?|mailto):)")
_SYNTAX = re.compile(r"(\\.|(?<!!)\[\w[\w-]*\]|\]\([^()\n]*\))")  # escapes, icons, and what figures show


class Signature(NamedTuple):
    placeholders: frozenset[str]
    icons: frozenset[str]
    figures: frozenset[str]


def signature(text: str, is_icon: Callable[[str], bool]) -> Signature:
    return Signature(
        frozenset(part.name for part in _walk(parse_message(text)) if not isinstance(part, str)),
        frozenset(filter(is_icon, _ICON.findall(text))),
        frozenset(_FIGURE.findall(text) if "![" in text else ()),
    )


def stretches(text: str) -> Iterator[tuple[bool, str]]:
    """The whole text, each stretch with whether a translation keeps it: a placeholder, an icon or a figure's name."""
    typed = {part.typed for part in _walk(_parsed(text)) if isinstance(part, Placeholder) and part.typed != "#"}
    kept = [*(rf"(?<!\\){re.escape(each)}" for each in sorted(typed)), _ICON.pattern, r"(?<=\])\([^()\n]+\)"]
    at = 0
    for found in re.finditer("|".join(kept), text):
        yield from [(False, text[at : found.start()])] * (found.start() > at)
        yield True, found[0]
        at = found.end()
    yield from [(False, text[at:])] * (at < len(text))


def missing_plural_forms(text: str, language: Language) -> Iterator[tuple[str, dict[str, list[int]]]]:
    """For each plural that lacks some, its name and the forms, with numbers that would need them."""
    for part in _walk(parse_message(text)):
        if isinstance(part, Plural):
            needed = {
                form: [number for number in numbers if f"={number + part.offset}" not in part.branches]
                for form, numbers in plural_examples(language).items()
                if form not in part.branches
            }
            if lacking := {form: numbers for form, numbers in needed.items() if numbers}:
                yield part.name, lacking


def _walk(message: Message) -> Iterator[str | Placeholder | Plural]:
    for part in message:
        yield part
        for branch in part.branches.values() if isinstance(part, Plural) else ():
            yield from _walk(branch)


def change_words(text: str, change: Callable[[str], str]) -> str:
    """The text with all that a player reads changed, and its markup left alone."""

    def changed(part: str | Placeholder | Plural) -> str:
        if isinstance(part, str):
            return "".join(piece if index % 2 else change(piece) for index, piece in enumerate(_SYNTAX.split(part)))
        if isinstance(part, Placeholder):
            return part.typed
        branches = (f"{form} {{{''.join(map(changed, branch))}}}" for form, branch in part.branches.items())
        offset = f"offset:{part.offset} " * bool(part.offset)
        return f"{{{part.name}, plural, {offset}{' '.join(branches)}}}"

    return "".join(map(changed, _parsed(text)))


def has_words(text: str) -> bool:
    return any(letters_of(text))


def words_of(text: str) -> Iterator[str]:
    """The stretches that a translator changes: not a placeholder's or an icon's name."""
    return (piece for part in _walk(_parsed(text)) if isinstance(part, str) for piece in _SYNTAX.split(part)[::2])


def letters_of(text: str) -> Iterator[str]:
    return (character for piece in words_of(text) for character in piece if character.isalpha())


def _parsed(text: str) -> Message:
    try:
        return parse_message(text)
    except Mistake:  # reported where the text is printed
        return (text,)
