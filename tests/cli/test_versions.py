"""`diff` and `build --since`."""

import json
import shutil
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import NEEDS, GameFolder, run

from generator.frame.items import Frame
from generator.frame.pieces import Piece
from generator.revise.contents import BoxedPiece, Contents
from generator.revise.reprint import plan_reprint

RULES = "- title: Rules\n  text: Play until someone has {goal} hearts.\n"


@pytest.fixture
def edition(game):
    return game.build().manifest["edition"]


def reprint(game, since, *options):
    return game.build("--since", since, *options)


def printed(output):
    return [(piece["id"], piece["copy"]) for piece in output.pieces if piece["faces"]]


def difference(*arguments):
    result = run("diff", *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_changed_number_reprints_the_pieces_that_show_it(game, edition):
    kit = [(game.out / name).read_bytes() for name in ("kit.pdf", "manifest.json")]
    output = reprint(game, edition, "--set", "reward=6")
    assert printed(output) == [("safety", 1), ("safety", 2)]
    assert (len(output.pieces), output.manifest["partial"]) == (3, True)
    front, back = output.piece("safety")["faces"]
    assert "win 6" in output.text(front)
    assert "Village Needs" in output.text(back)
    assert "take these out of the box" in (guide := output.pages("reprint.pdf")[0])
    assert f"edition {edition}" in guide
    assert "Safety × 2" in guide
    assert kit == [(game.out / name).read_bytes() for name in ("kit.pdf", "manifest.json")]


def test_a_new_row_and_an_added_copy_are_all_that_is_printed(game, edition):
    game.rows("- {id: food, title: Food}\n" + NEEDS.replace("copies: 2", "copies: 3"))
    output = reprint(game, edition)
    assert printed(output) == [("food", 1), ("safety", 3)]
    assert "Nothing has to come out" in output.pages("reprint.pdf")[0]


def test_a_removal_alone_prints_just_the_list(game, edition):
    game.edit("needs.yaml", "copies: 2", "copies: 1")
    output = reprint(game, edition)
    assert printed(output) == []
    assert "Safety × 1" in output.pages("reprint.pdf")[0]


def test_order_ids_and_paper_change_nothing(game):
    game.write("rulebook.yaml", RULES).edit("game.yaml", "reward: 5", "reward: 5\n  goal: 20")
    edition = game.build().manifest["edition"]
    first, second = NEEDS.split("- id: rest")
    game.rows(f"- id: sleep{second}{first}")
    result = run("build", game.path, "-o", game.out, "--since", edition, "--paper", "letter")
    assert (result.exit_code, "Nothing has changed" in result.stdout) == (0, True)
    assert not list(game.out.glob("reprint*"))


def test_a_changed_rulebook_is_reprinted_too(game):
    game.write("rulebook.yaml", RULES).edit("game.yaml", "reward: 5", "reward: 5\n  goal: 20")
    edition = game.build().manifest["edition"]
    output = reprint(game, edition, "--set", "goal=25")
    assert "25 hearts" in " ".join(output.pages("reprint.rulebook.pdf"))
    assert "20 hearts" in " ".join(output.pages("rulebook.pdf"))
    assert "reprint.rulebook.pdf" in output.pages("reprint.pdf")[0]
    reprint(game, edition, "--set", "reward=6")
    assert not (game.out / "reprint.rulebook.pdf").exists()


def test_the_baseline_outlives_trial_builds_and_each_reprint_is_the_next_one(game, edition):
    game.edit("needs.yaml", "title: Rest", "title: Sleep").build()
    game.build("--set", "reward=9")
    assert printed(reprint(game, edition.lower())) == [("rest", 1)]
    assert printed(reprint(game, game.out / "reprint.json", "--set", "reward=6")) == [("safety", 1), ("safety", 2)]


@pytest.mark.parametrize("mode", ["duplex-short", "manual", "simplex", "fold", "shop"])
def test_every_mode_reprints_for_every_kit_and_lists_a_removal(game, mode):
    record = game.build("--kits", "2").folder / "manifest.json"
    options = "--print", mode, "--kits", "2"
    assert (
        printed(reprint(game.edit("needs.yaml", "title: Rest", "title: Sleep"), record, *options)) == [("rest", 1)] * 2
    )
    output = reprint(game.rows(NEEDS.split("- id: rest")[0]), record, *options)
    assert "Rest × 1" in output.pages("reprint.pdf")[0]


def test_a_piece_to_take_out_is_told_from_one_with_its_title_that_stays(game):
    game.rows("- {id: a, title: Gift, text: A goat}\n- {id: b, title: Gift, text: A hen}\n- {id: c, title: Loss}")
    edition = game.build().manifest["edition"]
    assert "Gift · A hen × 1" in reprint(game.edit("needs.yaml", "hen", "cow"), edition).pages("reprint.pdf")[0]
    assert "Gift × 2" in reprint(game.edit("needs.yaml", "goat", "pig"), edition).pages("reprint.pdf")[0]


def test_the_list_is_in_the_kits_language(game):
    edition = game.locale().build("--lang", "es").manifest["edition"]
    guide = reprint(game.locale(needs_rest_text="Calma."), edition, "--lang", "es").pages("reprint.pdf")[0]
    assert ("saca esto de la caja" in guide, "Descanso × 1" in guide) == (True, True)


def test_a_game_is_a_baseline(game):
    assert printed(reprint(game, game.path, "--set", "reward=6")) == [("safety", 1), ("safety", 2)]


@pytest.mark.parametrize(
    ("options", "said"),
    [(["--lang", "es"], 'is in "en"'), (["--only", "needs"], "cannot go with --only"), (["--since", "ZZZZ"], "ZZZZ")],
)
def test_a_wrong_call_is_refused(game, edition, options, said):
    result = run("build", game.locale().path, "-o", game.out, "--since", edition, *options)
    assert (result.exit_code, said in result.stderr) == (2, True)


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"format": 1, "pieces": [3]}', b'{"format": 2}'])
def test_a_damaged_manifest_is_refused(game, content):
    game.write("old.json", content)
    result = run("diff", game.path / "old.json", game.path)
    assert (result.exit_code, "old.json" in result.stderr) == (2, True)


