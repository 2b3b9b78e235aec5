"""The most that a plan can bring in the laps that are left, if tokens could be cut up and no event came."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.simulate.fcap.contents import MONEY, Activity, Amounts
from generator.simulate.fcap.simplex import maximise
from generator.simulate.fcap.village import Prices

_SOONER = 1e-3  # of two equal ways, prefer the one that grows first
_THOUSANDS = 1000  # money is counted in these, to keep all numbers of one size


class Forecast(NamedTuple):
    total: float  # of the goal's resource
    times: tuple[float, ...]  # for each activity, in the next lap
    sales: tuple[str, ...]  # what to sell before the next lap
    trade: Mapping[str, float]  # in all laps: bought, or sold if below zero


class _Outlook(NamedTuple):
    """Only what matters to a forecast, so that many villages share one."""

    goal: str
    activities: tuple[Activity, ...]
    buying: Amounts
    selling: Amounts
    owned: Amounts
    grants: tuple[int, ...]


def forecast(
    goal: str, activities: Sequence[Activity], prices: Prices, owned: Mapping[str, int], grants: Sequence[int]
) -> Forecast:
    """`grants` has the money that comes before each lap."""
    wanted = {goal, MONEY, *(name for activity in activities for name, _ in activity.needs)}
    held = {name: amount for name, amount in owned.items() if amount and (name in wanted or name in prices.selling)}
    spare = {*held, *(name for activity in activities for name, _ in activity.keeps + activity.gives)}
    buying = sorted(offer for offer in prices.buying.items() if offer[0] in wanted)
    selling = sorted((name, min(n, prices.buying.get(name, n))) for name, n in prices.selling.items() if name in spare)
    return _solved(_Outlook(goal, tuple(activities), tuple(buying), tuple(selling), tuple(held.items()), tuple(grants)))


@lru_cache(maxsize=30_000)
def _solved(outlook: _Outlook) -> Forecast:
    return _Programme(outlook).solved()


class _Programme:
    """The unknowns are, lap by lap, how often each activity is done and each deal is made; and then the last deals."""

    def __init__(self, outlook: _Outlook) -> None:
        self.outlook, self.goal, self.owned = outlook, outlook.goal, dict(outlook.owned)
        lasting = {self.goal, *self.owned, *(name for job in outlook.activities for name, _ in job.keeps + job.gives)}
        # What is only ever bought to be spent is simply a cost, which leaves far fewer unknowns.
        self.costs = {name: price for name, price in outlook.buying if name not in lasting}
        self.spends = [self._costed(activity) for activity in outlook.activities]
        buying = [{name: 1, MONEY: -price} for name, price in outlook.buying if name not in self.costs]
        self.selling = [{name: -1, MONEY: price} for name, price in outlook.selling]
        self.deals = buying + self.selling
        self.last_deals = [deal for deal in buying if deal.get(self.goal, 0) > 0]
        if self.last_deals or self.goal == MONEY:
            self.last_deals += [deal for deal in self.selling if deal.get(self.goal, 0) >= 0]
        self.laps, self.width = len(outlook.grants), len(self.spends) + len(self.deals)

    def _costed(self, activity: Activity) -> dict[str, int]:
        spends = {MONEY: 0} | {name: amount for name, amount in activity.spends if name not in self.costs}
        spends[MONEY] += sum(amount * self.costs.get(name, 0) for name, amount in activity.spends)
        return spends

    def _drain(self, name: str) -> list[float]:
        """How much of a resource each unknown takes away for good."""
        jobs = zip(self.outlook.activities, self.spends, strict=True)
        lap = [spends.get(name, 0) - dict(job.gives).get(name, 0) for job, spends in jobs]
        lap += [-deal.get(name, 0) for deal in self.deals]
        unit = _unit(name)
        return [n / unit for n in lap] * self.laps + [-deal.get(name, 0) / unit for deal in self.last_deals]

    def _limits(self, name: str) -> Iterator[list[float]]:
        """In each lap there must be enough for all spending together, and for each activity that keeps some."""
        drain, unit, jobs = self._drain(name), _unit(name), len(self.spends)
        spending = [spends.get(name, 0) / unit for spends in self.spends]
        uses = [
            [dict(keeper.needs)[name] / unit * (job is keeper) for job in self.outlook.activities]
            for keeper in self.outlook.activities
            if name in dict(keeper.keeps)
        ]
        uses += [spending] * (any(spending) or not uses)
        stock = self.owned.get(name, 0)
        for lap, grant in enumerate(self.outlook.grants):
            stock += grant * (name == MONEY)
            start, end = lap * self.width, (lap + 1) * self.width
            rest = [*drain[start + jobs : end], *[0.0] * (len(drain) - end), stock / unit]
            yield from (drain[:start] + use + rest for use in uses)
        if any(deal.get(name, 0) < 0 for deal in self.last_deals):
            yield [*drain, stock / unit]

    def _savings_limits(self) -> Iterator[list[float]]:
        """Money that is kept makes a grant smaller, so from then on only the grant itself can be put to work."""
        unknowns, grant = self.laps * self.width + len(self.last_deals), 0
        for lap, coming in enumerate(self.outlook.grants):
            grant += coming * (self.goal != MONEY)
            for index, job in enumerate(self.outlook.activities):
                if grant and (kept := dict(job.keeps).get(MONEY)):
                    limit = [*[0.0] * unknowns, grant / _THOUSANDS]
                    limit[lap * self.width + index] = kept / _THOUSANDS
                    yield limit

    def solved(self) -> Forecast:
        kept = (name for job in self.outlook.activities for name, _ in job.keeps)
        scarce = dict.fromkeys([MONEY, *kept, *(name for uses in self.spends + self.selling for name in uses)])
        drain, haste = self._drain(self.goal), _SOONER * (self.goal != MONEY)
        gains = [-amount * (1 - haste * (n // max(1, self.width))) for n, amount in enumerate(drain)]
        found = maximise(gains, [*(limit for name in scarce for limit in self._limits(name)), *self._savings_limits()])

        total = self.owned.get(self.goal, 0) + sum(self.outlook.grants) * (self.goal == MONEY)
        growth = -_unit(self.goal) * sum(amount * times for amount, times in zip(drain, found, strict=True))
        first_sales = zip(self.outlook.selling, found[self.width - len(self.selling) : self.width], strict=True)
        sales = tuple(name for (name, _), amount in first_sales if amount > 0.01)
        return Forecast(total + growth, tuple(found[: len(self.spends)]), sales, self._trade(found))

    def _trade(self, found: Sequence[float]) -> dict[str, float]:
        supplies = [{name: n for name, n in job.spends if name in self.costs} for job in self.outlook.activities]
        trade: dict[str, float] = {}
        for step, times in zip((supplies + self.deals) * self.laps + self.last_deals, found, strict=True):
            for name, amount in step.items() if times > 0.01 else ():
                trade[name] = trade.get(name, 0) + amount * times
        trade.pop(MONEY, None)
        return trade


def _unit(resource: str) -> int:
    return _THOUSANDS if resource == MONEY else 1
