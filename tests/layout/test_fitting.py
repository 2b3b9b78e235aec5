import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import line, lines, squashed, where, words

from generator.base.geometry import Rect
from generator.pipeline.job import Job
from generator.pipeline.proof import prove

PROSE = (
    "Members of the village committee meet every Wednesday morning beneath the mango tree, where somebody always "
    "remembers another unfinished matter. Whoever draws this card must summarise the discussion, name three households "
    "that were absent, and promise to visit them before the harvest. When everyone agrees that the summary was fair, "
    "move forward two spaces and take one worker from the common supply; otherwise wait a turn and listen "
    "to them again. "
)
BOX = "front: {padding: 4, column: [{text: '{{ text }}', size: 10, min_size: 7, height: 13.3}]}"


def boxed(game, text):
    return game.layout(BOX).rows(f'- id: a\n  text: "{text}"')


def test_text_shrinks_only_as_far_as_it_must(game):
    assert {found.size for found in lines(boxed(game, r"a\nb\nc").front())} == {10}
    assert {found.size for found in lines(boxed(game, r"a\nb\nc\nd").front())} == {7.38}


@pytest.mark.parametrize("text", [r"word\n" * 12, "w" * 60])
def test_past_the_floor_it_is_an_error_at_the_text(game, text):
    problem = boxed(game, text).problem()
    assert where(problem) == ("needs.yaml", 2, "overflow")
    assert "needs/a" in problem["message"]
    assert "7 pt" in problem["message"]


def test_cutting_what_the_hint_says_is_enough(game):
    text = PROSE * 3
    cut = int(re.search(r"about (\d+) characters", game.rows(f"- text: {text}").problem()["hint"])[1])
    assert not game.rows(f"- text: {text[: -cut - 1]}").problems()
    assert game.rows(f"- text: {text[: -cut + 120]}").problems()


def test_the_same_long_text_on_two_rows_is_reported_for_both(game):
    game.rows(f"- {{id: a, text: '{PROSE * 3}'}}\n- {{id: b, text: '{PROSE * 3}'}}")
    assert [problem["line"] for problem in game.problems()] == [1, 2]


def test_the_default_card_takes_what_it_promises(game):
    assert len(PROSE) >= 450
    game.rows(f"- {{title: The village committee meets on Wednesday, icon: cow, text: '{PROSE}'}}")
    body = [found for found in lines(game.front()) if found.text in PROSE]
    assert squashed(" ".join(found.text for found in body)).endswith(squashed(PROSE))
    assert min(found.size for found in body) >= 8
    game.edit("game.yaml", "size: poker", "size: tarot").edit("needs.yaml", PROSE, PROSE * 2)
    assert not game.problems()


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.integers(0, 1200), st.integers(0, 90), st.sampled_from(["poker", "mini", "tarot", "square", "poker landscape"])
)
def test_text_is_whole_and_inside_the_card_or_else_an_error(game, length, title, size):
    text = (PROSE * 3)[:length].strip()
    game.write("game.yaml", f"format: 1\ntitle: T\ncomponents:\n  c: {{kind: cards, size: {size}, data: needs.yaml}}")
    outcome, proof = prove(Job(str(game.rows(f"- {{icon: cow, title: '{PROSE[:title]}', text: '{text}'}}").path)))
    if not outcome.ok:
        assert {problem.code for problem in outcome.problems} == {"overflow"}
        return
    face = proof.pieces[0].front
    safe = Rect(0, 0, face.width, face.height).outset(-3.4)
    assert squashed(text) in squashed(words(face))
    assert all(safe.contains(Rect(found.x, found.baseline, found.width, 0)) for found in lines(face))


def test_the_default_card_labels_other_fields_and_shows_a_rows_back(game):
    game.fields("{secret: {hidden: yes}}").add("labels:\n  cost: Price\n")
    game.rows("- {title: A, cost: 3, best_time: Dawn, secret: Hush, game: Chess, back: The answer, needs: [x, y]}")
    (piece,) = game.proof().pieces
    assert words(piece.front) == "A Price: 3 Best time: Dawn Game: Chess Needs: x, y Village Needs"
    assert words(piece.back) == "The answer"


def test_default_boards_and_sheets(game):
    game.add("""
        #
          map: {kind: boards, data: [{title: North, text: Hills, back: Lakes}, {title: South}]}
          prices: {kind: sheets, rows_per_sheet: 2, data: [{thing: Cow, cost: 8}, {thing: Hen, cost: 1}, {thing: Pig}]}
    """)
    north, south, first, second = game.proof().pieces[3:]
    assert ("Hills" in words(north.front), "Lakes" in words(north.back), south.back) == (True, True, None)
    assert words(first.front) == "VILLAGE NEEDS Prices Thing Cost Cow 8 Hen 1"
    assert line(first.front, "8").x == line(first.front, "Cost").x
    assert (second.id, words(second.front)) == ("prices-2", "VILLAGE NEEDS Prices Thing Cost Pig")


def test_a_character_in_no_font_names_the_piece_and_the_character(game):
    problem = game.edit("needs.yaml", "Quiet,", "Quiet 𓅟").problem()
    assert where(problem) == ("needs.yaml", 8, "missing-glyph")
    assert "U+1315F" in problem["message"]
    assert "needs/rest" in problem["message"]


@pytest.mark.parametrize(("title", "font"), [("TextStyle", "RobotoSlab-Bold"), ("Ɓoice", "FiraSans-SemiBold")])
def test_titles_have_one_face_throughout_a_game(game, title, font):
    pieces = game.rows(f"- {{title: Plain, text: x}}\n- {{title: {title}, text: x}}").proof().pieces
    titles = [line(piece.front, text) for piece, text in zip(pieces, ["Plain", title], strict=True)]
    assert {run.font.name for found in titles for run in found.runs} == {font}
