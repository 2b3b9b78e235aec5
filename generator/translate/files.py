"""Where a game's locale files are, and how one is replaced."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.assets.folder import Folder, is_shipped
from generator.base.language import Language, parse_language
from generator.base.language_names import tag_named
from generator.base.problems import Mistake, Position, Problems, Source, UsageError, as_usage_error, nearest
from generator.model.game import Game
from generator.storage.writing import save_file
from generator.translate.locale import Locale
from generator.translate.reading import read_locale


@dataclass(frozen=True)
class LocaleFile:
    folder: Folder
    name: str  # inside that folder
    path: Path  # as it is shown
    writable: bool = True

    def read(self, expected: Language | None, problems: Problems, *, with_comments: bool = False) -> Locale | None:
        shown = self.name if self.name.startswith("locales/") else self.path.as_posix()
        try:
            data = self.folder.read(self.name)
        except Mistake as mistake:
            problems.report(mistake, Position(Source(shown)))
            return None
        return read_locale(shown, data, expected, problems, with_comments=with_comments)

    def content(self) -> bytes | None:
        try:
            return self.folder.read(self.name)
        except Mistake:
            return None

    def write(self, data: bytes, as_read: bytes | None) -> None:
        """In one step, and only if the file is still as it was read: None for one that was not there."""
        with as_usage_error():
            path = self.folder.path(self.name)
        save_file(path, data, as_read)


def wanted_language(typed: str) -> Language:
    """Where a person asks for one, its name will do."""
    with suppress(Mistake):
        return parse_language(typed)
    with as_usage_error():
        return parse_language(tag_named(typed) or typed)


class Locales:
    """A game's own are in its locales folder. Those of a shipped game or a single data file are GAME.TAG.yaml."""

    def __init__(self, game: str, path: Path, chosen: Path | None = None) -> None:
        """`game` is as it was typed, `path` is where it was found, and `chosen` is the file that --locale names."""
        self.game, self.path, self.chosen = game, path, chosen
        self._is_shipped = is_shipped(game, path)
        self._beside = Path() if self._is_shipped else path.parent if path.is_file() else None
        self._stem = path.stem if path.is_file() else path.name
        self.misnamed: list[LocaleFile] = []  # found by `all`, with no language for a name

    def home(self, language: Language) -> LocaleFile:
        """Where a new one is written."""
        if self.chosen:
            return self.given()
        if self._beside is None:
            return self._inside(f"locales/{language.tag}.yaml")
        name = f"{self._stem}.{language.tag}.yaml"
        return LocaleFile(Folder(self._beside), name, self._beside / name)

    def given(self) -> LocaleFile:
        assert self.chosen
        real = self.chosen.resolve()
        return LocaleFile(Folder(real.parent), real.name, self.chosen)

    def all(self, *, own: bool = True) -> dict[str, LocaleFile]:
        """By tag. The translator's own file hides a shipped one."""
        files = {}
        with suppress(Mistake):  # a linked locales folder is reported when a language is asked for
            names = Folder(self.path).files("locales", ".yaml", ".yml") if self.path.is_dir() else []
            files = {PurePosixPath(name).stem: self._inside(name) for name in names}
        if own and self._beside is not None:
            for name in Folder(self._beside).files(".", ".yaml", ".yml"):
                stem, _, tag = PurePosixPath(name).stem.rpartition(".")
                if stem == self._stem:
                    files[tag] = LocaleFile(Folder(self._beside), name, self._beside / name)
        found, self.misnamed = {}, []
        for tag, file in files.items():
            try:
                found[parse_language(tag).tag] = file
            except Mistake:
                self.misnamed.append(file)
        return dict(sorted(found.items()))

    def tags(self, game: Game) -> tuple[str, ...]:
        """Every language that the game has, its own first."""
        return tuple(dict.fromkeys([game.translation.source_language.tag, *sorted({*self.all(), *game.columns})]))

    def find(self, language: Language, others: Iterable[str] = ()) -> LocaleFile:
        """`others` are the languages that the game has without a file."""
        if self.chosen:
            if not self.chosen.is_file():
                raise UsageError(f'there is no file "{self.chosen}".')
            return self.given()
        files = self.all()
        if language.tag in files:
            return files[language.tag]
        tags = sorted({*files, *others})
        kin = next((tag for tag in tags if tag.partition("-")[0] == language.code), None)
        meant = f' Did you mean "{close}"?' if (close := kin or nearest(language.tag, tags)) else ""
        start = f"To start one: kitpress translate init {self.game} {language.tag}"
        raise UsageError(
            f'there is no translation into "{language.tag}" (there are: {", ".join(tags) or "none"}).{meant} {start}'
        )

    def _inside(self, name: str) -> LocaleFile:
        return LocaleFile(Folder(self.path), name, self.path / name, writable=not self._is_shipped)
