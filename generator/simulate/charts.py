"""The report's charts, as inline SVG. They hold numbers alone, so no text from a game gets into them."""

from collections.abc import Mapping
from itertools import count

from generator.simulate.estimates import Estimate

_MOST_COLUMNS = 30


def scale_for(largest: float) -> float:
    """A round number that is at least this large."""
    steps = (step * 10.0**power for power in count(-2) for step in (1, 2, 3, 4, 5, 6, 8))
    return next(step for step in steps if step >= largest)


def bar(new: Estimate | None, old: Estimate | None, low: float, high: float, even: float | None) -> str:
    """A figure with its interval as a whisker, under the old version's. `even` is marked with a dashed line."""

    def x(value: float) -> float:
        return 100 * (min(max(value, low), high) - low) / (high - low)

    def line(kind: str, start: tuple[float, float], end: tuple[float, float]) -> str:
        return f'<line class="{kind}" x1="{x(start[0]):.2f}%" y1="{start[1]}" x2="{x(end[0]):.2f}%" y2="{end[1]}"/>'

    marks = [line("grid", (value, 0), (value, 28)) for value in (low, 0, (low + high) / 2, high)]
    lanes = [("old", old, 3, 8), ("new", new, 13, 12)] if old else [("new", new, 6, 16)]
    for kind, estimate, top, height in lanes:
        if not estimate:
            continue
        start, end = sorted((x(0), x(estimate.value)))
        marks.append(f'<rect class="{kind}" x="{start:.2f}%" y="{top}" width="{end - start:.2f}%" height="{height}"/>')
        if estimate.low is not None and estimate.high is not None and estimate.low < estimate.high:
            middle = top + height / 2
            marks.append(line("whisker", (estimate.low, middle), (estimate.high, middle)))
            marks += [line("whisker", (edge, middle - 3), (edge, middle + 3)) for edge in (estimate.low, estimate.high)]
    marks += [] if even is None else [line("even", (even, 0), (even, 28))]
    return f'<svg width="100%" height="28" aria-hidden="true">{"".join(marks)}</svg>'


def histogram(new: Mapping[int, int], old: Mapping[int, int]) -> str:
    """The share of games of each length. Neighbouring lengths share a column if there are many."""
    first, last = min([*new, *old]), max([*new, *old])
    span = (last - first) // _MOST_COLUMNS + 1
    starts = range(first, last + 1, span)
    versions = {kind: counts for kind, counts in (("old", old), ("new", new)) if counts}
    shares = {
        kind: [sum(counts.get(start + n, 0) for n in range(span)) / sum(counts.values()) for start in starts]
        for kind, counts in versions.items()
    }
    top, slot = scale_for(max(map(max, shares.values()))), 93 / max(len(starts), 6)
    marks = []
    for share in (0, top / 2, top):
        y = 150 - 140 * share / top
        marks.append(f'<line class="grid" x1="7%" y1="{y:.0f}" x2="100%" y2="{y:.0f}"/>')
        marks.append(f'<text x="6%" y="{y + 4:.0f}" text-anchor="end">{100 * share:g}%</text>')
    for index, start in enumerate(starts):
        left, width = 7 + slot * (index + 0.1), 0.8 * slot / len(shares)
        for lane, (kind, heights) in enumerate(shares.items()):
            height = 140 * heights[index] / top
            place = f'x="{left + lane * width:.2f}%" y="{150 - height:.1f}" width="{width:.2f}%" height="{height:.1f}"'
            marks.append(f'<rect class="{kind}" {place}/>')
        if len(starts) <= 15 or index % 2 == 0:
            marks.append(f'<text x="{left + 0.4 * slot:.2f}%" y="168" text-anchor="middle">{start}</text>')
    label = f"Games took from {first} to {last} turns"
    return f'<svg width="100%" height="174" role="img" aria-label="{label}">{"".join(marks)}</svg>'
