"""Decides which of a locale's texts may be printed, and reports the others at their lines."""

from collections.abc import Callable, Mapping

from generator.base.language import Language
from generator.base.problems import Mistake, Problems, shorten
from generator.formats.encoding import find_damage
from generator.markup.signature import missing_plural_forms, signature
from generator.model.data import Text
from generator.translate.locale import Entry, Locale
from generator.translate.status import is_required, is_stale, is_unchanged

FALLS_BACK = "; this draft prints the source"


def review(
    locale: Locale, texts: Mapping[str, Text], is_icon: Callable[[str], bool], problems: Problems, *, draft: bool
) -> dict[str, Text]:
    """The usable translations, by key. In a draft, the errors are warnings."""
    usable = {}
    for key, text in texts.items():
        entry = locale.entries.get(key)
        try:
            if entry and entry.text:
                check_entry(entry, text, locale.language, is_icon)
                usable[key] = Text(key, entry.text, entry.position, keeps_lines=entry.keeps_lines)
                _warn(entry, text, problems)
            elif is_required(text):
                add = "Type its translation here." if entry else "`kitpress translate update` adds its entry."
                raise Mistake("missing", f"{key} is not translated", f"{add} The source is: {shorten(text.value, 200)}")
        except Mistake as mistake:
            report = problems.warning if draft else problems.error
            at = entry.position if entry else locale.position
            report(mistake.code, at, mistake.message + FALLS_BACK * draft, mistake.hint)
    lacking = [other for other in texts if other not in usable]
    for key, entry in locale.entries.items():
        if key not in texts and not entry.unused:
            aside = "If its text has left the game, `kitpress translate update` sets it aside."
            hint = problems.hints.suggest(key, lacking, problems.hints.suggest(key, texts, aside))
            problems.warning("orphaned", entry.position, f"the game has no text {key}", hint)
    return usable


def _warn(entry: Entry, text: Text, problems: Problems) -> None:
    if entry.source is None:
        message = f"{entry.key} does not record its source, so a change to that would go unnoticed"
        problems.warning("no-source", entry.position, message, "Run `kitpress translate update`.")
    if is_unchanged(entry, text):
        hint = 'Translate it. If it is right as it is, add the line "same: yes" above "text:".'
        problems.warning("unchanged", entry.position, f"{entry.key} is the same as its source", hint)


def check_entry(entry: Entry, text: Text, language: Language, is_icon: Callable[[str], bool]) -> None:
    """Raises the first reason why this translation cannot be printed."""
    if damage := find_damage(entry.text, text.value, language):
        raise damage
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
        examples = "; ".join(f"{form} {{…}} for {', '.join(map(str, numbers[:3]))}" for form, numbers in forms.items())
        message = f'the plural of "{name}" lacks forms that {language.tag} needs: {", ".join(forms)}'
        raise Mistake("plural", message, f"Add them before other: {examples}.")


def _difference(old: str, new: str) -> tuple[str, str]:
    """Both texts, or of long ones the part in which they first differ."""
    start = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    start = 0 if start < 80 else start - 30
    return "…" * bool(start) + shorten(old[start:], 120), "…" * bool(start) + shorten(new[start:], 120)
