"""Mistakes that people make on one line of YAML, found in the raw text and mended.

A parser often blames a later line, or reads such a line without complaint as something else.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import yaml

_KEY = r"""(?:"[^"]*"|'[^']*'|[^\s"'#\[\]{}][^:#\[\]{}]*+)"""
_ENTRY = re.compile(rf"(?P<lead> *(?:- +)*)(?:(?P<key>{_KEY}) *:(?: +|$))?(?P<value>.*)")
BLOCK = re.compile(r"[|>][-+0-9]{0,2}(?: +#.*)? *")
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_INDENT = re.compile(r"^(\s*(?:-\s+)*)")
_STRUCTURE = re.compile(r"[\w.-]+[:：](?:\s|$)")
_ODD_COLON = re.compile(r"( *(?:- +)*[A-Za-z0-9_.-]+ *)(：|:[^\S ])\s*(.*)")
_MAY_BE_ODD = re.compile(r"[ -]*+(?:[^\S ]|```|//|[A-Za-z0-9_.-]*+ *+(?:：|:[^\S ]))")
_TIGHT_COLON = re.compile(r"( *(?:- +)*[A-Za-z_][\w.-]*):(?!//)(\S.*)")
_TIGHT_DASH = re.compile(r"( *)(?:-|[–—•] *)([\w.-]+:(?: .*)?)")
_INLINE_MAP = re.compile(r"\{[\w-]+: .*\}")
_INLINE_START = re.compile(r"\{ ?[\w-]+: ")
_INLINE_VALUE = re.compile(r"(?<![\w-])([\w-]+: )(.+?)(?=, [\w-]+: |\}$)")
_NAMES = {"\t": "a tab", "\xa0": "a no-break space (U+00A0)", "\u3000": "an ideographic space (U+3000)"}


class Mend(NamedTuple):
    row: int  # the line's index
    column: int
    message: str
    line: str

    @property
    def hint(self) -> str:
        return f"Write it like this:\n{self.line}" if self.line else "Delete this line."


