"""Make the manual's pictures of the studio: python -m scripts.studio_pictures. Needs chromium and the `test` extra."""

import contextlib
import io
import shutil
import tempfile
import threading

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from generator.studio.server import studio_server
from scripts.readme_pictures import DOCS

# By picture: the address, and what is there once the page is ready.
PAGES = {
    "print": ("print/peace-so-cracy/?people=24&printer=manual&made", "main:has(.work:not(:empty)):has(.tally)"),
    "translate": ("translate/participedia/ar/#organisations.next-voice.ability", ".editor:has(#pictures img)"),
    "design": ("design/participedia/", ".face"),
}


def photograph(page: Page, name: str) -> None:
    page.wait_for_timeout(4000)  # for the pictures
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.save(DOCS / "pictures" / f"studio-{name}.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as work, contextlib.chdir(work), studio_server([], 0) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": 860})
                for name, (address, ready) in PAGES.items():
                    page.goto(f"http://127.0.0.1:{server.port}/{address}")
                    page.locator(ready).first.wait_for(timeout=120_000)
                    if name == "print":
                        page.evaluate("document.querySelector('.columns').scrollIntoView()")
                    photograph(page, name)
        finally:
            server.shutdown()


if __name__ == "__main__":
    main()
