"""`kitpress translate`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import FILE, Command, locale_option

if TYPE_CHECKING:
    from generator.translate.editor import LocaleEditor, Result

_KINDS = {
    "missing": "not translated yet",
    "stale": "translated from a source that has changed",
    "unchanged": "the same as their source",
    "orphaned": "no longer in the game",
}
_LISTED = 12


@click.group()
def translate() -> None:
    """Start a translation, and keep it up to date.

    TAG names the language: es, th, ar, pt-BR, zh-Hans.
    """


def _game_and_tag(command: Command) -> Command:
    return click.argument("game")(click.argument("language", metavar="TAG")(locale_option(command)))


def _run(options: dict[str, Any], action: Callable[["LocaleEditor"], "Result"]) -> "Result":
    from generator.cli.report import show_problems
    from generator.pipeline.job import Job
    from generator.pipeline.translating import open_editor
    from generator.translate.editor import Stopped

    try:
        result = action(open_editor(Job(**options)))
    except Stopped as stopped:
        show_problems(stopped.problems, err=True)
        click.echo("Nothing was changed.", err=True)
        raise SystemExit(1) from None
    show_problems(result.problems, err=True)
    return result


def _show_status(result: "Result", options: dict[str, Any], listed: int = 0) -> None:
    status = result.status
    for kind, meaning in _KINDS.items():
        if keys := getattr(status, kind):
            click.echo(f"{len(keys)} {kind}: {meaning}")
            for key in keys[:listed] + [f"… and {len(keys) - listed} more"] * (len(keys) > listed > 0):
                click.echo(f"  {key}")
    where = f"--locale {options['locale']}" if options["locale"] else f"--lang {result.language}"
    command = f"kitpress build {options['game']} {where}"
    if status.missing or status.stale:
        click.echo(f"To see it in print before it is finished: {command} --draft")
    else:
        click.echo(f"Every text is translated. To print: {command}")


@translate.command()
@_game_and_tag
def init(**options: Any) -> None:
    """Write a file to fill in. It never overwrites one."""
    result = _run(options, lambda editor: editor.init())
    click.echo(f"Wrote {result.path}. Open it in a text editor, and type each translation below its source.")
    _show_status(result, options)


@translate.command()
@_game_and_tag
def update(**options: Any) -> None:
    """Add new texts, and mark those whose source has changed."""
    result = _run(options, lambda editor: editor.update())
    click.echo(f"{result.path} is up to date.")
    if result.changed:
        click.echo(f"Filled in {result.changed} whose source had been translated before, and marked them for review.")
    _show_status(result, options)


@translate.command()
@_game_and_tag
@click.option("--json", "as_json", is_flag=True, help="Print every key, as JSON.")
def status(as_json: bool, **options: Any) -> None:
    """Show what is left to do."""
    result = _run(options, lambda editor: editor.status())
    if as_json:
        kinds = {kind: getattr(result.status, kind) for kind in _KINDS}
        click.echo(json.dumps({"language": result.language, "total": result.status.total, **kinds}))
    else:
        click.echo(f"{result.path}: {result.status.total} texts")
        if result.status.approved:
            click.echo(f"{result.status.approved} approved")
        _show_status(result, options, _LISTED)


@translate.command()
@_game_and_tag
@click.argument("file", type=FILE)
def export(file: Path, **options: Any) -> None:
    """Write the translation as FILE: .xlsx, .csv, .po or .xlf."""
    result = _run(options, lambda editor: editor.export(file))
    if result.kept:
        click.echo(f"{file} held someone's work, which is now in {result.kept}. Import that to use its texts.")
    click.echo(f"Wrote {file}. To bring it back: kitpress translate import {options['game']} {result.language} {file}")


@translate.command("import")
@_game_and_tag
@click.argument("file", type=FILE)
def import_(file: Path, **options: Any) -> None:
    """Take the translations from FILE: .xlsx, .csv, .po or .xlf."""
    result = _run(options, lambda editor: editor.import_(file))
    click.echo(f"Changed {result.changed} of the texts in {result.path}.")
    if result.newer:
        click.echo(f"Kept {result.newer} that had been changed there since the export.")
    _show_status(result, options)
