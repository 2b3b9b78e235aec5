"""Reads a translator's YAML as it was meant, and finds the comments in it.

In a locale file every value is a text, so a line that YAML would refuse or cut short has only one meaning.
"""

import re
from collections.abc import Iterator

import yaml

from generator.formats.yaml_lines import BLOCK, meant, quote, readable

_ENTRY = re.compile(r"(?P<indent> *)(?P<key>[^\s#\"'][^:#]*|\"[^\"]*\"|'[^']*'):(?: +(?P<value>.*))?")
_INNER_KEY = re.compile(r"\s*(?:text|source|was|same|approved|unused)[:：](?:\s|$)")
_OUTER_KEY = re.compile(r"[\"']?[\w-]+(?:\.[^\s.:]+)+[\"']?[:：](?:\s|$)|[a-z_]+:(?:\s|$)")
_COMMENT = re.compile(r"(?<!\s)\s{2,}#(?:\s.*)?$")


def as_meant(lines: list[str]) -> list[str]:
    """The same number of lines, with texts quoted or indented where YAML needs it."""
    lines = lines.copy()
    index = 0
    while index < len(lines):
        entry = _ENTRY.fullmatch(lines[index].rstrip())
        index += 1
        if not entry or not entry["value"]:
            continue
        depth, value, head = len(entry["indent"]), entry["value"], lines[index - 1][: entry.start("value")]
        below = range(index, _end_of_value(lines, index, depth))
        index = below.stop
        is_empty_below = not any(lines[n].strip() for n in below)
        if BLOCK.fullmatch(value) and not (is_empty_below and re.search(r"#\S", value)):
            _indent(lines, below, depth)
        elif not is_empty_below or not (entry["key"] in ("text", "translators") or "." in entry["key"]):
            continue
        elif after_marker := re.fullmatch(r"[|>]-\s*(\S.*)", value):  # typed beside the marker, not below it
            lines[below.start - 1] = head + quote(after_marker[1])
        elif _is_mangled(words := _COMMENT.sub("", value)):
            lines[below.start - 1] = head + quote(words if readable(words) else meant(words)) + value[len(words) :]
    return lines


def _end_of_value(lines: list[str], start: int, depth: int) -> int:
    """A value goes on while lines are indented, or are plainly no key and no comment."""
    for index in range(start, len(lines)):
        line = lines[index]
        outside = line.strip() and len(line) - len(line.lstrip(" ")) <= depth
        if outside and (_INNER_KEY.match(line) or _OUTER_KEY.match(line) or re.match(r" *#(?!\w)", line)):
            return index
        if outside and (not depth or _heads_an_entry(line, lines[index + 1 : index + 2])):
            return index
    return len(lines)


def _heads_an_entry(line: str, below: list[str]) -> bool:
    """A key with any signs in it, as a row's id may have."""
    is_key = "." in line and line.rstrip().endswith(":") and not line[0].isspace()
    return is_key and any(_INNER_KEY.match(other) or other.startswith("  #:") for other in below)


def _indent(lines: list[str], block: range, depth: int) -> None:
    """Gives every line of a block at least the indentation of its first."""
    typed = [n for n in block if lines[n].strip()]
    margins = {n: len(lines[n]) - len(lines[n].lstrip(" ")) for n in typed}
    margin = max(depth + 2, margins[typed[0]]) if typed else 0
    for n in block:
        if n not in margins:
            lines[n] = ""
        elif margins[n] < margin:
            lines[n] = " " * margin + lines[n].lstrip(" \t")


def _is_mangled(value: str) -> bool:
    if not value or value.startswith("# "):
        return False
    if value[0] in "\"'":
        return not readable(value)
    if value.startswith("{") and re.match(r"\{\s*(?:source|text|was)\s*:", value):  # the long form on one line
        return False
    return value[0] in "{[&!*#|>" or " #" in value or not readable(value)


def comments(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each comment with its line number. `lines` must be valid YAML."""
    scalars = [token for token in yaml.scan("\n".join(lines), yaml.CSafeLoader) if isinstance(token, yaml.ScalarToken)]
    free_from = [0] * (len(lines) + 1)  # by line: the column from which no value stands
    for token in scalars:
        start, end = token.start_mark, token.end_mark
        for line in range(start.line, end.line):
            free_from[line] = start.column if line == start.line and token.style in ("|", ">") else len(lines[line])
        free_from[end.line] = end.column
    for index, text in enumerate(lines):
        if (at := text.find("#", free_from[index])) >= 0:
            yield index + 1, text[at:].rstrip()
