"""The words that a translation has chosen for a game's terms. As a setting, each is a line `term = words`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from generator.base.problems import Mistake, shorten
from generator.markup.signature import words_of

MOST_TERMS = 500
LONGEST_TERM = 200  # characters, with its translations
_NOTE = re.compile(r"[(（][^()（）]*[)）]")
_COMMA = re.compile("[,،、，]")
_APOSTROPHES = str.maketrans("‘’ʼ`´", "'" * 5, "\u00ad\u2060\u200b\u200e\u200f*")


def terms_of(glossary: str) -> dict[str, str]:
    terms: dict[str, str] = {}
    for line in filter(str.strip, glossary.split("\n")):
        term, _, words = (" ".join(part.split()) for part in line.partition("="))
        terms[term] = ", ".join(filter(None, [terms.get(term), words]))
    return terms


def tidied(typed: str) -> str:
    lines = [f"{term} = {words}".strip() for term, words in terms_of(typed).items()]
    if len(lines) > MOST_TERMS:
        raise Mistake("limit", f"the glossary has more than {MOST_TERMS} terms", "Keep those that the rules rely on.")
    if long := next((line for line in lines if len(line) > LONGEST_TERM), None):
        raise Mistake("limit", f'the term "{shorten(long)}" has more than {LONGEST_TERM} characters', "Shorten it.")
    return "\n".join(lines)


def terms_in(source: str, glossary: str) -> dict[str, str]:
    """Those that a source uses. A term inside a longer one, as "card" in "auction card", gives way to it."""
    found, rest = {}, _folded(source) if glossary else ""
    for term, words, plain, pattern in _patterns(glossary):
        if plain in rest and pattern.search(rest):
            found[term], rest = words, pattern.sub(" | ", rest)
    return found


def departures(source: str, text: str, glossary: str) -> Iterator[tuple[str, str]]:
    """The terms of a source for which its translation has none of the glossary's words."""
    for term, words in terms_in(source, glossary).items():
        choices, typed = [c.split() for c in _COMMA.split(_folded(_NOTE.sub("", words))) if c.strip()], _folded(text)
        if choices and not any(all(_is_in(typed, word) for word in choice) for choice in choices):
            yield term, words


def _is_in(text: str, word: str) -> bool:
    """Number, case and person change a word at either end, so any two thirds of it will do."""
    size = min(len(word), max(3, len(word) - len(word) // 3))
    return any(word[start : start + size] in text for start in range(len(word) - size + 1))


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", " ".join(words_of(text)).translate(_APOSTROPHES)).casefold().split())


@lru_cache(maxsize=8)
def _patterns(glossary: str) -> list[tuple[str, str, str, re.Pattern[str]]]:
    """Longest first. In Latin letters a term is a whole word, or its plural."""
    found = []
    for term, words in terms_of(glossary).items():
        if plain := _folded(_NOTE.sub("", term)):
            pattern = rf"\b{re.escape(plain)}(?:e?s)?(?!\w)" if plain[0] < "\u0250" else re.escape(plain)
            found.append((term, words, plain, re.compile(pattern)))
    return sorted(found, key=lambda each: -len(each[2]))
