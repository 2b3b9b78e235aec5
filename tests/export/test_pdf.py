import io
import os
import re
import subprocess
import sys

import pypdfium2.raw as raw
import pytest
from PIL import Image
from support import ROOT, lines, snapshot, squashed, where

from generator.base.units import PT

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
FULL = "front: {image: %s, fit: cover}"


def colour_at(output, across, down):
    x, y, width, height = output.pieces[0]["faces"][0]["box"]
    return pytest.approx(output.image(3).getpixel((4 * (x + across * width), 4 * (y + down * height))), abs=12)


@pytest.mark.parametrize(
    "text",
    ["Żółć žčěř office", "Δημοκρατία Громада", "Người dân quyết định", "Ẹ̀tọ́ ɓ ɗ ŋ", "ประชาชนร่วมกันตัดสินใจ",
     "ប្រជាជនសម្រេចចិត្ត",
     "ပြည်သူများ ဆုံးဖြတ်", "लोग मिलकर निर्णय लेते हैं", "ሰዎች፡ይወስናሉ።", "大家一起决定。", "みんなで決める", "함께 결정합니다",
     "الناس يقررون معا", "אנשים מחליטים יחד", "5 ≥ 3 ★"],
)  # fmt: skip
def test_text_can_be_searched_where_it_is_printed(game, text):
    output = game.rows(f"- {{text: '{text}', copies: 2}}\n- text: '**{text}**'\n- text: '*{text}*'").build()
    assert all(squashed(text) in squashed(output.text(piece["faces"][0])) for piece in output.pieces)


def test_glyphs_lie_where_layout_put_them(game):
    game.layout("front: {text: 'AVA [cow] wave **To**day', padding: 10, size: 14}")
    (laid,), output = lines(game.front()), game.build()
    page = output.pdf()[2]
    text = page.get_textpage()
    start = text.get_text_range().index("AVA")
    first, last = text.get_charbox(start), text.get_charbox(text.get_text_range().index("day") + 2)
    assert first[0] * PT == pytest.approx(10.5 + 10, abs=0.2)
    assert last[2] * PT == pytest.approx(10.5 + 10 + laid.width, abs=0.2)
    assert 297 - first[1] * PT == pytest.approx(16.5 + laid.baseline, abs=0.1)
    assert raw.FPDFText_GetFontSize(text, start) == 14


def test_fonts_are_embedded_subsets_and_nothing_is_a_bitmap(game):
    output = game.rows("- {icon: cow, title: Żółć, text: '*žčěř* **ไทย** 中文'}").build()
    data = (output.folder / "kit.pdf").read_bytes()
    names = {name.decode() for name in re.findall(rb"/BaseFont /(\S+)", data)}
    assert all(re.match(r"[A-Z]{6}\+", name) for name in names)
    assert {"FiraSans-Italic", "NotoSansThai-Bold", "NotoSansCJKsc-Regular"} <= {name[7:] for name in names}
    assert len(data) < 150_000
    pdf = output.pdf()
    objects = [item for page in pdf for item in page.get_objects()]
    fonts = [raw.FPDFTextObj_GetFont(item) for item in objects if item.type == raw.FPDF_PAGEOBJ_TEXT]
    assert all(raw.FPDFFont_GetIsEmbedded(font) == 1 for font in fonts)
    assert raw.FPDF_PAGEOBJ_IMAGE not in {item.type for item in objects}
    assert b"/PrintScaling /None" in data
    assert b"/Duplex /DuplexFlipLongEdge" in data


def test_the_same_input_gives_the_same_bytes_in_any_process(game):
    game.write("rulebook.yaml", "- {title: Rules, text: 'Win {big} [cow] 中文 ไทย'}")
    game.edit("game.yaml", "language: en", "language: tpi").edit("game.yaml", "reward: 5", "reward: 5\n  big: 12345.5")
    results = []
    for seed, locale in (("1", "C"), ("2", "de_DE.UTF-8")):
        folder = game.path.parent / seed
        environment = os.environ | {"PYTHONHASHSEED": seed, "LC_ALL": locale, "TZ": f"Etc/GMT-{seed}"}
        command = [sys.executable, "-m", "generator", "build", game.path, "-o", folder]
        subprocess.run(command, env=environment, cwd=ROOT, check=True, capture_output=True)
        results.append(snapshot(folder))
    assert [name.partition("/")[0] for name in sorted(results[0])] == [
        ".kitpress-files.json",
        "editions",
        "kit.pdf",
        "manifest.json",
        "rulebook.pdf",
    ]
    assert results[0] == results[1]


