"""What is kept from one version of a game to the next, so that after an edit only what changed is laid out."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from generator.assets.families import Fonts
from generator.assets.folder import Folder
from generator.base.problems import Mistake, Problems
from generator.expression.scope import Scope
from generator.layout.faces import LaidOut
from generator.layout.library import Library
from generator.layout.templates import Compiler
from generator.layout.typefaces import Typefaces
from generator.markup.wording import Wording
from generator.model.data import Row, Table, Text, Value
from generator.model.phrase import Phrase
from generator.text.shaper import Shaper


class Tools(NamedTuple):
    """All that faces are made with, and that no row can change."""

    library: Library
    fonts: Fonts
    shaper: Shaper
    problems: Problems  # in the layouts and fonts themselves


def tools_for(folder: Folder, wording: Wording) -> Tools:
    game, problems = wording.game, Problems()
    beside_locale = game.translation.folder
    fonts = Fonts([folder, *([Folder(beside_locale)] if beside_locale not in (None, folder.root) else [])], problems)
    library = Library(folder, Compiler(game, wording.pictures, problems))
    return Tools(library, fonts, Shaper(game.language, fonts.own), problems)


class FaceCache:
    """Faces, by the values that they read. It holds for as long as the game's layouts, pictures and fonts do."""

    def __init__(self) -> None:
        self._tools: tuple[object, Tools] | None = None
        self._surroundings: object = None
        self._faces: dict[Hashable, tuple[list[tuple[str, str]], list[object], LaidOut]] = {}
        self._keys: dict[Row | Table, int] = {}  # of this version
        self._numbers: dict[object, int] = {}  # for the keys of rows and tables, which are long

    @property
    def is_warm(self) -> bool:
        return bool(self._faces)

    def tools(self, folder: Folder, wording: Wording) -> Tools:
        game = wording.game
        key = self._key([game.colours, wording.pictures.aliases, game.language, game.translation.folder])
        if not self._tools or self._tools[0] != key or self._tools[1].problems.count:
            self._tools, self._faces = (key, tools_for(folder, wording)), {}
        return self._tools[1]

    def begin(self, wording: Wording, typefaces: Typefaces) -> None:
        """For a new version of the game. A text's placeholders and its translation are read outside any scope."""
        game, self._keys = wording.game, {}
        shared = [game.params, game.values, game.translation.texts, game.translation.is_draft, typefaces.roles]
        if (surroundings := self._key(shared)) != self._surroundings:
            self._surroundings, self._faces = surroundings, {}

    def face(self, name: Hashable, scope: Scope, lay_out: Callable[[], LaidOut]) -> LaidOut:
        """`name` must hold all else that it depends on."""
        if kept := self._faces.get(name):
            try:
                if [self._key(scope.again(*read)) for read in kept[0]] == kept[1]:
                    return kept[2]
            except Mistake:
                pass
        found = lay_out()
        if not found.problems.count:  # their lines may move
            self._faces[name] = list(found.reads), list(map(self._key, found.reads.values())), found._replace(reads={})
        return found

    def _key(self, value: Value, seen: set[Row] | None = None) -> object:
        """Equal for values that print alike, from any version. `seen` stops rows that refer in circles."""
        if value is None or isinstance(value, str | int | float):
            return type(value), value
        if isinstance(value, Text):
            return value.key, value.value, value.implicit, self._key(value.placeholders, seen)
        if isinstance(value, Row | Table) and seen is None:
            if value not in self._keys:
                self._keys[value] = self._numbers.setdefault(self._key(value, set()), len(self._numbers))
            return self._keys[value]
        if isinstance(value, Row) and seen is not None:
            is_new = value not in seen
            seen.add(value)
            return value.table.name, value.id, self._key(value.fields, seen) if is_new else None
        if isinstance(value, Table | Mapping):
            entries = value.rows if isinstance(value, Table) else value
            return tuple([(name, self._key(item, seen)) for name, item in entries.items()])
        if isinstance(value, tuple | list | Phrase):
            items = value.parts if isinstance(value, Phrase) else value
            return type(value), *[self._key(item, seen) for item in items]
        return type(value), value
