"""An SVG file as a tree that is safe to draw: within limits, with its styles as attributes and no hidden parts."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.base.problems import Mistake

MOST_ELEMENTS = 20_000
MOST_CHARACTERS = 5_000_000  # of attributes and styles, which is mostly path data
MOST_RULES = 5_000
DEEPEST = 200
NAMESPACE = "http://www.w3.org/2000/svg"
NEVER_DRAWN = {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "linearGradient", "radialGradient"}
_IGNORED = {"style", "script", "metadata", "title", "desc", "flowRoot", "font", "view", "cursor", "set", "animate"}
_IGNORED |= {"animateTransform", "animateMotion"}
_ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "font")  # resvg reads no attribute of these names
_REFERRING = {"fill", "stroke", "clip-path", "mask", "filter", "marker", "marker-start", "marker-mid", "marker-end"}
_ELSEWHERE = re.compile(r"""url\([\s"']*+(?!#)([^)"']+)""")
_DECLARATION = re.compile(r"""([\w-]+)\s*:((?:[^;"'(]|"[^"]*"|'[^']*'|\([^)]*\))*+)""")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*(?:\([^()]*\))?))?\)")
_ENTITY = re.compile(rb"""<!ENTITY\s+\w+\s+("[^"&%<]{0,200}"|'[^'&%<]{0,200}')\s*>""")  # as Illustrator's namespaces


def read_tree(name: str, data: bytes) -> Element:
    plain = data.replace(b"\0", b"")  # it may be UTF-16
    if b"<!ENTITY" in _ENTITY.sub(b"", plain):
        raise Mistake("bad-image", f'"{name}" defines XML entities', "Save it again as plain SVG.")
    tags = plain.count(b"<") - sum(map(plain.count, (b"</", b"<!", b"<?")))
    _check_size(name, tags, 200 * plain.count(b"&") * (b"<!ENTITY" in plain), 0)  # before the parser makes anything
    root = ElementTree.fromstring(data)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
        if link := element.attrib.pop("{http://www.w3.org/1999/xlink}href", ""):
            element.attrib.setdefault("href", link)
    if root.tag != "svg":
        raise ValueError("it has no <svg>")
    _check_uses(name, root)
    _apply_styles(name, root)
    _prune(root, {}, {element.get("href", "")[1:] for element in root.iter()})
    for element in root.iter():
        for key in element.attrib.keys() & _REFERRING:
            if found := _ELSEWHERE.search(element.attrib[key]):
                raise _not_inside(name, found[1])
    return root


def _not_inside(name: str, target: str) -> Mistake:
    hint = "Save it as one self-contained SVG file."
    return Mistake("bad-image", f'"{name}" uses "{target[:60]}", which is not inside it', hint)


def by_id(root: Element) -> dict[str, Element]:
    return {name: element for element in reversed(list(root.iter())) if (name := element.get("id"))}


def _check_uses(name: str, root: Element) -> None:
    named, pending, seen, characters = by_id(root), [(root, 1)], 0, 0
    while pending:
        element, depth = pending.pop()
        values = (value for value in element.attrib.values() if not value.startswith("data:"))
        seen, characters = (
            seen + 1,
            characters + sum(map(len, values)) + len(element.text or "") * (element.tag != "style"),
        )
        _check_size(name, seen + len(pending), characters, depth)
        if element.tag == "use":
            if not (target := element.get("href", "#")).startswith("#"):
                raise _not_inside(name, target)
            pending += [(named[target[1:]], depth + 1)] if target[1:] in named else []
        pending.extend((child, depth + 1) for child in element)


def _check_size(name: str, elements: int, characters: int, depth: int) -> None:
    if elements > MOST_ELEMENTS:
        raise Mistake("limit", f'"{name}" draws more than {MOST_ELEMENTS:,} elements', "Save the picture as a PNG.")
    if characters > MOST_CHARACTERS:
        raise Mistake("limit", f'"{name}" has over {MOST_CHARACTERS:,} characters of outlines', "Save it as a PNG.")
    if depth > DEEPEST:
        raise Mistake("limit", f'"{name}" is nested more than {DEEPEST} deep', "Ungroup it, or save it as a PNG.")


def _apply_styles(name: str, root: Element) -> None:
    sheet = "\n".join(element.text or "" for element in root.iter("style"))
    matched = dict(_matched(name, root, sheet)) if sheet.strip() else {}
    for element in root.iter():
        own = re.sub(r"(?s)/\*.*?\*/", "", element.attrib.pop("style", ""))
        declared = [pair for block in (*matched.get(element, ()), own) for pair in _DECLARATION.findall(block)]
        for key, value in sorted(declared, key=lambda pair: "!important" in pair[1]):
            value = value.replace("!important", "").strip()
            if key == "transform":
                value = re.sub(r"(?<=[\d.])(px|deg)\b", "", value)
            if key != "href":
                element.set(key if key.startswith("--") else key.lower(), value)


def _matched(name: str, root: Element, sheet: str) -> Iterator[tuple[Element, list[str]]]:
    """Each element with its blocks of declarations, the weakest first."""
    import cssselect2
    import tinycss2

    rules = [rule for rule in tinycss2.parse_stylesheet(sheet, True, True) if rule.type == "qualified-rule"]
    if sum(1 + sum(token == "," for token in rule.prelude) for rule in rules) > MOST_RULES:
        raise Mistake("limit", f'"{name}" has more than {MOST_RULES:,} style rules', "Save the picture as a PNG.")
    matcher = cssselect2.Matcher()
    for rule in rules:
        try:
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, tinycss2.serialize(rule.content))
        except cssselect2.SelectorError:  # as a browser does
            continue
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        yield wrapper.etree_element, [block for _, _, pseudo, block in matcher.match(wrapper) if not pseudo]


def _prune(element: Element, variables: dict[str, str], used: set[str]) -> None:
    """Takes out what no browser draws, and fills in CSS variables."""
    attributes = element.attrib
    variables = variables | {key: attributes.pop(key) for key in list(attributes) if key.startswith("--")}
    for key, value in list(attributes.items()):
        if key.startswith("{") and "XML/1998" not in key:
            del attributes[key]
        elif "var(" in value:
            attributes[key] = _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or "").strip()[:200], value)
    if style := ";".join(f"{key}:{attributes.pop(key)}" for key in _ONLY_AS_STYLE if key in attributes):
        attributes["style"] = style
    kept = [child for child in element if not child.tag.startswith("{") and child.tag not in _IGNORED]
    if element.tag == "switch":
        element.tag, kept = "g", [child for child in kept if _is_chosen(child)][:1]
    element[:] = [child for child in kept if child.get("display") != "none" or _holds_definitions(child, used)]
    for child in element:
        _prune(child, variables, used)


def _is_chosen(element: Element) -> bool:
    is_english = any(tag.strip().startswith("en") for tag in element.get("systemLanguage", "en").split(","))
    return is_english and element.tag != "foreignObject" and "requiredExtensions" not in element.attrib


def _holds_definitions(element: Element, used: set[str]) -> bool:
    return any(inner.tag in NEVER_DRAWN or inner.get("id") in used for inner in element.iter())
