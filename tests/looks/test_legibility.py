import pytest
from support import ROOT, run, where

from generator.assets.folder import shipped_games

LAYOUT = "layouts/needs.yaml"
WORDS = "{text: Quiet please, at: centre, size: 14"
FAULTS = {
    "overlap": WORDS + "}\n    - {text: And sleep, at: centre, size: 14MORE}",
    "covered": WORDS + "MORE}\n    - {shape: rect, at: centre, width: 20, height: 20, fill: blue}",
    "contrast": WORDS + ", colour: '#ffee00'MORE}",
    "small-text": "{text: Quiet please, at: centre, size: 3MORE}",
    "clipped": "{text: Quiet please and sleep, at: top start, x: 2, rotate: 45, size: 14, y: -6MORE}",
}


def stacked(game, nodes):
    return game.layout(f"front:\n  stack:\n    - {nodes}")


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_has_its_line_its_piece_and_a_mend_and_can_be_allowed(game, code):
    problem = stacked(game, FAULTS[code].replace("MORE", "")).problem()
    assert (problem["file"], problem["code"], problem["line"] in (3, 4)) == (LAYOUT, code, True)
    assert problem["severity"] == ("error" if code == "clipped" else "warning")
    assert "needs/a" in problem["message"]
    assert problem["hint"]
    assert stacked(game, FAULTS[code].replace("MORE", f", allow: {code}")).problems() == []


@pytest.mark.parametrize(
    "nodes",
    [
        "{shape: rect, at: centre, width: 50, height: 20, fill: blue}\n    - " + WORDS + ", colour: white}",
        WORDS + ", colour: white, outline: black}",
        WORDS + "}\n    - {shape: rect, at: centre, width: 50, height: 20, stroke: blue}",
        WORDS + "}\n    - {text: And sleep, at: centre, y: 5.5, size: 14}",
        WORDS + ", rotate: 45}",
    ],
)
def test_what_reads_well_raises_no_alarm(game, nodes):
    assert stacked(game, nodes).problems() == []


def test_words_cut_off_by_a_clip(game):
    nodes = "{clip: yes, at: centre, width: 40, height: 6, stack: [" + WORDS + ", rotate: 40}]}"
    assert where(stacked(game, nodes).problem()) == (LAYOUT, 3, "clipped")


def test_a_longer_translation_is_looked_at_too(game):
    game.write(LAYOUT, "front: {stack: [{text: '{{ title }}', x: 5, y: 9}, {text: '7', x: 16, y: 9}]}")
    assert game.locale().problems() == []
    assert game.problem("--lang", "es")["code"] == "overlap"


@pytest.mark.parametrize(("symbol", "codes"), [("hearts", ["same-grey"]), ("{{ icon }}", [])])
def test_suits_that_only_colour_tells_apart(game, symbol, codes):
    game.layout(f"front: {{padding: 9, column: [{{icon: '{symbol}', colour: '{{{{ suit }}}}'}}, {{text: '5'}}]}}")
    game.fields("{suit: colour}").rows("- {id: a, suit: red, icon: hearts}\n- {id: b, suit: green, icon: clubs}")
    assert game.problems() == []
    assert [problem["code"] for problem in game.problems("--ink", "grey")] == codes


def test_a_layout_with_no_room_left_is_blamed_and_not_the_text(game):
    game.write(LAYOUT, "front:\n  column:\n    - {space: 87}\n    - {text: '{{ text }}'}")
    assert {problem["file"] for problem in game.problems()} == {LAYOUT}


def test_a_space_under_a_tracks_title(game):
    spaces = "[{id: a, title: A, x: 40, y: 20, next: b}, {id: b, title: B, x: 140, y: 120, end: yes}]"
    problem = game.add(f"#\n  road: {{kind: track, data: {spaces}}}\n").problem()
    assert (problem["code"], problem["message"]) == ("track", '"a" lies under the board\'s title')


@pytest.mark.parametrize("options", [("--lang", "all"), ("--ink", "low,grey"), ("--print", "shop")])
def test_the_example_is_clean(options):
    result = run("check", ROOT / "examples/wanderers", *options)
    assert "with no problems" in result.stdout


@pytest.mark.parametrize("name", shipped_games())
def test_the_shipped_games_are_clean_in_grey(name):
    result = run("check", name, "--ink", "grey")
    assert "with no problems" in result.stdout
