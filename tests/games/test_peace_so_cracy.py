import re
import shutil
from collections import Counter

import pytest
import yaml
from support import ROOT, GameFolder, book, lines, of, squashed, words

from generator.base.geometry import Rect, extent
from generator.frame.art import Shape
from generator.frame.items import TextLine, leaves

SOURCE = ROOT / "content" / "peace-so-cracy"
STORIES, NEEDS = (yaml.safe_load((SOURCE / name).read_bytes()) for name in ("stories.yaml", "needs.yaml"))


@pytest.fixture(scope="module")
def proof():
    return GameFolder(SOURCE).proof()


@pytest.fixture
def peace(tmp_path):
    return GameFolder(shutil.copytree(SOURCE, tmp_path / SOURCE.name, ignore=shutil.ignore_patterns("locales")))


def cards(proof, story):
    by_id = {card.id: card for card in of(proof, "narratives")}
    return {side: by_id[f"story-{story['number']}-{side}"] for side in ("main", "a", "b")}


def test_the_box_holds_what_the_original_lists(proof):
    assert Counter(piece.component for piece in proof.pieces) == {
        "narratives": 45, "characters": 15, "needs": 44, "powers": 18, "exploration": 34, "how-to-play": 9,
        "heart-scorecards": 2, "peace-board": 1, "pawns": 42, "hearts": 50, "notebook": 1,
    }  # fmt: skip
    assert Counter(pawn.fields.get("holder") for pawn in of(proof, "pawns")) == {"a": 14, "b": 14, None: 14}


def test_a_secret_is_on_its_own_card_alone(proof):
    rulebook = squashed(book(proof))
    for story in STORIES:
        for side, card in cards(proof, story).items():
            front, back = squashed(words(card.front)), squashed(words(card.back))
            assert squashed(story["title"]) in back
            for field in ("a_secret", "a_heart", "a_manner", "b_secret", "b_heart", "b_manner"):
                secret = squashed(story[field])
                assert (secret in front) == (field[0] == side)
                assert secret not in back + rulebook


def test_every_need_is_hidden_somewhere_and_never_named_there(proof):
    titles = {need["id"]: need["title"] for need in NEEDS}
    assert {story[f"{side}_need"] for story in STORIES for side in "ab"} == set(titles)
    for story in STORIES:
        printed = " ".join(words(card.front) + " " + words(card.back) for card in cards(proof, story).values()).lower()
        for side in "ab":
            for word in set(titles[story[f"{side}_need"]].lower().split()) - {"and", "being"}:
                assert not re.search(rf"\b{word}\b", printed), (story["id"], word)


def test_the_facts_are_upside_down(proof):
    for story in STORIES:
        found = leaves(cards(proof, story)["main"].front)
        turned = [leaf.text for leaf, matrix in found if isinstance(leaf, TextLine) and matrix[0] < 0]
        assert squashed("".join(turned)) == squashed("Facts, to read last:" + story["facts"])


def test_hidden_cards_share_a_back_and_the_aid_lists_every_need(proof):
    backs = [len({card.back for card in of(proof, name)}) for name in ("needs", "powers", "exploration", "characters")]
    assert backs == [2, 1, 1, 1]
    assert all(need["title"] in words(of(proof, "how-to-play")[0].back) for need in NEEDS)


def test_cards_are_readable_and_keep_clear_of_the_cut(proof):
    for name in ("narratives", "characters", "needs", "powers", "exploration", "how-to-play"):
        for card in of(proof, name):
            safe = Rect(0, 0, *card.size).outset(-3.5)
            for found, matrix in leaves(card.front):
                if isinstance(found, TextLine):
                    assert found.size >= (8 if len(found.text) > 25 and not found.text.isupper() else 6), found.text
                    assert safe.contains(matrix.around(Rect(found.x, found.baseline, found.width, 0))), found.text


def test_the_board_has_the_grid_true_size_spaces_and_no_words_on_its_seam(proof):
    (board,) = of(proof, "peace-board")
    assert "5 2 5 7 10 12 4 2 4 6 8 10 3 1 3 4 6 7 2 1 2 3 4 5 1 0 1 1 2 2" in words(board.front)
    sizes = Counter()
    for leaf, matrix in leaves(board.front):
        if isinstance(leaf, TextLine):
            box = matrix.around(Rect(leaf.x, leaf.baseline, leaf.width, 0))
            assert not box.x - 5 < board.size.width / 2 < box.right + 5, leaf.text
        elif isinstance(leaf, Shape) and leaf.fill == (255,) * 3:
            sizes[tuple(round(length, 1) for length in extent(leaf.outline)[2:])] += 1
    assert (sizes[63, 88], sizes[44, 63]) == (5, 2)


def test_the_rulebook_has_its_example_credits_and_a_one_page_reference(proof):
    for said in (
        "Lin got 4 and 5 2 10",
        "Total 13 19",
        "states no licence",
        "not endorsed",
        "Sukumal",
        "language model",
    ):
        assert said in book(proof)
    (page,) = [page for page in map(words, proof.rulebook.pages[2:]) if "Quick reference" in page]
    assert all(need["title"] in page for need in NEEDS)


def test_guessers_can_look_up_what_each_need_means(proof):
    (page,) = [page for page in map(words, proof.rulebook.pages[2:]) if "What the needs mean" in page]
    assert all(squashed(need["title"] + need["text"]) in squashed(page) for need in NEEDS)


def test_rule_numbers_change_wherever_they_are_printed(peace, proof):
    changed = peace.proof(settings={"guess_hearts": "77", "divisor": "1", "shortlist": "4"})
    before = {(piece.component, piece.id): piece.fingerprint for piece in proof.pieces}
    reprinted = {piece.component for piece in changed.pieces if piece.fingerprint != before[piece.component, piece.id]}
    assert reprinted == {"how-to-play", "peace-board", "powers"}
    assert "77" in words(of(changed, "how-to-play")[0].front)
    assert "25" in [found.text for found in lines(of(changed, "peace-board")[0].front)]
    assert "Total 88 101" in book(changed)


def test_removing_a_row_fails_its_counts(peace):
    rows = {
        "stories": "loan",
        "characters": "blank-5",
        "powers": "fresh-air",
        "exploration": "miracle",
        "stages": "count",
    }
    for name, row in rows.items():
        peace.write(f"{name}.yaml", re.sub(rf"- \{{?id: {row}\b.*\n(  .*\n)*", "", peace.read(f"{name}.yaml")).encode())
    messages = " ".join(problem["message"] for problem in peace.problems())
    expected = [45, 15, 5, 15, 5, 42, 18, 6, 34, 12, 4]  # in the order of the files
    assert sorted(map(int, re.findall(r"should (?:have|be) (\d+)", messages))) == sorted(expected)


def test_a_story_cannot_hide_a_need_that_has_no_card(peace):
    peace.write("needs.yaml", re.sub(r"- \{id: stability,.*\n", "", peace.read("needs.yaml")).encode())
    assert any(problem["file"] == "stories.yaml" and "stability" in problem["message"] for problem in peace.problems())


def test_a_full_table_must_not_run_out_of_cards(peace):
    messages = " ".join(problem["message"] for problem in peace.problems("--set", "turns=5", "--set", "powers_each=3"))
    assert "9 players draw 21 powers" in messages
    assert "9 players can use 40 exploration cards" in messages
