"""What has changed in a source since it was translated."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

_TOKEN = re.compile(r"\{[\w.]+\}|\w+|.", re.DOTALL)


def changes(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Both texts in one, word by word: each stretch is `kept`, `removed` or `added`."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    for action, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if start < end:
            yield "kept" if action == "equal" else "removed", "".join(before[start:end])
        if new_start < new_end and action != "equal":
            yield "added", "".join(after[new_start:new_end])
