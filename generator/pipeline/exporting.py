"""`export png` and `export tts`."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote, unquote

from generator.base.geometry import Rect, hexagon
from generator.base.problems import Problems, UsageError
from generator.base.units import SIZES
from generator.export.images import MOST_PIXELS, as_png, cut_out, rendered
from generator.export.tabletop import Deck, deck_files
from generator.formats.sheet_writer import write_csv
from generator.frame.edges import Edge
from generator.frame.items import Frame
from generator.frame.pieces import Piece
from generator.impose.shop import upright, with_bleed
from generator.model.printing import PRESETS
from generator.pipeline.job import Job, Outcome, Progress, counter
from generator.pipeline.proof import Proof, prove
from generator.pipeline.shop import warn_of_risks
from generator.storage.names import FileNames, default_folder, holds
from generator.storage.writing import Files, write_output

_BASE_URL = re.compile(r"(?i)(https?://[^/\s?#]+|file://)(/[^?#]*)?")
_IN_URLS = "%/:@!$&'()*+,;=[]"


@dataclass
class Exported:
    outcome: Outcome
    folder: Path | None = None
    files: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # components that this format cannot hold


def _proved(job: Job, progress: Progress | None) -> tuple[Outcome, Proof | None]:
    outcome, proof = prove(job, progress, on_paper=False)
    return outcome, proof if outcome.ok else None


def _home(proof: Proof, name: str) -> Path:
    return default_folder(proof.wording.game.name, proof.wording.game.language.tag, name)


def _write(folder: Path, files: Files, index: str, proof: Proof, job: Job) -> list[str]:
    """An export of the whole game outdates the pictures that its `index` file listed before."""
    group = f"{index} of {proof.wording.game.name}"
    if job.only:
        return write_output(folder, files, group=group, inputs=proof.inputs)
    listed = (folder / index).read_bytes().decode(errors="replace") if holds(folder, index) else ""
    unlisted = map(unquote, re.findall(r'[,/]([^,/"\n]+\.png)', listed))
    return write_output(folder, files, group=group, outdates=[group], unlisted=unlisted, inputs=proof.inputs)


def _kept(proof: Proof, suits: Callable[[Piece], bool], what: str) -> tuple[list[Piece], list[str]]:
    pieces = [piece for piece in proof.selected if suits(piece)]
    if not pieces:
        raise UsageError(f"this game has no {what} to export.")
    return pieces, list(dict.fromkeys(piece.component for piece in proof.selected if not suits(piece)))


def export_png(job: Job, folder: Path | None, dpi: int, preset: str | None, progress: Progress | None) -> Exported:
    outcome, proof = _proved(replace(job, has_preset=bool(preset)), progress)
    if proof is None:
        return Exported(outcome)

    def suits(piece: Piece) -> bool:
        return not preset or all(abs(a - b) <= 1 for a, b in zip(sorted(piece.size), SIZES["poker"], strict=True))

    pieces, skipped = _kept(proof, suits, "poker cards")
    risks = Problems()
    for name, component in proof.wording.game.components.items() if preset else ():
        warn_of_risks(component, [piece for piece in pieces if piece.component == name], risks)
    outcome.problems += risks
    for piece in pieces if not preset else ():
        if piece.size.width * piece.size.height * (dpi / 25.4) ** 2 > MOST_PIXELS:
            limit = f"{MOST_PIXELS:,} pixels"
            raise UsageError(f"at {dpi} dpi, {piece.component} ({piece.size}) would pass {limit}. Use a lower --dpi.")
    folder = folder or _home(proof, preset or "png")
    files = _images(pieces, dpi, preset, progress)
    return Exported(outcome, folder, _write(folder, files, "pieces.csv", proof, job), skipped)


def _images(
    pieces: Sequence[Piece], dpi: int, preset: str | None, progress: Progress | None
) -> Iterator[tuple[str, bytes]]:
    """A file for each face of each design, and a list that says how many of each the box holds."""
    copies = Counter((piece.component, piece.id) for piece in pieces)
    edges: dict[str, Edge] = {}
    names, faces, rows = FileNames(), dict[str, Frame](), [["component", "id", "copies", "front", "back"]]
    for (component, row_id), piece in {(piece.component, piece.id): piece for piece in pieces}.items():
        stem = names.stem(component, row_id)
        sides = {side: face for side, face in (("front", piece.front), ("back", piece.back)) if face}
        own = {f"{stem}-{side}.png": upright(face, side) if preset else face for side, face in sides.items()}
        rows.append([component, row_id, str(copies[component, row_id]), *own, ""][:5])
        faces |= own
        edges |= dict.fromkeys(own, piece.edge) if not preset else {}
    advance = counter(progress, "Drawing", len(faces))
    wanted = [
        (with_bleed(face), PRESETS[preset]) if preset
        else (face, (max(1, round(face.width * dpi / 25.4)), max(1, round(face.height * dpi / 25.4))))
        for face in faces.values()
    ]  # fmt: skip
    for name, image in zip(faces, rendered(wanted), strict=True):
        if name in edges and edges[name].form == "hexagon":
            cut_out(image, hexagon(Rect(0, 0, *image.size)))
        yield name, as_png(image, 300 if preset else dpi)
        advance()
    yield "pieces.csv", write_csv(rows)


def export_tts(job: Job, folder: Path | None, base_url: str | None, progress: Progress | None) -> Exported:
    if base_url is not None and not _BASE_URL.fullmatch(base_url):
        example = "as in https://example.org/my-game, with no ? or # in it"
        raise UsageError(f'--base-url "{base_url}" must be the address of a folder, {example}.')
    outcome, proof = _proved(job, progress)
    if proof is None:
        return Exported(outcome)
    game, names = proof.wording.game, FileNames()
    pieces, skipped = _kept(proof, lambda piece: game.components[piece.component].traits.is_dealt, "cards")
    decks = [
        Deck(
            names.stem(name),
            proof.wording.plain(game.components[name].title),
            [p for p in pieces if p.component == name],
        )
        for name in dict.fromkeys(piece.component for piece in pieces)
    ]
    home = folder or _home(proof, "tts")

    def address(name: str) -> str:
        return (
            f"{quote(base_url.rstrip('/'), _IN_URLS)}/{quote(name)}" if base_url else (home.resolve() / name).as_uri()
        )

    advance = counter(progress, "Drawing", len({(piece.component, piece.id) for piece in pieces}))
    files = deck_files(decks, index := f"{FileNames().stem(game.name)}.json", address, advance)
    return Exported(outcome, home, _write(home, files, index, proof, job), skipped)
