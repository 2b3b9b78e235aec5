import math
from collections import Counter
from contextlib import suppress
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageOps
from support import CORNERS, red, where

from generator.base.geometry import Rect, corners
from generator.base.problems import Mistake
from generator.base.units import PAPERS, Size
from generator.frame.edges import Edge
from generator.frame.items import Frame, Group
from generator.frame.pieces import Piece
from generator.impose.pages import back_page, front_page
from generator.impose.sheets import check_fits, impose
from generator.model.printing import MODES


def lengths(least, most):
    return st.floats(least, most).map(lambda length: round(length, 1))


def blank(size, *_):
    return Frame(*size)


papers = st.sampled_from(list(PAPERS.values()))
sizes = st.builds(Size, lengths(10, 195), lengths(10, 260)) | st.builds(Size, lengths(10, 70), lengths(10, 70))
lots = st.tuples(sizes, st.sampled_from(["card", "paper"]), st.lists(st.booleans(), min_size=1, max_size=25))


def drawn_on(page):
    return {item.items[0]: item.matrix for item in page.items if isinstance(item, Group)}


@given(st.lists(lots, min_size=1, max_size=5), papers, st.sampled_from(["duplex", "duplex-short", "manual", "fold"]))
def test_every_piece_lies_once_inside_the_margins_with_its_back_behind_it(lots, paper, mode):
    pieces = [
        Piece("c", "id", 1, Frame(*size), Frame(*size) if has_back else None, "", {}, stock)
        for size, stock, has_backs in lots
        for has_back in has_backs
    ]
    pieces = [piece for piece in pieces if fits(piece, paper, mode)]
    sheets = impose(pieces, paper, MODES[mode])
    assert Counter(face.piece for sheet in sheets for face in sheet.front) == Counter(pieces)
    assert Counter(face.piece for sheet in sheets for face in sheet.back) == Counter(p for p in pieces if p.back)
    for sheet in sheets:
        on_front = sheet.front + sheet.back if sheet.fold else sheet.front
        assert bool(sheet.fold) == (mode == "fold" and bool(sheet.back))
        assert len({face.piece.stock for face in sheet.front}) == 1
        assert not any(a.box.overlaps(b.box) for a, b in combinations(on_front, 2))
        assert all(Rect(0, 0, *paper).outset(-6).contains(face.box) for face in sheet.front + sheet.back)
        fronts, backs = drawn_on(front_page(sheet, paper, blank, blank)), drawn_on(back_page(sheet, paper))
        for face in on_front:
            assert fronts[face.face].around(Rect(0, 0, *face.piece.size)) == pytest.approx(face.box)
        for label in fronts.keys() - {face.face for face in on_front}:
            assert not any(
                fronts[label].around(Rect(0, 0, label.width, label.height)).overlaps(f.box) for f in on_front
            )
        over_short_edge = "short" in (sheet.fold or mode)
        for face in sheet.back:
            # Seen through the paper, the front's top left corner is the back's top right one, and so on.
            width, height = face.piece.size
            for x, y in ((0, 0), (width, 0), (0, height)):
                across, down = fronts[face.piece.front].apply(x, y)
                through = (across, paper.height - down) if over_short_edge else (paper.width - across, down)
                assert backs[face.face].apply(width - x, y) == pytest.approx(through)


def fits(piece, paper, mode):
    try:
        check_fits(piece, paper, MODES[mode])
    except Mistake:
        assert (mode, bool(piece.back)) == ("fold", True)
        assert min(piece.size) > paper.width / 2 - 8
        return False
    return True


@given(st.builds(Size, lengths(300, 900), lengths(100, 900)), st.sampled_from([PAPERS["a4"], PAPERS["letter"]]))
def test_tiles_cover_a_board_once_and_fit_the_paper(size, paper):
    sheets = impose([Piece("c", "id", 1, Frame(*size), Frame(*size), "", {}, may_tile=True)], paper, MODES["duplex"])
    tiles = [sheet.front[0].tile for sheet in sheets]
    assert [tile.number for tile in tiles] == list(range(1, len(tiles) + 1))
    assert sum(tile.region.width * tile.region.height for tile in tiles) == pytest.approx(size.width * size.height)
    assert all(Rect(0, 0, *size).contains(tile.region) for tile in tiles)
    assert not any(a.region.overlaps(b.region) for a, b in combinations(tiles, 2))
    assert all(
        Rect(0, 0, *paper).outset(-6).contains(face.box) for sheet in sheets for face in sheet.front + sheet.back
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "rotations"), [("poker", [0, 0]), ("poker landscape", [90, 270])])
def test_the_rendered_back_flipped_lies_on_the_front(game, paper, size, rotations):
    game.layout(CORNERS).fields("{n: integer}").edit("game.yaml", "size: poker", f"size: {size}")
    output = game.rows("".join(f"- n: {n % 12 + 1}\n" for n in range(17))).build("--paper", paper)
    assert [face["rotation"] for face in output.pieces[0]["faces"]] == rotations
    for page in (3, 5):
        front, back = red(output.image(page)), ImageOps.mirror(red(output.image(page + 1)))
        assert front.histogram()[255] > 5000
        assert ImageChops.difference(front, back).histogram()[255] < 0.08 * front.histogram()[255]