def test_two_editions_with_one_code_are_never_confused(game, edition):
    (kept,) = (game.out / "editions").iterdir()
    shutil.copy(kept, kept.with_name(f"{edition}-0.json"))
    result = run("build", game.path, "-o", game.out, "--since", edition)
    assert (result.exit_code, kept.name in result.stderr) == (2, True)


def test_diff_lists_pieces_fields_params_and_stale_translations(game, tmp_path):
    old = GameFolder(shutil.copytree(game.locale().path, tmp_path / "old"))
    game.edit("needs.yaml", "title: Safety", "title: Shelter").edit("needs.yaml", "id: rest", "id: food")
    assert difference(old.path, game.path, "--set", "reward=6") == {
        "added": ["needs/food"], "removed": ["needs/rest"], "changed": ["needs/safety"], "rulebook": False,
        "params": {"reward": {"old": 5, "new": 6}}, "stale": {"es": ["needs.safety.title"]},
        "fields": {"needs/safety": {
            "title": {"old": "Safety", "new": "Shelter"},
            "text": {"old": "Name this need to win **5** [hearts].", "new": "Name this need to win **6** [hearts]."},
        }},
    }  # fmt: skip
    assert 'title: "Safety" → "Shelter"' in run("diff", old.path, game.path).stdout


def test_diff_takes_a_game_in_its_manifests_language(game):
    record = game.locale().build("--lang", "es").folder / "manifest.json"
    assert run("diff", record, game.path).stdout == "Nothing has changed.\n"
    game.edit("needs.yaml", "copies: 2", "copies: 4")
    assert difference(record, game.path)["fields"] == {"needs/safety": {"copies": {"old": 2, "new": 4}}}


def test_a_broken_game_is_not_compared(game, edition):
    result = run("diff", game.out, game.edit("needs.yaml", "shield", "sheild").path)
    assert (result.exit_code, "needs.yaml:4" in result.stderr) == (1, True)


boxes = st.dictionaries(st.sampled_from("abcde"), st.tuples(st.sampled_from("xyz"), st.integers(1, 3)))


@given(boxes, boxes)
def test_a_reprint_turns_the_old_box_into_the_new_with_the_fewest_pieces(old, new):
    held = [BoxedPiece("c", name, copy, look, {}) for name, (look, n) in old.items() for copy in range(1, n + 1)]
    pieces = [
        Piece("c", name, copy, Frame(1, 1), None, look, {})
        for name, (look, n) in new.items()
        for copy in range(1, n + 1)
    ]
    plan = plan_reprint(Contents("en", "", {}, tuple(held), "", {}), pieces, "", {})
    before, after, out, fresh = (
        Counter(piece.fingerprint for piece in some)
        for some in (held, pieces, plan.to_take_out, filter(plan.prints, pieces))
    )
    assert (out, fresh) == (before - after, after - before)


def test_an_unchanged_translated_rulebook_is_no_difference(game):
    game.write("rulebook.yaml", "- {id: rules, title: Rules}")
    output = game.locale(rulebook_rules_title={"source": "Rules", "text": "Reglas"}).build("--lang", "es")
    assert run("diff", output.folder, game.path).stdout == "Nothing has changed.\n"
    game.edit("needs.yaml", "title: Rest", "title: Sleep")
    assert difference(output.folder, game.path)["stale"] == {"es": ["needs.rest.title"]}


def test_a_reprint_names_the_options_that_the_box_was_built_with(game):
    def note(since, *options):
        return run("build", game.path, "-o", game.out, "--set", "reward=6", "--since", since, *options).stdout

    edition = game.build("--ink", "low", "--kits", 2).manifest["edition"]
    assert f"Edition {edition} was built with --ink low --kits 2." in note(edition, "--ink", "grey", "--kits", 1)
    assert "was built with" not in note(edition) + note(game.path, "--ink", "grey")


def test_diff_shows_just_the_value_that_changed_inside_a_list(game, tmp_path):
    game.rows("- {id: a, title: A, effects: [{gives: milk, amount: 1}, {gives: seeds, amount: 2}]}")
    old = game.copied_into(tmp_path / "old")
    result = run("diff", old.path, game.edit("needs.yaml", "amount: 2", "amount: 3").path)
    assert result.stdout.startswith('Changed\n  needs/a\n    effects.2.amount: "2" → "3"\n\n')
