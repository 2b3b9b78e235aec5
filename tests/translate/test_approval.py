"""Approving text by text, the glossary, and texts that were translated before."""

import json
import shutil

import pytest
from support import ROOT, run

from generator.base.problems import Problems
from generator.pipeline.games import open_game
from generator.pipeline.job import Job
from generator.translate.glossary import departures
from generator.translate.reuse import Offer, best_offers

FILE = "locales/es.yaml"
KEYS = ("game_title", "needs_safety_title", "needs_safety_text", "needs_rest_title", "needs_rest_text")
KEYS += ("game_components_needs_title",)
ALL = {key: {"approved": True} for key in KEYS}


def found(game, tag="es"):
    opened = open_game(Job(str(game.path), tag), problems := Problems())
    note = opened.wording.game.about["translation"]
    return [problem.code for problem in problems], note and [part.key for part in note.parts], list(problems)


def test_a_cover_is_clear_only_if_every_text_is_approved(game):
    assert found(game.locale())[:2] == found(game.locale(**ALL))[:2] == ([], None)
    for changes in ({"game_title": {"approved": True}}, {"game_title": {"approved": False}}):
        codes, note, _ = found(game.locale(**changes))
        assert codes == ["unapproved"] and note == ["kitpress.draft"]


def test_a_change_of_source_takes_the_approval_back(game):
    game.locale(**ALL).edit("needs.yaml", "title: Rest", "title: Sleep").translate("update")
    assert "5 approved" in game.translate("status").output
    game.edit(FILE, "  was: Rest\n", "")
    (problem,) = found(game)[2]
    assert problem.message.startswith("needs.rest.title is not approved, so the cover says draft")


@pytest.mark.parametrize("suffix", ["csv", "po", "xlf"])
def test_an_approval_travels_but_not_with_other_words(game, tmp_path, suffix):
    game.locale(**ALL).translate("export", sent := tmp_path / f"es.{suffix}")
    sent.write_bytes(sent.read_bytes().replace(b"Descanso", b"Reposo"))
    game.translate("import", sent)
    assert game.read(FILE).count("  approved: yes\n") == 5
    assert "  approved: no\n  text: |-\n    Reposo\n" in game.read(FILE)


def test_check_tells_where_a_term_is_translated_differently(game):
    game.locale().edit(
        FILE, "status: reviewed", "status: reviewed\n# Ours\nglossary:\n  rest: reposo\n  sleep: (sueño)"
    )
    (problem,) = found(game)[2]
    assert problem.message == 'needs.rest.title does not translate "rest" as the glossary does: reposo'
    assert "Descanso" in problem.position.excerpt
    game.translate("update")
    assert "# Ours\n" in game.read(FILE) and 'glossary:\n  rest: reposo\n  sleep: "(sueño)"\n' in game.read(FILE)
    assert found(game.edit(FILE, "rest: reposo", "rest: reposo, descanso"))[0] == []


@pytest.mark.parametrize(
    ("source", "text", "terms"),
    [
        ("Draw two **Cards**.", "Roba dos naipes.", ["card"]),
        ("Draw two cards.", "Roba dos CARTAS.", []),
        ("Discard {card}.", "Descarta {card}.", []),
        ("Play an auction card.", "Juega una puja.", []),
        ("Two activities? One activity.", "Ibikorwa bibiri.", []),
    ],
)
def test_a_term_is_found_in_its_forms(source, text, terms):
    glossary = "card = carta\nauction card = puja\nactivity = igikorwa"
    assert [term for term, _ in departures(source, text, glossary)] == terms


@pytest.mark.parametrize("terms", [{f"a{n}": "b" for n in range(501)}, {"a": "b" * 200}])
def test_a_glossary_has_limits(game, terms):
    game.locale().edit(FILE, "status: reviewed", f"glossary: {terms}")
    assert found(game)[0] == ["limit"]


def test_update_fills_in_what_was_translated_before_for_review(game):
    game.locale()
    game.add("labels: {again: Rest, other: Technology, new: Never seen}")
    assert "Filled in 2" in game.translate("update").output
    for source, text in (("Rest", "Descanso"), ("Technology", "Tecnología")):
        assert f"  was: {source}\n  text: |-\n    {text}\n" in game.read(FILE)
    assert sorted(found(game)[0]) == ["missing", "stale", "stale"]


def test_the_same_source_is_offered_before_a_similar_one():
    offers = [Offer("Draw two cards.", "b", ""), Offer("Draw one card.", "a", "other"), Offer("Rest", "c", "")]
    offers.append(Offer("Draw one red card.", "d", ""))
    assert [offer.text for offer in best_offers("Draw one card.", offers)] == ["a", "d"]
    assert best_offers("Test", offers) == []


def test_the_hint_for_a_plural_gives_the_numbers_of_every_form(game):
    text = "{reward, plural, one {قلب} other {# قلوب}} [hearts]"
    (problem,) = found(game.locale("ar", needs_safety_text=text), "ar")[2]
    assert "few for 3-10, 103-110…" in problem.hint and "other for 100-102, 200-202…" in problem.hint
    copied = text.replace("other", "zero {…} two {…} few {…} many {…} other")
    assert found(game.locale("ar", needs_safety_text=copied), "ar")[0] == ["plural"]


def test_an_older_copy_of_a_shipped_translation_gets_the_new_texts_for_review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/fixtures/format-1/games/fcap/locales/sw.yaml", "fcap.sw.yaml")
    assert run("translate", "update", "fcap", "sw").exit_code == 0
    status = json.loads(run("translate", "status", "fcap", "sw", "--json").stdout)
    assert status["missing"] == [] and "game.components.die.replace_with" in status["stale"]
