"""Which entries are missing, stale, unchanged or orphaned, and how a locale is brought up to date."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from generator.markup.signature import has_words
from generator.model.data import Text
from generator.translate.locale import Entry, Locale


@dataclass
class Status:
    total: int = 0
    missing: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    orphaned: list[str] = field(default_factory=list)


def is_required(text: Text) -> bool:
    """Kitpress's own words, labels made from names, local texts and texts without words may stay as they are."""
    return not (text.implicit or text.is_local or text.key.startswith("kitpress.")) and has_words(text.value)


def is_stale(entry: Entry, text: Text) -> bool:
    return entry.was is not None or (entry.source is not None and entry.source.strip() != text.value.strip())


def is_unchanged(entry: Entry, text: Text) -> bool:
    return not (entry.same or text.is_local) and entry.text.split() == text.value.split() and has_words(text.value)


def status_of(locale: Locale, texts: Mapping[str, Text]) -> Status:
    status = Status(sum(map(is_required, texts.values())), orphaned=[key for key in locale.entries if key not in texts])
    for key, text in texts.items():
        entry = locale.entries.get(key)
        if not entry or not entry.text:
            status.missing += [key] * is_required(text)
        elif is_stale(entry, text):
            status.stale.append(key)
        elif is_unchanged(entry, text):
            status.unchanged.append(key)
    return status


def updated(locale: Locale, texts: Mapping[str, Text], offered: Collection[str]) -> Locale:
    """In reading order, with today's sources. Of the texts that need no translation, only the `offered` stand empty."""
    entries = {}
    for key, text in texts.items():
        entry = locale.entries.get(key) or Entry(key, locale.position)
        if entry.text or entry.comments or is_required(text) or key in offered:
            entries[key] = _in_step(entry, text)
    for key, entry in locale.entries.items():
        if key not in texts and (entry.text or entry.comments):
            entries[key] = replace(entry, unused=True)
    return replace(locale, entries=entries)


def _in_step(entry: Entry, text: Text) -> Entry:
    was = entry.was if entry.text else None
    if entry.text and entry.source is not None and entry.source.strip() != text.value.strip():
        translated = entry.source if was is None else was
        was = None if translated.strip() == text.value.strip() else translated  # None: the change was undone
    return replace(entry, source=text.value, was=was, unused=False)
