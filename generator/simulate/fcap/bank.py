"""Whether the tokens and bills in the box can show what the villages own."""

from functools import lru_cache


@lru_cache(maxsize=50_000)
def suffices(supply: tuple[tuple[int, int], ...], amounts: tuple[int, ...]) -> bool:
    """`supply` is worth and copies, the largest first. Villages may swap pieces with the bank at any time."""
    left = list(amounts)
    for worth, copies in supply:
        for index, amount in enumerate(left):
            taken = min(amount // worth, copies)
            copies -= taken
            left[index] -= taken * worth
    return not any(left)
