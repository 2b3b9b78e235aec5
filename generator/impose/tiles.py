"""A board larger than the paper, in tiles. Each has a flap on its right and below, for its neighbours."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from weakref import WeakKeyDictionary

from generator.base.colour import WHITE
from generator.base.geometry import Matrix, Rect, onto, polyline, rounded, translation
from generator.base.problems import Mistake, shorten
from generator.base.units import BLEED, PT, Size
from generator.frame.art import Shape
from generator.frame.items import Frame, Group, Item, Picture, TextLine, leaves
from generator.frame.marks import NET_LINE, glue_area
from generator.frame.pieces import Piece, Placement, Tile
from generator.impose.seams import FLAP, seams, tile_count

MOST_TILES = 64
_LABEL_ROOM = 5.0  # mm kept free above a tile, beyond the margin
_MARKS = (0.2, 0.8)  # of a seam's length
_MARK = 1.3

_Edges = tuple[list[float], list[float], bool]
# Checking that a board fits finds its seams, and imposing it and each of its copies needs them again.
_found: WeakKeyDictionary[Frame, dict[tuple[Rect, ...], _Edges]] = WeakKeyDictionary()


def _edges(piece: Piece, room: Rect) -> _Edges:
    """The tiles' edges across and down, and whether they lie turned on the paper.

    On the fewest sheets, seams miss all text if they can, else all spaces, else the text on the spaces.
    """
    width, height = piece.size
    rooms = [(room.width, room.height, False), (room.height, room.width, True)]
    counts = {way: tile_count(width, way[0]) * tile_count(height, way[1]) for way in rooms}
    if (fewest := min(counts.values())) > MOST_TILES:
        message = f"a piece of {piece.size} would take {fewest} sheets, and the most is {MOST_TILES}"
        raise Mistake("too-large", message, "Make it smaller, or choose a larger paper with --paper.")
    texts = [matrix.around(_extent(leaf)) for leaf, matrix in leaves(piece.front) if isinstance(leaf, TextLine)]
    spaces = list(piece.spaces.values())
    wishes = (texts + spaces, texts, spaces, [text for text in texts if any(map(text.overlaps, spaces))])
    for across, down, turned in sorted(rooms, key=lambda way: counts[way]):
        xs = next(filter(None, (seams(width, across, [(r.x, r.right) for r in rects]) for rects in wishes)), None)
        ys = next(filter(None, (seams(height, down, [(r.y, r.bottom) for r in rects]) for rects in wishes)), None)
        if xs and ys:
            return xs, ys, turned
    across, down, _ = min(rooms, key=lambda way: counts[way])
    stuck_across = not seams(width, across, [(r.x, r.right) for r in wishes[-1]])
    axis, even = ("x", seams(width, across)) if stuck_across else ("y", seams(height, down))
    lanes = [Rect(at - 1, 0, 2, height) if stuck_across else Rect(0, at - 1, width, 2) for at in (even or [])[1:-1]]
    names = [name for name, rect in piece.spaces.items() if any(map(rect.overlaps, lanes))]
    message = f"on this paper, a seam between tiles would run through the text of {shorten(', '.join(names), 100)}"
    places = " and ".join(f"{axis} = {at:.0f}" for at in (even or [])[1:-1])
    raise Mistake("seam", message, f"Move spaces so that a straight lane is clear at about {places}.")


def tiled(piece: Piece, room: Rect) -> list[Placement]:
    room = room.grown(0, -_LABEL_ROOM, 0, 0)
    known, key = _found.setdefault(piece.front, {}), (room, *piece.spaces.values())
    xs, ys, turned = known.get(key) or known.setdefault(key, _edges(piece, room))
    placements = []
    for row, (top, bottom) in enumerate(pairwise(ys), 1):
        for column, (left, right) in enumerate(pairwise(xs), 1):
            tile = Tile(column, row, len(xs) - 1, len(ys) - 1, Rect(left, top, right - left, bottom - top))
            size = _with_flaps(tile)[2:]
            box = room.centred(*(size[::-1] if turned else size))
            placements.append(Placement(piece, "front", box, 90 * turned, tile))
    return placements


def _with_flaps(tile: Tile) -> Rect:
    return tile.region.grown(0, 0, FLAP * (tile.column < tile.columns), FLAP * (tile.row < tile.rows))


def tile_face(placement: Placement, tile: Tile, flap_label: Callable[[Size, int, int], Frame]) -> Frame:
    """`flap_label` takes the tile's number and its neighbour's."""
    face, whole = placement.face, _with_flaps(tile)
    if placement.side == "back":  # seen from behind, a flap covers its neighbour, so the picture goes on over it
        whole = whole._replace(x=face.width - whole.right)
        items = tuple(_within(face, whole.outset(BLEED), Matrix()))
    else:
        shown = tile.region.grown(
            BLEED, BLEED, *(BLEED * (a == b) for a, b in zip(whole[2:], tile.region[2:], strict=True))
        )
        edge = placement.piece.edge
        cut = [Shape(edge.outline(Rect(0, 0, face.width, face.height)), None, NET_LINE, 0.15)] * any(edge)
        art = Group((*_within(face, shown, Matrix()), *cut), clip=rounded(shown))
        items = (art, *_flaps(tile, whole, flap_label), *_seam_marks(tile))
    return Frame(whole.width, whole.height, (Group(items, translation(-whole.x, -whole.y)),))


def _flaps(tile: Tile, whole: Rect, label: Callable[[Size, int, int], Frame]) -> Iterator[Item]:
    region = tile.region
    right, below = Rect(region.right, whole.y, FLAP, whole.height), Rect(whole.x, region.bottom, region.width, FLAP)
    for flap, exists, neighbour, degrees in (
        (right, tile.column < tile.columns, tile.number + 1, 270),
        (below, tile.row < tile.rows, tile.number + tile.columns, 0),
    ):
        if exists:
            yield glue_area([(flap.x, flap.y), (flap.right, flap.y), (flap.right, flap.bottom), (flap.x, flap.bottom)])
            words = label(Size(max(flap[2:]) / 2, FLAP), tile.number, neighbour)
            yield Group((words,), onto(words.width, words.height, flap, degrees))


def _seam_marks(tile: Tile) -> Iterator[Item]:
    """A small diamond across each seam. Cutting a tile leaves half of it, to match the whole one on the flap."""
    region = tile.region
    xs = [region.x] * (tile.column > 1) + [region.right] * (tile.column < tile.columns)
    ys = [region.y] * (tile.row > 1) + [region.bottom] * (tile.row < tile.rows)
    spots = [(x, region.y + share * region.height) for x in xs for share in _MARKS]
    spots += [(region.x + share * region.width, y) for y in ys for share in _MARKS]
    for x, y in spots:
        yield Shape(
            polyline([(x - _MARK, y), (x, y - _MARK), (x + _MARK, y), (x, y + _MARK)], True), WHITE, NET_LINE, 0.15
        )


def _within(item: Item, area: Rect, matrix: Matrix) -> Iterator[Item]:
    """Without the words and pictures that lie outside, which a search would otherwise find on every tile."""
    if isinstance(item, Frame):
        yield from (kept for child in item.items for kept in _within(child, area, matrix))
    elif isinstance(item, Group):
        inner = item.matrix.then(matrix) if item.matrix else matrix
        yield Group(tuple(kept for child in item.items for kept in _within(child, area, inner)), item.matrix, item.clip)
    elif isinstance(item, Shape) or matrix.around(_extent(item)).overlaps(area):
        yield item


def _extent(item: Picture | TextLine) -> Rect:
    if isinstance(item, Picture):
        return item.rect
    em = item.size * PT
    return Rect(item.x, item.baseline, item.width, 0).grown(0.2 * em, em, 0.2 * em, 0.4 * em)
