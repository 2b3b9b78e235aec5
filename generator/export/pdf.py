"""A Document as a PDF. An icon, an image or a repeated face is stored once, as a form."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from generator import __version__
from generator.base.geometry import Matrix
from generator.base.units import BLEED, PT
from generator.export.content import Content, ContentWriter, Resources, shape_operators, transform
from generator.export.fonts import EmbeddedFonts
from generator.export.objects import Objects, compressed, converted, text
from generator.frame.art import Bitmap, Drawing
from generator.frame.items import Frame, Group, Item
from generator.frame.pieces import Document

_MANY_PAGES = 100


def pdf_of(document: Document, advance: Callable[[], None] = lambda: None, written: Resources | None = None) -> bytes:
    """`written` has the faces that were written ahead of their pages."""
    resources = Resources()
    resources.add(written or Resources())
    writer, file = ContentWriter(resources, _repeated(document)), _File(resources)
    streams, names = [], []
    for page in document.pages:
        content = writer.content(page)
        # From here on, lengths are in mm from the top left.
        start = transform(Matrix(1 / PT, 0, 0, -1 / PT, 0, page.height / PT))
        streams.append(file.fonts.encoded(f"{start}\n{content.operators}"))
        names.append(file.resources_of(content))
        advance()
    pages = [
        file.add_page(page, document.bleed, stream, named)
        for page, stream, named in zip(document.pages, _all_compressed(streams), names, strict=True)
    ]
    return file.finished(document, pages)


def _repeated(document: Document) -> set[Frame]:
    uses: Counter[Frame] = Counter()
    pending: list[Item] = list(document.pages)
    while pending:
        item = pending.pop()
        if isinstance(item, Frame):
            uses[item] += 1
        if isinstance(item, Group) or (isinstance(item, Frame) and uses[item] == 1):
            pending += [child for child in item.items if isinstance(child, (Group, Frame))]
    return {frame for frame, count in uses.items() if count > 1}


def _all_compressed(streams: Sequence[bytes]) -> Iterable[bytes]:
    if len(streams) < _MANY_PAGES:
        return map(compressed, streams)
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(4) as threads:  # zlib works outside Python's lock
        return threads.map(compressed, streams)


class _File:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._objects = resources, Objects()
        self.fonts = EmbeddedFonts(resources.fonts)
        self._fonts, self._font_entries = self._objects.reserve()
        self._forms: dict[str, bytes] = {}

    def resources_of(self, content: Content) -> dict[str, object]:
        return {"Font": self._fonts, "XObject": {name: self._form(name) for name in content.forms}}

    def add_page(self, page: Frame, bleed: float, stream: bytes, resources: dict[str, object]) -> bytes:
        whole = [0, 0, page.width / PT, page.height / PT]
        trimmed = [bleed / PT, bleed / PT, (page.width - bleed) / PT, (page.height - bleed) / PT]
        contents = self._objects.add_stream(stream, {"Filter": "FlateDecode"})
        boxes = {"MediaBox": whole} | ({"BleedBox": whole, "TrimBox": trimmed} if bleed else {})
        return self._objects.add_page({**boxes, "Resources": resources, "Contents": contents})

    def finished(self, document: Document, pages: Sequence[bytes]) -> bytes:
        pdf = self._objects.pdf
        self._font_entries.update(self.fonts.embed(self._objects))
        preferences = {"PrintScaling": "None", "Direction": "R2L" if document.right_to_left else "L2R"}
        preferences |= {"Duplex": document.duplex} if document.duplex else {}
        pdf.catalog.update(converted({"Lang": text(document.language), "ViewerPreferences": preferences}))
        pdf.catalog.update({"Outlines": self._outline(document, pages)} if document.bookmarks else {})
        pdf.info.update({"Title": text(document.title), "Creator": text(f"Kitpress {__version__}")})
        pdf.write(file := io.BytesIO())
        return file.getvalue()

    def _outline(self, document: Document, pages: Sequence[bytes]) -> bytes:
        root, entries = self._objects.reserve()
        marks = [self._objects.reserve() for _ in document.bookmarks]
        for index, (bookmark, (_, mark)) in enumerate(zip(document.bookmarks, marks, strict=True)):
            place = [pages[bookmark.page - 1], "FitH", (document.pages[bookmark.page - 1].height - bookmark.y) / PT]
            mark.update(converted({"Title": text(bookmark.title), "Parent": root, "Dest": place}))
            mark.update(
                {key: marks[n][0] for key, n in (("Prev", index - 1), ("Next", index + 1)) if 0 <= n < len(marks)}
            )
        entries.update(converted({"Type": "Outlines", "First": marks[0][0], "Last": marks[-1][0], "Count": len(marks)}))
        return root

    def _form(self, name: str) -> bytes:
        if name not in self._forms:
            if not (art := self._resources.art.get(name)):
                content = self._resources.faces[name]
                box = [-BLEED, -BLEED, *(length + BLEED for length in content.size)]
                self._forms[name] = self._add_form(content.operators, box, self.resources_of(content))
            else:
                self._forms[name] = self._image(art) if isinstance(art, Bitmap) else self._drawing(art)
        return self._forms[name]

    def _add_form(self, operators: str, box: Sequence[float], resources: dict[str, object]) -> bytes:
        entries = {"Type": "XObject", "Subtype": "Form", "BBox": box, "Resources": resources}
        return self._objects.add_stream(self.fonts.encoded(operators), entries)

    def _drawing(self, art: Drawing) -> bytes:
        states: dict[tuple[float, float], str] = {}
        steps = []
        for shape in art.shapes:
            if (opacities := (shape.fill_opacity, shape.stroke_opacity)) != (1, 1) or states:
                steps.append(f"/{states.setdefault(opacities, f'o{len(states)}')} gs")
            steps.append(shape_operators(shape, coloured=not art.tintable))
        named = {name: {"ca": fill, "CA": stroke} for (fill, stroke), name in states.items()}
        return self._add_form("\n".join(steps), [0, 0, art.width, art.height], {"ExtGState": named})

    def _image(self, art: Bitmap) -> bytes:
        from PIL import Image

        image = Image.open(io.BytesIO(art.data))
        entries = {"Type": "XObject", "Subtype": "Image", "Width": image.width, "Height": image.height}
        grey = {**entries, "BitsPerComponent": 8, "ColorSpace": "DeviceGray"}
        is_grey = image.mode in ("L", "LA")
        entries = grey if is_grey else grey | {"ColorSpace": "DeviceRGB"}
        if image.format == "JPEG":
            return self._objects.add_stream(art.data, entries | {"Filter": "DCTDecode"})
        if image.mode.endswith("A"):
            entries = entries | {"SMask": self._objects.add_stream(image.getchannel("A").tobytes(), grey)}
        return self._objects.add_stream(image.convert("L" if is_grey else "RGB").tobytes(), entries)
