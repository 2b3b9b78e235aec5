"""What people call the usual columns and a row of totals, in every language that Kitpress has words for."""

from functools import cache
from pathlib import PurePosixPath

import yaml

from generator.assets.folder import BUILT_IN
from generator.formats.headings import folded

PREFIX = "column_"  # of their keys in words.yaml
DESIGN_WORDS = ("type", "cost", "question", "answer", "prompt", "role", "wording")


@cache
def vocabularies() -> dict[str, dict[str, str]]:
    """For each language, English first, what each folded word means: title, text, copies, notes, total and so on."""
    found = {}
    for name in ["words.yaml", *BUILT_IN.files("locales", ".yaml")]:
        entries = yaml.load(BUILT_IN.read(name), yaml.CBaseLoader)
        lists = {key.partition(PREFIX)[2]: entry for key, entry in entries.items() if PREFIX in key}
        found["en" if name == "words.yaml" else PurePosixPath(name).stem] = {
            folded(word): meaning
            for meaning, entry in lists.items()
            for word in (entry if isinstance(entry, str) else entry["text"]).split("/")
        }
    return found


@cache
def words_for(*meanings: str) -> frozenset[str]:
    return frozenset(
        word for words in vocabularies().values() for word, meaning in words.items() if meaning in meanings
    )


def languages_of(headings: list[str]) -> list[str]:
    """The likeliest first: that which knows most of these folded headings."""

    def fit(tag: str) -> tuple[int, bool]:
        known = {meaning for heading in headings if (meaning := vocabularies()[tag].get(heading))}
        return -len(known), "title" not in known

    return sorted(vocabularies(), key=fit)


def meanings_of(headings: list[str]) -> list[tuple[str, str]]:
    """Each folded heading with what it may mean, the likeliest first.

    Their language leads, as "nombre" is a title in Spanish and a count in French.
    """
    pairs = (pair for tag in languages_of(headings) for pair in vocabularies()[tag].items() if pair[0] in headings)
    first: dict[str, str] = {}
    for heading, meaning in pairs:
        first.setdefault(heading, meaning)
    return list(first.items())
