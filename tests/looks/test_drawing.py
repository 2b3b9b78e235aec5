"""Each thing that can be drawn, against a small picture of it. `pytest --remake-pictures` writes those anew."""

from functools import cache
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from support import Output, run

PICTURES = Path(__file__).parent / "pictures"
PLAIN = "dashes line-caps even-odd opacity shapes clip rotation pattern bitmap photo styles own-font scripts table"
CASES = {
    **{name: (name, ()) for name in [*PLAIN.split(), "round", "pawn", "die", "urn", "tuck", "road"]},
    "unflipped": ("flipped", ()),
    "flipped": ("flipped", ("--lang", "ar-XB")),
    "low-ink": ("shapes", ("--ink", "low")),
    "grey": ("photo", ("--ink", "grey")),
}
PER_MM = 4


@cache
def built(game, options):
    result = run("build", game, "-o", out := game.parent / "-".join(["out", *options]), "--draft", *options)
    assert result.exit_code == 0, result.output
    return Output(out)


def differing_pixels(one, other):
    """Less a renderer's own doubts about an edge."""
    soft = (image.filter(ImageFilter.BoxBlur(1)) for image in (one, other))
    return sum(sum(band.histogram()[40:]) for band in ImageChops.difference(*soft).split())


@pytest.mark.parametrize("name", CASES)
def test_it_looks_like_its_picture(features, request, tmp_path, name):
    piece, options = CASES[name]
    output = built(features.path, options)
    face = output.piece(piece)["faces"][0]
    x, y, width, height = (round(PER_MM * length) for length in face["box"])
    drawn = output.image(face["page"], per_mm=PER_MM).crop((x, y, x + width, y + height))
    if request.config.getoption("--remake-pictures"):
        drawn.save(PICTURES / f"{name}.png", optimize=True)
    drawn.save(tmp_path / "drawn.png")
    with Image.open(PICTURES / f"{name}.png") as picture:
        assert (drawn.size, differing_pixels(drawn, picture)) == (picture.size, 0), f"see {tmp_path / 'drawn.png'}"
