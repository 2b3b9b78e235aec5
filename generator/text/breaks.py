"""Where a line may break, and where one character ends, from ICU."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from icu4py.breakers import CharacterBreaker, LineBreaker

from generator.base.language import Language
from generator.frame.inline import ICON_CHARACTER

_HANGUL = re.compile("[\uac00-\ud7a3]")
_LONGEST_KOREAN_WORD = 12
_LONE_HAN = re.compile(r"[\u4e00-\u9fff]\W*")
_SHORTEST_BALANCED = 4  # characters: a shorter label may be meant to stand one to a line
# Latin words and numbers with plain punctuation. In most sentences, ICU would find no break but those after a space.
_PLAIN = re.compile(r"(?:[0-9A-Za-zÀ-ÖØ-öø-ž]++(?:['’][A-Za-z]++)?+[.,:;!?]?+(?: |\Z))++")
_TO_A_SPACE = re.compile("[^ ]+ ?")


def segments(text: str, language: Language) -> list[str]:
    """The text, cut wherever a new line may start."""
    if _PLAIN.fullmatch(text):
        return _TO_A_SPACE.findall(text)
    # ICU would break before Khmer's repetition sign, which belongs to its word as "!" does.
    masked = text.replace("\u17d7", "!")
    # Strict rules keep small kana and the long-vowel mark off the start of a line.
    found = list(LineBreaker(masked, f"{language.code}@lb=strict"))
    if ICON_CHARACTER in text:
        found = list(_counts_with_their_icons(found))
    if len(found) > _SHORTEST_BALANCED and _LONE_HAN.fullmatch(found[-1]):  # it would look lost on a line of its own
        found[-2:] = ["".join(found[-2:])]
    if masked == text and not _HANGUL.search(text):
        return found
    ends = _whole_korean_words(text, accumulate(map(len, found)))
    return [text[start:end] for start, end in pairwise([0, *ends])]


def clusters(text: str) -> list[str]:
    """The characters as a reader counts them: a letter with its marks is one."""
    return list(text) if text.isascii() else list(CharacterBreaker(text, "en"))


def _counts_with_their_icons(found: list[str]) -> Iterator[str]:
    """A number and the icon that it counts are read as one word."""
    held = found[0]
    for segment in found[1:]:
        if segment.startswith(ICON_CHARACTER) and held.rstrip(" ")[-1:].isdecimal():
            held += segment
        else:
            yield held
            held = segment
    yield held


def _whole_korean_words(text: str, ends: Iterable[int]) -> Iterator[int]:
    """Unicode allows a break between any two syllables, but Korean is set word by word."""
    last = 0
    for end in ends:
        inside = text[end - 1].isalnum() and _HANGUL.match(text, end)
        if not inside or end - last >= _LONGEST_KOREAN_WORD:
            last = end
            yield end
