"""A stranger's game runs no code, and reaches nothing outside its folder and the one that it is built into."""

import json
import socket
from pathlib import Path

import pytest
from support import run, snapshot

from generator.base.problems import UsageError
from generator.storage.names import FileNames, default_folder
from generator.storage.writing import write_output

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}<path d="M0 0H9V9z"/></svg>'


@pytest.fixture
def outside(game):
    folder = game.path.parent / "outside"
    folder.mkdir()
    (folder / "secret.yaml").write_text("- title: Classified\n", encoding="utf-8")
    (folder / "secret.svg").write_text(SVG.format(""), encoding="utf-8")
    return folder


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account cannot make symbolic links")


def assert_refused(game, code="outside-folder"):
    problems = game.problems()
    assert code in [problem["code"] for problem in problems]
    assert "Classified" not in str(problems)


@pytest.mark.parametrize("name", ["../outside/secret.yaml", "..\\outside\\secret.yaml", "{}/secret.yaml", "C:/x.yaml"])
def test_a_path_that_leaves(game, outside, name):
    assert_refused(game.edit("game.yaml", "needs.yaml", name.format(outside)))


def test_an_image_that_leaves(game, outside):
    assert_refused(game.layout("front: {image: ../outside/secret.svg}"))


@pytest.mark.parametrize(
    "name",
    ["needs.yaml", "rulebook.yaml", "layouts/needs.yaml", "layouts/theme.yaml", "fonts/a.ttf", "icons/shield.svg"],
)
def test_a_linked_file(game, outside, name):
    (game.path / name).unlink(missing_ok=True)
    link(game.path / name, outside / "secret.yaml")
    assert_refused(game)


@pytest.mark.parametrize("name", ["icons", "layouts", "fonts"])
def test_a_linked_folder(game, outside, name):
    link(game.path / name, outside)
    assert_refused(game)


@pytest.mark.parametrize(
    ("svg", "code"),
    [
        (SVG.format('<use href="../../outside/secret.svg#a"/>'), "bad-image"),
        (SVG.format('<image href="../../outside/secret.svg"/>'), "outside-folder"),
        ('<!DOCTYPE svg [<!ENTITY x SYSTEM "../../outside/secret.yaml">]>' + SVG.format("&x;"), "bad-image"),
    ],
)
def test_an_svg_that_refers_outside(game, outside, svg, code):
    assert_refused(game.write("icons/shield.svg", svg), code)


def test_a_linked_locale(game, outside):
    link(game.path / "locales/es.yaml", outside / "secret.yaml")
    assert game.problem("--lang", "es")["code"] == "outside-folder"


@pytest.mark.parametrize("way", ["door", "loop/../door"])
def test_a_linked_locales_folder_is_neither_read_nor_written(game, outside, way):
    (outside / "fr.yaml").write_bytes(b"game.title: Classified")
    before = snapshot(outside)
    for name, target in {"loop": "loop", "door": outside, "locales": way}.items():
        link(game.path / name, target)
    assert "(there are: none)" in run("check", game.path, "--lang", "fr").stderr
    assert "outside the game's folder" in game.translate("init", code=2).stderr
    assert snapshot(outside) == before


@pytest.mark.parametrize("target", ["../outside/secret.yaml", "../outside", "."])
def test_a_copy_follows_no_link_out_or_round(game, outside, target):
    link(game.path / "more", target)
    result = run("new", game.out, "--from", game.path)
    assert (result.exit_code, '"more" is' in result.stderr, game.out.exists()) == (2, True, False)


@pytest.mark.parametrize(
    "content",
    [
        "front: !!python/object/apply:os.mkdir [ran]",
        "front: {text: !!python/name:os.mkdir ran}",
        'front: {text: "{{ title.__class__ }}"}',
        "front: {text: \"{{ game['__class__'] }}\"}",
        "front: {text: \"{{ title | attr('value') }}\"}",
        'front: {text: "{{ title.value.upper() }}"}',
        "front: {text: \"{% include 'game.yaml' %}\"}",
    ],
)
def test_no_code_runs(game, tmp_path, monkeypatch, content):
    monkeypatch.chdir(tmp_path)
    assert "error" in [problem["severity"] for problem in game.layout(content).problems()]
    assert not Path("ran").exists()


