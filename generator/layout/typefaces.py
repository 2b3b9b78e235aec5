"""Which family a layout means by `text`, `title` or a font's name."""

from generator.assets.families import Fonts
from generator.assets.fonts import TEXT_FAMILY, TITLE_FAMILY, Family
from generator.base.problems import Mistake, Problems
from generator.model.game import Game
from generator.model.texts import all_texts
from generator.text.scripts import ALPHABETS, script_of


class Typefaces:
    def __init__(self, game: Game, fonts: Fonts, problems: Problems) -> None:
        self._fonts = fonts
        self._roles = {"text": fonts.family(TEXT_FAMILY), "title": fonts.family(TITLE_FAMILY)}
        for role, name in game.fonts.items():
            try:
                self._roles[role] = fonts.family(name.value)
            except Mistake as mistake:
                problems.report(mistake, name.position)
        # Roboto Slab lacks many African letters. Titles that changed face inside a word would look broken.
        if "title" not in game.fonts and not _spells(self._roles["title"], _characters(game)):
            self._roles["title"] = self._roles["text"]

    @property
    def roles(self) -> list[str]:
        return [family.name for family in self._roles.values()]

    def family(self, name: str, weight: int | None = None) -> Family:
        role = self._roles.get(name)
        return role if role and not weight else self._fonts.family(role.name if role else name, weight)


def _spells(family: Family, characters: set[str]) -> bool:
    font = family.font(bold=True)[0]
    return all(font.has(character) for character in characters if script_of(character) in ALPHABETS)


def _characters(game: Game) -> set[str]:
    texts = all_texts(game) | dict(game.translation.texts)
    return {character for text in texts.values() if not text.value.isascii() for character in text.value}
