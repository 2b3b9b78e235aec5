"""What an exported translation remembers: whose it is, and what each of its texts was."""

import hashlib
import json
from typing import NamedTuple

from generator.base.problems import Mistake
from generator.formats.records import Record
from generator.model.game import Game
from generator.model.texts import all_texts
from generator.translate.locale import SETTINGS, Locale
from generator.translate.reading import SETTING_PARSERS


class Stamp(NamedTuple):
    game: str
    title: str  # a digest of it, in the game's own language
    settings: dict[str, str]  # the language is one


def digest(*parts: str) -> str:
    """Starts with a letter, so that no spreadsheet takes it for a number."""
    return "x" + hashlib.sha256(json.dumps([part.split() for part in parts]).encode()).hexdigest()[:12]


def text_mark(key: str, text: str) -> str:
    return digest(key, text.strip().replace("\n", " \\n "))


def mark_of(record: Record) -> str:
    """The text's mark, then a letter for each flag that is set."""
    return text_mark(record.key, record.text) + "w" * bool(record.was) + "s" * record.same + "a" * record.approved


def title_of(game: Game) -> str:
    title = all_texts(game).get("game.title")
    return digest(title.value if title else "")


def stamp_of(game: Game, locale: Locale) -> str:
    settings = {name: setting.value for name, setting in locale.settings.items() if name != "glossary"}
    return json.dumps({"game": game.name, "title": title_of(game), **settings, "language": locale.language.tag})


def read_stamp(written: str) -> Stamp:
    try:
        found = json.loads(written)
        if not all(isinstance(value, str) and value.encode() for value in found.values()):
            raise ValueError
        settings = {name: found[name] for name in SETTINGS if name in found.keys() - {"glossary"} | {"language"}}
        for name, value in settings.items():
            SETTING_PARSERS.get(name, str)(value)
        return Stamp(found["game"], found["title"], settings)
    except (ValueError, KeyError, AttributeError, RecursionError, Mistake):
        hint = 'Undo the change to it. Or delete it: the column "exported", or the line with "Kitpress-Export".'
        raise Mistake("bad-value", "the note that says what was exported has been changed", hint) from None
