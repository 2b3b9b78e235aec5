"""A command replaces or removes only what Kitpress wrote and nobody has changed, and never its own input."""

import shutil
from pathlib import Path

import pytest
from support import ROOT, run, snapshot

from generator.base.problems import UsageError
from generator.storage.ledger import LEDGER, Ledger
from generator.storage.names import default_folder
from generator.storage.writing import save_file, write_keeping

RELEASED = ROOT / "tests/fixtures/format-1"


def visible(folder):
    return sorted(path.name for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))


@pytest.fixture
def released(tmp_path):
    for name in ("output", "draft", "starter", "exports"):
        shutil.copytree(RELEASED / name, tmp_path / name)
    return tmp_path


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["build"], "kit.pdf"),
        (["build"], "manifest.json"),
        (["build", "--only", "needs"], "reprint.pdf"),
        (["export", "png", "--dpi", "20"], "pieces.csv"),
        (["export", "png", "--dpi", "20"], "needs-rest-front.png"),
        (["export", "tts"], "village-needs.json"),
    ],
)
@pytest.mark.parametrize("was_ours", [False, True])
def test_a_file_in_the_way_stops_the_command(game, command, name, was_ours):
    game.out.mkdir()
    if was_ours:
        assert run(*command, game.path, "-o", game.out).exit_code == 0
    with (game.out / name).open("ab") as file:
        file.write(b"my notes")
    before = snapshot(game.out)
    result = run(*command, game.path, "-o", game.out)
    assert (result.exit_code, name in result.stderr, snapshot(game.out)) == (2, True, before)


def test_own_files_that_a_build_does_not_write_are_left(game):
    own = dict.fromkeys(["rulebook.pdf", "booklet.pdf", "reprint.pdf", "reprint.json"], b"%PDF-1.7 mine")
    game.build()
    for name, data in own.items():
        (game.out / name).write_bytes(data)
    game.build()
    assert own.items() <= snapshot(game.out).items()


def test_an_outdated_file_goes_unless_it_was_changed(game):
    game.build("--print", "shop")
    game.build("--only", "needs")
    with (game.out / "reprint.pdf").open("ab") as file:
        file.write(b"a note")
    game.build()
    assert visible(game.out) == ["kit.pdf", "manifest.json", "reprint.pdf"]


def test_a_deck_is_not_overwritten_by_its_own_export(tmp_path):
    (deck := tmp_path / "pieces.csv").write_text("title\nRain\n")
    result = run("export", "png", deck, "-o", tmp_path, "--dpi", "20")
    assert (result.exit_code, "reads" in result.stderr, visible(tmp_path)) == (2, True, ["pieces.csv"])
    assert deck.read_text() == "title\nRain\n"


def test_an_exported_picture_that_the_game_uses_is_not_removed(game):
    export = ["export", "png", game.path, "-o", game.path / "images", "--dpi", "20"]
    run(*export)
    game.rows("- {id: new, title: New}").write("layouts/needs.yaml", "front: {image: needs-rest-front.png}")
    assert run(*export).exit_code == 0
    assert [name for name in visible(game.path / "images") if "new" not in name] == [
        "needs-rest-front.png",
        "pieces.csv",
    ]


def test_every_file_of_the_release_is_known_as_ours():
    folders = [*(RELEASED / "output").glob("**/"), RELEASED / "starter/.schemas"]
    files = [file for folder in folders if folder.name != "editions" for file in folder.iterdir() if file.is_file()]
    files.append(RELEASED / "exports/report.html")
    assert len(files) > 35
    assert [file for file in files if not Ledger(file.parent).is_ours(file.name)] == []


def test_folders_of_the_release_are_rebuilt_in_place(released, monkeypatch):
    monkeypatch.chdir(released)
    Path("draft/events.yaml").write_text(
        Path("draft/events.yaml").read_text("utf-8").replace("id: rain", "id: wet"), "utf-8"
    )
    commands = ["build draft", "build starter", "export png draft --dpi 20", "export tts draft", "calibrate"]
    for command in [*commands, "schemas starter", "simulate draft --report exports/report.html"]:
        assert run(*command.split()).exit_code == 0, command
    assert visible(Path("output/draft/en")) == ["kit.pdf", "manifest.json"]
    assert visible(Path("output/starter/en")) == ["kit.pdf", "manifest.json", "rulebook.pdf"]
    assert not list(Path("output/draft/en/png").glob("*rain*"))
    assert Path("output/draft/en/editions/WHUG-bc595bb2.json").exists()


def test_a_pdf_of_the_release_with_notes_added_is_kept(released):
    folder = released / "output/starter/en"
    with (folder / "booklet.pdf").open("ab") as file:
        file.write(b"99 0 obj\n<< /Type /Annot >>\nendobj\n%%EOF\n")
    assert run("build", released / "starter", "-o", folder).exit_code == 0
    assert "booklet.pdf" in visible(folder)


@pytest.mark.parametrize("ledger", ["", "[]", '{"kit.pdf": 1}', '{"../a": ["", "kit"]}', "[" * 100_000])
def test_a_damaged_ledger_stops_no_rebuild(game, ledger):
    game.build()
    (game.out / LEDGER).write_text(ledger)
    game.build()
    assert Ledger(game.out).names_in(["kit"]) == ["kit.pdf", "manifest.json"]


def test_a_filled_in_file_is_kept_beside_the_new_one(tmp_path):
    path = tmp_path / "es.csv"
    assert [write_keeping(path, b"one"), write_keeping(path, b"two")] == [None, None]
    for words in (b"first", b"second"):
        path.write_bytes(words)
        assert write_keeping(path, b"three").read_bytes() == words
    assert visible(tmp_path) == ["es-kept-1.csv", "es-kept-2.csv", "es.csv"]
    with pytest.raises(UsageError, match="reads"):
        write_keeping(path, b"four", inputs=[path])


def test_a_file_that_changed_since_it_was_read_is_not_saved(tmp_path):
    (tmp_path / "es.yaml").write_bytes(b"theirs")
    with pytest.raises(UsageError, match="changed meanwhile"):
        save_file(tmp_path / "es.yaml", b"mine", b"as read")
    assert snapshot(tmp_path) == {"es.yaml": b"theirs"}


@pytest.mark.parametrize(
    ("game", "folder"),
    [("aux", "aux-game"), ("NUL.v2", "NUL-game.v2"), ("etc.", "etc"), ("a: b?", "a- b-"), ("My Game", "My Game")],
)
def test_the_default_folder_is_one_that_windows_can_make(game, folder):
    assert default_folder(game) == Path("output", folder)
