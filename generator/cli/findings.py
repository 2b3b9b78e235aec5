"""What `simulate` prints."""

from collections.abc import Iterator, Mapping, Sequence

import click

from generator.cli.report import printable
from generator.simulate.decks import Distributions
from generator.simulate.results import BOT_RESULTS, Results

Block = list[Sequence[str]]  # a heading row, then the others


def show_findings(found: Results | Distributions, settings: Mapping[str, str]) -> None:
    changed = " with " * bool(settings) + ", ".join(f"{name}={value}" for name, value in settings.items())
    against = "" if found.against is None else f", against {found.against}"
    click.secho(printable(found.title + changed + against), bold=True)
    click.echo(found.summary)
    blocks = list(_figures(found) if isinstance(found, Results) else _decks(found))
    widths = [max(map(len, column)) for column in zip(*(row for block in blocks for row in block), strict=True)]
    for block in blocks:
        click.echo()
        for index, (label, *cells) in enumerate(block):
            line = "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
            click.secho(printable(line.rstrip()), bold=index == 0 or None)
    if isinstance(found, Results):
        click.echo("\n".join(["", *[found.conclusion] * (found.against is not None), BOT_RESULTS]))


def _figures(results: Results) -> Iterator[Block]:
    for section in results.sections:
        rows = [(f"  {figure.label}", *results.cells(section, figure)) for figure in section.figures]
        yield [(section.topic.title, *results.headings), *rows]


def _decks(found: Distributions) -> Iterator[Block]:
    for heading, counts in found.tables():
        yield [(heading, *found.headings), *((f"  {count.value}", *found.cells(count)) for count in counts)]
