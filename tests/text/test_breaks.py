from hypothesis import example, given, settings
from hypothesis import strategies as st
from icu4py.breakers import LineBreaker

from generator.base.language import Language
from generator.text.breaks import segments

LATIN = "".join(map(chr, range(0xC0, 0x180)))
WORDS = st.builds(
    "".join,
    st.tuples(
        st.text("abZ019", min_size=1, max_size=3) | st.text(LATIN, min_size=1, max_size=3),
        st.sampled_from(["", "", "", "'s", "’a", "'", "-a", "/b"]),
        st.sampled_from(["", "", *".,:;!?", "?!", ")"]),
        st.sampled_from([" "] * 8 + ["", "  "]),
    ),
)


@settings(max_examples=500)
@given(st.lists(WORDS, min_size=1, max_size=5).map("".join), st.sampled_from(["en", "fi", "fr", "ja"]))
@example(LATIN, "en")
@example("Win 1. 2, 3: it's 4’s!", "en")
def test_plain_sentences_break_where_icu_would_break_them(text, tag):
    assert segments(text, Language(tag)) == list(LineBreaker(text, f"{tag}@lb=strict"))


def test_a_number_stays_with_the_icon_that_it_counts():
    assert segments("Win 15 \ufffc, or a \ufffc.", Language("en")) == ["Win ", "15 \ufffc, ", "or ", "a ", "\ufffc."]
