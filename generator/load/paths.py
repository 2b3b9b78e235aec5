"""`path`: the rows that lie inside a nested YAML or JSON file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.problems import Mistake, Position, nearest, shorten, suggest
from generator.formats.nodes import Items, Map, Node, Scalar, is_empty
from generator.load.context import Context
from generator.markup.inline import escape

EVERY = "*"
MOST_STEPS = 20


class Found(NamedTuple):
    rows: Items
    unshown: set[str]  # fields that would only repeat others
    named_by_keys: dict[Map, Scalar]  # a title for each row that is an entry of a keyed group


@dataclass(frozen=True)
class _Around:
    """What a row takes from the entries that it lies in."""

    entries: tuple[tuple[str, Map], ...] = ()  # each with the name of its group
    keys: dict[str, Scalar] = field(default_factory=dict)  # by the field that each becomes
    is_keyed: bool = False  # its keys tell it from every other row


def rows_at(context: Context, root: Node, path: Scalar) -> Found:
    steps = path.value.split(".")
    if not all(steps) or len(steps) > MOST_STEPS:
        hint = f"Write up to {MOST_STEPS} keys, with dots between them and {EVERY} for every entry: suits.cards"
        raise Mistake("bad-value", f'"{shorten(path.value)}" is not a path', hint, path.position)
    walk = _Walk(context, steps)
    leaves = list(walk.leaves(root, 0, _Around(), is_entry=False))
    if not leaves:
        depth = max(walk.seen, default=0)
        known = walk.seen.get(depth, [])
        hint = suggest(steps[depth], known, f"There, the file has: {shorten(', '.join(known), 200) or 'no keys'}.")
        raise Mistake("no-rows", f'the file has nothing at "{".".join(steps[: depth + 1])}"', hint, path.position)
    first = leaves[0][0]
    if len(leaves) == 1 and len(first.entries) > 1 and all(isinstance(node, Map) for node in first.entries.values()):
        hint = f"To take each of its entries, write path: {path.value}.{EVERY}"
        raise Mistake("bad-value", f'"{path.value}" is a keyed group, not a row', hint, path.position)
    own = {key for leaf, _ in leaves for key in leaf.entries} | {"id"}
    found = Found(Items(first.position), set(), {})
    widest = max(sum(len(entry.entries) for _, entry in around.entries) for _, around in leaves)
    if not context.would_have_room(len(leaves), widest, path.position):
        return found
    for leaf, around in leaves:
        found.rows.items.append(row := _row(leaf, around, own, found.unshown))
        if around.is_keyed:
            keys = [key.value for key in around.keys.values()]
            at = around.keys[next(reversed(around.keys))].position
            found.named_by_keys[row] = Scalar(at, escape(" ".join(keys)), quoted=True)
            row.entries.setdefault("id", Scalar(at, "-".join(" ".join(keys).casefold().split()), quoted=True))
            row.keys.setdefault("id", at)
            found.unshown.update(around.keys.keys() - own)
    return found


def _row(leaf: Map, around: _Around, own: set[str], unshown: set[str]) -> Map:
    """Its own fields win. One of theirs that rows have too is also there with its group's name, as `suits_id`."""
    row = Map(leaf.position, dict(leaf.entries), dict(leaf.keys), leaf.inline)

    def add(name: str, node: Node, at: Position) -> None:
        row.entries.setdefault(name, node)
        row.keys.setdefault(name, at)

    for name, key in around.keys.items():
        add(name, key, key.position)
    for group, entry in reversed(around.entries):
        for name, node in entry.entries.items():
            if name in own:
                add(f"{group}_{name}", node, entry.keys[name])
                unshown.add(f"{group}_{name}")
            if name != "id":
                add(name, node, entry.keys[name])
    return row


class _Walk:
    def __init__(self, context: Context, steps: list[str]) -> None:
        self._problems, self._steps = context.problems, steps
        self.seen: dict[int, list[str]] = {}  # the keys that were first met at each step

    def leaves(self, node: Node, depth: int, around: _Around, *, is_entry: bool) -> Iterator[tuple[Map, _Around]]:
        if isinstance(node, Items):
            for item in node.items:
                yield from self.leaves(item, depth, _Around(around.entries, around.keys), is_entry=True)
        elif is_empty(node):
            return
        elif depth == len(self._steps):
            yield node if isinstance(node, Map) else Map(node.position, {"text": node}, {"text": node.position}), around
        elif isinstance(node, Scalar):
            hint = "Give it keys and values, like the entries beside it; or shorten the path."
            message = f'the path goes on to "{self._steps[depth]}", but this is a single value'
            self._problems.error("bad-value", node.position, message, hint, cause=depth)
        else:
            self.seen.setdefault(depth, list(node.entries))
            yield from self._inside(node, depth, around, is_entry)

    def _inside(self, node: Map, depth: int, around: _Around, is_entry: bool) -> Iterator[tuple[Map, _Around]]:
        step, group = self._steps[depth], self._group(depth)
        if step == EVERY:
            name = "key" if depth == len(self._steps) - 1 else group
            name += f"_{len(around.keys) + 1}" * (name in around.keys)
            for key, child in node.entries.items():
                keys = around.keys | {name: Scalar(node.keys[key], key, quoted=True)}
                yield from self.leaves(child, depth + 1, _Around(around.entries, keys, True), is_entry=True)
        elif step in node.entries:
            fields = {key: value for key, value in node.entries.items() if key != step and _is_plain(value)}
            entries = (*around.entries, *[(group, Map(node.position, fields, node.keys))] * is_entry)
            inner = _Around(entries, around.keys, around.is_keyed)
            yield from self.leaves(node.entries[step], depth + 1, inner, is_entry=False)
        elif is_entry and (slip := nearest(step, node.entries)):
            message, hint = f'"{slip}" looks like a misspelling of "{step}"', f'Write "{step}", or its rows are lost.'
            self._problems.error("unknown-key", node.keys[slip], message, hint)

    def _group(self, depth: int) -> str:
        return next((step for step in reversed(self._steps[:depth]) if step != EVERY), "group")


def _is_plain(node: Node) -> bool:
    return isinstance(node, Scalar) or (isinstance(node, Items) and all(isinstance(n, Scalar) for n in node.items))
