"""Which sheet each piece lies on, and where. Pieces of one size lie in a block, where neighbours share a cut."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.base.geometry import Point, Rect
from generator.base.problems import Mistake
from generator.base.units import Size
from generator.frame.pieces import Piece, Placement, Sheet
from generator.impose.grids import Grid, grids
from generator.impose.tiles import tiled
from generator.model.printing import Mode

MARGIN = 6.0  # mm that office printers may lose at an edge
GAP = 4.0  # mm between blocks: room for the bleed of both
FOLD_GAP = 2.0  # mm between a fold and the pieces on either side
_SEARCHED = 50  # sheets of one size that are searched for free room; twice as many in all
_MOST_GUESTS = 2  # other sheets over which the last pieces of a size may be spread


@dataclass
class _Page:
    stock: str
    fold: str | None
    fronts: list[Placement] = field(default_factory=list)
    free: list[Rect] = field(default_factory=list)


def _grids(piece: Piece, room: Rect, gap: float = 0) -> list[Grid]:
    return grids(piece.size, room, gap, nested=piece.edge.form == "hexagon")


def _is_folded(piece: Piece, mode: Mode) -> bool:
    return bool(piece.back) and not mode.flip


def _rooms(piece: Piece, paper: Size, mode: Mode) -> dict[str | None, Rect]:
    """Where its front may lie, by the edge along which the sheet is then folded."""
    whole = Rect(0, 0, *paper).outset(-MARGIN)
    if not _is_folded(piece, mode):
        return {None: whole}
    return {
        "long": whole._replace(width=paper.width / 2 - MARGIN - FOLD_GAP),
        "short": whole._replace(height=paper.height / 2 - MARGIN - FOLD_GAP),
    }


def _fewest_tiles(piece: Piece, rooms: Mapping[str | None, Rect]) -> tuple[str | None, list[Placement]]:
    ways, mistakes = [], []
    for fold, room in rooms.items():
        try:
            ways.append((fold, tiled(piece, room)))
        except Mistake as mistake:
            mistakes.append(mistake)
    if not ways:
        raise mistakes[-1]
    return min(ways, key=lambda way: len(way[1]))


def check_fits(piece: Piece, paper: Size, mode: Mode) -> None:
    rooms = _rooms(piece, paper, mode)
    if any(_grids(piece, room) for room in rooms.values()):
        return
    if not piece.may_tile:
        what = f"unfolded, this is {piece.size} and" if piece.panel else f"a piece of {piece.size}"
        limits = " or ".join(str(Size(room.width, room.height)) for room in rooms.values())
        paper_is = "this paper" if None in rooms else "half of this paper, beside its back"
        hint = "Make it smaller, or choose a larger paper with --paper" + ", or --print manual" * (None not in rooms)
        raise Mistake("too-large", f"{what} does not fit {paper_is}, which holds {limits}", f"{hint}.")
    _fewest_tiles(piece, rooms)


def impose(
    pieces: Sequence[Piece], paper: Size, mode: Mode, back_offset: Point = (0, 0), gap: float = 0
) -> list[Sheet]:
    """Every piece must have passed `check_fits`."""
    alike: dict[tuple[Size, str, str, bool, bool], list[Piece]] = {}
    for piece in pieces:
        key = piece.size, piece.stock, piece.cut, piece.edge.form == "hexagon", _is_folded(piece, mode)
        alike.setdefault(key, []).append(piece)
    pages: list[_Page] = []
    recent: list[_Page] = []
    # The largest first, so that small pieces fill the room that they leave.
    for lot in sorted(alike.values(), key=lambda lot: -math.prod(lot[0].size)):
        pages += (new := _place(lot, _rooms(lot[0], paper, mode), recent, gap))
        recent = [*recent, *new[:_SEARCHED], *new[_SEARCHED:][-1:]][-2 * _SEARCHED :]
    order = {piece: index for index, piece in enumerate(pieces)}
    stocks = list(dict.fromkeys(piece.stock for piece in pieces))  # so that the paper is changed once for each
    pages.sort(key=lambda page: (stocks.index(page.stock), min(order[face.piece] for face in page.fronts)))
    return [_sheet(page, paper, mode.flip, back_offset, gap) for page in pages]


def _place(lot: list[Piece], rooms: Mapping[str | None, Rect], earlier: list[_Page], gap: float) -> list[_Page]:
    first = lot[0]
    ways = [(fold, room, grid) for fold, room in rooms.items() for grid in _grids(first, room, gap)]
    if not ways:
        parted = (_fewest_tiles(piece, rooms) for piece in lot)
        return [_Page(first.stock, fold, [tile]) for fold, tiles in parted for tile in tiles]
    fullest = max(grid.capacity for _, _, grid in ways)
    earlier = [page for page in earlier if page.fold in rooms]
    stays_whole = first.cut == "none" and fullest == 1 and None in rooms
    if not stays_whole and (odd := len(lot) % fullest) and _lodge(lot[-odd:], earlier, gap):
        lot = lot[:-odd]
    fold, room, grid = min(ways, key=lambda way: math.ceil(len(lot) / way[2].capacity))  # turned only to save a sheet
    block = room.centred(*grid.size)
    pages = []
    for start in range(0, len(lot), grid.capacity):
        pages.append(page := _Page(first.stock, fold))
        _fill(
            page,
            Rect(block.x, block.y, room.right - block.x, room.bottom - block.y),
            grid,
            lot[start : start + grid.capacity],
        )
        page.free = [] if stays_whole else page.free
    return pages


def _lodge(pieces: list[Piece], pages: list[_Page], gap: float) -> bool:
    """Puts all the pieces in free room on other sheets, or none of them."""
    offers = [
        (page, room, max(fitting, key=lambda grid: grid.capacity))
        for page in pages
        for room in (page.free if page.stock == pieces[0].stock else ())
        if (fitting := _grids(pieces[0], room, gap))
    ]
    enough = [offer for offer in offers if offer[2].capacity >= len(pieces)]
    offers.sort(key=lambda offer: -offer[2].capacity)
    chosen = [min(enough, key=lambda offer: offer[2].capacity)] if enough else offers[:_MOST_GUESTS]
    if sum(grid.capacity for _, _, grid in chosen) < len(pieces):
        return False
    for page, room, grid in chosen:
        grid = next((other for other in _grids(pieces[0], room, gap) if other.capacity >= len(pieces)), grid)
        page.free.remove(room)
        _fill(page, room, grid, pieces[: grid.capacity])
        pieces = pieces[grid.capacity :]
    return True


def _fill(page: _Page, room: Rect, grid: Grid, pieces: list[Piece]) -> None:
    page.fronts += [Placement(piece, "front", grid.box(n, room), 90 * grid.turned) for n, piece in enumerate(pieces)]
    page.free += [free for free in grid.left_free(len(pieces), room, max(GAP, grid.gap)) if min(free[2:]) > 0]


def _sheet(page: _Page, paper: Size, flip: str | None, offset: Point, gap: float) -> Sheet:
    first = page.fronts[0]
    stays_whole = len(page.fronts) == 1 and first.piece.cut == "none" and not (first.tile or page.free or page.fold)
    backs = tuple(_behind(front, paper, page.fold or flip, offset) for front in page.fronts if front.piece.back)
    return Sheet(tuple(page.fronts), backs, not stays_whole, page.fold, gap)


def _behind(front: Placement, paper: Size, edge: str | None, offset: Point) -> Placement:
    """Turning a sheet over an edge, like folding it along one, mirrors it about its centre line.

    A turned piece has its back turned the other way, and the short edge also stands every back on its head.
    """
    box = front.box
    x, y = (paper.width - box.right, box.y) if edge == "long" else (box.x, paper.height - box.bottom)
    rotation = (180 * (edge == "short") - front.rotation) % 360
    return Placement(front.piece, "back", box._replace(x=x + offset[0], y=y + offset[1]), rotation, front.tile)
