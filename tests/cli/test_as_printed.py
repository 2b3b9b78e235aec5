"""An edition is the record of a box, with how it was printed."""

import json

import pytest
from support import Output, book, run, snapshot, words

from generator import api


@pytest.fixture
def box(game):
    return game.build("--set", "reward=9", "--ink", "grey", "--paper", "letter", "--kits", "2", "--print", "fold")


def test_a_reprint_keeps_the_boxs_options_unless_others_are_given(game, box):
    code = box.manifest["edition"]
    assert "Nothing has changed" in run("build", game.path, "-o", game.out, "--since", code).stdout
    assert "Nothing has changed" in run("diff", game.out, game.path).stdout
    game.edit("needs.yaml", "Quiet", "Calm")
    names = ("params", "ink", "paper", "kits", "print")
    reprint = game.build("--since", code).manifest
    assert [reprint[name] for name in names] == [box.manifest[name] for name in names]
    assert game.build("--since", code, "--ink", "colour").manifest["ink"] == "colour"
    api.build(game.path, game.out, since=code, paper="a4")
    assert [Output(game.out, "reprint.json").manifest[name] for name in ("ink", "paper")] == ["grey", "a4"]


def test_a_trial_build_leaves_the_record_of_the_printed_box(game, box):
    code, before = box.manifest["edition"], snapshot(game.out / "editions")
    game.build("--set", "reward=9")
    assert before.items() < snapshot(game.out / "editions").items()
    said = run("build", game.edit("needs.yaml", "Quiet", "Calm").path, "-o", game.out, "--since", code).stdout
    assert ("--ink grey" in said, "also built with other options" in said) == (True, True)


def test_a_record_without_settings_keeps_its_players(game):
    game.edit("game.yaml", "reward: 5", "reward: 5\n  players: 4")
    record = game.edit("game.yaml", "kind:", "copies: players\n    kind:").build("--set", "players=6").manifest
    del record["settings"]
    game.write("../old.json", json.dumps(record))
    assert "Nothing has changed" in run("build", game.path, "--since", game.path.parent / "old.json").stdout


def test_a_row_of_no_copies_is_left_out_of_lists_and_counts_but_not_of_checks(game):
    game.add("values: {many: count('stories')}\ntables: {stories: {}}\nchecks: [{count: stories, equals: 2}]")
    game.write("stories.yaml", "- {id: a, title: Orchard}\n- {id: b, title: Dam, copies: 0}")
    game.write("layouts/needs.yaml", "front: {text: \"{{ stories | map('title') | join }}/{{ stories.b.title }}\"}")
    proof = game.write("rulebook.yaml", "- {title: Rules, text: '{many} to choose from'}").proof()
    assert "1 to choose from" in book(proof)
    assert words(proof.pieces[0].front) == "Orchard/Dam"


def test_backs_that_sort_a_deck_stay_in_a_one_sided_kit(game):
    game.rows("- {suit: a}\n- {suit: a, title: A}\n- {suit: b}\n- {suit: b, title: B}")
    game.write("layouts/needs.yaml", 'front: {text: "{{ suit }} {{ title }}"}\nback: {text: "{{ suit }}"}')
    assert all(piece.back for piece in game.proof(print_mode="simplex").pieces)


def test_a_count_is_a_whole_number(game):
    assert "whole number" in game.add("checks: [{count: needs, equals: 0.2 * 59}]").problem()["message"]