def test_the_tenth_card_has_its_back_in_the_mirrored_slot(game):
    output = game.rows("".join(f"- {{id: c{n}, title: Front {n}, back: Back {n}}}\n" for n in range(10))).build()
    front, back = output.piece("c9")["faces"]
    assert (front["page"], front["box"], back["page"], back["box"]) == (
        5,
        [10.5, 16.5, 63, 88],
        6,
        [136.5, 16.5, 63, 88],
    )
    assert [output.text(piece["faces"][1]) for piece in output.pieces] == [f"Back {n}" for n in range(10)]


def test_pieces_without_a_back_shift_nothing(game):
    game.layout("back: {text: '{{ back }}', if: back, padding: 5}").rows("- id: a\n- id: b\n- {id: c, back: Mine}")
    output = game.build()
    assert [len(piece["faces"]) for piece in output.pieces] == [1, 1, 2]
    assert output.piece("c")["faces"][1]["box"] == [10.5, 16.5, 63, 88]
    assert output.pages()[3] == "Mine"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_label_and_marks_touch_no_piece(game, paper):
    output = game.layout("front: {space: }\nback: none").rows("- {id: a, copies: 9}").build("--paper", paper)
    page, boxes = output.image(3, per_mm=10), [Rect(*piece["faces"][0]["box"]) for piece in output.pieces]
    assert {piece["faces"][0]["page"] for piece in output.pieces} == {3}
    assert f"Page 3 · Edition {output.manifest['edition']}" in output.pages()[2]
    for box in (box.outset(-0.2) for box in boxes):
        assert (
            page.crop([round(10 * n) for n in (box.x, box.y, box.right, box.bottom)]).getextrema() == ((255, 255),) * 3
        )
    above = page.crop([round(10 * n) for n in (boxes[1].x - 1, boxes[1].y - 5, boxes[1].x + 1, boxes[1].y - 2)])
    assert above.convert("L").getextrema()[0] < 128
    assert output.image(4).getextrema() == ((255, 255),) * 3


def test_a_custom_size_is_exact_in_the_pdf(game):
    game.layout("front: {shape: rect, fill: '#f00', radius: 0.01}").edit("game.yaml", "size: poker", "size: 59x86mm")
    output = game.build()
    left, top, right, bottom = red(output.image(3, per_mm=10)).getbbox()
    assert output.pieces[0]["faces"][0]["box"] == [16.5, 19.5, 59, 86]
    assert [left, top, right - left, bottom - top] == pytest.approx([165, 195, 590, 860], abs=2.1)


def test_a_piece_too_large_for_the_paper_is_refused_with_the_limit(game):
    problem = game.edit("game.yaml", "size: poker", "size: 250x300mm").problem()
    assert where(problem) == ("game.yaml", 9, "too-large")
    assert "250 × 300 mm" in problem["message"]
    assert "198 × 285 mm" in problem["message"]
    assert not game.problems("--paper", "a3")


def test_small_components_share_a_sheet_and_the_guide_says_where(game):
    game.add("""
        #
          hearts: {kind: tokens, shape: round, size: 18mm, icon: hearts, copies: 30}
          notes: {kind: sheets}
          pawns: {kind: standups, copies: 4}
          die: {kind: die}
    """)
    output = game.build()
    pages = {(piece["component"], piece["faces"][0]["page"]) for piece in output.pieces}
    assert pages == {("needs", 3), ("hearts", 3), ("pawns", 3), ("die", 3), ("notes", 5)}
    guide = " ".join(output.pages()[:2])
    assert all(
        said in guide for said in ("Hearts × 30 Pages 3–4", "Notes × 1 Pages 5–6", "A glue stick", "as squares first")
    )


MAP = """
    front:
      stack:
        - {shape: polygon, points: "4% 3%, 90% 30%, 35% 95%", fill: "#f00"}
        - {text: Here, at: bottom end, x: 9, y: 9}
    back: {stack: [{shape: polygon, points: "96% 3%, 10% 30%, 65% 95%", fill: "#f00"}]}
"""


