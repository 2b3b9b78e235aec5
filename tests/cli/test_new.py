import pytest
from support import ROOT, GameFolder, run, snapshot


@pytest.mark.parametrize("language", ["en", "en-XA", "ar-XB"])
def test_the_starter_builds_at_once(tmp_path, language):
    game = GameFolder(tmp_path / "deep" / "my game")
    assert run("new", game.path).exit_code == 0
    assert len(game.build("--lang", language).pieces) == 9 + 12


def test_a_copy_of_a_shipped_game_is_whole(tmp_path):
    assert run("new", tmp_path, "--from", "participedia").exit_code == 0
    copy = {name: data for name, data in snapshot(tmp_path).items() if not name.startswith((".schemas/", ".vscode/"))}
    assert copy == snapshot(ROOT / "content" / "participedia")


def test_nothing_is_overwritten(game):
    before = snapshot(game.path)
    assert [run("new", target).exit_code for target in (game.path, game.path / "game.yaml")] == [2, 2]
    assert snapshot(game.path) == before


@pytest.mark.parametrize("target", ["../secret.txt", "."])
def test_a_link_out_of_the_game_or_round_in_a_circle_is_not_followed(game, tmp_path, target):
    (tmp_path / "secret.txt").write_text("secret")
    (game.path / "link").symlink_to(target)
    result = run("new", tmp_path / "copy", "--from", game.path)
    assert (result.exit_code, '"link"' in result.stderr, (tmp_path / "copy").exists()) == (2, True, False)
