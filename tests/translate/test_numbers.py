import pytest
import yaml

from generator.translate.numbers import changed_number


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("Pay 5", "Paga cinco"), ("Pay five", "Paga 5"), ("Pay 5", "จ่าย ๕"), ("Pay 5", "ادفع ٥"), ("Pay 5", "支付5分"),
        ("Pay 5, gain 2", "Gana 2, paga 5"), ("1,500.50", "1.500,50"), ("12,000", "12\u202f000"), ("3, 4", "3,4"),
        ("30,000 people", "30 mil personas"), ("30,000", "3万"), ("1.5 million", "150万"), ("In 1989", "พ.ศ. 2532"),
        ("{n, plural, =1 {a card} other {# cards}}", "{n, plural, =2 {بطاقتان} other {#}}"), ("[d6] 2", "[d6] 2"),
    ],
)  # fmt: skip
def test_a_number_may_be_written_in_any_way(source, text):
    assert changed_number(source, text) is None


@pytest.mark.parametrize(
    ("source", "text", "found"),
    [("Pay 5", "Paga 3", ("5", "3")), ("Pay 5", "Paga 50", ("5", "50")), ("Pay 5", "จ่าย ๓", ("5", "๓")),
     ("30,000", "300.000", ("30,000", "300.000")), ("2 to 6", "2 a 8", ("6", "8"))],
)  # fmt: skip
def test_a_changed_number_is_found(source, text, found):
    assert changed_number(source, text) == found


def test_it_is_an_error_until_it_is_approved_for_that_source(game):
    entry = {"source": "Sleep 5", "text": "Duerme 3"}
    game.edit("needs.yaml", "title: Rest", "title: Sleep 5").locale(needs_rest_title=entry)
    assert game.problem("--lang", "es")["code"] == "number"
    assert game.locale(needs_rest_title=entry | {"same": True}).problems("--lang", "es") == []
    game.edit("needs.yaml", "Sleep 5", "Sleep 6").translate("update")
    assert "same" not in yaml.safe_load(game.read("locales/es.yaml"))["needs.rest.title"]
