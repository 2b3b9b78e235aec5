"""A new game, started in the studio."""

import io
from pathlib import Path

import pytest
from PIL import Image

CARDS = b"Name,Text,Image\nFox,It runs.,fox.png\nOwl,It sees.,fox.png\n"


def picture():
    Image.new("RGB", (900, 900), "orange").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def form(files, name="My game", original=""):
    return {"name": name, "original": original, "file": [(io.BytesIO(data), file) for file, data in files.items()]}


def test_a_spreadsheet_and_its_pictures_become_a_game_that_prints(studio):
    address = studio.ask("/design/", form({"Wild.csv": CARDS, "fox.png": picture()}))["address"]
    assert address == "/design/My-game/" and "It runs" in studio.ask(address + "state")["pieces"]
    assert Path("My-game/Wild.csv").read_bytes() == CARDS and list(Path("My-game").rglob("fox.png"))
    assert "is ready" in studio.kit("My-game")[1]


def test_a_copy_gets_a_folder_of_its_own_and_replaces_none(studio):
    studio.ask("/design/", form({}, "../Ours", "village-needs"))
    assert Path("Ours/needs.yaml").is_file() and "/design/Ours/" in studio.ask("/design/").text
    assert "exists already" in studio.refusal("/design/", form({}, "Ours", "village-needs"))


@pytest.mark.parametrize(
    ("files", "status", "words"),
    [
        ({}, 400, "Choose one spreadsheet"),
        ({"a.csv": CARDS, "run.exe": b""}, 400, "neither a spreadsheet nor a picture"),
        ({"a.csv": b"Title,Copies\nA,many\n"}, 422, "line 2"),
        ({f"{n}.png": b"PNG" for n in range(501)}, 413, "200 MB, in 500 files"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(studio, files, status, words):
    assert words in studio.refusal("/design/", form(files), status)
    assert not list(Path().iterdir())
