import json

from support import run


def test_check_all_checks_every_language_of_every_shipped_game(game, tmp_path, monkeypatch):
    other = game.copied_into(tmp_path / "other").locale(needs_rest_text=None)
    games = {str(game.path): game.path, str(other.path.rename(tmp_path / "second")): tmp_path / "second"}
    monkeypatch.setattr("generator.pipeline.batch.shipped_games", lambda: games)
    result = run("check", "all", "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["ok"]) == (1, False)
    codes = {name: [problem["code"] for problem in one["problems"]] for name, one in found["games"].items()}
    assert codes == {"village-needs": [], "second": ["missing"]}
    assert "name a game" in run("check", "all", "--lang", "es").output
