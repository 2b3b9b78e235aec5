import io
import zipfile
from datetime import date

import pytest
from support import Output, run, where, xlsx

from generator.base.problems import Problems
from generator.formats import sheet_writer, workbook
from generator.load.game import load_game
from generator.model.data import Text

CSV = 'Name,Description,Qty\nCafé,"Rest, then\ndraw; or pass.",2\nBack,Go.,\n'
ROWS = [["Name", "Description", "Qty"], ["Café", "Rest, then\ndraw; or pass.", 2], ["Back", "Go.", None]]
DECK = [
    {"id": "café", "title": "Café", "text": "Rest, then\ndraw; or pass.", "copies": 2},
    {"id": "back", "title": "Back", "text": "Go."},
]


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def ods(*rows):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    table = f'<table:table table:name="One">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"<office:document-content {spaces}>{body}</office:document-content>"})


def use(game, name, content, *keys):
    return game.write(name, content).edit("game.yaml", "needs.yaml", "\n    ".join([name, *keys]))


def read(game, table="needs", expecting=()):
    loaded, _, _ = load_game(game.path, {}, problems := Problems())
    assert [problem.code for problem in problems] == list(expecting)
    return [
        {name: v.value if isinstance(v, Text) else v for name, v in found.fields.items() if v is not None}
        for found in loaded.tables[table].rows.values()
    ]


