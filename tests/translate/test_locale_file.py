"""`translate init` and `update`, and the file as a translator types into it."""

import json
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, SPANISH, Output, run, squashed

from generator.base.language import parse_language
from generator.base.problems import Position, Problems, Source
from generator.translate.locale import Entry, Locale
from generator.translate.reading import read_locale
from generator.translate.writing import write_locale

FILE = "locales/es.yaml"


def test_init_lists_every_text_in_reading_order_with_its_place(game):
    game.write("rulebook.yaml", "- {id: play, title: Play}").translate("init")
    entries = yaml.safe_load(game.read(FILE))
    assert list(entries) == [
        "language", "status", "translators", "game.title", "game.components.needs.title", "needs.safety.title",
        "needs.safety.text", "needs.rest.title", "needs.rest.text", "rulebook.play.title",
    ]  # fmt: skip
    assert entries["needs.rest.title"] == {"source": "Rest", "text": ""}
    assert "#: On: needs (rest)\nneeds.rest.title:" in game.read(FILE)


def test_a_designers_hint_reaches_the_translator(game):
    game.edit("needs.yaml", "  title: Rest", "  # Translators: sleep, not the remainder.\n  title: Rest").translate(
        "init"
    )
    assert "#: sleep, not the remainder.\nneeds.rest.title:" in game.read(FILE)


def test_init_offers_kitpresss_own_words_where_it_has_none(game):
    game.translate("init", tag="lo")
    text = game.read("locales/lo.yaml")
    assert "kitpress.contents:" in text
    assert "Plural forms in lo: other" in text


def test_items_in_lists_have_keys_of_their_own(game):
    game.rows("- {id: a, tips: [One, Two], choices: [{id: go, text: Go}, {text: Stay}]}").translate("init")
    keys = [key for key in yaml.safe_load(game.read(FILE)) if key.startswith("needs.")]
    assert keys == ["needs.a.tips.1", "needs.a.tips.2", "needs.a.choices.go.text", "needs.a.choices.2.text"]


def test_init_never_overwrites(game):
    before = game.locale("pt_BR").read("locales/pt_BR.yaml")
    assert "update" in game.translate("init", tag="pt-BR", code=2).stderr
    assert [file.read_text(encoding="utf-8") for file in (game.path / "locales").iterdir()] == [before]


@pytest.mark.parametrize(
    "text",
    [
        "Regla: roba",
        "Comparte #voto ya",
        "#voto",
        '"Alto" dijo',
        "'l'eau'",
        "*Sí* señor",
        "¡Hola! & más",
        "- uno",
        "no",
    ],
)
@pytest.mark.parametrize(
    "form",
    ["  text: |-\n    {}\n", "  text: |-\n{}\n", "  text: |-\n  {}\n", "  text: |-\n\t{}\n",
     "  text: |-\n    \n    {}\n", "  text: |- {}\n", "  text: {}\n"],
    ids=["below", "unindented", "half-indented", "tab", "a-line-lower", "beside", "instead"],
)  # fmt: skip
def test_whatever_is_typed_wherever_is_read_as_meant(text, form):
    content = f"language: es\na.b.c:\n  source: x\n{form.format(text)}\n#: note\na.b.d:\n  source: y\n  text: z\n"
    locale = read_locale("es.yaml", content.encode(), None, problems := Problems())
    meant = "l'eau" if (text, form) == ("'l'eau'", "  text: {}\n") else text
    assert (list(problems), [entry.text for entry in locale.entries.values()]) == ([], [meant, "z"])


texts = st.text(st.sampled_from(list("ab :#'\"\\-|>{}[]*&!\n\t\xa0กم\u200c\u2028,%@?")), min_size=1)
texts = texts.map(str.strip).filter(bool)


@given(st.lists(st.tuples(texts, texts | st.just(""), st.none() | texts), min_size=1, max_size=3), texts)
def test_a_written_file_reads_back_the_same(rows, row_id):
    at = Position(Source("x"))
    entries = [
        Entry(f"t.{row_id}.f{n}", at, text, source, was, comments=[f"# c{n}"])
        for n, (source, text, was) in enumerate(rows)
    ]
    data = write_locale(Locale(parse_language("es"), at, {}, {entry.key: entry for entry in entries}), {}, "")
    locale = read_locale("x", data, parse_language("es"), problems := Problems(), with_comments=True)
    assert list(problems) == []
    assert [(e.key, e.text, e.source, e.was, e.comments) for e in locale.entries.values()] == [
        (e.key, e.text, e.source, e.was, e.comments) for e in entries
    ]
    assert [value["text"] for value in list(yaml.safe_load(data).values())[2:]] == [entry.text for entry in entries]


