"""One game, from the deal to the last scoring."""

from collections import Counter
from collections.abc import Sequence

from generator.simulate.participedia.bots import RandomBot, View
from generator.simulate.participedia.contents import Card, Organisation, ParticipediaContents
from generator.simulate.participedia.scoring import Display, fewest_hashtags, score
from generator.simulate.study import RandomStreams


class ParticipediaPlay:
    def __init__(
        self,
        box: ParticipediaContents,
        sides: Sequence[Organisation],
        bots: Sequence[RandomBot],
        streams: RandomStreams,
    ) -> None:
        self.box, self.bots, self.streams = box, bots, streams
        self.displays = [Display(side) for side in streams.stream("boards").sample(sides, len(bots))]
        self.pile = streams.stream("cards").sample(box.cards, len(box.cards))
        self.discards = [self.pile.pop()]
        self.sheets: list[Counter[str]] = [Counter() for _ in bots]
        self.turns = 0
        self.ran_out = False

    def play(self) -> None:
        for round_index in range(self.box.rounds):
            self._draft(round_index)
            view = View(self.displays, round_index, 0)
            # With abilities nobody has a hashtag, so all tie and nobody discards.
            seats = fewest_hashtags([display.hashtags for display in self.displays])
            for seat, card in [(seat, self.bots[seat].discard(view)) for seat in seats]:
                self.displays[seat] = self.displays[seat].without(card)
                self.discards.append(card)
            if self.box.has_prize and round_index == self.box.rounds - 1:
                speaker = self.streams.stream("press").randrange(len(self.bots))
                self.displays[speaker].add(self.bots[speaker].use_joker(view))
            for seat, sheet in enumerate(self.sheets):
                sheet.update(score(self.box, self.displays, seat, round_index))

    def _draw(self) -> Card:
        if not self.pile:
            self.pile, self.discards = self.streams.stream("discards").sample(self.discards, len(self.discards)), []
            self.ran_out = True
        return self.pile.pop()

    def _draft(self, round_index: int) -> None:
        size = self.box.hands[len(self.bots)]
        dealt = [self._draw() for _ in range(size * len(self.bots))]
        hands = [dealt[seat :: len(self.bots)] for seat in range(len(self.bots))]  # so all share the old discards
        for picks_left in reversed(range(size - 1)):
            view = View(self.displays, round_index, picks_left)
            chosen = [bot.pick(tuple(hand), view) for bot, hand in zip(self.bots, hands, strict=True)]
            for card, hand, display in zip(chosen, hands, self.displays, strict=True):
                hand.remove(card)
                display.add(card)
            hands = hands[1:] + hands[:1] if round_index % 2 else hands[-1:] + hands[:-1]
            self.turns += 1
        self.discards += [card for hand in hands for card in hand]
