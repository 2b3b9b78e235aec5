"""A large deck's faces are written at once, and shared among processes. None of that may show."""

import multiprocessing

import pytest
from PIL import ImageChops
from support import Output, run, snapshot

from generator import api
from generator.pipeline import decks

TEXTS = ["Define **{reward}** [cow] (x\\y)", "عَرَب و لا", "น้ำ ที่ 字 一 ⼀", "A final office"]


@pytest.fixture
def large(game, monkeypatch):
    monkeypatch.setattr(decks, "WORTH_SHARING", 0)
    rows = (
        f"- {{id: r{n}, title: Card {n}, icon: sun, text: '{TEXTS[n % 4]}', copies: {1 + (n == 7)}}}\n"
        for n in range(decks.LARGE)
    )
    return game.rows("".join(rows)).edit("game.yaml", "size: poker", "size: mini")


def built(game, name, *options):
    assert run("build", game.path, "-o", game.out / name, *options).exit_code == 0
    return Output(game.out / name)


def test_the_bytes_are_the_same_on_any_number_of_cores(large, monkeypatch):
    results = []
    for count in (1, 3):
        monkeypatch.setattr(decks, "cores", lambda count=count: count)
        results.append(snapshot(built(large, str(count), "--ink", "low").folder))
    assert results[0] == results[1]


def test_it_looks_as_a_small_deck_would(large, monkeypatch):
    written = built(large, "large", "--kits", "2", "--ink", "low", "--only", "needs/r7", "--only", "needs/r2")
    monkeypatch.setattr(decks, "LARGE", 10**6)
    plain = built(large, "small", "--kits", "2", "--ink", "low", "--only", "needs/r7", "--only", "needs/r2")
    assert (written.folder / "reprint.json").read_bytes() == (plain.folder / "reprint.json").read_bytes()
    assert written.pages("reprint.pdf") == plain.pages("reprint.pdf")
    for page in range(1, len(plain.pdf("reprint.pdf")) + 1):
        assert not ImageChops.difference(written.image(page, "reprint.pdf"), plain.image(page, "reprint.pdf")).getbbox()


def test_a_problem_in_a_helpers_share_is_reported_at_its_line(large):
    problem = large.edit("needs.yaml", f"Card {decks.LARGE - 1},", "Card " * 300 + ",").problem()
    assert (problem["code"], problem["line"]) == ("overflow", decks.LARGE)


def test_the_api_starts_no_process(large, monkeypatch):
    monkeypatch.setattr(multiprocessing, "get_context", None)
    assert api.check(large.path).counts == {"needs": decks.LARGE + 1}
