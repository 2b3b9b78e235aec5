"""`kitpress export`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import choice_options, content_options, only_option, output_option, paper_option
from generator.model.printing import PRESETS, SIZES_OF_TYPE, USUAL_SIZE

if TYPE_CHECKING:
    from generator.pipeline.exporting import Exported
    from generator.pipeline.job import Progress


@click.group()
def export() -> None:
    """Write pictures of the pieces, or a reader."""


def _run(action: Callable[["Progress | None"], "Exported"], why_skipped: str) -> "Exported":
    from generator.cli.report import progress_bar, show_failure, show_problems

    with progress_bar() as progress:
        result = action(progress)
    show_problems(result.outcome.problems, err=True)
    if result.folder is None:
        show_failure(result.outcome)
        raise SystemExit(1)
    click.echo(f"Wrote {len(result.files)} files to {result.folder}.")
    if result.skipped:
        click.echo(f"Left out, {why_skipped}: {', '.join(result.skipped)}.")
    return result


@export.command()
@content_options
@choice_options
@only_option
@output_option("output/GAME/LANGUAGE/png")
@click.option("--dpi", type=click.IntRange(10, 2400), help="Pixels to the inch. Default: 300.")
@click.option(
    "--preset", type=click.Choice(list(PRESETS)), help="Poker cards with bleed, at a card printer's exact size."
)
def png(output: Path | None, dpi: int | None, preset: str | None, **options: Any) -> None:
    """A file for each face."""
    from generator.pipeline.exporting import export_png
    from generator.pipeline.job import Job

    if dpi and preset:
        raise click.UsageError("a preset has its own size in pixels, so it cannot go with --dpi.")
    _run(
        lambda progress: export_png(Job.asked(**options), output, dpi or 300, preset, progress),
        "as they are not poker size",
    )
    click.echo("pieces.csv says how many copies of each the box holds.")


@export.command()
@content_options
@choice_options
@only_option
@output_option("output/GAME/LANGUAGE/tts")
@click.option("--base-url", metavar="URL", help="Where you will put the pictures online. Default: this computer.")
def tts(output: Path | None, base_url: str | None, **options: Any) -> None:
    """Decks for Tabletop Simulator."""
    from generator.pipeline.exporting import export_tts
    from generator.pipeline.job import Job

    result = _run(
        lambda progress: export_tts(Job.asked(**options), output, base_url, progress), "as they are not cards"
    )
    click.echo(f"Copy {result.files[-1]} into Tabletop Simulator's folder Saves/Saved Objects.")


@export.command()
@content_options
@choice_options
@paper_option
@output_option("output/GAME/LANGUAGE/reader")
@click.option(
    "--size", type=click.FloatRange(*SIZES_OF_TYPE), default=USUAL_SIZE, metavar="PT", help=f"Default: {USUAL_SIZE}."
)
@click.option("--second-lang", "second", metavar="TAG", help="Another language, side by side with the first.")
def reader(output: Path | None, size: float, second: str | None, **options: Any) -> None:
    """All the words in large print, and as a web page."""
    from generator.pipeline.job import Job
    from generator.pipeline.reading import export_reader

    _run(lambda progress: export_reader(Job.asked(**options), output, size, second, progress), "")
    click.echo("reader.pdf is to print. index.html opens on a phone, with no network.")
