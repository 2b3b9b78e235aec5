"""Rebuild fonts/ and icons/ from the packages they come from.

    python -m scripts.fetch_assets [--authors FILE.csv]

Needs npm, apt-get, dpkg and `pip install fonttools`. The results are committed, so only an update needs this.
The icon package names no authors. They are kept from the present icons/game-icons.tsv, or read from a CSV file with
the columns name and author. An icon with no known author cannot be credited, and is left out.
"""

import argparse
import csv
import json
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import svgelements
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
FONTS = ROOT / "fonts"
ICONS = ROOT / "icons" / "game-icons.tsv"

FIRA = "@expo-google-fonts/fira-sans@0.4.1"
SLAB = "@expo-google-fonts/roboto-slab@0.4.2"
EMOJI = "@expo-google-fonts/noto-emoji@0.4.7"
NASTALIQ = "@expo-google-fonts/noto-nastaliq-urdu@0.4.2"
GAME_ICONS = "@iconify-json/game-icons@1.2.4"
NOTO = "fonts-noto-core"  # Debian 12: 20201225-1
NOTO_CJK = "fonts-noto-cjk"  # Debian 12: 20220127+repack1-1

FIRA_STYLES = {
    "Regular": "400Regular",
    "Italic": "400Regular_Italic",
    "Bold": "600SemiBold",  # Fira's 700 clogs at card sizes
    "BoldItalic": "600SemiBold_Italic",
}
NOTO_FAMILIES = [
    "", "Arabic", "Armenian", "Bengali", "Devanagari", "Ethiopic", "Georgian", "Gujarati", "Gurmukhi", "Hebrew",
    "Kannada", "Khmer", "Lao", "Malayalam", "Myanmar", "Oriya", "Sinhala", "Tamil", "Telugu", "Thaana", "Thai",
]  # fmt: skip
NOTO_REGULAR_ONLY = ["Math", "NKo", "Symbols", "Symbols2", "Tifinagh"]


def from_npm(package: str, scratch: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def from_debian(package: str, scratch: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
    subprocess.run(["dpkg", "-x", next(folder.glob("*.deb")), folder], check=True)
    return folder / "usr" / "share" / "fonts"


def fetch_fonts(scratch: Path) -> None:
    licences = FONTS / "licences"
    licences.mkdir(parents=True, exist_ok=True)
    fira = from_npm(FIRA, scratch)
    for style, name in FIRA_STYLES.items():
        shutil.copy(fira / name / f"FiraSans_{name}.ttf", FONTS / f"FiraSans-{style}.ttf")
    shutil.copy(fira / "LICENSE_FONT", licences / "FiraSans.txt")

    both = {"Regular": "400Regular", "Bold": "700Bold"}
    for package, family, styles in (
        (SLAB, "RobotoSlab", both),
        (NASTALIQ, "NotoNastaliqUrdu", both),
        (EMOJI, "NotoEmoji", {"Regular": "400Regular"}),
    ):
        folder = from_npm(package, scratch)
        for style, name in styles.items():
            shutil.copy(folder / name / f"{family}_{name}.ttf", FONTS / f"{family}-{style}.ttf")
        shutil.copy(folder / "LICENSE_FONT", licences / f"{family}.txt")

    noto = from_debian(NOTO, scratch) / "truetype" / "noto"
    names = [f"NotoSans{family}-Regular.ttf" for family in NOTO_FAMILIES + NOTO_REGULAR_ONLY]
    names += [f"NotoSans{family}-Bold.ttf" for family in NOTO_FAMILIES]
    for name in names:
        shutil.copy(noto / name, FONTS / name)

    collection = from_debian(NOTO_CJK, scratch) / "opentype" / "noto" / "NotoSansCJK-Regular.ttc"
    TTFont(collection, fontNumber=2, recalcTimestamp=False).save(FONTS / "NotoSansCJK-Regular.otf")

    # Debian's packages quote the licence in their own layout, so the text is taken from Fira's copy.
    licence = (fira / "LICENSE_FONT").read_text(encoding="utf-8").split("\n", 1)[1]
    holders = "Copyright 2010-2020 Google Inc. and Google LLC.\nNoto Sans CJK: Copyright 2014-2021 Adobe.\n"
    (licences / "Noto.txt").write_text(holders + licence, encoding="utf-8")


def outline(data: str) -> str:
    """An SVG path as absolute PDF path operators in tenths of a unit, so that a build has nothing to parse."""
    path = svgelements.Path(data)
    path.approximate_arcs_with_cubics(0.25)
    words = []
    for part in path:
        if isinstance(part, svgelements.Close):
            points, operator = [], "h"
        elif isinstance(part, svgelements.CubicBezier):
            points, operator = [part.control1, part.control2, part.end], "c"
        elif isinstance(part, svgelements.QuadraticBezier):
            points = [end + (part.control - end) * (2 / 3) for end in (part.start, part.end)] + [part.end]
            operator = "c"
        else:
            points, operator = [part.end], "m" if isinstance(part, svgelements.Move) else "l"
        words += [str(round(value * 10)) for point in points for value in (point.x, point.y)] + [operator]
    return " ".join(words)


def fetch_icons(scratch: Path, authors: dict[str, str]) -> None:
    icons = json.loads((from_npm(GAME_ICONS, scratch) / "icons.json").read_text(encoding="utf-8"))["icons"]
    lines = ["name\tauthor\toutline"]
    for name in sorted(icons.keys() & authors.keys()):
        (data,) = re.findall(r' d="([^"]+)"', icons[name]["body"])
        lines.append(f"{name}\t{authors[name]}\t{outline(data)}")
    ICONS.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--authors", type=Path, default=ICONS)
    source = parser.parse_args().authors
    with source.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t" if source.suffix == ".tsv" else ",")
        authors = {row["name"]: row["author"] for row in rows}
    with tempfile.TemporaryDirectory() as scratch:
        fetch_fonts(Path(scratch))
        fetch_icons(Path(scratch), authors)


if __name__ == "__main__":
    main()
