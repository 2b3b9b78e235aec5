"""What people call the usual columns and a row of totals, in every language that Kitpress has words for."""

from functools import cache

import yaml

from generator.assets.folder import BUILT_IN
from generator.formats.headings import folded

PREFIX = "column_"  # of their keys in words.yaml


@cache
def vocabularies() -> list[dict[str, str]]:
    """For each language, English first, what each folded word means: title, text, copies, notes, total and so on."""
    found = []
    for name in ["words.yaml", *BUILT_IN.files("locales", ".yaml")]:
        entries = yaml.load(BUILT_IN.read(name), yaml.CBaseLoader)
        lists = {key.partition(PREFIX)[2]: entry for key, entry in entries.items() if PREFIX in key}
        found.append(
            {
                folded(word): meaning
                for meaning, entry in lists.items()
                for word in (entry if isinstance(entry, str) else entry["text"]).split("/")
            }
        )
    return found


@cache
def words_for(*meanings: str) -> frozenset[str]:
    return frozenset(word for words in vocabularies() for word, meaning in words.items() if meaning in meanings)


def meanings_of(headings: list[str]) -> list[tuple[str, str]]:
    """Each folded heading with what it may mean, the likeliest first.

    The language that knows most of them leads, as "nombre" is a title in Spanish and a count in French.
    """

    def fit(words: dict[str, str]) -> tuple[int, bool]:
        known = {words[heading] for heading in headings if heading in words}
        return -len(known), "title" not in known

    pairs = (pair for words in sorted(vocabularies(), key=fit) for pair in words.items() if pair[0] in headings)
    first: dict[str, str] = {}
    for heading, meaning in pairs:
        first.setdefault(heading, meaning)
    return list(first.items())
