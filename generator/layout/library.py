"""Layout files: the defaults, the game's theme, and `extends`."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from generator.assets.folder import BUILT_IN, Folder
from generator.base.problems import AlreadyReported, Mistake, Position, Source, suggest
from generator.formats.nodes import Map, Scalar
from generator.formats.yaml_file import read_yaml
from generator.layout.properties import ALL
from generator.layout.templates import Compiler, Settings, Template, Term
from generator.model.game import Typed

KEYS = ("extends", "let", "styles", "parts", "front", "back")
THEME = "theme"


@dataclass(eq=False)
class Layout:
    faces: dict[str, Template | None] = field(default_factory=dict)
    names: dict[str, Term] = field(default_factory=dict)
    styles: dict[str, Settings] = field(default_factory=dict)
    parts: dict[str, Template | None] = field(default_factory=dict)  # None where one had a mistake

    def under(self, other: "Layout") -> "Layout":
        """This layout, with the other's entries in place of its own."""
        styles = self.styles | {name: _merged(self.styles.get(name), style) for name, style in other.styles.items()}
        return Layout(self.faces | other.faces, self.names | other.names, styles, self.parts | other.parts)


def _merged(old: Settings | None, new: Settings) -> Settings:
    if old is None:
        return new
    kept = {key: term for key, term in old.computed.items() if key not in new.fixed}
    return Settings(old.fixed | new.fixed, kept | new.computed)


class Library:
    def __init__(self, folder: Folder, compiler: Compiler) -> None:
        self._folder, self._compiler = folder, compiler
        self._files = {PurePosixPath(name).stem: name for name in folder.files("layouts", ".yaml", ".yml")}
        self._read: dict[str, tuple[Layout, Typed | None] | None] = {}

    def layout(self, default: str, chosen: Typed | None = None, otherwise: str = "") -> Layout:
        """The named default, under the game's theme, under the `chosen` file or the one named `otherwise`, if any."""
        start = Position(Source(""))
        layout = Layout()
        for name in (THEME, default):
            layout = layout.under(self._built_in(name))
        if THEME in self._files:
            layout = layout.under(self._own(Typed(THEME, start), ()))
        if chosen or otherwise in self._files:
            layout = layout.under(self._own(chosen or Typed(otherwise, start), ()))
        return layout

    def unused(self) -> list[str]:
        return [name for name in self._files.values() if name not in self._read]

    def _built_in(self, name: str) -> Layout:
        layout, parent = self._file(BUILT_IN, f"layouts/{name}.yaml", Position(Source("")))
        return self._built_in(parent.value).under(layout) if parent else layout

    def _own(self, wanted: Typed, children: tuple[str, ...]) -> Layout:
        name = wanted.value.removeprefix("layouts/").removesuffix(".yaml").removesuffix(".yml")
        if name not in self._files:
            hint = suggest(name, self._files, f"Add the file layouts/{name}.yaml, or remove this line for the default.")
            raise Mistake("unknown-layout", f'unknown layout "{wanted.value}"', hint, wanted.position)
        if name in children:
            message = f"these layouts extend each other in a circle: {', '.join(children)}"
            raise Mistake("bad-value", message, "Remove one of their extends lines.", wanted.position)
        layout, parent = self._file(self._folder, self._files[name], wanted.position)
        return self._own(parent, (*children, name)).under(layout) if parent else layout

    def _file(self, folder: Folder, name: str, named_at: Position) -> tuple[Layout, Typed | None]:
        key = folder.prefix + name
        if key not in self._read:
            self._read[key] = None
            try:
                root = read_yaml(key, folder.read(name), self._compiler.problems)
            except Mistake as mistake:
                mistake.position = named_at if named_at.source.name else Position(Source(key))
                raise
            if root:
                self._read[key] = self._compile(self._compiler.map(root, "a layout file", KEYS))
        if (found := self._read[key]) is None:
            raise AlreadyReported
        return found

    def _compile(self, form: Map) -> tuple[Layout, Typed | None]:
        compiler, given = self._compiler, form.entries
        layout = Layout(names=compiler.names(given.get("let"), "let"))
        for name, node in compiler.named(given.get("styles"), "styles").entries.items():
            layout.styles[name] = compiler.settings(compiler.map(node, f"the style {name}", ALL))
        for name, node in compiler.named(given.get("parts"), "parts").entries.items():
            layout.parts[name] = compiler.node(node, is_part=True)
        for side in given.keys() & {"front", "back"}:
            node = given[side]
            one_sided = side == "back" and isinstance(node, Scalar) and node.value == "none"
            layout.faces[side] = None if one_sided else compiler.node(node)
        parent = compiler.scalar(given.get("extends"))
        return layout, Typed(parent.value, parent.position) if parent else None
