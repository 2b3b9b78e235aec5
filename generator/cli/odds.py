"""`kitpress odds`."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.options import report_option, settings_option
from generator.simulate.choices import LARGEST_HAND, USUAL_HAND

if TYPE_CHECKING:
    from generator.cli.findings import Block
    from generator.simulate.odds_tables import OddsTables


@click.command()
@click.argument("game")
@click.argument("component")
@click.option("--hand", type=click.IntRange(1, LARGEST_HAND), metavar="N", help=f"Cards drawn. Default: {USUAL_HAND}.")
@click.option("--want", metavar="EXPR", help="The cards that count, as in \"cost <= 2 and type == 'Fire'\".")
@settings_option
@click.option("--against", metavar="OLD", help="Compare with this version.")
@report_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def odds(
    game: str,
    component: str,
    hand: int | None,
    want: str | None,
    settings: Mapping[str, str],
    against: str | None,
    report: Path | None,
    as_json: bool,
) -> None:
    """Show the exact chances for a hand.

    It also shows the curve of each number, by type. --set changes GAME, and not OLD.
    """
    from generator.cli.findings import refusing_broken, show_blocks
    from generator.cli.report import printable, show_problems
    from generator.simulate.odds import odds_of
    from generator.simulate.odds_tables import OddsTables
    from generator.simulate.report import write_report

    with refusing_broken("counted", as_json):
        new, warnings = odds_of(game, settings, component, hand, want)
        old = None if against is None else odds_of(against, {}, component, new.hand, want)[0]
    found = OddsTables(new, want, old, against)
    if as_json:
        before = {"against": against, "old": old.as_json()} if old else {}
        head = {"ok": True, "game": game, "component": component, "want": want}
        click.echo(json.dumps(head | new.as_json() | before | {"problems": [one.as_json() for one in warnings]}))
    else:
        show_problems(warnings, err=True)
        click.secho(printable(found.title + (f", against {against}" if old else "")), bold=True)
        click.echo("\n".join(map(printable, (found.summary, *found.sentences))))
        chances: Iterator[Block] = (
            [(t.title, *found.headings), *((f"  {r.label}", *found.cells(t, r)) for r in t.rows)]
            for t in found.chances()
        )
        show_blocks(list(chances))
        for block in _curves(found):
            show_blocks([block])
    if report:
        write_report(found, settings, report)
        click.echo(f"\nWrote {report}.", err=as_json)


def _curves(found: "OddsTables") -> Iterator["Block"]:
    """A line for each type, and a column for each value."""
    from generator.simulate.odds import ALL, mean

    for field, tallies in found.curves():
        block: Block = [(f"Cards by {field}", *(row.label for row in tallies[ALL].rows), "Mean")]
        for group, tally in tallies.items():
            cells = (f"{row.old:.0f}→" * (row.old != row.new) if row.old is not None else "" for row in tally.rows)
            counts = (
                f"{was}{row.new:.0f}" if was or row.new else "·" for was, row in zip(cells, tally.rows, strict=True)
            )
            curve = found.new.curves.get(field, {}).get(group)
            block.append((f"  {group or 'All'}", *counts, f"{mean(curve):,.2f}" if curve else ""))
        yield block
