"""What languages are called, in English and by their speakers. Any other is shown by its tag."""

from typing import NamedTuple

from generator.base.language import Language

_TABLE = """
    af Afrikaans Afrikaans; am Amharic አማርኛ; ar Arabic العربية; az Azerbaijani Azərbaycanca; be Belarusian Беларуская;
    bg Bulgarian Български; bn Bengali বাংলা; bs Bosnian Bosanski; ca Catalan Català; cs Czech Čeština;
    da Danish Dansk; de German Deutsch; el Greek Ελληνικά; en English English; es Spanish Español; et Estonian Eesti;
    fa Persian فارسی; fi Finnish Suomi; fil Filipino Filipino; fr French Français; gu Gujarati ગુજરાતી; ha Hausa Hausa;
    he Hebrew עברית; hi Hindi हिन्दी; hr Croatian Hrvatski; hu Hungarian Magyar; hy Armenian Հայերեն;
    id Indonesian Bahasa Indonesia; ig Igbo Igbo; it Italian Italiano; ja Japanese 日本語; ka Georgian ქართული;
    kk Kazakh Қазақша; km Khmer ខ្មែរ; kn Kannada ಕನ್ನಡ; ko Korean 한국어; ku Kurdish Kurdî; lg Ganda Luganda; lo Lao ລາວ;
    lt Lithuanian Lietuvių; lv Latvian Latviešu; mk Macedonian Македонски; ml Malayalam മലയാളം; mn Mongolian Монгол;
    mr Marathi मराठी; ms Malay Bahasa Melayu; my Burmese မြန်မာ; nb Norwegian Norsk; ne Nepali नेपाली;
    nl Dutch Nederlands; om Oromo Afaan Oromoo; pa Punjabi ਪੰਜਾਬੀ; pl Polish Polski; ps Pashto پښتو;
    pt Portuguese Português; rn Kirundi Ikirundi; ro Romanian Română; ru Russian Русский; rw Kinyarwanda Ikinyarwanda;
    si Sinhala සිංහල; sk Slovak Slovenčina; sl Slovenian Slovenščina; so Somali Soomaali; sq Albanian Shqip;
    sr Serbian Српски; sv Swedish Svenska; sw Swahili Kiswahili; ta Tamil தமிழ்; te Telugu తెలుగు; th Thai ไทย;
    ti Tigrinya ትግርኛ; tr Turkish Türkçe; uk Ukrainian Українська; ur Urdu اردو; uz Uzbek Oʻzbekcha;
    vi Vietnamese Tiếng Việt; yo Yoruba Yorùbá; zh Chinese 中文; zu Zulu isiZulu
"""


class Names(NamedTuple):
    english: str
    own: str


NAMES = {tag: Names(english, own) for tag, english, own in (row.strip().split(" ", 2) for row in _TABLE.split(";"))}
NAMES |= {"zh-Hans": Names("Simplified Chinese", "简体中文"), "zh-Hant": Names("Traditional Chinese", "繁體中文")}


def names_of(language: Language) -> Names:
    if language.tag in NAMES:
        return NAMES[language.tag]
    if language.code not in NAMES:
        return Names(language.tag, language.tag)
    variety = language.tag.partition("-")[2]
    return Names(*(f"{name} ({variety})" for name in NAMES[language.code]))


def tag_of(typed: str) -> str:
    """A language's name gives its tag. Anything else is taken for one."""
    wanted = typed.strip().casefold()
    return next((tag for tag, names in NAMES.items() if wanted in map(str.casefold, names)), typed)
