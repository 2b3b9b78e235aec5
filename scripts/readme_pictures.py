"""Make the README's pictures from the real kits: python -m scripts.readme_pictures."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from generator.export.images import rendered
from generator.frame.items import Frame
from generator.pipeline.job import Job
from generator.pipeline.proof import Proof, prove

DOCS = Path(__file__).resolve().parent.parent / "docs"
WIDTH, GAP, CORNER = 2800, 40, 16  # pixels, at twice the final size
GAMES = ("participedia", "what-if", "peace-so-cracy", "koine", "fcap")
# Game, language, component, and which of its pieces.
CARDS = [
    ("participedia", "ar", "cards", 14), ("what-if", "el", "plans", 8), ("peace-so-cracy", "th", "narratives", 15),
    ("koine", "hi", "cards", 20), ("fcap", "sw", "events", 20),
]  # fmt: skip
BOARDS = [("fcap", "en", "main-board", 0), ("peace-so-cracy", "en", "peace-board", 0)]


@cache
def proof_of(game: str, language: str) -> Proof:
    outcome, proof = prove(Job(game, language))
    if not (proof and outcome.ok):
        raise SystemExit(f"Mend it first: kitpress check {game} --lang {language}")
    return proof


def front(game: str, language: str, component: str, index: int) -> Frame:
    return [piece for piece in proof_of(game, language).pieces if piece.component == component][index].front


def cover(game: str) -> Frame:
    book = proof_of(game, "en").rulebook
    assert book
    return book.pages[0]


def row_of(faces: Sequence[Frame]) -> list[Image.Image]:
    """All as high as each other, and together as wide as the picture."""
    shapes = [face.width / face.height for face in faces]
    height = int((WIDTH - GAP * (len(faces) + 1)) / sum(shapes))
    return list(rendered([(face, (int(height * shape), height)) for face, shape in zip(faces, shapes, strict=True)]))


def lay(table: Image.Image, picture: Image.Image, x: int, y: int) -> None:
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), CORNER, fill=255)
    shadow = Image.new("L", table.size)
    shadow.paste(70, (x, y + 5), mask)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    table.paste(picture, (x, y), mask)


def save(name: str, *faces: Sequence[Frame]) -> None:
    rows = [row_of(row) for row in faces]
    table, y = Image.new("RGB", (WIDTH, GAP + sum(row[0].height + GAP for row in rows)), "#e9e4d8"), GAP
    for row in rows:
        x = GAP
        for picture in row:
            lay(table, picture, x, y)
            x += picture.width + GAP
        y += row[0].height + GAP
    table.reduce(2).save(DOCS / name, optimize=True)


if __name__ == "__main__":
    save("games.png", [cover(game) for game in GAMES], [front(*card) for card in CARDS])
    save("boards.png", [front(*board) for board in BOARDS])
