import io

import pypdfium2 as pdfium
import pytest
import segno
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import ImageOps, ImageStat
from support import ROOT, book, lines, run, where, words

from generator.export.images import rendered

BITTER = (ROOT / "examples/wanderers/fonts/Bitter.ttf").read_bytes()


def picture(frame):
    (image,) = rendered([(frame, (252, 352))])
    return image.convert("RGB")


def darkness(game, properties):
    front = game.layout(f"front: {{padding: 5, text: Hamburg, size: 30, {properties}}}").front()
    return ImageStat.Stat(ImageOps.invert(picture(front).convert("L"))).sum[0]


def static(weight, name):
    font = instantiateVariableFont(TTFont(io.BytesIO(BITTER)), {"wght": weight})
    font["name"].names = []
    for number, text in {1: f"Slab {name}", 2: "Regular", 4: f"Slab {name}", 6: f"Slab-{name}", 16: "Slab"}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    del font["STAT"]
    font.save(file := io.BytesIO())
    return file.getvalue()


def test_a_variable_font_has_every_weight_and_is_regular_by_default(game):
    game.write("fonts/Bitter.ttf", BITTER)
    weights = [darkness(game, f"font: Bitter, weight: {weight}") for weight in (100, 400, 700, 900)]
    assert weights == sorted(set(weights))
    assert [darkness(game, "font: Bitter"), darkness(game, "font: Bitter, bold: yes")] == weights[1:3]


def test_a_static_family_gives_the_nearest_weight_or_the_one_named(game):
    for weight, name in (300, "Light"), (400, "Regular"), (900, "Black"):
        game.write(f"fonts/{name}.ttf", static(weight, name))
    light, regular, black = (darkness(game, f"font: Slab, weight: {weight}") for weight in (200, 400, 800))
    assert light < regular == darkness(game, "font: Slab") < black
    assert black == darkness(game, "font: Slab Black") == darkness(game, "font: Black.ttf")


def test_emoji_print_and_can_be_copied(game):
    output = game.rows("- {id: a, title: Luck, text: 🎲 🔥 👩🏽‍🌾}").build()
    assert "🎲 🔥" in output.text(output.pieces[0]["faces"][0])


def test_a_word_too_long_for_a_line_is_hyphenated_by_its_language(game):
    game.edit("game.yaml", "language: en", "language: de").edit("game.yaml", "size: poker", "size: mini")
    game.layout("front: {padding: 4, text: Geschwindigkeitsbegrenzungsüberschreitung, size: 9}")
    parts = [line.text for line in lines(game.front())]
    assert "".join(parts).replace("-", "") == "Geschwindigkeitsbegrenzungsüberschreitung"
    assert parts[0] in ("Geschwindigkeits-", "Geschwindigkeitsbe-", "Geschwindigkeitsbegren-")


def test_other_words_are_hyphenated_only_when_asked(game):
    layout = "front: {{padding: 12, text: Some extraordinarily uncomfortable representatives, size: 12, hyphenate: {}}}"
    plain, broken = ([line.text for line in lines(game.layout(layout.format(it)).front())] for it in ("no", "yes"))
    assert "extraordinarily" in plain
    assert broken[0] == "Some extraordinar-"


def test_urdu_is_set_in_nastaliq(game):
    game.edit("game.yaml", "language: en", "language: ur").rows("- {id: a, title: حفاظت, text: سب کے لیے امن}")
    assert run("build", game.path, "-o", game.out).exit_code == 0
    assert b"NotoNastaliqUrdu" in b"".join(fonts_in(game.out / "kit.pdf"))


def fonts_in(file):

    for page in pdfium.PdfDocument(file.read_bytes()):
        for text in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT], max_depth=9):
            yield text.get_font().get_base_name().encode()


def test_opacity_is_of_a_group_and_of_a_colour(game):
    squares = "[{shape: rect, fill: '#f00'}, {shape: rect, fill: '#00f'}]"
    group = picture(game.layout(f"front: {{opacity: 0.5, stack: {squares}}}").front())
    colour = picture(game.layout("front: {shape: rect, fill: '#0000ff80'}").front())
    assert [group.getpixel((99, 99)), colour.getpixel((99, 99))] == [pytest.approx((127, 127, 255), abs=2)] * 2