def quote(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def quoted_line(line: str, column: int) -> str:
    """The line with all that stands from this column on put in quotes."""
    return line[: column - 1] + quote(line[column - 1 :].strip())


def control_characters(lines: Sequence[str]) -> Iterator[Mend]:
    for index, line in enumerate(lines):
        if match := CONTROL.search(line):
            message = f"this line holds an invisible control character (U+{ord(match[0]):04X})"
            yield Mend(index, match.start() + 1, message, CONTROL.sub("", line))


def odd_characters(lines: Sequence[str]) -> Iterator[Mend]:
    """Odd spaces in the indentation, full-width colons, code fences and `//` comments."""
    for index, line, continues in _structural(lines) if any(map(_MAY_BE_ODD.match, lines)) else ():
        _, indent, rest = _INDENT.split(line, maxsplit=1)
        odd = next((character for character in indent if character not in " -"), None)
        if odd and (not continues or odd == "\t" or "-" in indent or _STRUCTURE.match(rest)):
            mended = re.sub(r"[^ -]", lambda match: "  " if match[0] in "\t\u3000" else " ", indent) + rest
            yield Mend(index, line.index(odd) + 1, f"this line is indented with {_name(odd)}, not spaces", mended)
        elif re.fullmatch(r"```\w*\s*", line):
            yield Mend(index, 1, "this line is a Markdown code fence, and no part of the YAML", "")
        elif rest.startswith("//") and "-" not in indent:
            yield Mend(index, len(indent) + 1, 'a comment starts with "#", not "//"', f"{indent}#{rest[2:]}")
        elif not continues and (match := _ODD_COLON.fullmatch(line)):
            what = "a full-width colon (：)" if match[2] == "：" else f"a colon and {_name(match[2][1])}"
            message = f'this key ends with {what}; YAML needs ":" and a space'
            yield Mend(index, len(match[1]) + 1, message, f"{match[1]}: {match[3]}")


def suspects(lines: Sequence[str]) -> Iterator[Mend]:
    """Lines that cannot be read on their own, last first. One may start a longer value, so each is only a suspect."""
    for index, line, continues in reversed(list(_structural(lines))):
        entry = _ENTRY.fullmatch(line)
        assert entry
        value, column = entry["value"].rstrip(), entry.start("value") + 1
        if not continues and (match := _TIGHT_DASH.fullmatch(line)):
            yield Mend(index, len(match[1]) + 1, 'a row starts with "-" and a space', f"{match[1]}- {match[2]}")
        elif not continues and (match := _TIGHT_COLON.fullmatch(line)):
            yield Mend(index, len(match[1]) + 1, "a space is missing after the colon", f"{match[1]}: {match[2]}")
        elif _INLINE_START.match(value) and not readable(value) and readable(f"{value}}}"):
            yield Mend(index, len(line.rstrip()) + 1, 'the "{" on this line has no "}"', f"{line.rstrip()}}}")
        elif _INLINE_MAP.fullmatch(value) and not readable(value) and (parted := _with_commas(value)):
            message = "between { and }, a comma is missing before a key"
            yield Mend(index, column, message, line[: column - 1] + parted)
        elif _INLINE_MAP.fullmatch(value) and not readable(value):
            message = "between { and }, a value with a bracket, a brace or a colon in it needs quotes"
            yield Mend(index, column, message, line[: column - 1] + _INLINE_VALUE.sub(_quoted_inline, value))
        elif (entry["key"] or "-" in entry["lead"]) and not readable(value):
            yield Mend(index, column, _why(value), line[: column - 1] + quote(meant(value)))


def _structural(lines: Sequence[str]) -> Iterator[tuple[int, str, bool]]:
    """Lines outside block texts, and whether each is indented so as to continue the value above it."""
    block = open_value = None
    for index, line in enumerate(lines):
        depth = len(line) - len(line.lstrip(" "))
        if not line.strip() or (block is not None and depth > block) or line.lstrip(" ").startswith("#"):
            continue
        continues = open_value is not None and depth > open_value
        yield index, line, continues
        entry = _ENTRY.fullmatch(line)
        assert entry
        if not continues:
            owner = len(entry["lead"]) if entry["key"] else depth
            block = owner if BLOCK.fullmatch(entry["value"]) else None
            open_value = owner if entry["value"] and not entry["value"].startswith("#") else None


def readable(value: str) -> bool:
    try:
        for _ in yaml.parse(f"key: {value}\n", yaml.CSafeLoader):
            pass
    except yaml.YAMLError:
        return False
    return True


def _with_commas(value: str) -> str | None:
    """A single word or a quoted text before a key in lower case has lost its comma. A sentence may hold a colon."""
    parted = re.sub(r"""(: (?:[\w.%#-]+|"[^"]*"|'[^']*')) +(?=[a-z][a-z_-]*: )""", r"\1, ", value)
    return parted if readable(parted) else None


def _quoted_inline(entry: re.Match[str]) -> str:
    return entry[0] if readable(f"{{{entry[0]}}}") else entry[1] + quote(entry[2])


def meant(value: str) -> str:
    """`'l'eau'` was meant as l'eau, and `"Stop` as Stop, but `"Stop" he said` keeps its quotes."""
    mark = value[0]
    if mark in "\"'" and len(value) > 1:
        if value.endswith(mark) and not re.match(rf"{mark}[^{mark}]*\S{mark}\s", value):
            return value[1:-1]
        if value.count(mark) == 1:
            return value[1:]
    return value


def _why(value: str) -> str:
    first = value[0]
    if first == '"' and "\\" in value and value.endswith('"'):
        return "a backslash has a meaning of its own inside double quotes"
    if first in "\"'":
        return "this text starts with a quotation mark, so YAML expects it to end at the next one"
    if first in "{[*&!|>%@`,?-]}":
        return f'a text that starts with "{first}" needs quotes'
    return "a text with a colon in it needs quotes"


def _name(character: str) -> str:
    return _NAMES.get(character) or f"{unicodedata.name(character, 'a space').lower()} (U+{ord(character):04X})"
