"""A node's properties once they are read, and those that it passes on."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.assets.fonts import BOLD
from generator.base.colour import INK, Colour
from generator.frame import fingerprints
from generator.frame.items import Part


class Inherited(NamedTuple):
    """The properties that pass from a node to those inside it."""

    font: str = "text"
    size: float = 9
    min_size: float | None = None
    colour: Colour = INK
    bold: bool = False
    italic: bool = False
    leading: float = 1.25
    upper: bool = False
    tracking: float = 0
    align: str = "start"
    mirrored: bool = False
    role: str = ""  # if empty, each kind of node has its usual one
    allow: tuple[str, ...] = ()
    weight: int | None = None
    hyphenate: bool = False
    outline: tuple[Colour, float | None] | tuple[()] = ()  # with its size in mm, if it has one
    shadow: tuple[Colour, float | None] | tuple[()] = ()
    is_cramped: bool = False  # it did not fit, so a box may be narrower than its longest word
    within: tuple[Part, ...] = ()  # its place in a document's structure


_INHERITED = frozenset(Inherited._fields)


class Props(dict[str, Any]):
    """Never changed, so that the boxes of many pieces can share one, and all that follows from it."""

    __slots__ = ("_json", "_styles")

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._json = ""
        self._styles: dict[tuple[Inherited, str], Inherited] = {}

    @property
    def as_json(self) -> str:
        self._json = self._json or fingerprints.properties(self)
        return self._json

    @property
    def key(self) -> str:
        return self.as_json + str([self.get("role"), self.get("allow")])

    def style(self, outer: Inherited, kind: str) -> Inherited:
        """Of a node of this kind."""
        if not (style := self._styles.get((outer, kind))):
            changes = {key: self[key] for key in _INHERITED.intersection(self) if self[key] is not None}
            if "size" in changes:
                changes.setdefault("min_size", None)
            if "weight" in changes:
                changes.setdefault("bold", changes["weight"] >= BOLD)
            if kind == "row":  # its `align` places its children, and says nothing of the lines inside them
                changes["align"] = "start"
            if kind in ("table", "grid"):
                changes.setdefault("role", "cell")
            if self.get("mirror") is False:
                changes["mirrored"] = False
            style = self._styles[outer, kind] = Inherited(*map(changes.get, outer._fields, outer))
        return style


NO_PROPS = Props({})
