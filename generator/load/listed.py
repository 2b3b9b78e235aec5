"""The rows of a YAML or JSON file, and which field each of their keys is."""

from collections import Counter

from generator.base.problems import Mistake, suggest
from generator.formats.headings import folded
from generator.formats.nodes import Items, Map, Node, Scalar
from generator.load.column_words import meanings_of
from generator.load.columns import SKIP, Use, chosen_in
from generator.load.context import Context
from generator.load.languages import source_columns
from generator.load.paths import Found, rows_at
from generator.model.data import SPECIAL, Field, Table


def listed_rows(context: Context, node: Node, form: Map, table: Table, use: Use) -> Node | None:
    found, path = Found(Items(node.position), set(), {}), context.scalar(form.entries.get("path"))
    try:
        found = rows_at(context, node, path) if path else found
    except Mistake as mistake:
        context.problems.report(mistake, node.position)
        return None
    if not isinstance(rows := found.rows if path else node, Items):
        return node
    if path and not rows.items:
        return None
    maps = [row for row in rows.items if isinstance(row, Map)]
    keys = {key: folded(key) for key in dict.fromkeys(key for row in maps for key in row.entries)}
    given = context.map(form.entries.get("columns"), "columns")
    for key, position in given.keys.items():
        if folded(key) not in keys.values():
            context.problems.error("unknown-key", position, f'no row of {table.name} has "{key}"', suggest(key, keys))
    chosen = chosen_in(context, given)
    free = {key: plain for key, plain in keys.items() if plain not in chosen and key not in table.fields}
    sources = source_columns(context, list(keys.values()), set(free.values()))
    names = {key: chosen.get(plain) or sources.get(plain) or key for key, plain in keys.items()}
    if use.is_lone or use.has_design or (path and use.is_pieces):
        names |= _usual(context, {key: folded(names[key]) for key in free}, set(names.values()), bool(path))
    kept = Counter(name for key, name in names.items() if not (name == SKIP and keys[key] in chosen))
    if twice := next((name for name in kept if kept[name] > 1), None):
        message = f'two keys of {table.name} would both be the field "{twice}"'
        context.problems.error("duplicate-key", given.position, message, f"Give one another name, or {SKIP}.")
    table.headings |= {sources.get(keys[key], keys[key]): name for key, name in names.items()}
    names = {key: name for key, name in names.items() if name in kept}
    titles = found.named_by_keys if "title" not in kept else {}
    for name in sorted(found.unshown & set(kept) - SPECIAL.keys()):
        table.fields.setdefault(name, Field(name, hidden=True))
    if not titles and all(names.get(key) == key for key in keys):
        return rows
    mended = [_renamed(row, names, titles.get(row)) if isinstance(row, Map) else row for row in rows.items]
    return Items(rows.position, mended)


def _usual(context: Context, keys: dict[str, str], taken: set[str], is_nested: bool) -> dict[str, str]:
    """Keys such as `Name`, understood as a sheet's headings are."""
    meanings = {name: name for name in SPECIAL} | dict(meanings_of([h for h in keys.values() if h not in SPECIAL]))
    names: dict[str, str] = {}
    for heading, meaning in sorted(meanings.items(), key=lambda pair: pair[1] == "wording"):
        field = "text" if is_nested and meaning == "wording" else meaning
        key = next((key for key in keys if keys[key] == heading and not context.is_named(key)), None)
        if key and field in SPECIAL and field not in taken and field not in names.values():
            names[key] = field
    return names


def _renamed(row: Map, names: dict[str, str], title: Scalar | None) -> Map:
    mended = Map(row.position, inline=row.inline)
    for key, node in row.entries.items():
        if key in names:
            mended.entries[names[key]], mended.keys[names[key]] = node, row.keys[key]
    if title:
        mended.entries["title"], mended.keys["title"] = title, title.position
    return mended
