"""Tokens, stand-ups, dice and boxes."""

import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lines, where, words

from generator.base.geometry import bounds
from generator.base.units import Size
from generator.frame.art import Shape
from generator.frame.items import TextLine, leaves
from generator.layout.nets import NETS
from generator.model.game import PieceShape


def added(game, component, **job):
    """The pieces of one more component."""
    return game.add(f"#\n  it: {component}\n").proof(**job).pieces[3:]


def fold(net):
    """Folds a net at right angles, starting from its first panel. Gives each part's corners and normal."""
    parts = [[(round(x, 4), round(y, 4)) for x, y in polygon] for polygon in net.polygons]
    frames = {0: ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, -1))}  # origin, across, down, and out of the printed side

    def at(frame, point):
        return tuple(round(o + point[0] * u + point[1] * v, 3) for o, u, v in zip(*frame[:3], strict=True))

    pending = [0]
    while pending:
        here = pending.pop()
        for there, corners in enumerate(parts):
            shared = sorted(set(corners) & set(parts[here]))
            if there in frames or len(shared) != 2:
                continue
            _, *axes, normal = frames[here]
            crossed = int(shared[0][1] == shared[1][1])  # the axis that crosses the fold
            way = math.copysign(1, bounds(corners).centre[crossed] - shared[0][crossed])
            new_normal = tuple(way * part for part in axes[crossed])
            axes[crossed] = tuple(-way * part for part in normal)
            moved = at(((0, 0, 0), *axes), shared[0])
            origin = tuple(a - b for a, b in zip(at(frames[here], shared[0]), moved, strict=True))
            frames[there] = (origin, *axes, new_normal)
            pending.append(there)
    assert len(frames) == len(parts), "a part hangs on no fold"
    return [([at(frames[n], point) for point in parts[n]], frames[n][3]) for n in range(len(parts))]


sides = st.integers(20, 120)
boxes = st.builds(lambda w, h, d: ("box", PieceShape(Size(w, h), depth=d)), sides, sides, st.integers(8, 60))
dice = st.builds(lambda side: ("cube", PieceShape(Size(side, side), depth=side)), st.integers(10, 50))


@given(boxes | dice)
def test_a_net_folds_into_a_closed_box_with_every_tab_against_a_wall(case):
    kind, build = case
    net = NETS[kind](build)
    folded = fold(net)
    walls = {normal: corners for corners, normal in folded[:6]}
    assert len(walls) == 6
    assert len({corner for corners in walls.values() for corner in corners}) == 8
    spans = [(min(axis), max(axis)) for axis in zip(*(c for corners in walls.values() for c in corners), strict=True)]
    assert [high - low for low, high in spans] == pytest.approx([*build.size, build.depth])
    for corners, normal in folded[6:]:
        axis = [abs(part) for part in normal].index(1)
        assert {corner[axis] for corner in corners} == {walls[normal][0][axis]}
        assert all(low <= part <= high for corner in corners for part, (low, high) in zip(corner, spans, strict=True))
    assert not any(a.rect.overlaps(b.rect) for a, b in combinations(net.panels, 2))


def test_opposite_faces_of_a_die_add_up_to_seven(game):
    normals = [normal for _, normal in fold(NETS["cube"](PieceShape(Size(20, 20))))[:6]]
    assert [tuple(-part for part in normal) for normal in normals] == normals[::-1]
    (die,) = added(game, "{kind: die}")
    pips = [leaf for leaf, _ in leaves(die.front) if isinstance(leaf, Shape) and leaf.fill == (255, 255, 255)]
    assert (len(pips), die.back, die.cut) == (21, None, "net")


def test_a_die_takes_its_faces_from_rows(game):
    (die,) = added(game, "{kind: die, data: [{title: 1, copies: 2}, {title: 2, copies: 2}, {title: 3, copies: 2}]}")
    assert words(die.front) == "1 1 2 2 3 3"
    assert "6 faces" in game.edit("game.yaml", "3, copies: 2", "3").problem()["message"]


def test_a_standup_is_upright_on_both_sides_of_its_fold(game):
    (pawn,) = added(game, "{kind: standup, size: 20x30mm, data: [{title: Mayor}]}")
    front, back = [(m.apply(0, leaf.baseline)[1], m.d) for leaf, m in leaves(pawn.front) if isinstance(leaf, TextLine)]
    assert (front[1], back[1], pawn.size.width, pawn.cut) == (1, -1, 20, "straight")
    assert 40 < front[0] - back[0] < 60  # each name is near its own foot


