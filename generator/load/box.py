"""How much a game's box may hold."""

from collections.abc import Callable

from generator.base.problems import Position
from generator.formats.nodes import Map
from generator.load.context import Context
from generator.load.kinds import kind_in
from generator.model.game import PieceShape

MOST_PIECES = 50_000
MOST_COMPONENTS = 1000
MOST_SECTIONS = 2000  # of a rulebook
LARGEST_AREA = 3000  # m²: more than that many pieces of a whole page


def excess(piles: list[tuple[int, PieceShape | None]]) -> str | None:
    """The limit that so many pieces of each shape would pass."""
    if sum(count for count, _ in piles) > MOST_PIECES:
        return f"{MOST_PIECES:,} pieces"
    area = sum(count * shape.size.width * shape.size.height for count, shape in piles if shape) / 1e6
    return f"{LARGEST_AREA:,} m² of pieces" if area > LARGEST_AREA else None


def overfills(context: Context, form: Map, rows: int, position_of: Callable[[int], Position]) -> bool:
    """Refuses a component's data before its values are read, if it has too many rows that give no copies."""
    if not (kind := kind_in(form)) or kind.rows != "pieces" or "copies" in form.entries or rows <= MOST_PIECES:
        return False
    message = f"the box would hold over {MOST_PIECES:,} pieces"
    context.problems.error("limit", position_of(MOST_PIECES), message, "Use fewer rows, or split the game.")
    return True
