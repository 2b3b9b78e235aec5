"""Excel's display formats, as it applies them in English. Each function gives None for a format that it cannot do."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(r'(?is)"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|[#0?,.]*[#0?][#0?,.]*|y+|m+|d+|h+|s+|.')
_COLOUR = re.compile(r"(?i)\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]")
# A currency and a region. A longer code would also choose a calendar or numerals.
_REGION = re.compile(r"(?i)\[\$([^\]-]*)(?:-0*([0-9a-f]{1,4}|[a-z]{2,3}(?:-[a-z]{4})?-[a-z]{2}|x-euro[12]))?\]")
_DIGITS = re.compile(r"([#0?]+(?:,[#0?]+)*)?(?:(\.)(0*)([#?]*))?(,*)")
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def general(number: float, digits: int = 10) -> str:
    """A number with no format of its own. A whole number keeps all its digits."""
    return str(int(number)) if number == int(number) else format(Decimal(f"{number:.{digits}g}"), "f")


def show_text(text: str, code: str) -> str | None:
    tokens = _sections(code)[-1]
    return _joined([text if token == "@" else _literal(token) for token in tokens]) if "@" in tokens else text


def show_number(number: float, code: str) -> str | None:
    sections = _sections(code)
    if len(sections) > 1 and "@" in sections[-1]:
        sections.pop()
    if re.search(r"\[[<>=]", code):
        return None
    index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
    tokens = sections[index]
    size = Decimal(f"{abs(number):.15g}").scaleb(2 * tokens.count("%"))
    parts = [_literal(token) for token in tokens]
    places = [place for place, part in enumerate(parts) if part is None]
    if len(places) > 1:
        return None
    for place in places:
        parts[place] = (
            general(abs(number)) if tokens[place].lower() in ("general", "@") else _digits(size, tokens[place])
        )
    shown = _joined(parts)
    return f"-{shown}" if shown and number < 0 and index == 0 and re.search("[1-9]", shown) else shown


def _digits(size: Decimal, pattern: str) -> str | None:
    if not (found := _DIGITS.fullmatch(pattern)):
        return None
    before, point, needed, optional, thousands = found.groups("")
    step = Decimal(1).scaleb(-len(needed + optional))
    whole, _, part = format(size.scaleb(-3 * len(thousands)).quantize(step, context=_EXACT), "f").partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    return whole + point + part.rstrip("0").ljust(len(needed), "0")


def show_date(value: date | time, code: str) -> str | None:
    if isinstance(value, time):
        value = datetime.combine(date(1899, 12, 31), value)
    at = value if isinstance(value, datetime) else datetime.combine(value, time())
    at = min(at, datetime.max - timedelta(seconds=1)) + timedelta(milliseconds=500)
    tokens = _sections(code)[0]
    fields = [token.lower() if _literal(token) is None else "" for token in tokens]
    hour = (at.hour % 12 or 12) if "am/pm" in fields else at.hour
    numbers = {"d": at.day, "m": at.month, "h": hour, "s": at.second}
    known = {"yy": f"{at.year % 100:02}", "yyyy": str(at.year), "am/pm": "AM" if at.hour < 12 else "PM"}
    region = _REGION.search(code)
    if not (region and region[2]) or re.fullmatch("(?i)en-..|.?[048c]09", region[2]):
        month, day = _MONTHS[at.month - 1], _DAYS[at.weekday()]
        known |= {"mmm": month[:3], "mmmm": month, "ddd": day[:3], "dddd": day}
    parts: list[str | None] = []
    for place, (token, field) in enumerate(zip(tokens, fields, strict=True)):
        if re.fullmatch("dd?|mm?|hh?|ss?", field):
            is_minutes = "".join(fields[:place]).endswith("h") or "".join(fields[place + 1 :]).startswith("s")
            number = at.minute if field[0] == "m" and is_minutes else numbers[field[0]]
            parts.append(str(number).zfill(len(field)))
        else:
            parts.append(token if token in "/,." else known.get(field) or _literal(token))
    return _joined(parts)


def _sections(code: str) -> list[list[str]]:
    """The tokens for positive numbers, negative ones, zero and text."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str | None:
    """What a token prints whatever the value is. Padding prints nothing."""
    if token[0] in '"\\':
        return token[1:-1] if token[0] == '"' else token[1:]
    if token[0] in "_*" or _COLOUR.fullmatch(token):
        return ""
    if region := _REGION.fullmatch(token):
        return region[1]
    return token if token in "$+-():!^&'~{}<>=% " or not token.isascii() else None


def _joined(parts: list[str | None]) -> str | None:
    return None if None in parts else "".join(filter(None, parts))
