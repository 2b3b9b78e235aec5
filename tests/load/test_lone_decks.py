"""One file and no game.yaml: it prints what was meant, or one message says what is needed."""

import json
import unicodedata

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from PIL import Image
from support import Output, run, xlsx

from generator import api

MEANT = [("Rest", "Sleep.", 3), ("Work", "Dig.", 1)]
ROWS = [["Title", "Text", "Copies"], *map(list, MEANT)]
BODY = "Rest,Sleep.,3\nWork,Dig.,1\n"
HEAD = "Title,Text,Copies\n"


@pytest.fixture
def deck(tmp_path):
    def write(content, name="deck.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def cards(file):
    game = api.load(file)
    assert game.problems == ()
    return [(*row.fields.values(), row.copies) for row in game.components["cards"].rows]


def hide(column):
    return lambda sheet: setattr(sheet.column_dimensions[column], "hidden", True)


def filtered(sheet):
    sheet.auto_filter.ref = "A1:C3"
    sheet.auto_filter.add_filter_column(0, ["Rest"])
    sheet.row_dimensions[3].hidden = True


SAME = {
    "total.csv": HEAD + BODY + "Total,,4\n",
    "unnamed-total.csv": HEAD + BODY + ",,4\n",
    "subtotals.csv": HEAD + "Rest,Sleep.,3\nSubtotal,,3\nWork,Dig.,1\n,TOTAL:,4\n",
    "comments.csv": "# cards, by Ana\n" + HEAD + "Rest,Sleep.,3\n# Play,Later.,2\nWork,Dig.,1\n",
    "es.csv": "Nombre,Texto,Cantidad\n" + BODY + "Suma,,4\n",
    "fr.csv": "Nom;Texte;Nombre\n" + BODY.replace(",", ";"),
    "th.csv": "ชื่อ,ข้อความ,จำนวน\n" + BODY,
    "mixed.csv": "Card Name,Text,Anzahl\n" + BODY,
    "number.csv": "Card Name,Description,No. of cards\n" + BODY,
    "notes.csv": "Title,Text,Copies,Notes\nRest,Sleep.,3,Too strong?\nWork,Dig.,1,\n",
    "labels.csv": HEAD + BODY,
    "game.xlsx": xlsx(ROWS),
    "read-me.xlsx": xlsx([["Read me"], ["Fill in the next sheet."], ["Then print it."]], Deck=ROWS),
    "hidden.xlsx": xlsx([[*row, word] for row, word in zip(ROWS, ["Secret", "a", "b"], strict=True)], hide("D")),
    "filtered.xlsx": xlsx(ROWS, filtered),
    "keys.yaml": "- {Name: Rest, Description: Sleep., Qty: 3}\n- {Name: Work, Description: Dig.}\n",
    "tabs.json": json.dumps([{"title": a, "text": b, "copies": c, "icon": None} for a, b, c in MEANT], indent="\t"),
}


@pytest.mark.parametrize("name", SAME)
def test_it_gives_the_clean_decks_cards(deck, name):
    assert cards(deck(SAME[name], name)) == MEANT


def test_the_build_names_what_it_left_off(deck, tmp_path):
    assert '"Notes"' in run("build", deck(SAME["notes.csv"]), "-o", tmp_path / "out").stdout


@pytest.mark.parametrize(
    ("content", "line", "said"),
    [
        (BODY, 1, "no heading"),
        ("Title,Amount\nRest,3\n", 1, '"Copies"'),
        ("Name,Text,Notes\nA,Teach, learn,\n", 2, 'A,"Teach, learn",'),
        ("Name,Text,Notes\nA,Teach, learn\n", 2, 'A,"Teach, learn"'),
        ("Title,Image\nA,https://example.org/a.png\n", 2, "fetches nothing"),
        ("ID,Title\n" + "1,A\n" * 48, 3, "47 like it"),
    ],
)
def test_what_is_unclear_is_one_error(deck, content, line, said):
    (problem,) = api.check(deck(content)).problems
    assert (problem.severity, problem.line, said in str(problem)) == ("error", line, True)


def test_a_workbook_of_several_tables_is_one_error(deck):
    (problem,) = api.check(deck(xlsx(ROWS, More=ROWS), "a.xlsx")).problems
    assert (problem.severity, '"Sheet", "More"' in problem.message) == ("error", True)


def test_a_card_may_be_called_total_or_forbid_the_word_title(deck):
    assert cards(deck("Title\nHalf\nTotal\n")) == [("Half", 1), ("Total", 1)]
    assert cards(deck("Name,Taboo 1,Taboo 2,Taboo 3\nBook,Title,Text,Page\n")) == [("Book", "Title", "Text", "Page", 1)]


def test_bold_and_italic_words(deck):
    text = CellRichText("Pay ", TextBlock(InlineFont(b=True), "two "), TextBlock(InlineFont(i=True), "now"))
    assert cards(deck(xlsx([["Title", "Text"], ["A", text]]), "a.xlsx")) == [("A", "Pay **two** *now*", 1)]


def test_image_and_colour_columns_are_drawn(deck, tmp_path):
    Image.new("RGB", (600, 600), "#00ff00").save(tmp_path / unicodedata.normalize("NFD", "café.png"))
    assert run("build", deck("Title,Image,Colour\nA,café.png,FF00FF\n"), "-o", tmp_path / "out").exit_code == 0
    out = Output(tmp_path / "out")
    face = out.pieces[0]["faces"][0]
    assert {(0, 255, 0), (255, 0, 255)} <= {colour for _, colour in out.image(face["page"]).getcolors(10**6)}
    assert "png" not in out.text(face)


def test_a_games_own_use_of_a_heading_stands(game):
    game.write("a.csv", "Nombre,Cantidad\nAna,3\n").edit("game.yaml", "needs.yaml", "a.csv")
    game.write("layouts/needs.yaml", 'front: {text: "{{ nombre }}: {{ cantidad }}"}')
    assert [piece.fields for piece in game.proof().pieces] == [{"nombre": "Ana", "cantidad": "3"}]


def test_a_reference_is_found_by_id_in_any_case_or_by_title(game):
    game.fields("{phase: {to: phases}}").add("tables:\n  phases: {data: [{id: prepare, title: Get ready}]}")
    game.rows("- {title: A, phase: Prepare}\n- {title: B, phase: get ready}")
    assert [piece.fields["phase"] for piece in game.proof().pieces] == ["prepare", "prepare"]
    assert "50 like it" in game.rows("- {phase: gone}\n" * 50).problem()["message"]


def test_ids_that_differ_only_in_how_an_accent_is_stored_are_one(game):
    assert game.rows("- id: caf\xe9\n- id: cafe\u0301\n").problem()["code"] == "duplicate-id"


@pytest.mark.parametrize(
    ("row", "mended"),
    [("- {id: a, title: A", "- {id: a, title: A}"), ("- {id: a title: A}", "- {id: a, title: A}")],
)
def test_a_slip_between_braces_gets_its_own_mend(game, row, mended):
    assert game.rows(f"{row}\n- {{id: b}}\n").problem()["hint"].endswith(f"\n{mended}")
