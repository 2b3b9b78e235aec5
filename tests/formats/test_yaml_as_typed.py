import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import NEEDS, where, words

from generator.base.problems import Problems
from generator.formats.yaml_file import read_yaml
from generator.formats.yaml_lines import quote


def card(line):
    return f"- id: a\n  title: First\n- id: b\n  {line}\n  icon: shield\n- id: c\n  title: 'Last'\n"


@pytest.mark.parametrize("title", ["no", "Yes", "010", "1.10", "+1", "12:30", "null", "~", "1e3", "2024-01-02", "C#"])
def test_a_value_prints_as_typed(game, title):
    proof = game.rows(f"- title: {title}\n  text: x").proof()
    assert proof.pieces[0].fields["title"] == title
    assert title in words(proof.pieces[0].front).split()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Share #vote now", "Share #vote now"),
        ("#ff0000", "#ff0000"),
        ("&more text", "&more text"),
        ("!Hola", "!Hola"),
        ("! Hola", "! Hola"),
        ("Rule: draw", "Rule: draw"),
        ("Note:", "Note:"),
        ("{reward} cards", "{reward} cards"),
        ("{reward}", "{reward}"),
        ("{{ 7*7 }}", "{{ 7*7 }}"),
        ("[hearts]", "[hearts]"),
        ("[hearts] for you", "[hearts] for you"),
        ("*Bold* move", "*Bold* move"),
        ("**Bold**", "**Bold**"),
        ("*star", "*star"),
        ('"Stop" he said', '"Stop" he said'),
        ('"Stop" and "go"', '"Stop" and "go"'),
        ('"Never closed', "Never closed"),
        ("'l'eau'", "l'eau"),
        (r'"5 \* 3"', r"5 \* 3"),
        ("- one", "- one"),
        (">5 players", ">5 players"),
        (">5", ">5"),
        ("@you", "@you"),
        ("%5", "%5"),
    ],
)
def test_a_text_that_yaml_would_mangle_is_shown_mended(game, typed, meant):
    problem = game.rows(card(f"text: {typed}")).problem()
    assert (problem["file"], problem["line"], problem["severity"]) == ("needs.yaml", 4, "error")
    mended = problem["hint"].splitlines()[-1].strip()
    assert game.rows(card(mended)).proof().pieces[1].fields["text"] == meant.replace("{reward}", "5")


def test_keys_and_values_where_one_value_belongs_are_named_as_such(game):
    problem = game.rows(card("text: {size: 3}")).problem()
    assert where(problem) == ("needs.yaml", 4, "bad-value")
    assert "keys and values" in problem["message"]


def test_a_spaced_hash_after_words_is_an_error_but_a_comment_does_not(game):
    problem = game.rows(card("text: Press # to go")).problem()
    assert problem["severity"] == "error"
    assert problem["hint"].split("\n")[1:] == ['  text: "Press # to go"', "  text: Press  # to go"]
    assert not game.rows(card("text: Press  # a comment")).problems()
    assert not game.rows(card("copies: 2 #two")).problems()


def test_a_hashtag_that_wrapped_is_not_lost(game):
    assert where(game.rows(card("text: Share it\n    #vote now")).problem()) == ("needs.yaml", 4, "cut-short")


def test_between_braces_only_the_value_is_quoted(game):
    problem = game.rows("- {id: a, text: Win [hearts] now, icon: cow}").problem()
    assert problem["hint"].endswith('- {id: a, text: "Win [hearts] now", icon: cow}')


def test_a_comma_inside_braces_does_not_cut_a_text_short(game):
    assert game.rows("- {title: Rest, text: Quiet, and time to sleep}").problem()["line"] == 1


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("\ttext: Hello", "tab"),
        ("\xa0\xa0text: Hello", "no-break space"),
        (" \xa0text: Hello", "no-break space"),
        ("\u3000text: Hello", "U+3000"),
        ("  text：Hello", "full-width colon"),
        ("  text:\xa0Hello", "no-break space"),
        ("  // a comment", "//"),
        ("// note: a comment", "//"),
        ("    // a comment", "//"),
        ("  text:Hello", "space is missing"),
        ("-id: b", '"-" and a space'),
        ("  text: Hel\x07lo", "U+0007"),
    ],
)
def test_an_odd_character_is_named_on_its_own_line(game, line, named):
    problem = game.rows(f"- id: a\n  title: First\n{line}\n  icon: shield\n- id: c\n".encode()).problem()
    assert problem["line"] == 3
    assert named in problem["message"]


