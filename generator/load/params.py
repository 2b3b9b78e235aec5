"""Params: a game's rule numbers, with their ranges, and `--set`."""

import re
from collections.abc import Mapping
from copy import copy

from generator.base.problems import Mistake, as_usage_error, suggest
from generator.base.units import parse_number
from generator.formats.nodes import Items, Map, Node
from generator.formats.reader import parse_decimal
from generator.load.context import Context
from generator.load.fields import check_range
from generator.model.choices import Pack
from generator.model.data import BROKEN, Text, Value

_LONG_FORM = ("value", "min", "max")


Ranges = dict[str, tuple[float | None, float | None]]


def load_params(
    context: Context, node: Node | None, settings: Mapping[str, str], packs: Mapping[str, Pack], pack: Pack | None
) -> tuple[dict[str, Value], Ranges]:
    params: dict[str, Value] = {}
    ranges: Ranges = {}
    for name, entry in context.named(node, "params").entries.items():
        value_node: Node | None = entry
        if isinstance(entry, Map) and entry.entries.keys() & _LONG_FORM:
            form = context.map(entry, f"the param {name}", _LONG_FORM)
            value_node = context.require(form, "value", f"the param {name}", "12")
            low, high = (context.value(form.entries.get(key), parse_decimal) for key in ("min", "max"))
            ranges[name] = low, high
        params[name] = _value(context, f"params.{name}", value_node, nested=False) if value_node else BROKEN
        try:
            _check(params[name], *ranges.get(name, (None, None)))
        except Mistake as mistake:
            context.problems.report(mistake, (value_node or entry).position)
    for one in packs.values():  # each is tried, on a copy unless it is the one chosen
        changed = {
            name: copy(value) if isinstance(value, dict) and one is not pack else value
            for name, value in params.items()
        }
        for path, typed in one.settings.items():
            try:
                _change(changed, ranges, path, typed)
            except Mistake as mistake:
                context.problems.report(mistake, one.position, f"for the param {path}")
        params = changed if one is pack else params
    for path, typed in settings.items():
        with as_usage_error(f"--set {path}={typed}: "):
            _change(params, ranges, path, typed)
    return params, ranges


def _change(params: dict[str, Value], ranges: Ranges, path: str, typed: str) -> None:
    name = path.partition(".")[0]
    _set(params, path, typed)
    _check(params[name], *ranges.get(name, (None, None)))


def _value(context: Context, key: str, node: Node, nested: bool) -> Value:
    if isinstance(node, Items) and not nested:
        return tuple(_value(context, f"{key}.{n}", item, True) for n, item in enumerate(node.items, 1))
    if isinstance(node, Map) and not nested:
        return {name: _value(context, f"{key}.{name}", item, True) for name, item in node.entries.items()}
    scalar = context.scalar(node)
    if scalar is None:
        if not isinstance(node, Items | Map):
            context.problems.error("bad-value", node.position, "this param has no value", "Give it a number or a text.")
        return BROKEN
    number = None if scalar.quoted or re.match(r"0[0-9]", scalar.value) else parse_number(scalar.value)
    return context.text(key, scalar) if number is None else number


def _check(value: Value, low: float | None, high: float | None) -> None:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
    for item in items:
        if isinstance(item, Text) and (low, high) != (None, None):
            check_range(parse_decimal(item.value), low, high)
        elif isinstance(item, int | float):
            check_range(item, low, high)


def _set(holder: dict[str, Value], path: str, typed: str) -> None:
    name, _, rest = path.partition(".")
    if name not in holder:
        raise Mistake("unknown-name", f'there is no param "{name}"', suggest(name, holder))
    old = holder[name]
    if isinstance(old, dict):
        if not rest:
            raise Mistake("bad-value", f"{name} has several values", f"Set one, as in {name}.{next(iter(old), 1)}=5.")
        _set(old, rest, typed)
    elif rest:
        hint = f"Give the whole list, as in {name}=1,2,3." if isinstance(old, tuple) else f"Set {name} itself."
        raise Mistake("bad-value", f'{name} has no part "{rest}"', hint)
    elif isinstance(old, tuple):
        like = old[0] if old else 0
        holder[name] = tuple(_like(like, item.strip()) for item in typed.strip("[]").split(","))
    else:
        holder[name] = _like(old, typed)


def _like(old: Value, typed: str) -> Value:
    """The typed value, of the same type as the one it replaces."""
    if old is BROKEN:
        return old
    if isinstance(old, Text):
        return Text("", typed, old.position)
    return parse_decimal(typed)
