"""An organisation's own mark, for any game."""

from typing import NamedTuple

from generator.model.data import Text


class Brand(NamedTuple):
    name: Text | None
    notice: Text | None  # in the language of the build
    url: str | None
    logos: tuple[str, ...]  # as the game's pictures know them
