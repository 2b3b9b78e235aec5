"""Reads a locale file."""

import re
from bisect import bisect_right
from collections.abc import Callable

from generator.base.language import Language, parse_language
from generator.base.problems import Mistake, Position, Problems, Source, suggest
from generator.formats.encoding import decode
from generator.formats.nodes import Map, Node, Scalar
from generator.formats.reader import Reader, one_of, parse_boolean
from generator.formats.yaml_file import parse_yaml
from generator.formats.yaml_lenient import as_meant, comments
from generator.markup.numerals import DIGITS
from generator.translate.glossary import tidied
from generator.translate.locale import ENTRY_KEYS, SETTINGS, STATUSES, Entry, Locale, Setting

NOTE = "#:"  # starts Kitpress's own comments, which it writes anew each time
IMPORTED = f"{NOTE} imported "
SETTING_PARSERS: dict[str, Callable[[str], object]] = {
    "language": parse_language,
    "status": one_of("status", STATUSES),
    "digits": one_of("kind of digits", DIGITS),
}


def read_locale(
    name: str, data: bytes, expected: Language | None, problems: Problems, *, with_comments: bool = False
) -> Locale | None:
    """None if the file cannot be read, or does not say what language it is."""
    try:
        source = Source(name, tuple(decode(name, data).split("\n")))
    except Mistake as mistake:
        problems.report(mistake, Position(Source(name)))
        return None
    lines, errors = as_meant(list(source.lines)), problems.errors
    root = parse_yaml(source, lines, problems)
    if root is None:
        return None
    reader = Reader(problems)
    form = reader.map(root, "a locale file")
    settings = {key: found for key in form.entries if "." not in key and (found := _setting(reader, form, key))}
    language = _language(settings.get("language"), expected, Position(source), problems, "language" in form.entries)
    if language is None:
        return None
    entries = {key: _entry(reader, key, form.keys[key], node) for key, node in form.entries.items() if "." in key}
    locale = Locale(language, Position(source), settings, entries)
    if with_comments and problems.errors == errors:
        _attach_comments(locale, form, lines)
    return locale


def _setting(reader: Reader, form: Map, key: str) -> Setting | None:
    if key not in SETTINGS:
        hint = suggest(
            key, SETTINGS, f"A text's key has dots, as in game.title. The settings are: {', '.join(SETTINGS)}."
        )
        reader.problems.error("unknown-key", form.keys[key], f'unknown setting "{key}"', hint)
        return None
    node = form.entries[key]
    if key == "glossary":
        return _glossary(reader, node)
    parts = reader.one_or_more(node) if key == "translators" else [node]
    scalars = [scalar for part in parts if (scalar := reader.scalar(part))]
    if not scalars or reader.value(scalars[0], SETTING_PARSERS.get(key, str)) is None:
        return None
    return Setting(", ".join(scalar.value.strip() for scalar in scalars), node.position)


def _glossary(reader: Reader, node: Node) -> Setting | None:
    pairs = reader.map(node, "the glossary").entries.items()
    lines = [f"{term} = {words.value if (words := reader.scalar(value)) else ''}".split() for term, value in pairs]
    try:
        value = tidied("\n".join(map(" ".join, lines)))
    except Mistake as mistake:
        reader.problems.report(mistake, node.position)
        return None
    return Setting(value, node.position) if value else None


def _language(
    setting: Setting | None, expected: Language | None, start: Position, problems: Problems, is_given: bool
) -> Language | None:
    if setting is None:
        if expected is None and not is_given:
            problems.error(
                "missing-key", start, "this file does not say its language", "Add a line such as language: es"
            )
        return expected
    language = parse_language(setting.value)
    if expected and language != expected:
        hint = f'Write "language: {expected.tag}", or ask for {language.tag} and name the file after it.'
        problems.error("bad-value", setting.position, f"this file says {language.tag}, not {expected.tag}", hint)
    return expected or language


def _entry(reader: Reader, key: str, key_at: Position, node: Node) -> Entry:
    form = reader.map(node, "an entry", ENTRY_KEYS).entries if isinstance(node, Map) else {"text": node}
    text, source, was = (reader.scalar(form.get(name)) for name in ("text", "source", "was"))
    return Entry(
        key,
        form["text"].position if "text" in form else key_at,
        text.value.strip() if text else "",
        source.value if source else None,
        was.value if was else None,
        same=bool(reader.value(form.get("same"), parse_boolean)),
        approved=reader.value(form.get("approved"), parse_boolean),
        unused=bool(reader.value(form.get("unused"), parse_boolean)),
        keeps_lines=isinstance(text, Scalar) and text.keeps_lines and not text.value.startswith("\n"),
    )


def _attach_comments(locale: Locale, form: Map, lines: list[str]) -> None:
    """One at the margin belongs to the key below it; any other to the key that it stands in."""
    holders: dict[str, Setting | Entry] = {**locale.settings, **locale.entries}
    keys = [key for key in form.entries if key in holders]
    starts = [form.keys[key].line for key in keys]
    for line, comment in comments(lines):
        index = max(0, bisect_right(starts, line) - (not lines[line - 1].startswith("#")))
        holder = holders[keys[index]] if index < len(keys) else None
        if comment.startswith(IMPORTED) and isinstance(holder, Entry):
            holder.imported = comment.removeprefix(IMPORTED).strip()
        elif not comment.startswith(NOTE):
            comment = re.sub(r"^#(?=\w)", "# ", comment)  # written below a text, it would read as that text's hashtag
            (holder.comments if holder else locale.last_comments).append(comment)
