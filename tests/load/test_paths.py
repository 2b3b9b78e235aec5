import pytest
from support import where, words

SUITS = """
    meta: {version: 3}
    suits:
      - id: s
        name: Stones
        cards: [{id: s2, value: "2", desc: Skim one.}, {id: s3, value: "3", desc: Stack three.}]
      - id: w
        name: Waves
        cards: [{id: w2, value: "2", desc: Ride one.}]
"""
KEYED = """
    // From the first printing.
    suits:
      Tall trees: {2: Climb one., K: Fell one.}
      Waves: {2: Ride one.}
"""


def at(game, path, rows, more=""):
    return game.rows(rows).edit(
        "game.yaml", "    data: needs.yaml\n", f"    data: needs.yaml\n    path: '{path}'\n{more}"
    )


def test_it_goes_through_lists_and_a_row_sees_what_it_lies_in(game):
    pieces = at(game, "suits.cards", SUITS).proof().pieces
    assert [piece.id for piece in pieces] == ["s2", "s3", "w2"]
    assert words(pieces[2].front) == "Waves Ride one. Value: 2 Village Needs"
    game.write("layouts/needs.yaml", "front: {text: '{{ suits_id }} {{ name }} {{ desc }}', padding: 5}")
    assert words(game.front()) == "s Stones Skim one."


def test_keys_make_the_id_and_the_title(game):
    pieces = at(game, "suits.*.*", KEYED).proof().pieces
    assert [piece.id for piece in pieces] == ["tall-trees-2", "tall-trees-k", "waves-2"]
    assert words(pieces[1].front) == "Tall trees K Fell one. Village Needs"
    game.write("layouts/needs.yaml", "front: {text: '{{ key }} of {{ suits }}', padding: 5}")
    assert words(game.front()) == "2 of Tall trees"


def test_columns_rename_and_skip_keys(game):
    at(game, "suits.cards", SUITS, "    columns: {value: title, name: skip}\n")
    assert words(game.front()) == "2 Skim one. Village Needs"


def test_json_and_two_paths_into_one_file(game):
    game.write("box.json", '{"a": [{"title": "One"}], "b": {"two": {"text": "Second."}}}')
    game.add("#\n  x: {kind: cards, data: box.json, path: a}\n  y: {kind: cards, data: box.json, path: b.*}\n")
    assert [(piece.component, piece.id) for piece in game.proof().pieces[3:]] == [("x", "one"), ("y", "two")]


@pytest.mark.parametrize(
    ("path", "rows", "place", "said"),
    [
        ("suits.crads", SUITS, ("needs.yaml", 4, "unknown-key"), "misspelling"),
        ("suit.cards", SUITS, ("game.yaml", 11, "no-rows"), '"suits"'),
        ("suits", KEYED, ("game.yaml", 11, "bad-value"), "suits.*"),
        ("suits..cards", SUITS, ("game.yaml", 11, "bad-value"), "not a path"),
        ("suits.cards", SUITS.replace("cards: [{id: w", "card: [{id: w"), ("needs.yaml", 8, "unknown-key"), "lost"),
    ],
)
def test_a_wrong_path(game, path, rows, place, said):
    found = [(where(p)[::2], p["message"] + p["hint"]) for p in at(game, path, rows).problems()]
    assert any(own == place[::2] and said in text for own, text in found), found
