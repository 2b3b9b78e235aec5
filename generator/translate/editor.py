"""The translator's commands: init, update, status, export and import."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from generator.assets.folder import Folder
from generator.assets.pictures import Pictures
from generator.base.problems import Mistake, Position, Problem, Problems, Source, UsageError, as_usage_error
from generator.model.game import Game
from generator.storage.writing import remove_file, write_keeping
from generator.translate import exchange, origin, pseudo
from generator.translate.applying import catalogue_in
from generator.translate.files import LocaleFile, Locales, wanted_language
from generator.translate.glossary import terms_in
from generator.translate.local import texts_for
from generator.translate.locale import Locale, Setting
from generator.translate.merging import Merge
from generator.translate.notes import note_for
from generator.translate.reuse import fill_in, offers_elsewhere
from generator.translate.stamps import read_stamp
from generator.translate.status import Status, status_of, updated
from generator.translate.writing import write_locale


@dataclass
class Result:
    problems: list[Problem]
    language: str
    path: Path
    status: Status
    changed: int = 0  # by an import, or filled in by an update
    newer: int = 0  # texts that an import left, as they were changed after its export
    kept: Path | None = None  # where a file went that was in an export's way


class Stopped(Exception):
    """The game or the locale file has mistakes that leave nothing to go on with."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)


