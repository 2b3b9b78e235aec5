"""Works out from a table's headings and values which design fits it, and which column goes where on a design."""

import re
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from generator.formats.headings import folded
from generator.load.column_words import meanings_of, words_for
from generator.model.designs import CLASSIC, SCORE, ReadyDesign

Columns = Mapping[str, Sequence[str]]  # of each field that may print, the values that rows have, as typed

_NUMBER = re.compile(r"[-+−×x$€]?\d[\d.,/]{0,6}[%+]?|\d?[dD]\d+(\+\d)?")
_SIGN = 2  # characters: X or ∞ among numbers
_LONGEST_NAME = 40
_MOST_TYPES = 12  # in a column that is known by its values alone
_PROMPT = 150  # characters
_OWN = ("id", "copies", "icon", "back")


def is_numeric(values: Sequence[str]) -> bool:
    numbers = sum(bool(_NUMBER.fullmatch(value)) for value in values)
    return 2 * numbers > len(values) and all(len(value) <= _SIGN or _NUMBER.fullmatch(value) for value in values)


def is_kinds(values: Sequence[str]) -> bool:
    """A few short names, each on several rows."""
    kinds = set(values)
    return 1 < len(kinds) <= min(_MOST_TYPES, len(values) / 2) and max(map(len, kinds)) <= _LONGEST_NAME


def placed(design: str, columns: Columns) -> ReadyDesign:
    """By its heading where that says; else by what it holds."""
    meanings = _meanings(columns)
    free = {name: values for name, values in columns.items() if values and name not in _OWN}

    def take(*wanted: str, suits: Callable[[Sequence[str]], bool] = bool) -> str:
        name = next((name for one in wanted for name in free if meanings.get(name) == one and suits(free[name])), "")
        free.pop(name, None)
        return name

    def best(suits: Callable[[Sequence[str]], bool], key: Callable[[str], float] = lambda _: 0) -> str:
        name = max((name for name in free if not is_numeric(free[name]) and suits(free[name])), key=key, default="")
        free.pop(name, None)
        return name

    def length(name: str) -> float:
        return fmean(map(len, free[name]))

    question, answer, options = "", "", list[str]()
    if design == "question":
        question, answer = take("question", "text", "prompt", "title"), take("answer")
        answer = answer or "back" * bool(columns.get("back")) or take("text")
        options = [name for name in free if _is_option(folded(name))]
        free = {name: values for name, values in free.items() if name not in options}
    heading, words = take("title", "prompt", "role", "question"), take("text", "wording")
    if design == SCORE and not heading:
        free.pop(heading := next(iter(free), ""), None)
    kind, flavour = take("type", "role", suits=lambda values: max(map(len, values)) <= _LONGEST_NAME), take("flavour")
    cost = take("cost", suits=is_numeric) if design != SCORE else ""
    if design == "question":
        question = question or best(bool, length)
        answer = answer or best(lambda values: not is_kinds(values))
    elif not heading:
        heading = best(lambda values: not is_kinds(values) and fmean(map(len, values)) <= _LONGEST_NAME)
    words = words or best(lambda values: fmean(map(len, values)) > _LONGEST_NAME / (1 + (design == SCORE)), length)
    kind = kind or best(lambda values: is_kinds(values) and not set(map(str.lower, values)) <= {"yes", "no"})
    numbers = tuple(name for name in free if is_numeric(free[name]))
    blanks = tuple(name for name, values in columns.items() if design == SCORE and not values and name not in meanings)
    return ReadyDesign(design, heading, words, kind, cost, flavour, question, answer, numbers, tuple(options), blanks)


def fitting(name: str, columns: Columns, *, has_picture: bool) -> tuple[str, bool]:
    """The design for a table of this name, and whether that is plain."""
    said = {meaning for field, meaning in _meanings(columns).items() if columns[field]}
    called = dict(meanings_of([folded(name)])).get(folded(name), "")
    found = placed("creature", columns)
    others = [field for field, values in columns.items() if values and field not in (*found.placed, *_OWN)]
    texts = [field for field in (found.heading, found.words) if field]
    if "question" in said and ("answer" in said or columns.get("back")):
        return "question", True
    if called == "score" or len(placed(SCORE, columns).blanks) > 2:
        return SCORE, True
    if called == "role" or _meanings(columns).get(found.heading) == "role":
        return "role", True
    if found.cost or len(found.numbers) > 1:
        return "creature", bool(found.type or found.numbers)
    if has_picture:
        return "photo", True
    is_brief = all(max(map(len, columns[field])) <= _PROMPT for field in texts)
    is_asked = bool({"prompt", "question"} & {*said, called})
    if texts and is_brief and not others and (is_asked or (len(texts) == 1 and not columns.get("icon"))):
        return "prompt", is_asked
    return "creature" if found.type or found.numbers else CLASSIC, False


def _meanings(columns: Columns) -> dict[str, str]:
    known = dict(meanings_of([folded(name) for name in columns]))
    found = {name: known[folded(name)] for name in columns if folded(name) in known}
    # A second "Name" or "Description" is a field of its own.
    return {name: name if name in ("title", "text") else "" if found[name] in columns and found[name] != name
            else found[name] for name in found}  # fmt: skip


def _is_option(heading: str) -> bool:
    """`A`, `Option 2`, `Answer C`, or `Options` for a list."""
    found = re.fullmatch(r"(?:(.*?)_?)?(?:(?<![a-z])[a-f]|[1-6])", heading)
    return heading in words_for("option") or bool(found and found[1] in ("", *words_for("option", "answer")))
