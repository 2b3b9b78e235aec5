"""Writes the game.yaml of a game that is made around a data file."""

import re
from collections.abc import Iterator, Mapping, Sequence

from generator.authoring.planning import Plan
from generator.base.colour import NAMED
from generator.formats.yaml_lines import quote
from generator.load.designs import associations, looks_for, slug
from generator.markup.inline import escape
from generator.model.data import words_of
from generator.model.designs import CARD_DESIGNS, CLASSIC, SCORE, Look

_MOST_TYPES = 24  # that are written out
_WIDTH = 100


def game_yaml(title: str, language: str, file: str, plans: Sequence[Plan]) -> str:
    components = [plan for plan in plans if plan.kind]
    lines = [
        "# What Kitpress made of your data. Change anything, then run `kitpress build` on this folder.",
        "format: 1",
        f"title: {_plain(escape(title))}",
        f"language: {language}",
        *_looks(plans),
    ]
    if tables := [plan for plan in plans if not plan.kind]:
        lines += ["", "tables:  # only referred to", *(line for plan in tables for line in _entry(plan, file, ()))]
    lines += ["", f"components:  # a design is one of: {', '.join((CLASSIC, *CARD_DESIGNS))}; for sheets, {SCORE}"]
    colours = associations()["colours"]
    for number, plan in enumerate(components):
        own = {"kind": plan.kind, "title": escape(words_of(plan.source.title)) if len(components) > 1 else None}
        own |= {"design": plan.design, "size": plan.size if plan.kind == "cards" else None}
        own |= {"colour": colours[number % 8] if len(components) > 1 else None}
        own |= {"rows_per_sheet": str(plan.rows_per_sheet or "")}
        lines += _entry(plan, file, [(key, value) for key, value in own.items() if value])
    if counted := [plan for plan in components if plan.kind == "cards"]:
        lines += ["", "checks:  # a build stops if a card goes missing; when you add one, change its number here"]
        lines += [f"  - {{count: {_plain(plan.name)}, equals: {plan.count}}}" for plan in counted]
    return "\n".join(lines) + "\n"


def _looks(plans: Sequence[Plan]) -> Iterator[str]:
    """Written out, so that a new type changes no other's cards."""
    looks: dict[str, Look] = {}
    for plan in plans:
        own = {slug(name): look for name, look in looks_for(plan.types, NAMED, ()).items() if slug(name)}
        looks |= {name: look for name, look in own.items() if name not in looks}
    if 0 < len(looks) <= _MOST_TYPES:
        yield from ("", "# Each type's colour and symbol. Find others with `kitpress icons WORD`.")
        colours = {name: _plain(look.colour or "") for name, look in looks.items() if name not in NAMED}
        yield from _keyed("colours", colours, "")
        yield from _keyed("icons", {name: _plain(look.symbol or "") for name, look in looks.items()}, "")


def _entry(plan: Plan, file: str, own: Sequence[tuple[str, str]]) -> Iterator[str]:
    yield f"  {_plain(plan.name)}:"
    for key, value in (*own, ("data", file), *plan.source.keys.items()):
        yield f"    {key}: {_plain(value)}" + "  # or print" * (key == "hidden_rows")
    yield from _keyed("columns", {heading: _plain(name) for heading, name in plan.columns.items()}, "    ")
    fields = {
        name: found["type"] if [*found] == ["type"] else _inline({key: _plain(value) for key, value in found.items()})
        for name, found in plan.fields.items()
    }
    yield from _keyed("fields", fields, "    ")


def _keyed(key: str, entries: Mapping[str, str], indent: str) -> Iterator[str]:
    if len(line := f"{indent}{key}: {_inline(entries)}") <= _WIDTH:
        yield from [line] * bool(entries)
    else:
        yield from (f"{indent}{key}:", *(f"{indent}  {_plain(name)}: {value}" for name, value in entries.items()))


def _inline(entries: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{_plain(key)}: {value}" for key, value in entries.items()) + "}"


def _plain(text: str) -> str:
    text = " ".join(text.splitlines())
    return text if re.fullmatch(r"\w([\w .*-]*[\w*])?", text) else quote(text)
