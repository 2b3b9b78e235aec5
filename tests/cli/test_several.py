"""Several kits from one command."""

import os

import pytest
from support import run, snapshot

from generator.pipeline import batch, parallel


def test_every_language_is_built_as_it_would_be_alone(game, tmp_path):
    result = run("build", game.locale().path, "--lang", "all", "-o", tmp_path / "kits")
    assert (result.exit_code, result.stderr) == (0, "")
    for tag, row in zip(("en", "es"), result.stdout.splitlines()[1:], strict=True):
        game.out = tmp_path / tag
        assert row.split()[:3] == ["village-needs", tag, game.build("--lang", tag).manifest["edition"]]
        assert snapshot(tmp_path / "kits" / "village-needs" / tag) == snapshot(game.out)


def test_a_broken_language_does_not_hold_up_the_others(game):
    result = run("build", game.locale(needs_rest_text=None).path, "--lang", "all", "-o", game.out)
    assert result.exit_code == 1
    assert "locales/es.yaml:" in result.stderr
    assert result.stdout.splitlines()[-1].split() == ["village-needs", "es", "not", "written"]
    assert [folder.name for folder in (game.out / "village-needs").iterdir()] == ["en"]


@pytest.mark.parametrize("mistake", [("needs.yaml", "shield", "sheild"), ("game.yaml", "format: 1", "format: 2")])
def test_a_mistake_in_the_game_is_reported_once(game, mistake):
    result = run("build", game.locale().edit(*mistake).path, "--lang", "all", "-o", game.out)
    assert (result.exit_code, result.stderr.count(": error: "), game.out.exists()) == (1, 1, False)


def test_all_stands_for_every_shipped_game(game, tmp_path, monkeypatch):
    shipped = {"village-needs": game.path, "other": game.copied_into(tmp_path / "copy").path.rename(tmp_path / "other")}
    game.locale()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batch, "shipped_games", lambda: shipped)
    assert run("build", "all").exit_code == 0
    kits = sorted(name for name in snapshot(tmp_path / "output") if name.endswith("kit.pdf"))
    assert kits == ["other/en/kit.pdf", "village-needs/en/kit.pdf", "village-needs/es/kit.pdf"]


@pytest.mark.parametrize("options", [("--lang", "es"), ("--set", "pair=1"), ("--only", "cards"), ("--since", "K7M2")])
def test_all_refuses_what_concerns_one_game(options, tmp_path):
    assert run("build", "all", *options, "-o", tmp_path).exit_code == 2
    assert snapshot(tmp_path) == {}


def test_workers_keep_the_order_and_pass_on_an_error(monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    results = parallel.in_parallel(eval, ["__import__('os').getpid()", "2", "3", "1 / 0"])
    assert [next(results) != os.getpid(), next(results), next(results)] == [True, 2, 3]
    with pytest.raises(ZeroDivisionError):
        next(results)
