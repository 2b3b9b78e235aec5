"""`kitpress new DIR --from FILE`."""

import io
import json

import pytest
import yaml
from PIL import Image
from support import GameFolder, run, snapshot, words, xlsx

CREATURES = [
    ["Creature", "Element", "Cost", "Atk/Def", "Ability", "Art", "Qty", "Notes"],
    ["Fox", "Fire", 2, 3, "When it attacks, draw a card.", "fox.png", 3, "Too strong?"],
    ["Otter", "water", 1, None, "Swap it with a creature beside it.", None, 2],
]
ELEMENTS = [["Name", "Colour", "Icon"], ["Fire", "Red", "flame"], ["Water", "1f6fc0", "drop"]]
QUIZ = [["Question", "Answer"], ["Who digs a sett?", "A badger"]]
SCORES = [["Category", "Points"], ["Creatures", 2], ["Total"]]


@pytest.fixture
def source(tmp_path):
    Image.new("RGB", (900, 900), "orange").save(saved := io.BytesIO(), "PNG")
    return GameFolder(tmp_path / "drafts").write("pictures/fox.png", saved.getvalue()).write("private.png", b"")


def workbook(creatures=CREATURES, change=lambda sheet: None):
    def named(sheet):
        sheet.title = "Creatures"
        change(sheet)

    return xlsx(creatures, named, Elements=ELEMENTS, Quiz=QUIZ, Scores=SCORES, About=[["Third draft."], ["Ask Sam."]])


def adopted(source, name, content, *options):
    game = GameFolder(source.write(name, content).path.parent / "game")
    result = run("new", game.path, "--from", source.path / name, *options)
    assert result.exit_code == 0, result.output
    return game, yaml.safe_load(game.read("game.yaml")), result


def test_a_workbook_becomes_a_game(source):
    game, settings, result = adopted(source, "Wild wood.xlsx", workbook())
    components = settings["components"]
    assert {name: own["design"] for name, own in components.items()} == {
        "creatures": "creature",
        "quiz": "question",
        "scores": "score",
    }
    assert components["creatures"]["fields"] == {
        "notes": {"type": "name", "hidden": True, "optional": True},
        "element": {"to": "elements"},
        "cost": "integer",
        "atk_def": {"type": "integer", "optional": True},
        "art": {"type": "image", "optional": True},
    }
    assert settings["checks"] == [{"count": "creatures", "equals": 5}, {"count": "quiz", "equals": 1}]
    assert {name for name in snapshot(game.path) if name[0] != "."} == {"game.yaml", "Wild wood.xlsx", "images/fox.png"}
    assert (game.path / "Wild wood.xlsx").read_bytes() == (source.path / "Wild wood.xlsx").read_bytes()
    assert '"About" is left out' in result.stdout
    output = game.build()
    assert output.text(output.piece("fox")["faces"][0]) == "Fox 2 FIRE When it attacks, draw a card. 3 Atk def"


@pytest.mark.parametrize(
    ("content", "design"),
    [
        ("Role,Team,Goal\nBaker,Village,Sell every loaf.\n", "role"),
        ("Prompt\nWho is missing from this room?\n", "prompt"),
        ("Name,Photo\nFox,pictures/fox.png\n", "photo"),
        ("Frage;Antwort\nWer gräbt?;Der Dachs\n", "question"),
        ("Title,Text,Icon\nRest,Sleep.,moon\n", "classic"),
        ("Title,Text,Icon\nRest,Sleep.,💤\nGo,Walk.,👣\n", "classic"),
    ],
)
def test_a_design_is_chosen_from_the_columns(source, content, design):
    game, settings, _ = adopted(source, "deck.csv", content)
    assert settings["components"]["deck"]["design"] == design
    assert game.problems() == []


@pytest.mark.parametrize(
    ("content", "options", "language"),
    [
        ("Frage,Antwort\nWer?,Ich\n", (), "de"),
        ("title,text\nความสงบ,พักผ่อน\n", (), "th"),
        ("title_fr,title_de\nRepos,Ruhe\n", (), "fr"),
        ("title,text\nRepos,Dormez.\n", ("--lang", "French"), "fr"),
    ],
)
def test_its_language_is_worked_out(source, content, options, language):
    assert adopted(source, "deck.csv", content, *options)[1]["language"] == language


