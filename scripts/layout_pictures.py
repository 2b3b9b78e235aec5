"""Make the pictures in docs/layouts.md from the example game: python -m scripts.layout_pictures."""

from PIL import Image

from generator.export.images import rendered
from generator.frame.items import Frame
from scripts.readme_pictures import DOCS, front, proof_of, save

GAME = str(DOCS.parent / "examples" / "wanderers")
PER_MM, WIDTH = 16, 300  # pixels
# Each feature's language, component and piece, and the left, top, right and bottom of what shows it, in mm.
DETAILS = {
    "drawing": ("en", "worlds", 7, (0, 11, 63, 41)),
    "focus": ("en", "worlds", 11, (0, 12, 63, 40)),
    "outline": ("en", "worlds", 5, (2, 2, 42, 17)),
    "number": ("en", "worlds", 6, (38, 2, 63, 12)),
    "gradient": ("en", "worlds", 3, (0, 42, 63, 52)),
    "weight": ("en", "rules", 0, (2, 3, 46, 20)),
    "opacity": ("en", "rules", 0, (30, 3, 63, 20)),
    "emoji": ("en", "worlds", 2, (3, 61, 60, 86)),
    "hyphens": ("de", "worlds", 4, (2, 52, 61, 61)),
    "qr": ("en", "rules", 0, (2, 64, 61, 86)),
}


def detail(face: Frame, box: tuple[float, float, float, float]) -> Image.Image:
    (picture,) = rendered([(face, (round(face.width * PER_MM), round(face.height * PER_MM)))])
    left, top, right, bottom = (round(edge * PER_MM) for edge in box)
    picture = picture.crop((left, top, right, bottom))
    picture.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    return picture


if __name__ == "__main__":
    back = proof_of(GAME, "en").pieces[0].back
    assert back
    worlds = [front(GAME, language, "worlds", index) for language, index in (("en", 2), ("de", 7), ("ar", 5))]
    save("pictures/wanderers.png", [back, *worlds, front(GAME, "en", "rules", 0)])
    detail(back, (0, 0, 63, 30)).save(DOCS / "pictures" / "finished.png", optimize=True)
    for name, (language, component, index, box) in DETAILS.items():
        detail(front(GAME, language, component, index), box).save(DOCS / "pictures" / f"{name}.png", optimize=True)
