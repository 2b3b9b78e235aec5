import csv
import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image
from support import run


def export(game, kind, *options):
    result = run("export", kind, game.path, "-o", game.out, *options)
    assert (result.exit_code, result.stderr) == (0, ""), result.output
    return result


def picture(path):
    with Image.open(path) as image:
        return image.copy()


def test_png_has_a_file_for_each_face_at_the_size_asked(game):
    export(game.add("#\n  map: {kind: board, size: 500x300mm}\n"), "png", "--dpi", "100")
    rows = list(csv.reader((game.out / "pieces.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[1:] == [
        ["needs", "safety", "2", "needs-safety-front.png", "needs-safety-back.png"],
        ["needs", "rest", "1", "needs-rest-front.png", "needs-rest-back.png"],
        ["map", "map", "1", "map-map-front.png", ""],
    ]
    assert picture(game.out / "needs-rest-front.png").size == (248, 346)
    assert picture(game.out / "map-map-front.png").size == (1969, 1181)


def test_every_row_gets_a_file_of_its_own_inside_the_folder(game):
    export(
        game.rows("- title: Same\n- title: Same\n- id: a\n- id: A\n- id: ../../x\n- id: 'a:*'"), "png", "--dpi", "20"
    )
    assert len({file.name.lower() for file in game.out.glob("*-front.png")}) == 6
    assert sorted(path.name for path in game.out.parent.iterdir()) == ["out", "village-needs"]


@pytest.mark.parametrize(
    ("preset", "size"), [("mpc", (816, 1110)), ("mpc-us", (822, 1122)), ("gamecrafter", (825, 1125))]
)
def test_a_preset_has_its_exact_size_with_bleed_to_the_edge(game, preset, size):
    game.layout(
        "front: {stack: [{shape: rect, fill: '#f00'}, {shape: rect, at: centre, width: 63, height: 20, radius: 0.01}]}"
    )
    result = export(game.add("#\n  coins: {kind: tokens}\n"), "png", "--preset", preset)
    image = picture(game.out / "needs-a-front.png")
    assert (image.size, image.getpixel((0, 0)), image.getpixel((size[0] - 1, size[1] - 1))) == (
        size,
        *[(255, 0, 0)] * 2,
    )
    bleed = next(x for x in range(99) if image.getpixel((x, size[1] // 2))[0] < 128)
    assert 35 <= bleed <= 38
    assert "coins" in result.stdout


def test_a_picture_too_large_is_refused(game):
    result = run("export", "png", game.add("#\n  map: {kind: board, size: 2000x2000mm}\n").path, "-o", game.out)
    assert (result.exit_code, "--dpi" in result.stderr, game.out.exists()) == (2, True, False)


def test_an_error_exports_nothing(game):
    result = run("export", "tts", game.edit("needs.yaml", "shield", "sheild").path, "-o", game.out)
    assert (result.exit_code, game.out.exists()) == (1, False)


def test_tts_deals_every_copy_from_the_right_cell(game):
    game.layout(
        "front: {shape: rect, fill: '{{ hue }}'}\nback: {shape: rect, fill: \"{{ hue if n > 69 else 'black' }}\"}"
    )
    rows = "".join(f"- {{id: c{n}, n: {n}, hue: '#{3 * n:02x}0080', copies: {1 + n % 2}}}\n" for n in range(73))
    export(game.rows(rows).fields("{n: integer}").add("#\n  lone: {kind: cards}\n"), "tts")
    deck, lone = json.loads((game.out / "village-needs.json").read_bytes())["ObjectStates"]
    assert (deck["Name"], lone["Name"], lone["CardID"], list(lone["CustomDeck"])) == ("Deck", "Card", 300, ["3"])
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    grids = [(sheet["NumWidth"], sheet["NumHeight"], sheet["UniqueBack"]) for sheet in deck["CustomDeck"].values()]
    assert grids == [(10, 7, False), (2, 2, True)]
    images = {key: picture(Path(url2pathname(urlparse(s["FaceURL"]).path))) for key, s in deck["CustomDeck"].items()}
    dealt = []
    for card in deck["DeckIDs"]:
        sheet, image = deck["CustomDeck"][str(card // 100)], images[str(card // 100)]
        row, column = divmod(card % 100, sheet["NumWidth"])
        assert (max(image.size) <= 4096, image.mode, sheet["BackIsHidden"]) == (True, "RGB", True)
        spot = (column + 0.5) * image.width / sheet["NumWidth"], (row + 0.5) * image.height / sheet["NumHeight"]
        dealt.append(round(image.getpixel(spot)[0] / 3))
    assert dealt == [n for n in range(73) for _ in range(1 + n % 2)]


def test_tts_can_point_to_pictures_online(game):
    export(game, "tts", "--base-url", "https://example.org/kit/")
    (deck,) = json.loads((game.out / "village-needs.json").read_bytes())["ObjectStates"]
    assert deck["CustomDeck"]["1"]["BackURL"].startswith("https://example.org/kit/needs-1-backs-")
