"""Language tags, in their standard spelling and with their script and direction."""

from dataclasses import dataclass

from generator.base.problems import Mistake, nearest

_RIGHT_TO_LEFT = {"Arab", "Hebr", "Thaa", "Nkoo", "Syrc", "Adlm", "Rohg", "Mand", "Samr"}

# What people type instead of a tag: a language's name, or its country's code.
_MEANT = dict(
    pair.split(":")
    for pair in (
        "amharic:am", "arabic:ar", "armenian:hy", "bengali:bn", "burmese:my", "chinese:zh", "czech:cs", "danish:da",
        "deutsch:de", "dutch:nl", "english:en", "español:es", "farsi:fa", "français:fr", "french:fr", "georgian:ka",
        "german:de", "greek:el", "hausa:ha", "hebrew:he", "hindi:hi", "indonesian:id", "italian:it", "japanese:ja",
        "khmer:km", "kinyarwanda:rw", "korean:ko", "nepali:ne", "pashto:ps", "persian:fa", "polish:pl",
        "portuguese:pt", "romanian:ro", "russian:ru", "sinhala:si", "somali:so", "spanish:es", "swahili:sw",
        "swedish:sv", "tamil:ta", "thai:th", "turkish:tr", "ukrainian:uk", "urdu:ur", "vietnamese:vi", "yoruba:yo",
        "cn:zh", "cz:cs", "dk:da", "gb:en", "gr:el", "jp:ja", "sp:es", "ua:uk", "us:en", "vn:vi",
    )
)  # fmt: skip


@dataclass(frozen=True)
class Language:
    tag: str
    script: str = "Latn"
    digits: str = ""  # latin or native, where a locale asks

    @property
    def code(self) -> str:
        """The language alone: `pt` for `pt-BR`."""
        return self.tag.partition("-")[0]

    @property
    def right_to_left(self) -> bool:
        return self.script in _RIGHT_TO_LEFT


ENGLISH = Language("en")


def parse_language(typed: str) -> Language:
    """`pt_BR` and `PT-br` both give `pt-BR`."""
    text = typed.strip()
    if text == ENGLISH.tag:
        return ENGLISH
    import langcodes  # its tables take as long to load as a small game takes to lay out

    if text.isascii() and len(text) <= 35 and langcodes.tag_is_valid(text):
        language = langcodes.Language.get(text, normalize=len(text.replace("_", "-").partition("-")[0]) > 2)
        if language.language not in (None, "und") and not language.language.startswith("x-"):
            return Language(language.to_tag(), language.maximize().script or "Latn")
    first = text.replace("_", "-").partition("-")[0].lower()
    meant = first if first in _MEANT.values() else _MEANT.get(nearest(first, _MEANT) or "")
    hint = f'Did you mean "{meant}"?' if meant else "Write a language tag, such as en, es, ar, pt-BR or zh-Hans."
    raise Mistake("unknown-language", f'unknown language "{typed}"', hint)