@pytest.mark.parametrize(
    ("data", "path", "count"),
    [
        ([{"name": "Fox", "cost": 2}], None, 1),
        ({"meta": {"version": 1}, "deck": [{"name": "Fox"}, {"name": "Owl"}]}, "deck", 2),
        ({"suits": [{"name": "Wood", "cards": [{"desc": f"Take {n}."} for n in range(3)]}]}, "suits.cards", 3),
        (
            {"suits": {name: {"2": "Take two of them.", "K": "Take all of them."} for name in ("Oak", "Ash")}},
            "suits.*.*",
            4,
        ),
        ({"fox": {"title": "Fox", "cost": 1}, "owl": {"title": "Owl", "cost": 2}}, "*", 2),
    ],
)
def test_the_rows_of_a_nested_file_are_found(source, data, path, count):
    game, settings, _ = adopted(source, "deck.json", json.dumps(data))
    assert [own.get("path") for own in settings["components"].values()] == [path]
    assert len(game.proof().pieces) == count


def test_long_texts_get_a_larger_card(source):
    game, settings, _ = adopted(source, "deck.csv", f"Title,Cost,Text\nSaga,1,{'A long tale goes on. ' * 55}\n")
    assert settings["components"]["deck"]["size"] in ("tarot", "large")
    assert words(game.front()).count("tale") == 55


@pytest.mark.parametrize(
    ("column", "value", "cell", "said"), [(1, "Watter", "B3", "water"), (5, "fxo.png", "F3", "fox.png")]
)
def test_a_mistake_names_its_cell_and_nothing_is_written(source, column, value, cell, said):
    rows = [list(row) for row in CREATURES]
    rows[2][column] = value
    source.write("box.xlsx", workbook(rows))
    result = run("new", source.path.parent / "game", "--from", source.path / "box.xlsx")
    assert result.exit_code == 1
    assert f"box.xlsx:Creatures!{cell}: error" in result.stderr
    assert f'Did you mean "{said}"' in result.stderr
    assert not (source.path.parent / "game").exists()


def test_hidden_rows_are_left_out_and_that_is_said(source):
    game, settings, _ = adopted(
        source, "box.xlsx", workbook(change=lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))
    )
    assert "hidden_rows: skip  # or print" in game.read("game.yaml")
    assert settings["checks"][0]["equals"] == 3


def test_names_that_mean_something_in_yaml_stay_text(source):
    game, settings, _ = adopted(source, "{a}: #b.xlsx", xlsx(QUIZ, **{"Game": QUIZ, "it's {x}, #1": QUIZ}))
    assert list(settings["components"]) == ["sheet", "game-2", "it-s-x-1"]
    assert game.problems() == []


def test_a_picture_outside_the_files_folder_does_not_come_along(source):
    (source.path.parent / "secret.png").write_bytes((source.path / "pictures/fox.png").read_bytes())
    source.write("deck.csv", "Name,Photo\nFox,fox.png\nSpy,../secret.png\n")
    result = run("new", source.path.parent / "game", "--from", source.path / "deck.csv")
    assert (result.exit_code, "outside the game's folder" in result.stderr) == (1, True)


def test_in_the_files_own_folder_nothing_of_the_users_changes(source):
    before = snapshot(source.write("box.xlsx", workbook()).path)
    assert run("new", source.path, "--from", source.path / "box.xlsx").exit_code == 0
    assert before.items() <= snapshot(source.path).items()
    assert source.problems() == []
    assert run("new", source.path, "--from", source.path / "box.xlsx").exit_code == 2


def test_too_many_tables(source):
    source.write("a.json", json.dumps({f"list{n}": [{"title": "A"}] for n in range(201)} | {"about": "Many"}))
    assert "more than 200 tables" in run("new", source.path.parent / "game", "--from", source.path / "a.json").stderr
