"""Components: which pieces there are, and how many of each."""

from collections.abc import Callable
from dataclasses import replace

from generator.base.problems import Mistake, Position
from generator.expression.scope import Scope, game_scope
from generator.expression.values import as_integer
from generator.formats.nodes import Map, Node
from generator.formats.reader import one_of, parse_integer
from generator.load import sheets
from generator.load.box import excess
from generator.load.context import Context
from generator.load.designs import load_design
from generator.load.fields import check_range
from generator.load.kinds import OWN_KEYS, kind_in, load_shape, parse_kind
from generator.model.data import BROKEN, SPECIAL, Row, Table, Text, Value, words_of
from generator.model.game import Component, Design, Game
from generator.model.kinds import KINDS

KEYS = (
    "kind",
    "title",
    "note",
    "stock",
    "icon",
    "colour",
    "layout",
    "data",
    "fields",
    "copies",
    "path",
    "replace_with",
    "secret",
    *sheets.KEYS,
    *OWN_KEYS,
)
STOCKS = ("card", "paper")
DIE_FACES = 6

Contents = list[tuple[Row, tuple[Row, ...]]]  # for each design, its row and its lines


def stays_in_play(form: Map) -> bool:
    """Common objects take its place, or its rows are a die's faces or a track's spaces."""
    return "replace_with" in form.entries or bool((kind := kind_in(form)) and kind.rows in ("faces", "spaces"))


def load_component(context: Context, game: Game, name: str, at: Position, form: Map, data: Table | None) -> Component:
    given = form.entries
    kind = context.value(context.require(form, "kind", f"the component {name}", "cards"), parse_kind)
    title = context.text(f"game.components.{name}.title", given.get("title"))
    title = title or Text(f"game.components.{name}.title", words_of(name), at, implicit=True)
    if data and not data.rows and not data.broken:
        hint = 'Add a row, such as "- title: My first card".'
        context.problems.error("no-rows", given["data"].position, f"{data.name} has no rows", hint)
    for key in given.keys() & {"fields", "rows_per_sheet", "path", *sheets.KEYS} if not data else ():
        context.problems.error("bad-value", form.keys[key], f'"{key}" does nothing without data', 'Add "data".')

    note = context.text(f"game.components.{name}.note", given.get("note"))
    icon = context.value(given.get("icon"), context.icon)
    own = Table(name, at)  # for pieces that are not a row of the data
    # A note is for the parts list too, and would not fit a small piece.
    traits = KINDS[kind or "cards"]
    is_icon_alone = icon and traits.is_small and not traits.net
    shown = {"title": None if is_icon_alone else title, "text": None if traits.is_small else note, "icon": icon}

    def own_row(row_id: str) -> Row:
        return Row(own, row_id, at, dict.fromkeys(SPECIAL) | shown | {"id": row_id})

    rows = list(data.rows.values()) if data else []
    contents: Contents = [(row, ()) for row in rows] if data else [(own_row(name), ())]
    if data and traits.rows == "lines":
        lines = [row for row in rows if not (row.is_left_out or (name, row.id) in context.left_out)]
        contents = _sheets(context, name, lines or rows, given.get("rows_per_sheet"), own_row)
    elif traits.rows == "spaces":
        contents = [(own_row(name), tuple(rows))]
    elif traits.rows == "faces":
        contents = [(own_row(name), _faces(context, data, own, given.get("data")))]
    own.rows = {row.id: row for row, _ in contents if row.table is own}
    scope = game_scope(game)
    copies = [_copies(context, row, given.get("copies"), scope) for row, _ in contents]
    broken = not kind or bool(data and data.broken) or any(count is BROKEN for count in copies)
    copies = [1 if count is BROKEN else count for count in copies]
    replace_with = context.text(f"game.components.{name}.replace_with", given.get("replace_with"))
    is_gone = (name, "") in context.left_out or bool(rows and all(row.is_left_out for row in rows))
    is_replaced = is_gone and bool(replace_with)
    gone = [
        not is_replaced and (is_gone or row.is_left_out or (name, row.id) in context.left_out) for row, _ in contents
    ]
    gone = [is_out and count > 0 for is_out, count in zip(gone, copies, strict=True)]
    copies = [0 if is_out else count for is_out, count in zip(gone, copies, strict=True)]
    shape = load_shape(context, game, kind, form) if kind else None
    if limit := excess([(sum(copies), shape), *((other.count, other.shape) for other in game.components.values())]):
        context.problems.error("limit", at, f"the box would hold over {limit}", "Use fewer copies.")
        broken, contents, copies, gone = True, [], [], []
    design = load_design(context, form, traits, data or own, shape)
    if shape and design and design.answer and shape.back_matters is None:
        shape = replace(shape, back_matters=True)
    return Component(
        name,
        kind or "cards",
        at,
        title,
        note,
        shape,
        given["size"].position if "size" in given else at,
        context.value(given.get("stock"), one_of("stock", STOCKS)) or traits.stock,
        icon,
        context.value(given.get("colour"), context.colour),
        context.typed(given.get("layout")),
        data or own,
        tuple(Design(row, count, lines, out) for (row, lines), count, out in zip(contents, copies, gone, strict=True)),
        broken,
        design,
        replace_with,
        is_replaced,
        context.typed(given.get("secret")),
    )


def _faces(context: Context, data: Table | None, own: Table, named: Node | None) -> tuple[Row, ...]:
    """Always six, so that a die with a mistake can still be checked."""
    blank = Row(own, "face", own.position, dict.fromkeys(SPECIAL))
    copies = ((row, row.fields["copies"]) for row in (data.rows.values() if data else ()))
    counts = [(row, max(0, count) if isinstance(count, int) else 1) for row, count in copies]
    faces = [row for row, count in counts for _ in range(min(count, DIE_FACES))]
    if data and named and faces and (total := sum(count for _, count in counts)) != DIE_FACES and not data.broken:
        message = f"a die has {DIE_FACES} faces, but {data.name} gives {total}"
        context.problems.error("count", named.position, message, "Add or remove rows, or change their copies.")
    return (*faces, *[faces[0] if faces else blank] * DIE_FACES)[:DIE_FACES]


def _sheets(
    context: Context, name: str, rows: list[Row], per_sheet: Node | None, own_row: Callable[[str], Row]
) -> Contents:
    """A sheet's rows are the lines of its table."""
    step = context.value(per_sheet, lambda text: int(check_range(parse_integer(text), 1, None))) or len(rows) or 1
    starts = enumerate(range(0, len(rows), step), 1)
    return [(own_row(name if n == 1 else f"{name}-{n}"), tuple(rows[start : start + step])) for n, start in starts]


def _copies(context: Context, row: Row, factor: Node | None, scope: Scope) -> Value:
    own = 1 if row.fields["copies"] is None else row.fields["copies"]
    times = context.evaluate(factor, scope.of_row(row), row.id) if factor else 1
    if own is BROKEN or times is BROKEN:
        return BROKEN
    try:
        return check_range(as_integer(own), 0, None) * check_range(as_integer(times), 0, None)
    except Mistake as mistake:
        context.problems.report(mistake, factor.position if factor else row.position, "for copies")
        return BROKEN