def test_a_tuck_box_grows_with_its_deck(game):
    def unfolded(copies):
        game.rows(f"- {{title: A, copies: {copies}}}")
        return game.proof().pieces[-1].size

    game.add("#\n  it: {kind: tuck-box, holds: needs, thickness: 0.5}\n")
    small, large = unfolded(20), unfolded(40)
    assert small.width == pytest.approx(2 * (65 + 12) + 9.6)
    assert large.height - small.height == pytest.approx(2 * 10)
    assert "unfolded" in game.rows("- {title: A, copies: 300}").problem()["message"]


def test_a_ballot_boxs_slot_takes_its_tokens_and_no_flap_covers_it(game):
    game.add("#\n  votes: {kind: tokens, size: 30mm}\n  urn: {kind: ballot-box, slot_for: votes}\n")
    build = game.proof().wording.game.components["urn"].shape
    net = NETS["box"](build)
    assert net.slot.width > 30
    assert all(bounds(flap).height <= (build.size.width - net.slot.width) / 2 for flap in net.flaps[1:])
    problem = game.edit("game.yaml", "slot_for: votes", "slot_for: votes, size: 4x6x4cm").problem()
    assert "50x60x40mm" in problem["hint"]


@pytest.mark.parametrize(("sides", "back"), [("one", None), ("same", "Yes"), ("two", "")])
def test_tokens_have_one_or_two_sides(game, sides, back):
    (token,) = added(game, f"{{kind: tokens, sides: {sides}, data: [{{title: 'Yes'}}]}}")
    assert (token.size, token.back and words(token.back)) == ((25, 25), back)


def test_text_must_stay_inside_a_round_token(game):
    game.write("layouts/it.yaml", "front: {text: Corner}").add("#\n  it: {kind: tokens, shape: round}\n")
    assert "round edge" in game.problem()["message"]


@pytest.mark.parametrize(
    ("component", "said"),
    [
        ("{kind: sheets, shape: round}", "for cards, boards, tokens"),
        ("{kind: tokens, shape: round, size: 20x30mm}", "not square"),
        ("{kind: tuck-box}", '"holds"'),
        ("{kind: tuck-box, holds: neds}", '"needs"'),
        ("{kind: ballot-box, size: 70x60mm}", "depth"),
        ("{kind: board, size: 400x300cm}", "sheets"),
    ],
)
def test_a_wrong_component_is_one_error(game, component, said):
    problem = game.add(f"#\n  it: {component}\n").problem()
    assert problem["line"] == 12
    assert said in problem["message"] + problem["hint"]


def test_rows_and_sheets_follow_a_param(game):
    game.add("""
        #
          scores: {kind: sheet, data: seats, rows_per_sheet: 8}
        tables:
          seats:
            from: [{for: "n in range(1, 2 * reward + 1)", with: {seat: "{{ n }}"}}]
    """)
    sheets = game.proof(settings={"reward": "10"}).pieces[3:]
    assert [[found.text for found in lines(sheet.front)][-1] for sheet in sheets] == ["8", "16", "20"]


def test_a_loop_multiplies_a_tables_rows(game):
    game.edit("game.yaml", "data: needs.yaml", "data: both")
    game.add(
        "tables:\n  needs: {}\n  both: {from: [{table: needs, for: \"p in ['A', 'B']\", with: {party: '{{ p }}'}}]}\n"
    )
    assert [(piece.id, piece.fields["party"]) for piece in game.proof().pieces[-2:]] == [
        ("rest-1", "A"),
        ("rest-2", "B"),
    ]
    assert game.edit("game.yaml", "['A', 'B']", "range(99999)").problem()["code"] == "limit"


@pytest.mark.parametrize(
    ("check", "change", "holds"),
    [
        ("same_backs: needs", "", True),
        ("same_backs: needs", "  back: Psst\n", False),
        ("{same_backs: needs, by: id}", "  back: Psst\n", True),
        ("{same_backs: needs, where: id == 'safety'}", "  back: Psst\n", True),
        ("same_backs: needs, twins", "", True),
        ("same_backs: needs, thin", "", False),
        ("same_backs: mirrored", "", False),
    ],
)
def test_hidden_pieces_cannot_be_told_apart(game, check, change, holds):
    game.rows(game.read("needs.yaml") + change).add(f"""
        #
          twins: {{kind: cards}}
          thin: {{kind: cards, stock: paper}}
          mirrored: {{kind: cards, sides: same, data: needs.yaml}}
        checks:
          - {check}
    """)
    assert [where(problem) for problem in game.problems()] == [("game.yaml", 16, "same-backs")] * (not holds)
