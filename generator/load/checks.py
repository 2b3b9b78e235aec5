"""The entries under `checks`, as typed. They are run by the check stage."""

from generator.formats.nodes import Map, Node
from generator.formats.reader import one_of
from generator.load.context import Context
from generator.model.game import Check

KEYS = {
    "count": ("count", "where", "by", "equals", "at_least", "at_most", "message", "hint", "on"),
    "unique": ("unique", "where", "message", "hint", "on"),
    "same_backs": ("same_backs", "where", "by", "message", "hint", "on"),
    "assert": ("assert", "each", "where", "for", "message", "hint", "on"),
}
BOXES = ("full", "any")


def load_checks(context: Context, node: Node | None) -> list[Check]:
    return [check for entry in context.items(node, "checks") if (check := _check(context, entry))]


def _check(context: Context, node: Node) -> Check | None:
    kind = next((kind for kind in KEYS if isinstance(node, Map) and kind in node.entries), None)
    form = context.map(node, "a check", KEYS[kind] if kind else {key for keys in KEYS.values() for key in keys})
    given = dict(form.entries)
    whole = len(given) == len(form.keys)
    if not kind:
        if whole and isinstance(node, Map):
            hint = f"Start it with one of: {', '.join(KEYS)}."
            context.problems.error("missing-key", node.position, "this check does not say what to check", hint)
        return None
    if kind == "count" and whole and not given.keys() & {"equals", "at_least", "at_most"}:
        context.problems.error("missing-key", node.position, "this count has no number", "Add equals: 10")
    if kind == "assert":
        context.require(form, "message", "this check", "what is wrong when it fails")
    context.value(given.get("on"), one_of("box", BOXES))
    where = given.get("where")
    wanted = where.entries if isinstance(where, Map) and given.pop("where") else {}
    for key in given.keys() - {"message"}:
        context.require(form, key, "this check", "…")
    terms = {key: typed for key, value in given.items() if (typed := context.typed(value))}
    matches = {key: typed for key, value in wanted.items() if (typed := context.typed(value))}
    complete = whole and len(terms) == len(given) and len(matches) == len(wanted)
    return Check(kind, node.position, terms, matches) if complete else None
