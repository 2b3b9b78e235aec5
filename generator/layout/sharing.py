"""Shares a length among the things in a row or a column."""

from collections.abc import Sequence

from generator.layout.box import SHARES, Widths


def share_width(room: float, ranges: Sequence[Widths], grows: Sequence[float]) -> list[float]:
    """Those that grow share what the others leave. The others give up width only when they must."""
    least = [each.least for each in ranges]
    spare = room - sum(least)
    if spare <= 0:
        return least
    wanted = [0 if grow else each.natural - each.least for each, grow in zip(ranges, grows, strict=True)]
    given = min(1, spare / total) if (total := sum(wanted)) else 0
    widths = [width + more * given for width, more in zip(least, wanted, strict=True)]
    if not (weight := sum(grows)):
        return widths
    # From the widest down, as one that needs more than its share leaves less for the rest.
    growers = sorted([index for index, grow in enumerate(grows) if grow], key=lambda n: -least[n] / grows[n])
    left = room - sum([width for width, grow in zip(widths, grows, strict=True) if not grow])
    for index in growers:
        widths[index] = max(least[index], left * grows[index] / weight)
        left, weight = left - widths[index], weight - grows[index]
    return widths


def share_height(room: float, needs: Sequence[float], grows: Sequence[float], most: Sequence[float]) -> list[float]:
    """Those that grow share what is left over, each up to its `most`."""
    heights = list(needs)
    spare, weight = max(0, room - sum(needs)), sum(grows)
    for index in sorted((n for n, grow in enumerate(grows) if grow), key=lambda n: (most[n] - needs[n]) / grows[n]):
        more = max(0, min(spare * grows[index] / weight, most[index] - needs[index]))
        heights[index] += more
        spare, weight = spare - more, weight - grows[index]
    return heights


def offsets(room: float, lengths: Sequence[float], gap: float, align: str) -> list[float]:
    spare = max(0, room - sum(lengths) - gap * (len(lengths) - 1))
    if align == "spread" and len(lengths) > 1:
        gap += spare / (len(lengths) - 1)
    starts, at = [], spare * SHARES[align]
    for length in lengths:
        starts.append(at)
        at += length + gap
    return starts
