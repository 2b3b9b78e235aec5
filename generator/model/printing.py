"""The ways to print a kit."""

from typing import Literal, NamedTuple


class Mode(NamedTuple):
    how: str  # to print it, as it goes on from "Print the kit"
    flip: Literal["long", "short"] | None = None  # the edge over which a sheet turns, if it has a second side
    duplex: str = "Simplex"  # what the PDF asks of the printer. If not Simplex, each back follows its front
    has_all_backs: bool = True
    is_for_shop: bool = False  # each face has a page of its own size, and there are no sheets

    @property
    def pages_per_sheet(self) -> int:
        return 1 if self.duplex == "Simplex" else 2


MODES = {
    "duplex": Mode("on both sides, flipped on the long edge", "long", "DuplexFlipLongEdge"),
    "duplex-short": Mode("on both sides, flipped on the short edge", "short", "DuplexFlipShortEdge"),
    "manual": Mode("first the fronts and then the backs", "long"),
    "simplex": Mode("on one side", has_all_backs=False),
    "fold": Mode("on one side"),
    "shop": Mode("", is_for_shop=True),
}
INKS = ("colour", "low", "grey", "low,grey")
LARGEST_OFFSET = 6  # mm: the margin, past which a back would leave the paper
MOST_KITS = 50
MOST_PEOPLE = 1000
SCALES = (0.5, 4)
MARKS = ("lines", "corners", "none")
WIDEST_GAP = 20  # mm

# A poker card with its bleed, in pixels.
PRESETS = {"mpc": (816, 1110), "mpc-us": (822, 1122), "gamecrafter": (825, 1125)}

USUAL_SIZE = 18  # points, of the reader
SIZES_OF_TYPE = (10, 48)
