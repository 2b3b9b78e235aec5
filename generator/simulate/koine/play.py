"""One game: turns of dealing, bidding and awarding."""

from collections import Counter
from collections.abc import Sequence

from generator.simulate.koine.bots import Bids, RandomBot, View
from generator.simulate.koine.contents import Card, KoineContents
from generator.simulate.study import RandomStreams, highest


def best_bids(bids: Sequence[Sequence[Card]]) -> list[int]:
    """By the most cards, then the highest sum, then the highest number."""
    ranks = {n: (len(bid), sum(map(sum, bid)), max(map(max, bid))) for n, bid in enumerate(bids) if bid}
    return [n for n, rank in ranks.items() if rank == max(ranks.values())]


class KoinePlay:
    def __init__(self, box: KoineContents, bots: Sequence[RandomBot], streams: RandomStreams) -> None:
        self.box, self.bots, self.mixing = box, bots, streams.stream("sharing")
        self.pile = streams.stream("cards").sample(box.cards, len(box.cards))
        self.hands = [self._draw(box.start_cards) for _ in bots]
        self.lots: list[list[Card]] = [[] for _ in box.lots]
        self.points: Counter[str] = Counter()  # on the cards that players took, by where from
        self.served: set[int] = set()  # the seats that took cards in this turn
        self.is_solo = len(bots) == 1
        self.turns = 0
        self.ran_out = False

    def play(self) -> list[int]:
        """The winners."""
        while not self.is_solo or self.turns < self.box.solo_turns:
            if not self._deal():
                self.ran_out = True
                return highest([-distance for distance in self._distances()])
            self.turns += 1
            if winners := self.award([bot.bid(self._view(seat)) for seat, bot in enumerate(self.bots)]):
                return winners
        return []

    def _draw(self, count: int) -> list[Card]:
        return [self.pile.pop() for _ in range(count)]

    def _deal(self) -> bool:
        empty = [hand for hand in self.hands if not hand]
        if len(self.pile) < sum(self.box.lots) + len(empty) * self.box.empty_hand_cards:
            return False
        for hand in empty:
            hand += self._draw(self.box.empty_hand_cards)
        for lot, count in zip(self.lots, self.box.lots, strict=True):
            lot += self._draw(count)
        return True

    def _view(self, seat: int) -> View:
        others = [len(hand) for other, hand in enumerate(self.hands) if other != seat]
        return View(tuple(self.hands[seat]), [tuple(lot) for lot in self.lots], others)

    def _distances(self) -> list[float]:
        return [bot.cause.distance(self.box.totals(hand)) for bot, hand in zip(self.bots, self.hands, strict=True)]

    def _finished(self) -> list[int]:
        return [seat for seat, distance in enumerate(self._distances()) if not distance]

    def award(self, bids: Sequence[Bids]) -> list[int]:
        """Settles every lot of a turn, unless somebody wins first."""
        for hand, own in zip(self.hands, bids, strict=True):
            for card in (card for bid in own for card in bid):
                hand.remove(card)
        self.served = set()
        for index in range(len(self.lots)):
            offers = [own[index] for own in bids] + ([self._draw(self.box.rival_cards)] if self.is_solo else [])
            following = (index + 1) % len(self.lots)
            if takers := best_bids(offers):
                lot, self.lots[index] = self.lots[index], []
                self.lots[following] += self._share(lot, takers, f"lot-{index + 1}")
            if winners := self._finished():
                return winners
            paid = [card for offer in offers for card in offer]
            self.lots[following] += paid if following else self._console(paid)
        return self._finished()

    def _console(self, paid: list[Card]) -> list[Card]:
        """Gives the bids on the last lot to those who took nothing, and returns what goes to the first lot."""
        if unserved := [seat for seat in range(len(self.hands)) if seat not in self.served]:
            return self._share(paid, unserved, "last-bids")
        return [] if self.is_solo else paid

    def _share(self, cards: list[Card], seats: Sequence[int], source: str) -> list[Card]:
        """Returns the cards left over. The solo rival has a seat but no hand."""
        each = len(cards) // len(seats)
        mixed = self.mixing.sample(cards, len(cards)) if len(seats) > 1 else cards
        for seat in seats if each else ():
            share, mixed = mixed[:each], mixed[each:]
            if seat < len(self.hands):
                self.hands[seat] += share
                self.served.add(seat)
                self.points[source] += sum(map(sum, share))
        return mixed
