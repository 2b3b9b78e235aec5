import pytest
from support import lines

LAYOUT = """
front:
  column:
    - {text: "**{{ title }}:** {{ text }}"}
    - {text: "**{{ title }}.** {{ text }}"}
    - {text: "{{ reward }}. {{ title }}.2"}
"""


@pytest.mark.parametrize(
    ("tag", "colon", "stop"),
    [("es", ": ", ". "), ("fr", "\xa0: ", ". "), ("zh-Hans", "：", "。"), ("hi", ": ", "। "), ("th", ": ", " ")],
)
def test_marks_typed_in_a_layout_after_words_are_the_languages_own(game, tag, colon, stop):
    game.locale(tag).write("layouts/needs.yaml", LAYOUT)
    printed = [line.text for line in lines(game.proof(language=tag).pieces[-1].front)]
    assert printed == [f"Descanso{colon}Silencio.", f"Descanso{stop}Silencio.", "5. Descanso.2"]
