"""Picks the simulator that `rules` names."""

from collections.abc import Callable

from generator.base.problems import AlreadyReported, Problems, shorten, suggest
from generator.model.data import Text
from generator.model.game import Game
from generator.simulate.fcap.simulator import Fcap
from generator.simulate.koine.simulator import Koine
from generator.simulate.participedia.simulator import Participedia
from generator.simulate.reading import GameReader
from generator.simulate.study import Setup, Simulator

SIMULATORS: dict[str, Callable[[GameReader, Setup], Simulator]] = {
    "participedia": Participedia,
    "koine": Koine,
    "fcap": Fcap,
}


def simulator_of(game: Game, setup: Setup, say: Callable[[Text], str], problems: Problems) -> Simulator | None:
    """None if the game lacks something that its rules need."""
    assert game.rules
    name = game.rules.value
    if name not in SIMULATORS:
        hint = suggest(name, SIMULATORS) + ' Without "rules", you get the distributions of the decks.'
        problems.error("rules", game.rules.position, f'Kitpress knows no rules called "{shorten(name)}"', hint)
        return None
    try:
        return SIMULATORS[name](GameReader(game, say, problems), setup)
    except AlreadyReported:
        return None
