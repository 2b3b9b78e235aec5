"""Make the picture of the ready designs in docs/designing.md: python -m scripts.design_pictures."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.authoring.adopting import adopt
from generator.frame.pieces import Piece
from scripts.readme_pictures import DOCS, proof_of, save

SHEETS = {
    "creatures": "Name,Type,Cost,Attack,Health,Text,Flavour\n"
    'Ember Fox,Fire,2,3,1,"When it attacks, draw a card.",Gone before the smoke.\n'
    "Barn Owl,Air,3,2,2,Look at a rival’s hand.,",
    "photos": "Name,Category,Photo,Caption\nDeep sky,Science,nebula.jpg,What would you name it?",
    "questions": "Category,Question,A,B,C,Answer,Points\nNature,Which tree sheds its needles?,Spruce,Larch,Yew,B,2",
    "prompts": "Theme,Prompt\nMusic,Hum the first song that you ever learnt.",
    "roles": "Role,Team,Text,Secret goal\nFarmer,Village,Your fields flood each spring.,Get the dam built.",
    "scores": "Category,Text,Points\nCreatures,Each one still in play,2\nSets,One of each element,7\n"
    "Questions,Each right answer,1\nCards in hand,Each one that you never played,-1",
}


def pieces(folder: Path, name: str) -> list[Piece]:
    (file := folder / f"{name}.csv").write_text(SHEETS[name], encoding="utf-8")
    adopt(folder / name, file)
    return proof_of(str(folder / name), "en").pieces


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        shutil.copy(DOCS.parent / "examples/wanderers/images/nebula.jpg", scratch)
        creatures, (photo,), (question,), (prompt,), (role,), (score,) = (
            pieces(Path(scratch), name) for name in SHEETS
        )
        assert question.back
        first, second = [*creatures, photo, role], [question.front, question.back, prompt.front, score.front]
        save("pictures/designs.png", [piece.front for piece in first], second)
