"""`kitpress layout`: a component's ready layout, with its comments, as a file of the game's own."""

import re
from pathlib import Path

from generator.assets.folder import BUILT_IN, Folder, is_shipped
from generator.base.problems import Problems, UsageError, as_usage_error, suggest
from generator.formats.encoding import decode
from generator.load.game import load_game
from generator.pipeline.games import locate
from generator.pipeline.job import BrokenVersion
from generator.storage.writing import create_files

_GROUPS = ("let", "styles", "parts")


def copy_layout(name: str, component: str) -> Path:
    path, problems = locate(name), Problems()
    if path.is_file() or is_shipped(name, path):
        raise UsageError(f'layouts live in a game folder of your own. Make one first: kitpress new DIR --from "{name}"')
    if not (loaded := load_game(path, {}, problems)) or (problems.has_errors and component not in loaded[0].components):
        raise BrokenVersion(name, list(problems))
    game, folder, _ = loaded
    if not (found := game.components.get(component)):
        raise UsageError(f'there is no component "{component}". {suggest(component, game.components)}')
    with as_usage_error():
        own = {Path(file).stem: file for file in folder.files("layouts", ".yaml", ".yml")}
        if found.layout or component in own:
            file = found.layout.value if found.layout else own[component]
            raise UsageError(f'{component} has a layout of its own already, "{file}". Change that, or move it away.')
        theme = _entries(folder, own["theme"]) if "theme" in own else {}
    create_files(path, [(file := f"layouts/{component}.yaml", _whole(found.default_layout, theme).encode())])
    return path / file


def _blocks(text: str, indent: str) -> dict[str, str]:
    """The text of each entry at this depth, with the comment above it."""
    pattern = rf"(?m)(?:^{indent}#.*\n)*^{indent}([\w-]+):.*\n(?:{indent} .*\n|\n(?=\n*{indent} ))*"
    return {found[1]: found[0] for found in re.finditer(pattern, text)}


def _entries(folder: Folder, name: str) -> dict[str, str]:
    """By key, with those of a group as `parts.badge`."""
    entries: dict[str, str] = {}
    for key, text in _blocks(decode(name, folder.read(name)) + "\n", "").items():
        inner = _blocks(text, "  ").items() if key in _GROUPS else ()
        entries |= {f"{key}.{name}": own for name, own in inner} if inner else {key: text}
    return entries


def _inherited(name: str) -> dict[str, str]:
    entries = _entries(BUILT_IN, f"layouts/{name}.yaml")
    parent = entries.pop("extends", "").rpartition(": ")[2].strip()
    return (_inherited(parent) if parent else {}) | entries


def _whole(name: str, theme: dict[str, str]) -> str:
    """With the parts that it uses, less what the game's theme replaces, so that no piece changes."""
    entries = {key: text for key, text in _inherited(name).items() if key not in theme}
    used: list[str] = [key for key in ("front", "back") if key in entries]
    for key in used:
        parts = (f"parts.{part}" for part in re.findall(r"\buse: ([\w-]+)", entries[key]))
        used += [part for part in dict.fromkeys(parts) if part in entries and part not in used]
    about = re.match(r"(#.*\n)*", BUILT_IN.read(f"layouts/{name}.yaml").decode())
    head = about[0] if about else ""
    groups = {group: [text for key, text in entries.items() if key.startswith(f"{group}.")] for group in _GROUPS}
    sections = [f"{group}:\n{''.join(groups[group])}" for group in ("let", "styles") if groups[group]]
    sections += [entries[key].removeprefix(head) for key in used if "." not in key]
    sections += ["parts:\n" + "\n".join(texts) for texts in [[entries[key] for key in used if "." in key]] if texts]
    manual = "# This copy is yours to change. docs/layouts.md explains every key, and what `piece` holds.\n"
    return head + manual + "\n".join(sections)
