"""Each way of printing, read back from the finished files."""

import io
import re

import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageChops, ImageOps
from support import CORNERS, Output, red, run, where

from generator.base.geometry import Rect
from generator.base.units import PT
from generator.frame.items import Frame, leaves
from generator.impose.order import booklet


def faces(output, side):
    return [face for piece in output.pieces for face in piece["faces"] if face["side"] == side]


@pytest.mark.parametrize("size", ["poker", "poker landscape", "150x110mm"])
@pytest.mark.parametrize("mode", ["duplex-short", "manual", "fold"])
def test_the_rendered_back_flipped_or_folded_lies_on_the_front(game, mode, size):
    game.layout(CORNERS).fields("{n: integer}").edit("game.yaml", "size: poker", f"size: {size}")
    output = game.rows("".join(f"- n: {n + 4}\n" for n in range(11))).build("--print", mode)
    for front, back in {
        f["page"]: (f, b) for f, b in zip(faces(output, "front"), faces(output, "back"), strict=True)
    }.values():
        over_short_edge = mode == "duplex-short" or (mode == "fold" and front["box"][0] == back["box"][0])
        turned = (ImageOps.flip if over_short_edge else ImageOps.mirror)(red(output.image(back["page"])))
        shown = red(output.image(front["page"]))
        assert (back["page"] == front["page"]) == (mode == "fold")
        assert ImageChops.difference(shown, turned).histogram()[255] < 0.1 * shown.histogram()[255]


def test_manual_prints_all_fronts_and_then_all_backs(game):
    output = game.rows("- {title: A, copies: 19}").add("#\n  notes: {kind: sheet}\n").build("--print", "manual")
    assert sorted({face["page"] for face in faces(output, "front")}) == [2, 3, 4, 5]
    assert sorted({face["page"] for face in faces(output, "back")}) == [6, 7, 8]
    assert (len(output.pages()), output.pages()[-1]) == (9, "")
    assert all(said in output.pages()[0] for said in ("fronts: pages 2–5", "backs: pages 6–9", "20 pieces on 5 sheets"))


def test_four_poker_cards_fit_a_folded_sheet(game):
    for paper in ("a4", "letter"):
        output = game.rows("- {title: A, copies: 8}").build("--print", "fold", "--paper", paper)
        assert [face["page"] for face in faces(output, "front")] == [2] * 4 + [3] * 4


def test_simplex_folds_only_the_backs_that_say_something(game):
    game.rows(game.read("needs.yaml") + "- {id: quiz, title: Why?, back: Because.}\n").add("""
        #
          maps: {kind: boards, data: [{id: both, title: North, back: South}, {id: one, title: East}]}
          aid: {kind: cards, copies: 2}
          plain: {kind: cards, back_matters: yes}
    """).write("layouts/aid.yaml", "back: {text: Steps of a turn, padding: 5}")  # fmt: skip
    output = game.build("--print", "simplex")
    folded = [piece for piece in output.pieces if len(piece["faces"]) == 2]
    assert [piece["id"] for piece in folded] == ["quiz", "both", "aid", "aid", "plain"]
    assert all(front["page"] == back["page"] for front, back in (piece["faces"] for piece in folded))
    assert all(output.pages())
    assert output.text(output.piece("quiz")["faces"][1]) == "Because."


WORDS = {"long edge": "duplex", "short edge": "duplex-short", "back in the tray": "manual", "only decorate": "simplex",
         "two halves": "fold", "trim box": "shop"}  # fmt: skip


@pytest.mark.parametrize("mode", WORDS.values())
def test_the_guide_describes_its_own_mode_and_no_other(game, mode):
    output = game.build("--print", mode)
    assert [owner for said, owner in WORDS.items() if said in output.pages()[0]] == [mode]
    asked = {"duplex": b"DuplexFlipLongEdge", "duplex-short": b"DuplexFlipShortEdge"}.get(mode, b"Simplex")
    assert b"/Duplex /" + asked in (output.folder / "kit.pdf").read_bytes()
    assert output.manifest["print"] == mode


