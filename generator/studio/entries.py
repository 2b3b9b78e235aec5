"""A translation, a text at a time: each change is merged into the locale file as it is on disk just then."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.base.problems import Mistake, UsageError
from generator.markup.numerals import DIGITS
from generator.model.data import Text
from generator.translate.editor import LocaleEditor
from generator.translate.locale import STATUSES, Entry, Locale, Setting
from generator.translate.numbers import changed_number
from generator.translate.review import check_entry
from generator.translate.status import is_required, is_stale, is_unchanged

_CHOICES = {"status": STATUSES, "digits": ("", *DIGITS), "translators": None}


class EntryView(NamedTuple):
    """One text, as a translator sees it."""

    key: str
    source: str
    text: str
    state: str  # missing, optional, stale, mistake, unchanged or done
    was: str | None  # if it is stale: the source that was translated
    note: str
    comments: list[str]
    mistake: Mistake | None


class TranslationView(NamedTuple):
    lines: dict[str, EntryView]
    settings: dict[str, str]


class Change(NamedTuple):
    key: str
    text: str
    seen_text: str  # what the file held when the translator began
    seen_source: str
    confirmed: bool = False  # it is right for that source, even if it was stale or is the same


class ChangedMeanwhile(Exception):
    def __init__(self, theirs: str) -> None:
        self.theirs = theirs


def as_stored(typed: str) -> str:
    return typed.replace("\r\n", "\n").strip()


def view_of(editor: LocaleEditor) -> TranslationView:
    return _view(editor, editor.current())


def save_text(editor: LocaleEditor, change: Change) -> EntryView:
    if change.key not in editor.texts:
        raise UsageError(f"the game has no text {change.key} any more. Reload the page.")
    locale, text = editor.current(), as_stored(change.text)
    old = locale.entries.get(change.key) or Entry(change.key, locale.position)
    if old.text not in (as_stored(change.seen_text), text):
        raise ChangedMeanwhile(old.text)
    new = replace(old, text=text, same=old.same and text == old.text)
    if change.confirmed or not old.text:
        new = replace(new, source=change.seen_source, was=None)
    is_doubted = (old.text, old.source, old.was) == (text, new.source, None) and changed_number(new.source or "", text)
    if change.confirmed and (text.split() == change.seen_source.split() or is_doubted):
        new = replace(new, same=True)
    locale.entries[change.key] = new
    editor.save(locale, editor.target())
    return _view(editor, locale).lines[change.key]


def save_setting(editor: LocaleEditor, name: str, typed: str, seen: str) -> str:
    value = " ".join(typed.split())
    if name not in _CHOICES or value not in (_CHOICES[name] or [value]):
        raise UsageError(f'"{name}" cannot be set to "{value}".')
    locale = editor.current()
    if (theirs := _settings(locale)[name]) not in (seen, value):
        raise ChangedMeanwhile(theirs)
    old = locale.settings.pop(name, Setting("", locale.position))
    if value:
        locale.settings[name] = replace(old, value=value)
    else:
        locale.last_comments += old.comments
    editor.save(locale, editor.target())
    return value


def _settings(locale: Locale) -> dict[str, str]:
    return {name: locale.setting(name) for name in _CHOICES} | {"status": locale.setting("status") or "draft"}


def _view(editor: LocaleEditor, locale: Locale) -> TranslationView:
    locale, notes = editor.in_step(locale)
    entries = (entry for entry in locale.entries.values() if not entry.unused)
    return TranslationView({e.key: _line(editor, e, editor.texts[e.key], notes) for e in entries}, _settings(locale))


def _line(editor: LocaleEditor, entry: Entry, source: Text, notes: Mapping[str, str]) -> EntryView:
    mistake = None
    try:
        if entry.text:
            check_entry(replace(entry, was=None), source, editor.language, editor.pictures.has_icon)
    except Mistake as found:
        mistake = found
    if not entry.text:
        state = "missing" if is_required(source) else "optional"
    elif is_stale(entry, source):
        state = "stale"
    else:
        state = "mistake" if mistake else "unchanged" if is_unchanged(entry, source) else "done"
    return EntryView(entry.key, source.value, entry.text, state, entry.was, notes[entry.key], entry.remarks, mistake)
