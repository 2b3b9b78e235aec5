"""A fingerprint that changes makes users reprint. These are the values that format 1 was released with."""

import hashlib
import json

import pytest
from support import ROOT, GameFolder

FROZEN = ROOT / "tests/fixtures/format-1"
PINNED = json.loads((FROZEN / "fingerprints.json").read_text(encoding="utf-8"))


def fingerprints(proof):
    """Of each component, all its pieces' in one; then the rulebook's and the edition."""
    found = {}
    for piece in proof.pieces:
        found.setdefault(piece.component, []).append(piece.fingerprint)
    joined = {name: hashlib.sha256(" ".join(prints).encode()).hexdigest()[:16] for name, prints in found.items()}
    return joined | {"rulebook": proof.rulebook.fingerprint, "edition": "-".join(proof.edition)}


@pytest.mark.parametrize("name", PINNED)
def test_a_frozen_game_keeps_its_fingerprints(name, features):
    game, language = name.split()
    folder = features if game == "features" else GameFolder(FROZEN / "games" / game)
    coarse = ["low-resolution"] * 2 if game == "features" else []
    assert fingerprints(folder.proof(coarse, language=language)) == PINNED[name]
