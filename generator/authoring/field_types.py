"""What kind of value each column of someone's own table holds."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from generator.assets.pictures import SUFFIXES
from generator.authoring.sources import SourceTable
from generator.base.colour import NAMED, parse_colour
from generator.base.problems import Mistake, Problems, nearest, shorten
from generator.formats.headings import folded
from generator.load.column_words import meanings_of
from generator.load.places import is_numeric
from generator.model.data import SPECIAL

Declaration = dict[str, str]

_INTEGER = re.compile(r"[-−]?(0|[1-9][0-9]{0,14})")  # not 007 or +1, which would lose their look
_DECIMAL = re.compile(rf"{_INTEGER.pattern}(\.[0-9]{{0,5}}[1-9])?")
_MOST = 0.8  # of a column: if so many of its values are of one kind, the rest are mistakes


def declared(source: SourceTable, name: str, others: Mapping[str, SourceTable], problems: Problems) -> Declaration:
    """Empty for a text, which needs no declaration."""
    values = source.values(name)
    if not values or name in SPECIAL:
        return {}
    found = _reference(name, values, others) or ({"type": kind} if (kind := _type(name, values)) else {})
    if not found and not is_numeric(values) and _share(values, _DECIMAL) >= _MOST:
        odd = next(cell for cell in source.cells[name] if not _DECIMAL.fullmatch(cell.value))
        message = f'"{shorten(odd.value)}" is not a number, as the rest of its column are, so they all print as text'
        problems.warning("bad-value", odd.position, message, "If it is a slip, correct it, and the column is a number.")
    return found | ({"optional": "yes"} if found and len(values) < len(source.rows) else {})


def _share(values: Sequence[str], pattern: re.Pattern[str]) -> float:
    return sum(bool(pattern.fullmatch(value)) for value in values) / len(values)


def _type(name: str, values: Sequence[str]) -> str:
    if _share(values, _DECIMAL) == 1:
        return "integer" if _share(values, _INTEGER) == 1 else "number"
    if {value.lower() for value in values} <= {"yes", "no", "true", "false"} and _meaning(name) != "answer":
        return "boolean"
    files = sum(
        value.lower().endswith((*SUFFIXES, ".heic", ".tif", ".tiff")) and "://" not in value for value in values
    )
    if 2 * files > len(values):
        return "image"
    is_called_so = _meaning(name) == "colour"
    colours = sum(_is_colour(value) and (is_called_so or value.startswith("#")) for value in values)
    return "colour" if colours == len(values) else ""


def _meaning(name: str) -> str:
    return dict(meanings_of([folded(name)])).get(folded(name), "")


def _is_colour(value: str) -> bool:
    with suppress(Mistake):
        return bool(parse_colour(re.sub("^(?=[0-9a-f]{6}$)", "#", value.lower()), NAMED))
    return False


def _reference(name: str, values: Sequence[str], others: Mapping[str, SourceTable]) -> Declaration:
    """To a table whose rows it names: nearly always, or half of the time if it is headed like that table."""
    best: tuple[float, Declaration] = 0, {}
    for table, other in others.items():
        is_headed_so = bool(nearest(folded(name).removesuffix("_id"), [folded(other.title)], 0.75))
        if not is_headed_so and (len(set(values)) < 2 or is_numeric(values)):
            continue
        names = {value.casefold() for key in ("id", "title") for value in other.values(key)}
        whole = [value.casefold() for value in values]
        parted = [part.strip() for value in whole for part in re.split("[\n,]", value) if part.strip()]
        for items, more in ((whole, {}), (parted, {"list": "yes"})):
            share = sum(item in names for item in items) / (len(items) or 1)
            if share >= (0.5 if is_headed_so else _MOST) and share + is_headed_so > best[0]:
                best = share + is_headed_so, {"to": table, **more}
    return best[1]
