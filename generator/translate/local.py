"""A group may add rows in its own language to a game written in another. Those need no translation into it."""

from dataclasses import replace

from generator.base.language import Language
from generator.markup.signature import letters_of
from generator.model.data import Text
from generator.model.game import Game
from generator.model.texts import all_texts
from generator.text.scripts import script_of

# A language's script, where its letters are classed under other names.
_MADE_OF = {"Hans": {"Hani"}, "Hant": {"Hani"}, "Jpan": {"Hani", "Hira", "Kana"}, "Kore": {"Hang", "Hani"}}


def texts_for(game: Game, language: Language) -> dict[str, Text]:
    """Every text, by key, with the local ones marked. Only a script that the game's own language lacks can tell."""
    own, theirs = _scripts(game.language), _scripts(language)
    texts = all_texts(game)
    if not own & theirs:
        texts = {key: replace(text, is_local=text.is_local or _is_in(text, theirs)) for key, text in texts.items()}
    columns = game.columns.get(language.tag, {})  # a locale file need not repeat what these hold
    return texts | {key: replace(texts[key], is_local=True) for key, cell in columns.items() if cell.value}


def _scripts(language: Language) -> set[str]:
    return _MADE_OF.get(language.script, {language.script})


def is_written_in(text: str, language: Language) -> bool:
    """False if it has letters, and none is of the language's script."""
    found = set(map(script_of, set(letters_of(text))))
    return not found or bool(found & _scripts(language))


def _is_in(text: Text, scripts: set[str]) -> bool:
    # Latin letters cannot tell, as they may be English: Kitpress's own words are, in any game.
    if text.value.isascii() or "Latn" in scripts:
        return False
    found = [script_of(letter) in scripts for letter in letters_of(text.value)]
    return 2 * sum(found) > len(found)
