"""A damaged font is refused by `check`. It neither prints blank cards nor ends a build."""

import struct

import pytest
from support import ROOT, where

FONT = (ROOT / "fonts/RobotoSlab-Regular.ttf").read_bytes()


def spoilt(table):
    at, size = struct.unpack_from(">II", FONT, FONT.index(table) + 8)
    return FONT[:at] + b"\xff" * size + FONT[at + size :]


@pytest.mark.parametrize("damage", ["cut short", "head", "OS/2", "loca", "glyf"])
def test_a_damaged_font(game, damage):
    game.write("fonts/a.ttf", FONT[: len(FONT) // 2] if damage == "cut short" else spoilt(damage.encode()))
    assert where(game.problem()) == ("fonts/a.ttf", 1, "bad-font")