def test_a_piece_too_large_to_fold_is_refused_and_a_board_is_tiled(game):
    problem = game.edit("game.yaml", "size: poker", "size: 150x200mm").problem("--print", "fold")
    assert all(size in problem["message"] for size in ("150 × 200 mm", "97 × 285 mm", "198 × 140.5 mm"))
    game.edit("game.yaml", "kind: cards", "kind: boards").rows("- {title: Map, back: Sea}")
    assert [face["tile"] for face in game.build("--print", "fold").pieces[0]["faces"]] == [
        [1, 1],
        [1, 1],
        [2, 1],
        [2, 1],
    ]


def test_a_back_offset_moves_the_backs_and_nothing_else(game):
    plain = game.build()
    boxes, images = [face["box"] for face in plain.pieces[0]["faces"]], [plain.image(page) for page in (3, 4)]
    moved = game.build("--back-offset", "1.5,-2")
    assert [face["box"] for face in moved.pieces[0]["faces"]] == [boxes[0], [138, 14.5, 63, 88]]
    assert moved.image(3).tobytes() == images[0].tobytes()
    before, after = (ImageOps.invert(image).getbbox() for image in (images[1], moved.image(4)))
    assert [new - old for old, new in zip(before, after, strict=True)] == pytest.approx([6, -8, 6, -8], abs=1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_calibration_cross_reads_zero_on_a_true_printer(tmp_path, paper):
    assert run("calibrate", "--paper", paper, "-o", tmp_path).exit_code == 0
    front, back = pdf = Output(tmp_path).pdf("calibration.pdf")
    middle = [length / 2 for length in front.get_size()]

    def centres(page):
        bounds = (item.get_bounds() for item in page.get_objects() if item.type == raw.FPDF_PAGEOBJ_PATH)
        return [((left + right) / 2, (bottom + top) / 2) for left, bottom, right, top in bounds]

    text = back.get_textpage()
    zeros = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1) == "0"]
    assert len(pdf) == 2
    assert centres(front).count(pytest.approx(middle, abs=0.01)) == 2
    assert (zeros[0][0] + zeros[0][2]) / 2 == pytest.approx(middle[0], abs=0.3)
    assert (zeros[1][1] + zeros[1][3]) / 2 == pytest.approx(middle[1], abs=0.5)


def test_a_shop_gets_true_sizes_with_real_bleed_and_an_order(game):
    game.add("#\n  map: {kind: board, size: 600x400mm}\n").write("rulebook.yaml", "- title: Rules")
    output = game.build("--print", "shop")
    names = ["booklet.pdf", "editions", "kit.pdf", "manifest.json", "rulebook.pdf", "shop-map.pdf", "shop-needs.pdf"]
    assert sorted(file.name for file in output.folder.iterdir()) == [".kitpress-files.json", *names]
    assert [(face["file"], face["page"]) for face in output.piece("rest")["faces"]] == [
        ("shop-needs.pdf", n) for n in (5, 6)
    ]
    page, (board,) = output.pdf("shop-needs.pdf")[0], output.pdf("shop-map.pdf")
    assert [length * PT for length in (*page.get_trimbox(), *page.get_bleedbox())] == pytest.approx(
        [3, 3, 66, 91, 0, 0, 69, 94], abs=0.01
    )
    assert [length * PT for length in board.get_trimbox()] == pytest.approx([3, 3, 603, 403], abs=0.01)
    image = output.image(1, "shop-needs.pdf")
    assert image.getpixel((1, 1)) == image.getpixel((image.width - 3, 30)) != (255, 255, 255)
    assert "Needs × 3 shop-needs.pdf 63 × 88 mm, two-sided Card" in output.pages()[0]
    assert sorted(file.name for file in game.build().folder.iterdir()) == [".kitpress-files.json", *names[1:5]]


def test_a_shop_is_warned_of_text_at_the_cut_and_coarse_images(game):
    Image.new("RGB", (300, 300)).save(saved := io.BytesIO(), "PNG")
    game.write("images/a.png", saved.getvalue())
    game.layout("front: {column: [{text: Edge, padding: 2}, {image: a.png, width: 50.8}]}")
    problems = game.problems("--print", "shop")
    assert [where(problem) for problem in problems] == [
        ("game.yaml", 7, "unsafe-margin"),
        ("layouts/needs.yaml", 1, "low-resolution"),
    ]
    assert "150 dpi" in problems[1]["message"]
    assert not game.problems()
    assert (
        not game.edit("layouts/needs.yaml", "2}", "3}")
        .edit("layouts/needs.yaml", "50.8", "25.4")
        .problems("--print", "shop")
    )


