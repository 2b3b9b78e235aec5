"""A copy of a shipped game takes more rows."""

import re

import pytest
import yaml
from support import GameFolder, book, run, squashed, where

THAI = """
- id: well
  number: 16
  level: community
  topic: environment
  icon: well
  title: บ่อน้ำของหมู่บ้าน
  text: หน้าแล้งปีนี้น้ำในบ่อลดลงมาก ชาวสวนอยากสูบน้ำไปรดต้นไม้ แต่โรงเรียนต้องการเก็บน้ำไว้ให้เด็กดื่ม
  roles: [doctor, elder, official]
  facts: หลายหมู่บ้านใช้น้ำบาดาลทั้งเพื่อดื่มและเพื่อการเกษตร
  a_name: ลุงมี ชาวสวน
  a_demand: ฉันต้องสูบน้ำทุกวัน
  a_secret: คุณกู้เงินมาปลูกทุเรียน ถ้าต้นไม้ตาย คุณจะเสียที่ดิน
  a_heart: คุณนอนไม่หลับมาหลายคืนแล้ว
  a_manner: พูดเสียงดัง
  a_need: support
  b_name: ครูดาว
  b_demand: ห้ามสูบน้ำจนกว่าฝนจะตก
  b_secret: ไม่มีใครเคยถามความเห็นของคุณเลย
  b_heart: คุณอยากเป็นคนของหมู่บ้านนี้
  b_manner: พูดช้า ๆ
  b_need: belonging
"""


def copy_of(name, tmp_path):
    assert run("new", tmp_path / name, "--from", name).exit_code == 0
    return GameFolder(tmp_path / name)


def follow_the_hints(game):
    """Changes each failed count as its hint says, and returns their messages."""
    lines, problems = game.read("game.yaml").splitlines(), game.problems()
    for problem in problems:
        assert (problem["file"], problem["code"]) == ("game.yaml", "count"), problem
        found, mend = re.search(r"If (\d+) is right, (change this|write at_least)", problem["hint"]).groups()
        new = f"equals: {found}" if mend == "change this" else r"at_least: \1"
        lines[problem["line"] - 1] = re.sub(r"equals: (\d+)", new, lines[problem["line"] - 1])
    game.write("game.yaml", "\n".join(lines).encode())
    return [problem["message"] for problem in problems]


@pytest.mark.parametrize("language", ["en", "th"])
def test_a_narrative_written_only_in_thai_prints_its_three_cards(tmp_path, language):
    game = copy_of("peace-so-cracy", tmp_path)
    game.write("stories.yaml", (game.read("stories.yaml") + THAI).encode())
    assert follow_the_hints(game)[0] == "narratives has 48 pieces, but should have 45"
    output = game.build("--lang", language, "--since", "peace-so-cracy")
    printed = {piece["id"]: output.text(piece["faces"][0]) for piece in output.pieces if piece["faces"]}
    assert list(printed) == ["story-16-main", "story-16-a", "story-16-b"]
    assert yaml.safe_load(THAI)[0]["b_secret"] in squashed(printed["story-16-b"])
    assert "16 conflicts" in book(game.proof())


def test_a_row_in_a_locales_own_script_needs_no_translation_into_it(game):
    game.locale("th").locale("es").rows(
        game.read("needs.yaml") + "- {id: water, title: น้ำ, text: 'ได้ {reward} [hearts]'}"
    )
    assert game.problems("--lang", "th") == []
    assert '"missing": []' in game.translate("status", "--json", tag="th").stdout
    assert where(game.problems("--lang", "es")[0]) == ("locales/es.yaml", 1, "missing")
