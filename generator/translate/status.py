"""Which entries are missing, stale, unchanged or orphaned, and how a locale is brought up to date."""

import unicodedata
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
    approved: int = 0  # of the texts that are marked one by one


def is_required(text: Text) -> bool:
    """Kitpress's own words, labels made from names, local texts and texts without words may stay as they are."""
    return not (text.implicit or text.is_local or text.key.startswith("kitpress.")) and has_words(text.value)


def as_compared(text: str) -> str:
    """An editor may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", text.strip())


def is_stale(entry: Entry, text: Text) -> bool:
    return entry.was is not None or (entry.source is not None and as_compared(entry.source) != as_compared(text.value))


def is_unchanged(entry: Entry, text: Text) -> bool:
    return not (entry.same or text.is_local) and entry.text.split() == text.value.split() and has_words(text.value)


def renamed(locale: Locale, texts: Mapping[str, Text]) -> dict[str, str]:
    """For each untranslated text whose row has changed its id, its earlier key: one with the same field and source."""
    orphans: dict[tuple[str, str], list[Entry]] = {}
    for key, entry in locale.entries.items():
        if key not in texts and entry.text and entry.source is not None:
            orphans.setdefault((key.rpartition(".")[2], as_compared(entry.source)), []).append(entry)
    found = {}
    for key, text in texts.items() if orphans else ():
        earlier = orphans.get((key.rpartition(".")[2], as_compared(text.value)), [])
        if len({entry.text for entry in earlier}) == 1 and not (key in locale.entries and locale.entries[key].text):
            found[key] = earlier.pop(0).key
    return found


def status_of(locale: Locale, texts: Mapping[str, Text]) -> Status:
    moved = renamed(locale, texts)
    kept = {*texts, *moved.values()}
    status = Status(sum(map(is_required, texts.values())), orphaned=[key for key in locale.entries if key not in kept])
    for key, text in texts.items():
        entry = locale.entries.get(moved.get(key, key))
        if not entry or not entry.text:
            status.missing += [key] * is_required(text)
        elif is_stale(entry, text):
            status.stale.append(key)
        elif is_unchanged(entry, text):
            status.unchanged.append(key)
        status.approved += bool(entry and entry.approved and entry.text and not is_stale(entry, text))
    return status


def updated(locale: Locale, texts: Mapping[str, Text], offered: Collection[str]) -> Locale:
    """In reading order, with today's sources. Of the texts that need no translation, only the `offered` stand empty."""
    entries, moved = {}, renamed(locale, texts)
    for key, text in texts.items():
        entry = locale.entries.get(key) or Entry(key, locale.position)
        if earlier := locale.entries.get(moved.get(key, "")):
            entry = replace(earlier, key=key, comments=[*earlier.comments, *entry.comments])
        if entry.text or entry.comments or is_required(text) or key in offered:
            entries[key] = _in_step(entry, text)
    kept = {*texts, *moved.values()}
    for key, entry in locale.entries.items():
        if key not in kept and (entry.text or entry.comments):
            entries[key] = replace(entry, unused=True)
    return replace(locale, entries=entries)


def _in_step(entry: Entry, text: Text) -> Entry:
    was, same = entry.was if entry.text else None, entry.same
    if entry.text and entry.source is None:  # nobody knows what it was translated from, so it is marked for review
        was = text.value if was is None else was
    elif entry.text and entry.source is not None and as_compared(entry.source) != as_compared(text.value):
        translated = entry.source if was is None else was
        was = None if as_compared(translated) == as_compared(text.value) else translated  # None: the change was undone
        same = same and entry.text.split() == entry.source.split()  # other numbers were approved for that source only
    approved = entry.approved and was is None if entry.text else None
    return replace(entry, source=text.value, was=was, same=same, approved=approved, unused=False)
