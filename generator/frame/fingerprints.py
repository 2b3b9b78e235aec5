"""The format of fingerprints: all that is hashed is written out here, and tests pin the results.

A change to any of it makes users reprint pieces that look the same.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from json.encoder import encode_basestring_ascii as _string

from generator.base.colour import Colour
from generator.base.geometry import numbers
from generator.base.units import Size
from generator.frame.art import Shape
from generator.frame.inline import Span

_UNSEEN = ("role",)  # properties that change nothing on paper
_TRUTH = ("false", "true")
_VERBS = {"move": "m", "line": "l", "curve": "c", "close": "h"}


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _digests(digests: Sequence[str]) -> str:
    return '["' + '", "'.join(digests) + '"]' if digests else "[]"


def properties(props: Mapping[str, object]) -> str:
    """JSON pairs, in order of name. A colour is [red, green, blue], a length [mm, share], a column [length, grow]."""
    return json.dumps(sorted(pair for pair in props.items() if pair[0] not in _UNSEEN))


def content(shown: str | Sequence[str] | None) -> str:
    """Of a node other than a text: a shape's name, or the digests of its pictures."""
    return "null" if shown is None else json.dumps(shown)


def text_content(family: str, font_files: str, spans: Iterable[Span]) -> str:
    listed = [
        f"[{_string(s.text)}, {_TRUTH[s.bold]}, {_TRUTH[s.italic]}, {_string(s.icon.digest) if s.icon else 'null'}]"
        for s in spans
    ]
    return f'[{_string(family)}, "{font_files}", [{", ".join(listed)}]]'


def of_node(kind: str, its_properties: str, its_content: str, children: Sequence[str]) -> str:
    """Of all that it adds to what it inherits, before shaping."""
    return _hashed(f'["{kind}", {its_properties}, {its_content}, {_digests(children)}]')


def of_face(size: Size, language: str, ink: Colour, nodes: Sequence[str], is_round: bool) -> str:
    shown = _digests([*nodes, "round"] if is_round else nodes)
    return _hashed(f'[[{float(size.width)}, {float(size.height)}], "{language}", {list(ink)}, {shown}]')


def of_net(kind: str, panels: Sequence[str], slot: Size | None) -> str:
    return _hashed(json.dumps([kind, panels, slot and [slot.width, slot.height]]))


def of_piece(front: str, back: str | None) -> str:
    return _hashed(f'["{front}", "{back}"]' if back else f'["{front}", null]')[:16]


def of_rulebook(parts: Sequence[Sequence[str]]) -> str:
    return _hashed(json.dumps([parts]))[:16]


def of_box(pieces: Iterable[tuple[str, str, int, str]], rulebook: str) -> bytes:
    """From each piece's component, id, copy and fingerprint."""
    return hashlib.sha256((json.dumps(sorted(pieces)) + rulebook).encode()).digest()


def of_bytes(data: bytes) -> str:
    """Of a bitmap's file, a family's font files, or a shipped icon's outline as it is stored."""
    return hashlib.sha256(data).hexdigest()


def of_drawing(width: float, height: float, shapes: Sequence[Shape]) -> str:
    return _hashed(f"({width}, {height}, {_tuple([_shape(shape) for shape in shapes])})")


def _shape(shape: Shape) -> str:
    steps = " ".join(f"{numbers(*values)} {_VERBS[verb]}".lstrip() for verb, values in shape.outline)
    return (
        f"Shape(outline='{steps}', fill={_colour(shape.fill)}, stroke={_colour(shape.stroke)}, "
        f"stroke_width={shape.stroke_width}, dash={_tuple([str(length) for length in shape.dash])}, "
        f"round_ends={shape.round_ends}, even_odd={shape.even_odd}, "
        f"fill_opacity={shape.fill_opacity}, stroke_opacity={shape.stroke_opacity})"
    )


def _colour(colour: Colour | None) -> str:
    return f"Colour(red={colour.red}, green={colour.green}, blue={colour.blue})" if colour else "None"


def _tuple(items: Sequence[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"
