"""An import is a three-way merge: the export, the file as it comes back, and the locale as it is by then."""

import csv
import shutil
import subprocess
import tempfile
from pathlib import Path

import openpyxl
import polib
import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import GAME, NEEDS, SPANISH, GameFolder, run

FILE = "locales/es.yaml"
KINDS = ["po", "xlsx", "csv"]
REST = "needs.rest.title"


def type_in(file, key, text):
    """Changes one translation, as the translator's own program would."""
    if file.suffix == ".po":
        po = polib.pofile(str(file))
        po.find(key, by="msgctxt").msgstr = text
        po.save()
    elif file.suffix == ".xlsx":
        book = openpyxl.load_workbook(file)
        next(row for row in book.active.iter_rows() if row[0].value == key)[2].value = text
        book.save(file)
    else:
        rows = list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines(keepends=True)))
        next(row for row in rows if row[0] == key)[2] = text
        with file.open("w", encoding="utf-8", newline="") as out:
            csv.writer(out).writerows(rows)


def text_of(game, key=REST):
    return yaml.safe_load(game.read(FILE))[key]["text"]


@pytest.fixture(params=KINDS)
def sent(request, game, tmp_path):
    game.locale().translate("export", file := tmp_path / f"sent.{request.param}")
    return file


def test_a_text_improved_since_the_export_stays(game, sent):
    type_in(sent, "needs.safety.title", "Amparo")
    said = game.edit(FILE, "Descanso", "Reposo").translate("import", sent)
    assert (text_of(game), text_of(game, "needs.safety.title"), said.stderr) == ("Reposo", "Amparo", "")
    assert "Kept 1 " in said.stdout


def test_a_text_changed_on_both_sides_is_listed_and_both_are_kept(game, sent):
    type_in(sent, REST, "Pausa")
    assert f"{REST} was changed here" in game.edit(FILE, "Descanso", "Reposo").translate("import", sent).stderr
    assert (text_of(game), "# Imported, and not used: Pausa\n" in game.read(FILE)) == ("Reposo", True)


def test_one_sheet_may_be_corrected_and_imported_again_but_not_overrule_another(game, sent):
    other = Path(shutil.copy(sent, sent.with_stem("other")))
    for word in ("Pausa", "Alto"):
        type_in(sent, REST, word)
        assert (game.translate("import", sent).stderr, text_of(game)) == ("", word)
    type_in(other, REST, "Siesta")
    assert "was changed here" in game.translate("import", other).stderr
    assert (text_of(game), "Siesta" in game.read(FILE)) == ("Alto", True)


def test_an_export_keeps_a_filled_in_file_and_says_where(game, sent):
    assert "held" not in game.translate("export", sent).stdout
    type_in(sent, REST, "Pausa")
    filled, kept = sent.read_bytes(), sent.with_stem("sent-kept-1")
    assert str(kept) in game.translate("export", sent).stdout
    assert kept.read_bytes() == filled


def test_an_export_never_replaces_the_deck(tmp_path):
    (deck := tmp_path / "d.csv").write_text("Title,Text\nRest,Sleep.\n")
    assert run("translate", "export", deck, "es", deck).exit_code == 2
    assert deck.read_text() == "Title,Text\nRest,Sleep.\n"


def test_another_languages_file_is_refused(game, sent):
    before = game.locale("de", needs_rest_title="Ruhe").read("locales/de.yaml")
    assert 'into "es", not de' in game.translate("import", sent, tag="de", code=1).stderr
    assert game.read("locales/de.yaml") == before


def test_a_sheet_that_names_no_language_is_known_by_its_texts(game, tmp_path):
    (file := tmp_path / "a.csv").write_text(f"key,text\n{REST},Descanso\ngame.title,Necesidades\n")
    assert 'into "es", not de' in game.locale().translate("import", file, tag="de", code=1).stderr


