"""Decides which of a locale's texts may be printed, and reports the others at their lines."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from generator.base.language import Language
from generator.base.problems import Mistake, Problems, counted, nearest, shorten
from generator.markup.numerals import plurals_are_known
from generator.markup.signature import has_words, letters_of, missing_plural_forms, signature
from generator.model.data import Text
from generator.translate.glossary import departures
from generator.translate.local import is_written_in
from generator.translate.locale import Entry, Locale
from generator.translate.notes import plural_forms
from generator.translate.numbers import changed_number
from generator.translate.status import is_required, is_stale, is_unchanged, renamed

FALLS_BACK = "; this draft prints the source"
_APPROVE = 'If it is right as it is, add the line "same: yes" above "text:". In a sheet, type yes under "same".'


def review(
    locale: Locale, texts: Mapping[str, Text], is_icon: Callable[[str], bool], problems: Problems, *, draft: bool
) -> dict[str, Text]:
    """The usable translations, by key. In a draft, the errors are warnings."""
    usable, moved = {}, renamed(locale, texts)
    for key, text in texts.items():
        entry = locale.entries.get(moved.get(key, key))
        try:
            if entry and entry.text:
                check_entry(entry, text, locale.language, is_icon)
                usable[key] = Text(key, entry.text, entry.position, keeps_lines=entry.keeps_lines)
            elif is_required(text):
                add = "Type its translation here." if entry else "`kitpress translate update` adds its entry."
                raise Mistake("missing", f"{key} is not translated", f"{add} The source is: {shorten(text.value, 200)}")
        except Mistake as mistake:
            at = entry.position if entry else locale.position
            if draft:
                problems.warning(mistake.code, at, mistake.message + FALLS_BACK, mistake.hint)
            else:
                problems.report(mistake, at, cause=None if entry else "no entry")
    _warn_of_orphans(locale, texts, usable, set(moved.values()), problems)
    _check_language(locale, list(usable.values()), problems)
    printed = [(locale.entries[moved.get(key, key)], texts[key]) for key in usable]
    _warn_of_doubts(printed, locale.language, problems)
    _warn_of_terms(printed, locale.setting("glossary"), problems)
    return usable


def warn_of_unapproved(entries: list[Entry], problems: Problems) -> None:
    more = f", nor {counted(len(entries) - 1, 'more text')}" * bool(entries[1:])
    message = f"{entries[0].key} is not approved{more}, so the cover says draft, and not that all is reviewed"
    hint = 'Approve each in the studio, or write "approved: yes" above its "text:".'
    problems.warning("unapproved", entries[0].position, message, hint)


def term_doubts(entry: Entry, text: Text, glossary: str) -> list[Mistake]:
    """An approved text is taken to differ on purpose."""
    if entry.approved or text.key.startswith("kitpress."):
        return []
    hint = 'Use that word, or add yours to the glossary. If it rightly differs here, approve it ("approved: yes").'
    return [
        Mistake("glossary", f'{entry.key} does not translate "{term}" as the glossary does: {words}', hint)
        for term, words in departures(text.value, entry.text, glossary)
    ]


def _warn_of_terms(printed: list[tuple[Entry, Text]], glossary: str, problems: Problems) -> None:
    for entry, text in printed if glossary else ():
        for doubt in term_doubts(entry, text, glossary):
            problems.warning(doubt.code, entry.position, doubt.message, doubt.hint)


def _warn_of_orphans(
    locale: Locale, texts: Mapping[str, Text], usable: Mapping[str, Text], moved: set[str], problems: Problems
) -> None:
    orphans = [e for key, e in locale.entries.items() if key not in texts and key not in moved and not e.unused]
    if orphans:
        first, more = orphans[0], f", nor {counted(len(orphans) - 1, 'more key')} of this file" * (len(orphans) > 1)
        meant = nearest(first.key, [key for key in texts if key not in usable], 0.9) or nearest(first.key, texts, 0.9)
        hint = "If its text has left the game, `kitpress translate update` sets it aside."
        message = f"the game has no text {first.key}{more}"
        problems.warning("orphaned", first.position, message, f'Did you mean "{meant}"?' if meant else hint)


def _check_language(locale: Locale, texts: list[Text], problems: Problems) -> None:
    """Says what Kitpress does not know of a language, where its texts show that it matters."""
    language, own = locale.language, [text for text in texts if not text.value.isascii()]
    if not language.right_to_left and 2 * sum(_runs_right_to_left(text.value) for text in own) > len(texts):
        hint = f"Name its script in the tag, here and in the file's name, as in {language.code}-Arab."
        message = f"these texts run from right to left, but {language.tag} is taken to run from left to right"
        problems.error("unknown-language", locale.position, message, hint)
    plural = next((text for text in texts if ", plural," in text.value), None)
    if plural and not plurals_are_known(language):
        message = f'the plural rules of {language.tag} are unknown, so "one" is used for 1 and "other" for the rest'
        problems.warning("plural", plural.position, message, "Give any other number its own form, as in =2 {…}.")


def _runs_right_to_left(text: str) -> bool:
    found = [unicodedata.bidirectional(letter) != "L" for letter in letters_of(text[:200])]
    return 2 * sum(found) > len(found)


def _warn_of_doubts(printed: list[tuple[Entry, Text]], language: Language, problems: Problems) -> None:
    """One warning for each doubt, at the first entry that raises it."""
    doubted: dict[tuple[str, str, str], list[Entry]] = {}
    for entry, text in printed:
        doubts = []
        if entry.source is None:
            why = "does not record its source, so a change to that would go unnoticed"
            doubts.append(("no-source", why, "Run `kitpress translate update`, and look over what it marks."))
        if is_unchanged(entry, text):
            doubts.append(("unchanged", "is the same as its source", f"Translate it. {_APPROVE}"))
        elif language.script != "Latn" and not (entry.same or text.is_local or is_written_in(entry.text, language)):
            why = f"has no letter of the script of {language.tag}"
            doubts.append(("script", why, f"If it is garbled, type it again. {_APPROVE}"))
        for doubt in doubts:
            doubted.setdefault(doubt, []).append(entry)
    for (code, why, hint), (first, *others) in doubted.items():
        lines = ", ".join(str(entry.position.line) for entry in others[:20]) + ", …" * (len(others) > 20)
        more = f"; the same goes for {len(others):,} more, on line{'s' * (len(others) > 1)} {lines}" * bool(others)
        problems.warning(code, first.position, f"{first.key} {why}{more}", hint)


def check_letters(text: str, source: str) -> None:
    only_marks = ("??" in text or text == "?") and has_words(source) and not has_words(text)
    if only_marks or "\ufffd" in text:
        message = "this text has lost its letters: it was saved in an encoding without them"
        raise Mistake("encoding", message, "Type or paste it again, and save as UTF-8 (in Excel: .xlsx, or CSV UTF-8).")


def check_entry(entry: Entry, text: Text, language: Language, is_icon: Callable[[str], bool]) -> None:
    """Raises the first reason why this translation cannot be printed."""
    check_letters(entry.text, text.value)
    if entry.was is not None and entry.was.strip() == text.value.strip() == (entry.source or entry.was).strip():
        hint = 'Check that it says what its source says today, then delete its "was" line.'
        raise Mistake("stale", f"{entry.key} is marked for review", hint)
    if is_stale(entry, text):
        old, new = _difference((entry.source or "") if entry.was is None else entry.was, text.value)
        then = 'delete its "was" line' if entry.was is not None else 'run `kitpress translate update` and delete "was"'
        message = f'{entry.key} is stale: its source was "{old}" and is now "{new}"'
        raise Mistake("stale", message, f"Mend the translation, then {then}.")
    try:
        wanted = signature(text.value, is_icon)
    except Mistake:  # the source's own, which is reported where it is printed
        return
    found = signature(entry.text, is_icon)
    for kind, form, theirs, ours in zip(
        ("placeholder", "icon", "figure"), ("{{{}}}", "[{}]", "![…]({})"), wanted, found, strict=True
    ):
        lost, added = (", ".join(map(form.format, sorted(names))) for names in (theirs - ours, ours - theirs))
        if lost or added:
            faults = [f"lacks {lost}"] * bool(lost) + [f"has {added}, which its source has not"] * bool(added)
            needs = ", ".join(map(form.format, sorted(theirs)))
            hint = f"Type {needs} exactly as in the source, untranslated." if needs else "Remove it."
            raise Mistake(kind, f"{entry.key} {' and '.join(faults)}", hint)
    for name, forms in missing_plural_forms(entry.text, language):
        message = f'the plural of "{name}" lacks forms that {language.tag} needs: {", ".join(forms)}'
        every = "; ".join(f"{form} for {numbers}" for form, numbers in plural_forms(language).items())
        hint = f"Write each form's words for its own numbers, and look again at those that you have: {every}."
        raise Mistake("plural", message, hint)
    if ", plural," in entry.text and re.search(r"\{\s*#?\s*(?:…|\.\.\.)\s*\}", entry.text):
        raise Mistake("plural", f'a plural form of {entry.key} has "…" for its words', "Type the words in its place.")
    if not entry.same and (changed := changed_number(text.value, entry.text)):
        message = f"{entry.key} has the number {changed[1]}, where its source has {changed[0]}"
        raise Mistake("number", message, f"Type {changed[0]}. {_APPROVE}")


def _difference(old: str, new: str) -> tuple[str, str]:
    """Both texts, or of long ones the part in which they first differ."""
    start = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    start = 0 if start < 80 else start - 30
    return "…" * bool(start) + shorten(old[start:], 120), "…" * bool(start) + shorten(new[start:], 120)
