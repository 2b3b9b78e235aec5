"""Times the studio's answer to typing and to a save: the card laid out, drawn and sent as a PNG."""

import re
import shutil
import statistics
import time
from pathlib import Path
from string import ascii_uppercase

from generator.assets.folder import shipped_games
from generator.base.problems import Problems
from generator.load.game import load_game
from generator.model.texts import all_texts
from generator.studio.app import create_app

_FACE = re.compile(r"faces/[\w-]+\.png")
_PORT = 8765  # only named in the requests, which use no socket


def redraw_seconds(game: str, language: str, key: str, repeats: int) -> float:
    app = create_app([game], _PORT)
    address, headers = f"http://127.0.0.1:{_PORT}/translate/{game}/{language}/preview", {"X-Token": app.config["TOKEN"]}
    times: list[float] = []
    while len(times) <= repeats:
        started, form = time.perf_counter(), {"key": key, "text": "word " * (len(times) % 10 + 1)}
        response = app.test_client().post(address, data=form, headers=headers)
        if response.status_code == 202:  # it is still reading the game
            time.sleep(0.1)
        elif response.status_code == 200 and "<img" in response.get_json()["pictures"]:
            times.append(time.perf_counter() - started)
        else:
            raise SystemExit(f"The studio drew nothing for {key} of {game}.")
    return statistics.median(times[1:])


def saved_row_seconds(game: str, key: str, folder: Path, repeats: int) -> float:
    """From the save of a copy of the game, with one word of this text changed."""
    copy = Path(shutil.copytree(shipped_games()[game], folder / game))
    loaded = load_game(copy, {}, Problems())
    assert loaded
    text, client = all_texts(loaded[0])[key], create_app([str(copy)], _PORT).test_client()
    lines, line = list(text.position.source.lines), text.position.line - 1
    line += lines[line].endswith((">-", "|", "|-", ">"))
    word = text.value.split()[0]
    base, times = f"http://127.0.0.1:{_PORT}/design/{game}/", []

    def settled() -> set[str]:
        while (response := client.get(f"{base}state")).status_code == 202:
            time.sleep(0.1)
        return set(_FACE.findall(response.get_json()["pieces"]))

    for letter in ascii_uppercase[:repeats]:
        before = settled()
        lines[line] = text.position.source.lines[line].replace(word, f"{word[:-1]}{letter}", 1)
        (copy / text.position.source.name).write_text("\n".join(lines), encoding="utf-8")
        started = time.perf_counter()
        changed = set(_FACE.findall(client.get(f"{base}state?early").get_json()["pieces"])) - before
        if client.get(base + min(changed)).status_code != 200:
            raise SystemExit(f"The studio drew nothing for {key} of {game}.")
        times.append(time.perf_counter() - started)
    settled()
    return statistics.median(times)
