"""What the studio calls a language, in English and as its speakers do. An unknown one is shown by its tag."""

from typing import NamedTuple

from generator.base.language import Language
from generator.base.language_names import known_languages


class Names(NamedTuple):
    english: str
    own: str


def offered_names() -> list[Names]:
    return sorted(Names(known.english, known.own) for known in known_languages().values() if known.own)


def names_of(language: Language) -> Names:
    known, variety = known_languages().get(language.tag), ""
    if not known:
        known, variety = known_languages().get(language.code), f" ({language.tag.partition('-')[2]})"
    if not known:
        return Names(language.tag, language.tag)
    return Names(known.english + variety, (known.own or known.english) + variety)
