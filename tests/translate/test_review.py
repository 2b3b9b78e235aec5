"""What `check` and `build` make of a locale file."""

import json

import pytest
from support import ROOT, SPANISH, lines, run, where, words

from generator.frame.items import Picture, leaves

SAFETY = "needs_safety_text"


def line_of(game, text, tag="es"):
    return next(number for number, line in enumerate(game.read(f"locales/{tag}.yaml").split("\n"), 1) if text in line)


def errors(game, tag, *options):
    return [problem for problem in game.problems("--lang", tag, *options) if problem["severity"] == "error"]


def test_a_translation_reaches_every_page(game):
    game.write("rulebook.yaml", "- {id: play, title: Play, text: 'Win {reward}.'}")
    game.locale(
        rulebook_play_title={"source": "Play", "text": "Jugar"},
        rulebook_play_text={"source": "Win {reward}.", "text": "- Gana {reward}."},
        kitpress_cut_title={"source": "Cut", "text": "Tijeras"},
    ).edit("locales/es.yaml", "kitpress.cut.title", "kitpress.cut_title")
    game.edit("locales/es.yaml", "status: reviewed", "status: model-translated\ntranslators: [A. Uno, B. Dos]")
    output = game.build("--lang", "ES")
    front, back = (output.text(face) for face in output.piece("safety")["faces"])
    cover, rules = output.pages("rulebook.pdf")
    assert (output.manifest["language"], output.piece("rest")["fields"]["title"]) == ("es", "Descanso")
    assert (front, back) == ("Seguridad Nómbrala y gana 5 . Necesidades", "Necesidades")
    assert all(said in output.pages()[0] for said in ("Tijeras", "Cartas × 3", "A. Uno, B. Dos"))
    assert all(said in rules for said in ("Jugar • Gana 5.", "A. Uno, B. Dos"))
    assert "modelo de IA" in cover
    assert not {"the", "Page", "Contents", "Printing"} & set(" ".join([*output.pages(), cover, rules]).split())


def test_the_short_form_works_with_a_warning(game):
    game.locale().edit("locales/es.yaml", "\n  source: Village Needs\n  text: Necesidades", " Necesidades  # short")
    assert words(game.proof(["no-source"], language="es").pieces[0].back) == "Necesidades"


def test_a_changed_source_makes_its_translation_stale(game):
    game.locale(needs_rest_text={"source": "Draw 1", "text": "Roba 1"})
    game.edit("needs.yaml", "Quiet, and time to sleep.", "Draw 2")
    problem = game.problem("--lang", "es")
    assert where(problem) == ("locales/es.yaml", line_of(game, "Roba 1"), "stale")
    assert all(source in problem["message"] for source in ("Draw 1", "Draw 2"))


def test_missing_orphaned_and_unchanged(game):
    game.locale(needs_rest_title="Rest", needs_rest_text=None, needs_rest_txet="Silencio.", game_title="")
    problems = {problem["message"].split()[0] + problem["code"]: problem for problem in game.problems("--lang", "es")}
    assert {key: problem["severity"] for key, problem in problems.items()} == {
        "needs.rest.textmissing": "error",
        "game.titlemissing": "error",
        "needs.rest.titleunchanged": "warning",
        "theorphaned": "warning",
    }
    assert '"needs.rest.text"' in problems["theorphaned"]["hint"]
    assert json.loads(game.translate("status", "--json").stdout) == {
        "language": "es", "total": 5, "missing": ["game.title", "needs.rest.text"], "stale": [],
        "unchanged": ["needs.rest.title"], "orphaned": ["needs.rest.txet"],
    }  # fmt: skip
    assert not game.locale(needs_rest_title={"text": "Rest", "same": True}).problems("--lang", "es")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Gana [hearts].", "placeholder"),
        ("Gana {premio} [hearts].", "placeholder"),
        ("Gana {reward} {reward2} [hearts].", "placeholder"),
        ("Gana {reward}.", "icon"),
        ("Gana {reward} [corazones].", "icon"),
        ("Gana {reward} [hearts] [cow].", "icon"),
        ("Gana {reward, plural, other {#}} [hearts].", "plural"),
        ("Gana {reward, plural, one {#} otro {#}} [hearts].", "bad-plural"),
        ("Gana {reward} [hearts] 𓅟.", "missing-glyph"),
        ("Gana {reward} [hearts]" + " y mucho más" * 90, "overflow"),
        ("N\ufffdmbrala {reward} [hearts].", "encoding"),
        ("???? {reward} [hearts].", "encoding"),
    ],
    ids=lambda value: value[:40],
)
def test_a_wrong_text_is_an_error_at_its_line_and_a_draft_prints_the_source(game, text, code):
    problem = game.locale(**{SAFETY: text}).problem("--lang", "es")
    assert where(problem) == ("locales/es.yaml", line_of(game, "source: Name this") + 1, code)
    assert problem["severity"] == "error"
    assert words(game.proof([code], language="es", draft=True).pieces[0].front).startswith("Seguridad Name this need")
    assert not errors(game, "es", "--draft")


