"""Refuses a file of translations that belongs to another game or another language."""

import re
from collections.abc import Iterable, Mapping

from generator.base.language import Language, parse_language
from generator.base.problems import Mistake
from generator.formats.records import Records
from generator.model.data import Text
from generator.model.game import Game
from generator.translate.local import is_written_in
from generator.translate.locale import Locale
from generator.translate.stamps import Stamp, title_of

_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "valencia": "valencia"}  # gettext's, after @
_RIGHT_FILE = "Check that it is the right file for this game."


def check_game(records: Records, stamp: Stamp | None, game: Game, texts: Mapping[str, Text]) -> None:
    """A game may have been renamed since the export, or its texts changed, but hardly both."""
    own = [record for record in records.rows if not record.key.startswith(("game.", "kitpress."))]
    if own and not any(record.key in texts for record in own):
        raise Mistake("bad-value", "none of these keys is in the game", _RIGHT_FILE)
    if stamp and stamp.game != game.name:
        fitting = [r.key in texts and (r.source or "").split() in ([], texts[r.key].value.split()) for r in own]
        if stamp.title != title_of(game) or 2 * sum(fitting) < len(fitting):
            raise Mistake("bad-value", f'this file is from the game "{stamp.game}", not "{game.name}"', _RIGHT_FILE)


def check_language(records: Records, stamp: Stamp | None, locale: Locale, others: Iterable[Locale]) -> None:
    """`others` are the game's other translations, which are only read for a file that does not say its language."""
    wanted = locale.language
    if stamp and (found := parse_language(stamp.settings["language"])).tag != wanted.tag:
        raise _into(found.tag, wanted)
    if records.language and not _is_variety_of(records.language, wanted):
        raise _into(records.language, wanted)
    if stamp or records.language:
        return
    texts = {r.key: r.text.strip() for r in records.rows if r.text.strip() not in ("", (r.source or "").strip())}

    def found_in(other: Locale) -> int:
        return sum(key in other.entries and other.entries[key].text == text for key, text in texts.items())

    for other in others:
        if found_in(other) > max(len(texts) / 2, found_in(locale)):
            raise _into(other.language.tag, wanted)
    if len(texts) >= 5 and not any(is_written_in(text, wanted) for text in texts.values()):
        message = f"none of these texts is in the script of {wanted.tag}"
        raise Mistake("bad-value", message, "Import it into its own language.")


def _is_variety_of(named: str, wanted: Language) -> bool:
    """Whether gettext's name for a language, such as sr_RS.UTF-8@latin, has the same language and script."""
    code, *rest = re.split("[-_]", re.split("[.@]", named)[0])
    modifier = _MODIFIERS.get(named.partition("@")[2].lower(), "")
    try:
        found = parse_language("-".join(filter(None, [code, modifier, *rest] if modifier.istitle() else [code, *rest])))
    except Mistake:
        return False
    unsaid = not (rest or modifier)  # a bare "zh" leaves the script open
    return found.code == wanted.code and (unsaid or found.script == wanted.script)


def _into(named: str, wanted: Language) -> Mistake:
    hint = "Import it into that language. To start from its texts, paste them into an export of this one."
    return Mistake("bad-value", f'this file is a translation into "{named}", not {wanted.tag}', hint)
