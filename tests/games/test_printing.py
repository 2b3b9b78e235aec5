"""Every shipped game, in every way of printing."""

from collections import Counter
from itertools import combinations

import pytest
from support import GameFolder

from generator.assets.folder import shipped_games
from generator.base.geometry import Rect
from generator.base.problems import Problems
from generator.base.units import PAPERS
from generator.layout.compositor import Compositor
from generator.model.printing import MODES
from generator.pipeline.games import open_game
from generator.pipeline.job import Job
from generator.pipeline.proof import imposed, lay_out


@pytest.mark.parametrize("name", shipped_games())
def test_every_piece_is_printed_once_in_every_mode_on_every_paper(name):
    path = str(shipped_games()[name])
    folder, wording, _ = open_game(Job(path), problems := Problems())
    compositor = Compositor(folder, wording)  # one for all, as it keeps the faces that it has drawn
    for mode in MODES:
        for paper, size in PAPERS.items():
            job = Job(path, paper=paper, print_mode=mode)
            proof = imposed(lay_out(compositor, job, None))
            assert [problem.as_json() for problem in problems] == [], (mode, paper)
            placed = [face for volume in (proof.kit, *proof.others.values()) for _, face in volume.placed]
            firsts = Counter((face.piece, face.side) for face in placed if not face.tile or face.tile.number == 1)
            sides = ((piece, side) for piece in proof.pieces for side in ("front", "back")[: 1 + bool(piece.back)])
            assert firsts == Counter(sides)
            pages = {}
            for page, face in proof.kit.placed:
                pages.setdefault(page, []).append(face.box)
            assert all(Rect(0, 0, *size).outset(-6).contains(box) for boxes in pages.values() for box in boxes)
            assert not any(a.overlaps(b) for boxes in pages.values() for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("name", shipped_games())
def test_low_ink_uses_at_most_half(name, tmp_path):
    game = GameFolder(shipped_games()[name])
    game.out = tmp_path
    assert game.build("--ink", "low").ink() <= 0.5 * game.build().ink()
