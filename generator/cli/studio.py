"""`serve` and `site`."""

import os
from contextlib import suppress
from pathlib import Path

import click

from generator.cli.options import output_option

DEFAULT_PORT = 8765
_MOST_ERRORS = 5  # an unfinished translation has hundreds

_games_argument = click.argument("games", metavar="[GAME]...", nargs=-1)


@click.command()
@_games_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, metavar="N",
    help=f"Default: {DEFAULT_PORT}. With 0, any that is free.",
)  # fmt: skip
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.option(
    "--folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR",
    help="Work in DIR, and show its games too.",
)  # fmt: skip
def serve(games: tuple[str, ...], port: int, no_browser: bool, folder: Path | None) -> None:
    """Print, translate and design in a browser. With no GAME, the shipped games."""
    import threading
    import webbrowser

    from generator.assets.folder import shipped_games
    from generator.studio.server import games_here, running_at, studio_server

    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
    games = games or tuple(shipped_games())
    if address := running_at(port, games):
        click.echo(f"The studio is running already, at {address}")
        if not no_browser:
            webbrowser.open(address)
        return
    with studio_server((*games_here(), *games) if folder else games, port) as server, suppress(KeyboardInterrupt):
        address = f"http://{server.host}:{server.port}/"
        click.echo(f"The studio is at {address}\nLeave this window open while you use it. To stop, press Ctrl+C.")
        if folder:
            click.echo(f"Your games and translations are in {Path.cwd()}")
        if not no_browser:  # in a thread, as some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()


@click.command()
@_games_argument
@output_option("output/site")
def site(games: tuple[str, ...], output: Path | None) -> None:
    """Write a web site of ready kits. With no GAME, the shipped games."""
    from generator.cli.report import progress_bar, show_problems
    from generator.studio.site import write_site

    folder = output or Path("output", "site")
    with progress_bar() as progress:
        written = write_site(games, folder, progress)
    for name, problems in written.left_out.items():
        errors = list(problems)
        click.secho(f"Kits are left out for {name}:\n", bold=True, err=True)
        show_problems(errors[:_MOST_ERRORS], err=True)
        if more := errors[_MOST_ERRORS:]:
            click.echo(f"And {len(more):,} more. To see them all: kitpress check {name}\n", err=True)
    if written.kits:
        click.echo(f"Wrote {written.kits} kits. Open {folder / 'index.html'}, or copy the whole folder anywhere.")
    else:
        click.echo("Nothing was written.", err=True)
    raise SystemExit(1 if written.left_out else 0)
