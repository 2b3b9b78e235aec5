"""Pictures and fonts. Each is loaded once and shared, and is embedded in a PDF once."""

from dataclasses import dataclass
from pathlib import Path

from generator.base.colour import Colour
from generator.base.geometry import Outline


@dataclass(frozen=True)
class Shape:
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    stroke_width: float = 0.25
    dash: tuple[float, ...] = ()
    round_ends: bool = False
    even_odd: bool = False
    fill_opacity: float = 1
    stroke_opacity: float = 1


@dataclass(frozen=True, eq=False)
class Drawing:
    """Vector art in its own units. A tintable one ignores its shapes' colours and takes the one it is drawn in."""

    digest: str
    width: float
    height: float
    shapes: tuple[Shape, ...]
    tintable: bool = False
    name: str = ""  # of a shipped icon, which must be credited
    variant: str = ""  # tells it from the drawing that it was made of, whose digest it keeps


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An upright PNG or JPEG file, with its size in pixels."""

    digest: str
    width: float
    height: float
    data: bytes
    name: str = ""
    variant: str = ""


Art = Drawing | Bitmap


@dataclass(frozen=True, eq=False)
class FontFile:
    name: str
    path: Path
    units_per_em: int
    is_cff: bool
    digest: str  # tells it from any other font
