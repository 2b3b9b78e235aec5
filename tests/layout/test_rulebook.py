import re
from textwrap import indent

import pytest
from support import line, lines, squashed, where, words

from generator.frame.items import leaves


def book(game, **sections):
    rows = (
        f"- id: {name}\n  title: About {name}\n  text: |\n{indent(text, '    ')}\n" for name, text in sections.items()
    )
    return game.write("rulebook.yaml", "".join(rows))


def numbered(count):
    return " ".join(f"word{n}" for n in range(count))


def test_markdown_blocks(game):
    text = "## Steps\n\n3. Take\n   **{reward}**\n4. Give\n   - nested\n\n> [hearts] Mind\\\nthis\n\n"
    text += "| A | B |\n|--|--:|\n| 1 | 22 |"
    page = book(game, play=text).proof().rulebook.pages[1]
    assert "About play Steps 3. Take 5 4. Give • nested Mind this A B 1 22" in words(page)
    assert line(page, "Mind").baseline < line(page, "this").baseline
    assert line(page, "B").x + line(page, "B").width == pytest.approx(line(page, "22").x + line(page, "22").width)


@pytest.mark.parametrize("length", [1500, 1950, 2600])
def test_contents_references_and_bookmarks_follow_the_text(game, length):
    output = book(game, long="See page {page.last}. " + numbered(length), last="The end.").build()
    pages = output.pages("rulebook.pdf")
    (last,) = [number for number, page in enumerate(pages, 1) if "The end." in page]
    assert last > 3
    assert f"About last {last}" in pages[1]
    assert f"See page {last}." in " ".join(pages)
    assert re.findall(r"word\d+", " ".join(pages)) == numbered(length).split()
    assert all(f"Rulebook {number}" in page for number, page in enumerate(pages[1:], 2))
    pdf = output.pdf("rulebook.pdf")
    marks = [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in pdf.get_toc()]
    assert marks == [("Contents", 2), ("About long", 2), ("About last", last)]


def test_a_long_table_repeats_its_header_and_stays_inside_the_margins(game):
    table = "| Name | Use |\n|--|--|\n" + "".join(f"| row{n} | {numbered(n % 30)} |\n" for n in range(90))
    pages = [page for page in book(game, table=table).proof().rulebook.pages if "row" in words(page)]
    assert len(pages) > 2
    assert all("Name Use row" in words(page) for page in pages)
    assert re.findall(r"row\d+", " ".join(map(words, pages))) == [f"row{n}" for n in range(90)]
    rows = [(leaf, matrix) for page in pages for leaf, matrix in leaves(page) if getattr(leaf, "text", "")[:3] == "row"]
    assert all(18 < matrix.apply(0, leaf.baseline)[1] < 297 - 22 for leaf, matrix in rows)


def test_a_heading_never_ends_a_page(game):
    text = "\n\n".join(f"## Heading\n\n{numbered(20 + 7 * n % 50)}" for n in range(60))
    assert all(lines(page)[-1].text != "Heading" for page in book(game, many=text).proof().rulebook.pages)


def test_a_call_out_longer_than_a_page_flows_on(game):
    pages = book(game, long="> " + numbered(2000)).proof().rulebook.pages
    assert re.findall(r"word\d+", " ".join(map(words, pages))) == numbered(2000).split()


def test_figures_show_real_pieces_and_parts(game):
    game.write("layouts/rulebook.yaml", "parts:\n  sum: {text: 'Twice is {{ 2 * reward }}'}")
    page = words(book(game, look="![A need](needs/rest)\n\n![](sum)\n\n![](parts-list)").proof().rulebook.pages[1])
    assert squashed("Quiet, and time to sleep. Village Needs A need Twice is 10") in squashed(page)
    assert "Needs\xa0×\xa03" in page


def test_every_icon_is_credited(game):
    text = words(book(game, icons="Look: [cow]").proof().rulebook.pages[-1])
    assert re.search(r"Delapouite: cow .*Sbed: shield", text)
    assert "hearts" in text
    assert "CC BY 3.0" in text


@pytest.mark.parametrize(
    ("text", "code"),
    [("![](nothing)", "unknown-name"), ("![](needs/rets)", "bad-reference"), ("![](map.png)", "missing-image"),
     ("w" * 400, "overflow"), ("Hello 𓅟", "missing-glyph"), ("See {page.nowhere}", "unknown-placeholder")],
)  # fmt: skip
def test_a_problem_in_a_section_names_its_own_line_too(game, text, code):
    problem = book(game, first=f"Fine.\n\n{text}").problem()
    assert where(problem) == ("rulebook.yaml", 3, code)
    assert "line 6" in problem["message"]


def test_a_table_cell_is_never_dropped(game):
    assert book(game, table="| A | B |\n|--|--|\n| 1 | 2 | 3 |").problem()["code"] == "bad-table"


def test_a_figure_taller_than_a_page_is_an_error(game):
    game.write("layouts/rulebook.yaml", "parts:\n  tower: {icon: cow, width: 20, height: 400}")
    assert book(game, look="![](tower)").problem()["code"] == "overflow"


def test_a_few_lines_are_not_left_on_a_page_of_their_own(game):
    scales = []
    for count in range(44, 58):
        book(game, filler="Fill.", rules="\\\n".join(f"line{n}" for n in range(count)), last="The end.")
        for name in ("rules", "last"):
            game.edit("rulebook.yaml", f"- id: {name}\n", f"- id: {name}\n  new_page: yes\n")
        rulebook = game.proof().rulebook
        pages = [
            [(leaf, m) for leaf, m in leaves(page) if getattr(leaf, "text", "")[:4] == "line"]
            for page in rulebook.pages
        ]
        pages = [page for page in pages if page]
        assert [leaf.text for page in pages for leaf, _ in page] == [f"line{n}" for n in range(count)]
        assert len(pages[-1]) > 3
        assert all(matrix.apply(0, leaf.baseline)[1] < 297 - 22 for page in pages for leaf, matrix in page)
        assert "The end." in words(rulebook.pages[rulebook.bookmarks[-1].page - 1])
        scales.append((len(pages), pages[0][0][1].a))
    assert scales[0] == (1, 1) and scales[-1] == (2, 1)
    assert 0.9 <= min(scale for _, scale in scales) < 0.93
