"""XLIFF 1.2 files, which agencies' and volunteers' translation tools exchange."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from generator.base.problems import Mistake, Position, Source
from generator.formats.records import Record, Records

Stretches = Callable[[str], Iterable[tuple[bool, str]]]  # of a text, each with whether it is to be protected

_NAMESPACE = "urn:oasis:names:tc:xliff:document:1.2"
_STAMP = "Kitpress-Export"
_OWN = "Kitpress"  # the author of the notes that are not a translator's
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TO_REVIEW = "needs-review-translation"
_DOUBTED = (_TO_REVIEW, "needs-review-adaptation", "needs-review-l10n", "needs-adaptation", "needs-l10n")
DEEPEST = 50
_AGAIN = "Export the file again, or save it from your tool as XLIFF 1.2."


def write_xliff(records: Records, project: str, source_language: str, stretches: Stretches) -> bytes:
    languages = f"source-language={quoteattr(source_language)} target-language={quoteattr(records.language)}"
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<xliff version="1.2" xmlns="{_NAMESPACE}">',
        f'<file original={quoteattr(project)} {languages} datatype="plaintext">',
        f'<header><note from="{_STAMP}">{_escaped(records.stamp)}</note></header>',
        "<body>",
    ]
    for record in records.rows:
        unit = "\n".join(_unit(record, stretches))
        if odd := _NOT_XML.search(unit):
            message = f"{record.key} holds an invisible control character (U+{ord(odd[0]):04X}), which XLIFF cannot"
            raise Mistake("bad-value", message, "Type that text again.", record.position)
        lines.append(unit)
    return "\n".join([*lines, "</body>", "</file>", "</xliff>", ""]).encode()


def _unit(r: Record, stretches: Stretches) -> Iterator[str]:
    ids: dict[tuple[str, int], int] = {}  # a placeholder has the same in the source and in the target

    def marked(text: str) -> Iterator[str]:
        seen = Counter[str]()
        for is_kept, words in stretches(text):
            seen[words] += 1
            number = is_kept and ids.setdefault((words, seen[words]), len(ids) + 1)
            yield f'<ph id="{number}">{_escaped(words)}</ph>' if is_kept else _escaped(words)

    flags = ' approved="yes"' * r.approved + ' translate="no"' * r.unused
    state = "new" if not r.text else _TO_REVIEW if r.was is not None else "signed-off" if r.approved else "translated"
    yield f'<trans-unit id={quoteattr(r.key)} resname={quoteattr(r.key)} xml:space="preserve"{flags}>'
    yield f"  <source>{''.join(marked(r.source or ''))}</source>"
    yield f'  <target state="{state}">{"".join(marked(r.text))}</target>'
    facts = {"mark": r.mark, "was": r.was, "same": "yes" * r.same}
    contexts = (f'<context context-type="x-{name}">{_escaped(fact)}</context>' for name, fact in facts.items() if fact)
    yield f'  <context-group purpose="information">{"".join(contexts)}</context-group>'
    was = f"The source was: {r.was}" if r.was and r.was != r.source else ""
    for author, note in ((_OWN, r.note), (_OWN, was), ("translator", r.comment)):
        yield from [f'  <note from="{author}">{_escaped(note)}</note>'] * bool(note)
    yield "</trans-unit>"


def _escaped(text: str) -> str:
    return escape(text, {"\r": "&#13;"})


def read_xliff(name: str, data: bytes) -> Records:
    source = Source(name)
    root, lines = _tree(source, data)
    if root.tag != "xliff" or not root.get("version", "").startswith("1."):
        raise Mistake("bad-value", "this is not an XLIFF 1.2 file", _AGAIN)
    languages = sorted({file.get("target-language", "") for file in root.iter("file")} - {""})
    if languages[1:]:
        raise Mistake("bad-value", f"this file holds several languages: {', '.join(languages)}", "Save each alone.")
    stamps = (note.text or "" for note in root.iterfind("file/header/note") if note.get("from") == _STAMP)
    rows = [_record(unit, Position(source, lines[unit])) for unit in root.iter("trans-unit")]
    return Records(rows, next(stamps, ""), "".join(languages))


def _tree(source: Source, data: bytes) -> tuple[Element, dict[Element, int]]:
    """With each element's line, which ElementTree's own parser forgets."""
    parser, builder, lines, open_tags = expat.ParserCreate(namespace_separator=" "), TreeBuilder(), {}, []

    def start(tag: str, attributes: dict[str, str]) -> None:
        space, _, name = tag.rpartition(" ")
        open_tags.append(name if "xliff:document" in space else tag)
        lines[builder.start(open_tags[-1], attributes)] = parser.CurrentLineNumber
        if len(open_tags) > DEEPEST:
            refuse(f"this file's elements are nested more than {DEEPEST} deep", "limit")

    def refuse(message: str, code: str = "syntax") -> None:
        raise Mistake(code, message, _AGAIN, Position(source, parser.CurrentLineNumber))

    parser.StartElementHandler, parser.CharacterDataHandler = start, builder.data
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.EntityDeclHandler = lambda *_: refuse("this file defines XML entities")
    parser.SkippedEntityHandler = lambda name, _: refuse(f'"&{name};" is not XML')
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        hint = f"A & is written &amp; and a < is written &lt;. {_AGAIN}"
        at = Position(source, max(1, parser.CurrentLineNumber))
        raise Mistake("syntax", f"this is not XML ({str(error).partition(':')[0]})", hint, at) from None
    return builder.close(), lines


def _record(unit: Element, position: Position) -> Record:
    codes = {code.get("id", ""): code.text or "" for code in unit.iterfind("source//ph")}
    source, text = ("".join(_words(unit.find(tag), codes, position)) for tag in ("source", "target"))
    state = next((target.get("state", "") for target in unit.iterfind("target")), "")
    if state in ("new", "needs-translation") and text.split() == source.split():  # a tool's copy, to type over
        text = ""
    facts = {fact.get("context-type"): fact.text or "" for fact in unit.iterfind("context-group/context")}
    was = facts.get("x-was", source) if state in _DOUBTED and text else None
    approved = was is None and unit.get("approved") != "no"
    approved &= state in ("signed-off", "final") or unit.get("approved") == "yes"
    comment = "\n".join(note.text or "" for note in unit.iterfind("note") if note.get("from") != _OWN)
    return Record(
        unit.get("resname") or unit.get("id", ""), source or None, text, was, "x-same" in facts, False, "", comment,
        position, facts.get("x-mark", ""), approved,
    )  # fmt: skip


def _words(element: Element | None, codes: dict[str, str], position: Position) -> Iterator[str]:
    """A tool may wrap stretches in marks of its own, and leave only the id of a placeholder."""
    if element is None:
        return
    if element.tag in ("ph", "x") and not element.text:
        if (code := codes.get(element.get("id", "")) or element.get("equiv-text")) is None:
            raise Mistake("bad-value", "this text has a tag that its source has not", "Delete the tag.", position)
        yield code
    yield element.text or ""
    for child in element:
        yield from _words(child, codes, position)
        yield child.tail or ""
