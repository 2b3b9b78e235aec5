"""ReportLab as a PDF writer. Every use of its private parts is in this file."""

import io
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen import canvas

from generator import __version__
from generator.base.geometry import Rect

rl_config.useA85 = 0  # a quarter smaller, and faster
_EFFORT = 4  # for pages: twice as fast as zlib's default, and an eighth larger


class Name(str):
    pass


@dataclass
class Stream:
    data: bytes
    entries: Mapping[str, object] = field(default_factory=dict)


class _NoFont:
    """ReportLab starts every page by selecting a font, by default an unembedded Helvetica. It skips a dynamic one."""

    fontName = "KitpressNone"
    _dynamicFont = 1


pdfmetrics._fonts[_NoFont.fontName] = _NoFont()


class Canvas:
    def __init__(self, file: BinaryIO, title: str, language: str, right_to_left: bool, duplex: str | None) -> None:
        self._canvas = canvas.Canvas(
            file, invariant=1, pageCompression=1, pdfVersion=(1, 7), initialFontName=_NoFont.fontName, lang=language
        )
        self._canvas.setTitle(title)
        self._canvas.setCreator(f"Kitpress {__version__}")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            self._canvas.setViewerPreference("Duplex", duplex)
        self._canvas.setViewerPreference("Direction", "R2L" if right_to_left else "L2R")

    def write(self, operators: str) -> None:
        self._canvas.addLiteral(operators)

    def form_use(self, name: str) -> str:
        """The operator that draws a form on this page, or in this form."""
        self._canvas.doForm(name)
        operator: str = self._canvas._code.pop()
        return operator

    def draw_image(self, data: bytes) -> None:
        """Into the unit square."""
        self._canvas.drawImage(ImageReader(io.BytesIO(data)), 0, 0, 1, 1, mask="auto")

    def set_opacity(self, fill: float, stroke: float) -> None:
        self._canvas.setFillAlpha(fill)
        self._canvas.setStrokeAlpha(stroke)

    @contextmanager
    def form(self, name: str, bounds: Rect) -> Iterator[None]:
        self._canvas.beginForm(name, bounds.x, bounds.y, bounds.right, bounds.bottom)
        yield
        resources = None
        if states := self._canvas._extgstate.getState():  # a form does not list its own opacities
            resources = pdfdoc.PDFResourceDictionary()
            resources.ExtGState = states
        self._canvas.endForm(Resources=resources)

    def bookmark(self, title: str, key: str, top: float) -> None:
        self._canvas.bookmarkPage(key, fit="FitH", top=top)
        self._canvas.addOutlineEntry(title, key)

    def end_page(self, width: float, height: float, bleed: float) -> None:
        self._canvas.setPageSize((width, height))
        if bleed:
            self._canvas.setBleedBox((0, 0, width, height))
            self._canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        self._canvas.showPage()
        # ReportLab would keep every page as text until the end.
        page = self._canvas._doc.Pages.pages[-1]
        entries = self._convert({"Filter": [Name("FlateDecode")]})
        page.Contents, page.stream = pdfdoc.PDFStream(entries, zlib.compress(page.stream.encode(), _EFFORT)), None

    def indirect(self, entries: Mapping[str, object]) -> object:
        return self._canvas._doc.Reference(self._convert(entries))

    def add_font(self, name: str, entries: Mapping[str, object]) -> None:
        self._canvas._doc.idToObject["BasicFonts"].dict[name] = self.indirect(entries)

    def save(self) -> None:
        self._canvas.save()

    def _convert(self, value: Any) -> Any:
        if isinstance(value, Name):
            return f"/{value}"
        if isinstance(value, str):
            return pdfdoc.PDFString(value)
        if isinstance(value, Mapping):
            return pdfdoc.PDFDictionary({key: self._convert(item) for key, item in value.items()})
        if isinstance(value, list):
            return pdfdoc.PDFArray([self._convert(item) for item in value])
        if isinstance(value, Stream):
            stream = pdfdoc.PDFStream(self._convert(value.entries), value.data, [pdfdoc.PDFZCompress])
            return self._canvas._doc.Reference(stream)
        return value
