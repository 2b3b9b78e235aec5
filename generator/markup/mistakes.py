"""Markup that would print as typed, but was not meant to. Each function returns its mistake, and reports nothing."""

import re
from collections.abc import Collection
from functools import lru_cache

from generator.base.problems import Mistake, shorten

_TAGS = "b|i|u|s|p|br|hr|em|strong|sub|sup|small|big|span|div|font|center|ul|ol|li|h[1-6]"
_TAG = re.compile(
    rf"(?<!\\)(?:</?(?:{_TAGS})\s*/?>|<(?:{_TAGS}|a|img)\s+[\w-]+=[^<>]{{0,500}}>|</a>|<!--|\[/(?:b|i|u|color|size)\])",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\x00-\u04ff]")  # a lone Latin letter is a mark, as in "A 3"
_INTERNATIONAL = re.compile(r"\b[A-Z]{2,3}\b|(?<!\S)\S{1,200}\w[.@]\w\w\S*")  # HP, and web and mail addresses
_LONGEST_NAME = 60
_SHORT, _SHORT_AMONG_MANY = 3, 5  # up to this length, a name with one other letter is likely to be another word


def foreign_tag(markup: str) -> Mistake | None:
    """HTML or BBCode."""
    if not (("<" in markup or "[/" in markup) and (tag := _TAG.search(markup))):
        return None
    ours = "Write **bold** and *italic*, [name] for an icon, and start a new line for a line break."
    hint = rf"{ours} To print the sign itself, write \{tag[0][0]}."
    return Mistake("html-tag", f"{shorten(tag[0])} is a tag, which Kitpress does not read", hint)


def unpaired_stars() -> Mistake:
    hint = r"Put ** on both sides of the bold words, with no space inside. For two stars, write \*\*."
    return Mistake("unpaired-stars", '"**" has no partner', hint)


def stray_brace(typed: str, name: str) -> Mistake:
    """For a known name after a brace, where the two make no placeholder."""
    forms = f"{{{name}}}, {{{name}, number}} or {{{name}, plural, one {{# heart}} other {{# hearts}}}}"
    hint = rf"Write {forms}. To print a brace, write \{{."
    return Mistake("bad-placeholder", f'"{shorten(typed)}" is not a placeholder', hint)


def has_typed_words(typed: str) -> bool:
    return bool(_WORD.search(typed))


def is_same_in_any_language(typed: str) -> bool:
    return not _WORD.search(_INTERNATIONAL.sub("", typed))


def meant_name(name: str, own: Collection[str], shipped: Collection[str] = ()) -> str | None:
    """The known name for which this is a slip. Among thousands of `shipped` ones, more words are alike by chance."""
    typed = _folded(name)
    for known, short in ((own, _SHORT), (shipped, _SHORT_AMONG_MANY)):
        index, words = _index(tuple(known))
        near = sorted({option for variant in _less_a_letter(typed) for option in index.get(variant, ())})
        same = [option for option in near if _folded(option).removesuffix("s") == typed.removesuffix("s")]
        swapped = [option for option in near if sorted(_folded(option)) == sorted(typed)]
        other = [option for option in near if max(len(option), len(typed)) > short and typed not in words]
        if found := same + swapped + other:
            return found[0]
    return None


def _folded(name: str) -> str:
    return name.casefold().replace("_", "-")


def _less_a_letter(name: str) -> set[str]:
    """Two names share one of these if a letter was added, dropped, changed or moved."""
    return {name[:at] + name[at + 1 :] for at in range(len(name) + 1)} if len(name) <= _LONGEST_NAME else {name}


@lru_cache(maxsize=8)
def _index(known: tuple[str, ...]) -> tuple[dict[str, list[str]], set[str]]:
    """The names under each of their variants; and the words in them, which are spelt rightly."""
    index: dict[str, list[str]] = {}
    for name in known:
        for variant in _less_a_letter(_folded(name)):
            index.setdefault(variant, []).append(name)
    return index, {word for name in known for word in _folded(name).split("-")}
