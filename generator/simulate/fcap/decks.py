"""The face-down decks that the villages share, and what happens when one is empty."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from generator.simulate.fcap.bots import RandomBot
from generator.simulate.fcap.contents import Event, FcapContents, Vendor
from generator.simulate.fcap.village import Village
from generator.simulate.study import RandomStreams

T = TypeVar("T")


class Decks:
    def __init__(self, box: FcapContents, bots: Sequence[RandomBot], streams: RandomStreams) -> None:
        self.box, self.bots, self.mixing = box, bots, streams.stream("mixing")
        self.goals = streams.stream("goals").sample(box.goals, len(box.goals))
        self.activities = streams.stream("activities").sample(box.activities, len(box.activities))
        self.vendors: dict[str, list[Vendor]] = {vendor.deck: [] for vendor in box.vendors}
        self._sort_in(streams.stream("vendors").sample(box.vendors, len(box.vendors)))
        self.events: dict[str, list[Event]] = {event.phase: [] for event in box.events}
        for event in streams.stream("events").sample(box.events, len(box.events)):
            self.events[event.phase].append(event)
        self.emptied: set[str] = set()

    def _sort_in(self, vendors: Sequence[Vendor]) -> None:
        for vendor in vendors:
            self.vendors[vendor.deck].append(vendor)

    def event(self, phase: str) -> Event:
        if not self.events[phase]:
            used = [event for event in self.box.events if event.phase == phase]
            self.events[phase] = self.mixing.sample(used, len(used))
            self.emptied.add("events")
        return self.events[phase].pop()

    def draw(self, kind: str, bot: RandomBot, count: int) -> None:
        if kind == "goals" and bot.village.goal.resource:
            return
        draw = {"goals": self._draw_goal, "activities": self._draw_activity, "vendors": self._draw_vendor}[kind]
        for _ in range(count):
            draw(bot)
        if kind == "goals":
            self._agree(bot)

    def _draw_goal(self, bot: RandomBot) -> None:
        self.goals = self.goals or self._given_back("goals", lambda village: (village.goals, ()))
        if self.goals:
            bot.village.goals.append(self.goals.pop())

    def _agree(self, bot: RandomBot) -> None:
        village = bot.village
        counts = Counter(goal for goal in village.goals if goal.resource)
        if agreed := [goal for goal, count in counts.items() if count >= self.box.numbers.goals_matching]:
            village.goal = bot.goal(agreed)
            village.goals.remove(village.goal)
            self.goals, village.goals = village.goals + self.goals, []

    def _draw_activity(self, bot: RandomBot) -> None:
        if not self.activities:
            self.activities = self._given_back("activities", lambda own: (own.activities, own.plan.activities))
        if self.activities:
            bot.village.activities.append(self.activities.pop())

    def _draw_vendor(self, bot: RandomBot) -> None:
        if not any(self.vendors.values()):
            self._sort_in(self._given_back("vendors", lambda village: (village.vendors, village.plan.vendors)))
        if decks := [name for name, cards in self.vendors.items() if cards]:
            bot.village.vendors.append(self.vendors[bot.vendor_deck(decks)].pop())

    def _given_back(self, kind: str, cards_of: Callable[[Village], tuple[list[T], Sequence[T]]]) -> list[T]:
        """Each village keeps a few cards, those of an approved plan first. The others are shuffled."""
        self.emptied.add(kind)
        returned = []
        for bot in self.bots:
            held, planned = cards_of(bot.village)
            spare = bot.ranked(list((Counter(held) - Counter(planned)).elements()))
            room = max(0, self.box.numbers.cards_kept - len(planned))
            held[:] = [*planned, *spare[:room]]
            returned += spare[room:]
        return self.mixing.sample(returned, len(returned))
