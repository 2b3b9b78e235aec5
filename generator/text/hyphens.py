"""Soft hyphens, where a language's own patterns allow a word to break."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from generator.base.language import Language
from generator.frame.inline import Span

_WORD = re.compile(r"(?<![\w\xad])[^\W\d_]{6,100}(?![\w\xad])")  # one that has soft hyphens keeps its own


@cache
def _patterns(language: Language) -> Any:
    import pyphen

    name = pyphen.language_fallback(language.tag if language.tag != "en" else "en_GB")
    return name and pyphen.Pyphen(lang=name, left=2, right=3)


def hyphenated(spans: Sequence[Span], language: Language, wanted: Callable[[str], bool] = bool) -> list[Span]:
    if not (patterns := _patterns(language)):
        return list(spans)

    def broken(found: re.Match[str]) -> str:
        return str(patterns.inserted(found[0], "\xad")) if wanted(found[0]) else found[0]

    return [span._replace(text=_WORD.sub(broken, span.text)) for span in spans]
