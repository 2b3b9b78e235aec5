"""The rulebook. Markdown blocks become uses of the `book-` parts, so a game can restyle any of them."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING

from generator.assets.icons import credits
from generator.assets.pictures import SUFFIXES
from generator.base.geometry import Rect
from generator.base.problems import Mistake, Position, suggest
from generator.base.units import PAPERS, Size
from generator.expression.scope import Notes, Scope
from generator.frame import fingerprints
from generator.frame.items import Frame, Item, Origin
from generator.frame.pieces import Bookmark, Document
from generator.layout.box import Box, origins_of
from generator.layout.compositor import Compositor
from generator.layout.expand import first_style
from generator.layout.faces import FACE_BUDGET, framed
from generator.layout.flow import Start, Strip, flowed, lay_strip
from generator.layout.links import links_on, spelt_out
from generator.layout.templates import Template, use
from generator.markup.inline import ICON
from generator.model.data import Row, Text, Value

if TYPE_CHECKING:
    from generator.markup.blocks import Block

MARGINS = (22, 18, 22, 22)  # left, top, right, bottom
SECTION_GAP = 9
SECTION_BUDGET = 5_000_000
_PAGE_NUMBER = re.compile(r"\{\s*page\b")
_PAGE_FACTS = (("book", ""), ("book", "sections"))
_MOST_PASSES = 6
_CREDITS = "the rulebook's credits"
_WHAT = {"book-cover": "the rulebook's cover", "book-page": "a rulebook page"}


def lay_out_rulebook(
    compositor: Compositor, paper: Size, advance: Callable[[], None] = lambda: None
) -> Document | None:
    if not compositor.game.sections:
        return None
    try:
        return _Book(compositor, paper, advance).document()
    except Mistake as mistake:
        compositor.problems.report(mistake, compositor.game.sections[0].position)
        return None


class _Book:
    def __init__(self, compositor: Compositor, paper: Size, advance: Callable[[], None]) -> None:
        self.compositor, self.game, self.paper, self._advance = compositor, compositor.game, paper, advance
        self.expander = compositor.expander("rulebook", None, "rulebook")
        self._addresses: list[str] = []
        self._origins: dict[Origin, None] = {}
        self.area = Rect(0, 0, *paper).grown(*(-margin for margin in MARGINS))
        self.page_of = {section.id: 2 for section in self.game.sections}
        self._facts = self._book_facts(paper, self.page_of)
        self._settled: dict[Row, list[Strip]] = {}  # of sections that no page number can change
        self._texts: dict[tuple[str, Position], Text] = {}
        self._strips: dict[tuple[str, str], Strip] = {}
        self._first_digests: dict[str, list[str]] = {}  # before page numbers, which depend on the paper, are known

    def document(self) -> Document:
        wording = self.compositor.wording
        cover = self._page("book-cover", 1)
        self._page("book-page", 2)  # so that its icons are credited
        # Page numbers change the text that holds them, which may change page numbers.
        for _ in range(_MOST_PASSES):
            bodies, starts = self._flow()
            found = {section.id: page + 2 for section, (page, _) in zip(self.game.sections, starts, strict=True)}
            if found == self.page_of:
                break
            self.page_of, self._facts = found, self._book_facts(self.paper, found)
        else:
            hint = 'Give the section that keeps moving "new_page: yes".'
            raise Mistake("overflow", "the rulebook's page numbers do not settle", hint)
        pages = [cover]
        for number, items in enumerate(bodies, 2):
            footer = self._page("book-page", number)
            pages.append(Frame(*self.paper, (*footer.items, *items)))
        bookmarks = [Bookmark(wording.plain(self.game.catalogue["contents"]), 2)] + [
            Bookmark(wording.plain(section.fields["title"]), page + 2, y)
            for section, (page, y) in zip(self.game.sections, starts, strict=True)
        ]
        title = f"{wording.plain(self.game.about['title'])}: {wording.plain(self.game.catalogue['rulebook'])}"
        language = self.game.language
        links = tuple(links_on(pages, self._addresses))
        book = Document(title, language.tag, language.right_to_left, tuple(pages), tuple(bookmarks))
        return replace(book, fingerprint=self._fingerprint(), origins=tuple(self._origins), links=links)

    def _fingerprint(self) -> str:
        # The credits are left out: they also name the icons of the guide, which depend on the job.
        digests = [found for what, found in self._first_digests.items() if what != _CREDITS]
        scope = self.compositor.scope.within(SECTION_BUDGET)
        for part, number in (("book-cover", 1), ("book-page", 2)):
            names = {"book": self._book_facts(PAPERS["a4"], dict.fromkeys(self.page_of, 2)) | {"page": number}}
            digests.append([box.digest for box in self._page_boxes(part, scope.having(names))])
        return fingerprints.of_rulebook(digests)

    def _flow(self) -> tuple[list[list[Item]], list[Start]]:
        """The pages after the cover, and where each section starts."""
        at = self.game.sections[0].position
        runs = [self._lay(use("book-contents", at), "the rulebook's contents", {})]  # each starts on a new page
        firsts = []  # of each section: its run, and its first strip there
        for section in self.game.sections:
            if section.fields["new_page"] and any(strip.blocks for strip in runs[-1]):
                runs.append([])
            firsts.append((len(runs) - 1, len(runs[-1])))
            runs[-1] += self._settled.get(section) or self._section(section)
        by_author = credits(self.compositor.icons)
        authors = tuple({"name": author, "icons": tuple(icons)} for author, icons in by_author.items())
        runs[-1] += self._lay(use("book-credits", at, authors=authors), _CREDITS, {})
        pages: list[list[Item]] = []
        starts = []
        for run in runs:
            own, found = flowed(run, self.area, SECTION_GAP)
            # One more, for a last section that draws nothing.
            starts.append([Start(len(pages) + page, y) for page, y in (*found, Start(len(own) - 1, 0))])
            pages += own
        return pages, [starts[run][strip] for run, strip in firsts]

    def _lay(self, template: Template, what: str, read: Notes) -> list[Strip]:
        """`read` is filled in with the names that it reads."""
        scope = self.compositor.scope.within(SECTION_BUDGET).having({"book": self._facts}).noting(read)
        boxes = self._boxes(template, what, scope)
        self._first_digests.setdefault(what, [box.digest for box in boxes])
        for box in boxes:
            if (key := (what, box.digest)) not in self._strips:
                self._strips[key] = lay_strip(box, self.area, what, template.position, self.compositor.problems)
        return [self._strips[what, box.digest] for box in boxes]

    def _page(self, part: str, number: int) -> Frame:
        names = {"book": self._facts | {"page": number}}
        at, scope = self.game.position, self.compositor.scope.within(FACE_BUDGET).having(names)
        boxes = self._page_boxes(part, scope)
        return framed(boxes, first_style(self.game), self.paper, _WHAT[part], at, self.compositor.problems)

    def _page_boxes(self, part: str, scope: Scope) -> list[Box]:
        """A game's own cover cannot leave out its credit, or that its translation is unreviewed."""
        at, about = self.game.position, self.game.about
        boxes = self._boxes(use(part, at), _WHAT[part], scope)
        shown = {key for origin in origins_of(boxes) for key in origin.keys}
        due = (about["credit"], *(about["translation"].parts if about["translation"] else ()))
        lacking = tuple(text for text in due if isinstance(text, Text) and text.key not in shown)
        if part == "book-cover" and lacking:
            boxes += self._boxes(use("book-notices", at, notices=lacking), _WHAT[part], scope)
        return boxes

    def _boxes(self, template: Template, what: str, scope: Scope) -> list[Box]:
        expander = self.expander.about(what)
        boxes = expander.boxes(template, expander.start(scope, template.position))
        self.compositor.credit(origins := origins_of(boxes))
        self._origins.update(dict.fromkeys(origins))
        return boxes

    def _book_facts(self, paper: Size, page_of: Mapping[str, int]) -> dict[str, Value]:
        sections = tuple(section.fields | {"page": page_of[section.id]} for section in self.game.sections)
        shown = tuple(component for component in self.game.components.values() if component.count)
        parts = tuple(
            {"name": part.name, "title": part.title, "note": part.note, "count": part.count, "kind": part.kind}
            for part in shown
        )
        return {"sections": sections, "components": parts, "page": 0, "width": paper.width, "height": paper.height}

    def _section(self, section: Row) -> list[Strip]:
        from generator.markup.blocks import parse_blocks  # slow to import, and a deck may have no rulebook

        self._advance()
        text: Text | None = section.fields["text"] and self.compositor.wording.printed(section.fields["text"])
        children: list[Template] = []
        if text:
            try:
                children = list(self._templates(parse_blocks(text.value), text))
            except Mistake as mistake:
                self.compositor.problems.report(mistake, text.position)
        heading = {name: section.fields[name] for name in ("title", "icon")}
        template, read = use("book-section", section.position, children, **heading), Notes()
        strips = self._lay(template, f'the rulebook\'s section "{section.id}"', read)
        if read.keys().isdisjoint(_PAGE_FACTS) and not (text and _PAGE_NUMBER.search(text.value)):
            self._settled[section] = strips
        return strips

    def _templates(self, blocks: tuple["Block", ...], text: Text) -> Iterator[Template]:
        for block, following in zip_longest(blocks, blocks[1:]):
            at = text.position.inside(block.line + 1) if text.keeps_lines else text.position
            words = self._words(block.text, at, text.key)
            inner, icon = block.children, None
            match = ICON.match(inner[0].text) if block.kind == "callout" and inner else None
            if match and self.compositor.wording.pictures.has_icon(match[1]):
                icon, inner = match[1], (replace(inner[0], text=inner[0].text[match.end() :].lstrip()), *inner[1:])
            arguments: dict[str, dict[str, Value]] = {
                "paragraph": {"text": words, "leads": _leads(block, following)},
                "heading": {"text": words, "level": block.number},
                "item": {"number": block.number},
                "callout": {"icon": icon},
                "figure": {"caption": words if block.text else None},
                "row": {"header": bool(block.number)},
                "cell": {"text": words, "align": block.target},
            }
            children = self._figure(block.target, at) if block.kind == "figure" else list(self._templates(inner, text))
            yield use(f"book-{block.kind}", at, children, **arguments.get(block.kind, {}))

    def _words(self, typed: str, at: Position, key: str) -> Text:
        """The very same Text in each pass, unless it names a page, so that its boxes are reused."""
        typed, addresses = spelt_out(typed)
        self._addresses += [address for address in addresses if address not in self._addresses]
        words = Text("", typed, at, {"page": self.page_of}, part_of=key)
        return words if _PAGE_NUMBER.search(typed) else self._texts.setdefault((typed, at), words)

    def _figure(self, target: str, at: Position) -> list[Template]:
        """An image file, a part, or pieces."""
        parts, names = self.expander.layout.parts, target.replace(",", " ").split()
        if target.lower().endswith(SUFFIXES):
            return [use("book-image", at, file=target)]
        if target in parts:
            return [use(target, at)]
        if all(name.partition("/")[0] in self.game.components for name in names):
            return [use("book-pieces", at, shown=tuple(names))]
        known = [*(name for name in parts if not name.startswith("book-")), *self.game.components]
        hint = suggest(target, known, "Name an image file, a piece (cards/safety), or a part in layouts/rulebook.yaml.")
        self.compositor.problems.error("unknown-name", at, f'unknown figure "{target}"', hint)
        return []


def _leads(block: "Block", following: "Block | None") -> bool:
    """It would make no sense at the foot of a page, without what follows."""
    return bool(following and (following.kind in ("figure", "table") or block.text.rstrip("*").endswith((":", "："))))
