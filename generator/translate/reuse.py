"""What has been translated already, in this game or another, so that nothing is typed twice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches
from typing import NamedTuple

from generator.assets.folder import shipped_games
from generator.base.language import Language
from generator.base.problems import Problems
from generator.translate.files import Locales
from generator.translate.locale import Locale
from generator.translate.status import as_compared

_ALIKE = 0.7  # how much of two sources must match
_LONGEST_COMPARED = 600  # characters; a longer source is only matched exactly


class Offer(NamedTuple):
    source: str
    text: str
    game: str  # empty for the game at hand


def offers_of(locale: Locale, game: str = "") -> list[Offer]:
    """Its commonest translation of a source comes first. A stale one is a translation of nothing that is known."""
    entries = (entry for entry in locale.entries.values() if entry.text and entry.was is None)
    counts = Counter(Offer(as_compared(entry.source), entry.text, game) for entry in entries if entry.source)
    return [offer for offer, _ in counts.most_common()]


def offers_elsewhere(own: Locales, language: Language, others: Iterable[Locales] = ()) -> Iterator[Offer]:
    """From the `others` and the shipped games. For a copy of a shipped translation, the shipped one comes first."""
    shipped = own.all(own=False).get(language.tag)
    if shipped and not shipped.writable and (locale := shipped.read(language, Problems())):
        yield from offers_of(locale, own.path.stem)
    games = [*others, *(Locales(name, path) for name, path in shipped_games().items())]
    for path, locales in {locales.path.resolve(): locales for locales in games}.items():
        file = locales.all().get(language.tag) if path != own.path.resolve() else None
        if file and (locale := file.read(language, Problems())):
            yield from offers_of(locale, path.stem)


def best_offers(source: str, offers: Iterable[Offer], most: int = 3) -> list[Offer]:
    """Those for the same source first, then the most alike, each translation once."""
    source, by_source = as_compared(source), dict[str, list[Offer]]()
    for offer in offers:
        by_source.setdefault(offer.source, []).append(offer)
    close = get_close_matches(source, by_source, most + 1, _ALIKE) if len(source) <= _LONGEST_COMPARED else []
    alike = (other for other in close if _share_words(source, other))
    found: dict[str, Offer] = {}
    for offer in (offer for other in [source, *alike] for offer in by_source.get(other, [])):
        found.setdefault(offer.text, offer)
    return list(found.values())[:most]


def _share_words(source: str, other: str) -> bool:
    """Letters alone would make "Test" an offer for "Rest"."""
    words = source.casefold().split(), other.casefold().split()
    return not source.isascii() or SequenceMatcher(None, *words).ratio() >= 0.5


def fill_in(locale: Locale, missing: Iterable[str], offers: Iterable[Offer]) -> int:
    """Gives each missing text a translation of the very same source, marked for review. Returns how many."""
    known = {offer.source: offer.text for offer in reversed([*offers_of(locale), *offers])}
    entries = (locale.entries[key] for key in missing if key in locale.entries)
    found = ((entry, known.get(as_compared(entry.source or ""))) for entry in entries)
    filled = {entry.key: replace(entry, text=text, was=entry.source) for entry, text in found if text}
    locale.entries |= filled
    return len(filled)
