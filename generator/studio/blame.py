"""Tells which translation makes a piece too full. The layout blames the largest text, which may be a neighbour."""

from collections.abc import Mapping
from dataclasses import replace

from generator.base.problems import Problem, Problems
from generator.layout.compositor import Compositor
from generator.markup.wording import Wording
from generator.model.data import Text
from generator.model.texts import all_texts
from generator.pipeline.games import Opened
from generator.studio.previews import one_piece

_SUSPECTS = 4  # of a piece's texts, those that have grown most


class Blame:
    def __init__(self, opened: Opened, texts: Mapping[str, Text]) -> None:
        """`texts` are the translations."""
        self._opened, self._texts, self._sources = opened, texts, all_texts(opened.wording.game)
        sizes = [
            (len(text.value), len(self._sources[key].value)) for key, text in texts.items() if key in self._sources
        ]
        ratios = sorted(own / (source or 1) for own, source in sizes)
        self._usual = ratios[(len(ratios) - 1) // 2] if ratios else 1  # a translation's length, over its source's

    def on(self, name: str, row_id: str) -> dict[str, list[Problem]] | None:
        """Each translation on the piece, with what it causes. None if none is to blame, as when the original fails."""
        keys, together = self._tried(name, row_id, self._texts)
        if not together or not keys or self._tried(name, row_id, {})[1]:
            return None
        suspects = sorted(keys, key=self._growth, reverse=True)[:_SUSPECTS]
        alone = {key: self._tried(name, row_id, {key: self._texts[key]})[1] for key in suspects}
        guilty = {key: found for key, found in alone.items() if found} or {suspects[0]: together}
        return {key: self._charged(key, guilty[key], f"{name}/{row_id}") if key in guilty else [] for key in keys}

    def _growth(self, key: str) -> float:
        return len(self._texts[key].value) - self._usual * len(self._sources[key].value)

    def _charged(self, key: str, found: list[Problem], piece: str) -> list[Problem]:
        at = self._texts[key].position
        own = [problem for problem in found if replace(problem.position, inner_line=None) == at]
        message = f"this text leaves too little room for the rest of {piece}"
        return own or [Problem("error", "overflow", at, message, "Shorten it, or a text beside it.")]

    def _tried(self, name: str, row_id: str, texts: Mapping[str, Text]) -> tuple[list[str], list[Problem]]:
        """The translated keys on the piece, and what overflows, with the original in place of all but `texts`."""
        game, problems = self._opened.wording.game, Problems()
        game = replace(game, translation=replace(game.translation, texts=texts))
        compositor = Compositor(self._opened.folder, Wording(game, self._opened.wording.pictures, problems))
        piece = one_piece(compositor, name, row_id)
        keys = dict.fromkeys(key for origin in (piece.origins if piece else ()) for key in origin.keys)
        overflows = [problem for problem in problems if problem.code == "overflow"]
        return [key for key in keys if key in texts and key in self._sources], overflows
