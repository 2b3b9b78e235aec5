"""A locale to and from the files that translators' own tools open."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from generator.base.language import Language
from generator.base.problems import Mistake, Position, Problems, Source, UsageError, letters, shorten
from generator.formats.encoding import find_damage
from generator.formats.grid import Grid
from generator.formats.records import Record
from generator.formats.sheet_writer import write_csv, write_xlsx
from generator.formats.worksheets import read_worksheets
from generator.formats.yaml_lines import CONTROL
from generator.model.data import Text
from generator.translate.locale import Entry, Locale
from generator.translate.status import is_stale

SUFFIXES = (".po", ".xlsx", ".csv")
_LONGEST_KEY = 1000  # YAML reads none much longer
_COLUMNS = {"key": 30, "source": 55, "text": 55, "was": 25, "note": 35, "comment": 25, "same": 7}  # with their widths
_NOT_TEXT = Mistake(
    "bad-value",
    "holds a number, a date or a formula, not text",
    "Type an apostrophe before the text, or paste it as a value into a cell formatted as text.",
)


def kind_of(name: str) -> str:
    if (suffix := PurePath(name).suffix.lower()) not in SUFFIXES:
        raise UsageError(f'"{name}" must end in {", ".join(SUFFIXES[:-1])} or {SUFFIXES[-1]}.')
    return suffix


def exported(name: str, locale: Locale, notes: Mapping[str, str], project: str) -> bytes:
    records = [
        Record(key, entry.source, entry.text, entry.was, entry.same, entry.unused, notes.get(key, ""), _comment(entry),
               entry.position)
        for key, entry in locale.entries.items()
    ]  # fmt: skip
    if kind_of(name) == ".po":
        from generator.formats.po_file import write_po

        return write_po(records, project, locale.language, locale.setting("translators"))
    rows = [list(_COLUMNS)] + [
        [
            r.key,
            r.source or "",
            r.text,
            r.was or "",
            "No longer in the game" if r.unused else r.note,
            r.comment,
            "yes" * r.same,
        ]
        for r in records
    ]
    if kind_of(name) == ".csv":
        return write_csv(rows)
    return write_xlsx(rows, list(_COLUMNS.values()), 2 if locale.language.right_to_left else None)


def _comment(entry: Entry) -> str:
    return "\n".join(comment.removeprefix("#").strip() for comment in entry.comments)


def read_records(name: str, data: bytes, language: Language, problems: Problems) -> list[Record]:
    try:
        if kind_of(name) == ".po":
            from generator.formats.po_file import read_po

            return read_po(name, data, language)
        return list(_records(read_worksheets(name, data, _COLUMNS)[0].read(), problems))
    except Mistake as mistake:
        problems.report(mistake, Position(Source(name)))
        return []


def _records(grid: Grid, problems: Problems) -> Iterator[Record]:
    headers = (
        (n, {column: cell.shown.lower() for column, cell in row.items()}) for n, row in sorted(grid.rows.items())
    )
    start, names = next(((n, names) for n, names in headers if {"key", "text"} <= set(names.values())), (0, {}))
    if not names or any(list(names.values()).count(name) > 1 for name in _COLUMNS):
        hint = f"Keep the first row as it was exported: {', '.join(_COLUMNS)}."
        raise Mistake("bad-value", 'this needs one column "key" and one column "text"', hint)
    for number in sorted(n for n in grid.rows if n > start):
        position, typed, faults = Position(grid.source, number), {}, []
        spilt = grid.records and max(grid.rows[number]) > len(grid.records[start - 1])
        for column, cell in grid.rows[number].items():
            if (name := names.get(column, "note")) in _COLUMNS and name != "note":
                typed[name] = cell.shown
                if fault := cell.fault or (None if cell.is_text or cell.shown.isdecimal() else _NOT_TEXT):
                    faults.append(Mistake(fault.code, f"cell {letters(column)}{number} {fault.message}", fault.hint))
        if spilt or (typed.get("text") and "key" not in typed):
            what = "more cells than the header" if spilt else "a text, but no key"
            faults.append(Mistake("bad-value", f"this row has {what}", "Move its cells back under their headers."))
        for fault in faults:
            problems.report(fault, position)
        if "key" in typed and not faults:
            same = typed.get("same", "no").strip().lower() not in ("no", "false")
            text, comment = typed.get("text", ""), typed.get("comment", "")
            yield Record(
                typed["key"].strip(), typed.get("source"), text, typed.get("was"), same, False, "", comment, position
            )


def imported(
    locale: Locale, records: Sequence[Record], texts: Mapping[str, Text], problems: Problems
) -> tuple[Locale, int]:
    """The locale with the records' texts, and how many changed. An empty text never replaces one."""
    entries, changed = dict(locale.entries), 0
    seen: dict[str, Position] = {}
    for record in records:
        key, at, text = record.key, record.position, texts.get(record.key)
        if (first := seen.setdefault(key, at)) is not at:
            problems.error(
                "duplicate-key", at, f"{key} stands twice, on lines {first.line} and {at.line}", "Delete one."
            )
        elif "." not in key or len(key) > _LONGEST_KEY:
            problems.error(
                "bad-value",
                at,
                f'"{shorten(key, 100)}" is not the key of a text',
                problems.hints.suggest(key, texts, "Delete this row."),
            )
        elif damage := find_damage(record.text, record.source or "", locale.language):
            problems.report(damage, at)
        elif (new := _merged(entries.get(key), record, text, problems)) != entries.get(key) and (
            new.text or new.comments
        ):
            if not text and key not in entries:
                hint = problems.hints.suggest(key, texts, "It is kept at the end of the locale file.")
                problems.warning("orphaned", at, f"the game has no text {key}", hint)
            changed += key not in entries or (new.text, new.was) != (entries[key].text, entries[key].was)
            entries[key] = new
    if records and not any(
        record.key in texts for record in records if not record.key.startswith(("game.", "kitpress."))
    ):
        hint = "Check that it is the right file for this game."
        problems.error("bad-value", Position(records[0].position.source), "none of these keys is in the game", hint)
    return replace(locale, entries=entries), changed


def _merged(old: Entry | None, record: Record, text: Text | None, problems: Problems) -> Entry:
    old = old or Entry(record.key, record.position)
    known = _comment(old).split("\n")
    lines = (CONTROL.sub(" ", line).strip() for line in record.comment.splitlines())  # a comment has no escapes
    added = [f"# {line}" for line in lines if line and line not in known]
    old = replace(old, comments=[*old.comments, *added])
    if not record.text.strip():
        return old
    new = replace(old, text=record.text.strip(), source=record.source or old.source, was=record.was, same=record.same)
    if text and old.text and not is_stale(old, text) and is_stale(replace(new, was=None), text):
        message = f"{record.key} was translated from an older source, so the newer translation is kept"
        problems.warning("stale", record.position, message, "Export the file again before working on it.")
        return old
    return new
