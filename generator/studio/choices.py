"""What the Print page's form asks for, as a job."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from re import fullmatch

from generator.base.problems import UsageError
from generator.base.units import PAPERS
from generator.model.printing import INKS, MODES, MOST_KITS, MOST_PEOPLE
from generator.pipeline import versions
from generator.pipeline.job import Job
from generator.studio.summary import GameSummary

NAMES = (
    "language",
    "paper",
    "printer",
    "ink",
    "people",
    "players",
    "tables",
    "pack",
    "only",
    "since",
    "x",
    "y",
    "draft",
)


def job_of(name: str, game: GameSummary, form: Mapping[str, str]) -> Job:
    known = {version.language.tag: version for version in game.versions}
    tag, settings, people, kits = _choice(form, "language", known), {}, None, 1
    if form.get("people") and not form.get("since"):
        people = _number(form, "people", 1, MOST_PEOPLE)
    elif not form.get("since"):
        kits = _number(form, "tables", 1, MOST_KITS)
        if game.seats:
            settings["players"] = str(_number(form, "players", game.seats.fewest or 1, game.seats.most))
    mode = _choice(form, "printer", MODES)
    job = Job.asked(
        _choice(form, "pack", game.packs) if form.get("pack") else None, game=name, language=tag, settings=settings,
        paper=_choice(form, "paper", PAPERS), print_mode=mode, ink=_choice(form, "ink", INKS), kits=kits, people=people,
        only=tuple(form.get("only", "").split("\n")) if form.get("only") else (),
        back_offset=(_length(form, "x"), _length(form, "y")) if MODES[mode].flip else (0, 0),
        draft=bool(known[tag].left or form.get("draft")),
    )  # fmt: skip
    return _for_box(job, code) if (code := form.get("since", "").strip()) else job


def _for_box(job: Job, code: str) -> Job:
    """Only a code is taken: the command's `--since` would also read any file that is named."""
    if not fullmatch("[A-Za-z0-9]{4}", code):
        raise UsageError("an edition is four letters and digits, such as K7M2. It is on the guide's first page.")
    return versions.updating(replace(job, only=()), code, ("print_mode", "back_offset"), None, None)


def _choice(form: Mapping[str, str], name: str, options: Collection[str]) -> str:
    if (chosen := form.get(name, "")) not in options:
        raise UsageError(f"choose the {name}.")
    return chosen


def _number(form: Mapping[str, str], name: str, least: int, most: int | None) -> int:
    number = int(typed) if fullmatch(r"\d{1,9}", typed := form.get(name, "")) else None
    if number is None or number < least or (most is not None and number > most):
        raise UsageError(f"the number of {name} must be {least} {'or more' if most is None else f'to {most}'}.")
    return number


def _length(form: Mapping[str, str], name: str) -> float:
    try:
        return float(form.get(name) or 0)
    except ValueError:
        raise UsageError(f"{name.upper()} is a number of millimetres, such as -1.5.") from None
