"""What is printed: made-up words, the same on every run, as cards and as a rulebook."""

import io
import random
from pathlib import Path
from typing import NamedTuple

from PIL import Image

VOCABULARY = 5000
WORDS_ON_A_CARD = 45
ICONS = (
    "shield", "hearts", "cow", "wheat", "village", "vote", "scales", "megaphone", "well", "bridge",
    "open-book", "sun", "oak", "coins", "key", "anchor", "compass", "crown", "feather", "hourglass",
)  # fmt: skip
COLOURS = ("#c0362c", "#1f7a50", "#1f6fc0", "#7245a3", "#80522a", "#127680")
_SENTENCE = 15  # words


class Card(NamedTuple):
    id: str
    title: str
    text: str
    icon: str
    colour: str


class Author:
    """Every word is as likely as any other, which is harder on a cache of words than a real language is."""

    def __init__(self) -> None:
        self._random = random.Random(1)
        words: dict[str, None] = {}
        while len(words) < VOCABULARY:
            letters = ("bcdfghklmnprstvw", "aeiou") * 4
            words["".join(map(self._random.choice, letters[: self._random.randint(2, 8)]))] = None
        self._words = list(words)

    def phrase(self, length: int) -> str:
        return " ".join(self._random.choices(self._words, k=length)).capitalize()

    def prose(self, length: int) -> str:
        return " ".join(f"{self.phrase(_SENTENCE)}." for _ in range(length // _SENTENCE))


def deck(count: int) -> list[Card]:
    author = Author()
    return [
        Card(f"c{n}", author.phrase(2), author.prose(WORDS_ON_A_CARD), ICONS[n % len(ICONS)], COLOURS[n % len(COLOURS)])
        for n in range(count)
    ]


def rulebook(sections: int) -> list[dict[str, str]]:
    """Each section has 300 words: paragraphs, a heading and a list."""
    author = Author()

    def text() -> str:
        steps = "\n".join(f"1. {author.prose(15)}" for _ in range(4))
        return "\n\n".join([author.prose(90), f"## {author.phrase(3)}", author.prose(75), steps, author.prose(75)])

    return [{"id": f"s{n}", "title": author.phrase(3), "text": text()} for n in range(sections)]


def paragraph(words: int) -> list[dict[str, str]]:
    """A rulebook that is one paragraph."""
    return [{"id": "all", "title": "Rules", "text": Author().prose(words)}]


def photographs(folder: Path, count: int) -> None:
    """A card for each, of 12 megapixels. They are noise, which compresses worse than any real picture."""
    channels = [Image.effect_noise((750, 1000), 80).resize((3000, 4000)) for _ in "rgb"]
    Image.merge("RGB", channels).save(saved := io.BytesIO(), "JPEG", quality=85)
    for number in range(count):
        (folder / f"{number}.jpg").write_bytes(saved.getvalue() + str(number).encode())  # so that no two are one
    rows = "".join(f"Card {number},{number}.jpg\n" for number in range(count))
    (folder / "photographs.csv").write_text(f"Title,Image\n{rows}", encoding="utf-8")
