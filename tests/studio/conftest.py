import os
import shutil
import threading
import time
from contextlib import ExitStack
from html.parser import HTMLParser

import pytest

from generator.studio.app import create_app
from generator.studio.server import studio_server

PORT = 8765
CHROMIUM_OPTIONS = [
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run",
    "--disable-quic",
]  # fmt: skip
PATIENCE = 120_000  # milliseconds: only a failure waits so long


class Visitor:
    """Asks as the studio's own pages do, with no server and no browser."""

    def __init__(self, games):
        self.app = create_app([str(game) for game in games], PORT)
        self.token = self.app.config["TOKEN"]

    def once(self, address, form=None, headers=None):
        method = "GET" if form is None else "POST"
        return self.app.test_client().open(
            address, f"http://127.0.0.1:{PORT}", method=method, data=form, headers=headers
        )

    def ask(self, address, form=None, status=200):
        while (response := self.once(address, form, {"X-Token": self.token})).status_code == 202:
            time.sleep(0.02)
        assert response.status_code == status, response.text
        return response.json if response.is_json else response

    def words(self, html):
        parser, found = HTMLParser(), []
        parser.handle_data = found.append
        parser.feed(html)
        return " ".join("".join(found).split())

    def refusal(self, address, form=None, status=400):
        return self.words(self.ask(address, form, status)["html"])

    def kit(self, slug="village-needs", **choices):
        """The address of a finished build, and what the page then shows."""
        usual = {"language": "en", "paper": "a4", "printer": "duplex", "ink": "colour", "tables": "1"}
        address = f"/print/{slug}/kits/{self.ask(f'/print/{slug}/kits', usual | choices)['ticket']}/"
        return address, self.ask(address)["html"]


@pytest.fixture(autouse=True)
def work_folder(tmp_path_factory, monkeypatch):
    """Where the studio records editions."""
    monkeypatch.chdir(tmp_path_factory.mktemp("work"))


@pytest.fixture
def visit():
    with ExitStack() as stack:

        def start(*games):
            visitor = Visitor(games)
            stack.callback(visitor.app.extensions["memory"].close)
            return visitor

        yield start


@pytest.fixture
def studio(visit, game):
    return visit(game.path)


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium")
    if not program and not os.environ.get("CI"):
        pytest.skip("needs the program chromium on the PATH")
    assert program, "CI must install chromium"
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_OPTIONS)


@pytest.fixture
def page(chromium):
    """Fails the test if a script fails, or if anything is fetched from elsewhere."""
    with chromium.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE)
        page, faults = context.new_page(), []
        own = ("http://127.0.0.1:", "file:", "data:")
        page.on("pageerror", faults.append)
        page.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        yield page
    assert faults == []


@pytest.fixture
def address(game):
    """Of a real server for the game."""
    with studio_server([str(game.path)], 0) as server:
        thread = threading.Thread(target=server.serve_forever)
        thread.start()
        yield f"http://127.0.0.1:{server.port}"
        server.shutdown()
        thread.join()
