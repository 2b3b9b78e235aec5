"""The same deck as each tool's own kind of input. Each function fills a folder, and gives the command to run."""

import html
import json
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import yaml

from generator.assets.folder import bundled
from generator.assets.icons import shipped_icon
from generator.frame.art import shapes_in

from .samples import ICONS, Card

Command = list[str]

KITPRESS = [sys.executable, "-m", "generator"]
PDF = "kit.pdf"
_TEMPLATES = Path(__file__).parent / "templates"
_FONTS = ("FiraSans-Regular.ttf", "RobotoSlab-Bold.ttf")


def kitpress_default(folder: Path, cards: Sequence[Card], sections: Sequence[dict[str, str]] = ()) -> Command:
    cards_component = {"kind": "cards", "size": "poker", "data": "cards.yaml", "fields": {"colour": "colour"}}
    game = {"format": 1, "title": "Benchmark", "language": "en", "components": {"cards": cards_component}}
    files = {"game.yaml": game, "cards.yaml": [card._asdict() for card in cards], "rulebook.yaml": list(sections)}
    for name, content in files.items():
        if content:
            (folder / name).write_text(yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
    return [*KITPRESS, "build", ".", "--print", "simplex", "-o", "."]


def kitpress(folder: Path, cards: Sequence[Card]) -> Command:
    (folder / "layouts").mkdir()
    shutil.copy(_TEMPLATES / "cards.yaml", folder / "layouts")
    return kitpress_default(folder, cards)


def typst(folder: Path, cards: Sequence[Card]) -> Command:
    _copy_assets(folder, "cards.typ")
    (folder / "cards.json").write_text(json.dumps([card._asdict() for card in cards]), encoding="utf-8")
    # The others write no tags for screen readers, which would cost Typst time and bytes.
    call = f"typst.compile('cards.typ', output='{PDF}', font_paths=['.'], ignore_system_fonts=True, pdf_tags=False)"
    return [sys.executable, "-c", f"import typst; {call}"]


def weasyprint(folder: Path, cards: Sequence[Card]) -> Command:
    _copy_assets(folder, "cards.css")
    faces = [
        f'<article><header style="background: {card.colour}"><img src="{card.icon}.svg">'
        f"<h2>{html.escape(card.title)}</h2></header><p>{html.escape(card.text)}</p></article>"
        for card in cards
    ]
    sheets = (f"<section>{''.join(faces[start : start + 9])}</section>" for start in range(0, len(faces), 9))
    head = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="stylesheet" href="cards.css">'
    (folder / "cards.html").write_text("\n".join([head, *sheets]), encoding="utf-8")
    return [sys.executable, "-m", "weasyprint", "cards.html", PDF]


TOOLS: dict[str, tuple[str, Callable[[Path, Sequence[Card]], Command]]] = {
    "kitpress": ("Kitpress", kitpress),
    "default": ("Kitpress, default layout", kitpress_default),
    "typst": ("Typst", typst),
    "weasyprint": ("WeasyPrint", weasyprint),
}


def _copy_assets(folder: Path, template: str) -> None:
    for file in (_TEMPLATES / template, *(bundled("fonts") / name for name in _FONTS)):
        shutil.copy(file, folder)
    for name in ICONS:
        (folder / f"{name}.svg").write_text(_svg(name), encoding="utf-8")


def _svg(name: str) -> str:
    """A shipped icon, in white."""
    icon = shipped_icon(name)
    assert icon
    letters = {"move": "M", "line": "L", "curve": "C", "close": "Z"}
    steps = [letters[verb] + " ".join(map(str, values)) for verb, values in next(shapes_in(icon.shapes)).outline]
    path = f'<path fill="#fff" d="{"".join(steps)}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {icon.width} {icon.height}">{path}</svg>'
