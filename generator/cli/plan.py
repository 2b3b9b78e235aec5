"""`kitpress plan`."""

import json
from typing import Any

import click

from generator.cli.options import content_options, printer_options, run_options, selection_options, updated


@click.command()
@content_options
@printer_options
@run_options
@selection_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def plan(as_json: bool, since: str | None, **options: Any) -> None:
    """Show what a kit will take, before you print it.

    It takes the options of build, and writes nothing.
    """
    from generator.cli.report import comparing, printable, seating, show_problems, show_table
    from generator.pipeline import planning
    from generator.pipeline.job import Job

    with comparing() as progress:
        found = planning.plan(updated(Job.asked(**options), since, None, progress), progress)
    outcome, best, one_sided = found.outcome, found.best(), found.best(is_one_sided=True)
    if as_json:
        modes = {name: effort._asdict() for name, effort in found.modes.items()}
        said = {"tables": found.tables, "duration": found.duration, "modes": modes, "refused": found.refused}
        problems = [problem.as_json() for problem in outcome.problems]
        click.echo(
            json.dumps({"ok": outcome.ok, **said, "best": best, "best_one_sided": one_sided, "problems": problems})
        )
        raise SystemExit(0 if outcome.ok else 1)
    show_problems(outcome.problems, err=True)
    if not outcome.ok:
        click.echo("It cannot be planned until its errors are mended.", err=True)
        raise SystemExit(1)
    click.secho(printable(outcome.title), bold=True)
    lines = [seating(found.tables), found.duration and f"Playing time: {found.duration}."]
    click.echo("\n".join([*map(printable, filter(None, lines)), ""]))
    rows = [(name, *(f"{number:,}" for number in effort)) for name, effort in found.modes.items()]
    show_table([("--print", "SHEETS", "PIECES", "CUTS", "FOLDS", "MINUTES"), *rows])
    for name, why in found.refused.items():
        click.echo(printable(f"{name} cannot print {why}."))
    click.echo(f"\nThe least work is --print {best}. With a printer that prints one side, it is --print {one_sided}.")
    click.echo("Sheets include the guide and the documents. Minutes are an estimate for one person with scissors.")
