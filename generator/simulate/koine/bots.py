"""The bots. They are shown their own hand and cause, the lots, and how many cards the others hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, islice
from math import comb, prod
from operator import add, sub
from random import Random
from typing import NamedTuple

from generator.simulate.koine.contents import Card, Cause, KoineContents

Bids = list[list[Card]]  # by lot

# The sensible bot's judgement, in points of a value that its cause lacks.
_SPARE_CARD = 1.0  # to bid with later
_TOO_MUCH = 0.5  # a point over a limit, which a bid can shed
_FINISHING = 6.0
_SPENDING = 0.6  # the part of their hands that it expects others to bid
_WHIM = 0.25  # how far its liking for a lot varies, so that bots do not all think alike
_LARGEST_BID = 12
_SIZES = range(1, _LARGEST_BID + 1)
_MOST_TRIES = 500


class View(NamedTuple):
    hand: Sequence[Card]
    lots: Sequence[Sequence[Card]]
    others: Sequence[int]  # anyone can count these, as all cards are won and bid in the open


@dataclass
class RandomBot:
    box: KoineContents
    cause: Cause
    chance: Random

    def bid(self, view: View) -> Bids:
        bids: Bids = [[] for _ in view.lots]
        for card in view.hand:
            if self.chance.random() < 0.5:
                self.chance.choice(bids).append(card)
        return bids


class SensibleBot(RandomBot):
    """Weighs what each bid would cost its cause against what the lot would bring, and the chance of winning it."""

    def bid(self, view: View) -> Bids:
        if (surplus := self._surplus(view.hand)) is not None:
            return [[] for _ in view.lots[1:]] + [surplus]
        prospects = self._prospects(view)
        spare, totals = self._least_useful_first(view.hand), self.box.totals(view.hand)
        best, sizes = self._worth(totals, len(spare)), (0,) * len(view.lots)
        for count, card in enumerate(spare[:_LARGEST_BID], 1):
            totals, held = list(map(sub, totals, card)), len(spare) - count
            kept = self._worth(totals, held)
            gains = [self._worth(list(map(add, totals, lot)), held + size) - kept for lot, size, _ in prospects]
            gain, split = _best_split(gains, [odds for *_, odds in prospects], count)
            if kept + gain > best:
                best, sizes = kept + gain, split
        cards = iter(spare)
        return [list(islice(cards, size)) for size in sizes]

    def _worth(self, totals: Sequence[float], cards: float) -> float:
        short, over = self.cause.short(totals), self.cause.over(totals)
        return _SPARE_CARD * cards - short - _TOO_MUCH * over + _FINISHING * (not short) / (1 + bool(over))

    def _surplus(self, hand: Sequence[Card]) -> list[Card] | None:
        """Cards to be rid of, if the others meet the cause."""
        totals = self.box.totals(hand)
        if self.cause.short(totals):
            return None
        risky = [card for card in hand if any(card[value] for value, _ in self.cause.at_most)]
        choices = (choice for size in range(len(risky) + 1) for choice in combinations(risky, size))
        for choice in islice(choices, _MOST_TRIES):
            if not self.cause.distance(list(map(sub, totals, self.box.totals(choice)))):
                return list(choice)
        return None

    def _least_useful_first(self, hand: Sequence[Card]) -> list[Card]:
        left, totals = list(hand), self.box.totals(hand)
        order: list[Card] = []
        while left and len(order) < _LARGEST_BID:
            card = max(left, key=lambda card: self._worth(list(map(sub, totals, card)), 0))
            left.remove(card)
            order.append(card)
            totals = list(map(sub, totals, card))
        return order + left

    def _prospects(self, view: View) -> list[tuple[list[float], float, list[float]]]:
        """For each lot: its points and cards, with the bids likely to join it, and the odds of each size of bid."""
        average = [points / len(self.box.cards) for points in self.box.totals(self.box.cards)]
        prospects, joining = [], 0.0
        for lot in view.lots:
            cards = len(lot) + joining
            if view.others:
                pull = min(1, _SPENDING * cards / (sum(map(len, view.lots)) + _SPENDING * sum(view.others) / 2 or 1))
                odds = [prod(_beats(size, held, round(pull, 2)) for held in view.others) for size in _SIZES]
                following = pull * sum(view.others)
            else:
                odds = [_beats(size, self.box.rival_cards, 1) for size in _SIZES]
                following = self.box.rival_cards
            whim = 1 + _WHIM * self.chance.uniform(-1, 1)
            points = [seen + joining * unseen for seen, unseen in zip(self.box.totals(lot), average, strict=True)]
            prospects.append((points, cards, [0.0, *(whim * chance for chance in odds)]))
            joining = following
        return prospects


@cache
def _beats(size: int, held: int, pull: float) -> float:
    """The chance of outbidding a player who puts each of their cards on this lot with the chance `pull`."""
    chances = [comb(held, n) * pull**n * (1 - pull) ** (held - n) for n in range(min(size, held) + 1)]
    return sum(chances[:size]) + sum(chances[size:]) / 2


def _best_split(gains: Sequence[float], odds: Sequence[Sequence[float]], cards: int) -> tuple[float, tuple[int, ...]]:
    """The most that exactly this many cards can be expected to bring, and how many go on each lot."""
    best: list[tuple[float, tuple[int, ...]]] = [(gains[0] * odds[0][n], (n,)) for n in range(cards + 1)]
    for gain, chances in zip(gains[1:], odds[1:], strict=True):
        best = [
            max((best[total - n][0] + gain * chances[n], (*best[total - n][1], n)) for n in range(total + 1))
            for total in range(cards + 1)
        ]
    return best[cards]
