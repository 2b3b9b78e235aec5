"""The schemas accept every file that Kitpress does, and catch the slips that an editor can."""

import json
import shutil

import pytest
import yaml
from jsonschema import Draft7Validator
from referencing import Registry, Resource
from support import run, snapshot

from generator.assets.folder import BUILT_IN, shipped_games
from generator.authoring.schemas import descriptions


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def validators(folder):
    """Each file of the game that the editor's settings name, with its validator."""
    registry = Registry().with_resource("shared.json", Resource.from_contents(read(folder / ".schemas/shared.json")))
    for name, pattern in read(folder / ".vscode/settings.json")["yaml.schemas"].items():
        for file in folder.glob(pattern.lstrip("/")):
            yield file, Draft7Validator(read(folder / name), registry=registry)


def complaints(folder):
    return [
        (file.name, error.message)
        for file, validator in validators(folder)
        for error in validator.iter_errors(yaml.load(file.read_bytes(), EditorsLoader))
    ]


class EditorsLoader(yaml.CSafeLoader):
    """An editor reads YAML 1.2, in which `no`, `on` and dates are text."""


for tag in ("bool", "timestamp", "value"):
    EditorsLoader.add_constructor(f"tag:yaml.org,2002:{tag}", EditorsLoader.construct_scalar)


@pytest.mark.parametrize("source", [*shipped_games().values(), BUILT_IN.root / "starter"], ids=lambda path: path.name)
def test_every_file_of_a_real_game_is_accepted(source, tmp_path):
    assert run("new", tmp_path, "--from", source).exit_code == 0
    if source.name == "starter":
        shutil.copytree(BUILT_IN.root / "layouts", tmp_path / "layouts")
    assert {file for file, _ in validators(tmp_path)} == set(tmp_path.rglob("*.yaml")) - {tmp_path / "labels.yaml"}
    assert complaints(tmp_path) == []


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("game.yaml", "kind: cards", "kind: crads"),
        ("game.yaml", "params:", "parms:"),
        ("game.yaml", "title: Village Needs\n", ""),
        ("needs.yaml", "  votes: 2\n", ""),
        ("layouts/needs.yaml", "padding", "paddng"),
        ("locales/es.yaml", "source", "sorce"),
    ],
)
def test_a_slip_is_marked(game, file, right, wrong):
    game.locale().fields("{votes: integer}").layout("front: {column: [{text: Hello, padding: 2}]}")
    game.rows("- id: a\n  votes: 2\n")
    assert run("schemas", game.path).exit_code == 0
    assert complaints(game.path) == []
    assert [name for name, _ in complaints(game.edit(file, right, wrong).path)] == [file.rpartition("/")[2]]


def test_the_games_own_names_are_offered_and_an_old_schema_goes(participedia):
    participedia.write("gone.yaml", "- title: Gone").edit("game.yaml", "tables:\n", "tables:\n  gone: {}\n")
    run("schemas", participedia.path)
    assert (participedia.path / ".schemas/data.gone.json").exists()
    participedia.edit("game.yaml", "  gone: {}\n", "")
    assert run("schemas", participedia.path).exit_code == 0
    folder = participedia.path / ".schemas"
    for file in folder.iterdir():
        Draft7Validator.check_schema(read(file))
    types = [row["id"] for row in yaml.safe_load(participedia.read("types.yaml"))]
    assert read(folder / "data.cases.json")["items"]["properties"]["type"]["examples"] == types
    assert {"local", "hashtag", "shield"} <= set(read(folder / "shared.json")["definitions"]["icon"]["examples"])
    assert not (folder / "data.gone.json").exists()


def test_no_key_is_described_that_the_format_lacks(game):
    run("schemas", game.path)
    written = game.read(".schemas/shared.json")
    texts = (text for group in descriptions().values() for text in group.values())
    assert [text for text in texts if json.dumps(text, ensure_ascii=False) not in written] == []


@pytest.mark.parametrize("own", ['// mine\n{"editor.tabSize": 2}', '{"yaml.schemas": {"mine.json": "a.yaml"}}'])
def test_the_users_own_settings_are_left_alone(game, own):
    result = run("schemas", game.write(".vscode/settings.json", own).path)
    assert (result.exit_code, game.read(".vscode/settings.json")) == (0, own)
    assert '"./.schemas/data.needs.json": "/needs.yaml"' in result.stdout


@pytest.mark.parametrize("link", [".schemas", ".vscode"])
def test_nothing_is_written_through_a_link(game, tmp_path, link):
    (tmp_path / "elsewhere").mkdir()
    (game.path / link).symlink_to(tmp_path / "elsewhere")
    assert (run("schemas", game.path).exit_code, snapshot(tmp_path / "elsewhere")) == (2, {})


def test_it_needs_a_game_that_opens(game):
    assert run("schemas", game.path / "needs.yaml").exit_code == 2
    result = run("schemas", game.edit("game.yaml", "format: 1", "format: 2").path)
    assert (result.exit_code, result.stderr.startswith("game.yaml:1:")) == (1, True)
