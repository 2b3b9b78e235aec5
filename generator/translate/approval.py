"""Which texts a reviewer has approved, and so whether a translation may be called reviewed."""

from collections.abc import Mapping

from generator.model.data import Text
from generator.translate.locale import Entry, Locale
from generator.translate.status import is_stale


def is_approved_whole(locale: Locale) -> bool:
    """`status: reviewed` speaks for every text without a mark, unless they are being approved one by one."""
    return locale.setting("status") == "reviewed" and not any(entry.approved for entry in locale.entries.values())


def is_approved(entry: Entry, text: Text, whole: bool) -> bool:
    return bool(entry.text) and not is_stale(entry, text) and (whole if entry.approved is None else entry.approved)


def as_marked(approved: bool, whole: bool) -> bool | None:
    """No mark is written where the file's status says the same."""
    return None if approved == whole else approved


def unapproved(locale: Locale, texts: Mapping[str, Text]) -> list[Entry]:
    """Of the translated texts. The stale ones are left out, as they cannot be printed at all."""
    whole = is_approved_whole(locale)
    typed = ((entry, texts[key]) for key, entry in locale.entries.items() if entry.text and key in texts)
    return [entry for entry, text in typed if not (is_stale(entry, text) or is_approved(entry, text, whole))]


def standing(locale: Locale, texts: Mapping[str, Text]) -> str:
    """The status that the cover shows."""
    status = locale.setting("status") or "draft"
    return "draft" if status == "reviewed" and unapproved(locale, texts) else status
