import io
import json

import pytest
from PIL import Image
from support import run, where, words

from generator.base.units import SIZES
from generator.model.designs import CARD_DESIGNS

WORDS = {
    "en": "Each player passes one card to the left, and then draws from the deck.",
    "ar": "يمرّر كل لاعب بطاقة إلى اليسار، ثم يسحب من الرزمة بعد ذلك",
}


def designed(game, design, rows, more=""):
    game.write("needs.json", json.dumps(rows)).edit("game.yaml", "data: needs.yaml", "data: needs.json")
    return game.edit("game.yaml", "    kind: cards\n", f"    kind: cards\n    design: {design}\n{more}")


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("design", CARD_DESIGNS)
def test_a_design_holds_5_words_or_60_at_every_size(game, design, language):
    said = WORDS[language].split() * 6
    asks = design == "question"
    rows = [
        {"id": f"{count}{picture}", "type": said[0], "cost": "2", "picture": picture}
        | (
            {"question": " ".join(said[:count]), "answer": said[1]}
            if asks
            else {"title": said[1], "text": " ".join(said[:count])}
        )
        | ({"attack": "3", "health": "12"} if design == "creature" else {})
        for count in (5, 60)
        for picture in ("", "a.png")
    ]
    Image.new("RGB", (1400, 1900), "navy").save(saved := io.BytesIO(), "PNG")
    designed(game, design, rows, "    fields: {picture: {type: image, optional: yes}}\n")
    game.write("images/a.png", saved.getvalue()).edit("game.yaml", "language: en", f"language: {language}")
    start = game.read("game.yaml")
    for size in (*SIZES, "poker landscape"):
        pieces = game.write("game.yaml", start.replace("size: poker", f"size: {size}")).proof().pieces
        assert [
            len(words(piece.front).split()) >= count for piece, count in zip(pieces, (5, 5, 60, 60), strict=True)
        ] == [True] * 4


@pytest.mark.parametrize("design", CARD_DESIGNS)
def test_a_design_drops_no_column(game, design):
    row = {"title": "Alpha", "text": "Bravo", "type": "Delta", "cost": "41", "speed": "42", "flavour": "Echo"}
    row |= {"question": "Golf", "answer": "Hotel", "motto": "India"}
    (piece,) = designed(game, design, [row]).proof().pieces
    printed = f"{words(piece.front)} {words(piece.back)}".lower()
    assert [value for value in row.values() if value.lower() not in printed] == []


def test_types_differ_in_colour_and_symbol_whatever_the_order_of_the_rows(game):
    rows = [{"id": name, "title": "Same", "text": "Words.", "suit": name} for name in ("Fire", "Oddments", "Zest")]
    before = {piece.id: piece.fingerprint for piece in designed(game, "creature", rows).proof(ink="grey").pieces}
    game.write("needs.json", json.dumps(rows[::-1]))
    assert {piece.id: piece.fingerprint for piece in game.proof().pieces} == before
    game.add("colours: {zest: '#123456'}\n")
    assert [piece.id for piece in game.proof().pieces if piece.fingerprint != before[piece.id]] == ["Zest"]


def test_hidden_cards_share_one_back(game):
    designed(game, "role", [{"title": "Wolf", "team": "Pack"}, {"title": "Baker", "team": "Village"}])
    assert game.add("checks: [same_backs: needs]\n").problems() == []


QUIZ = [{"question": f"Is it {day}?", "a": "Yes", "b": "No", "answer": "b"} for day in ("Monday", "Friday")]


def test_an_answer_is_on_the_back_even_on_a_one_sided_printer(game):
    output = designed(game, "question", QUIZ).build("--print", "simplex")
    front, back = map(output.text, output.pieces[0]["faces"])
    assert ("A Yes" in front, back.endswith("B No")) == (True, True)


def test_with_no_back_the_answer_is_at_the_foot(game):
    assert "Answer: No" in words(designed(game, "question", QUIZ, "    sides: one\n").front())


def test_a_question_with_no_answer(game):
    assert designed(game, "question", [*QUIZ, {"question": "Why?"}]).problem()["message"] == '"why" has no answer'


@pytest.mark.parametrize("keys", ["score", "creatures", "creature\n    shape: round"])
def test_a_design_that_does_not_suit(game, keys):
    game.edit("game.yaml", "size: poker", f"design: {keys}")
    assert where(game.problem()) == ("game.yaml", 9, "bad-value")


def test_a_score_sheet_has_a_column_for_each_player_and_one_total(game):
    game.write("scores.csv", "Round,Points,Ana,Ben\nOpening,3,,\nTotal,,,\n")
    sheet = game.add("#\n  pad: {kind: sheet, design: score, data: scores.csv}\n").proof().pieces[-1]
    assert words(sheet.front) == "Village Needs Pad Round Ana Ben Opening 3 Points Total".replace(
        "Village Needs", "VILLAGE NEEDS"
    ).replace("Round", "ROUND")


def test_a_lone_sheet_that_fits_a_design_is_told_so(game):
    game.write("a.csv", "Name,Type,Cost\nFox,Fire,2\n").write("b.csv", "Name,Text\nFox,Runs.\n")
    told = ['ready design "creature"' in run("check", game.path / name).stdout for name in ("a.csv", "b.csv")]
    assert told == [True, False]


@pytest.mark.parametrize(
    "component",
    [
        *(
            f"{{kind: cards, design: {design}, data: [{{title: Fox, question: Why, answer: So, cost: '2'}}]}}"
            for design in CARD_DESIGNS
        ),
        *(f"{{kind: {kind}}}" for kind in ("cards", "boards", "tokens", "sheets", "standups", "dice", "ballot-boxes")),
        "{kind: sheets, design: score}",
        "{kind: tokens, shape: hexagon}",
        "{kind: track, data: [{id: a, x: 40, y: 99, next: b}, {id: b, x: 99, y: 99, end: yes}]}",
    ],
)
def test_a_layout_that_is_copied_out_changes_no_piece(game, component):
    game.add(f"#\n  own: {component}\n").write(
        "layouts/theme.yaml", "parts:\n  default-card-back: {fill: red, space: }\n"
    )
    before = game.proof().edition
    assert run("layout", game.path, "own").exit_code == 0
    assert game.proof().edition == before
    assert game.read("layouts/own.yaml").startswith("# ")


def test_a_layout_of_ones_own_is_never_replaced(game):
    game.layout("front: {text: Mine}")
    assert [run("layout", name, "needs").exit_code for name in (game.path, "koine")] == [2, 2]
    assert game.read("layouts/needs.yaml") == "front: {text: Mine}"
