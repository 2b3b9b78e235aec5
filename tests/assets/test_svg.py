"""A drawing prints as resvg draws the same file, and stays a vector wherever that is exact."""

import base64
import io

import pytest
from PIL import Image
from support import ROOT, where

from generator.assets.folder import Folder
from generator.assets.svg import read_svg
from generator.frame.art import Drawing
from scripts.compare_svg import difference

RED, BLUE = '<rect x="10" y="10" width="50" height="50" fill="red"/>', '<circle cx="60" cy="60" r="30" fill="blue"/>'
ZIGZAG = '<path d="M20 80L50 20L80 80" fill="none" stroke="green" stroke-width="18" {}/>'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
SQUARE = '<rect width="100" height="100" {}/>'
VECTORS = {
    "a frame as a clip": f'<clipPath id="c">{SQUARE.format("")}</clipPath><g clip-path="url(#c)">{RED}</g>',
    "a clip": f'<clipPath id="c">{BLUE}</clipPath><g clip-path="url(#c)">{RED}</g>',
    "an unused class": f"<style>.x{{fill:url(#none)}}</style>{RED}",
    "hidden text": f'<g style="display:none"><text>Notes</text></g>{RED}',
    "a late style": '<rect class="a" width="60" height="60"/><style>.a{fill:teal}</style>',
    "a descendant": '<style>g .a{fill:teal}</style><g><rect class="a" width="60" height="60"/></g>',
    "a rare colour": SQUARE.format('fill="lightgoldenrodyellow" stroke="darkslategrey" stroke-width="30"'),
    "a group's opacity": f'<g opacity=".5">{RED}<g opacity=".5">{BLUE}</g></g>',
    "a linear gradient": f'<linearGradient id="g" y2="1">{STOPS}</linearGradient>' + SQUARE.format('fill="url(#g)"'),
    "a radial gradient": f'<radialGradient id="g" fx=".3">{STOPS}</radialGradient>' + SQUARE.format('fill="url(#g)"'),
    "an unused symbol and mask": f'<symbol id="s">{BLUE}</symbol><mask id="m">{BLUE}</mask>{RED}',
    "round ends": ZIGZAG.format('stroke-linecap="round" stroke-linejoin="round"'),
    "square ends": ZIGZAG.format('stroke-linecap="square" stroke-linejoin="bevel"'),
}
OTHERS = {
    "a symbol": f'<symbol id="s" viewBox="0 0 200 200">{RED}{BLUE}</symbol><use href="#s" width="80" height="80"/>',
    "a nested svg": f'<svg x="30" width="50" height="50" viewBox="0 0 70 70">{RED}{BLUE}</svg>',
    "a skewed arc": '<path transform="skewX(30)" d="M5 50A25 15 20 1 1 50 60Z" fill="red"/>',
    "a switch": f"<switch>{RED}{BLUE}</switch>",
    "the stroke first": SQUARE.format('fill="gold" stroke="red" stroke-width="30" paint-order="stroke"'),
    "a mask": f'<mask id="m"><circle cx="40" cy="40" r="25" fill="#fff"/></mask><g mask="url(#m)">{RED}</g>',
    "a filter": f'<filter id="f"><feGaussianBlur stdDeviation="5"/></filter><g filter="url(#f)">{RED}</g>',
    "a pattern": f'<pattern id="p" width=".7" height=".7">{RED}</pattern>' + SQUARE.format('fill="url(#p)"'),
}


def svg(body, attributes='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'.encode()


def printed(game, body, node="image: a.svg", **more):
    game.layout(f"front: {{stack: [{{{node}, width: 50, height: 50, at: centre}}]}}")
    output = game.write("images/a.svg", svg(body, **more)).build()
    face = output.pieces[0]["faces"][0]
    x, y, width, height = (4 * length for length in face["box"])
    return output.image(face["page"]).crop((x + width / 2 - 100, y + height / 2 - 100, x + width / 2 + 100, y + 276))


@pytest.mark.parametrize("name", [*VECTORS, *OTHERS])
def test_it_looks_as_resvg_draws_it(tmp_path, name):
    (file := tmp_path / "a.svg").write_bytes(svg((VECTORS | OTHERS)[name]))
    assert difference(file) < 0.002
    assert name in OTHERS or isinstance(read_svg("a.svg", file.read_bytes(), Folder(tmp_path)), Drawing)


def test_so_does_the_examples_art():
    files = list((ROOT / "examples/wanderers/images").glob("*.svg"))
    assert len(files) == 12
    assert max(map(difference, files)) < 0.002


def test_sizes_in_ems_and_opacity_in_per_cent(game):
    image = printed(game, SQUARE.format('fill="red" opacity="50%"'), attributes='width="1em" viewBox="0 0 100 100"')
    assert image.getpixel((100, 100)) == pytest.approx((255, 127, 127), abs=2)


def test_current_colour_is_the_layouts(game):
    image = printed(game, RED + BLUE.replace("blue", "currentColor"), "image: a.svg, colour: '#00ff00'")
    assert (image.getpixel((30, 30)), image.getpixel((130, 130))) == ((255, 0, 0), (0, 255, 0))


def test_text_is_set_in_a_shipped_font(game):
    image = printed(game, '<text y="90" font-size="110" font-family="No Such Font" fill="red">H</text>')
    assert (255, 0, 0) in {colour for _, colour in image.getcolors(99999)}


@pytest.mark.parametrize("is_linked", [True, False])
def test_a_picture_inside_it(game, is_linked):
    Image.new("RGB", (8, 8), "blue").save(png := io.BytesIO(), "PNG")
    link = "b.png" if is_linked else "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
    image = printed(game.write("images/b.png", png.getvalue()), f'<image href="{link}" width="100" height="100"/>')
    assert image.getpixel((100, 100)) == (0, 0, 255)


@pytest.mark.parametrize("link", ["../../outside.png", "https://example.invalid/a.png", "file:outside.png"])
def test_it_reads_nothing_outside_the_game(game, link):
    Image.new("RGB", (8, 8), "blue").save(game.path.parent / "outside.png")
    game.layout("front: {image: a.svg}").write("images/a.svg", svg(f'<image href="{link}" width="9" height="9"/>'))
    problem = game.problem()
    assert (problem["severity"], link.rsplit("/")[-1] in problem["message"]) == ("error", True)


def test_what_only_a_browser_draws_is_refused_whole(game):
    game.layout("front: {image: a.svg}").write("images/a.svg", svg(RED + '<foreignObject width="9" height="9"/>'))
    assert where(game.problem()) == ("layouts/needs.yaml", 1, "bad-image")
