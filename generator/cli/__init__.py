"""The `kitpress` command."""

import gc
import io
import os
import sys

import click

from generator.cli.commands import kitpress


def main() -> None:
    # A console that cannot show Thai must not end the run.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A build makes many small objects that live to its end, so collecting often only costs time.
    gc.set_threshold(500_000, 50, 100)
    try:
        kitpress(prog_name="kitpress")
    except Exception as error:
        if os.environ.get("KITPRESS_DEBUG"):
            raise
        click.echo(
            f"kitpress: internal error: {type(error).__name__}: {error}\n"
            "This is a fault in Kitpress, not in your files. Set KITPRESS_DEBUG=1 for the details, and report it.",
            err=True,
        )
        sys.exit(1)
    finally:
        gc.freeze()  # or Python would look through them all once more, on its way out
