"""Language tags, in their standard spelling and with their script and direction."""

from dataclasses import dataclass

from generator.base.language_names import known_languages, tag_like
from generator.base.problems import Mistake

_RIGHT_TO_LEFT = {"Arab", "Hebr", "Thaa", "Nkoo", "Syrc", "Adlm", "Rohg", "Mand", "Samr"}
# Where langcodes has no country for a variety, or CLDR no data for its macrolanguage.
_CLOSEST = {"acm": "ar-IQ", "ajp": "ar-JO", "apc": "ar-SY", "lah": "pa-Arab", "pnb": "pa-Arab"}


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
    if (known := known_languages().get(text)) and known.script:
        return Language(text, known.script)
    return worked_out(typed)


def worked_out(typed: str) -> Language:
    import langcodes  # its tables take as long to load as a small game takes to lay out

    text = typed.strip()
    if text.isascii() and len(text) <= 35 and langcodes.tag_is_valid(text):
        language = langcodes.Language.get(text, normalize=len(text.replace("_", "-").partition("-")[0]) > 2)
        if language.language not in (None, "und") and not language.language.startswith("x-"):
            tag = language.to_tag()
            return Language(tag, langcodes.Language.get(described_as(tag), normalize=False).maximize().script or "Latn")
    meant = tag_like(text)
    hint = f'Did you mean "{meant}"?' if meant else "Write a language tag, such as en, es, ar, pt-BR or zh-Hans."
    raise Mistake("unknown-language", f'unknown language "{typed}"', hint)


def described_as(tag: str) -> str:
    """The tag under which CLDR describes a language: itself, or its macrolanguage in the country where it is spoken."""
    code, dash, rest = tag.partition("-")
    if len(code) == 2 or (code in known_languages() and known_languages()[code].own):
        return tag
    import langcodes
    from langcodes.data_dicts import LIKELY_SUBTAGS, MACROLANGUAGES

    wider = _CLOSEST.get(code) or MACROLANGUAGES.get(code)
    if not wider:
        return tag
    own, wide = (langcodes.Language.get(name, normalize=False) for name in (LIKELY_SUBTAGS.get(code, code), wider))
    typed = langcodes.Language.get(f"und{dash}{rest}", normalize=False)
    script, territory = typed.script or own.script or wide.script, typed.territory or wide.territory or own.territory
    return "-".join(filter(None, (wide.language, script, territory)))
