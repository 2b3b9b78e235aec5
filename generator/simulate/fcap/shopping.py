"""How the sensible bot turns a forecast into whole tokens that it can pay for."""

from collections.abc import Mapping, Sequence
from math import ceil, floor

from generator.simulate.fcap.contents import MONEY, Activity
from generator.simulate.fcap.forecast import forecast
from generator.simulate.fcap.village import Order, Village

_WORTH_ROUNDING_UP = 0.3  # of a job, while there are later laps to spend the money in


class Shopper:
    """`grants` has the money that comes before each lap that is left."""

    def __init__(self, village: Village, grants: Sequence[int]) -> None:
        self.village, self.grants = village, grants
        self.activities = sorted(activity for activity in village.plan.activities if activity.gives)
        self.hope = forecast(village.goal.resource, self.activities, village.prices, village.owned, grants)

    def prepare(self) -> tuple[dict[Activity, int], Order]:
        """The jobs of the next lap, and the trade that they take."""
        exact = dict(zip(self.activities, self.hope.times, strict=True))
        jobs = {activity: floor(times + 1e-6) for activity, times in exact.items()}
        while (order := self._order_for(jobs)) is None:
            jobs[max(jobs, key=jobs.__getitem__)] -= 1
        least = 0.01 if len(self.grants) == 1 else _WORTH_ROUNDING_UP
        for activity in sorted(self.activities, key=lambda activity: jobs[activity] - exact[activity]):
            more = jobs | {activity: jobs[activity] + 1}
            if exact[activity] - jobs[activity] > least and (larger := self._order_for(more)) is not None:
                jobs, order = more, larger
        return jobs, order

    def spend_down(self) -> Order:
        """Buys now what it would buy later, until it has little enough left for the full grant."""
        village, prices, later = self.village, self.village.prices.buying, self.hope.trade
        order = {name: amount for name, amount in self.prepare()[1].items() if amount > 0}
        excess = village.owned[MONEY] - village.box.numbers.savings_limit
        excess -= sum(amount * prices[name] for name, amount in order.items())
        for name in sorted(later, key=later.__getitem__, reverse=True):
            if excess > 0 and (more := int(later[name]) - order.get(name, 0)) > 0:
                more = min(more, ceil(excess / prices[name]))
                order[name] = order.get(name, 0) + more
                excess -= more * prices[name]
        return order

    def _order_for(self, jobs: Mapping[Activity, int]) -> Order | None:
        """None if the village cannot afford these jobs."""
        owned, (buying, selling) = self.village.owned, self.village.prices
        needed = dict.fromkeys(owned, 0)
        for activity, times in jobs.items():
            for name, amount in activity.spends:
                needed[name] += amount * times
        for activity, times in jobs.items():
            for name, _ in activity.keeps:
                needed[name] = max(needed[name], dict(activity.needs)[name] * times)
        money = owned[MONEY] + self.grants[0] - needed.pop(MONEY)
        order = {name: n - owned[name] for name, n in needed.items() if n > owned[name] or name in self.hope.sales}
        if any(amount > 0 and name not in buying for name, amount in order.items()):
            return None
        money -= sum(amount * (buying if amount > 0 else selling)[name] for name, amount in order.items())
        if (goal := self.village.goal.resource) in order and order[goal] < 0:
            spared = min(-order[goal], max(0, money) // selling[goal])
            order[goal] += spared
        return order if money >= 0 else None