def test_a_text_too_long_says_how_much_to_cut(game):
    assert "Cut about" in game.locale(needs_rest_text="Silencio y calma. " * 90).problem("--lang", "es")["hint"]


def test_a_figure_must_stay(game):
    game.write("rulebook.yaml", "- {id: a, title: A, text: '![Rest](needs/rest)'}")
    title = {"source": "A", "text": "B"}
    game.locale(rulebook_a_title=title, rulebook_a_text={"source": "![Rest](needs/rest)", "text": "![Sol](necesidad)"})
    assert game.problem("--lang", "es")["code"] == "figure"


@pytest.mark.parametrize(
    ("tag", "forms", "lacking"),
    [("pl", "one few other", "many"), ("uk", "one many other", "few"), ("ar", "one other", "zero, two, few, many"),
     ("ar", "=0 one =2 few many other", None), ("es", "one other", None), ("th", "other", None)],
)  # fmt: skip
def test_plurals_need_the_forms_that_the_language_has(game, tag, forms, lacking):
    text = "{reward, plural, " + " ".join(f"{form} {{#}}" for form in forms.split()) + "} [hearts]"
    found = errors(game.locale(tag, **{SAFETY: text}), tag)
    assert [problem["message"].rpartition(": ")[2] for problem in found] == [lacking] * bool(lacking)


def test_an_apostrophe_before_a_placeholder(game):
    assert "l'5" in words(game.locale(**{SAFETY: "l'{reward} [hearts]"}).front(language="es"))


def test_what_must_be_unique_is_so_in_every_language(game):
    game.add("checks:\n  - unique: needs.title\n").locale(needs_rest_title="seguridad")
    assert not game.problems()
    assert where(game.problem("--lang", "all")) == ("locales/es.yaml", line_of(game, "seguridad"), "unique")


def test_rules_read_the_source_and_a_shared_text_is_translated_once(game):
    game.edit("game.yaml", "data: needs.yaml", "data: twice")
    game.add("""
        tables:
          needs: {}
          twice:
            from: [table: needs, {table: needs, with: {id: "{{ id }}-b"}}]
        checks:
          - {count: needs, where: title == 'Rest', equals: 2}
    """)
    pieces = game.locale().proof(language="es").pieces
    assert [piece.id for piece in pieces if piece.fields["title"] == "Descanso"] == ["rest", "rest-b"]


@pytest.mark.parametrize(("tag", "text", "encoding"), [("th", "ความรู้", "874"), ("ar", "معرفة", "1256")])
def test_an_old_encoding_is_refused_when_saved_and_doubted_when_pasted(game, tag, text, encoding):
    game.write(f"locales/{tag}.yaml", f"language: {tag}\ngame.title: {text}\n".encode(f"cp{encoding}"))
    assert where(game.problem("--lang", tag)) == (f"locales/{tag}.yaml", 2, "encoding")
    game.locale(tag, game_title=text.encode(f"cp{encoding}").decode("cp1252"))
    assert game.problem("--lang", tag)["message"].startswith("game.title has no letter of the script")


@pytest.mark.parametrize("typed", ["pt_BR", "PT-br"])
def test_a_tag_may_be_typed_in_any_case(game, typed):
    game.locale("pt_BR")
    assert game.proof(["catalogue"], language=typed).kit.document.language == "pt-BR"


def test_a_language_that_the_game_lacks_is_a_wrong_call(game):
    result = run("build", game.locale().path, "--lang", "es-MX", "-o", game.out)
    assert result.exit_code == 2
    assert all(said in result.stderr for said in ('"es"', "translate init"))


def test_a_locale_whose_name_and_language_disagree(game):
    game.locale().write("locales/fr.yaml", game.read("locales/es.yaml")).write("locales/spanish.yaml", "language: es")
    found = [where(problem) for problem in errors(game, "all")]
    assert found == [("locales/fr.yaml", 1, "bad-value"), ("locales/spanish.yaml", 1, "unknown-language")]


def test_kitpresss_own_words_stay_english_with_one_warning_and_keep_english_plurals(game):
    proof = game.locale("lo").edit("needs.yaml", "copies: 2", "copies: 0").proof(["catalogue"], language="lo")
    assert "1 piece on 2 sheets" in words(proof.kit.document.pages[0])


@pytest.mark.parametrize("node", ["text: Cost", "text: '{{ title }} wins'", "text: \"{{ 'Yes' if reward }}\""])
def test_a_word_typed_in_a_layout_is_reported(game, node):
    game.locale().write("layouts/needs.yaml", f"front:\n  {node}\nback: {{text: '#{{{{ id }}}} [cow] A'}}")
    assert not game.problems()
    assert (
        where(game.problem("--lang", "es"))
        == where(game.problem("--lang", "en-XA"))
        == ("layouts/needs.yaml", 2, "literal")
    )


@pytest.mark.parametrize(
    ("typed", "options", "severity"),
    [("Cost", ["es"], "error"), ("Cost", ["es", "--draft"], "warning"), ("Cost", ["en-XA"], "warning"),
     ("HP", ["es"], "warning"), ("example.org/play", ["es"], "warning")],
)  # fmt: skip
def test_a_finished_translation_holds_no_word_of_a_layout(game, typed, options, severity):
    game.locale().write("layouts/needs.yaml", f"front: {{text: {typed}}}")
    assert game.problem("--lang", *options)["severity"] == severity


