"""Translations that stand in columns of a game's data. They become a locale's entries, and are checked as those are."""

from dataclasses import replace

from generator.base.language import Language
from generator.base.problems import Problems, counted, shorten
from generator.model.data import Text
from generator.model.game import Game
from generator.translate.local import texts_for
from generator.translate.locale import Entry, Locale, Setting
from generator.translate.review import FALLS_BACK
from generator.translate.status import as_compared, is_required


def add_columns(game: Game, locale: Locale, texts: dict[str, Text], problems: Problems) -> None:
    for key, cell in game.columns.get(locale.language.tag, {}).items():
        own, source = locale.entries.get(key), texts[key].value
        if not (own and own.text):
            # Words that were typed again in another column are meant to be the same.
            locale.entries[key] = Entry(key, cell.position, cell.value, source, same=cell.value == source)
        elif cell.value and as_compared(cell.value) != as_compared(own.text):
            message = f'{key} is also translated at {cell.position}, as "{shorten(cell.value, 60)}"'
            problems.error("ambiguous", own.position, message, "Keep one of the two, and empty the other.")


def columns_alone(game: Game, language: Language, problems: Problems, *, draft: bool) -> tuple[Locale, dict[str, Text]]:
    """For a language that has no locale file: an empty locale, and the texts that its columns must cover."""
    cells, texts = game.columns[language.tag], texts_for(game, language)
    unprinted = {
        f"{name}.{field.name}" for name, t in game.tables.items() for field in t.fields.values() if field.hidden
    }
    lacking: dict[str, list[Text]] = {}
    for key, text in texts.items():
        table, *_, field = (part for part in key.split(".") if not part.isdecimal())
        if key not in cells and is_required(text) and key != "game.title" and f"{table}.{field}" not in unprinted:
            lacking.setdefault(f"{table}.{field}" if table in game.tables else table, []).append(text)
    start = f"`kitpress translate init GAME {language.tag}` starts a file for it."
    for group, (first, *others) in lacking.items():
        _, is_column, field = group.partition(".")
        message = f"{first.key} is not translated" + f", nor {counted(len(others), 'more text')} like it" * bool(others)
        hint = f'Add a column "{field}_{language.tag}". Or {start}' if is_column else start
        if all(text.key.startswith("game.") and text.key.endswith(".title") for text in (first, *others)):
            problems.warning("missing", first.position, f"{message}, so it prints as it is", hint)
        elif draft:
            problems.warning("missing", first.position, message + FALLS_BACK, hint)
        else:
            problems.error("missing", first.position, message, hint)
    at = game.position
    optional = {key: replace(text, is_local=True) for key, text in texts.items() if key not in cells}
    # A component's own name is only on the guide and in the margins, and no column could translate it.
    names = (component.title for component in game.components.values() if component.title.implicit)
    entries = {name.key: Entry(name.key, name.position, name.value, name.value, same=True) for name in names}
    return Locale(language, at, {"status": Setting("reviewed", at)}, entries), texts | optional