@pytest.mark.parametrize(("size", "turned"), [((360, 500), False), ((520, 350), True)])
def test_tiles_glued_together_show_the_whole_board_on_both_sides(game, size, turned):
    game.layout(MAP).edit("game.yaml", "kind: cards", "kind: board").edit(
        "game.yaml", "poker ", f"{size[0]}x{size[1]}mm "
    )
    output = game.build()
    faces = output.pieces[0]["faces"]
    assert [face["tile"] for face in faces[::2]] == [[1, 1], [2, 1], [1, 2], [2, 2]]
    assert [face["rotation"] for face in faces[:2]] == [90 * turned, 270 * turned]
    width, height = (4 * length for length in size)
    expected = Image.new("L", (width, height))
    ImageDraw.Draw(expected).polygon(
        [(x * width, y * height) for x, y in ((0.04, 0.03), (0.9, 0.3), (0.35, 0.95))], 255
    )
    for side in ("front", "back"):
        glued = Image.new("L", (width, height))
        for face in (face for face in faces if face["side"] == side):
            box = Rect(*(round(4 * length) for length in face["box"]))
            tile = red(output.image(face["page"])).crop((box.x, box.y, box.right, box.bottom))
            tile = tile.rotate(face["rotation"], expand=True)
            corner = (face["tile"][0] - 1) * width // 2, (face["tile"][1] - 1) * height // 2
            glued.paste(ImageOps.mirror(tile) if side == "back" else tile, corner)
        assert ImageChops.difference(glued, expected).histogram()[255] < 0.01 * expected.histogram()[255]
    pages = output.pages()
    assert ["Here" in page for page in pages[2::2]] == [False, False, False, True]
    assert all(said in pages[2] for said in ("Tile 1: glue tile 2 here", "Tile 1: glue tile 3 here"))
    assert "Start with tile 1" in " ".join(pages[:2])


hexagons = st.builds(lambda flats: (Size(flats, flats * 2 / 3**0.5), Edge("hexagon")), lengths(12, 120))
shapes = st.tuples(hexagons | st.tuples(sizes, st.just(Edge())), st.integers(1, 30))


def depth(one, other):
    """How far two convex outlines reach into each other; less than 0 if they lie apart."""
    sides = [(a, b) for points in (one, other) for a, b in zip(points, [*points[1:], points[0]], strict=True)]
    ways = [((b[1] - a[1]) / math.dist(a, b), (a[0] - b[0]) / math.dist(a, b)) for a, b in sides]
    ways += [(0, 1), (1, 0)]  # for two that lie tip to tip
    spans = ([[x * u + y * v for x, y in points] for points in (one, other)] for u, v in ways)
    return min(min(max(a) - min(b), max(b) - min(a)) for a, b in spans)


def outline_of(face, box=None):
    box = box or face.box
    return face.piece.edge.corners(box) or [
        (box.x, box.y),
        (box.right, box.y),
        (box.right, box.bottom),
        (box.x, box.bottom),
    ]


@given(
    st.lists(shapes, min_size=1, max_size=3),
    papers,
    st.sampled_from(["duplex", "duplex-short", "fold"]),
    st.just(0) | lengths(0.5, 20),
)
def test_outlines_keep_their_gap_and_no_bleed_lies_on_a_neighbour(lots, paper, mode, gap):
    pieces = [
        Piece("c", "id", 1, Frame(*size), Frame(*size), "", {}, edge=edge)
        for (size, edge), count in lots
        for _ in range(count)
    ]
    pieces = [piece for piece in pieces if size_fits(piece, paper, mode)]
    sheets = impose(pieces, paper, MODES[mode], gap=gap)
    assert Counter(face.piece for sheet in sheets for face in sheet.front) == Counter(pieces)
    for sheet in sheets:
        assert all(Rect(0, 0, *paper).outset(-6).contains(face.box) for face in sheet.front + sheet.back)
        page = front_page(sheet, paper, blank, blank)
        drawn = {
            item.items[0]: item for item in (*page.items, *back_page(sheet, paper).items) if isinstance(item, Group)
        }
        for a, b in permutations(sheet.front, 2):
            if a.box.outset(25).overlaps(b.box):
                assert depth(outline_of(a), outline_of(b)) <= -gap + 0.02
                clip = drawn[a.face].clip
                bled = outline_of(a, Rect(*clip[0][1])) if clip[0][0] == "rect" else corners(clip)
                assert depth(bled, outline_of(b)) <= 0.02
        for face in sheet.back:
            width, height = face.piece.size
            across, down = drawn[face.piece.front].matrix.apply(0, 0)
            through = (across, paper.height - down) if "short" in (sheet.fold or mode) else (paper.width - across, down)
            assert drawn[face.face].matrix.apply(width, 0) == pytest.approx(through)
            shown = [drawn[face.face].matrix.apply(*corner) for corner in outline_of(face, Rect(0, 0, width, height))]
            assert all(any(math.dist(a, b) < 0.01 for b in outline_of(face)) for a in shown)


def size_fits(piece, paper, mode):
    with suppress(Mistake):
        check_fits(piece, paper, MODES[mode])
        return True
    return False
