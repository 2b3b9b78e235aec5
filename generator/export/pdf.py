"""A Document as a PDF. An icon, an image or a repeated face is stored once, as a form."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from typing import BinaryIO, NamedTuple

from generator.base.colour import Colour
from generator.base.geometry import Matrix, Rect, mapping, numbers
from generator.base.units import BLEED, PT
from generator.export.canvas import Canvas
from generator.export.text import TextWriter, needs_actual_text
from generator.frame.art import Art, Bitmap, Shape
from generator.frame.items import Frame, Group, Item, Picture, TextLine, leaves
from generator.frame.pieces import Bookmark, Document


class _Form(NamedTuple):
    name: str


def write_pdf(document: Document, file: BinaryIO, advance: Callable[[], None] = lambda: None) -> None:
    canvas = Canvas(file, document.title, document.language, document.right_to_left, document.duplex)
    writer = _Writer(canvas, _repeated_faces(document))
    bookmarks: dict[int, list[tuple[int, Bookmark]]] = {}
    for index, bookmark in enumerate(document.bookmarks):
        bookmarks.setdefault(bookmark.page, []).append((index, bookmark))
    for number, page in enumerate(document.pages, 1):
        # From here on, lengths are in mm from the top left.
        writer.emit([_matrix(Matrix(1 / PT, 0, 0, -1 / PT, 0, page.height / PT)), *writer.steps(page.items)])
        for index, bookmark in bookmarks.get(number, ()):
            canvas.bookmark(bookmark.title, f"b{index}", (page.height - bookmark.y) / PT)
        canvas.end_page(page.width / PT, page.height / PT, document.bleed / PT)
        advance()
    writer.text.embed_fonts(canvas)
    canvas.save()


def _repeated_faces(document: Document) -> set[Frame]:
    """PDFium misplaces ActualText inside a form, so a face that needs it is written out each time."""
    uses: Counter[Frame] = Counter()
    pending: list[Item] = list(document.pages)
    while pending:
        item = pending.pop()
        if isinstance(item, Frame):
            uses[item] += 1
        if isinstance(item, Group) or (isinstance(item, Frame) and uses[item] == 1):
            pending += [child for child in item.items if isinstance(child, (Group, Frame))]
    return {
        face
        for face, count in uses.items()
        if count > 1 and not any(isinstance(leaf, TextLine) and needs_actual_text(leaf) for leaf, _ in leaves(face))
    }


class _Writer:
    def __init__(self, canvas: Canvas, repeated: set[Frame]) -> None:
        self.canvas, self._repeated = canvas, repeated
        self.text = TextWriter()
        self._forms: dict[Frame | Art, _Form] = {}

    def emit(self, steps: list[str | _Form]) -> None:
        """Steps are listed in full first, so that the forms they need are defined before, not inside, this one."""
        lines = [step if isinstance(step, str) else self.canvas.form_use(step.name) for step in steps]
        if lines:
            self.canvas.write("\n".join(lines))

    def steps(self, items: tuple[Item, ...]) -> list[str | _Form]:
        steps: list[str | _Form] = []
        for item in items:
            if isinstance(item, TextLine):
                if item.runs:
                    steps.append(f"{_paint(item.colour)} {self.text.operators(item)}")
            elif isinstance(item, Shape):
                steps.append(_shape(item))
            elif isinstance(item, Picture):
                steps += _picture(item), self._form(item.art), "Q"
            elif isinstance(item, Group):
                steps.append(f"q {item.clip} W n" if item.clip else "q")
                steps += [_matrix(item.matrix)] if item.matrix else []
                steps += *self.steps(item.items), "Q"
            else:
                steps += [self._form(item)] if item in self._repeated else self.steps(item.items)
        return steps

    def _form(self, content: Frame | Art) -> _Form:
        if content not in self._forms:
            steps = self.steps(content.items) if isinstance(content, Frame) else []
            form = self._forms[content] = _Form(f"x{len(self._forms)}")
            bounds = Rect(0, 0, 1, 1) if isinstance(content, Bitmap) else Rect(0, 0, content.width, content.height)
            with self.canvas.form(form.name, bounds.outset(BLEED) if isinstance(content, Frame) else bounds):
                if isinstance(content, Frame):
                    self.emit(steps)
                else:
                    self._art(content)
        return self._forms[content]

    def _art(self, art: Art) -> None:
        if isinstance(art, Bitmap):
            self.canvas.write("1 0 0 -1 0 1 cm")
            self.canvas.draw_image(art.data)
            return
        for shape in art.shapes:
            self.canvas.set_opacity(shape.fill_opacity, shape.stroke_opacity)
            self.canvas.write(_shape(shape, coloured=not art.tintable))


@lru_cache(maxsize=1024)
def _shape(shape: Shape, coloured: bool = True) -> str:
    """Uncoloured, it takes the colour that its form is drawn in."""
    if not shape.outline or not (shape.fill or shape.stroke):
        return ""
    setup = [f"{_rgb(shape.fill)} rg"] if shape.fill and coloured else []
    if shape.stroke:
        setup += [f"{_rgb(shape.stroke)} RG"] if coloured else []
        ends = int(shape.round_ends)
        setup.append(f"{numbers(shape.stroke_width)} w {ends} J {ends} j [{numbers(*shape.dash)}] 0 d")
    operator = ("B" if shape.stroke else "f") + "*" * shape.even_odd if shape.fill else "S"
    return " ".join([*setup, shape.outline, operator])


@lru_cache(maxsize=1024)
def _picture(picture: Picture) -> str:
    """What comes before its form."""
    width, height = (1, 1) if isinstance(picture.art, Bitmap) else (picture.art.width, picture.art.height)
    return f"q {_paint(picture.colour)} {_matrix(mapping(width, height, picture.rect, picture.flipped))}"


@cache
def _rgb(colour: Colour) -> str:
    return numbers(*(channel / 255 for channel in colour))


@cache
def _paint(colour: Colour) -> str:
    return f"{_rgb(colour)} rg {_rgb(colour)} RG"


@lru_cache(maxsize=1024)
def _matrix(matrix: Matrix) -> str:
    return f"{numbers(*matrix[:4], places=7)} {numbers(*matrix[4:], places=4)} cm"
