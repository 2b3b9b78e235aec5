import io
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import Image
from support import snapshot

from generator.translate.files import Locales

RULEBOOK = "- {id: aim, title: Aim, text: Name a need.}"
PLAYERS = "params:\n  players: {value: 4, min: 2, max: 6}\n  min_players: 2"


def test_the_gallery_shows_facts_languages_and_real_pieces(studio, game):
    game.add("players: 3–6\nduration: About {reward} min").locale().edit(
        "locales/es.yaml", "reviewed", "model-translated"
    )
    html = studio.ask("/").text
    assert "Village Needs Players 3–6 Time About 5 min English Español*, model-translated" in studio.words(html)
    assert html.count('src="/pictures/village-needs/en/') == 2
    english, spanish = (studio.ask(f"/pictures/village-needs/{tag}/0.png").data for tag in ("en", "es"))
    assert Image.open(io.BytesIO(english)).size == (401, 560)
    assert english != spanish


def test_two_games_of_one_name_and_a_broken_one_all_have_their_place(visit, game, tmp_path):
    broken = game.copied_into(tmp_path / "other").write("game.yaml", "format: 9")
    studio = visit(game.path, game.path / "game.yaml", broken.path, game.path / "needs.yaml")
    html = studio.ask("/").text
    assert html.count('<li class="tile"') == 3
    assert 'href="/design/village-needs-2/"' in html
    assert studio.once("/print/village-needs-2/").location == "/design/village-needs-2/"
    assert "Needs is ready" in studio.words(studio.kit("needs")[1])


@pytest.mark.parametrize(
    ("choices", "options"),
    [
        ({}, "--set players=4"),
        (
            {"language": "es", "paper": "letter", "printer": "simplex", "ink": "low,grey", "tables": 3, "players": 6},
            "--lang es --paper letter --print simplex --ink low,grey --kits 3 --set players=6",
        ),
        ({"printer": "shop"}, "--print shop"),
    ],
)
def test_the_downloads_are_the_files_that_build_writes(studio, game, choices, options):
    game.edit("game.yaml", "params:", PLAYERS).edit("game.yaml", "kind: cards", "kind: cards\n    copies: players")
    game.write("rulebook.yaml", RULEBOOK)
    game.locale(
        rulebook_aim_title={"source": "Aim", "text": "Fin"}, rulebook_aim_text={"source": "Name a need.", "text": "Di."}
    )
    before = snapshot(game.path.parent)
    address, html = studio.kit(**{"players": 4} | choices)
    assert snapshot(game.path.parent) == before
    built = list(game.build(*options.split()).folder.glob("*.pdf"))
    assert html.count(" download>") == len(built) > 1
    for file in built:
        assert studio.ask(address + file.name).data == file.read_bytes()


def test_it_counts_the_sheets_and_shows_every_page(studio):
    address, html = studio.kit(tables=4, ink="grey")
    assert "3 sheets of A4 for the 4 kits 1 of plain paper pages 1–2 2 of card pages 3–6" in studio.words(html)
    assert html.count("-small.png") == 6
    red, green, _ = Image.open(io.BytesIO(studio.ask(address + "kit.pdf/3-small.png").data)).split()
    assert red == green
    assert red.getextrema()[0] < 100
    studio.ask(address + "kit.pdf/7-small.png", status=404)


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"tables": "51"}, "The number of tables must be 1 to 50."),
        ({"tables": "many"}, "The number of tables must be 1 to 50."),
        ({"players": "1"}, "The number of players must be 2 or more."),
        ({"paper": "a9"}, "Choose the paper."),
        ({"language": "all"}, "Choose the language."),
    ],
)
def test_a_wrong_choice_is_explained(studio, game, choice, message):
    game.edit("game.yaml", "params:", PLAYERS)
    form = {"language": "en", "paper": "a4", "printer": "duplex", "ink": "colour", "tables": "1", "players": "4"}
    assert studio.refusal("/print/village-needs/kits", form | choice) == message


def test_a_build_says_how_far_it_is_and_stops_when_another_replaces_it(studio, monkeypatch):
    ended = threading.Event()

    def endless(_job, progress):
        try:
            while True:
                progress("Laying out", 2, 5)
        finally:
            ended.set()

    form = {"language": "en", "paper": "a4", "printer": "duplex", "ink": "colour", "tables": "1"}
    with monkeypatch.context() as patch:
        patch.setattr("generator.studio.printing.printout", endless)
        ticket = studio.ask("/print/village-needs/kits", form)["ticket"]
        while not (step := studio.once(f"/print/village-needs/kits/{ticket}/").json)["total"]:
            pass
    assert step == {"stage": "Laying out", "done": 2, "total": 5}
    assert "is ready" in studio.kit(replaces=ticket)[1]
    assert ended.is_set()


def test_builds_and_drawings_at_one_time_do_not_disturb_each_other(studio, game):
    def files(ink):
        address, _ = studio.kit(ink=ink)
        return [studio.ask(address + name).data for name in ("kit.pdf", "rulebook.pdf", "kit.pdf/3-small.png")]

    game.write("rulebook.yaml", RULEBOOK)
    inks = ["colour", "grey", "low"]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(files, inks))
    assert together == list(map(files, inks))


def test_an_unfinished_translation_is_printed_as_a_draft_and_says_so(studio, game):
    game.locale(needs_rest_text=None)
    assert "Español 1 text to do" in studio.words(studio.ask("/print/village-needs/").text)
    assert "It is a draft" in studio.kit(language="es")[1]


def test_a_shipped_translation_that_fails_can_be_printed_as_a_draft(studio, game, monkeypatch):
    inside = Locales._inside
    monkeypatch.setattr(Locales, "_inside", lambda self, name: replace(inside(self, name), writable=False))
    game.locale(needs_rest_text="Silencio. " * 200)
    assert 'name="draft"' in studio.kit(language="es")[1]


def test_an_error_in_the_original_offers_no_draft(studio, game):
    game.edit("needs.yaml", "Quiet, and time to sleep.", "Quiet. " * 400)
    html = studio.kit()[1]
    assert "cannot be made yet" in html and 'name="draft"' not in html


def test_an_error_gives_its_file_and_line_and_no_download(studio, game):
    game.locale(needs_rest_text="Silencio. " * 200)
    address, html = studio.kit(language="es")
    assert f"Error in locales/es.yaml, line {game.problem('--lang', 'es')['line']}" in studio.words(html)
    assert 'name="draft"' in html
    studio.ask(address + "kit.pdf", status=404)
    assert "It is a draft" in studio.kit(language="es", draft="yes")[1]