def two_tone(mode, kind, **options):
    """Red above, blue below."""
    image = Image.new("RGB", (360, 504), "blue")
    image.paste("red", (0, 0, 360, 252))
    image.convert(mode).save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("RGB", "PNG"), ("P", "PNG"), ("RGBA", "PNG"), ("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGB", "WEBP"), ("P", "GIF")],
)
def test_images_are_upright_and_keep_their_colours(game, mode, kind):
    output = game.write(f"images/a.{kind.lower()}", two_tone(mode, kind)).layout(FULL % f"a.{kind.lower()}").build()
    assert (colour_at(output, 0.5, 0.2), colour_at(output, 0.5, 0.8)) == ((255, 0, 0), (0, 0, 255))


def test_a_photo_is_turned_as_its_camera_says(game):
    (exif := Image.Exif())[0x0112] = 3
    output = game.write("images/a.jpg", two_tone("RGB", "JPEG", exif=exif)).layout(FULL % "a.jpg").build()
    assert colour_at(output, 0.5, 0.2) == (0, 0, 255)


def test_transparency_shows_what_is_behind(game):
    Image.new("RGBA", (360, 360), (0, 0, 0, 0)).save(saved := io.BytesIO(), "PNG")
    game.write("images/a.png", saved.getvalue()).layout("front: {image: a.png, fill: '#0f0'}")
    assert colour_at(game.build(), 0.5, 0.5) == (0, 255, 0)


def test_an_svg_keeps_its_colours_transforms_and_opacity(game):
    shapes = '<rect width="10" height="5" fill="red" opacity="0.5"/><g transform="translate(0 5)"><rect width="10" height="5" style="fill:blue"/></g>'  # noqa: E501
    output = game.write("images/a.svg", SVG.format(shapes)).layout(FULL % "a.svg").build()
    assert (colour_at(output, 0.5, 0.2), colour_at(output, 0.5, 0.8)) == ((255, 128, 128), (0, 0, 255))


def test_a_games_black_icon_is_tinted_and_hides_the_shipped_one(game):
    game.write("icons/cow.svg", SVG.format('<rect width="10" height="10"/>'))
    assert colour_at(game.layout("front: {icon: cow, colour: '#0f0'}").build(), 0.05, 0.2) == (0, 255, 0)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.svg", SVG.format('<rect width="5" height="5" fill="url(b.svg#g)"/>'), "not inside it"),
        ("a.svg", SVG.format('<foreignObject width="5" height="5"/><path d="M0 0h5v5"/>'), "only a browser"),
        ("a.jpg", b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        ("a.svg", SVG.format('<g id="a"><use href="#a"/></g>'), "nested"),
        ("a.svg", SVG.format(""), "nothing"),
        ("a.svg", "<svg", "readable"),
        ("a.png", two_tone("RGB", "PNG")[:80], "readable"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_a_picture_that_cannot_be_drawn_says_why(game, name, content, said):
    problem = game.write(f"images/{name}", content).layout(FULL % name).problem()
    assert (problem["file"], problem["line"]) == ("layouts/needs.yaml", 1)
    assert said in problem["message"]


def test_a_games_own_font(game):
    font = (ROOT / "fonts" / "RobotoSlab-Regular.ttf").read_bytes()
    font = font.replace("Roboto".encode("utf-16-be"), "Ourown".encode("utf-16-be"))
    game.write("fonts/any-name.ttf", font).add("fonts: {text: Ourown Slab}\n")
    output = game.build()
    assert b"+OurownSlab-Regular" in (output.folder / "kit.pdf").read_bytes()
    assert "Quiet, and time to sleep." in output.text(output.piece("rest")["faces"][0])
    assert where(game.write("fonts/bad.ttf", b"not a font").problem()) == ("fonts/bad.ttf", 1, "bad-font")


def test_every_kind_of_line_can_be_searched(game):
    texts = [
        "Plain words.",
        "*Slanted* office **bold**",
        "[hearts] first, then [cow]",
        "选举 **选举** a",
        "เลือกตั้ง",
        "سلام 12",
    ]
    game.rows("".join(f'- {{title: "{text}", text: "{text}"}}\n' for text in texts))
    output = game.build()
    found = "".join(squashed(output.text(piece["faces"][0])) for piece in output.pieces)
    assert [word for word in ("选举选举a", "เลือกตั้ง", "12") if word not in found] == []
