"""Lays out one face. That is a pure function: it reports nothing, and remembers only what makes it quicker."""

from typing import NamedTuple

from generator.base.geometry import Rect
from generator.base.problems import Mistake, Position, Problems, shorten
from generator.base.units import PT, Size
from generator.expression.scope import Notes, Scope
from generator.frame import fingerprints
from generator.frame.edges import Edge
from generator.frame.items import Frame, TextLine, leaves
from generator.layout.art_boxes import Face
from generator.layout.box import Box, origins_of
from generator.layout.containers import StackBox
from generator.layout.expand import Expander
from generator.layout.painter import Painter
from generator.layout.style import NO_PROPS, Inherited
from generator.layout.templates import Template

FACE_BUDGET = 100_000


class Blank(NamedTuple):
    """What a face is laid out on."""

    size: Size
    edge: Edge
    pictured: Edge  # as a picture of it shows it
    owner: Position  # of its row


class LaidOut(NamedTuple):
    face: Face | None  # None if it is past its budget, as every other row's would be
    problems: Problems
    reads: Notes  # the names that it read, with their values, if that was asked for
    is_empty: bool = False


def lay_out_face(
    expander: Expander, template: Template, scope: Scope, blank: Blank, what: str, *, note_reads: bool = False
) -> LaidOut:
    """A face that does not fit is tried once more, with its long words hyphenated."""
    first = _laid_out(expander, template, scope, blank, what, note_reads, is_cramped=False)
    if not (first.problems.has_errors and any(problem.code == "overflow" for problem in first.problems)):
        return first
    second = _laid_out(expander, template, scope.within(FACE_BUDGET), blank, what, note_reads, is_cramped=True)
    return first if second.problems.has_errors else second


def _laid_out(
    expander: Expander, template: Template, scope: Scope, blank: Blank, what: str, note_reads: bool, is_cramped: bool
) -> LaidOut:
    problems, reads = Problems(), Notes()
    expander = expander.about(what, problems)
    try:
        place = expander.start(scope.noting(reads) if note_reads else scope, blank.owner)
        place = place._replace(style=place.style._replace(is_cramped=True)) if is_cramped else place
        boxes = expander.reused(template, place)
    except Mistake as mistake:
        problems.report(mistake, template.position, f"for {what}")
        return LaidOut(None, problems, reads)
    language, ink = scope.game.language.tag, place.style.colour
    digest = fingerprints.of_face(blank.size, language, ink, [box.digest for box in boxes], blank.edge)
    if not (frame := expander.reuse.frames.get(digest)):
        frame = framed(boxes, place.style, blank.size, what, blank.owner, problems)
        if any(blank.edge) and (outside := _outside(frame, blank.edge)):
            kind = "slanting" if blank.edge.form == "hexagon" else "round"
            message = f'the text "{shorten(outside)}" is cut off by the {kind} edge of {what}'
            problems.error("overflow", blank.owner, message, "Shorten it, or make the piece larger.")
        if not problems.has_errors:  # else its twin on another line must be reported too
            expander.reuse.frames[digest] = frame
    return LaidOut(Face(frame, digest, blank.pictured, origins_of(boxes)), problems, reads, not boxes)


def framed(boxes: list[Box], style: Inherited, size: Size, what: str, owner: Position, problems: Problems) -> Frame:
    bounds = Rect(0, 0, *size)
    painter = Painter(bounds, what, owner, problems)
    if len(boxes) == 1 and boxes[0].fills_a_stack:
        boxes[0].place(bounds, 0, painter)
    else:
        StackBox(NO_PROPS, style, owner, boxes).place(bounds, 0, painter)
    return Frame(*size, tuple(painter.items))


def _outside(frame: Frame, edge: Edge) -> str | None:
    whole = Rect(0, 0, frame.width, frame.height)
    for line, matrix in leaves(frame):
        if isinstance(line, TextLine):
            corners = (
                (x, line.baseline - rise) for x in (line.x, line.x + line.width) for rise in (0, 0.7 * line.size * PT)
            )
            if not all(edge.holds(whole, matrix.apply(*corner)) for corner in corners):
                return line.text
    return None
