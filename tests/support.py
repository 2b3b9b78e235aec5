"""Makes game folders, runs the command on them, and reads the results back."""

import io
import json
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from textwrap import dedent

import pypdfium2 as pdfium
import yaml
from click.testing import CliRunner
from openpyxl import Workbook
from PIL import ImageChops, ImageOps, ImageStat

from generator.base.geometry import Rect
from generator.base.language import parse_language
from generator.base.units import PT
from generator.cli.commands import kitpress
from generator.frame.items import TextLine, leaves
from generator.pipeline.job import Job
from generator.pipeline.proof import prove

ROOT = Path(__file__).parent.parent

GAME = """\
format: 1
title: Village Needs
language: en
params:
  reward: 5
components:
  needs:
    kind: cards
    size: poker          # 63 x 88 mm; or another named size; or 59x86mm
    data: needs.yaml
"""
NEEDS = """\
- id: safety
  title: Safety
  text: Name this need to win **{reward}** [hearts].
  icon: shield
  copies: 2
- id: rest
  title: Rest
  text: Quiet, and time to sleep.
"""
SPANISH = {
    "game.title": ("Village Needs", "Necesidades"),
    "needs.safety.title": ("Safety", "Seguridad"),
    "needs.safety.text": ("Name this need to win **{reward}** [hearts].", "Nómbrala y gana **{reward}** [hearts]."),
    "needs.rest.title": ("Rest", "Descanso"),
    "needs.rest.text": ("Quiet, and time to sleep.", "Silencio."),
    "game.components.needs.title": ("Needs", "Cartas"),
}
# A red mark in one corner of the piece, seen from the front and from behind.
CORNERS = """
    front: {stack: [{shape: rect, at: top start, x: 5, y: 5, width: "{{ 3 * n }}", height: 8, fill: "#f00"}]}
    back: {stack: [{shape: rect, at: top end, x: 5, y: 5, width: "{{ 3 * n }}", height: 8, fill: "#f00"}]}
"""


def red(image):
    channels = image.split()
    return ImageChops.subtract(channels[0], channels[1]).point(lambda value: 255 * (value > 200))


def run(*arguments):
    return CliRunner().invoke(kitpress, [str(argument) for argument in arguments], catch_exceptions=False)


def squashed(text):
    return "".join(text.split())


def tidy(extracted):
    """PDFium marks a hyphen at the end of a line as U+0002."""
    return " ".join(extracted.replace("\x02", "-").split())


class GameFolder:
    def __init__(self, path):
        self.path = path
        self.out = path.parent / "out"

    def copied_into(self, folder):
        return GameFolder(shutil.copytree(self.path, folder / self.path.name))

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return self

    def edit(self, name, old, new):
        text = self.read(name)
        assert old in text
        (self.path / name).write_text(text.replace(old, new, 1), encoding="utf-8")
        return self

    def add(self, content):
        """More lines at the end of game.yaml."""
        return self.write("game.yaml", (self.read("game.yaml") + dedent(content).lstrip("\n")).encode())

    def fields(self, declarations):
        return self.edit("game.yaml", "    data: needs.yaml\n", f"    data: needs.yaml\n    fields: {declarations}\n")

    def rows(self, content):
        return self.write("needs.yaml", content)

    def locale(self, tag="es", **changes):
        """A finished translation. A change is named by its key with _ for each dot; None leaves that entry out."""
        entries = {key: {"source": source, "text": text} for key, (source, text) in SPANISH.items()}
        for key, entry in entries.items():
            if parse_language(tag).script != "Latn" and key.replace(".", "_") not in changes:
                entry["same"] = True  # the Spanish stands in for that language
        for name, change in changes.items():
            key = name.replace("_", ".")
            entries[key] = entries.get(key, {}) | (change if isinstance(change, dict) else {"text": change})
        kept = {key: entry for key, entry in entries.items() if entry["text"] is not None}
        content = yaml.safe_dump({"language": tag, "status": "reviewed"} | kept, allow_unicode=True, sort_keys=False)
        return self.write(f"locales/{tag}.yaml", content.encode())

    def translate(self, command, *arguments, tag="es", code=0):
        result = run("translate", command, self.path, tag, *arguments)
        assert result.exit_code == code, result.output
        return result

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def layout(self, content):
        """One plain card, drawn by this layout."""
        return self.rows("- {id: a, title: Alpha}").write("layouts/needs.yaml", content)

    def problems(self, *options):
        result = run("check", self.path, "--json", *options)
        report = json.loads(result.stdout)
        assert result.exit_code == (0 if report["ok"] else 1)
        return report["problems"]

    def problem(self, *options):
        problems = self.problems(*options)
        assert len(problems) == 1, problems
        return problems[0]

    def proof(self, expecting=(), **job):
        """Fails unless its problems, warnings too, have just the expected codes."""
        outcome, proof = prove(Job(str(self.path), **job))
        assert [problem.code for problem in outcome.problems] == list(expecting), [
            p.as_json() for p in outcome.problems
        ]
        return proof

    def front(self, **job):
        return self.proof(**job).pieces[0].front

    def build(self, *options):
        result = run("build", self.path, "-o", self.out, *options)
        assert (result.exit_code, result.stderr) == (0, ""), result.output
        return Output(self.out, "reprint.json" if {"--only", "--since"} & set(options) else "manifest.json")


def lines(frame):
    return [leaf for leaf, _ in leaves(frame) if isinstance(leaf, TextLine)]


def words(frame):
    return " ".join(line.text for line in lines(frame))


def line(frame, text):
    (found,) = [line for line in lines(frame) if line.text == text]
    return found


def snapshot(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def of(proof, component):
    return [piece for piece in proof.pieces if piece.component == component]


def book(proof):
    return " ".join(map(words, proof.rulebook.pages))


def where(problem):
    return problem["file"], problem["line"], problem["code"]


@dataclass
class Output:
    folder: Path
    record: str = "manifest.json"

    @cached_property
    def manifest(self):
        return json.loads((self.folder / self.record).read_text(encoding="utf-8"))

    @property
    def pieces(self):
        return self.manifest["pieces"]

    def piece(self, piece_id):
        return next(piece for piece in self.pieces if piece["id"] == piece_id)

    def pdf(self, name="kit.pdf"):
        return pdfium.PdfDocument((self.folder / name).read_bytes())

    def pages(self, name="kit.pdf"):
        return [tidy(page.get_textpage().get_text_bounded()) for page in self.pdf(name)]

    def text(self, face):
        page = self.pdf(face["file"])[face["page"] - 1]
        box, top = Rect(*(length / PT for length in face["box"])), page.get_height()
        return tidy(page.get_textpage().get_text_bounded(box.x, top - box.bottom, box.right, top - box.y))

    def ink(self, name="kit.pdf"):
        """How dark all its pages are, added up."""
        images = (page.render(scale=0.8).to_pil().convert("RGB") for page in self.pdf(name))
        return sum(sum(ImageStat.Stat(ImageOps.invert(image)).sum) for image in images)

    def image(self, page, name="kit.pdf", per_mm=4):
        return self.pdf(name)[page - 1].render(scale=per_mm * PT).to_pil().convert("RGB")


def xlsx(rows, change=lambda sheet: None, **others):
    book = Workbook()
    for sheet, content in [(book.active, rows), *((book.create_sheet(name), more) for name, more in others.items())]:
        for row in content:
            sheet.append(row)
    change(book.active)
    book.save(out := io.BytesIO())
    return out.getvalue()
