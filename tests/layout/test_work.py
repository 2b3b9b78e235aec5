"""What is shared between pieces must look as it would if it were not, and must not be worked out again."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import ROOT, book, lines, words

from generator.base.problems import Problems
from generator.frame.items import TextLine, leaves
from generator.impose import tiles
from generator.layout import flow, rulebook
from generator.layout.art_boxes import Pattern
from generator.layout.box import Box, digest_of
from generator.layout.compositor import Compositor
from generator.pipeline.games import open_game
from generator.pipeline.job import Job
from generator.text.shaper import Shaper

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


def looks(game, reuse):
    folder, wording, _ = open_game(Job(str(game.path)), problems := Problems())
    compositor = Compositor(folder, wording, None if reuse else {})  # one that notes places reuses nothing
    found = [
        (piece.fingerprint, [replace(it, runs=()) if isinstance(it, TextLine) else it for it, _ in leaves(face)])
        for piece in compositor.pieces(wording.game.components["needs"], lambda: None)
        for face in (piece.front, piece.back)
    ]
    assert list(problems) == []
    return found


@pytest.fixture
def calls(monkeypatch):
    def count(owner, name):
        made, original = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: made.append(given) or original(*given))
        return made

    return count


@pytest.mark.parametrize("layout", [LAYOUT, "let: {}"], ids=["own", "default"])
def test_reuse_changes_nothing(game, layout):
    game.fields(FIELDS).write("layouts/needs.yaml", layout)

    @settings(max_examples=10, suppress_health_check=[HealthCheck.too_slow])
    @given(st.lists(ROW, min_size=8, max_size=12))
    def holds(rows):
        assert looks(deck(game, rows), reuse=True) == looks(game, reuse=False)

    holds()


def test_a_digest_is_of_the_kind_props_content_and_children(game, calls):
    placed = calls(Box, "place")
    game.proof()
    for box, *_ in placed:
        children = [child.digest for child in box.children]
        assert box.digest == digest_of(box.kind, sorted(box.props.items()), box.content(), children)


def test_another_card_costs_only_the_boxes_that_show_its_own_words(game, calls):
    placed, counts = calls(Box, "_place"), []
    game.write("layouts/needs.yaml", "front: {column: [{icon: '{{ icon }}'}, {text: '{{ title }}'}, {text: Ours}]}")
    for size in (10, 11):  # on as many sheets
        game.rows("".join(f"- {{title: Card {n}, icon: cow}}\n" for n in range(size))).proof()
        counts.append(len(placed) - sum(counts))
    assert counts[1] - counts[0] == 3  # the face, its column and its title


def test_a_word_is_shaped_once(game, calls):
    shaped = calls(Shaper, "_shape")
    game.rows("".join(f"- text: Walrus {n} walrus, [cow] walrus Walrus\n" for n in range(20))).proof()
    assert sorted(text for _, text, *_ in shaped if "alrus" in text) == ["Walrus", "walrus", "walrus,"]


def test_only_sections_that_name_a_page_are_read_again(game, calls):
    parsed = calls(rulebook, "parse_blocks")
    sections = "- {id: a, title: A, text: 'See page {page.b}.'}\n- {id: b, title: B, text: Plain., new_page: yes}"
    assert "See page 3." in book(game.write("rulebook.yaml", sections).proof())
    assert [text for (text,) in parsed] == ["See page {page.b}.", "Plain.", "See page {page.b}."]


def test_cutting_a_paragraph_into_pages_looks_at_each_line_a_few_times(game, calls):
    looked = calls(flow, "_within")
    pages = game.write("rulebook.yaml", f"- {{title: A, text: {'walrus ' * 12_000}}}").proof().rulebook.pages
    assert sum(words(page).count("walrus") for page in pages) == 12_000
    assert len(pages) > 12
    assert len(looked) < 3 * sum(len(lines(page)) for page in pages)


def test_a_boards_seams_are_found_once(game, calls):
    found = calls(tiles, "_edges")
    game.edit("game.yaml", "kind: cards", "kind: boards").edit("game.yaml", "size: poker", "size: 300x400mm")
    assert len(game.rows("- {title: Map, copies: 2}").proof().kit.placed) > 2
    assert len(found) == 1


def test_help_loads_no_part_of_the_engine():
    code = "import sys, generator.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    heavy = {"yaml", "jinja2", "langcodes", "uharfbuzz", "rich", "flask", "generator.pipeline"}
    assert heavy.isdisjoint(loaded.split())


def test_a_decks_common_back_is_built_once(game, calls):
    made = calls(Pattern, "__init__")
    game.rows("".join(f"- {{title: Card {n}}}\n" for n in range(20))).proof()
    assert len(made) == 1


@pytest.mark.parametrize("command", [["list"], ["simulate", "koine", "--games", "1"]])
def test_a_command_that_lays_nothing_out_does_not_load_the_layout_engine(command):
    call = [sys.executable, "-X", "importtime", "-m", "generator", *command]
    loaded = subprocess.run(call, cwd=ROOT, capture_output=True, check=True).stderr
    assert b"generator.load" in loaded and b"generator.layout" not in loaded
