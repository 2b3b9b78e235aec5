"""XLIFF 1.2, as Kitpress writes it and as translation tools send it back."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.base.problems import Position, Source
from generator.formats.records import Record, Records
from generator.formats.xliff_file import read_xliff, write_xliff
from generator.markup.signature import stretches

FILE = "locales/es.yaml"
SPACE = {"": "urn:oasis:names:tc:xliff:document:1.2"}
TEXTS = st.lists(st.sampled_from([*"a <>&\"'\n\r\tبก{}#", "{n}", "[hearts]", "](x)", "]]>", "&amp;"])).map("".join)


@pytest.fixture
def sent(game, tmp_path):
    game.locale(needs_rest_title=None, needs_rest_text={"was": "Quiet."}, game_title={"approved": True})
    game.edit(FILE, "status: reviewed", "status: draft\nglossary: {rest: descanso}")
    game.translate("export", tmp_path / "es.xlf")
    return tmp_path / "es.xlf"


def returned(game, sent, old, new, code=0):
    text, count = re.subn(old, new, sent.read_text(encoding="utf-8"), count=1)
    assert count
    sent.write_text(text, encoding="utf-8")
    return game.translate("import", sent, code=code).output


def test_a_file_has_states_notes_and_protected_placeholders(sent):
    file = ElementTree.parse(sent).find("file", SPACE)
    assert (file.get("source-language"), file.get("target-language")) == ("en", "es")
    units = {unit.get("id"): unit for unit in file.iterfind("body/trans-unit", SPACE)}
    assert {key: (unit.find("target", SPACE).get("state"), unit.get("approved")) for key, unit in units.items()} == {
        "game.title": ("signed-off", "yes"),
        "needs.safety.title": ("translated", None),
        "needs.safety.text": ("translated", None),
        "needs.rest.title": ("new", None),
        "needs.rest.text": ("needs-review-translation", None),
    } | {key: ("translated", None) for key in units if key.startswith("game.components")}
    for side in ("source", "target"):
        codes = units["needs.safety.text"].iterfind(f"{side}/ph", SPACE)
        assert [(code.get("id"), code.text) for code in codes] == [("1", "{reward}"), ("2", "[hearts]")]
    assert "Glossary: rest = descanso" in units["needs.rest.title"].find("note", SPACE).text


@given(TEXTS.filter(str.strip), TEXTS, st.booleans())
def test_any_text_comes_back(source, text, approved):
    record = Record("a.b", source, text, None, False, False, "note", "mine", Position(Source("x")), "mark", approved)
    (back,) = read_xliff("x.xlf", write_xliff(Records([record], "{}", "ar"), "game", "en", stretches)).rows
    assert (back.source, back.text, back.comment, back.mark, back.approved) == (source, text, "mine", "mark", approved)


def test_a_plural_form_is_no_placeholder():
    text = "{n, plural, one {card} other {# cards}} for {who}"
    assert [words for is_kept, words in stretches(text) if is_kept] == ["{who}"]


def test_a_tool_may_add_marks_and_leave_only_the_ids_of_placeholders(game, sent):
    target = '<target state="final"><mrk mtype="seg" mid="1">Toma <x id="1"/> <ph id="2"/>.</mrk></target>'
    returned(game, sent, r'<target state="translated">.*{reward}.*</target>', target + '<note from="Ana">Tú</note>')
    assert re.search(r"# Tú\n(.+\n)+  approved: yes\n  text: \|-\n    Toma {reward} \[hearts\]\.\n", game.read(FILE))


def test_a_tools_copy_of_the_source_is_no_translation(game, sent):
    assert "Changed 0" in returned(game, sent, r'("needs.rest.title".*\n.*\n.*"new">)', r"\1Rest")


def test_a_state_that_a_reviewer_sets_clears_a_stale_text(game, sent):
    assert "stale" not in returned(game, sent, "needs-review-translation", "translated")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Seguridad", "A & B", "this is not XML"),
        ('version="1.2"', 'version="2.0"', "not an XLIFF 1.2 file"),
        ('target-language="es"', 'target-language="fr"', 'a translation into "fr"'),
        ("<xliff", '<!DOCTYPE xliff [<!ENTITY a "b">]><xliff', "defines XML entities"),
        ("Seguridad", '<x id="9"/>', "a tag that its source has not"),
        ("Seguridad", "<g>" * 50 + "</g>" * 50, "nested more than 50 deep"),
        (r'(<target.*)<ph id="1">{reward}</ph>', r"\1", "lacks {reward}"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_changes_nothing(game, sent, old, new, words):
    before = game.read(FILE)
    output = returned(game, sent, old, new, code=1)
    assert words in output and re.search(r"es\.xlf:\d+", output)
    assert game.read(FILE) == before