def test_odd_characters_inside_a_block_are_just_text(game):
    proof = game.rows("- text: |\n    // one\n    \u3000a：two\n    #three\n".encode()).proof()
    assert proof.pieces[0].fields["text"] == "// one\n\u3000a：two\n#three"


def test_wrong_indentation_is_an_error_on_that_line(game):
    assert game.rows("- id: a\n  title: First\n text: Hello\n").problem()["line"] == 3
    assert game.rows("- id: a\n  title: First\n    text: Hello\n").problem()["line"] == 3
    assert game.rows("- id: a\n  title: First\n  just words\n  text: Hello\n").problem()["line"] == 3


def test_several_syntax_errors_come_in_one_run(game):
    game.rows("- text: Rule: draw\n- text: {reward} cards\n- icon: sheild\n")
    assert [problem["line"] for problem in game.problems()] == [1, 2, 3]


def test_a_repeated_key_or_id_names_both_lines(game):
    assert "lines 2 and 3" in game.rows("- id: a\n  title: A\n  title: B\n").problem()["message"]
    assert "lines 1 and 3" in game.rows("- id: a\n  title: A\n- id: a\n").problem()["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_unicode_encodings_and_line_ends_give_the_same_pieces(game, encoding, line_end):
    text = NEEDS + "- title: Café\n  text: |\n    Żółć\n    ไทย\n"
    clean = [piece.fingerprint for piece in game.rows(text).proof().pieces]
    saved = game.rows(text.replace("\n", line_end).encode(encoding))
    assert [piece.fingerprint for piece in saved.proof().pieces] == clean


@pytest.mark.parametrize(("text", "encoding"), [("Café", "cp1252"), ("ความรู้", "cp874")])
def test_an_old_encoding_is_refused_at_its_line(game, text, encoding):
    problem = game.rows(f"- id: a\n  title: {text}\n".encode(encoding)).problem()
    assert where(problem) == ("needs.yaml", 2, "encoding")
    assert "not UTF-8" in problem["message"]


def test_aliases_and_merges_work(game):
    proof = game.rows("- &base {id: a, title: &t One, icon: cow}\n- {<<: *base, id: b, text: *t}\n").proof()
    assert proof.pieces[1].fields == {"title": "One", "text": "One", "icon": "cow"}


@pytest.mark.parametrize(
    "text",
    [
        "- &a [*a]",
        "[" * 100_000,
        "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(2000)),
        "- title: !!python/object/apply:os.getcwd []",
        "- title: A\n---\n- title: B\n",
    ],
    ids=["cycle", "nesting", "expansion", "alias-depth", "tag", "two-documents"],
)
def test_hostile_or_doubtful_yaml_is_refused(game, text):
    assert any(problem["severity"] == "error" for problem in game.rows(text).problems())


@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp", "Cn"]), min_size=1))
def test_a_quoted_text_comes_back_unchanged(text):
    node = read_yaml("x.yaml", f"key: {quote(text)}\n".encode(), problems := Problems())
    assert (node.entries["key"].value, list(problems)) == (text, [])


@given(st.lists(st.sampled_from([*"-:#'\"[]{}&*!|>,?\\\t\n ", "\n  ", "- ", ": ", "a", "id", "：", "<<", "---"])))
def test_any_input_gives_nodes_or_a_located_problem(parts):
    node = read_yaml("x.yaml", "".join(parts).encode(), problems := Problems())
    assert node or problems.has_errors
    assert all(problem.hint and problem.position.line >= 1 for problem in problems)