SAVED = {
    "plain.csv": CSV.encode(),
    "marked.csv": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "fenced.csv": f"```csv\n{CSV}```\n".encode(),
    "wide.csv": CSV.encode("utf-16"),
    "titled.csv": 'Deck, v2;;\n;;\n NAME ;TEXT;Count\nCafé ;"Rest, then\ndraw; or pass.";2\n;;\nBack;Go.;\n'.encode(),
    "stated.csv": 'sep=;\ntitle;text;copies\nCafé;"Rest, then\ndraw; or pass.";2\nBack;Go.'.encode(),
    "tabs.tsv": 'Name\tText\tQuantity\nCafé\t"Rest, then\ndraw; or pass."\t2\nBack\tGo.\t\n'.encode(),
    "book.xlsx": xlsx([["My deck"], [], *([None, *cells] for cells in ROWS)]),
    "book.ods": ods(
        row(*map(cell, ROWS[0])),
        row(
            cell("Café"),
            cell("Rest,<text:s/>then</text:p><text:p>draw; <text:span>or</text:span> pass."),
            cell("2,0", 'office:value-type="float" office:value="2"'),
        ),
        row(cell("Back"), cell("Go.<office:annotation><text:p>A note</text:p></office:annotation>")),
        row(
            '<table:table-cell table:number-columns-repeated="16384"/>',
            attributes='table:number-rows-repeated="1048000"',
        ),
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_one_deck_however_it_is_saved(game, name):
    assert read(use(game, name, SAVED[name]), name.partition(".")[0]) == DECK


def test_a_workbook_builds_alone(tmp_path):
    (tmp_path / "cards.xlsx").write_bytes(xlsx(ROWS))
    assert run("build", tmp_path / "cards.xlsx", "-o", tmp_path / "out").exit_code == 0
    output = Output(tmp_path / "out")
    fronts = [output.text(piece["faces"][0]) for piece in output.pieces]
    assert fronts == ["Café Rest, then draw; or pass. Cards"] * 2 + ["Back Go. Cards"]


def test_cells_print_as_shown(game):
    def formats(sheet):
        sheet["D2"].number_format = sheet["F2"].number_format = "0%"
        sheet["E2"].number_format = "d mmm yyyy"

    rows = [["Title", "Hit Points", "Code", "Odds", "Day", "Share"], [2.0, 2.5, "007", 0.5, date(2024, 3, 1), 0.5]]
    assert read(use(game, "needs.xlsx", xlsx(rows, formats), "fields: {share: number}")) == [
        {"id": "2", "title": "2", "hit_points": "2.5", "code": "007", "odds": "50%", "day": "1 Mar 2024", "share": 0.5}
    ]


def test_a_formula_gives_its_stored_result(game):
    archive = zipfile.ZipFile(io.BytesIO(xlsx([["Title"], ["=1+2"]])))
    parts = {name: archive.read(name).replace(b"<v />", b"<v/>") for name in archive.namelist()}
    stored = {name: part.replace(b"<v/>", b"<v>3</v>").replace(b"<v></v>", b"<v>3</v>") for name, part in parts.items()}
    assert read(use(game, "needs.xlsx", zipped(stored))) == [{"id": "3", "title": "3"}]


@pytest.mark.parametrize("name", ["needs.csv", "needs.xlsx"])
def test_texts_that_look_like_formulas(game, name):
    rows = [["title"], ["=1+1"], ["+1"], ["-2, or more"], ["@all"]]
    content = sheet_writer.write_csv(rows) if name == "needs.csv" else sheet_writer.write_xlsx(rows, [9], None)
    assert [[found["title"]] for found in read(use(game, name, content))] == rows[1:]


def test_worksheets_and_columns(game):
    book = xlsx(ROWS, Loot=[["Thing", "How many", "Notes"], ["Gold", 3, "=A1"]])
    loot = "{kind: cards, data: box.xlsx, sheet: loot, columns: {Thing: title, How many: copies, Notes: skip}}"
    use(game, "box.xlsx", book).edit("game.yaml", "components:\n", f"components:\n  loot: {loot}\n")
    assert read(game, "box", ["other-sheets"]) == DECK
    assert read(game, "loot", ["other-sheets"]) == [{"id": "gold", "title": "Gold", "copies": 3}]


def test_merged_and_hidden_cells(game):
    def change(sheet):
        sheet.merge_cells("B2:B3")
        sheet.row_dimensions[3].hidden = True

    use(game, "needs.xlsx", xlsx([["Title", "Suit"], ["A", "Red"], ["B"]], change))
    assert where(game.problem()) == ("needs.xlsx", 3, "hidden-rows")
    assert [found["suit"] for found in read(game.edit("game.yaml", ".xlsx", ".xlsx\n    hidden_rows: print"))] == [
        "Red",
        "Red",
    ]
    assert [found["title"] for found in read(game.edit("game.yaml", "print", "skip"))] == ["A"]


def test_lists(game):
    use(game, "needs.csv", 'Title,Tags\nA,"x, y\nz"\n', "fields: {tags: {type: name, list: yes}}")
    assert read(game)[0]["tags"] == ("x", "y", "z")


def formatted(value, code):
    return xlsx([["Title"], [value]], lambda sheet: setattr(sheet["A2"], "number_format", code))


FAULTS = [
    ("a.csv", CSV.replace("Go.,", "Go.,two"), 3, "bad-value", '"two" is not a whole number'),
    ("a.csv", CSV.encode("cp1252"), 2, "encoding", "not UTF-8"),
    ("a.csv", "Title,Text\nA,One, two\n", 2, "bad-value", "more cells"),
    ("a.csv", "Title,Text,Odds\nA,One, two,\nB,Go,\n", 2, "extra-cells", "more cells"),
    ("a.csv", 'Title,Text\nA,"Open\nB,Go\n', 2, "syntax", "CSV"),
    ("a.csv", "Title,Qty,Count\nA,1,2\n", 1, "duplicate-key", 'B ("Qty") and C ("Count")'),
    ("a.csv", "Title,Text\nA,#REF!\n", 2, "bad-value", "cell B2 shows the error #REF!"),
    ("a.csv", "Title,Qty\nA,1\nTotal,7\n", 3, "totals", "totals"),
    ("a.csv", "Wood,Burns\nIron,Rusts\n", 1, "headings", "row 1"),
    ("a.csv", "Name:,My deck\nTitle,Text\nA,B\n", 1, "left-out", "headings in row 2"),
    ("a.csv", "Title,Text\n", 1, "no-rows", "no rows"),
    ("a.xlsx", xlsx([["Title"], ["A"], ["=A2"]]), 3, "bad-value", "cell A3 holds a formula with no stored result"),
    ("a.xlsx", xlsx([["Title", "Text"], ["A", "B", "C"], ["D", "E", "F"]]), 2, "no-heading", "column C"),
    ("a.xlsx", formatted(0.5, "# ?/?"), 2, "cell-format", "# ?/?"),
    ("a.xlsx", formatted(date(2024, 3, 1), "mm-dd-yy"), 2, "cell-format", "prints as 2024-03-01"),
    ("a.xlsx", "Title\nA\n", 1, "syntax", "not a readable .xlsx"),
    ("a.xls", "?", 1, "bad-value", "does not read .xls"),
    ("a.ods", ods(row(cell("Title")), row('<table:table-cell table:formula="of:=1"/>')), 2, "bad-value", "formula"),
    ("a.ods", ods(row(cell("A", 'table:number-columns-repeated="101"'))), 1, "limit", "100 columns"),
    ("a.ods", ods(row(attributes='table:number-rows-repeated="200000"'), row(cell("A"))), 200_001, "limit", "rows"),
]


@pytest.mark.parametrize(("name", "content", "line", "code", "words"), FAULTS, ids=[fault[4] for fault in FAULTS])
def test_problems_name_the_row(game, name, content, line, code, words):
    problem = use(game, name, content).problem()
    assert where(problem) == (name, line, code)
    assert words in problem["message"]


@pytest.mark.parametrize(
    ("key", "file", "hint"),
    [
        ("sheet: Shet", "game.yaml", 'Did you mean "Sheet"?'),
        ("columns: {Nam: title}", "game.yaml", 'Did you mean "Name"?'),
        ("fields: {copies: integer}", "needs.xlsx", "Fill in this cell"),
    ],
)
def test_hints(game, key, file, hint):
    problem = use(game, "needs.xlsx", xlsx(ROWS), key).problem()
    assert (problem["file"], problem["hint"][: len(hint)]) == (file, hint)


def test_sheet_is_not_for_yaml(game):
    game.edit("game.yaml", "needs.yaml", "needs.yaml\n    sheet: One")
    assert where(game.problem()) == ("game.yaml", 11, "bad-value")


def test_a_sheet_outside_the_game_is_not_read(game):
    assert use(game, "../needs.csv", CSV).problem()["code"] == "outside-folder"


@pytest.mark.parametrize("name", ["book.xlsx", "book.ods"])
def test_unpacked_size_is_bounded(game, monkeypatch, name):
    monkeypatch.setattr(workbook, "LARGEST_UNPACKED", 100)
    assert where(use(game, name, SAVED[name]).problem()) == (name, 1, "limit")


@pytest.mark.parametrize("control", ["\x00", "\x1b", "\x92"])
def test_a_control_character_is_reported_at_its_cell(game, control):
    game.edit("game.yaml", "needs.yaml", "needs.csv").write(
        "needs.csv", f"title,text\nA,one\nB,t{control}wo\n".encode()
    )
    problem = game.problem()
    assert (problem["file"], problem["line"], problem["column"]) == ("needs.csv", 3, 2)
    assert f"U+{ord(control):04X}" in problem["message"]
