from array import array
from random import Random

import pytest

from generator.simulate.estimates import adjusted, difference, rate, ratio
from generator.simulate.series import Column


def column(amounts, out_of=None):
    return Column(array("d", amounts), array("d", out_of or [1] * len(amounts)))


def test_intervals_match_the_textbooks():
    assert rate(column([1] * 81 + [0] * 182)) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert rate(column([0] * 20)) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert ratio(column(range(1, 11))) == pytest.approx((5.5, 3.334, 7.666), abs=1e-3)
    assert (ratio(column([4])), rate(column([0], [0]))) == ((4, None, None), None)


def test_a_shares_interval_holds_the_truth_19_times_in_20():
    chance, held = Random(1), 0
    for _ in range(500):
        parts = [(chance.uniform(0, 20), chance.uniform(0, 60)) for _ in range(60)]
        found = ratio(column([part for part, _ in parts], list(map(sum, parts))))
        held += found.low < 0.25 < found.high
    assert 460 <= held <= 490


def test_pairing_shows_a_gap_that_the_two_intervals_hide():
    old, new = column([1] * 100 + [0] * 100), column([0] * 2 + [1] * 112 + [0] * 86)
    gap, chance = difference(old, new)
    assert rate(new).low < rate(old).value
    assert (gap.value, chance) == pytest.approx((0.06, 0.0027), abs=1e-4)  # McNemar's χ² is 12² ÷ 16


def test_a_few_games_prove_nothing():
    assert difference(column([1, 2, 3]), column([2, 3, 4]))[1] > 0.05


def test_holms_method():
    assert adjusted([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


def test_alike_versions_seldom_show_a_real_change_in_any_of_many_figures():
    chance = Random(2)

    def figure():
        return column([chance.random() < 0.25 for _ in range(80)])

    alarms = sum(min(adjusted([difference(figure(), figure())[1] for _ in range(12)])) < 0.05 for _ in range(100))
    assert alarms <= 8
