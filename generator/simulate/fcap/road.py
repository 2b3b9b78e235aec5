"""The main board's track, as the rules use it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from generator.base.problems import suggest
from generator.model.data import plain
from generator.model.track import Area, Track
from generator.simulate.reading import GameReader

EVENTS = ("consult", "listen")
QUESTIONS = ("agreed", "ready", "year-over", "last-year")
_VITAL = ("goal", "baseline", "plan", "procure", "submit", "first-grant", "market", "work", "endline")
_ACTIONS = (*_VITAL, *EVENTS, "start", "map", "meeting", "midline", "revise", "second-grant", "end")


@dataclass(frozen=True)
class Space:
    id: str
    action: str  # none on a signpost, whose id says what it asks
    next: str  # on a signpost, after a yes
    otherwise: str = ""
    stop: bool = False
    end: bool = False
    phase: str = ""  # whose events are drawn here


def read_road(reader: GameReader, phases: Collection[str]) -> dict[str, Space]:
    """The first space is the start."""
    board, track = reader.component("main-board"), reader.game.tracks.get("main-board")
    if not board or not track:
        if board:
            reader.refuse(board.position, f"{reader.rules} need main-board to be a track", 'Give it "kind: track".')
        return {}
    road = {area.row.id: _space(reader, track, area, phases) for area in track.spaces}
    for action in _VITAL:
        if not any(space.action == action for space in road.values()):
            reader.refuse(board.position, f'the track has no space for "{action}"', f'Give one "action: {action}".')
    if circling := _circling_signpost(road):
        at = board.table.rows[circling].position
        reader.refuse(at, f'"{circling}" can lead back to itself by signposts alone', "Put a space on that road.")
    return road


def _space(reader: GameReader, track: Track, area: Area, phases: Collection[str]) -> Space:
    row = area.row
    if branches := reader.lines(row, "branches"):
        ways = {plain(way.fields["title"]).casefold(): plain(way.fields["to"]) for way in branches}
        if row.id not in QUESTIONS:
            hint = suggest(row.id, QUESTIONS) + " A signpost's id says what it asks."
            reader.refuse(row.position, f'{reader.rules} cannot answer the signpost "{row.id}"', hint)
        elif len(branches) != 2 or ways.keys() != {"yes", "no"}:
            reader.refuse(row.position_of("branches"), f'"{row.id}" needs two branches', 'Title them "Yes" and "No".')
        return Space(row.id, "", ways.get("yes", ""), ways.get("no", ""))
    action, stop, end = reader.name(row, "action", _ACTIONS), reader.flag(row, "stop"), reader.flag(row, "end")
    if action in ("baseline", "endline") and not stop and not end:
        reader.refuse(row.position, f"a pawn could pass the {action}, and have no score", 'Give it "stop: yes".')
    around = (region.row.id for region in track.regions if region.distance(area.rect.centre) <= 0)
    phase = next((name for name in around if name in phases), "")
    if action in EVENTS and not phase and phases:
        hint = "Move it into a region whose id is the phase of some events, or give that phase events."
        reader.refuse(row.position, f'"{row.id}" has no event deck to draw from', hint)
    return Space(row.id, action, "" if end else reader.name(row, "next"), stop=stop, end=end, phase=phase)


def _circling_signpost(road: Mapping[str, Space]) -> str | None:
    ways = {space.id: (space.next, space.otherwise) for space in road.values() if space.otherwise}
    try:
        TopologicalSorter(ways).prepare()
    except CycleError as error:
        return str(error.args[1][0])
    return None
