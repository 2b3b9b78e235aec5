"""Lays out a game's pieces, and lends the guide and the rulebook the same means."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace

from generator.assets.folder import Folder
from generator.assets.fonts import Fonts
from generator.base.geometry import Rect, mapping
from generator.base.problems import AlreadyReported, Mistake, Position, Problems, Source, shorten, suggest
from generator.base.units import PT, Size
from generator.expression.scope import find_component, game_scope
from generator.frame.items import Frame, TextLine, leaves
from generator.frame.pieces import Piece
from generator.layout.art_boxes import Face
from generator.layout.box import Box, digest_of
from generator.layout.containers import StackBox
from generator.layout.expand import Expander, Place, Places
from generator.layout.facts import PieceFacts, piece_fields
from generator.layout.library import Layout, Library
from generator.layout.nets import Net, net_of, unfolded
from generator.layout.painter import Painter
from generator.layout.reuse import Reuse
from generator.layout.style import Props
from generator.layout.templates import Compiler, Template, constant
from generator.layout.track import track_facts
from generator.layout.typefaces import Typefaces
from generator.markup.wording import Wording
from generator.model.data import Value
from generator.model.game import Component, Design, PieceShape
from generator.text.shaper import Shaper

FACE_BUDGET = 100_000


def use(part: str, at: Position, children: list[Template] | None = None, **arguments: Value) -> Template:
    terms = {name: constant(value, at) for name, value in arguments.items()}
    return Template("use", at, constant(part, at), children or [], arguments=terms)


class Compositor:
    def __init__(self, folder: Folder, wording: Wording, places: Places | None = None) -> None:
        """`places`, if given, is filled in with where each text is printed."""
        self.game, self.wording, self.problems = wording.game, wording, wording.problems
        self.inputs = folder.files_read
        beside_locale = self.game.translation.folder
        fonts = Fonts(
            [folder, *([Folder(beside_locale)] if beside_locale and beside_locale != folder.root else [])],
            self.problems,
        )
        self._places = places
        self.library = Library(folder, Compiler(self.game, wording.pictures, self.problems))
        self.scope = game_scope(self.game)
        self._typefaces = Typefaces(self.game, fonts, self.problems)
        self._shaper = Shaper(self.game.language, list(fonts.own.values()))
        self._reuse = Reuse(self.problems) if places is None else None
        self._layouts: dict[str, Layout | None] = {}
        self._facts: dict[str, PieceFacts] = {}
        self._faces: dict[tuple[str, str, str], Face | None] = {}
        self._started: set[tuple[str, str, str]] = set()
        self._frames: dict[str, Frame] = {}

    def expander(self, layout: Layout, what: str, where: tuple[str, str]) -> Expander:
        return Expander(
            layout, self.wording, self._typefaces, self._shaper, self._find_face, self._reuse, self._places, where, what
        )

    def pieces(self, component: Component, advance: Callable[[], None]) -> Iterator[Piece]:
        folds = net_of(component)
        cut = "round" if component.shape and component.shape.is_round else component.traits.cut
        for design in component.designs:
            front = self._face(component, design, "net" if folds else "front")
            back = None if folds else self._face(component, design, "back")
            if front:
                fingerprint = digest_of(front.digest, back and back.digest)[:16]
                fields = piece_fields(design, self.wording)
                piece = Piece(
                    component.name, design.row.id, 1, front.frame, back.frame if back else None, fingerprint, fields,
                    component.stock, cut, component.traits.may_tile, self._spaces(component, front),
                    folds.front if folds else None,
                )  # fmt: skip
                for copy in range(1, design.copies + 1):
                    yield piece if copy == 1 else replace(piece, copy=copy)
            advance()

    def _spaces(self, component: Component, face: Face) -> dict[str, Rect]:
        if not (track := self.game.tracks.get(component.name)):
            return {}
        width = face.frame.width
        flip = mapping(width, 1, Rect(0, 0, width, 1), self.game.language.right_to_left)
        return {space.row.id: flip.around(space.rect) for space in track.spaces}

    def back_of(self, name: str, row_id: str) -> Hashable:
        """All that a laid-out piece shows when it lies face down."""
        component, back = self.game.components[name], self._faces.get((name, row_id, "back"))
        if not component.shape or not self._faces.get((name, row_id, "front")):
            return None
        return back and back.digest, component.shape.size, component.shape.is_round, component.stock

    def report_unused_layouts(self) -> None:
        for name in self.library.unused() if not self.problems.has_errors else ():
            hint = 'Name it as a component\'s "layout", or name the file after its component.'
            self.problems.warning("unused-file", Position(Source(name)), f'"{name}" is not used', hint)

    def frame(
        self, boxes: list[Box], place: Place, size: Size, what: str, owner: Position, problems: Problems
    ) -> Frame:
        bounds = Rect(0, 0, *size)
        painter = Painter(bounds, what, owner, problems)
        StackBox(Props({}), place.style, owner, boxes).place(bounds, 0, painter)
        return Frame(*size, tuple(painter.items))

    def part(self, expander: Expander, name: str, size: Size, names: Mapping[str, Value]) -> Frame:
        """One part of a layout, filling a frame of this size."""
        at = self.game.position
        place = expander.start(self.scope.within(FACE_BUDGET).having(names), at)
        return self.frame(expander.boxes(use(name, at), place), place, size, expander.what, at, self.problems)

    def _layout(self, component: Component) -> Layout | None:
        if component.name not in self._layouts:
            self._layouts[component.name] = None
            try:
                if component.shape and (component.traits.rows != "spaces" or component.name in self.game.tracks):
                    default = component.traits.layout
                    self._layouts[component.name] = self.library.layout(default, component.layout, component.name)
            except Mistake as mistake:
                self.problems.report(mistake, component.position)
        return self._layouts[component.name]

    def _face(self, component: Component, design: Design, side: str) -> Face | None:
        key = component.name, design.row.id, side
        if key not in self._faces:
            if key in self._started or len(self._started) > 5:
                hint = "Show another piece, or its other side."
                raise Mistake("bad-node", "this piece shows itself, or pieces inside pieces too deeply", hint)
            self._started.add(key)
            try:
                self._faces[key] = self._new_face(component, design, side)
            finally:
                self._started.remove(key)
        return self._faces[key]

    def _new_face(self, component: Component, design: Design, side: str) -> Face | None:
        layout, shape = self._layout(component), component.shape
        if not layout or not shape:
            return None
        if net := net_of(component):
            return self._of_net(component, layout, shape, net, design, side)
        if side == "back" and shape.sides != "two":
            return self._face(component, design, "front") if shape.sides == "same" else None
        template = layout.faces.get(side)
        return self._drawn(component, layout, shape, template, design, side, shape.size) if template else None

    def _of_net(
        self, component: Component, layout: Layout, shape: PieceShape, net: Net, design: Design, side: str
    ) -> Face | None:
        """The whole net, or one of its panels."""
        if side == "net":
            found = {panel.name: self._face(component, design, panel.name) for panel in net.panels}
            faces = {name: face for name, face in found.items() if face}
            if len(faces) < len(found):
                return None
            digest = digest_of(component.kind, [face.digest for face in faces.values()], shape.slot)
            frames = {name: face.frame for name, face in faces.items()}
            return Face(unfolded(net, frames, outlined=component.traits.cut == "net"), digest, None)
        number, panel = next((n, panel) for n, panel in enumerate(net.panels, 1) if panel.name == side)
        size = Size(panel.rect.width, panel.rect.height)
        facts = {"name": side, "number": number, "width": size.width, "height": size.height}
        facts |= {"slot": shape.slot.width if shape.slot else 0}
        template = layout.faces.get(side) or layout.faces.get("front")
        shown = Design(design.lines[number - 1], 1) if design.lines else design
        return self._drawn(component, layout, shape, template, shown, side, size, facts) if template else None

    def _drawn(
        self, component: Component, layout: Layout, shape: PieceShape, template: Template, design: Design, side: str,
        size: Size, panel: Mapping[str, Value] | None = None,
    ) -> Face | None:  # fmt: skip
        what = f"{'the back of ' * (side == 'back')}{component.name}/{design.row.id}"
        if component.name not in self._facts:
            self._facts[component.name] = PieceFacts(self.game, component, shape)
        names = {"piece": self._facts[component.name].of(design)} | ({"panel": panel} if panel else {})
        if track := self.game.tracks.get(component.name):
            names["track"] = track_facts(track, component.colour or "accent", self.game.components)
        expander = self.expander(layout, what, (component.name, design.row.id))
        try:
            place = expander.start(self.scope.within(FACE_BUDGET).of_row(design.row).having(names), design.row.position)
            boxes = expander.reused(template, place)
        except Mistake as mistake:  # over its budget: every other row would be too
            self.problems.report(mistake, template.position, f"for {what}")
            self._layouts[component.name] = None
            return None
        if not boxes and side == "back" and not panel:
            return None
        if not boxes and not panel and not self.problems.has_errors:
            hint = 'To leave a row out, give it "copies: 0".'
            self.problems.error("bad-node", template.position, f"the front of {what} is empty", hint)
        digests = [box.digest for box in boxes] + ["round"] * shape.is_round
        digest = digest_of(list(map(float, size)), self.game.language.tag, place.style.colour, digests)
        if not (frame := self._frames.get(digest)):
            errors = self.problems.errors
            frame = self.frame(boxes, place, size, what, design.row.position, self.problems)
            if shape.is_round and (outside := _outside_circle(frame)):
                message = f'the text "{shorten(outside)}" is cut off by the round edge of {what}'
                self.problems.error("overflow", design.row.position, message, "Shorten it, or make the token larger.")
            if self.problems.errors == errors:  # else its twin on another line must be reported too
                self._frames[digest] = frame
        return Face(frame, digest, math.inf if shape.is_round else 0 if panel else 2.5)

    def _find_face(self, reference: str, side: str) -> Face:
        """`cards/safety`, or `cards` for its first piece."""
        name, _, row_id = reference.partition("/")
        component = find_component(self.game, name)
        design = next((design for design in component.designs if row_id in ("", design.row.id)), None)
        if design is None:
            hint = suggest(row_id, (design.row.id for design in component.designs))
            raise Mistake("bad-reference", f'{name} has no piece "{row_id}"', hint)
        if side == "net" and component.shape and not net_of(component):
            raise Mistake("bad-reference", f"{name} does not fold, so it has no net", "Show its front.")
        if face := self._face(component, design, side):
            return face
        if side == "back" and self._face(component, design, "front"):
            raise Mistake("bad-reference", f"{reference} has no back", "Show its front.")
        raise AlreadyReported


def _outside_circle(frame: Frame) -> str | None:
    radius = frame.width / 2
    for line, matrix in leaves(frame):
        if isinstance(line, TextLine):
            corners = (
                (x, line.baseline - rise) for x in (line.x, line.x + line.width) for rise in (0, 0.7 * line.size * PT)
            )
            if any(math.dist(matrix.apply(*corner), (radius, radius)) > radius for corner in corners):
                return line.text
    return None
