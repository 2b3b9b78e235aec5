import csv
import io
import os
import shutil
import subprocess

import openpyxl
import polib
import pytest
import yaml

FILE = "locales/es.yaml"
KINDS = ["po", "xlsx", "csv"]
AWKWARD = ["=1+1", "+5 puntos", "-2", "@ti", "'=x", "'ya'", 'a;b,"c"\n\nd\\e', "007", "2.50", "_x000D_", "ไทย عربي"]


@pytest.fixture
def worked(game):
    """A locale with one of everything."""
    game.write(
        "needs.yaml", game.read("needs.yaml") + "".join(f"- {{id: r{n}, title: T{n}}}\n" for n in range(len(AWKWARD)))
    )
    game.locale(
        needs_rest_title={"text": "Rest", "same": True},
        needs_rest_text={"was": "Quiet."},
        needs_gone_title={"source": "Gone", "was": "Going", "text": "Ido"},
        needs_safety_title="",
        **{f"needs_r{n}_title": {"source": f"T{n}", "text": text} for n, text in enumerate(AWKWARD)},
    ).edit(FILE, "needs.rest.text:", "# Ask Ana.\n# Twice.\nneeds.rest.text:")
    game.edit(FILE, "status: reviewed", "status: reviewed\ntranslators: Ana Ñ\ndigits: latin").translate("update")
    return game


def rows(file):
    return list(csv.reader(io.StringIO(file.read_text(encoding="utf-8-sig"))))


@pytest.mark.parametrize("kind", KINDS)
def test_a_round_trip_loses_nothing(worked, tmp_path, kind):
    before, file = worked.read(FILE), tmp_path / f"es.{kind}"
    worked.translate("export", file)
    assert "Changed 0 " in worked.translate("import", file).stdout
    assert worked.read(FILE) == before
    (worked.path / FILE).unlink()
    worked.translate("import", file)
    assert worked.read(FILE) == before


def test_the_po_file_is_gettexts(worked, tmp_path):
    worked.translate("export", file := tmp_path / "es.po")
    entry = polib.pofile(str(file)).find("needs.rest.text", by="msgctxt")
    assert (entry.msgid, entry.fuzzy, entry.previous_msgid) == ("Quiet, and time to sleep.", True, "Quiet.")
    if not shutil.which("msgfmt") and not os.environ.get("CI"):
        pytest.skip("needs msgfmt: apt-get install gettext")
    result = subprocess.run(["msgfmt", "--check", "-o", tmp_path / "es.mo", file], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_no_cell_can_run_as_a_formula(worked, tmp_path):
    worked.translate("export", tmp_path / "es.xlsx")
    worked.translate("export", tmp_path / "es.csv")
    cells = [
        cell for row in openpyxl.load_workbook(tmp_path / "es.xlsx").active.iter_rows() for cell in row if cell.value
    ]
    assert {cell.data_type for cell in cells} == {"s"}
    assert "=1+1" in [cell.value for cell in cells]
    assert not [cell for row in rows(tmp_path / "es.csv") for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sheet_as_people_save_it_fills_gaps_and_empties_nothing(game, tmp_path, delimiter, encoding):
    game.locale(needs_rest_title="")
    table = [["My translation"], [], [" TEXT ", "Key"], ["Pausa, ya", "needs.rest.title"], [], ["", "needs.rest.text"]]
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows(table)
    (file := tmp_path / "es.csv").write_bytes(out.getvalue().encode(encoding))
    game.translate("import", file)
    assert game.proof(language="es").pieces[2].fields == {"title": "Pausa, ya", "text": "Silencio."}


def test_a_sheet_translated_from_an_older_source(game, tmp_path):
    game.locale().translate("export", file := tmp_path / "es.csv")
    game.edit("needs.yaml", "title: Rest", "title: Sleep").edit("needs.yaml", "title: Safety", "title: Shelter")
    game.locale(needs_rest_title={"source": "Sleep", "text": "Sueño"}, needs_safety_title="")
    file.write_bytes(file.read_bytes().replace(b"Descanso", b"Pausa"))
    assert "newer translation is kept" in game.translate("import", file).stderr
    entries = yaml.safe_load(game.read(FILE))
    assert entries["needs.rest.title"] == {"source": "Sleep", "text": "Sueño"}
    assert "# Imported, for an older source: Pausa" in game.read(FILE)
    assert entries["needs.safety.title"] == {"source": "Shelter", "was": "Safety", "text": "Seguridad"}


def workbook(value):
    book = openpyxl.Workbook()
    for row in (["key", "text"], ["game.title", "Nuevo"], ["needs.rest.title", value]):
        book.active.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


GOOD = "key,text\ngame.title,Nuevo\n"
PO = 'msgid ""\nmsgstr "Language: %s\\n"\n\nmsgctxt "needs.rest.title"\nmsgid "Rest"\nmsgstr "Pausa"\n'


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.csv", GOOD + "needs.rest.title,????\n", "a.csv:3:1: error: this text has lost its letters"),
        ("a.csv", (GOOD + "needs.rest.title,Sueño\n").encode("cp1252"), "a.csv:3:1: error: this file is not UTF-8"),
        ("a.csv", GOOD + "needs.rest.title,Uno\nneeds.rest.title,Dos\n", "lines 3 and 4"),
        ("a.csv", GOOD + "needs.rest.title,Uno, dos\n", "more cells"),
        ("a.csv", GOOD + 'needs.rest.title,"Uno\n', "a.csv:3:1"),
        ("a.csv", GOOD + ",Uno\n", "no key"),
        ("a.csv", GOOD + "cases.madrid.title,Uno\n", "right file"),
        ("a.csv", "clave,texto\ngame.title,Nuevo\n", 'column "key"'),
        ("a.xlsx", workbook("=A1"), "B3 holds a formula"),
        ("a.xlsx", workbook(0.5), "B3 holds a number"),
        ("a.xlsx", GOOD, "not a readable"),
        ("a.po", PO % "fr", '"fr"'),
        ("a.po", PO % "es" + "nonsense\n", "a.po:7:1"),
        ("a.po", "", "no entries"),
    ],
    ids=lambda value: value[-22:] if isinstance(value, str) else "bytes",
)
def test_a_failed_import_changes_nothing(game, tmp_path, name, content, said):
    before = game.locale().read(FILE)
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert said in game.translate("import", tmp_path / name, code=1).stderr
    assert game.read(FILE) == before


def test_another_kind_of_file_is_a_wrong_call(game, tmp_path):
    assert ".xlsx" in game.translate("export", tmp_path / "es.docx", code=2).stderr
