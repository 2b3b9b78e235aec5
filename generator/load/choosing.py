"""`packs`, `--keep` and `--leave-out`: marks the rows and the pieces that a smaller kit does without."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.base.problems import Mistake, UsageError, suggest
from generator.formats.nodes import Items, Map, Node, Scalar
from generator.load.context import Context
from generator.model.choices import EVERYTHING, MOST_PATTERNS, Choice, Pack, Pattern
from generator.model.data import Row, Table, Text, words_of
from generator.model.game import Game

PACK_KEYS = ("title", "params", "keep", "leave_out")


def load_packs(context: Context, node: Node | None) -> dict[str, Pack]:
    named, packs = context.named(node, "packs"), {}
    for name, entry in named.entries.items():
        given, key, at = (
            context.map(entry, f"the pack {name}", PACK_KEYS).entries,
            f"game.packs.{name}.title",
            named.keys[name],
        )
        keep, leave_out = (
            tuple(
                Pattern(one.value, one.position)
                for item in context.one_or_more(given.get(part))
                if (one := context.typed(item))
            )
            for part in ("keep", "leave_out")
        )
        title = context.text(key, given.get("title")) or Text(key, words_of(name), at, implicit=True)
        packs[name] = Pack(
            title, dict(_settings(context.named(given.get("params"), "params"), "")), keep, leave_out, at
        )
    return packs


def _settings(params: Map, prefix: str) -> Iterator[tuple[str, str]]:
    """As `--set` would give them."""
    for name, node in params.entries.items():
        if isinstance(node, Map):
            yield from _settings(node, f"{prefix}{name}.")
        else:
            items = node.items if isinstance(node, Items) else [node]
            yield prefix + name, ",".join(item.value for item in items if isinstance(item, Scalar))


def pack_of(choices: Sequence[Choice], packs: Mapping[str, Pack]) -> Pack | None:
    """The last that is named: its params hold, and its title is on the covers."""
    for name in (choice.pack for choice in choices if choice.pack):
        if name not in packs:
            raise UsageError(f'there is no pack "{name}". {suggest(name, packs) if packs else "This game has none."}')
    return next((packs[choice.pack] for choice in reversed(choices) if choice.pack), None)


class _Out(NamedTuple):
    rows: set[Row]
    pieces: set[tuple[str, str]]  # by component and id; with no id, the whole component


def choose(
    context: Context, game: Game, data: Mapping[str, Table | None], choices: Sequence[Choice]
) -> set[tuple[str, str]]:
    """Marks the rows that are left out, and returns the pieces that are, though their rows stay.

    `data` has each component's table. Every pack is tried, so that a slip in one is found before it is needed.
    """
    chooser = _Chooser(context, game, data)
    for name in game.packs:
        chooser.left_out(Choice(name))
    if not (outs := [chooser.left_out(choice) for choice in choices]):
        return set()
    for row in set.intersection(*(out.rows for out in outs)):
        row.is_left_out = row.table.has_left_out = True
    return set.intersection(*(out.pieces for out in outs))


class _Chooser:
    def __init__(self, context: Context, game: Game, data: Mapping[str, Table | None]) -> None:
        self._context, self._game, self._data = context, game, data
        self._referred = {field.to for table in game.tables.values() for field in table.fields.values()}

    def left_out(self, choice: Choice) -> _Out:
        pack = self._game.packs[choice.pack] if choice.pack else None
        keep = [*(pack.keep if pack else ()), *map(Pattern, choice.keep)]
        leave_out = [*(pack.leave_out if pack else ()), *map(Pattern, choice.leave_out)]
        if len(choice.keep) + len(choice.leave_out) > MOST_PATTERNS:
            raise UsageError(f"--keep and --leave-out can be given {MOST_PATTERNS:,} times. Use * in them, or a pack.")
        kept: dict[str, set[str]] = {}
        for name, ids in self._found([pattern for pattern in keep if pattern.typed != EVERYTHING], "--keep"):
            kept.setdefault(name, set()).update(ids)
        gone = [(name, self._ids(name) - ids) for name, ids in kept.items()] + list(
            self._found(leave_out, "--leave-out")
        )
        out = _Out(set(), set())
        for name, ids in gone:
            if table := self._table(name, is_whole=ids == self._ids(name)):
                out.rows.update(table.rows[row_id] for row_id in ids)
            else:
                out.pieces.update((name, row_id) for row_id in (*ids, *[""] * (ids == self._ids(name))))
        wanted = {row for name, ids in kept.items() if (table := self._table(name)) for row in map(table.rows.get, ids)}
        self._follow(out.rows, wanted)
        return out

    def _table(self, name: str, *, is_whole: bool = False) -> Table | None:
        """Whose rows go, if a name's do. A component's table stays if anything else needs it."""
        if name not in self._data:
            return self._game.tables[name]
        table = self._data[name]
        if not table or (is_whole and name in self._context.stay_in_play):
            return None
        is_shared = table.name in self._referred or sum(other is table for other in self._data.values()) > 1
        return table if table.name == name or not is_shared else None

    def _ids(self, name: str) -> set[str]:
        table = self._data[name] if name in self._data else self._game.tables[name]
        return set(table.rows) if table else {name}

    def _found(self, patterns: Sequence[Pattern], option: str) -> Iterator[tuple[str, set[str]]]:
        for typed, position in patterns:
            name, _, wanted = typed.partition("/")
            try:
                if name not in self._data and name not in self._game.tables:
                    known = [*self._game.tables, *self._data]
                    raise Mistake("bad-reference", f'there is no table or component "{name}"', suggest(name, known))
                ids = self._ids(name)
                parts = [wanted] if wanted in ids else [part.strip() for part in (wanted or EVERYTHING).split(",")]
                yield name, set[str]().union(*(_matching(name, part, ids) for part in parts))
            except Mistake as mistake:
                if self._context.problems.has_errors:  # rows may be missing
                    continue
                if not position:
                    raise UsageError(f"{option} {typed}: {mistake.message}. {mistake.hint}") from None
                self._context.problems.report(mistake, position)

    def _follow(self, gone: set[Row], wanted: set[Row | None]) -> None:
        """Adds the rows that are made from these, or cannot do without one."""
        needing: dict[Row, list[Row]] = {}
        for table in self._game.tables.values() if gone else ():
            single = [name for name, field in table.fields.items() if field.to and field.required and not field.is_list]
            for row in table.rows.values():
                for needed in (row.origin, *(row.fields.get(name) for name in single)):
                    if isinstance(needed, Row):
                        needing.setdefault(needed, []).append(row)
        pending = sorted(gone, key=repr)
        for needed in pending:
            for row in (row for row in needing.get(needed, ()) if row not in gone):
                if row in wanted:
                    message = f"{row!r} is kept, but it needs {needed!r}, which is left out"
                    self._context.problems.error("choice", row.position, message, "Keep both, or neither.")
                gone.add(row)
                pending.append(row)


def _matching(name: str, wanted: str, ids: set[str]) -> set[str]:
    first, *middle = re.sub(r"\*+", "*", wanted).split("*")
    # Each part is taken at its first place, so that no pattern can make this slow.
    parts = [f"(?>.*?{re.escape(part)})" for part in middle[:-1]] + [f".*{re.escape(part)}" for part in middle[-1:]]
    found = set(filter(re.compile(re.escape(first) + "".join(parts), re.DOTALL).fullmatch, ids))
    if not found:
        raise Mistake("bad-reference", f'{name} has no row "{wanted}"', suggest(wanted, sorted(ids)))
    return found
