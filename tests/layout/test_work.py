"""What is shared between pieces must look as it would if it were not."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT, book, lines, words

from generator.base.problems import Problems
from generator.frame.items import TextLine, leaves
from generator.layout.cache import FaceCache
from generator.layout.compositor import Compositor
from generator.pipeline.games import open_game
from generator.pipeline.job import Job
from generator.pipeline.proof import prove
from generator.studio.previews import one_piece

FIELDS = "{hue: colour, n: number, odd: boolean}"
LAYOUT = """
    parts:
      framed: {takes: [width], column: [{text: "{{ width }}"}, slot: ], width: "{{ width }}", stroke: "{{ hue }}"}
      dot: {shape: circle, width: 3}
    front:
      let: {chosen: "{{ n if odd else odd }}", all: "{{ piece }}"}
      column:
        - {icon: "{{ icon }}", colour: "{{ piece.own_colour }}", width: 8}
        - {text: "{{ chosen }} {{ all.id if n == 2 }}", upper: "{{ odd }}"}
        - {use: framed, with: {width: "{{ 20 + n }}"}, children: [{text: "{{ title }}"}]}
        - row: [{for: i in range(n | int), use: dot, width: "{{ 4 if loop.last else '4' }}"}]
        - {text: "{{ piece.id }}", if: odd, size: "{{ 9 + n }}"}
        - {let: {piece: "{{ row }}"}, text: "{{ piece.hue }}"}
      fill: "{{ hue }} 10%"
"""
ROW = st.tuples(
    st.sampled_from(["red", "blue"]), st.sampled_from(["0", "1", "1.5", "2"]), st.sampled_from(["yes", "no"]),
    st.sampled_from(["cow", "sun"]), st.sampled_from(["A", "B"]),
)  # fmt: skip


def deck(game, rows):
    keys = ("hue", "n", "odd", "icon", "title")
    entries = (", ".join(f"{key}: {value}" for key, value in zip(keys, row, strict=True)) for row in rows)
    return game.rows("".join(f"- {{id: r{n}, {entry}}}\n" for n, entry in enumerate(entries)))


def looks(piece):
    faces = (face for face in (piece.front, piece.back) if face)
    drawn = [replace(it, runs=()) if isinstance(it, TextLine) else it for face in faces for it, _ in leaves(face)]
    return piece.fingerprint, drawn, [origin._replace(position=str(origin.position)) for origin in piece.origins]


@pytest.mark.parametrize("layout", [LAYOUT, "let: {}"], ids=["own", "default"])
def test_a_piece_is_the_same_alone_in_a_deck_and_after_any_other_version(game, layout):
    game.fields(FIELDS).write("layouts/needs.yaml", layout)
    cache = FaceCache()

    @settings(max_examples=8, suppress_health_check=[HealthCheck.too_slow])
    @given(st.lists(ROW, min_size=6, max_size=9))
    def holds(rows):
        folder, wording, _ = open_game(Job(str(deck(game, rows).path)), problems := Problems())
        component = wording.game.components["needs"]
        alone = [looks(one_piece(Compositor(folder, wording), "needs", row)) for row in component.by_id]
        for kept in (None, cache):
            assert list(map(looks, Compositor(folder, wording, kept).pieces(component))) == alone
        assert list(problems) == []

    holds()


EDITS = [
    ("game.yaml", "reward: 5", "reward: 6"),
    ("game.yaml", "size: poker", "size: tarot"),
    ("game.yaml", "title: Day", "title: Night"),
    ("game.yaml", "#111", "#555"),
    ("needs.yaml", "copies: 2", "copies: 3"),
    ("needs.yaml", "Safety", "Shelter"),
]


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit[2])
def test_a_kept_face_follows_all_that_it_shows(game, edit):
    game.add("colours: {own: '#111'}\ntables: {times: {data: [{id: now, title: Day}]}}").write("layouts/needs.yaml", """
        front: {colour: own, column: [{text: "{{ text }}"}, {text: "{{ times.now }}"}]}
        back: {column: [{text: "{{ count('needs') if id == 'safety' }}"}, {piece: needs/safety, if: id == 'rest'}]}
    """).edit("layouts/needs.yaml", "{{ text }}", "{{ title }} {{ text }}")  # fmt: skip
    job, cache = Job(str(game.path)), FaceCache()
    before = prove(job, cache=cache)[1]
    assert prove(job, cache=cache)[1].pieces[0].front is before.pieces[0].front
    assert game.edit(*edit).proof().edition == prove(job, cache=cache)[1].edition != before.edition


def test_twins_share_a_frame_and_each_knows_its_own_texts(game):
    one, other = game.rows("- {id: a, title: Twin, icon: cow}\n- {id: b, title: Twin, icon: cow}").proof().pieces
    title = lines(one.front)[0]
    assert (one.front is other.front, title.tag.role) == (True, "heading")
    for piece in (one, other):
        assert [origin.keys for origin in piece.origins if origin.slot == title.tag.slot] == [
            (f"needs.{piece.id}.title",)
        ]
    assert "cow" in {icon for origin in one.origins for icon in origin.icons}


def test_a_page_number_in_a_section_settles(game):
    sections = "- {id: a, title: A, text: 'See page {page.b}.'}\n- {id: b, title: B, text: Plain., new_page: yes}"
    assert "See page 3." in book(game.write("rulebook.yaml", sections).proof())


def test_a_long_paragraph_is_cut_into_pages_and_loses_no_word(game):
    pages = game.write("rulebook.yaml", f"- {{title: A, text: {'walrus ' * 12_000}}}").proof().rulebook.pages
    assert (sum(words(page).count("walrus") for page in pages), len(pages) > 12) == (12_000, True)


def test_help_loads_no_part_of_the_engine():
    code = "import sys, generator.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    heavy = {"yaml", "jinja2", "langcodes", "uharfbuzz", "rich", "flask", "generator.pipeline"}
    assert heavy.isdisjoint(loaded.split())


@pytest.mark.parametrize("command", [["list"], ["simulate", "koine", "--games", "1"]])
def test_a_command_that_lays_nothing_out_does_not_load_the_layout_engine(command):
    call = [sys.executable, "-X", "importtime", "-m", "generator", *command]
    loaded = subprocess.run(call, cwd=ROOT, capture_output=True, check=True).stderr
    assert b"generator.load" in loaded and b"generator.layout" not in loaded
