"""Brings an exported file's texts back: a three-way merge, in which no side's words are lost."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.base.problems import Mistake, Position, Problems, counted, shorten
from generator.formats.records import Record
from generator.formats.yaml_lines import CONTROL
from generator.model.data import Text
from generator.translate.approval import as_marked, is_approved_whole
from generator.translate.locale import Entry, Locale, Setting
from generator.translate.review import check_entry, check_letters
from generator.translate.stamps import digest, mark_of, text_mark
from generator.translate.status import is_stale

_LONGEST_KEY = 1000  # YAML reads none much longer


@dataclass
class Merge:
    """Changes `locale`. An empty text never replaces one."""

    locale: Locale
    texts: Mapping[str, Text]
    is_icon: Callable[[str], bool]
    problems: Problems
    file: str  # where the imported file lies, which tells it from another person's copy
    is_new: bool = False  # the locale is only a starting point, with nobody's own work in it
    changed: int = 0
    newer: int = 0  # texts that only the locale has changed
    _replaced: list[Record] = field(default_factory=list)

    def take_settings(self, settings: Mapping[str, str]) -> None:
        for name, value in settings.items():
            if self.is_new or name not in self.locale.settings:
                old = self.locale.settings.get(name, Setting("", self.locale.position))
                self.locale.settings[name] = replace(old, value=value)

    def take_records(self, records: Sequence[Record]) -> None:
        seen: dict[str, Position] = {}
        for record in records:
            try:
                self._take(record, seen.setdefault(record.key, record.position))
            except Mistake as mistake:
                self.problems.report(mistake, record.position)
        if self._replaced:
            message = f"this file does not say what it held when it was exported, and it replaces {self._listed()}"
            hint = "Each earlier text is kept as a comment above its entry. Delete those that you do not need."
            self.problems.warning("replaced", self._replaced[0].position, message, hint)

    def _listed(self) -> str:
        keys = [record.key for record in self._replaced]
        return f"{counted(len(keys), 'text')}: {', '.join(keys[:5])}{', …' * (len(keys) > 5)}"

    def _take(self, record: Record, first: Position) -> None:
        key, at, text = record.key, record.position, self.texts.get(record.key)
        if first is not at:
            raise Mistake("duplicate-key", f"{key} stands twice, on lines {first.line} and {at.line}", "Delete one.")
        if "." not in key or len(key) > _LONGEST_KEY:
            hint = self.problems.hints.suggest(key, self.texts, "Delete this row.")
            raise Mistake("bad-value", f'"{shorten(key, 100)}" is not the key of a text', hint)
        old = self.locale.entries.get(key) or Entry(key, at)
        new = self._merged(_with_comment(old, record.comment), record, text)
        if new != old:
            if not text and key not in self.locale.entries:
                hint = self.problems.hints.suggest(key, self.texts, "It is kept at the end of the locale file.")
                self.problems.warning("orphaned", at, f"the game has no text {key}", hint)
            self.changed += (new.text, new.was) != (old.text, old.was)
            self.locale.entries[key] = new

    def _merged(self, old: Entry, record: Record, text: Text | None) -> Entry:
        if not (words := record.text.strip()):
            return old
        source = record.source or (text.value if text else old.source)
        new = replace(old, text=words, source=source, was=record.was, same=record.same)
        is_typed = record.mark != mark_of(record)
        new.approved = self._approval(old, record)
        if old.text and not (is_typed or self.is_new):
            self.newer += old.text != words
            return old
        if text and old.text and not is_stale(old, text) and is_stale(replace(new, was=None), text):
            message = f"{record.key} was translated from an older source, so the newer translation is kept"
            self.problems.warning("stale", record.position, message, "Export the file again before working on it.")
            return _with_comment(old, f"Imported, for an older source: {words}" * (is_typed and words != old.text))
        if words == old.text or not is_typed:
            return new
        check_letters(words, source or "")
        if text and not is_stale(new, text):
            check_entry(new, text, self.locale.language, self.is_icon)
        if record.mark:
            new.imported = digest(self.file, record.mark, words)
        unchanged_here = record.mark.startswith(text_mark(old.key, old.text))
        if not old.text or self.is_new or unchanged_here or old.imported == digest(self.file, record.mark, old.text):
            return new
        if not record.mark:
            self._replaced.append(record)
            return _with_comment(new, f"Before the import: {old.text}")
        if record.mark.startswith(text_mark(old.key, words)):  # only its flags were changed, for a text that has gone
            self.newer += 1
            return old
        message = f'{old.key} was changed here, and also in the locale file, to "{shorten(old.text, 80)}"'
        hint = "That text stays, and this one is kept as a comment above it. Choose between them there."
        self.problems.warning("conflict", record.position, message, hint)
        return _with_comment(old, f"Imported, and not used: {words}")

    def _approval(self, old: Entry, record: Record) -> bool | None:
        """An approval is for the words that were read: one left standing beside other words is not for those."""
        had = record.mark[len(text_mark("", "")) :].endswith("a")
        if record.approved != had or (self.is_new and record.mark == mark_of(record) and record.was is None):
            return as_marked(record.approved, self._is_whole)
        if record.text.strip() == old.text:
            return old.approved
        return (
            False
            if old.approved is not None or (self._is_whole and record.mark and not had and not record.was)
            else None
        )

    @cached_property
    def _is_whole(self) -> bool:
        return is_approved_whole(self.locale)


def _with_comment(entry: Entry, comment: str) -> Entry:
    lines = (CONTROL.sub(" ", line).strip() for line in comment.splitlines())  # a comment has no escapes
    return replace(entry, comments=[*entry.comments, *(f"# {n}" for n in lines if n and n not in entry.remarks)])
