"""Listens on this computer alone."""

import errno
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from generator.base.problems import UsageError
from generator.studio.app import create_app
from generator.studio.guards import HOST


class _Quiet(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """The pages ask for news every second, and say themselves what goes wrong."""


@contextmanager
def studio_server(games: Sequence[str], port: int) -> Iterator[BaseWSGIServer]:
    """Listening, but not yet serving. Port 0 takes any that is free."""
    try:
        listener = socket.create_server((HOST, port))  # Werkzeug would end the program if it could not
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = f"port {port} is busy. If the studio is running already, it is at http://{HOST}:{port}/"
        else:
            reason = f"port {port} cannot be used: {error.strerror}"
        raise UsageError(
            f"{reason}\nTo take another port, add --port N. With --port 0, any free one is used."
        ) from None
    with listener:
        app = create_app(games, port := listener.getsockname()[1])
        server = make_server(HOST, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno())
    try:
        yield server
    finally:
        server.server_close()
        app.extensions["memory"].close()
