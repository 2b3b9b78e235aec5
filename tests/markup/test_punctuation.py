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


@pytest.mark.parametrize(("title", "joined"), [("休息。", "休息。安静"), ("休息", "休息 安静")])
def test_a_layouts_space_is_dropped_after_a_full_width_mark(game, title, joined):
    game.locale("zh-Hans", needs_rest_title=title, needs_rest_text="安静")
    game.write("layouts/needs.yaml", 'front: {text: "{{ title }} {{ text }}"}')
    assert [line.text for line in lines(game.proof(language="zh-Hans").pieces[-1].front)] == [joined]