def test_update_keeps_every_translation_and_comment(game):
    game.write(
        FILE,
        """
        # about the file
        language: es
        status: draft   # for now
        game.title: Necesidades  # short form

        # above
        needs.rest.text:  # beside the key
          source: Quiet.
          # inside
          text: |-  # beside the marker
            # Silencio.
        needs.gone.title:
          source: Gone
          text: "Ido"  # after quotes
        # at the end
        """,
    )
    game.translate("update")
    text, entries = game.read(FILE), yaml.safe_load(game.read(FILE))
    assert entries["game.title"] == {"source": "Village Needs", "was": "Village Needs", "text": "Necesidades"}
    assert entries["needs.rest.text"] == {"source": "Quiet, and time to sleep.", "was": "Quiet.", "text": "# Silencio."}
    assert list(entries.items())[-1] == ("needs.gone.title", {"source": "Gone", "unused": True, "text": "Ido"})
    assert re.findall(r"(?m)^# (.*)", text) == [
        "about the file", "for now", "short form", "above", "beside the key", "inside", "beside the marker",
        "after quotes", "at the end",
    ]  # fmt: skip
    game.translate("update")
    assert game.read(FILE) == text
    assert "orphaned" not in [problem["code"] for problem in game.problems("--lang", "es")]


def test_was_holds_the_source_that_was_translated_until_the_change_is_undone(game):
    game.locale()
    for old, new, was in [("Rest", "Sleep", "Rest"), ("Sleep", "Nap", "Rest"), ("Nap", "Rest", None)]:
        game.edit("needs.yaml", f"title: {old}", f"title: {new}").translate("update")
        assert yaml.safe_load(game.read(FILE))["needs.rest.title"].get("was") == was
        assert json.loads(game.translate("status", "--json").stdout)["stale"] == ["needs.rest.title"] * bool(was)


@pytest.mark.parametrize(
    ("file", "old", "new"), [("needs.yaml", "- id: rest", "-- id"), (FILE, "text: Silencio", "txet: Silencio")]
)
def test_update_changes_nothing_while_a_file_is_not_understood(game, file, old, new):
    before = game.locale().edit(file, old, new).read(FILE)
    assert file in game.translate("update", code=1).stderr
    assert game.read(FILE) == before


def test_from_init_to_a_thai_kit(game):
    game.translate("init", tag="th")
    thai = dict(
        zip(SPANISH, ["ความต้องการ", "ปลอดภัย", "รับ **{reward}** [hearts]", "พักผ่อน", "กฎ: #เงียบ", "การ์ด"], strict=True)
    )
    text = game.read("locales/th.yaml")
    for key, typed in thai.items():
        text = re.sub(rf"(?m)^({re.escape(key)}:\n.*\n  text: \|-\n    )", rf"\g<1>{typed}", text)
    game.write("locales/th.yaml", text.encode())
    assert run("build", game.path, "--lang", "th", "-o", game.out).exit_code == 0
    output = Output(game.out)
    assert squashed(output.text(output.piece("rest")["faces"][0])) == "พักผ่อนกฎ:#เงียบความต้องการ"


def test_a_shipped_games_translation_lives_in_the_translators_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shipped = ROOT / "content" / "participedia" / "locales" / "es.yaml"
    before = shipped.read_bytes()
    assert run("translate", "update", "participedia", "es").exit_code == 2
    assert run("translate", "init", "participedia", "es").exit_code == 0
    (own,) = tmp_path.iterdir()
    assert own.name == "participedia.es.yaml"
    assert yaml.safe_load(own.read_bytes()) == yaml.safe_load(before)
    own.write_text(
        own.read_text(encoding="utf-8").replace("  text: |-\n    ", "  text: |-\n    Mi ", 1), encoding="utf-8"
    )
    assert run("translate", "init", "participedia", "es").exit_code == 2
    assert run("check", "participedia", "--lang", "es").stdout.startswith("Mi Participedia is ready")
    assert shipped.read_bytes() == before


def test_update_drops_an_empty_entry_for_a_word_that_kitpress_now_has(game):
    game.locale().write("locales/es.yaml", game.read("locales/es.yaml") + "kitpress.contents:\nkitpress.age: Años\n")
    game.translate("update")
    assert [key for key in yaml.safe_load(game.read(FILE)) if key.startswith("kitpress.")] == ["kitpress.age"]
