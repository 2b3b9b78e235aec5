import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import where, words

from generator.base.language import parse_language
from generator.formats.yaml_lines import quote
from generator.markup.inline import escape, parse_inline
from generator.markup.numerals import format_number, plural_category
from generator.pipeline.job import Job
from generator.pipeline.proof import prove


def styled(text):
    marks = {(False, False): "{}", (True, False): "<b>{}</b>", (False, True): "<i>{}</i>", (True, True): "<bi>{}</bi>"}
    return "".join(marks[token.bold, token.italic].format(token.text) for token in parse_inline(text)[0])


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("a **b** *c* ***d***", "a <b>b</b> <i>c</i> <bi>d</bi>"),
        ("**a *b* c**", "<b>a </b><bi>b</bi><b> c</b>"),
        ("这是**「重点」**的", "这是<b>「重点」</b>的"),
        ("5 * 3 * 2", "5 * 3 * 2"),
        ("7*7 and 8*8", "7*7 and 8*8"),
        (r"\*a\* \[b] \{c} \#1 \n", r"*a* [b] {c} #1 \n"),
        ("a_b_ `c` <d> &amp;", "a_b_ `c` <d> &amp;"),
        ("footnote*", "footnote*"),
    ],
)
def test_inline_markup(typed, result):
    assert styled(typed) == result


@given(st.text("ab *[]{}#1<\\"))
def test_escaped_text_prints_as_typed(text):
    assert styled(escape(text)) == text


@given(st.text("ab *1"))
def test_markup_removes_nothing_but_stars(text):
    assert "".join(token.text for token in parse_inline(text)[0]).replace("*", "") == text.replace("*", "")


HEARTS = "{reward, plural, =0 {no heart} one {# heart} other {# hearts}}"
OTHERS = "{reward, plural, offset:1 =1 {you} one {you and # other} other {you and # others}} ({reward})"


@pytest.mark.parametrize(
    ("text", "reward", "printed"),
    [
        (HEARTS, 0, "no heart"),
        (HEARTS, 1, "1 heart"),
        (HEARTS, 2.5, "2.5 hearts"),
        ("l'{reward} d'or #1", 5, "l'5 d'or #1"),
        (r"{reward, plural, other {\# {reward}}}", 5, "# 5"),
        ("{reward} {reward, number}", 2024, "2024 2,024"),
        ("{reward, number, integer} {reward,number,integer}", 1234.5, "1,234 1,234"),
        ("{reward, number, integer}", 3.5, "4"),
        (OTHERS, 1, "you (1)"),
        (OTHERS, 2, "you and 1 other (2)"),
        (OTHERS, 3, "you and 2 others (3)"),
        (r"\<b> a < b > c <name> {{other}} 2 ** 3", 5, "<b> a < b > c <name> {{other}} 2 ** 3"),
        (r"a } b { c \{reward}", 5, "a } b { c {reward}"),
    ],
)
def test_placeholders(game, text, reward, printed):
    assert words(game.rows(f"- text: {quote(text)}").front(settings={"reward": str(reward)})).startswith(printed)


def test_a_row_lends_its_declared_numbers_to_its_texts(game):
    game.fields("{cost: integer}").rows("- {text: 'Pay {cost, plural, one {# cow} other {# cows}}', cost: 2}")
    assert "Pay 2 cows" in words(game.front())


def test_a_plural_keeps_its_offset_in_a_pseudo_language(game):
    assert " 4 " in words(game.rows(f"- text: {quote(OTHERS)}").front(language="en-XA"))


@pytest.mark.parametrize(
    ("typed", "code", "mend"),
    [
        *((name, "unknown-placeholder", '"reward"') for name in ("{rewrd}", "{Reward}", "{rewards}", "{rewadr}")),
        *((name, "unknown-icon", '"hearts"') for name in ("[hearst]", "[heartz]", "[heart]", "[Hearts]", "[harts]")),
        ("[human_ear]", "unknown-icon", '"human-ear"'),
        ("[ocw]", "unknown-icon", '"cow"'),
        ("[gole]", "unknown-icon", '"gold"'),
        ("{prize, plural, other {# cows}}", "unknown-placeholder", "params"),
        *((text, "bad-placeholder", "{reward}") for text in ("{{ reward }}", "{reward)", "{reward, number, percent}")),
        *((tag, "html-tag", r"\<") for tag in ("<b>a</b>", "<i>open", "<br>", "<BR />", '<img src="a.png">', "</em>")),
        *((text, "unpaired-stars", r"\*\*") for text in ("**bold", "** bold **", "**bold **", "bold**")),
    ],
)
def test_markup_that_was_not_meant_to_print_is_an_error(game, typed, code, mend):
    problem = game.add("icons: {gold: two-coins}").rows(f"- text: {quote(f'Win {typed} now')}").problem()
    assert (problem["severity"], problem["line"], problem["code"]) == ("error", 1, code)
    assert mend in problem["hint"]


@pytest.mark.parametrize("typed", ["{name}", "{round}", "[sic]", "[date]", "[blank]", "[player]", "[optional]"])
def test_another_unknown_name_prints_as_typed_with_a_warning(game, typed):
    assert game.rows(f"- text: Say {typed} now").problem()["severity"] == "warning"
    assert typed in words(prove(Job(str(game.path)))[1].pieces[0].front)


@pytest.mark.parametrize(
    "text",
    ["{reward, plural, one {a}}", "{reward, plural, one {a} other {b}", "{reward, plural, uno {a} other {b}}",
     "{reward, plurel, other {b}}"],
)  # fmt: skip
def test_a_broken_plural_is_an_error(game, text):
    assert where(game.rows(f"- id: a\n  text: {quote(text)}").problem()) == ("needs.yaml", 2, "bad-plural")


def test_a_param_that_holds_itself_is_an_error(game):
    assert game.edit("game.yaml", "reward: 5", "reward: a {reward}").problem()["code"] == "bad-placeholder"


@pytest.mark.parametrize(
    ("tag", "printed"), [("en", "12,345.5"), ("de", "12.345,5"), ("fa", "۱۲٬۳۴۵٫۵"), ("tpi", "12,345.5")]
)
def test_numbers_are_written_as_the_language_does(tag, printed):
    assert format_number(12345.5, parse_language(tag)) == printed


def test_plural_categories_are_cldrs():
    assert [plural_category(n, parse_language("pl")) for n in (1, 2, 5, 22)] == ["one", "few", "many", "few"]
    assert [plural_category(n, parse_language("ar")) for n in (0, 2, 3, 11)] == ["zero", "two", "few", "many"]
