import pytest
from hypothesis import settings
from support import GAME, NEEDS, ROOT, GameFolder

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture
def game(tmp_path):
    """The smallest whole game, to be changed by the test."""
    return GameFolder(tmp_path / "village-needs").write("game.yaml", GAME).rows(NEEDS)


@pytest.fixture
def participedia(tmp_path):
    return GameFolder(ROOT / "content" / "participedia").copied_into(tmp_path)


def pytest_addoption(parser):
    parser.addoption("--remake-pictures", action="store_true", help="Write tests/looks/pictures anew.")


@pytest.fixture(scope="session")
def features(tmp_path_factory):
    """A frozen game with a small piece for each thing that can be drawn."""
    game = GameFolder(ROOT / "tests/fixtures/format-1/features").copied_into(tmp_path_factory.mktemp("features"))
    return game.write("fonts/own.ttf", (ROOT / "fonts/NotoSans-Regular.ttf").read_bytes())
