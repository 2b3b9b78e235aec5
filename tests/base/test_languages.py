import pytest

from generator.base.language import parse_language
from generator.base.language_names import tag_like, tag_named
from generator.markup.numerals import format_number, plural_examples, plurals_are_known


@pytest.mark.parametrize(
    ("name", "tag"),
    [("Tagalog", "tl"), ("Farsi", "fa"), ("Wolof", "wo"), ("Tieng Viet", "vi"), ("Xhosa", "xh"), ("Mandarin", "zh"),
     ("español", "es"), ("ไทย", "th"), ("Traditional Chinese", "zh-Hant")],
)  # fmt: skip
def test_a_language_is_found_by_its_name(name, tag):
    assert tag_named(name) == tag_like(name) == tag


def test_a_name_that_is_like_none_gets_no_guess():
    assert (tag_like("Spansh"), tag_like("Blorfish")) == ("es", None)


@pytest.mark.parametrize(
    ("tag", "forms"),
    [("tpi", "other"), ("iu", "one two other"), ("smj", "one two other"), ("arz", "zero one two few many other")],
)
def test_plural_rules_are_cldrs(tag, forms):
    assert " ".join(plural_examples(parse_language(tag))) == forms


def test_walloon_and_an_unknown_language():
    assert plural_examples(parse_language("wa"))["one"] == [0, 1]
    assert not plurals_are_known(parse_language("qaa"))


@pytest.mark.parametrize(
    ("tag", "five"), [("arz", "٥"), ("ary", "5"), ("apc", "٥"), ("pnb", "۵"), ("acm", "٥"), ("ajp", "٥")]
)
def test_a_variety_is_written_as_its_macrolanguage_is_there(tag, five):
    language = parse_language(tag)
    assert (language.right_to_left, format_number(5, language)) == (True, five)
