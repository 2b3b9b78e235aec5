"""A small linear programme. A solver library would be a far larger download than all of Kitpress's code."""

from collections.abc import Sequence

_ZERO = 1e-9


def maximise(gains: Sequence[float], limits: Sequence[Sequence[float]]) -> list[float]:
    """The x ≥ 0 with the highest gains·x. Each limit is factors and then a bound ≥ 0 on factors·x."""
    size, rows = len(gains), [list(limit) for limit in limits]
    costs = [*(-gain for gain in gains), 0.0]
    resting, basic = list(range(size)), list(range(size, size + len(rows)))
    for _ in range(10 * len(rows)):  # a tie can make the method circle; every step's answer is within the limits
        if (steepest := min(costs[:size], default=0)) > -_ZERO:
            break
        column = costs.index(steepest)
        room = [(row[size] / row[column], n) for n, row in enumerate(rows) if row[column] > _ZERO]
        if not room:
            break
        tightest = min(room)[1]
        _pivot([*rows, costs], rows[tightest], column)
        resting[column], basic[tightest] = basic[tightest], resting[column]
    found = {variable: row[size] for variable, row in zip(basic, rows, strict=True)}
    return [found.get(variable, 0.0) for variable in range(size)]


def _pivot(rows: Sequence[list[float]], pivot: list[float], column: int) -> None:
    scale, pivot[column] = 1 / pivot[column], 1.0
    entries = [(index, value * scale) for index, value in enumerate(pivot) if value > _ZERO or value < -_ZERO]
    for row in rows:
        if row is not pivot and (factor := row[column]):
            row[column] = 0.0
            for index, value in entries:
                row[index] -= factor * value
    pivot[:] = [0.0] * len(pivot)
    for index, value in entries:
        pivot[index] = value
