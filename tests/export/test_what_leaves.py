"""What other programs and other people are given."""

import io
import json

import pytest
from PIL import Image
from support import CORNERS, red, run


@pytest.mark.parametrize("saved", [{}, {"progressive": True}, {"turned": 6}, {"format": "PNG"}])
def test_no_metadata_of_a_photo_reaches_the_pdf(game, saved):
    exif, photo = Image.Exif(), io.BytesIO()
    exif[0x010E], exif[0x0112] = "Safe house", saved.pop("turned", 1)
    Image.new("RGB", (360, 360), "red").save(photo, **{"format": "JPEG"} | saved, exif=exif, comment=b"Safe house")
    game.write("images/a.jpg", photo.getvalue() + b"Safe house, in a trailer")
    out = game.layout("front: {image: a.jpg}").build()
    images = [found for page in out.pdf() for found in page.get_objects() if found.type == 3]
    assert {b"Safe house" in bytes(image.get_data(decode_simple=True)) for image in images} == {False}
    assert images[0].get_bitmap().to_pil().convert("RGB").getpixel((9, 9))[0] > 250


def saved_object(game, *options):
    assert run("export", "tts", game.path, "-o", game.out, *options).exit_code == 0
    return json.loads((game.out / f"{game.path.name}.json").read_text())["ObjectStates"][0]


def test_a_changed_deck_has_new_addresses_and_plain_names(game):
    before = saved_object(game, "--base-url", "https://example.org/my game/")["CustomDeck"]["1"]
    deck = saved_object(game.edit("needs.yaml", "title: Rest", "title: A **long** rest"))
    names = [
        [sheet[side].rpartition("/")[2] for side in ("FaceURL", "BackURL")]
        for sheet in (before, deck["CustomDeck"]["1"])
    ]
    assert before["FaceURL"].startswith("https://example.org/my%20game/")
    assert (names[0][0] != names[1][0], names[0][1] == names[1][1]) == (True, True)
    assert sorted(file.name for file in game.out.glob("*.png")) == sorted(names[1])
    assert deck["ContainedObjects"][-1]["Nickname"] == "A long rest"


@pytest.mark.parametrize("url", ["example.org/a", "https://example.org/a?dl=1", "https://", ""])
def test_a_base_url_that_is_no_folders_address_is_refused(game, url):
    assert run("export", "tts", game.path, "-o", game.out, "--base-url", url).exit_code == 2


@pytest.mark.parametrize(
    ("size", "asked"), [("poker", b"DuplexFlipLongEdge"), ("poker landscape", b"DuplexFlipShortEdge")]
)
def test_a_two_sided_shop_file_asks_for_both_sides(game, size, asked):
    game.edit("game.yaml", "size: poker", f"size: {size}").build("--print", "shop")
    assert asked in (game.out / "shop-needs.pdf").read_bytes()


def test_a_landscape_card_is_turned_for_a_preset_with_its_back_behind_it(game):
    game.edit("game.yaml", "size: poker", "size: poker landscape").layout(CORNERS.replace("3 * n", "9"))
    assert run("export", "png", game.path, "-o", game.out, "--preset", "gamecrafter").exit_code == 0
    front, back = (Image.open(game.out / f"needs-a-{side}.png") for side in ("front", "back"))
    assert front.size == (825, 1125)
    assert red(front).getbbox() == pytest.approx(red(back.transpose(Image.FLIP_LEFT_RIGHT)).getbbox(), abs=2)
