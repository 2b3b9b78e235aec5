"""Numbers and plural categories, as a language has them."""

from functools import cache, lru_cache

from icu4py.messageformat import MessageFormat

from generator.base.language import Language, described_as
from generator.base.language_names import known_languages

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
DIGITS = {"latin": "latn", "native": "native"}

# For a language that it lacks, ICU follows the machine's locale, and it cannot be asked which it has. These are the
# ones for which it writes dates in words of their own. All others get English numbers, on every machine.
_KNOWN_TO_ICU = """
    ae aee af agq aiq ak am ar arc ars as asa ask ast atn avd az azb ba bas be bem bez bg bgc bho blo bm bn bo bqi
    br brx bs bsh bua bzi ca cbn ccp ce ceb cgg chr ckb cog cs csw cv cy da dav de def dje doi dsb dua dyo dz ebu ee
    el en eo es esh et eu ewo fa fay faz ff fi fil fo fr fur fy ga gaa gbz gd gl glh glk gsw gu guz gv gwt gzi ha
    hac haw haz he hi hr hrz hsb ht hu hy ia id ie ig ii in is isk it iw ja jat jgo jmc jv ka kab kam kde kdt kea
    kfm kgp kho khq ki kjt kk kkj kl klj kln km kmz kn ko kok ks ksb ksf ksh ktl ku kw kxm kxv ky lag lb lg lij lki
    lkt lmo ln lo lrc lrl lsa lt lu luo luy luz lv lwl mai mas mer mfa mfe mg mgh mgo mhj mi mk mkm ml mn mni mnj mo
    mpz mqt mr mra ms mt mua my myz mzn naq nb nd nds ne nl nli nmg nn nnh no nod nqo nso ntz nus nyl nyn nyq nyw oc
    om or os pa pal pbt pbu pcm peo pes pht phu phv pl pms prc prd prg prt pry ps psh psi pt pww qu qxq raj rdb rm
    rmt rn ro rof ru rw rwk sa sah saq sat sbp sc scn sd sdg sdh se seh ses sg sgl sgr sgy sh shi shm shn si siy sk
    skb sl smn smy sn so soa sou sq sqo sr srz st sts su sv sw syn syr szl ta te teo tg th thm ti tk tks tl tn to
    tov tr tra trm tt tts twq tyv tzm ug ugo uk ur urk uz uzs vaf vai vec vi vmh vmw vun wae wbk wo wsv xh xkc xkj
    xkp xly xnr xog xpr xtq xvi yav yi yo yoy yrl yue za zgh zh zu
"""


@cache
def _numbers_tag(language: Language) -> str | None:
    known = _KNOWN_TO_ICU.split()
    tag = language.tag if language.code in known else described_as(language.tag)
    return tag if tag.partition("-")[0] in known else None


@cache
def _plurals_tag(language: Language) -> str | None:
    """ICU has plural rules for more languages than it has numbers for."""
    if language.code in _KNOWN_TO_ICU.split():
        return language.tag
    known = known_languages().get(language.code)
    return language.tag if known and known.has_plurals else _numbers_tag(language)


def plurals_are_known(language: Language) -> bool:
    return _plurals_tag(language) is not None


@cache
def _format(tag: str | None, digits: str, pattern: str) -> MessageFormat:
    return MessageFormat(pattern, (tag or "en") + (f"-u-nu-{DIGITS[digits]}" if digits else ""))


@lru_cache(maxsize=4096)
def format_number(
    number: int | float, language: Language, signed: bool = False, grouped: bool = False, digits: int = 0
) -> str:
    """Four digits stand without a separator unless `grouped`, as they may be a year."""
    options = ("group-auto" if grouped else "group-min2") + (" sign-except-zero" if signed else "")
    options = f"group-off integer-width/*{'0' * digits}" if digits else options
    pattern = _format(_numbers_tag(language), language.digits, f"{{n, number, ::{options}}}")
    return pattern.format({"n": number}).replace("-", "−")


def plural_category(number: int | float, language: Language) -> str:
    branches = " ".join(f"{category} {{{category}}}" for category in CATEGORIES)
    return _format(_plurals_tag(language), "", f"{{n, plural, {branches}}}").format({"n": number})


@cache
def plural_examples(language: Language) -> dict[str, list[int]]:
    """The categories that 0 to 999 reach, with those numbers. A game has no need of the forms for millions."""
    found: dict[str, list[int]] = {category: [] for category in CATEGORIES}
    for number in range(1000):
        found[plural_category(number, language)].append(number)
    return {category: numbers for category, numbers in found.items() if numbers}
