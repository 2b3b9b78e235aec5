import io

import pypdfium2 as pdfium
import pytest
from PIL import ExifTags, Image, ImageCms
from support import run, where

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def halves(size=(900, 1800)):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def colours(output, *points, name="kit.pdf"):
    """At points of the first front, in mm."""
    face = output.pieces[0]["faces"][0]
    image = output.image(face["page"], face["file"])
    return [image.getpixel((4 * (face["box"][0] + x), 4 * (face["box"][1] + y))) for x, y in points]


def near(*expected):
    return [pytest.approx(colour, abs=6) for colour in expected]


@pytest.mark.parametrize(("suffix", "kind"), [("jpg", "JPEG"), ("png", "PNG"), ("webp", "WEBP"), ("gif", "GIF")])
def test_every_format_prints(game, suffix, kind):
    game.layout(f"front: {{image: a.{suffix}, fit: cover}}").write(f"images/a.{suffix}", saved(halves(), kind))
    assert colours(game.build(), (30, 10), (30, 80)) == near(RED, BLUE)


def test_a_photograph_stands_upright(game):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    game.write("images/a.jpg", saved(halves().rotate(90, expand=True), "JPEG", exif=exif))
    assert colours(game.layout("front: {image: a.jpg, fit: cover}").build(), (30, 10), (30, 80)) == near(RED, BLUE)


def test_a_profile_is_followed(game):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    game.write("images/a.jpg", saved(halves(), "JPEG", icc_profile=swapped))
    assert colours(game.layout("front: {image: a.jpg, fit: cover}").build(), (30, 10), (30, 80)) == near(BLUE, RED)


def test_it_is_reduced_to_300_dpi_and_embedded_once(game):
    game.layout("front: {column: [{image: a.jpg, width: 25.4}, {text: '{{ title }}'}]}\nback: none")
    output = (
        game.rows("- {title: A, copies: 12}\n- title: B")
        .write("images/a.jpg", saved(halves((2000, 3000)), "JPEG"))
        .build()
    )
    images = [one for page in output.pdf() for one in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE], max_depth=9)]
    assert all(300 <= image.get_px_size()[0] <= 340 for image in images)
    assert len(images) >= 13
    assert (game.out / "kit.pdf").read_bytes().count(b"/DCTDecode") == 1


@pytest.mark.parametrize(("more", "seen"), [("", RED), (", focus: 50% 90%", BLUE), (", valign: bottom", BLUE)])
def test_a_portrait_in_a_wide_box_keeps_its_head_or_its_focus(game, more, seen):
    game.layout(f"front: {{column: [{{image: a.png, fit: cover, height: 30{more}}}]}}")
    assert colours(game.write("images/a.png", saved(halves())).build(), (30, 2), (30, 28)) == near(seen, seen)


@pytest.mark.parametrize("mode", ["duplex", "simplex", "shop"])
def test_too_few_pixels_are_reported_in_every_mode(game, mode):
    game.layout("front: {image: a.png, fit: cover}").write("images/a.png", saved(halves((90, 130))))
    assert where(game.problem("--print", mode)) == ("layouts/needs.yaml", 1, "low-resolution")


def test_a_finished_face_keeps_its_border_and_gets_a_bleed(game):
    face = Image.new("RGB", (756, 1056), RED)
    face.paste(BLUE, (24, 24, 732, 1032))
    game.layout("front: {image: a.png, fit: cover}").write("images/a.png", saved(face))
    found = colours(game.build("--print", "shop"), (-2.5, 40), (1.5, 40), (2.5, 40), (30, 85.5), (30, 86.5), (30, 90))
    assert found == near(RED, RED, BLUE, BLUE, RED, RED)


def test_white_words_on_a_photograph_stay_readable_in_low_ink(game):
    game.layout("front: {stack: [{image: a.png, fit: cover}, {text: Night, size: 40, colour: white, at: centre}]}")
    output = game.write("images/a.png", saved(Image.new("RGB", (900, 1300), "#102040"))).build("--ink", "low")
    assert max(min(colour) for colour in colours(output, *((x / 4, 45) for x in range(60, 190)))) > 240


@pytest.mark.parametrize(
    ("data", "said"),
    [(b"\0\0\0\x18ftypheic" + bytes(40), "Most Compatible"), (saved(halves())[:200], "not a readable"), (b"", "a.png")],
)
def test_what_cannot_be_read_is_named(game, data, said):
    problem = game.layout("front: {image: a.png}").write("images/a.png", data).problem()
    assert "a.png" in problem["message"]
    assert said in problem["message"] + problem["hint"]


def test_a_hairline_is_faint_in_a_png_as_on_paper(game):
    game.layout("front: {stack: [{shape: line, at: centre, width: 50, stroke: black, stroke_width: 0.02}]}")
    assert run("export", "png", game.path, "-o", game.out, "--dpi", "100").exit_code == 0
    with Image.open(game.out / "needs-a-front.png") as image:
        assert 225 < image.convert("L").getextrema()[0] < 255  # it covers a twelfth of a pixel
