"""A locale to and from the files that translators' own tools open."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePath

from generator.base.problems import Mistake, Position, Problems, Source, UsageError, letters
from generator.formats.grid import Grid
from generator.formats.records import Record, Records
from generator.formats.sheet_writer import write_csv, write_xlsx
from generator.formats.worksheets import read_worksheets
from generator.markup.signature import stretches
from generator.model.game import Game
from generator.translate.approval import is_approved_whole
from generator.translate.locale import Entry, Locale
from generator.translate.stamps import mark_of, stamp_of

SUFFIXES = (".po", ".xlf", ".xliff", ".xlsx", ".csv")
_XLIFF = (".xlf", ".xliff")
# With their widths.
_COLUMNS = {"key": 30, "source": 55, "text": 55, "was": 25, "note": 35, "comment": 25, "same": 7, "approved": 10}
_STAMPED = "exported "  # starts the heading of the last column, which goes on with the stamp and holds the marks
_NOT_TEXT = Mistake(
    "bad-value",
    "holds a number, a date or a formula, not text",
    "Type an apostrophe before the text, or paste it as a value into a cell formatted as text.",
)


def kind_of(name: str) -> str:
    if (suffix := PurePath(name).suffix.lower()) not in SUFFIXES:
        raise UsageError(f'"{name}" must end in {", ".join(SUFFIXES[:-1])} or {SUFFIXES[-1]}.')
    return suffix


def exported(name: str, locale: Locale, notes: Mapping[str, str], game: Game) -> bytes:
    whole = is_approved_whole(locale)
    plain = (_record(entry, notes.get(key, ""), whole) for key, entry in locale.entries.items())
    records = [replace(record, mark=mark_of(record)) for record in plain]
    stamp = stamp_of(game, locale)
    if kind_of(name) == ".po":
        from generator.formats.po_file import write_po

        return write_po(Records(records, stamp, locale.language.tag), game.name, locale.setting("translators"))
    if kind_of(name) in _XLIFF:
        from generator.formats.xliff_file import write_xliff

        return write_xliff(Records(records, stamp, locale.language.tag), game.name, game.language.tag, stretches)
    rows = [[*_COLUMNS, _STAMPED + stamp], *map(_row, records)]
    if kind_of(name) == ".csv":
        return write_csv(rows)
    return write_xlsx(rows, [*_COLUMNS.values(), 0], 2 if locale.language.right_to_left else None)


def _record(e: Entry, note: str, whole: bool) -> Record:
    approved = bool(e.text) and e.was is None and (whole if e.approved is None else e.approved)
    comment = "\n".join(e.remarks)
    return Record(e.key, e.source, e.text, e.was, e.same, e.unused, note, comment, e.position, approved=approved)


def _row(r: Record) -> list[str]:
    note = "No longer in the game" if r.unused else r.note
    return [r.key, r.source or "", r.text, r.was or "", note, r.comment, "yes" * r.same, "yes" * r.approved, r.mark]


def read_records(name: str, data: bytes, problems: Problems) -> Records:
    try:
        if kind_of(name) == ".po":
            from generator.formats.po_file import read_po

            return read_po(name, data)
        if kind_of(name) in _XLIFF:
            from generator.formats.xliff_file import read_xliff

            return read_xliff(name, data)
        return _read_grid(read_worksheets(name, data, _COLUMNS)[0].read(), problems)
    except Mistake as mistake:
        problems.report(mistake, Position(Source(name)))
        return Records([])


def _read_grid(grid: Grid, problems: Problems) -> Records:
    headers = (
        (n, {column: cell.shown.lower() for column, cell in row.items()}) for n, row in sorted(grid.rows.items())
    )
    start, names = next(((n, names) for n, names in headers if {"key", "text"} <= set(names.values())), (0, {}))
    if not names or any(list(names.values()).count(name) > 1 for name in _COLUMNS):
        hint = f"Keep the first row as it was exported: {', '.join(_COLUMNS)}."
        raise Mistake("bad-value", 'this needs one column "key" and one column "text"', hint)
    stamped = next((column for column, name in names.items() if name.startswith(_STAMPED + "{")), 0)
    read = {column: name for column, name in names.items() if name in _COLUMNS and name != "note"} | {stamped: "mark"}
    stamp = grid.rows[start][stamped].shown[len(_STAMPED) :] if stamped else ""
    return Records(list(_records(grid, start, read, problems)), stamp)


def _records(grid: Grid, start: int, names: Mapping[int, str], problems: Problems) -> Iterator[Record]:
    for number in sorted(n for n in grid.rows if n > start):
        position, typed, faults = Position(grid.source, number), {}, []
        for column, cell in grid.rows[number].items():
            if name := names.get(column):
                typed[name] = cell.shown
                fault = cell.fault or (None if cell.is_text or cell.shown.isdecimal() else _NOT_TEXT)
                if fault and name != "comment":
                    faults.append(Mistake(fault.code, f"cell {letters(column)}{number} {fault.message}", fault.hint))
        spilt = grid.records and max(grid.rows[number]) > len(grid.records[start - 1])
        if spilt or (typed.get("text") and "key" not in typed):
            what = "more cells than the header" if spilt else "a text, but no key"
            faults.append(Mistake("bad-value", f"this row has {what}", "Move its cells back under their headers."))
        for fault in faults:
            problems.report(fault, position)
        if "key" in typed and not faults:
            same, approved = (typed.get(name, "no").lower() not in ("no", "false") for name in ("same", "approved"))
            text, comment, mark = (typed.get(name, "") for name in ("text", "comment", "mark"))
            source, was = typed.get("source"), typed.get("was")
            yield Record(typed["key"], source, text, was, same, False, "", comment, position, mark, approved)
