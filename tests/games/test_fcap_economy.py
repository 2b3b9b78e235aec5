"""FCAP's prices and yields, judged by bots."""

from random import Random

import pytest
import yaml
from simulated import simulated, simulator, values
from support import ROOT

from generator.simulate.fcap.bots import SensibleBot
from generator.simulate.fcap.forecast import forecast
from generator.simulate.fcap.play import FcapPlay
from generator.simulate.fcap.village import Plan, Prices, Village
from generator.simulate.study import RandomStreams

PLANS = yaml.safe_load((ROOT / "content" / "fcap" / "plans.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def box():
    return simulator("fcap").box


def cards(deck, names):
    return tuple(next(card for card in deck if card.id == name) for name in names)


def successes(box, goal, activities, vendors):
    """In 40 solo games, for a village that is handed its goal and its plan."""
    plan = Plan(cards(box.activities, activities), cards(box.vendors, vendors))
    scores = []
    for game in range(40):
        bot = SensibleBot(Village(box), Random(game))
        bot.village.goal = next(card for card in box.goals if card.resource == goal)
        bot.proposal = bot.revision = lambda: plan
        table = FcapPlay(box, [bot], RandomStreams(1, game))
        table.play()
        assert bot.village.plan == plan
        scores.append(table.pawns[0].score)
    return sum(score >= box.numbers.aim for score in scores)


@pytest.mark.parametrize("players", [1, 2])
def test_each_goal_is_a_fair_challenge_and_the_pieces_suffice(players):
    report = simulated("fcap", "--games", 800 // players, "--players", players)
    assert [0.3 <= share <= 0.7 for share in values(report, "aim_by_goal").values()] == [True] * 4
    assert values(report, "runs_out")["pieces"] <= 0.01
    assert values(report, "ending")["unfinished"] == 0


def test_random_play_seldom_reaches_the_aim():
    assert max(values(simulated("fcap", "--games", 100, "--bot", "random"), "aim_by_goal").values()) < 0.1


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan["id"])
def test_each_of_the_trainers_plans_reaches_the_aim_more_often_than_not(box, plan):
    assert successes(box, plan["goal"], plan["activities"], plan["vendors"]) > 20


def test_a_weak_plan_can_pass_the_review_and_still_fall_short(box):
    assert successes(box, "students", ["tree", "sign", "cup"], ["college", "builders", "brickworks"]) == 0


@pytest.mark.parametrize("goal", [plan["goal"] for plan in PLANS])
def test_tempting_activities_cannot_reach_the_aim_even_at_the_best_prices(box, goal):
    tempting = cards(box.activities, ["sign", "television", "cup", "feast", "lottery", "car"])
    grants = [box.numbers.first_grant, 0, box.numbers.second_grant, 0]
    assert forecast(goal, tempting, Prices.of(box.vendors), {}, grants).total < box.numbers.aim * box.per_point(goal)
