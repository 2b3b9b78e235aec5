"""What `simulate` and `odds` print."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import click

from generator.cli.report import printable, show_problems
from generator.pipeline.job import BrokenVersion
from generator.simulate.decks import Distributions
from generator.simulate.results import BOT_RESULTS, Results

Block = list[Sequence[str]]  # a heading row, then the others


@contextmanager
def refusing_broken(done: str, as_json: bool = False) -> Iterator[None]:
    try:
        yield
    except BrokenVersion as broken:
        if as_json:
            problems = [problem.as_json() for problem in broken.problems]
            click.echo(json.dumps({"ok": False, "game": broken.name, "problems": problems}))
        else:
            show_problems(broken.problems, err=True)
            click.echo(f'"{broken.name}" cannot be {done} until its errors are mended.', err=True)
        raise SystemExit(1) from None


def show_blocks(blocks: Sequence[Block]) -> None:
    widths = [max(map(len, column)) for column in zip(*(row for block in blocks for row in block), strict=True)]
    for block in blocks:
        click.echo()
        for index, (label, *cells) in enumerate(block):
            line = "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
            click.secho(printable(line.rstrip()), bold=index == 0 or None)


def show_findings(found: Results | Distributions, settings: Mapping[str, str]) -> None:
    changed = " with " * bool(settings) + ", ".join(f"{name}={value}" for name, value in settings.items())
    against = "" if found.against is None else f", against {found.against}"
    click.secho(printable(found.title + changed + against), bold=True)
    click.echo(found.summary)
    if found.sentences:
        click.echo("\n".join(["", *map(printable, found.sentences)]))
    show_blocks(list(_figures(found) if isinstance(found, Results) else _decks(found)))
    if isinstance(found, Results):
        click.echo("\n".join(["", *[found.conclusion] * (found.against is not None), BOT_RESULTS]))


def _figures(results: Results) -> Iterator[Block]:
    for section in results.sections:
        rows = [(f"  {figure.label}", *results.cells(section, figure)) for figure in section.figures]
        yield [(section.topic.title, *results.headings), *rows]


def _decks(found: Distributions) -> Iterator[Block]:
    for heading, counts in found.tables():
        yield [(heading, *found.headings), *((f"  {count.value}", *found.cells(count)) for count in counts)]
