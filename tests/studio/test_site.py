import re
from urllib.parse import unquote

import pytest
from click.testing import CliRunner
from support import GAME, NEEDS, GameFolder, Output, snapshot

from generator.cli.studio import site


def publish(folder, *games):
    return CliRunner().invoke(site, [*(str(game.path) for game in games), "-o", str(folder)], catch_exceptions=False)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    game = GameFolder(tmp_path_factory.mktemp("site") / "village-needs").write("game.yaml", GAME).rows(NEEDS)
    game.locale(game_title="<x-evil>", rulebook_aim_title={"source": "Aim", "text": "Fin"})
    game.edit("locales/es.yaml", "reviewed", "model-translated")
    game.write("rulebook.yaml", "- {id: aim, title: Aim}").write("LICENSE.md", "Ours.")
    result = publish(game.path.parent / "first", game)
    assert result.exit_code == 0, result.output
    assert "Wrote 12 kits" in result.output
    return game, (game.path.parent / "first").rename(game.path.parent / "memory stick")


def test_there_is_a_kit_for_every_language_and_paper_in_colour_and_in_black_and_white(published):
    game, folder = published
    assert {file.name for file in folder.rglob("*-kit-*.pdf")} == {
        f"village-needs-{tag}-kit-{paper}-{style}.pdf"
        for tag in ("en", "es")
        for paper in ("a4", "letter", "a3")
        for style in ("colour", "black-and-white")
    }
    built = game.build("--lang", "es", "--paper", "letter", "--print", "simplex", "--ink", "low,grey").folder
    spanish = Output(folder / "village-needs" / "es")
    for name in ("kit", "rulebook"):
        own = f"village-needs-es-{name}-letter-black-and-white.pdf"
        assert (spanish.folder / own).read_bytes() == (built / f"{name}.pdf").read_bytes()
        red, green, blue = spanish.image(1, own).split()
        assert red == green == blue


def test_every_link_is_relative_and_every_file_is_linked(published):
    folder, linked = published[1], {"index.html"}
    for file in [*folder.glob("*.html"), *folder.rglob("*.css")]:
        for address in re.findall(r'(?:href=|src=|url\()"([^"#]+)', file.read_text(encoding="utf-8")):
            linked.add((file.parent / unquote(address)).relative_to(folder).as_posix())
    assert linked == set(snapshot(folder)) - {".kitpress-files.json"}


def test_it_says_which_translations_are_model_translated_and_shows_text_as_text(published):
    index, page = ((published[1] / name).read_text(encoding="utf-8") for name in ("index.html", "village-needs.html"))
    _, english, spanish = page.split('class="panel edition"')
    assert "Model-translated" in index and "Model-translated" in spanish and "Model-translated" not in english
    assert "&lt;x-evil" in page and "<x-evil" not in page
    assert "<script" not in index + page


def test_it_works_from_a_folder_on_a_phone(published, page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((published[1] / "index.html").as_uri())
    page.get_by_role("link", name="Village Needs").click()
    page.wait_for_url("**/village-needs.html")
    assert page.evaluate("[...document.images].map((picture) => picture.naturalWidth > 0)") == [True] * 7
    assert page.evaluate("document.fonts.load('bold 1em \"Roboto Slab\"', 'V').then((fonts) => fonts.length)") == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.get_by_role("link", name=re.compile("A4 kit.*Spanish, A4, black and white")).count() == 1


def test_what_has_errors_is_left_out_aloud(game, tmp_path):
    result = publish(tmp_path / "site", game.locale(needs_rest_text=None))
    assert result.exit_code == 1
    assert "village-needs --lang es" in result.stderr and "needs.rest.text is not translated" in result.stderr
    assert "Español" not in (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert len(list((tmp_path / "site").rglob("*.pdf"))) == 6


def test_with_no_kit_nothing_is_written(game, tmp_path):
    result = publish(tmp_path / "site", game.write("game.yaml", "title: ["))
    assert result.exit_code == 1
    assert "game.yaml:1" in result.stderr
    assert not (tmp_path / "site").exists()
