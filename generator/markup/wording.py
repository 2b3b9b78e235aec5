"""Turns a game's texts, and what layouts make of them, into styled spans."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest

from generator.assets.icons import icon_names
from generator.assets.pictures import Pictures
from generator.base.language import ENGLISH, Language
from generator.base.problems import AlreadyReported, Mistake, Position, Problems, shorten, suggest
from generator.frame.inline import ICON_CHARACTER, Span
from generator.markup import mistakes
from generator.markup.inline import ICON, escape, parse_inline
from generator.markup.message import Message, Placeholder, Plural, Stray, parse_message
from generator.markup.numerals import format_number, plural_category
from generator.markup.punctuation import closed_up, punctuated
from generator.markup.signature import has_words
from generator.model.data import BROKEN, Row, Text, Value
from generator.model.game import Game
from generator.model.phrase import Literal, Markup, Numeral, Phrase

LONGEST = 2_000_000  # characters in one text, with its placeholders filled
MOST_FILLED = 20_000  # placeholders in one text, with those of the texts inside it
_SLOT = "\ufdd0"  # a noncharacter: it holds a value's place while the markup around it is read
_MISSING = object()
_SIGN = re.compile(r"(?<=[\s(|*])[+−]$|^[+−]$")


@dataclass(slots=True)
class _Filling:
    """The work on one text, with all the texts in its placeholders."""

    inside: tuple[Text, ...] = ()
    count: int = 0  # of placeholders
    keys: tuple[str, ...] = ()


class Wording:
    def __init__(self, game: Game, pictures: Pictures, problems: Problems) -> None:
        self.game, self.pictures, self.problems = game, pictures, problems

    def reporting_to(self, problems: Problems) -> "Wording":
        return Wording(self.game, self.pictures, problems)

    def printed(self, text: Text) -> Text:
        """The text that takes this one's place in the game's language, with its placeholders still to be filled."""
        if found := self.game.translation.texts.get(text.key):
            return replace(found, placeholders=text.placeholders) if text.placeholders else found
        at = self.game.translation.position or self.game.position
        if text.key.startswith("kitpress.") and self.game.language.code != "en" and has_words(text.value):
            message = f"Kitpress lacks some of its own words in {self.game.language.tag}, so they stay English"
            hint = "Fill in the kitpress. entries of the locale file. `kitpress translate init` or `update` adds them."
            self.problems.warning("catalogue", at, message, hint)
        elif text.implicit and self.game.is_translated and has_words(text.value):
            message = f'"{text.value}" is made from a name in the game, and is not translated'
            self.problems.warning(
                "untranslated", at, message, f"Fill in {text.key}. `kitpress translate update` adds it."
            )
        return text

    def resolve(self, source: Text, filling: _Filling | None = None) -> str:
        """The printed text with its placeholders filled and its inline markup untouched."""
        return self._resolved(source, self.printed(source), filling or _Filling())

    def _resolved(self, source: Text, text: Text, filling: _Filling) -> str:
        outer = filling.inside
        if (key := source.key or source.part_of) and key not in filling.keys:
            filling.keys += (key,)
        if text.implicit:
            return escape(text.value)
        try:
            if source in outer or len(outer) > 5:
                raise Mistake("bad-placeholder", "this text holds itself as a placeholder", "Remove the placeholder.")
            if "{" not in text.value and len(text.value) <= LONGEST:
                return text.value
            resolved, filling.inside = "", (*outer, source)
            for part in self._fill(parse_message(text.value), text, filling):
                resolved += part
                if len(resolved) > LONGEST:
                    raise Mistake("limit", f"this text grows past {LONGEST:,} characters", "Use fewer placeholders.")
            return resolved
        except Mistake as mistake:
            self.problems.report(mistake, text.position)
            return "…"
        finally:
            filling.inside, filling.count = outer, filling.count if outer else 0

    def spans(self, value: Value, position: Position) -> list[Span]:
        """`position` is blamed for whatever has no position of its own."""
        filling = _Filling()
        if isinstance(value, Text):
            text = self.printed(value)
            return self.inline(self._resolved(value, text, filling), text.position, filling.keys)
        if isinstance(value, Row):
            return self.spans(value.fields.get("title") or value.id, position)
        if isinstance(value, tuple):
            comma = Markup(self._comma())
            return self.spans(Phrase(tuple(part for item in value for part in (comma, item))[1:]), position)
        if isinstance(value, Phrase):
            return list(self._phrase(value, position))
        self._report_literal(value, position)
        if isinstance(value, str):
            return [Span(str(value), origin=position)] if value else []
        return self.inline(self.markup(value, filling), position, filling.keys)

    def _comma(self) -> str:
        comma = self.resolve(self.game.catalogue["comma"]).strip()
        return comma if comma in ("、", "，") else f"{comma} "

    def _report_literal(self, value: Value, position: Position) -> None:
        """Words typed in a layout have no key, so they would stay in the source language."""
        typed = value.value if isinstance(value, Markup) else value if isinstance(value, Literal) else ""
        if self.game.is_translated and mistakes.has_typed_words(words := ICON.sub("", typed)):
            message = f'"{shorten(typed)}" is typed in a layout, so it cannot be translated'
            hint = 'Move it under labels in game.yaml, and write "{{ labels.NAME }}" here.'
            may_stay = self.game.translation.is_draft or mistakes.is_same_in_any_language(words)
            (self.problems.warning if may_stay else self.problems.error)("literal", position, message, hint)

    def plain(self, text: Text) -> str:
        """On one line, with no styles and no icons: for bookmarks and the console."""
        return " ".join("".join(span.text for span in self.spans(text, text.position) if not span.icon).split())

    def inline(self, markup: str, position: Position, keys: tuple[str, ...] = ()) -> list[Span]:
        tokens, unpaired = parse_inline(markup)
        if mistake := mistakes.unpaired_stars() if unpaired else mistakes.foreign_tag(markup):
            self.problems.report(mistake, position)
        spans = []
        for text, bold, italic, is_icon in tokens:
            icon = self._icon(text, position) if is_icon else None
            shown = ICON_CHARACTER if icon else f"[{text}]" if is_icon else text
            spans.append(Span(shown, bold, italic, icon, position, keys))
        return spans

    def _icon(self, name: str, position: Position) -> Value:
        if not self.pictures.has_icon(name):
            message, hint = f'there is no icon "{name}"', rf"To print the brackets, write \[{name}]."
            if meant := mistakes.meant_name(name, self.pictures.own_icon_names(), icon_names()):
                self.problems.error("unknown-icon", position, message, f'Did you mean "{meant}"? {hint}')
            else:
                hint = f"{self.pictures.icon_hint(name)} {hint}"
                self.problems.warning("unknown-icon", position, f"{message}, so [{name}] prints as typed", hint)
            return None
        try:
            return self.pictures.icon(name)
        except Mistake as mistake:
            self.problems.report(mistake, position)
            return None

    def _phrase(self, phrase: Phrase, position: Position) -> Iterator[Span]:
        """Markup typed in a layout may style a value, but a value's own stars never pair with the layout's."""
        for part in phrase.parts:
            self._report_literal(part, position)
        values = iter(part for part in phrase.parts if not isinstance(part, Markup))
        parts = punctuated(phrase.parts, self.game.language)
        frame = "".join(part.value.replace(_SLOT, "") if isinstance(part, Markup) else _SLOT for part in parts)
        before = ""
        for outer in self.inline(frame, position):
            for index, typed in enumerate(outer.text.split(_SLOT)):
                for inner in self.spans(next(values), position) if index else ():
                    before = inner.text
                    yield inner._replace(bold=inner.bold or outer.bold, italic=inner.italic or outer.italic)
                if typed := closed_up(before, typed):
                    before = typed
                    yield outer._replace(text=typed)

    def _fill(self, message: Message, text: Text, filling: _Filling) -> Iterator[str]:
        for part, following in zip_longest(message, message[1:]):
            if isinstance(part, Stray) and part.name in self._names(text):
                raise mistakes.stray_brace(part.typed, part.name)
            if isinstance(part, str):
                # In right-to-left text, a sign typed before a number would otherwise land on its other side.
                language = self.game.language
                signs = (
                    language.right_to_left and isinstance(following, Placeholder) and format_number(0, language) == "0"
                )
                yield _SIGN.sub("\u200e\\g<0>", part) if signs else part
            elif (value := self._lookup(part, text, filling)) is _MISSING:
                yield part.typed
            elif isinstance(part, Placeholder):
                if type(value) in (int, float):
                    value = Numeral(round(value) if part.whole else value - part.offset, grouped=part.grouped)
                yield self.markup(value, filling)
            else:
                yield from self._fill(self._branch(part, value, text), text, filling)

    def _names(self, text: Text) -> Mapping[str, Value]:
        return {**self.game.params, **self.game.values, **text.placeholders}

    def _lookup(self, part: Placeholder | Plural, text: Text, filling: _Filling) -> Value:
        filling.count += 1
        if filling.count > MOST_FILLED:
            raise Mistake("limit", f"this text fills over {MOST_FILLED:,} placeholders", "Use fewer placeholders.")
        names = self._names(text)
        value: Value = names
        for name in part.name.split("."):
            known = value if isinstance(value, Mapping) else {}
            if name not in known:
                meant, at = mistakes.meant_name(name, known), _line_of(text, part.typed)
                message = f'there is no param "{part.name}"'
                add = "Add it under params in game.yaml, or declare it as a number field." if value is names else ""
                hint = suggest(name, [meant] if meant else known, add) + r" To print a brace, write \{."
                if meant or value is not names or "," in part.typed:
                    self.problems.error("unknown-placeholder", at, message, hint)
                else:
                    message += f", so {shorten(part.typed)} prints as typed"
                    self.problems.warning("unknown-placeholder", at, message, hint)
                return _MISSING
            if (value := known[name]) is BROKEN:
                raise AlreadyReported
        return value

    def _branch(self, plural: Plural, number: Value, text: Text) -> Message:
        if isinstance(number, bool) or not isinstance(number, int | float):
            raise Mistake("bad-plural", f'"{plural.name}" is not a number', "A plural can only follow a number.")
        forms = (f"={number:g}", plural_category(number - plural.offset, self._language_of(text)), "other")
        return next(plural.branches[form] for form in forms if form in plural.branches)

    def _language_of(self, text: Text) -> Language:
        """A text that stays in its source keeps that language's plurals."""
        if not text.key or text.key in self.game.translation.texts:
            return self.game.language
        return ENGLISH if text.key.startswith("kitpress.") else self.game.translation.source_language

    def markup(self, value: Value, filling: _Filling | None = None) -> str:
        """Any value as inline markup."""
        match value:
            case None:
                return ""
            case Text():
                return self.resolve(value, filling)
            case bool():
                return self.resolve(self.game.catalogue["yes" if value else "no"], filling)
            case int() | float():
                return format_number(value, self.game.language)
            case Numeral():
                return format_number(value.value, self.game.language, value.signed, value.grouped, value.digits)
            case Row():
                return self.markup(value.fields.get("title") or value.id, filling)
            case Markup():
                return value.value
            case Phrase():
                return "".join(self.markup(part, filling) for part in punctuated(value.parts, self.game.language))
            case tuple() | Mapping():
                items = value.values() if isinstance(value, Mapping) else value
                return self._comma().join(self.markup(item, filling) for item in items)
        return "" if value is BROKEN else escape(str(value))


def _line_of(text: Text, typed: str) -> Position:
    """The text's position, pointing at the line that holds `typed` where that can be known."""
    before, found, _ = text.value.partition(typed)
    return text.position.inside(before.count("\n") + 1) if text.keeps_lines and found else text.position
