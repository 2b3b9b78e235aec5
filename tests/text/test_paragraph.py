import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import squashed

from generator.assets.fonts import shipped_families
from generator.base.language import parse_language
from generator.frame.inline import Span
from generator.text.casing import upper
from generator.text.paragraph import Paragraph
from generator.text.shaper import Shaper

CHINESE = "大家一起讨论，然后投票。每个人都有一票，没有例外。「谁赢了？」他问。"


def paragraph(*spans, language="en", tracking=0):
    spans = [Span(span) if isinstance(span, str) else span for span in spans]
    return Paragraph(spans, shipped_families()["Fira Sans"], tracking, Shaper(parse_language(language), []))


def broken(text, width, language="en"):
    return [line.text for line in paragraph(text, language=language).lines(width)]


def glyphs(shaped):
    return [glyph.id for atom in shaped.lines(999)[0].atoms() for glyph in atom.content.glyphs]


WORDS = [
    "a",
    "vote",
    "long-winded",
    "co\xadoper\xadation",
    "ประชาชน",
    "人民，",
    "مرحبا",
    "שלום",
    "25",
    "😀",
    " ",
    " ",
    "\n",
]


@given(st.lists(st.sampled_from(WORDS), max_size=30), st.floats(1, 30))
def test_lines_keep_every_character_and_fit(parts, width):
    text = "".join(parts)
    lines = paragraph(text).lines(width)
    assert "".join(word.text for line in lines for word in line.words) == text.replace("\n", "")
    assert all(line.width <= width + 1e-5 or len(line.words) == 1 for line in lines)
    assert all(sum(atom.width for atom in line.atoms()) == pytest.approx(line.width) for line in lines)


@given(st.floats(3, 25))
def test_no_chinese_line_starts_with_closing_punctuation(width):
    lines = broken(CHINESE, width, "zh")
    assert "".join(lines) == CHINESE
    assert not any(line[0] in "，。？」" or line[-1] == "「" for line in lines)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("th", ["ประชาชน", "เลือก", "รัฐบาล"]),
        ("am", ["ሰዎች፡", "በጋራ፡", "ይወስናሉ።"]),
        ("km", ["ផ្សេងៗ", "ប្រទេស"]),
        ("ko", ["시민이 ", "함께 ", "결정합니다"]),
        ("en", ["😀 ", "after ", "astral"]),
    ],
)
def test_lines_break_between_words(language, words):
    assert [squashed(line) for line in broken("".join(words), 0.1, language)] == [squashed(word) for word in words]


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    assert broken("Bürger\xadrat", 99) == ["Bürgerrat"]
    assert broken("Bürger\xadrat", 3.6) == ["Bürger-", "rat"]


def test_a_no_break_space_holds():
    assert broken("5\xa0km away", 0.1) == ["5\xa0km", "away"]


@pytest.mark.parametrize("language", ["ar", "en"])
def test_arabic_starts_top_right_with_its_number_and_latin_word_upright(language):
    shaped = paragraph("الناس 25 Kitpress يقررون معا في القرية كل يوم", language=language)
    first, *others = shaped.lines(11)
    spelt = ["".join(glyph.text for glyph in atom.content.glyphs) for atom in first.atoms()]
    assert shaped.right_to_left
    assert others
    assert [text for text in spelt if text.strip()][-3:] == ["Kitpress", "25", "الناس"[::-1]]


def test_arabic_letters_join_across_a_change_of_style():
    assert glyphs(paragraph("بب", Span("بب", italic=True))) == glyphs(paragraph("بببب"))


def test_a_joining_script_is_never_spaced_or_slanted():
    (atom,) = paragraph(Span("مرحبا", italic=True), tracking=0.2).lines(99)[0].atoms()
    assert (atom.width, atom.content.slant) == (paragraph("مرحبا").natural_width, False)


def test_han_characters_take_the_forms_of_their_language():
    assert glyphs(paragraph("直", language="ja")) != glyphs(paragraph("直", language="zh-Hans"))


def test_tall_scripts_get_more_room_between_lines():
    assert paragraph("Latin").least_leading == 0
    assert paragraph("Latin ខ្មែរ").least_leading >= 1.5


@pytest.mark.parametrize(
    ("language", "text", "capitals"),
    [
        ("tr", "bilgi ırk", "BİLGİ IRK"),
        ("el", "άυλη δημοκρατία", "ΑΫΛΗ ΔΗΜΟΚΡΑΤΙΑ"),
        ("de", "Maß", "MASS"),
        ("ka", "ხმა", "ხმა"),
    ],
)
def test_capitals_follow_the_language(language, text, capitals):
    assert upper(text, parse_language(language)) == capitals


@pytest.mark.parametrize("width", range(3, 12))
def test_a_chinese_paragraph_never_ends_in_a_line_of_one_character(width):
    assert len(broken("我们保护空气和水和土地。", width, "zh-Hans")[-1]) > len("地。")
