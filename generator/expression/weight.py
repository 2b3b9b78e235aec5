"""What it costs to go through a value once."""

from collections.abc import Iterable

from generator.base.problems import Mistake
from generator.model.data import Text, Value
from generator.model.phrase import Markup, Phrase

DEEPEST = 60
_STEP = 100  # characters
_SIZED = (tuple, Phrase, Text, Markup, str)


def weight(value: Value, most: int, depth: int = 0) -> int:
    """Counting stops once it is past `most`, as a small value can hold one large one many times over."""
    if not isinstance(value, _SIZED):
        return 1
    if isinstance(value, (str, Markup)):
        return 1 + len(value if isinstance(value, str) else value.value) // _STEP
    if depth > DEEPEST:
        raise Mistake("limit", f"this value is nested more than {DEEPEST} deep", "Use `flatten`, or fewer levels.")
    parts: Iterable[Value]
    if isinstance(value, Text):
        total, parts = 1 + len(value.value) // _STEP, value.placeholders.values()
    else:
        total, parts = 1, value.parts if isinstance(value, Phrase) else value
    for part in parts:
        total += weight(part, most - total, depth + 1) if isinstance(part, _SIZED) else 1
        if total > most:
            break
    return total
