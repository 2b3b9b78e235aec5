"""The bots. They are shown their own hand and the displays, and never a pile, another hand or a face-down card."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt, tanh
from random import Random
from typing import NamedTuple

from generator.simulate.participedia.contents import Card, ParticipediaContents
from generator.simulate.participedia.scoring import Display, joker_uses, looked_up, neighbours, score

# What the sensible bot expects of each pick that is still to come.
_NEW_TYPE = 0.25
_SAME_TYPE = 0.08
_MATE = 0.025
_SWING = 1.1  # in the gap between two players' icons
_HASHTAG = 0.5  # points in each scoring that one more match is worth, to a player who has the fewest


class View(NamedTuple):
    displays: Sequence[Display]
    round_index: int
    picks_left: int  # in this round, after this one


@dataclass
class RandomBot:
    box: ParticipediaContents
    seat: int
    chance: Random

    def pick(self, hand: Sequence[Card], view: View) -> Card:
        return self.chance.choice(hand)

    def discard(self, view: View) -> Card:
        return self.chance.choice(view.displays[self.seat].cards)

    def use_joker(self, view: View) -> Card:
        uses = joker_uses(self.box)
        colour = self.chance.choice(list(dict.fromkeys(use.set for use in uses)))
        return self.chance.choice([use for use in uses if use.set == colour])


class SensibleBot(RandomBot):
    """Takes the card that promises the most points over all the scorings that are left."""

    def pick(self, hand: Sequence[Card], view: View) -> Card:
        own = view.displays[self.seat]
        others = [other.hashtags for other in view.displays if other is not own]
        danger = 1 - _ahead(own.hashtags - min(others), sqrt(view.picks_left + 1))
        match = 2 * _HASHTAG * danger * (self.box.rounds - view.round_index)
        return max(hand, key=lambda card: self._worth(card, own, view) + match * own.matches(card))

    def discard(self, view: View) -> Card:
        own = view.displays[self.seat]
        match = _HASHTAG * (self.box.rounds - view.round_index - 1)
        return min(own.cards, key=lambda card: self._worth(card, own.without(card), view) + match * own.matches(card))

    def use_joker(self, view: View) -> Card:
        def total(use: Card) -> int:
            displays = list(view.displays)
            displays[self.seat] = Display(displays[self.seat].organisation, [*displays[self.seat].cards, use])
            return sum(score(self.box, displays, self.seat, view.round_index).values())

        return max(joker_uses(self.box), key=total)

    def _worth(self, card: Card, own: Display, view: View) -> float:
        box, worth = self.box, 0.0
        if card.set == "orange":
            return card.amount * (box.rounds - view.round_index)
        is_mate_gone = any(card.case in other.cases for other in view.displays if other is not own)
        for later, win in enumerate(box.local_win[view.round_index : box.rounds]):
            picks = view.picks_left + later * (box.hands[len(view.displays)] - 1)
            swing = _SWING * sqrt(picks) + 0.01
            worth += box.pair * (1 if own.cases[card.case] % 2 else 0 if is_mate_gone else min(0.5, _MATE * picks))
            if card.set == "yellow":
                worth += self._yellow(card, own, picks)
            elif card.set == "blue":
                for seat in neighbours(self.seat, len(view.displays)):
                    lead = own.amounts["blue"] - view.displays[seat].amounts["blue"]
                    worth += (win + box.local_loss) * (_ahead(lead + card.amount, swing) - _ahead(lead, swing))
            else:
                icons = own.amounts["purple"]
                rivals = [other.amounts["purple"] for seat, other in enumerate(view.displays) if seat != self.seat]
                worth += self._regional(icons + card.amount, rivals, swing) - self._regional(icons, rivals, swing)
        return worth

    def _yellow(self, card: Card, own: Display, picks: int) -> float:
        """The tables rise ever faster, so an icon is worth the average step up to where the set may get."""
        worth = 0.0
        if card.type not in own.kinds:
            worth += _step(self.box.different, len(own.kinds), 1 + int(_NEW_TYPE * picks))
        behind = own.largest_group - own.organisation.jokers - own.groups[card.type]
        if not behind or (behind == 1 and picks):
            worth += _step(self.box.identical, own.largest_group, 1 + int(_SAME_TYPE * picks)) / (1 + 3 * behind)
        return worth

    def _regional(self, icons: int, rivals: Sequence[int], swing: float) -> float:
        if not icons:
            return 0
        place = sum(_ahead(rival - icons - 0.5, swing) for rival in rivals)
        upper, lower, *_ = (*self.box.regional[int(place) :], 0, 0)
        return upper + (lower - upper) * (place % 1)


def _ahead(lead: float, swing: float) -> float:
    """The chance that a lead holds."""
    return (1 + tanh(lead / swing)) / 2


def _step(table: Sequence[int], count: int, more: int) -> float:
    more = max(1, min(more, len(table) - count))
    return (looked_up(table, count + more) - looked_up(table, count)) / more
