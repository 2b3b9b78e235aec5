"""A locale file as data."""

from dataclasses import dataclass, field

from generator.base.language import Language
from generator.base.problems import Position

STATUSES = ("draft", "model-translated", "reviewed")
SETTINGS = ("language", "status", "translators", "digits", "font", "title_font", "glossary")
ENTRY_KEYS = ("source", "was", "text", "same", "approved", "unused")


@dataclass
class Entry:
    key: str
    position: Position  # of its text, or else of its key
    text: str = ""
    source: str | None = None  # None in the short form
    was: str | None = None
    same: bool = False  # it says what its source says, though it looks the same or has other numbers
    unused: bool = False  # `update` has set it aside
    keeps_lines: bool = False
    comments: list[str] = field(default_factory=list)  # the translator's own
    imported: str = ""  # a digest of its text and the file that brought it, which may then change it again
    approved: bool | None = None  # None where the file does not say

    @property
    def remarks(self) -> list[str]:
        return [comment.removeprefix("#").strip() for comment in self.comments]


@dataclass
class Setting:
    value: str
    position: Position
    comments: list[str] = field(default_factory=list)


@dataclass
class Locale:
    language: Language
    position: Position
    settings: dict[str, Setting] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    last_comments: list[str] = field(default_factory=list)

    def setting(self, name: str) -> str:
        return self.settings[name].value if name in self.settings else ""

    @property
    def is_empty(self) -> bool:
        """Nobody has typed anything into it."""
        typed = [*(e.text or e.comments for e in self.entries.values()), *(s.comments for s in self.settings.values())]
        return not (any(typed) or self.last_comments or self.settings.keys() - {"language", "status"})
