"""Writes a locale file that is safe to type into: each text has a block of its own, where no sign is special."""

import json
import re
from collections.abc import Iterator, Mapping

from generator.formats.yaml_lines import quote
from generator.translate.glossary import terms_of
from generator.translate.locale import SETTINGS, Entry, Locale
from generator.translate.reading import IMPORTED, NOTE

_INTRODUCTION = """\
Type each translation on the line below "text: |-". A new line there is a new line in print.
Keep {names}, [icon-names] and the part of a picture in (round brackets) as they are.
**Bold** and *italic* go round your own words.
If a text is rightly the same as its source, such as a name, add the line "same: yes" above "text:".
To see what is left, and any mistakes: kitpress check GAME --lang TAG
Lines that start with "#:" are Kitpress's notes, and are rewritten. Your own "#" comments are kept."""
_MIRRORED = """\
In this language every piece is mirrored: where a text names a place on one, swap left and right.
Sides of the table, as in "pass to the left", stay as they are."""
_ABOUT = {
    "status": "draft, model-translated or reviewed",
    "translators": "Your name, for the credits",
}
_GLOSSARY = "Each term has its translations, between commas. What is in (round brackets) is shown, and not checked."
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_PLAIN = re.compile(r"(?!(?i:yes|no|true|false|null|on|off)$)[^\W\d_](?:(?!: | #)[^\n\t])*(?<![:\s])")


def write_locale(locale: Locale, notes: Mapping[str, str], command: str) -> bytes:
    """`notes` says where each text appears; `command` is how GAME and TAG are typed for this file."""
    lines = [f"{NOTE} {line}".replace("GAME --lang TAG", command) for line in _INTRODUCTION.split("\n")]
    lines += [f"{NOTE} {line}" for line in _MIRRORED.split("\n")] if locale.language.right_to_left else []
    for name in SETTINGS:
        setting = locale.settings.get(name)
        if setting and name == "glossary":
            lines += [*setting.comments, f"{NOTE} {_GLOSSARY}", "glossary:"]
            lines += [f"  {_scalar(term)}: {_scalar(words)}" for term, words in terms_of(setting.value).items()]
        elif setting or name in _ABOUT:
            lines += setting.comments if setting else []
            lines += [f"{NOTE} {_ABOUT[name]}"] if name in _ABOUT else []
            lines += _value(name, setting.value, "") if setting else [f"{name}:"]
    for entry in locale.entries.values():
        lines += ["", *entry.comments, *_entry(entry, notes.get(entry.key, ""))]
    return "\n".join([*lines, *([""] if locale.last_comments else []), *locale.last_comments, ""]).encode()


def _entry(entry: Entry, note: str) -> Iterator[str]:
    note = "No longer in the game. Delete it, or move its text to the entry that replaces it." if entry.unused else note
    yield from (f"{NOTE} {line}" for line in note.splitlines())
    yield (entry.key if re.fullmatch(r"\w[\w.-]*", entry.key) else _quoted(entry.key)) + ":"
    if entry.imported:
        yield f"  {IMPORTED}{entry.imported}"
    if entry.source is not None:
        yield from _value("source", entry.source, "  ")
    if entry.was is not None:
        why = "The source may have changed" if entry.was == entry.source else "The source has changed"
        yield f'  {NOTE} {why}. Mend the text, then delete "was" and its words.'
        yield from _value("was", entry.was, "  ")
    yield from (f"  {flag}: yes" for flag, is_set in (("same", entry.same), ("unused", entry.unused)) if is_set)
    if entry.approved is not None:
        yield f"  approved: {'yes' if entry.approved else 'no'}"
    yield from _block("text", entry.text, "  ") if _suits_a_block(entry.text) else [f"  text: {_quoted(entry.text)}"]


def _value(name: str, text: str, indent: str) -> list[str]:
    if "\n" in text and _suits_a_block(text):
        return _block(name, text, indent)
    return [f"{indent}{name}: {_scalar(text)}"]


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) and _suits_a_block(text) else _quoted(text)


def _block(name: str, text: str, indent: str) -> list[str]:
    # An empty one keeps its indentation, so that the cursor lands in the right place.
    return [f"{indent}{name}: |-", *(f"{indent}  {line}" if line or not text else "" for line in text.split("\n"))]


def _suits_a_block(text: str) -> bool:
    return text == text.strip() and not re.search(r"(?m)^[^\S\n]+$", text) and not _UNPRINTABLE.search(text)


def _quoted(text: str) -> str:
    if "\n" not in text and not _UNPRINTABLE.search(text):
        return quote(text)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
