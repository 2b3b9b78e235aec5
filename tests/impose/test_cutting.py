import pytest
from PIL import Image
from support import run, where

from generator import api
from generator.base.units import PAPERS, PT

RED, WHITE = (255, 0, 0), (255, 255, 255)


@pytest.fixture
def reds(game):
    return game.layout("front: {shape: rect, fill: '#f00'}").rows("- {id: a, copies: 4}")


def hexagons(game, count=24):
    return game.edit("game.yaml", "size: poker", "shape: hexagon\n    size: 40mm").rows(
        f"- {{title: Lake, copies: {count}}}"
    )


def test_hexagons_nest_and_the_manifest_has_their_corners(game):
    output = hexagons(game, 31).build()
    fronts = [piece["faces"][0] for piece in output.pieces]
    assert {face["page"] for face in fronts} == {3}  # in rows, 24 would fit
    assert sorted(fronts[0]["box"][2:]) == [40, 46.188]
    assert all(len(face["outline"]) == 6 for piece in output.pieces for face in piece["faces"])
    assert sum(corner in fronts[1]["outline"] for corner in fronts[0]["outline"]) == 2
    assert "honeycomb" in output.pages()[0]


def test_words_outside_a_hexagon_are_refused(game):
    problem = hexagons(game).write("layouts/needs.yaml", "front: {text: Corner, padding: 2}").problem()
    assert "slanting edge" in problem["message"]


def test_a_hexagons_picture_has_clear_corners(game):
    assert run("export", "png", hexagons(game).path, "-o", game.out, "--dpi", "50").exit_code == 0
    with Image.open(game.out / "needs-lake-front.png") as image:
        assert (image.getpixel((2, 2))[3], image.getpixel((2, 45))[3]) == (0, 255)


@pytest.mark.parametrize(
    ("keys", "line"),
    [("size: poker\n    shape: hexagon", 9), ("shape: round\n    corners: 3mm", 10), ("corners: 40mm", 9)],
)
def test_a_shape_that_cannot_be(game, keys, line):
    assert where(game.edit("game.yaml", "size: poker", keys).problem())[:2] == ("game.yaml", line)


def test_rounded_corners_are_drawn_and_ordered(game):
    game.layout("front: {space: }").edit("game.yaml", "size: poker", "corners: 10mm")
    output = game.build()
    x, y, *_ = output.pieces[0]["faces"][0]["box"]
    arc = output.image(3, per_mm=10).convert("L").crop((10 * x + 26, 10 * y + 26, 10 * x + 33, 10 * y + 33))
    assert arc.getextrema()[0] < 230
    assert "radius 10 mm" in game.build("--print", "shop").pages()[0]


def test_a_gap_is_filled_with_bleed_and_a_reprint_keeps_it(reds):
    output = reds.build("--gap", "4")
    first, second = (piece["faces"][0]["box"] for piece in output.pieces[:2])
    assert second[0] - first[0] == pytest.approx(67)
    image = output.image(3, per_mm=10)
    assert {image.getpixel((10 * (first[0] + 63) + n, 10 * first[1] + 400)) for n in range(3, 37)} == {RED}
    assert "waste" in output.pages()[0]
    reds.rows("- {id: a, copies: 6}")
    assert reds.build("--since", reds.out / "manifest.json").manifest["gap"] == 4


@pytest.mark.parametrize(
    ("marks", "side", "corner"), [("lines", True, True), ("corners", False, True), ("none", False, False)]
)
def test_marks(game, marks, side, corner):
    output = game.layout("front: {space: }").build("--marks", marks)
    image, (x, y, *_) = output.image(3, per_mm=10).convert("L"), output.pieces[0]["faces"][0]["box"]
    areas = ((10 * x - 5, 10 * y + 400, 10 * x + 5, 10 * y + 410), (10 * x - 20, 10 * y - 20, 10 * x + 20, 10 * y + 20))
    assert [image.crop(area).getextrema()[0] < 240 for area in areas] == [side, corner]


@pytest.mark.parametrize("options", [("--gap", "21"), ("--gap", "wide"), ("--gap", "2", "--print", "shop")])
def test_a_gap_that_cannot_be(game, options):
    assert run("build", game.path, "-o", game.out, *options).exit_code == 2


@pytest.mark.parametrize("paper", ["legal", "tabloid"])
def test_american_papers_keep_the_rulebook_on_letter(game, paper):
    output = game.write("rulebook.yaml", "- {id: a, title: Aim, text: Win.}").build("--paper", paper)
    sizes = [[length * PT for length in output.pdf(name)[0].get_size()] for name in ("kit.pdf", "rulebook.pdf")]
    assert sizes == [pytest.approx(PAPERS[name], abs=0.01) for name in (paper, "letter")]


def test_the_api_takes_them_too(reds):
    api.build(reds.path, reds.out, gap=3, marks="none")
    assert '"gap": 3.0, "marks": "none"' in (reds.out / "manifest.json").read_text(encoding="utf-8")
