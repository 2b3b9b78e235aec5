"""What must hold for any input to a parser: a result, or a problem that says where and what to do. Never a crash."""

import io
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

from generator.assets.folder import BUILT_IN, Folder
from generator.assets.pictures import Pictures
from generator.assets.svg import read_svg
from generator.base.language import parse_language
from generator.base.problems import Mistake, Position, Problems, Source
from generator.base.units import LARGEST, parse_box, parse_length, parse_number, parse_size
from generator.expression.scope import game_scope
from generator.expression.template import compile_loop, compile_template
from generator.formats import csv_grid, ods_grid, po_file, xlsx_grid  # noqa: F401  (else imported too late to be traced)
from generator.formats.nodes import Map
from generator.formats.yaml_file import read_yaml
from generator.frame.art import Drawing, shapes_in
from generator.load.columns import Use
from generator.load.context import Context
from generator.load.game import load_game
from generator.load.rows import RowReader, draft_rows
from generator.load.sheets import load_sheet
from generator.markup.blocks import parse_blocks
from generator.markup.inline import escape, parse_inline
from generator.markup.wording import Wording
from generator.model.data import Table, Text
from generator.model.texts import all_texts
from generator.translate.exchange import read_records
from generator.translate.locale import Locale
from generator.translate.merging import Merge
from generator.translate.origin import check_language
from generator.translate.reading import read_locale
from generator.translate.stamps import read_stamp
from generator.translate.writing import write_locale

_AT = Position(Source("game.yaml"))
_SPANISH = parse_language("es")


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: list[str]
    words: list[str]  # worth putting into a seed


def _text(data: bytes) -> str:
    return data.decode(errors="ignore")


@cache
def _starter() -> Wording:
    loaded = load_game(BUILT_IN.root / "starter", {}, Problems())
    assert loaded
    return Wording(loaded[0], loaded[2], Problems())


def _wording(problems: Problems) -> Wording:
    return Wording(_starter().game, _starter().pictures, problems)


def _assert_helpful(problems: Problems) -> None:
    for problem in problems:
        at = problem.position
        assert problem.message.encode() and problem.hint.encode() and at.source.name and at.line >= 1, problem
        assert not at.source.lines or at.line <= len(at.source.lines), problem


def markup(data: bytes) -> None:
    text, problems = _text(data), Problems()
    with suppress(Mistake):
        parse_blocks(text)
    _wording(problems).spans(Text("text", text, _AT, {"n": 2, "x": 0.5}), _AT)
    _assert_helpful(problems)
    if "\\" not in text:
        assert "".join(token.text for token in parse_inline(escape(text))[0]) == text


def units(data: bytes) -> None:
    text = _text(data)
    parse_number(text)
    with suppress(Mistake):
        assert abs(parse_length(text)) <= LARGEST
    for parse in (parse_size, parse_box):
        with suppress(Mistake):
            assert all(0 < length <= LARGEST for length in parse(text))
    with suppress(Mistake):
        language = parse_language(text)
        assert parse_language(language.tag) == language and language.tag.replace("-", "").isalnum()


def expression(data: bytes) -> None:
    text, wording = _text(data), _wording(Problems())
    scope = game_scope(wording.game).within(5000)
    with suppress(Mistake):
        for span in wording.spans(compile_template("{{ " + text + " }}")(scope), _AT):
            span.text.encode()
    with suppress(Mistake):
        list(compile_loop(text)(scope))


class _OneFile(Folder):
    def __init__(self, data: bytes) -> None:
        super().__init__(Path(__file__).parent)
        self.data = data

    def read(self, name: str) -> bytes:
        return self.data


def table(name: str, data: bytes) -> None:
    context, rows = Context(_OneFile(data), Problems()), Table("cards", _AT)
    context.pictures = Pictures(context.folder, {})
    if name.endswith(".yaml"):
        node = read_yaml(name, data, context.problems)
    else:
        node = load_sheet(context, name, _AT, Map(_AT), rows, Use(True, False, True, True))[0]
    assert node or context.problems.has_errors
    if node:
        RowReader(context, {}).fill(draft_rows(context, rows, node))
    _assert_helpful(context.problems)


def _zipped(parts: Mapping[str, str]) -> bytes:
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return saved.getvalue()