def test_no_address_is_fetched(game):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/a.svg"
        prolog = f'<?xml-stylesheet href="{url}"?><!DOCTYPE svg SYSTEM "{url}">'
        game.write("icons/shield.svg", prolog + SVG.format(f"<style>@import '{url}';</style>")).build()
        for part in (f'<use href="{url}#a"/>', f'<image href="{url}"/>', f'<g fill="url({url})"/>'):
            assert_refused(game.write("icons/shield.svg", SVG.format(part)), "bad-image")
        assert_refused(game.layout(f'front: {{image: "{url}"}}'), "missing-image")
        assert_refused(game.edit("game.yaml", "needs.yaml", f"{url}.csv"), "missing-file")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("command", [["export", "png"], ["export", "tts"], ["build", "--print", "shop"]])
def test_names_in_a_game_choose_no_place(game, tmp_path, command):
    ids = ["../../a", "..\\..\\a", str(tmp_path / "a"), "C:a", "..", "NUL"]
    game.rows(json.dumps([{"id": name, "title": "A"} for name in ids])).edit("game.yaml", "  needs:", '  "C:aux":')
    before = snapshot(tmp_path)
    assert run(*command, game.path, "-o", game.out).exit_code == 0
    written = {Path(name) for name in snapshot(tmp_path).keys() - before.keys()}
    assert {path.parent.as_posix() for path in written} - {"out/editions"} == {"out"}
    assert not [path for path in written if set(path.name) & set(":\\")]


@pytest.mark.parametrize("name", ["con", "NUL", "Com1", "lpt²", "aux."])
def test_no_file_is_named_as_a_windows_device(name):
    assert FileNames().stem(name) == f"{name.strip('.')}-2"


@pytest.mark.parametrize("tag", ["../en", "en/../..", "en-x-../a", "C:en"])
def test_a_language_is_no_path(game, tag):
    assert_refused(game.edit("game.yaml", "language: en", f"language: {tag}"), "unknown-language")


def test_the_default_folder_lies_under_output(game, outside, monkeypatch):
    monkeypatch.chdir(game.path)
    assert default_folder("..", "en") == Path("output/game/en")
    link(game.path / "output/a", outside)
    with pytest.raises(UsageError, match="through a link"):
        default_folder("a", "en")
    link(game.path / "output/village-needs", outside)
    assert (run("build", ".").exit_code, (outside / "en").exists()) == (2, False)


def test_an_old_manifest_removes_nothing_outside(game, outside):
    (outside / "a.pdf").touch()
    names = ["../outside/a.pdf", "..\\outside\\a.pdf", str(outside / "a.pdf"), "\0.pdf", "a" * 999 + ".pdf"]
    game.write("../out/reprint.json", json.dumps({"pieces": [{"faces": [{"file": name} for name in names]}]})).build()
    write_output(game.out, [("kit.pdf", b"")], unlisted=names)
    assert (outside / "a.pdf").exists()


@pytest.mark.parametrize(
    ("name", "target", "code"), [("editions", "", 2), (".kitpress-writing", "", 0), ("kit.pdf", "secret.yaml", 2)]
)
def test_no_link_in_the_output_is_written_through(game, outside, name, target, code):
    before = snapshot(outside)
    link(game.out / name, outside / target)
    assert (run("build", game.path, "-o", game.out).exit_code, snapshot(outside)) == (code, before)


@pytest.mark.parametrize("name", ["../outside/secret.yaml", "door/secret.yaml"])
def test_a_forged_list_of_moves_reaches_nothing_outside(game, outside, name):
    before, scratch = snapshot(outside), "../out/.kitpress-writing"
    game.write(f"{scratch}/new/door/a", "").write(f"{scratch}/outside/a", "")
    game.write(f"{scratch}/moves.json", json.dumps([[f".kitpress-writing/new/{name}", name]]))
    link(game.out / "door", outside)
    write_output(game.out, [("kit.pdf", b"")])
    assert snapshot(outside) == before
