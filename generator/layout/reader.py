"""The reader's pages: passages in large type, in one column or in two side by side."""

from collections.abc import Sequence
from itertools import groupby

from generator.base.geometry import Rect
from generator.base.units import PT, Size
from generator.frame.inline import Span
from generator.frame.items import Frame, Item, Part
from generator.frame.passages import Entry, Passage, Reading
from generator.frame.pieces import Bookmark, Document
from generator.layout.box import Box
from generator.layout.compositor import Compositor
from generator.layout.containers import ColumnBox, RowBox
from generator.layout.expand import first_style
from generator.layout.faces import framed
from generator.layout.flow import Flow, Strip, lay_strip
from generator.layout.properties import Length
from generator.layout.style import NO_PROPS, Props
from generator.layout.text_box import TextBox

_MARGIN, _GUTTER = 18, 12  # mm
_LARGER = {"H1": 1.7, "H2": 1.35, "H3": 1.15}


class _Column:
    """One language's."""

    def __init__(self, compositor: Compositor, area: Rect, size: float) -> None:
        self._compositor, self._size, self.area = compositor, size, area
        self._expander, self.flow = compositor.expander("guide"), Flow(area, 0.7 * size * PT)

    def text(self, spans: Sequence[Span], within: tuple[Part, ...], kind: str = "P", props: Props = NO_PROPS) -> Box:
        game, size = self._compositor.game, self._size * _LARGER.get(kind, 1)
        style = first_style(game)._replace(size=size, min_size=min(size, self._size), leading=1.35, within=within)
        # Italics are harder to read with low vision.
        plain = [span._replace(bold=span.bold or kind in _LARGER, italic=False) for span in spans]
        family = self._expander.typefaces.family("text", None)
        return TextBox(props, style, game.position, plain, family, self._expander.shaper)

    def strip(self, passages: Sequence[Passage], number: int) -> Strip:
        game, em = self._compositor.game, self._size * PT
        outer, boxes = (Part("Div", (number, self.area.x), language=game.language.tag),), list[Box]()
        for index, (is_list, run) in enumerate(groupby(passages, lambda passage: passage.kind == "LI")):
            for place, (kind, spans, marker) in enumerate(run):
                if is_list:
                    item = (*outer, Part("L", index), Part("LI", place))
                    cells = [
                        self.text([Span(marker)], (*item, Part("Lbl", 0)), props=Props({"min_width": 1.2 * em})),
                        self.text(spans, (*item, Part("P", 1)), props=Props({"grow": 1})),
                    ]
                    boxes.append(RowBox(Props({"gap": 0.3 * em}), first_style(game), game.position, cells))
                else:
                    heading = Props({"padding": (0.5 * em, 0, 0, 0), "keep": "with-next"} if kind in _LARGER else {})
                    boxes.append(self.text(spans, (*outer, Part(kind, (index, place))), kind, heading))
        column = ColumnBox(Props({"gap": 0.5 * em}), first_style(game), game.position, boxes)
        return lay_strip(column, self.area, "the reader", game.position, self._compositor.problems)

    def folio(self, number: int, paper: Size) -> Frame:
        game = self._compositor.game
        props = Props({"at": "bottom", "y": Length(7)})
        box = self.text(self._compositor.wording.spans(number, game.position), (Part("Artifact", 0),), props=props)
        return framed([box], first_style(game), paper, "the reader", game.position, self._compositor.problems)


def lay_out_reader(reading: Reading, compositors: Sequence[Compositor], paper: Size, size: float) -> Document:
    paper = Size(paper.height, paper.width) if len(compositors) > 1 else paper
    whole, first = Rect(0, 0, *paper).outset(-_MARGIN).grown(0, 0, 0, -size * PT / 2), reading.languages[0]
    width = (whole.width - _GUTTER * (len(compositors) - 1)) / len(compositors)
    lefts = [whole.x + n * (width + _GUTTER) for n in range(len(compositors))][:: -1 if first.right_to_left else 1]
    columns = [_Column(one, whole._replace(x=x, width=width), size) for one, x in zip(compositors, lefts, strict=True)]
    pages: list[list[Item]] = [[]]
    used, was_secret, bookmarks = 0.0, False, []
    for number, entry in enumerate(reading.entries):
        strips = [column.strip(side, number) for column, side in zip(columns, entry.sides, strict=True)]
        if used and (entry.is_secret or was_secret or _needs(entry, strips, whole, size) > whole.height - used):
            pages, used = [*pages, []], 0
        if entry.sides[0] and entry.sides[0][0].kind == "H2":
            bookmarks.append(Bookmark("".join(s.text for s in entry.sides[0][0].spans), len(pages), whole.y + used))
        start, ends = len(pages) - 1, []
        for column, strip in zip(columns, strips, strict=True):
            column.flow.pages, column.flow.used = [[]], used
            column.flow.add(strip)
            pages += [[] for _ in range(start + len(column.flow.pages) - len(pages))]
            for page, items in enumerate(column.flow.pages, start):
                pages[page] += items
            ends.append((len(column.flow.pages), column.flow.used))
        used, was_secret = max(ends)[1], entry.is_secret
    frames = (Frame(*paper, (*columns[0].folio(n, paper).items, *items)) for n, items in enumerate(pages, 1))
    return Document(
        reading.title, first.tag, first.right_to_left, tuple(frames), tuple(bookmarks), None, is_tagged=True
    )


def _needs(entry: Entry, strips: Sequence[Strip], area: Rect, size: float) -> float:
    """The room without which it starts a new page: all of it if it is short, and after a heading some lines more."""
    heights = [strip.blocks[-1].bottom - strip.blocks[0].top for strip in strips if strip.blocks]
    follows = 9 * size * PT * any(side[0].kind == "H2" and len(side) < 3 for side in entry.sides if side)
    return min(max(heights, default=0), 0.55 * area.height) + follows + size * PT