class LocaleEditor:
    """Reads and changes the translation of one game into one language."""

    def __init__(
        self,
        game: Game,
        pictures: Pictures,
        locales: Locales,
        tag: str,
        places: Callable[[], Mapping[str, Mapping[str, Collection[str]]]],
    ) -> None:
        """`places` finds where each text is printed, which is slow, so it is called only for notes, and once."""
        self.game, self.pictures, self.locales, self._places = game, pictures, locales, cache(places)
        self.problems = Problems()
        self._as_read: dict[Path, bytes | None] = {}
        self.language = wanted_language(tag)
        if self.language.tag in pseudo.LANGUAGES:
            raise UsageError(f"{self.language.tag} is made by Kitpress itself. Use it with check or build.")
        self.texts = texts_for(game, self.language)

    def init(self) -> Result:
        home = self.locales.home(self.language)
        existing = None if self.locales.chosen else self.locales.all().get(self.language.tag)
        taken = existing.path if existing and existing.writable else home.path
        if taken.exists() or taken.is_symlink():
            raise UsageError(
                f'"{taken}" exists already. To bring it up to date: kitpress translate update {self.named}'
            )
        return self.save(self.starting_point(), home)

    def update(self) -> Result:
        file = self.locales.find(self.language)
        if not file.writable:
            raise UsageError(
                f"that translation is shipped. For a copy of your own: kitpress translate init {self.named}"
            )
        locale, filled = self.read(file), 0
        if self.language != self.game.language and (missing := status_of(locale, self.texts).missing):
            locale = updated(locale, self.texts, ())
            filled = fill_in(locale, missing, offers_elsewhere(self.locales, self.language))
        return replace(self.save(locale, file), changed=filled)

    def status(self) -> Result:
        file = self.locales.find(self.language)
        locale = file.read(self.language, self.problems)
        if locale is None:
            raise Stopped(self.problems)
        return self.result(locale, file.path)

    def export(self, target: Path) -> Result:
        exchange.kind_of(target.name)
        locale = self.current()
        data = self.exported(locale, target.name)
        kept = write_keeping(target, data, inputs=[*self.pictures.folder.files_read, *self._as_read])
        return replace(self.result(self.in_step(locale)[0], target), kept=kept)

    def exported(self, locale: Locale, name: str) -> bytes:
        """In the format that `name` ends in."""
        locale, notes = self.in_step(locale)
        for key in notes.keys() & locale.entries.keys():
            terms = terms_in(self.texts[key].value, locale.setting("glossary"))
            notes[key] += "".join(f"\nGlossary: {term} = {words}" for term, words in terms.items())
        with as_usage_error():
            return exchange.exported(name, locale, notes, self.game)

    def import_(self, source: Path) -> Result:
        exchange.kind_of(source.name)
        try:
            real = source.resolve()
            data = Folder(real.parent).read(real.name)
        except Mistake as mistake:
            raise UsageError(f"{mistake.message}.") from None
        merge = self.merged(source.as_posix(), data, real.as_posix())
        return replace(self.save(merge.locale, self.target()), changed=merge.changed, newer=merge.newer)

    def merged(self, name: str, data: bytes, whose: str) -> Merge:
        """The translation as importing this file would leave it. Nothing is written."""
        locale, records = self.current(), exchange.read_records(name, data, self.problems)
        is_new = not self.target().path.exists()
        merge = Merge(locale, self.texts, self.pictures.has_icon, self.problems, whose, is_new)
        try:
            if not (records.rows or self.problems.has_errors):
                raise Mistake("no-rows", "this file has no entries", "Import a file that was exported and filled in.")
            stamp = read_stamp(records.stamp) if records.stamp else None
            origin.check_game(records, stamp, self.game, self.texts)
            origin.check_language(records, stamp, locale, self._other_locales())
            merge.take_settings(stamp.settings if stamp else {})
            merge.take_records(records.rows)
        except Mistake as mistake:
            self.problems.report(mistake, Position(Source(name)))
        if self.problems.has_errors:
            raise Stopped(self.problems)
        return merge

    def remove(self) -> Path | None:
        """Takes the translator's own file away. One that holds any words is only renamed, and its path returned."""
        file = self.existing()
        if not file or not file.writable:
            raise UsageError("that translation is shipped, and stays.")
        locale = file.read(self.language, problems := Problems(), with_comments=True)
        is_empty = locale is not None and not problems.has_errors and locale.is_empty
        return remove_file(file.path, keep=not is_empty)

    def _other_locales(self) -> Iterator[Locale]:
        for tag, file in self.locales.all().items():
            if tag != self.language.tag and (locale := file.read(wanted_language(tag), Problems())):
                yield locale

    @property
    def named(self) -> str:
        return f"{self.locales.game} {self.language.tag}"

    def existing(self) -> LocaleFile | None:
        if self.locales.chosen:
            return self.locales.given() if self.locales.chosen.exists() else None
        return self.locales.all().get(self.language.tag)

    def current(self) -> Locale:
        file = self.existing()
        return self.read(file) if file else self.starting_point()

    def target(self) -> LocaleFile:
        """Where changes go: never into a shipped game."""
        file = self.existing()
        return file if file and file.writable else self.locales.home(self.language)

    def starting_point(self) -> Locale:
        """The game's own translation, if it has one."""
        if shipped := self.locales.all(own=False).get(self.language.tag):
            return self.read(shipped)
        at = self.game.position
        return Locale(self.language, at, {"status": Setting("draft", at)})

    def read(self, file: LocaleFile) -> Locale:
        """For writing again, so all of it must have been understood."""
        self._as_read[file.path] = file.content()
        locale = file.read(self.language, self.problems, with_comments=True)
        if locale is None or self.problems.has_errors:
            raise Stopped(self.problems)
        return locale

    def in_step(self, locale: Locale) -> tuple[Locale, dict[str, str]]:
        places = self._places()
        known = catalogue_in(self.language, self.game) if self.language.code != "en" else self.texts
        printed = (text.key for name, text in self.game.catalogue.items() if not name.startswith("column_"))
        wanted = (key for key in printed if key not in known)
        offered = {*wanted, *(key for key in places if not key.startswith("kitpress."))}
        texts = self.texts
        if self.language == self.game.language:
            texts = {key: text for key, text in texts.items() if key.startswith("kitpress.") or key in locale.entries}
        locale = updated(locale, texts, offered)
        locale.settings.setdefault("language", Setting(self.language.tag, locale.position))
        return locale, {key: note_for(text, places.get(key, {}), self.language) for key, text in texts.items()}

    def save(self, locale: Locale, file: LocaleFile) -> Result:
        locale, notes = self.in_step(locale)
        command = (
            f"{self.locales.game} --lang {self.language.tag}"
            if not Path(self.locales.game).exists()
            else "GAME --lang TAG"
        )
        file.write(write_locale(locale, notes, command), self._as_read.get(file.path))
        return self.result(locale, file.path)

    def result(self, locale: Locale, path: Path) -> Result:
        return Result(list(self.problems), self.language.tag, path, status_of(locale, self.texts))