def as_xlsx(rows: str, code: str = "General") -> bytes:
    """A workbook with these `<row>` elements. Its style 1 has this display format."""
    standard = "http://schemas.openxmlformats.org"
    main, related = f'xmlns="{standard}/spreadsheetml/2006/main"', f"{standard}/officeDocument/2006/relationships"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
    return _zipped({
        "[Content_Types].xml": f'<Types><Override PartName="/xl/workbook.xml" ContentType="{kind}"/></Types>',
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{related}"><sheets><sheet name="A" sheetId="1" r:id="a"/>'
        "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="a" Type="{related}/worksheet" '
        'Target="a.xml"/></Relationships>',
        "xl/styles.xml": f'<styleSheet {main}><numFmts><numFmt numFmtId="164" formatCode={quoteattr(code)}/></numFmts>'
        '<cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>',
        "xl/a.xml": f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>",
    })  # fmt: skip


def as_ods(rows: str, prolog: str = "") -> bytes:
    """A spreadsheet with these rows. The prefix `o` is for office, `t` for table and `x` for text."""
    names = (("o", "office"), ("t", "table"), ("x", "text"))
    spaces = " ".join(f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for short, name in names)
    body = f'<o:body><o:spreadsheet><t:table t:name="A">{rows}</t:table></o:spreadsheet></o:body>'
    return _zipped({"content.xml": f"{prolog}<o:document-content {spaces}>{body}</o:document-content>"})


def xlsx(data: bytes) -> None:
    code, _, rows = _text(data).partition("\n")
    table("cards.xlsx", as_xlsx(rows, code))


def ods(data: bytes) -> None:
    table("cards.ods", as_ods(_text(data)))


def svg(data: bytes) -> None:
    with suppress(Mistake):
        drawing = read_svg(
            "a.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%b</svg>' % data, BUILT_IN
        )
        for shape in shapes_in(drawing.shapes) if isinstance(drawing, Drawing) else ():
            assert all(0 <= length < 1e7 for length in (shape.stroke_width, *shape.dash))


def _assert_kept(locale: Locale) -> None:
    """What has been accepted is written so that it reads back the same."""
    problems = Problems()
    again = read_locale("es.yaml", write_locale(locale, {}, "GAME"), _SPANISH, problems, with_comments=True)
    assert again and not problems.has_errors, list(problems)
    before, after = ({key: entry.text.split() for key, entry in one.entries.items()} for one in (locale, again))
    assert before == after


def locale(data: bytes) -> None:
    problems = Problems()
    found = read_locale("es.yaml", data, _SPANISH, problems, with_comments=True)
    _assert_helpful(problems)
    assert found or problems.has_errors
    if found and not problems.has_errors:
        _assert_kept(found)


def import_(name: str, data: bytes) -> None:
    problems = Problems()
    records, found = read_records(name, data, problems), Locale(_SPANISH, _AT)
    with suppress(Mistake):
        check_language(records, read_stamp(records.stamp) if records.stamp else None, found, [])
    Merge(found, all_texts(_starter().game), str.isalpha, problems, name).take_records(records.rows)
    _assert_helpful(problems)
    if not problems.has_errors and found.entries:
        _assert_kept(found)


def _words(spaced: str) -> list[str]:
    return [*spaced.split(), "\n", " ", "\t", "\r", "\0", "\xa0", "\u2028", "\ufeff", "\ufffe", "٣", "²", "9" * 20]