def test_another_games_file_is_refused_but_a_renamed_games_is_not(game, sent, tmp_path):
    renamed = GameFolder(shutil.copytree(game.path, tmp_path / "renamed"))
    renamed.translate("import", sent)
    said = renamed.edit("game.yaml", "Village Needs", "Town").translate("import", sent, code=1).stderr
    assert f'from the game "{game.path.name}"' in said


def test_a_mistake_in_an_import_is_an_error_at_once(game, sent):
    type_in(sent, "needs.safety.text", "Gana {premio} [hearts].")
    assert "lacks {reward}" in game.translate("import", sent, code=1).stderr


def test_a_file_that_remembers_nothing_keeps_what_it_replaces(game, tmp_path):
    (file := tmp_path / "a.csv").write_text(f"key,text\n{REST},Pausa\n")
    assert "replaces 1 text" in game.locale().translate("import", file).stderr
    assert (text_of(game), "# Before the import: Descanso\n" in game.read(FILE)) == ("Pausa", True)


@pytest.mark.parametrize(
    ("named", "tag", "code"),
    [("sr@latin", "sr-Latn", 0), ("ca@valencia", "ca-valencia", 0), ("zh_CN", "zh-Hans", 0), ("zh_TW", "zh-Hans", 1),
     ("sr", "sr-Cyrl", 0), ("sr_RS@latin", "sr", 1), ("es_MX.UTF-8", "es", 0)],
)  # fmt: skip
def test_gettexts_names_for_languages(game, tmp_path, named, tag, code):
    (file := tmp_path / "a.po").write_text(
        f'msgid ""\nmsgstr "Language: {named}\\n"\n\nmsgctxt "{REST}"\nmsgid "Rest"\nmsgstr "Odmor"\n'
    )
    game.translate("import", file, tag=tag, code=code)
    assert (game.path / f"locales/{tag}.yaml").exists() == (code == 0)


@pytest.mark.skipif(not shutil.which("msgcat"), reason="needs gettext")
def test_a_po_file_goes_through_msgcat_whole(game, tmp_path):
    game.locale(needs_rest_title={"text": "Rest", "same": True}).translate("update")
    before = game.read(FILE)
    game.translate("export", file := tmp_path / "es.po")
    subprocess.run(["msgcat", "--width=40", file, "-o", file], check=True)
    (game.path / FILE).unlink()
    game.translate("import", file)
    assert game.read(FILE) == before


STEPS = st.tuples(
    st.sampled_from(["edit", "type", "type", "export", "import", "import", "source"]),
    st.sampled_from(["a.csv", "b.po"]),
    st.sampled_from([REST, "needs.safety.title"]),
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(STEPS, min_size=4, max_size=9))
@example([(step, "a.csv", REST) for step in ("type", "edit", "import", "export", "import")])
@example([(step, "b.po", REST) for step in ("edit", "type", "export", "source", "import")])
def test_no_word_is_lost_unless_someone_who_saw_it_typed_over_it(steps):
    with tempfile.TemporaryDirectory() as name:
        folder, game = Path(name), GameFolder(Path(name) / "village")
        game.write("game.yaml", GAME).rows(NEEDS).locale()
        shown, alive = {}, {SPANISH[key][1] for key in (REST, "needs.safety.title")}
        start = [("export", "a.csv", REST), ("export", "b.po", REST)]
        for letter, (step, file, key) in zip("abcdefghijk", start + steps, strict=False):
            word = f"Palabra{letter}"
            if step == "edit":
                alive = alive - {text_of(game, key)} | {word}
                game.edit(FILE, f" {text_of(game, key)}\n", f" {word}\n")
            elif step == "type":
                alive, shown[file][key] = alive - {shown[file][key]} | {word}, word
                type_in(folder / file, key, word)
            elif step == "source":
                game.edit("needs.yaml", "title: Rest", "title: Resty")
            else:
                game.translate(step, folder / file)
                if step == "export":
                    shown[file] = {key: text_of(game, key) for key in SPANISH}
            everywhere = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).decode()
            assert [word for word in alive if word not in everywhere] == []
