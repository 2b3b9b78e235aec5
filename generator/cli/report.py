"""What the commands print."""

import json
import sys
import textwrap
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

from generator.base.problems import Problem, counted
from generator.pipeline.job import BrokenVersion, Job, Outcome, Progress
from generator.revise.contents import Contents
from generator.revise.diff import Changes, Difference

if TYPE_CHECKING:
    from generator.pipeline.batch import Kits

_PATIENCE = 0.7  # seconds before a bar is worth showing
_EXCERPT = 160


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    started = time.monotonic()
    bars: list[Any] = []
    with ExitStack() as stack:

        def update(stage: str, done: int, total: int) -> None:
            if not bars and time.monotonic() - started > _PATIENCE:
                from rich import console, progress

                bar = stack.enter_context(progress.Progress(console=console.Console(stderr=True), transient=True))
                bars.extend([bar, bar.add_task(stage)])
            if bars:
                bars[0].update(bars[1], description=stage, completed=done, total=total)

        yield update if sys.stderr.isatty() else None


@contextmanager
def comparing() -> Iterator[Progress | None]:
    """A progress bar, for a command that ends if a version that it compares has errors."""
    try:
        with progress_bar() as progress:
            yield progress
    except BrokenVersion as broken:
        show_problems(broken.problems, err=True)
        click.echo(f'"{broken.name}" cannot be compared, as it has {_tally(broken.problems)}.', err=True)
        raise SystemExit(1) from None


def show_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for index, row in enumerate(rows):
        click.secho("  ".join(map(str.ljust, row, widths)).rstrip(), bold=index == 0 or None)


def show_problems(problems: Sequence[Problem], *, err: bool) -> None:
    for problem in problems:
        at = problem.position
        severity = click.style(problem.severity, fg="red" if problem.severity == "error" else "yellow", bold=True)
        lines = [f"{printable(str(at)) if at.cell else f'{at}:{at.column}'}: {severity}: {printable(problem.message)}"]
        if excerpt := at.excerpt.rstrip():
            lines.append(f"  | {printable(excerpt[:_EXCERPT])}{'…' * (len(excerpt) > _EXCERPT)}")
        advice, *mended = map(printable, problem.hint.split("\n"))
        lines += [textwrap.fill(advice, 110, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)]
        click.echo("\n".join(lines + [f"  | {line}" for line in mended]) + "\n", err=err)


def printable(text: str) -> str:
    """A stranger's file must not steer the terminal."""
    return "".join("\ufffd" if c != "\t" and (c < " " or "\x7f" <= c <= "\x9f") else c for c in text)


def _tally(problems: Sequence[Problem]) -> str:
    counts = {kind: sum(problem.severity == kind for problem in problems) for kind in ("error", "warning")}
    return " and ".join(counted(count, kind) for kind, count in counts.items() if count) or "no problems"


def _show_notes(outcome: Outcome) -> None:
    for note in outcome.notes:
        click.echo(printable(note))


def show_check(outcome: Outcome) -> None:
    show_problems(outcome.problems, err=False)
    if outcome.ok:
        counts = ", ".join(f"{name} × {count}" for name, count in outcome.counts.items())
        languages = ", ".join(outcome.languages)
        click.echo(
            f"{outcome.title} is ready to build in {languages}, with {_tally(outcome.problems)}.\nPieces: {counts}"
        )
        _show_notes(outcome)
    else:
        click.echo(f"Found {_tally(outcome.problems)}.")


def show_failure(outcome: Outcome) -> None:
    click.echo(f"Found {_tally(outcome.problems)}. Nothing was written.", err=True)
    if any(problem.code in ("missing", "stale") for problem in outcome.problems):
        click.echo("To print it anyway, with the source in those places, add --draft.", err=True)


def seating(tables: Sequence[int]) -> str:
    sizes = [f"{counted(tables.count(size), 'table')} of {size}" for size in dict.fromkeys(tables)]
    return f"For {sum(tables):,} {'person' if sum(tables) == 1 else 'people'}: {' and '.join(sizes)}." * bool(tables)


