"""Finds pieces that only their colours tell apart, where those print as one grey."""

from collections.abc import Hashable, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from generator.base.colour import Colour
from generator.frame.art import Gradient, Shape
from generator.frame.items import Frame, TextLine, leaves

_ALIKE = 1.2  # contrast
_MOST_PALETTES = 200


class Confusion(NamedTuple):
    faces: tuple[Frame, Frame]
    colours: tuple[Colour, Colour]


def confusion(faces: Sequence[Frame]) -> Confusion | None:
    """Faces with one palette are a suit. Two suits need a word, a picture or a shape that all of one has and none of
    the other, unless their greys differ."""
    suits: dict[tuple[Colour, ...], list[tuple[Frame, set[Hashable]]]] = {}
    for face in faces:
        colours, signs = _parts(face)
        suits.setdefault(colours, []).append((face, signs))
    for (one, ours), (other, theirs) in combinations(islice(suits.items(), _MOST_PALETTES), 2):
        pairs = [(a, b) for a, b in zip(one, other, strict=False) if a != b]
        if len(one) != len(other) or any(a.contrast(b) >= _ALIKE for a, b in pairs):
            continue
        widest = max(pairs, key=lambda pair: sum(abs(a - b) for a, b in zip(pair[0][:3], pair[1][:3], strict=True)))
        both = [[own for _, own in suit] for suit in (ours, theirs)]
        if not any(set.intersection(*a) - set.union(*b) for a, b in (both, both[::-1])):
            return Confusion((ours[0][0], theirs[0][0]), widest)
    return None


def _parts(face: Frame) -> tuple[tuple[Colour, ...], set[Hashable]]:
    colours: list[Colour | Gradient | None] = []
    signs: set[Hashable] = set()
    for leaf, _ in leaves(face):
        if isinstance(leaf, Shape):
            colours += leaf.fill, leaf.stroke
            signs.add((leaf.outline, leaf.dash))
        else:
            colours.append(leaf.colour)
            signs.update(
                leaf.text.split() if isinstance(leaf, TextLine) else [leaf.art.digest, (leaf.art.digest, leaf.rect)]
            )
    plain = (colour.middle if isinstance(colour, Gradient) else colour for colour in colours if colour)
    return tuple(dict.fromkeys(plain)), signs