@pytest.mark.parametrize(("right_to_left", "order"), [(False, "_1 2_ 63 45"), (True, "1_ _2 36 54")])
def test_a_booklet_reads_in_order_once_folded(game, right_to_left, order):
    game.layout("front: {text: '{{ id }}'}").rows("".join(f"- id: {n}\n" for n in range(1, 7)))
    spreads = booklet([piece.front for piece in game.proof().pieces], right_to_left)
    shown = [{matrix.e > 0: leaf.text for leaf, matrix in leaves(spread)} for spread in spreads]
    assert " ".join(spread.get(False, "_") + spread.get(True, "_") for spread in shown) == order
    assert len(booklet([Frame(1, 1)] * 9, False)) == 6


def test_several_kits_are_packed_together_and_numbered_on_their_fronts(game):
    game.write("rulebook.yaml", "- {title: A}\n- {title: B, new_page: yes}")
    single = game.build().manifest["edition"]
    output = game.build("--kits", "3")
    assert (output.manifest["kits"], output.manifest["edition"], len(output.pdf())) == (3, single, 4)
    assert [piece["kit"] for piece in output.pieces] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert [output.text(piece["faces"][0])[-1] for piece in output.pieces] == list("111222333")
    assert {output.text(face) for face in faces(output, "back")} == {"Village Needs"}
    assert [re.findall(r"Kit \d", page) for page in output.pages("rulebook.pdf")][::4] == [
        ["Kit 1"],
        ["Kit 2"],
        ["Kit 3"],
    ]


def test_grey_has_no_colour_left_even_in_pictures(game):
    Image.new("RGB", (360, 360), "red").save(saved := io.BytesIO(), "JPEG")
    game.write("images/a.jpg", saved.getvalue()).fields("{photo: {type: image, optional: yes}}")
    output = game.edit("needs.yaml", "copies: 2", "photo: a.jpg").build("--ink", "gray")
    for page in (1, 3, 4):
        first, second, third = (channel.tobytes() for channel in output.image(page).split())
        assert first == second == third
    assert output.manifest["ink"] == "grey"


@pytest.mark.parametrize("ink", ["low", "grey,low"])
def test_low_ink_keeps_every_word_and_turns_white_ones_dark(game, ink):
    full = game.build()
    used, said = full.ink(), full.pages()
    low = game.build("--ink", ink)
    assert low.pages() == said
    assert low.ink() < 0.6 * used  # the guide's text is most of what is left
    x, y, width, _ = low.piece("rest")["faces"][0]["box"]
    band = Rect(x + 3, y + 4, width - 6, 8)
    title = low.image(3).convert("L").crop([4 * length for length in (band.x, band.y, band.right, band.bottom)])
    assert (title.getextrema()[0] < 110, title.getpixel((title.width - 2, 2))) == (True, 255)


@pytest.mark.parametrize("fill", ["#fdf0e0", "#c03020"])
@pytest.mark.parametrize("ground", ["#ffffff", "#c03020"])
def test_low_ink_keeps_hidden_what_a_fill_hid(game, fill, ground):
    line = "{shape: line, points: 0 44 63 44, stroke: black, stroke_width: 0.5}"
    cover = f'{{shape: rect, at: centre, width: 20, height: 20, fill: "{fill}"}}'
    game.layout(f'front: {{fill: "{ground}", stack: [{line}, {cover}]}}')
    output = game.build("--ink", "low")
    face = output.pieces[0]["faces"][0]
    box, image = Rect(*face["box"]), output.image(face["page"], per_mm=8).convert("L")
    x, y = (round(8 * length) for length in box.centre)
    assert image.crop((x - 64, y - 64, x + 64, y + 64)).getextrema() == (255, 255)
    assert image.crop((x - 160, y - 160, x + 160, y + 160)).getextrema()[0] < 60
