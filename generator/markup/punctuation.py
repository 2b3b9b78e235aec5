"""The colons and full stops with which a layout joins texts. No translator can reach them, so Kitpress adapts them."""

import re
from collections.abc import Iterator, Sequence

from generator.base.language import Language
from generator.model.data import Row, Text, Value
from generator.model.phrase import Markup

_WIDE = {":": "：", ".": "。"}
_DANDA = {".": "।"}
_MARKS = {
    "fr": {":": "\xa0:"}, "zh": _WIDE, "yue": _WIDE, "ja": _WIDE, "th": {".": ""},
    "hi": _DANDA, "ne": _DANDA, "bn": _DANDA, "pa": _DANDA, "or": _DANDA,
    "ur": {".": "۔"}, "hy": {".": "։"}, "am": {".": "።"}, "ti": {".": "።"}, "km": {".": "។"}, "my": {".": "။"},
}  # fmt: skip
_ROOMY = tuple("。！？：，、")
_AFTER_WORDS = re.compile(r"([:.])(\**)( |\Z)")


def punctuated(parts: Sequence[Value], language: Language) -> Sequence[Value]:
    """The parts of a layout's text. Only a mark that follows words changes: not the dot of "1."."""
    return tuple(_punctuated(parts, marks)) if (marks := _MARKS.get(language.code)) else parts


def closed_up(before: str, typed: str) -> str:
    """What a layout has typed, without the spaces that would follow a full-width mark."""
    return typed.lstrip(" ") if before.endswith(_ROOMY) else typed


def _punctuated(parts: Sequence[Value], marks: dict[str, str]) -> Iterator[Value]:
    for before, part in zip((None, *parts), parts, strict=False):
        found = isinstance(before, Text | Row) and isinstance(part, Markup) and _AFTER_WORDS.match(part.value)
        if found:
            mark, stars, space = found.groups()
            gap = "" if marks is _WIDE else space  # a full-width mark has its room built in
            yield Markup(marks.get(mark, mark) + stars + gap + part.value[found.end() :])
        else:
            yield part
