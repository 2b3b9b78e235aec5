"""Times the studio's answer to a translator's typing: the card laid out, drawn and sent as a PNG."""

import statistics
import time

from generator.studio.app import create_app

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
