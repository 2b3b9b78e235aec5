"""A player's display, and the rows of the score sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence

from generator.simulate.participedia.contents import Card, Organisation, ParticipediaContents


class Display:
    """All that lies face up before one player."""

    def __init__(self, organisation: Organisation, cards: Iterable[Card] = ()) -> None:
        self.organisation = organisation
        self.cards: list[Card] = []
        self.groups, self.kinds = Counter(organisation.identical), Counter(organisation.different)
        self.amounts = Counter(organisation.amounts)
        self.cases: Counter[str] = Counter()
        self.hashtags = 0
        for card in cards:
            self.add(card)

    def add(self, card: Card) -> None:
        self.cards.append(card)
        self.amounts[card.set] += card.amount
        self.hashtags += self.matches(card)
        if card.type:
            self.groups[card.type] += 1
            self.kinds[card.type] += 1
        if card.case:
            self.cases[card.case] += 1

    def without(self, card: Card) -> "Display":
        index = self.cards.index(card)
        return Display(self.organisation, self.cards[:index] + self.cards[index + 1 :])

    def matches(self, card: Card) -> int:
        return sum(tag in self.organisation.hashtags for tag in card.hashtags)

    @property
    def largest_group(self) -> int:
        return max(self.groups.values(), default=0) + self.organisation.jokers


def looked_up(table: Sequence[int], count: int) -> int:
    return table[min(count, len(table)) - 1] if count else 0


def neighbours(seat: int, players: int) -> tuple[int, int]:
    """Left, then right."""
    return (seat + 1) % players, (seat - 1) % players


def regional_points(box: ParticipediaContents, own: int, icons: Iterable[int]) -> int:
    place = sum(other > own for other in icons)
    return box.regional[place] if own and place < len(box.regional) else 0


def score(box: ParticipediaContents, displays: Sequence[Display], seat: int, round_index: int) -> dict[str, int]:
    own = displays[seat]

    def local(other: int) -> int:
        lead = own.amounts["blue"] - displays[other].amounts["blue"]
        return box.local_win[round_index] if lead > 0 else -box.local_loss if lead < 0 else 0

    left, right = map(local, neighbours(seat, len(displays)))
    return {
        "identical": looked_up(box.identical, own.largest_group),
        "different": looked_up(box.different, len(own.kinds)),
        "orange": own.amounts["orange"],
        "left": left,
        "right": right,
        "purple": regional_points(box, own.amounts["purple"], (other.amounts["purple"] for other in displays)),
        "pairs": box.pair * sum(count // 2 for count in own.cases.values()),
    }


def fewest_hashtags(matches: Sequence[int]) -> list[int]:
    """The seats that must discard."""
    return [seat for seat, count in enumerate(matches) if count == min(matches) < max(matches)]


def joker_uses(box: ParticipediaContents) -> list[Card]:
    yellow = (Card("yellow", name) for name in box.types)
    return [Card("orange", amount=box.joker_points), Card("blue", amount=1), Card("purple", amount=1), *yellow]
