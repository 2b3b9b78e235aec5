"""How much a game's box may hold."""

from collections.abc import Callable

from generator.base.problems import Position
from generator.formats.nodes import Map, Scalar
from generator.load.context import Context
from generator.model.game import Build

MOST_PIECES = 50_000
MOST_COMPONENTS = 1000
MOST_SECTIONS = 2000  # of a rulebook
LARGEST_AREA = 3000  # m²: more than that many pieces of a whole page
_PIECE_FOR_EACH_ROW = ("card", "board", "token", "standup")


def excess(piles: list[tuple[int, Build | None]]) -> str | None:
    """The limit that so many pieces of each build would pass."""
    if sum(count for count, _ in piles) > MOST_PIECES:
        return f"{MOST_PIECES:,} pieces"
    area = sum(count * build.size.width * build.size.height for count, build in piles if build) / 1e6
    return f"{LARGEST_AREA:,} m² of pieces" if area > LARGEST_AREA else None


def makes_pieces(form: Map) -> bool:
    """Whether a component makes a piece of each row."""
    kind = form.entries.get("kind")
    return isinstance(kind, Scalar) and kind.value.removesuffix("s") in _PIECE_FOR_EACH_ROW


def overfills(context: Context, form: Map, rows: int, position_of: Callable[[int], Position]) -> bool:
    """Refuses a component's data before its values are read, if it has too many rows that give no copies."""
    if not makes_pieces(form) or "copies" in form.entries or rows <= MOST_PIECES:
        return False
    message = f"the box would hold over {MOST_PIECES:,} pieces"
    context.problems.error("limit", position_of(MOST_PIECES), message, "Use fewer rows, or split the game.")
    return True
