"""Finds every table that game.yaml names, under `tables` or as a component's `data`, and reads it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from generator.base.problems import Mistake, Position, suggest
from generator.expression.scope import game_scope
from generator.formats.nodes import Items, Map, Node, Scalar, is_empty
from generator.formats.worksheets import is_spreadsheet
from generator.load import sheets, tracks
from generator.load.box import overfills
from generator.load.columns import Use
from generator.load.context import Context
from generator.load.derived import derive_rows
from generator.load.fields import load_fields
from generator.load.kinds import kind_in
from generator.load.languages import find_translations
from generator.load.listed import listed_rows
from generator.load.rows import Drafts, RowReader, draft_rows
from generator.model.data import Table
from generator.model.designs import CLASSIC
from generator.model.game import Game

KEYS = ("data", "fields", "from", "path", *sheets.KEYS)
RESERVED = ("game", "labels", "params", "kitpress", "rulebook")


def load_tables(
    context: Context, game: Game, node: Node | None, components: Mapping[str, Map]
) -> dict[str, dict[str, Table]]:
    """Fills `game.tables`, and returns each component's tables, by the key that names them."""
    named = context.named(node, "tables")
    loader = _Loader(context)
    derived: list[tuple[Table, Node]] = []
    for name, entry in named.entries.items():
        form = context.map(entry, f"the table {name}", KEYS)
        table = loader.new(name, named.keys[name], form.entries.get("fields"))
        if "from" not in form.entries:
            loader.read(table, form.entries.get("data"), form, Use())
            continue
        for key in form.entries.keys() & {"path", *sheets.KEYS}:
            context.problems.error("bad-value", form.keys[key], f'"{key}" is for data in a file', "Remove it.")
        derived.append((table, form.entries["from"]))
        if "data" in form.entries:
            context.problems.error("bad-value", form.keys["data"], 'a table has "data" or "from"', "Remove one.")
    used = {name: loader.of_component(name, form) for name, form in components.items()}

    later = {table.name for table, _ in derived}
    game.tables.update({name: table for name, table in loader.tables.items() if name not in later})
    reader = RowReader(context, dict(game.tables))
    reader.fill(loader.drafts)
    for table in game.tables.values():
        find_translations(context, game, table)
    scope = game_scope(game)
    for table, sources in derived:
        derive_rows(context, table, sources, scope, reader)
        game.tables[table.name] = table
    return used


def _worksheet(form: Map) -> str:
    """Or the path, which picks a part of a file likewise."""
    node = form.entries.get("sheet") or form.entries.get("path")
    return node.value.strip().casefold() if isinstance(node, Scalar) else ""


class _Loader:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.tables: dict[str, Table] = {}
        self.by_file: dict[tuple[PurePosixPath, str], Table] = {}  # by file and worksheet
        self.drafts: Drafts = []

    def new(self, name: str, position: Position, fields: Node | None) -> Table:
        if name in RESERVED or name in self.tables:
            why = "is a reserved name" if name in RESERVED else "is already the name of a table"
            hint = "Rename the file, or give it another name under tables."
            self.context.problems.error("bad-name", position, f'"{name}" {why}', hint)
            name += f"~{len(self.tables)}"
        table = self.tables[name] = Table(name, position, load_fields(self.context, fields))
        return table

    def read(self, table: Table, data: Node | None, form: Map, use: Use) -> None:
        rows: Node | None = data
        is_sheet, is_whole = False, True
        if not isinstance(data, Items):
            file = f"{table.name}.yaml" if is_empty(data) else self.context.value(data, str)
            at = data.position if data else table.position
            if file and (is_sheet := is_spreadsheet(file)):
                rows, is_whole = sheets.load_sheet(self.context, file, at, form, table, use)
            else:
                rows = self.context.file(file, at) if file else None
            self.by_file.setdefault((PurePosixPath(file or ""), _worksheet(form)), table)
        if not is_sheet:
            sheets.refuse_keys(self.context, form)
            rows = rows and listed_rows(self.context, rows, form, table, use)
        elif "path" in form.entries:
            hint = 'Remove it. To choose a worksheet, write "sheet".'
            self.context.problems.error("bad-value", form.keys["path"], '"path" is for YAML and JSON files', hint)
        if isinstance(rows, Items):
            single = [row for row in rows.items if isinstance(row, Map) and "copies" not in row.entries]
            rows = None if overfills(self.context, form, len(single), lambda n: single[n].position) else rows
        if rows is None:
            table.broken = True
        else:
            self.drafts += draft_rows(self.context, table, rows)
            table.broken |= not is_whole

    def of_component(self, component: str, form: Map) -> dict[str, Table]:
        given, kind = form.entries, kind_in(form)
        if kind and kind.rows == "spaces":
            return {key: self.of_track(component, key, form) for key in tracks.TABLES if key in given}
        return {"data": self.of_data(component, form)} if "data" in given else {}

    def of_track(self, component: str, key: str, form: Map) -> Table:
        data = form.entries[key]
        inline = component if key == "data" else f"{component}-{key}"
        name = PurePosixPath(data.value).stem.replace(".", "-") if isinstance(data, Scalar) and data.value else inline
        own = form if key == "data" else Map(form.position)
        table = self.new(inline if _worksheet(own) else name, data.position, own.entries.get("fields"))
        table.fields |= tracks.track_fields(key, table.name, data.position)
        self.read(table, data, own, Use())
        return table

    def of_data(self, component: str, form: Map) -> Table:
        data, fields = form.entries["data"], form.entries.get("fields")
        name = component if isinstance(data, Items) else self.context.value(data, str) or ""
        file = PurePosixPath(name.replace("\\", "/"))
        sheet = _worksheet(form)
        if isinstance(data, Items) or (file.suffix and (file, sheet) not in self.by_file):
            is_named_so = sheet or file.stem in RESERVED
            table = self.new(component if is_named_so else file.stem.replace(".", "-"), data.position, fields)
            self.read(table, data, form, self._use(component, form))
            return table
        found = self.by_file.get((file, sheet)) or self.tables.get(name)
        if found is None:
            hint = suggest(name, self.tables, f"Name a file, such as {name or component}.yaml, or a table.")
            self.context.problems.error("bad-reference", data.position, f'there is no table "{name}"', hint)
        elif again := [
            key
            for key in ("fields", "columns", "hidden_rows", *(() if file.suffix else ("sheet", "path")))
            if key in form.entries
        ]:
            hint = f"Declare its {again[0]} in one place, on line {found.position.line}."
            self.context.problems.error("bad-value", form.keys[again[0]], f"{found.name} is defined already", hint)
        return found or Table(name, data.position, broken=True)

    def _use(self, component: str, form: Map) -> Use:
        rows, is_lone = (kind := kind_in(form)) and kind.rows, self.context.is_lone
        has_own, design = "layout" in form.entries, form.entries.get("design")
        has_design = isinstance(design, Scalar) and design.value != CLASSIC
        with suppress(Mistake):  # a linked folder of layouts is reported when they are read
            has_own |= any(self.context.folder.has(f"layouts/{component}.{suffix}") for suffix in ("yaml", "yml"))
        return Use(rows == "pieces", rows == "lines", is_lone or not has_own, is_lone, has_design)
