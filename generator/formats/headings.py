"""Finds a worksheet's row of headings, which may have a title and notes above it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence

SEARCHED = 30  # rows that hold something
_LANGUAGE = re.compile(r"(_?[(（][^()（]+[)）]|[_:：-]+[a-z]{2}([_-][a-z]{2,4})?)$")  # as in title_fr


def folded(heading: str) -> str:
    """`Hit Points` gives `hit_points`."""
    plain = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b\u200e\u200f]", "", heading)).lower()
    return re.sub(r"[\s._]+", "_", plain).strip("_:")


def count_known(row: Iterable[str], known: Collection[str]) -> int:
    return len({name for name in map(folded, row) if name in known or _LANGUAGE.sub("", name) in known})


def find_headings(rows: Sequence[Sequence[str]], known: Collection[str]) -> int:
    """The index of the headings, among rows without their empty cells."""
    rows = rows[:SEARCHED]
    best, most, widest = None, 0, 0
    for index, row in enumerate(rows):
        count = count_known(row, known)
        # A card may be called "Back", or forbid "Title" and "Text", but its row is no wider than the headings above it.
        is_first = best is None and (count > 1 or widest == 1)
        if count > most and (len(row) > widest or is_first or (count > 1 and count == len(row))):
            best, most = index, count
        widest = max(widest, len(row))
    if best is not None:
        return best
    return next((index for index, row in enumerate(rows) if len(row) > 1 and 2 * len(row) > widest), 0)
