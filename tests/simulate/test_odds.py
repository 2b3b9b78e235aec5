import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import run

from generator.simulate.odds import chances

DECK = "Title,Type,Cost,Copies\nFox,Fire,1,3\nOwl,Air,2,2\nBear,Fire,5,4\nWind,Air,,1\nGone,Air,1,0\n"


@pytest.fixture
def deck(game):
    return game.write("deck.csv", DECK).path / "deck.csv"


def odds(*arguments):
    return json.loads(run("odds", *arguments, "--json").stdout)


@given(st.integers(1, 10).flatmap(lambda n: st.tuples(st.just(n), st.integers(0, n), st.integers(1, n))))
def test_the_chances_are_those_of_counting_every_hand(numbers):
    cards, matching, hand = numbers
    held = [sum(card < matching for card in drawn) for drawn in combinations(range(cards), hand)]
    assert chances(*numbers) == pytest.approx([held.count(n) / len(held) for n in range(hand + 1)])


def test_a_hand_counts_copies_and_undeclared_numbers(deck):
    found = odds(deck, "cards", "--hand", "2", "--want", "cost <= 2")
    assert (found["cards"], found["matching"], found["hand"]) == (10, 5, 2)
    assert found["exactly"] == pytest.approx([10 / 45, 25 / 45, 10 / 45])
    assert found["curves"]["cost"]["types"]["Fire"] == {"mean": pytest.approx(23 / 7), "counts": {"1": 3, "5": 4}}


@pytest.mark.parametrize(
    ("want", "matching"),
    [("cost > 2 or type == 'Air'", 7), ("cost is none", 1), ("cost + 1 < 3", 3), ("not cost > 2", 6)],
)
def test_a_card_that_lacks_a_number_fails_any_test_of_it(deck, want, matching):
    assert odds(deck, "cards", "--want", want)["matching"] == matching


def test_what_a_change_did_is_said_first_and_drawn(game, deck):
    new = game.write("new.csv", DECK.replace("Bear,Fire,5", "Bear,<i>x,2").replace("<i>x", "Fire")).path / "new.csv"
    report = game.path / "odds.html"
    said = run("odds", new, "cards", "--want", "cost <= 2", "--against", deck, "--report", report).stdout
    assert '"cost <= 2": 9 (was 5)' in said
    assert "The mean cost of Fire is 1.57 (was 3.29)." in said
    page = report.read_text(encoding="utf-8")
    assert ("Fire by cost" in page, "cost &lt;= 2" in page) == (True, True)
    assert odds(new, "cards", "--want", "cost <= 2", "--against", deck)["old"]["matching"] == 5


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(("crads",), '"cards"'), (("cards", "--hand", "11"), "10 pieces"), (("cards", "--want", "cots < 2"), '"cost"')],
)
def test_a_wrong_call(deck, arguments, said):
    result = run("odds", deck, *arguments)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_a_simulation_opens_with_what_really_changed():
    options = ("--games", "100", "--against", "participedia")
    changed, same = (run("simulate", "participedia", *options, *more).stdout for more in (("--set", "pair=20"), ()))
    assert "Points by source: Pairs rises from" in changed.partition("Wins by seat")[0]
    assert "Nothing has changed by more than chance can explain." in same