@pytest.mark.parametrize(
    ("angle", "language", "start", "end"),
    [(0, "en", (1, 176), (250, 176)), (90, "en", (126, 1), (126, 350)), (0, "ar-XB", (250, 176), (1, 176))],
)
def test_a_gradient_runs_as_the_words_do_and_turns_clockwise(game, angle, language, start, end):
    game.layout(f"front: {{shape: rect, fill: {{gradient: ['#f00', '#00f'], angle: {angle}}}}}")
    image = picture(game.front(language=language))
    assert image.getpixel(start) == pytest.approx((255, 0, 0), abs=20)
    assert image.getpixel(end) == pytest.approx((0, 0, 255), abs=20)


@pytest.mark.parametrize("effect", ["outline", "shadow"])
def test_outlined_and_shadowed_words_are_still_said_once(game, effect):
    game.layout(f"front: {{padding: 5, text: Storm, size: 40, {effect}: '#f00 1'}}")
    assert (255, 0, 0) in {colour for _, colour in picture(game.front()).getcolors(99999)}
    output = game.build()
    assert output.text(output.pieces[0]["faces"][0]) == "Storm"


@pytest.mark.parametrize("options", [(), ("--ink", "low,grey"), ("--lang", "ar-XB")])
def test_a_qr_code_prints_module_for_module_inside_its_quiet_zone(game, options):

    address = "https://example.org/peace"
    modules = [list(row) for row in segno.make_qr(address, error="m").matrix_iter(border=4)]
    game.layout(f"front: {{fill: blue, stack: [{{qr: '{address}', at: centre, width: {len(modules)}}}]}}")
    output = game.build(*options)
    face, count = output.pieces[0]["faces"][0], len(modules)
    image, left, top = output.image(face["page"]), face["box"][0] + 32 - count / 2, face["box"][1] + 44.5 - count / 2
    seen = [[min(image.getpixel((4 * (left + x), 4 * (top + y)))) < 128 for x in range(count)] for y in range(count)]
    assert seen == modules


def test_cards_are_numbered(game):
    game.write("layouts/needs.yaml", "front: {padding: 5, text: '{{ piece.number | pad(3) }}/{{ piece.total }}'}")
    assert sorted({words(piece.front) for piece in game.proof().pieces}) == ["001/2", "002/2"]


def test_a_polygon_keeps_its_shape_inside_the_cut(game):
    points = "50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%"
    image = picture(game.layout(f"front: {{shape: polygon, fill: '#f00', points: '{points}'}}").front())
    assert [image.getpixel((63, y)) for y in (41, 47)] == [(255, 255, 255), (255, 0, 0)]


@pytest.mark.parametrize(("key", "meant"), [("outline: red", "stroke"), ("weight: 2", "stroke_width")])
def test_a_text_property_on_a_shape_gets_a_hint_that_helps(game, key, meant):
    problem = game.layout(f"front: {{shape: rect, {key}}}").problem()
    assert where(problem)[:2] == ("layouts/needs.yaml", 1)
    assert meant in problem["hint"]


def test_a_rulebooks_link_shows_its_address_and_can_be_clicked(game):
    game.write("rulebook.yaml", "- {id: more, title: More, text: 'Read [the study](https://example.org/study).'}")
    assert "the study (https://example.org/study)" in book(game.proof())
    assert [link.address for link in game.proof().rulebook.links] == ["https://example.org/study"]


def test_a_cover_of_ones_own_keeps_the_credit(game):
    game.add("credit: Made by the village school.\n").write("rulebook.yaml", "- {id: a, title: Aim, text: Win.}")
    game.write("layouts/rulebook.yaml", "parts: {book-cover: {padding: 30, text: '{{ game.title }}'}}")
    assert "Made by the village school." in words(game.proof().rulebook.pages[0])