_YAML = _words(
    r"""- : # | > |- >+2 ' " \ \0 \e \n \ud800 \U { } [ ] , ? &a *a <<: ! !!str --- ... %YAML ： // id text"""
)
_ROW = '<row r="{0}"><c r="A{0}" t="inlineStr"><is><t>{1}</t></is></c><c s="1"><f>1</f><v>{2}</v></c></row>'
_CELL = '<t:table-cell t:number-rows-spanned="1"><x:p>{}<x:s x:c="2"/></x:p></t:table-cell>'
_NUMBER = '<t:table-cell o:value-type="float" o:value="2.5" t:number-columns-repeated="1" t:formula="a"/>'
TARGETS = {
    "markup": Target(
        markup,
        ["**Win** {n, plural, =0 {no} one {# *a*} other {# [hearts]}} {x, number}", "# A\n\n1. a\n   - b\n\n> c\n\n"
         "| a | b |\n|:-:|--:|\n| c | d |\n\n![e](f/g)\n\n---"],
        _words(r"* ** *** \ { } [ ] # | > - 1. ![ ]( ) {n} plural other , = {{ }}"),
    ),
    "units": Target(
        units,
        ["-2.5in", "59 x 86mm", "poker landscape", "70x60x45mm", "zh_Hant-TW", "ar-u-nu-latn"],
        _words("mm cm in pt x × . - − _ e9 und i- x- -x-a -t- sgn"),
    ),
    "expression": Target(
        expression,
        ["plans | where('copies') | map('title') | sort | join(' ')", "(7 // 2 + 1.5) | round(1) if not none else 'a'",
         "a, b in params | items", "[range(1, 9, 2)[1:], 'a' ~ count('plans')] | flatten | unique | length > 2",
         "game.title | fill(a=max(1, 2) is odd) ~ (pieces('plans')[0].id in tables)"],
        _words(r"( ) [ ] | ~ . , ' \ \ud800 % / == in is 0 1e999 0x none true labels kitpress plans game sum first"),
    ),
    "yaml": Target(
        partial(table, "cards.yaml"),
        ['- &a {id: a, title: "A"}\n- <<: *a\n  id: b  # note\n  text: |\n    One\n  tags: [a, {b: c}]\n  copies: 2\n'],
        _YAML,
    ),
    "csv": Target(
        partial(table, "cards.csv"),
        ['Name,Text,Qty\nA,"b, ""c""\nd",2\n', "sep=;\nDeck\n\nid;title\n1;'=A\nTotal;3\n"],
        _words("""" , ; | ' sep= ``` #REF! title id copies icon"""),
    ),
    "xlsx": Target(
        xlsx,
        [f"{code}\n{_ROW.format(1, 'Title', 1)}{_ROW.format(2, 'A', 45000.5)}"
         for code in ('#,##0.0#%;[Red]-0;"no";@', "[$-409]ddd d mmm yy h:mm AM/PM")],
        _words('''" ; @ % , . 0 # ? E+ [h] \\ _ * e308 -1 nan t="b" t="e" t="d" hidden="1" <mergeCell ref="A1:A3"/>'''),
    ),
    "ods": Target(
        ods,
        ["".join(f'<t:table-row t:number-rows-repeated="1">{_CELL.format(text)}{_NUMBER}</t:table-row>'
                 for text in ("Title", "A"))],
        _words("-1 0 e308 nan 99999 <x:tab/> <x:line-break/> <t:table-cell/> boolean #REF!"),
    ),
    "svg": Target(
        svg,
        ['<g id="a" transform="rotate(9) scale(2)" stroke="red" stroke-width="1" stroke-dasharray="1 2" opacity=".5">'
         '<path d="M0 0Q1 1 2 0A1 2 0 0 1 5 5z"/><rect width="2" height="3" rx="1"/></g><use href="#a"/>'],
        _words("- . 0 % e99 nan inf em <g> </g> none"),
    ),
    "locale": Target(
        locale,
        ["language: es\ntranslators: A  # b\n# c\ngame.title: l'eau: {n} #1\nplans.a.text:\n  source: \"A\"\n"
         "  text: |-\n    Uno\n\n    dos\n  was: B\n  same: yes\n"],
        _YAML,
    ),
    "import-csv": Target(
        partial(import_, "es.csv"),
        ['key,source,text,was,comment,same\nlabels.a,A,"b\nc",,d,yes\nplans.garden.title,A,\'=B,C,,\n'],
        _words("""" , ; ' # : . | - ???"""),
    ),
    "import-po": Target(
        partial(import_, "es.po"),
        ['msgid ""\nmsgstr "Language: es\\n"\n\n# a\n#, fuzzy\n#| msgid "B"\nmsgctxt "plans.garden.title"\n'
         'msgid "A"\nmsgstr "b\\n"\n"c"\n\n#~ msgctxt "a.b"\n#~ msgid "A"\n#~ msgstr "B"\n'],
        _words(r'''" \ \n \r \t \b # #~ #| #: #. msgid_plural msgstr[0] charset='''),
    ),
}  # fmt: skip
