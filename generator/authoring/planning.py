"""Decides what each of someone's own tables becomes: a deck in some design, a sheet, or a table to refer to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from generator.authoring.field_types import Declaration, declared
from generator.authoring.sources import SourceTable
from generator.formats.headings import folded
from generator.load.column_words import meanings_of
from generator.load.context import Context
from generator.load.languages import splits
from generator.load.places import Columns, fitting, is_kinds, placed
from generator.load.tables import RESERVED
from generator.model.designs import CLASSIC, SCORE

_LINES = {SCORE: 14, CLASSIC: 22}  # on one sheet


@dataclass
class Plan:
    """For one table."""

    name: str
    source: SourceTable
    kind: str = "cards"  # empty if it is only referred to
    design: str = CLASSIC
    size: str = "poker"
    columns: dict[str, str] = field(default_factory=dict)
    fields: dict[str, Declaration] = field(default_factory=dict)
    types: list[str] = field(default_factory=list)  # that need a colour and a symbol
    count: int = 0

    @property
    def rows_per_sheet(self) -> int | None:
        return _LINES[self.design] if self.kind == "sheets" and len(self.source.rows) > _LINES[self.design] else None

    def rename(self, name: str, new: str) -> None:
        source = self.source
        self.columns[source.heading_of(name)] = new
        source.table.headings = {h: new if own == name else own for h, own in source.table.headings.items()}
        source.cells = {new if own == name else own: cells for own, cells in source.cells.items()}

    def leave_out(self, name: str) -> None:
        self.columns[self.source.heading_of(name)] = "skip"
        self.source.cells.pop(name)
        self.fields.pop(name, None)

    @property
    def printed(self) -> Columns:
        hidden = {name for name, own in self.source.table.fields.items() if own.hidden}
        hidden |= {
            name for name, own in self.fields.items() if own.get("type") in ("image", "colour") or "hidden" in own
        }
        cells = self.source.cells
        known = {*map(folded, cells), *self.source.table.headings}
        translations = {name for name in cells if any(base in known for base, _ in splits(folded(name)))}
        return {name: self.source.values(name) for name in cells if name not in hidden | translations}


def plans_for(context: Context, sources: Sequence[SourceTable]) -> list[Plan]:
    plans: list[Plan] = []
    for source in sources:
        stem = re.sub(r"[\s!-/:-@\[-`{-~]+", "-", source.title.casefold()).strip("-")[:40] or "cards"
        taken = {*RESERVED, *(plan.name for plan in plans)}
        plans.append(
            Plan(next(n for n in (f"{stem}-{i}" if i > 1 else stem for i in count(1)) if n not in taken), source)
        )
    for plan in plans:
        _set_aside(context, plan)
        _find_title(plan)
    for plan in plans:
        others = {other.name: other.source for other in plans if other is not plan}
        fields = ((name, declared(plan.source, name, others, context.problems)) for name in plan.printed)
        for name, found in list(fields):
            if found and (safe := re.sub(r"[\s./\\]+", "_", name)) != name:  # a declared field's name has none of these
                plan.rename(name, safe)
            plan.fields |= {safe: found} if found else {}
    return plans


def choose_designs(plans: Sequence[Plan]) -> None:
    referred = {found["to"] for plan in plans for found in plan.fields.values() if "to" in found}
    for plan in plans:
        _choose_design(plan, is_referred_to=plan.name in referred)


def _set_aside(context: Context, plan: Plan) -> None:
    """Notes and web addresses stay off the cards; and a column of icons that are none becomes a plain one."""
    source = plan.source
    meanings = dict(meanings_of([folded(name) for name in source.cells]))
    for name in list(plan.printed):
        values = source.values(name)
        if meanings.get(folded(name)) == "notes" or (values and all(re.fullmatch(r"https?://\S+", v) for v in values)):
            plan.fields[name] = {"type": "name", "hidden": "yes", "optional": "yes"}
        elif meanings.get(folded(name)) == "amount" and "copies" not in source.cells and values:
            remark = f'"{name}" is printed as a number. If it is the number of copies, head it "Copies"'
            context.note(source.rows[0].position.source, remark)
    icons = source.values("icon")
    if 2 * sum(map(context.pictures.has_icon, icons)) < len(icons) and "symbol" not in source.cells:
        plan.rename("icon", "symbol")


def _find_title(plan: Plan) -> None:
    source = plan.source
    titles = source.values("title")
    if "path" in source.keys and "type" not in source.cells:  # the group that a row lies in is its type
        groups = [
            name
            for name, own in source.table.fields.items()
            if own.hidden and name in plan.source.keys["path"].split(".")
        ]
        if group := "title" if titles and is_kinds(titles) else next(iter(groups), ""):
            plan.rename(group, "type")
            if not source.values("title") and "value" in source.cells:
                plan.rename("value", "title")
    design, _ = fitting(source.title, plan.printed, has_picture=False)
    if design == "question":
        return
    pictures = [name for name, values in plan.printed.items() if values and re.search(r"\.\w{3,4}$", values[0])]
    found = placed(
        design if design == SCORE else "creature", {n: v for n, v in plan.printed.items() if n not in pictures}
    )
    for name, new in ((found.heading, "title"), (found.words, "text")):
        if name and new not in source.cells:
            plan.rename(name, new)


def _choose_design(plan: Plan, *, is_referred_to: bool) -> None:
    source, printed = plan.source, plan.printed
    has_picture = any(found.get("type") == "image" for found in plan.fields.values())
    headings = {name: heading for heading, name in plan.columns.items() if name == "title"}
    as_typed = {headings.get(name, name): values for name, values in printed.items()}  # "Role" says more than "title"
    plan.design, _ = fitting(source.title, as_typed, has_picture=has_picture)
    has_words = any(map(printed.get, ("title", "text"))) or plan.design == "question" or has_picture
    if (
        is_referred_to
        and not has_picture
        and not any(printed[name] for name in printed.keys() - {"id", "title", "icon"})
    ):
        plan.kind, plan.design = "", CLASSIC
    elif plan.design == SCORE or not has_words:
        plan.kind, plan.design = "sheets", SCORE if plan.design == SCORE else CLASSIC
    if plan.design != CLASSIC and (kind := placed(plan.design, printed).type) and "to" not in plan.fields.get(kind, {}):
        plan.types = list(dict.fromkeys(printed[kind]))
