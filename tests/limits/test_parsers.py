"""The fuzzer's targets on seeded input, and the faults that it has found."""

import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, where

from generator.base.language import parse_language
from generator.base.problems import Mistake, Problems
from generator.formats.encoding import decode
from generator.markup.blocks import parse_blocks
from generator.translate.reading import read_locale

TARGETS = runpy.run_path(str(ROOT / "scripts/fuzz_targets.py"))["TARGETS"]


@pytest.mark.parametrize("name", TARGETS)
@given(data=st.data())
def test_a_changed_seed_gives_a_result_or_a_helpful_problem(name, data):
    target = TARGETS[name]
    text = data.draw(st.sampled_from(target.seeds))
    changes = st.tuples(
        st.integers(0, len(text)), st.integers(0, 4), st.sampled_from(target.words) | st.text(max_size=2)
    )
    for at, cut, word in data.draw(st.lists(changes, max_size=4)):
        text = text[:at] + word + text[at + cut :]
    target.run(text.encode())


@pytest.mark.parametrize(
    ("data", "line"),
    [(b"a\rb\r\xe9", 3), ("\ufeff\u0a0a\u0a0a\nb".encode("utf-16-le") + b"\x00\xd8", 2)],
    ids=["old Mac line ends", "UTF-16"],
)
def test_a_bad_byte_is_placed_on_its_line(data, line):
    with pytest.raises(Mistake) as raised:
        decode("a.yaml", data)
    assert raised.value.position.line == line


def test_a_locale_of_nothing_but_an_indented_comment():
    locale = read_locale("es.yaml", b" # a", parse_language("es"), Problems(), with_comments=True)
    assert locale.last_comments == ["# a"]


@pytest.mark.parametrize("row_id", ["a rest", "rest: 2", "a..b", "l'eau"])
def test_any_id_survives_a_locale_file(game, row_id):
    game.edit("needs.yaml", "id: rest", f'id: "{row_id}"').translate("init")
    locale = read_locale("es.yaml", game.read("locales/es.yaml").encode(), None, problems := Problems())
    assert (list(problems), locale.entries[f"needs.{row_id}.title"].source) == ([], "Rest")


def test_an_imported_comment_cannot_spoil_the_locale_file(game):
    game.write("es.csv", "key,text,comment\nneeds.rest.title,Descanso,a\bb\n").translate("import", game.path / "es.csv")
    game.translate("update")
    assert "# a b\n" in game.read("locales/es.yaml")


@pytest.mark.parametrize("expression", ["1.٥", r"'\ud800'"])
def test_an_expression_that_jinja_misreads(game, expression):
    game.add(f"values:\n  a: |-\n    {expression}")
    assert where(game.problem()) == ("game.yaml", 12, "bad-expression")


def test_a_stroke_that_no_pdf_can_hold(game):
    game.write("icons/shield.svg", '<svg viewBox="0 0 9 9"><path d="M0 0H9" stroke="red" stroke-width="1e30"/></svg>')
    assert where(game.problem()) == ("needs.yaml", 4, "bad-image")


def test_a_carriage_return_above_a_table():
    assert [block.kind for block in parse_blocks("a\r\rb\n\n| c |\n|---|")] == ["paragraph", "paragraph", "table"]


def test_a_code_fence_is_named(game):
    problems = game.rows("```yaml\n- title: A\n```").problems()
    assert [(problem["line"], problem["hint"]) for problem in problems] == [(n, "Delete this line.") for n in (1, 3)]


def test_a_word_processors_line_break_in_a_po_file(game):
    game.write("es.po", 'msgctxt "needs.rest.title"\nmsgid "Rest"\nmsgstr "Des\vcanso"\n')
    output = game.translate("import", game.path / "es.po", code=1).output
    assert "es.po:3:" in output and "U+000B" in output


def test_a_comment_with_no_space_never_joins_a_text(game):
    game.write("locales/es.yaml", "language: es\ngame.title: Pueblo\n#todo\nneeds.safety.title: Paz").translate(
        "update"
    )
    locale = read_locale("es.yaml", game.read("locales/es.yaml").encode(), None, Problems())
    assert not [entry.text for entry in locale.entries.values() if "todo" in entry.text]
    assert "# todo" in game.read("locales/es.yaml")
