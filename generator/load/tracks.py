"""The fields that a track's tables have without being declared, and the Track that their rows make."""

from collections.abc import Iterator, Mapping

from generator.base.geometry import Point, Rect
from generator.base.problems import AlreadyReported, Mistake, Position
from generator.base.units import LARGEST, Size, parse_length, parse_size
from generator.expression.scope import find_component
from generator.formats.nodes import Map
from generator.load.context import Context
from generator.model.data import BROKEN, Field, Row, Table, Value
from generator.model.game import Game
from generator.model.track import Area, Link, Track

TABLES = ("data", "regions", "places")
MOST_SPACES = 500
_MOST_CORNERS = 20
_SPACE = Size(30, 30)


def track_fields(key: str, table: str, at: Position) -> dict[str, Field]:
    def field(name: str, kind: str, required: bool = False, **more: Value) -> Field:
        return Field(name, kind, at, required, minimum=0, maximum=LARGEST, **more)

    via = field("via", "name")
    branch = {"to": field("to", "reference", True, to=table), "title": field("title", "text", True), "via": via}
    own = {
        "data": [
            field("next", "reference", to=table), via, field("branches", "rows", fields=branch),
            field("stop", "boolean"), field("end", "boolean"), field("size", "name"),
        ],
        "regions": [field("width", "number", True), field("height", "number", True)],
        "places": [field("holds", "name", True), field("turned", "boolean")],
    }  # fmt: skip
    shared = [field("x", "number", True), field("y", "number", True), field("colour", "colour")]
    return {found.name: found for found in shared + own[key]}


def load_track(context: Context, game: Game, form: Map, tables: Mapping[str, Table]) -> Track | None:
    """None after any mistake, as half a track would only give false alarms."""
    errors = context.problems.errors
    if not context.require(form, "data", "this track", "spaces.yaml"):
        return None
    rows = {key: list(tables[key].rows.values()) if key in tables else [] for key in TABLES}
    values = (value for found in rows.values() for row in found for value in _values(row))
    if any(table.broken for table in tables.values()) or any(value is BROKEN for value in values) or not rows["data"]:
        return None
    if sum(map(len, rows.values())) > MOST_SPACES:
        context.problems.error("limit", form.position, f"this track has over {MOST_SPACES} rows", "Make it shorter.")
        return None
    usual = context.value(form.entries.get("space"), parse_size) or _SPACE

    def read(row: Row, name: str, parse: Value, otherwise: Value) -> Value:
        try:
            return parse(row.fields[name]) if row.fields[name] else otherwise
        except Mistake as mistake:
            context.problems.report(mistake, row.position_of(name))
            return otherwise

    spaces = {}
    for row in rows["data"]:
        size = read(row, "size", parse_size, usual)
        spaces[row] = Area(row, _around(row, size), min(size) / 2)
    links = []
    for row, space in spaces.items():
        if row.fields["branches"] and (row.fields["next"] or row.fields["via"] or len(row.fields["branches"]) < 2):
            hint = 'Give it "next", or else two or more "branches".'
            context.problems.error("track", row.position_of("branches"), f'"{row.id}" has no clear way on', hint)
        ways = [(way, "to", way.fields["title"]) for way in row.fields["branches"]]
        for way, name, title in ways + [(row, "next", None)] * bool(row.fields["next"]):
            end = spaces[way.fields[name]]
            points = (space.rect.centre, *read(way, "via", _corners, ()), end.rect.centre)
            links.append(Link(space, end, points, title, way.position_of(name)))
    regions = [Area(row, Rect(*(row.fields[key] for key in Rect._fields))) for row in rows["regions"]]
    places = []
    for row in rows["places"]:
        size = read(row, "holds", lambda name: _size_of(game, name), _SPACE)
        places.append(Area(row, _around(row, Size(*size[::-1]) if row.fields["turned"] else size)))
    track = Track(tuple(spaces.values()), tuple(links), tuple(regions), tuple(places))
    return track if context.problems.errors == errors else None


def _values(row: Row) -> Iterator[Value]:
    yield from row.fields.values()
    branches = row.fields.get("branches")
    for branch in branches if isinstance(branches, tuple) else ():
        yield from branch.fields.values() if isinstance(branch, Row) else ()


def _around(row: Row, size: Size) -> Rect:
    return Rect(row.fields["x"], row.fields["y"], 0, 0).centred(*size)


def _size_of(game: Game, name: str) -> Size:
    if not (build := find_component(game, name).shape):
        raise AlreadyReported
    return build.size


def _corners(typed: str) -> tuple[Point, ...]:
    lengths = [parse_length(word) for word in typed.replace(",", " ").split()]
    if len(lengths) % 2 or len(lengths) > 2 * _MOST_CORNERS:
        message = f"via needs an x and a y for each of up to {_MOST_CORNERS} corners"
        raise Mistake("bad-value", message, "Write it as: 145 95, 60 95")
    return tuple(zip(lengths[::2], lengths[1::2], strict=True))
