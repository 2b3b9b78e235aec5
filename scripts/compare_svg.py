"""Compare how SVG files print with how resvg draws them: python -m scripts.compare_svg FOLDER..."""

import io
import sys
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from generator.assets.folder import Folder
from generator.assets.svg import read_svg
from generator.base.colour import BLACK
from generator.base.geometry import Rect
from generator.base.problems import Mistake
from generator.export.images import rendered
from generator.frame.art import Drawing
from generator.frame.items import Frame, Picture, Tag

SIDE = 400  # pixels
VISIBLE = 40  # of 255
TOLERATED = 0.002


def difference(file: Path) -> float:
    """The share of the picture that differs visibly, in patches wider than the two ways of smoothing an edge."""
    art = read_svg(file.name, file.read_bytes(), Folder(file.parent))
    png = resvg_py.svg_to_bytes(svg_path=str(file), width=SIDE, background="white", skip_system_fonts=True, dpi=96)
    theirs = Image.open(io.BytesIO(png)).convert("RGB")
    box = Rect(0, 0, 50, 50 * art.height / art.width)
    (ours,) = rendered([(Frame(box.width, box.height, (Picture(art, box, BLACK, Tag("", "figure")),)), theirs.size)])
    red, green, blue = ImageChops.difference(ours.convert("RGB"), theirs).split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue)).filter(ImageFilter.MinFilter(3))
    return sum(worst.histogram()[VISIBLE:]) / (worst.width * worst.height)


if __name__ == "__main__":
    for folder in map(Path, sys.argv[1:]):
        files, vectors, faults = sorted(folder.rglob("*.svg")), 0, 0
        for file in files:
            try:
                vectors += isinstance(read_svg(file.name, file.read_bytes(), Folder(file.parent)), Drawing)
                fault = f"{share:.1%} differs" if (share := difference(file)) >= TOLERATED else ""
            except Mistake as mistake:
                fault = str(mistake)
            if fault:
                faults += 1
                print(f"{file}: {fault}")
        print(f"{folder}: {len(files)} files, {vectors} as vectors, {faults} refused or different")
