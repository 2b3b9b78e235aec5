import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import line, lines, where

from generator.base.geometry import Rect, extent
from generator.frame.art import Shape
from generator.frame.items import leaves
from generator.impose.seams import FLAP, seams, tile_count

SPACES = """\
- {id: start, title: Start, x: 40, y: 150, next: meet}
- {id: meet, title: Meet, stop: yes, x: 90, y: 150, next: agreed}
- id: agreed
  title: Agreed?
  x: 145
  y: 150
  branches: [{to: finish, title: Aye}, {to: listen, title: Nay, via: 145 95}]
- {id: listen, title: Listen, x: 90, y: 95, next: meet}
- {id: finish, title: Finish, x: 230, y: 150, end: yes}
"""


@pytest.fixture
def board(game):
    return game.write("spaces.yaml", SPACES).add("""
        #
          map:
            kind: track
            data: spaces.yaml
            regions: [{title: Talk, x: 10, y: 55, width: 165, height: 130, colour: green}]
            places: [{holds: needs, x: 310, y: 150}]
    """)


def middle(found):
    return found.x + found.width / 2


def arrows(face):
    """Each arrow's tip, and the way that it points."""
    shapes = ((leaf.outline, matrix) for leaf, matrix in leaves(face) if isinstance(leaf, Shape))
    heads = [[m.apply(*path[n][1]) for n in (3, 1)] for path, m in shapes if len(path) == 5]
    return {(round(tip[0] - tail[0]) // 2 or 0, round(tip[1] - tail[1]) // 2, tip[1] > 120) for tail, tip in heads}


def test_the_board_is_drawn_from_its_data(board):
    face = board.proof().pieces[-1].front
    assert [middle(line(face, text)) for text in ("Start", "Agreed?", "Nay", "Needs")] == pytest.approx(
        [40, 145, 145, 310]
    )
    assert 160 < middle(line(face, "Aye")) < 175
    assert line(face, "Talk").colour == (255, 255, 255)
    (dashed,) = (extent(leaf.outline) for leaf, _ in leaves(face) if isinstance(leaf, Shape) and leaf.dash)
    assert dashed[2:] == pytest.approx((63, 88))


def test_arrows_point_the_way_and_turn_with_a_mirrored_board(board):
    def along_the_foot(face):
        return {across > 0 for across, down, is_low in arrows(face) if is_low and not down}

    assert along_the_foot(board.proof().pieces[-1].front) == {True}
    assert along_the_foot(board.proof(language="ar-XB").pieces[-1].front) == {False}


@pytest.mark.parametrize(
    ("old", "new", "at", "said"),
    [
        ("end: yes}\n", "end: yes}\n- {id: lost, x: 230, y: 60, next: finish}\n", 10, '"lost" cannot be reached'),
        (", end: yes", "", 9, '"finish" is a dead end'),
        (
            "y: 95, next: meet}",
            "y: 95, next: spin}\n- {id: spin, x: 40, y: 95, next: listen}",
            8,
            "no way out: listen, spin",
        ),
        ("x: 40, y: 150", "x: 65, y: 150", 2, '"meet" overlaps "start"'),
        ("x: 230, y: 150", "x: 230, y: 237", 9, "past the edge"),
        ("y: 150, next: meet", "y: 150, next: meet, via: 90 95", 1, 'runs over "listen"'),
        ("x: 40, y: 150", "x: 58, y: 150", 1, "too short"),
        ("via: 145 95", "via: 145", 7, "an x and a y"),
        ("to: finish", "to: finnish", 7, '"finish"'),
        ("  y: 150\n", "  y: 150\n  next: finish\n", 8, "no clear way on"),
        (", x: 230", "", 9, "has no x"),
    ],
)
def test_a_fault_in_a_track_is_one_error_at_its_row(board, old, new, at, said):
    problem = board.edit("spaces.yaml", old, new).problem()
    assert (problem["file"], problem["line"]) == ("spaces.yaml", at)
    assert said in problem["message"] + problem["hint"]


def test_discs_may_lie_closer_than_their_squares(board):
    board.edit("spaces.yaml", "x: 40, y: 150", "x: 63, y: 177")
    assert not board.problems()
    assert "overlaps" in board.edit("game.yaml", "x: 310", "x: 270").problem()["message"]


def test_a_check_can_ask_about_every_loop(board):
    board.add("""
        checks:
          - for: ring in loops('map')
            assert: ring | where('stop')
            message: "no stop in {{ ring }}"
    """)
    assert not board.problems()
    assert board.edit("spaces.yaml", "stop: yes, ", "").problem()["message"] == "no stop in meet, agreed, listen"


@pytest.mark.parametrize("language", ["en", "ar-XB"])
def test_a_seam_moves_to_miss_a_space(board, language):
    board.edit("game.yaml", "data: spaces.yaml", "data: spaces.yaml\n    size: 345x250mm")
    board.edit("spaces.yaml", "x: 230", "x: 182").edit("spaces.yaml", "x: 145\n", "x: 132\n")
    proof = board.proof(language=language)
    regions = [face.tile.region for _, face in proof.kit.placed if face.tile]
    assert len(regions) == 2
    for found in lines(proof.pieces[-1].front):
        assert any(region.contains(Rect(found.x, found.baseline, found.width, 0)) for region in regions)


def test_a_seam_that_cannot_miss_is_an_error(game):
    wall = [f"{{id: s{n}, title: Something long, x: {x}, y: {y}, next: s{n + 1}}}" for n, (x, y) in
            enumerate((20 + 10 * n, 20 + 40 * (n % 6)) for n in range(34))]  # fmt: skip
    game.write("spaces.yaml", "".join(f"- {row}\n" for row in wall).replace("next: s34", "end: yes"))
    problems = game.add("#\n  map: {kind: track, data: spaces.yaml}\n").problems()
    (problem,) = [problem for problem in problems if problem["code"] == "seam"]
    assert where(problem) == ("game.yaml", 12, "seam")
    assert "x = 185" in problem["hint"]


@given(
    st.floats(200, 1500), st.floats(150, 290), st.lists(st.tuples(st.floats(0, 1500), st.floats(1, 40)), max_size=12)
)
def test_seams_give_the_fewest_tiles_that_fit_and_cross_nothing(length, room, texts):
    avoid = [(start, start + width) for start, width in texts]
    assert seams(length, room)
    if edges := seams(length, room, avoid):
        widths = [right - left for left, right in itertools.pairwise(edges)]
        assert (edges[0], edges[-1], len(widths)) == (0, length, tile_count(length, room))
        assert all(0 < width <= room - FLAP + 0.02 for width in widths[:-1])
        assert widths[-1] <= room + 0.02
        assert not any(start < edge < end for edge in edges[1:-1] for start, end in avoid)
