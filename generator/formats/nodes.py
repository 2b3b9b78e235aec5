"""A decoded file: text, lists and maps, each knowing where it stands."""

from dataclasses import dataclass, field

from generator.base.problems import Position


@dataclass(eq=False, slots=True)
class Scalar:
    position: Position
    value: str
    quoted: bool = False  # or a block: either way, text for certain
    keeps_lines: bool = False
    comment: str = ""  # what YAML cut from the end of the value, with the spaces before it


@dataclass(eq=False, slots=True)
class Items:
    position: Position
    items: list["Node"] = field(default_factory=list)
    inline: bool = False


@dataclass(eq=False, slots=True)
class Map:
    position: Position
    entries: dict[str, "Node"] = field(default_factory=dict)
    keys: dict[str, Position] = field(default_factory=dict)
    inline: bool = False


Node = Scalar | Items | Map


def is_empty(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and not node.value and not node.quoted)
