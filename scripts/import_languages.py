"""Rewrites generator/base/languages.tsv from the CLDR data in Babel. Run it after `pip install babel`."""

from contextlib import suppress
from pathlib import Path

import babel
from babel import localedata

from generator.base.language import worked_out
from generator.base.problems import Mistake

TABLE = Path(__file__).parent.parent / "generator/base/languages.tsv"
_NO_LANGUAGES = {"mul", "und", "zxx"}


def row(tag: str, english: str) -> str:
    data = localedata.load(tag, merge_inherited=False) if localedata.exists(tag) else {}
    own = (babel.Locale.parse(tag.removesuffix("_Hans")).languages.get(tag) if data else None) or ""
    if own[:1].islower() and own == own.lower() and own[0].title() == own[0].upper():  # Georgian has no capitals
        own = own[0].upper() + own[1:]
    script = ""
    with suppress(Mistake):  # too new for langcodes
        script = (language := worked_out(tag)).script * (language.tag == tag.replace("_", "-"))
    return "\t".join([tag.replace("_", "-"), english, own, "yes" if "plural_form" in data else "no", script])


def main() -> None:
    names = babel.Locale("en").languages
    tags = sorted(tag for tag in names if tag not in _NO_LANGUAGES and ("_" not in tag or tag.startswith("zh_Han")))
    heading = [
        f"# From Unicode CLDR {babel.core.get_cldr_version()}, under the licence in languages.LICENSE.txt.",
        "# Tag, English name, own name, whether CLDR has its plural rules, and script.",
    ]
    TABLE.write_text("\n".join([*heading, *(row(tag, names[tag]) for tag in tags), ""]), encoding="utf-8")
    licence = Path(babel.__file__).parent / "locale-data/LICENSE.unicode"
    TABLE.with_name("languages.LICENSE.txt").write_bytes(licence.read_bytes())


if __name__ == "__main__":
    main()