def show_build(outcome: Outcome, job: Job) -> None:
    show_problems(outcome.problems, err=True)
    if not outcome.ok:
        show_failure(outcome)
        return
    if outcome.reprint and not outcome.reprint.is_needed:
        since = printable(outcome.reprint.old.edition)
        click.echo(f"Nothing has changed since edition {since}. There is nothing to print, and nothing was written.")
        return
    warned = f", with {_tally(outcome.problems)}" if outcome.problems else ""
    click.secho(f"{outcome.title}, edition {outcome.edition}, is ready to print{warned}.", bold=True)
    if outcome.locale:
        click.echo(f"Its translation is {outcome.locale}.")
    _show_notes(outcome)
    click.echo()
    for printed in outcome.printed:
        count = sum(batch.sheets for batch in printed.batches)
        sheets = f" on {counted(count, 'sheet')}" if count else ""
        pieces = f", {counted(printed.pieces, 'piece')}" if printed.pieces else ""
        click.echo(f"  {printed.path}: {counted(printed.pages, 'page')}{sheets}{pieces}")
        for batch in printed.batches:
            stock = "card" if batch.stock == "card" else "plain paper"
            pages = f"pages {batch.first}-{batch.last}" if batch.last > batch.first else f"page {batch.first}"
            click.echo(f"    {pages}: {counted(batch.sheets, 'sheet')} of {stock}")
    first, effort = outcome.printed[0].path.name, outcome.effort
    if effort.pieces:
        work = f"{counted(effort.sheets, 'sheet')}, {counted(effort.cuts, 'cut')} and {counted(effort.folds, 'fold')}"
        total = f"In all: {work}, or about {counted(effort.minutes, 'minute')} of work."
        click.echo("\n" + f"{seating(outcome.tables)} {total}".lstrip())
    if outcome.reprint and (leaving := len(outcome.reprint.to_take_out) * job.kits):
        click.echo(f"\nTake {counted(leaving, 'piece')} out of the box. {first} lists what goes.")
    if job.since:
        _show_options_of(job.since, job)
    if job.mode.is_for_shop:
        click.echo(f"\nSend the shop these files. {first} is the order.")
    else:
        click.echo(f"\nPrint {first} on {job.paper.capitalize()} at actual size (100%), {job.mode.how}.")
        if outcome.printed[0].pieces:
            click.echo("Its guide says how to test the printer and what else to bring.")


def _show_options_of(box: Contents, job: Job) -> None:
    def typed(options: Mapping[str, object]) -> list[str]:
        return [f"--{name.removesuffix('_mode')} {value}" for name, value in options.items()]

    kept = typed({name: was for name, was in box.options.items() if was == getattr(job, name)})
    kept += [f"--set {name}={was}" for name, was in box.settings.items() if was == job.settings.get(name)]
    if kept:
        click.echo(printable(f"As for edition {box.edition}: {' '.join(kept)}."))
    for record in box.other_ways:
        click.echo(f"It was also built with other options. If that is the box you have, give --since {record}")
    if other := typed({name: was for name, was in box.options.items() if was != getattr(job, name)}):
        built = f"Edition {box.edition} was built with {' '.join(other)}"
        click.secho(f"\n{printable(built)}. Leave that option out if the new pieces must match.", fg="yellow")


def show_kits(games: Sequence["Kits"]) -> None:
    rows = [("GAME", "LANGUAGE", "EDITION", "SHEETS", "FOLDER")]
    for game in games:
        if game.problems:
            show_problems(game.problems, err=True)
            click.echo(f"{game.name} has {_tally(game.problems)}.\n", err=True)
        for tag, kit in game.outcomes.items():
            sheets = sum(batch.sheets for printed in kit.printed for batch in printed.batches)
            found = (kit.edition, str(sheets), str(kit.printed[0].path.parent)) if kit.ok else ("", "", "not written")
            rows.append((game.name, tag, *found))
    show_table(rows)


def show_difference(difference: Difference) -> None:
    lines = ["Params", *_changed(difference.params, "  ")] if difference.params else []
    for heading, names in (("Added", difference.added), ("Removed", difference.removed)):
        lines += [heading, *(f"  {name}" for name in names)] if names else []
    lines += ["Changed"] * bool(difference.changed or difference.rulebook or difference.documents)
    for name, changes in difference.changed.items():
        lines += (
            [f"  {name}", *_changed(changes, "    ")]
            if changes
            else [f"  {name}: it looks different, though its own fields are the same"]
        )
    lines += ["  the rulebook"] * difference.rulebook + [f"  {name}.pdf" for name in difference.documents]
    for tag, keys in difference.stale.items():
        lines += [f"Now stale in {tag}", *(f"  {key}" for key in keys)]
    tally = f"{len(difference.added)} added, {len(difference.removed)} removed, {len(difference.changed)} changed."
    for line in [*lines, "", f"Pieces: {tally}"] if difference else ["Nothing has changed."]:
        click.echo(printable(line))


def _changed(changes: Changes, indent: str) -> Iterator[str]:
    for name, *values in (part for field, (old, new) in changes.items() for part in _parts(field, old, new)):
        old, new = ("(none)" if value is None else json.dumps(value, ensure_ascii=False) for value in values)
        if len(old + new) < 70:
            yield f"{indent}{name}: {old} → {new}"
        else:
            yield from (f"{indent}{name}:", f"{indent}  was {old}", f"{indent}  now {new}")


def _parts(name: str, old: object, new: object) -> Iterator[tuple[str, object, object]]:
    """Of rows inside a field, and of a keyed param, just the values that differ."""
    if isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old):
        old, new = (dict(enumerate(items, 1)) for items in (old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _parts(f"{name}.{key}", old.get(key), new.get(key))
    elif old != new:
        yield name, old, new
