"""The ways to print a kit."""

from typing import NamedTuple


class Mode(NamedTuple):
    flip: str | None  # the edge over which a sheet turns; None if only one side is printed
    duplex: str  # what the PDF asks of the printer


MODES = {
    "duplex": Mode("long", "DuplexFlipLongEdge"),
    "duplex-short": Mode("short", "DuplexFlipShortEdge"),
    "manual": Mode("long", "Simplex"),
    "simplex": Mode(None, "Simplex"),
    "fold": Mode(None, "Simplex"),
    "shop": Mode(None, "Simplex"),
}
HOW_TO_PRINT = {
    "duplex": "on both sides, flipped on the long edge",
    "duplex-short": "on both sides, flipped on the short edge",
    "manual": "first the fronts and then the backs",
    "simplex": "on one side",
    "fold": "on one side",
}
INKS = ("colour", "low", "grey", "low,grey")
LARGEST_OFFSET = 6  # mm: the margin, past which a back would leave the paper
MOST_KITS = 50

# A poker card with its bleed, in pixels.
PRESETS = {"mpc": (816, 1110), "mpc-us": (822, 1122), "gamecrafter": (825, 1125)}
