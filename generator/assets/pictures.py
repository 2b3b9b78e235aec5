"""A game's icons and images, by name."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from generator.assets.folder import Folder
from generator.assets.icons import icon_author, icon_names, shipped_icon
from generator.base.problems import Mistake, suggest
from generator.frame.art import Art

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
STAND_IN = "help"


class Pictures:
    def __init__(self, folder: Folder, aliases: Mapping[str, str]) -> None:
        self._folder = folder
        self._aliases = aliases
        self._own = {PurePosixPath(name).stem: name for name in folder.files("icons", *SUFFIXES)}
        self._read: dict[str, Art] = {}
        self._stand_ins: set[str] = set()
        self._used: set[str] = set()

    def has_icon(self, name: str) -> bool:
        return name in self._aliases or name in self._own or shipped_icon(name) is not None

    def icon(self, name: str) -> Art:
        """An icon, which will be credited."""
        name = STAND_IN if name in self._stand_ins else name
        art = self.peek_icon(name)
        self._used.add(self._aliases.get(name, name))
        return art

    def peek_icon(self, name: str) -> Art:
        name = self._aliases.get(name, name)
        if name in self._own:
            return self._file(self._own[name])
        if icon := shipped_icon(name):
            return icon
        raise Mistake("unknown-icon", f'unknown icon "{name}"', self.icon_hint(name))

    def stand_in(self, name: str) -> None:
        """Draws something for an icon that has been reported, so that the rest of its piece can still be checked."""
        self._stand_ins.add(name)

    def icon_names(self) -> list[str]:
        return list(dict.fromkeys([*self._aliases, *self._own, *icon_names()]))

    def icon_hint(self, name: str) -> str:
        search = "Find one with `kitpress icons WORD`, or add your own to icons/."
        hint = suggest(name, (other for other in self.icon_names() if other != name), search)
        return hint if hint == search else f"{hint} {search}"

    def image(self, name: str) -> Art:
        """A file in images/, or one named from the game's folder."""
        for candidate in (name, f"images/{name}"):
            if self._folder.has(candidate):
                return self._file(candidate)
        known = [PurePosixPath(file).name for file in self._folder.files("images", *SUFFIXES)]
        hint = suggest(PurePosixPath(name).name, known, "Put the file in the game's images folder.")
        raise Mistake("missing-image", f'there is no image "{name}"', hint)

    def credits(self) -> dict[str, list[str]]:
        """The shipped icons used so far, by author."""
        by_author: dict[str, list[str]] = {}
        for name in sorted(self._used - self._own.keys()):
            by_author.setdefault(icon_author(name), []).append(name)
        return dict(sorted(by_author.items()))

    def _file(self, name: str) -> Art:
        if name not in self._read:
            data = self._folder.read(name)
            if name.lower().endswith(".svg"):
                from generator.assets.svg import read_svg

                self._read[name] = read_svg(name, data)
            else:
                from generator.assets.bitmap import read_bitmap

                self._read[name] = read_bitmap(name, data)
        return self._read[name]