def test_labels_made_from_field_names_can_be_translated(game):
    game.edit("needs.yaml", "copies: 2", "cost: 3").locale()
    assert "labels.cost" in game.problem("--lang", "es")["hint"]
    assert "Precio: 3" in words(game.locale(labels_cost={"source": "Cost", "text": "Precio"}).front(language="es"))


def test_a_right_to_left_kit_is_mirrored_and_may_have_its_own_digits(game):
    game.locale("ar", **{SAFETY: "اربح {reward} [hearts]"}).edit(
        "locales/ar.yaml", "status:", "digits: native\nstatus:"
    )
    proof = game.proof(language="ar")
    badge = next(leaf for leaf, _ in leaves(proof.pieces[0].front) if isinstance(leaf, Picture))
    assert badge.rect.x > 63 / 2
    assert "اربح ٥" in words(proof.pieces[0].front)
    assert proof.kit.document.right_to_left


def test_small_print_is_larger_in_a_dense_script(game):
    proof = game.locale("th", game_title="ความต้องการ").proof(language="th")
    assert lines(proof.pieces[0].front)[-1].size == 7


def test_a_locale_sent_by_email_brings_its_own_font(game, tmp_path):
    font = (ROOT / "fonts" / "RobotoSlab-Regular.ttf").read_bytes()
    (tmp_path / "mail" / "fonts").mkdir(parents=True)
    (tmp_path / "mail" / "fonts" / "a.ttf").write_bytes(
        font.replace(*(n.encode("utf-16-be") for n in ("Roboto", "Letter")))
    )
    file = (game.locale().path / "locales" / "es.yaml").rename(tmp_path / "mail" / "final (2).yaml")
    file.write_text("font: Letter Slab\n" + file.read_text(encoding="utf-8"), encoding="utf-8")
    output = game.build("--locale", file)
    assert output.manifest["language"] == "es"
    assert b"+LetterSlab" in (output.folder / "kit.pdf").read_bytes()


def test_the_long_pseudo_language_is_a_third_longer_and_finds_a_tight_box(game):
    game.rows("- {id: a, text: 'Everyone in the village may speak at the meeting, {reward} [cow] times.'}")
    source, longer = (game.proof(language=tag).pieces[0].fields["text"] for tag in ("en", "en-XA"))
    assert "5 [cow]" in longer
    assert 1.3 < (len(longer) - 8) / (len(source) - 8) < 1.4
    game.write("layouts/needs.yaml", "front: {column: [{text: '{{ text }}', size: 7, height: 7, width: 42}]}")
    assert not game.problems()
    assert where(game.problem("--lang", "en-XA")) == ("needs.yaml", 1, "overflow")


def test_a_sign_typed_before_a_number_stays_on_its_left_in_arabic(game):
    found = lines(game.locale("ar", **{SAFETY: "اربح +{reward} [hearts]"}).front(language="ar"))[1]
    assert "+5" in "".join(glyph.text for run in found.runs for glyph in run.glyphs).replace("\u200e", "")


@pytest.mark.parametrize("text", ["Spaß…", "Maß\xadnahmen", "GAGNÉ\xa0!", "SÍ…", "¿¿¿Qué???", "Cái gì???"])
def test_nothing_is_guessed_to_be_garbled(game, text):
    assert game.locale(needs_rest_title=text).problems("--lang", "es") == []


def test_update_marks_a_text_of_unknown_source_for_review(game):
    game.locale(needs_rest_title=None).write(
        "locales/es.yaml", game.read("locales/es.yaml") + "needs.rest.title: Pausa\n"
    )
    game.translate("update")
    assert game.problem("--lang", "es")["message"] == "needs.rest.title is marked for review"


def test_a_translation_follows_its_source_to_a_new_id(game):
    game.locale().edit("needs.yaml", "id: rest", "id: sleep")
    assert game.proof(language="es").pieces[2].fields["title"] == "Descanso"
    game.translate("update")
    assert ("needs.sleep.title:" in game.read("locales/es.yaml"), "rest" in game.read("locales/es.yaml")) == (
        True,
        False,
    )


def test_orphans_are_one_warning_with_no_wild_guess(game):
    problem = game.locale(needs_cow_title="Vaca", needs_cow_text="Mu").problem("--lang", "es")
    assert ("1 more" in problem["message"], "Did you mean" in problem["hint"]) == (True, False)


def test_right_to_left_texts_in_a_language_of_unknown_script_are_refused(game):
    arabic = {key.replace(".", "_"): "نص" for key in SPANISH} | {"needs_safety_text": "نص {reward} [hearts]"}
    assert "qaa-Arab" in errors(game.locale("qaa", **arabic), "qaa")[0]["hint"]


def test_a_file_saved_with_its_accents_apart_is_not_stale(game):
    game.edit("needs.yaml", "title: Rest", "title: Caf\xe9").locale(needs_rest_title={"source": "Cafe\u0301"})
    assert game.problems("--lang", "es") == []
