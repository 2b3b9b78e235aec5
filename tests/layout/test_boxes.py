import pytest
from support import line, lines, where, words

from generator.base.geometry import Rect
from generator.frame.art import Shape
from generator.frame.items import Picture, leaves


def pictures(frame):
    return [pytest.approx(matrix.around(leaf.rect)) for leaf, matrix in leaves(frame) if isinstance(leaf, Picture)]


def fills(frame):
    """The filled rectangles."""
    steps = [leaf.outline[0] for leaf, _ in leaves(frame) if isinstance(leaf, Shape) and leaf.fill]
    return [Rect(*(round(length, 3) for length in values)) for verb, values in steps if verb == "rect"]


def test_a_column_stacks_and_grows(game):
    game.layout("""
        front:
          padding: 4
          gap: 2
          column:
            - {space: 10, fill: red}
            - {space: grow, fill: red}
            - {space: , height: 10%, width: 20, fill: red}
    """)
    assert fills(game.front()) == [(4, 4, 55, 10), (4, 16, 55, 58), (4, 76, 20, 8)]


ROW = """
    front:
      padding: 4 2 4 6
      valign: top
      row: [{icon: cow, width: 10}, space: grow, {icon: sun, width: 5}]
"""


def test_start_and_end_swap_in_a_right_to_left_language(game):
    assert pictures(game.layout(ROW).front()) == [(6, 4, 10, 10), (56, 4, 5, 5)]
    game.edit("game.yaml", "language: en", "language: ar")
    assert pictures(game.front()) == [(47, 4, 10, 10), (2, 4, 5, 5)]
    assert pictures(game.layout(ROW + "      mirror: no").front()) == [(6, 4, 10, 10), (56, 4, 5, 5)]


def test_a_stack_pins_exactly(game):
    game.layout("""
        front:
          stack:
            - {icon: cow, x: 5, y: 1cm, width: 10}
            - {icon: cow, at: bottom end, x: 3, y: 4, width: 10}
            - {icon: cow, at: centre, height: 20}
    """)
    assert pictures(game.front()) == [(5, 10, 10, 10), (50, 74, 10, 10), (21.5, 34, 20, 20)]


def test_tables_and_grids_line_up(game):
    game.layout("""
        front:
          padding: 4
          column:
            - table:
                - row: [text: a, text: b, text: c]
                - row: [{text: d, span: 2}, text: e]
              columns: 10 1fr 2fr
            - grid: [{for: n in range(3), text: "{{ n }}"}]
              columns: 2
              gap: 5
    """)
    face = game.front()
    assert [line(face, text).x for text in "abcde012"] == pytest.approx([4, 14, 29, 4, 29, 4, 34, 4])
    assert line(face, "2").baseline > line(face, "1").baseline == line(face, "0").baseline


def test_a_row_wraps_when_asked_and_is_an_error_when_not(game):
    layout = "front: {padding: 4, valign: top, wrap: %s, row: [{for: n in range(3), icon: cow, width: 20}]}"
    assert pictures(game.layout(layout % "yes").front())[2] == (4, 24, 20, 20)
    assert where(game.layout(layout % "no").problem()) == ("layouts/needs.yaml", 1, "overflow")


def test_a_fill_at_the_cut_runs_into_the_bleed(game):
    assert fills(game.layout("front: {column: [{space: 10, fill: red}]}").front()) == [(-3, -3, 69, 13)]


def test_sideways_text_takes_its_turned_size(game):
    game.layout("front: {padding: 4, row: [{text: A long label, rotate: 90}, {icon: cow, width: 9}], valign: top}")
    assert pictures(game.front()) == [(4 + 9 * 1.25 * 25.4 / 72, 4, 9, 9)]


def test_parts_styles_slots_and_extends(game):
    game.write("layouts/theme.yaml", "styles:\n  big: {size: 20}\nparts:\n  word: {text: theme}")
    game.write("layouts/base.yaml", """
        parts:
          box:
            takes: {name: , mark: "!"}
            column: [{text: "{{ name }}{{ mark }}", style: big}, slot: , use: word]
        front:
          use: box
          with: {name: "{{ title }}"}
          children: [{text: "{{ extra }}", if: reward > 1}, {text: never, if: reward < 1}]
        back: none
    """)  # fmt: skip
    piece = game.layout("extends: base\nlet: {extra: inside}\nparts:\n  word: {text: child}").proof().pieces[0]
    assert [(found.text, found.size) for found in lines(piece.front)] == [("Alpha!", 20), ("inside", 9), ("child", 9)]
    assert piece.back is None


def test_a_layout_with_only_a_front_keeps_the_default_back(game):
    assert words(game.layout("front: {text: x}").proof().pieces[0].back) == "Village Needs"


def test_a_shared_part_still_follows_each_row(game):
    game.layout(
        "parts:\n  inner: {text: '{{ n }}'}\n  outer: {use: inner}\n"
        "front: {use: outer, let: {n: '{{ v == 1 if b else v }}'}}"
    )
    game.fields("{v: integer, b: boolean}").rows(
        "- {id: a, v: 1, b: no}\n- {id: b, v: 1, b: yes}\n- {id: c, v: 2, b: no}"
    )
    assert [words(piece.front) for piece in game.proof().pieces] == ["1", "yes", "2"]


@pytest.mark.parametrize(
    ("node", "said"),
    [
        ("{text: a, colur: red}", '"colour"'),
        ("{txet: a}", '"text"'),
        ("{text: a, colour: rde}", '"red"'),
        ("{text: a, style: titel}", '"title"'),
        ("{text: a, font: Fira Snas}", '"Fira Sans"'),
        ("{text: a, align: left}", "start"),
        ("{text: a, width: wide}", "not a length"),
        ("{text: a, icon: cow}", "both"),
        ("{width: 3}", "does not say"),
        ("{icon: cow, columns: 2}", "no use"),
        ("{icon: sheild, if: reward < 0}", '"shield"'),
        ("{image: map.png}", "no image"),
        ("{use: bagde}", '"badge"'),
        ("{use: badge}", '"symbol"'),
        ("{shape: polygon}", "points"),
        ("{shape: path, path: hello}", "path data"),
        ("{column: [{text: a, x: 3}]}", "only in a stack"),
        ("{table: [text: a]}", "rows"),
        ("{piece: needs/a}", "itself"),
        ("{stack: [{text: Far away, x: 60, width: 40}]}", "cut off"),
    ],
)
def test_a_mistake_in_a_layout_is_named_at_its_line(game, node, said):
    problem = game.layout(f"back: none\nfront: {node}").problem()
    assert (problem["file"], problem["line"]) == ("layouts/needs.yaml", 2)
    assert said in problem["message"] + problem["hint"]


def test_layouts_that_extend_each_other_are_refused(game):
    assert "circle" in game.write("layouts/b.yaml", "extends: needs").layout("extends: b").problem()["message"]


def test_a_layout_that_nothing_uses_is_a_warning(game):
    assert game.write("layouts/neds.yaml", "front: {text: a}").problem()["code"] == "unused-file"
