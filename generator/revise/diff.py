"""How two versions of a game differ, row by row."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.revise.contents import BoxedPiece, Contents

Changes = dict[str, tuple[object, object]]  # by name: the old value and the new, or None where there is none


@dataclass
class Difference:
    added: list[str]  # as component/id
    removed: list[str]
    changed: dict[str, Changes]  # with no changes listed, only its look has changed
    params: Changes
    rulebook: bool
    documents: list[str] = field(default_factory=list)  # that have changed
    stale: dict[str, list[str]] = field(default_factory=dict)  # keys, by language

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def as_json(self) -> dict[str, object]:
        def pairs(changes: Changes) -> dict[str, object]:
            return {name: {"old": old, "new": new} for name, (old, new) in changes.items()}

        fields = {name: pairs(changes) for name, changes in self.changed.items()}
        listed = {name: value for name, value in vars(self).items() if name != "documents" or value}
        return listed | {"changed": list(self.changed), "fields": fields, "params": pairs(self.params)}


def compare(old: Contents, new: Contents) -> Difference:
    before, after, changed = _designs(old), _designs(new), {}
    for name, now in after.items():
        if was := before.get(name):
            changes = _changes({**was.fields, "copies": was.copy}, {**now.fields, "copies": now.copy})
            if changes or was.fingerprint != now.fingerprint:
                changed[name] = changes
    added, removed = [name for name in after if name not in before], [name for name in before if name not in after]
    documents = list(_changes(old.documents, new.documents))
    return Difference(
        added, removed, changed, _changes(old.params, new.params), old.rulebook != new.rulebook, documents
    )


def _designs(contents: Contents) -> dict[str, BoxedPiece]:
    """The last copy of each, whose number is thus their count."""
    return {f"{piece.component}/{piece.id}": piece for piece in contents.pieces}


def _changes(old: Mapping[str, object], new: Mapping[str, object]) -> Changes:
    return {name: (old.get(name), new.get(name)) for name in {**old, **new} if old.get(name) != new.get(name)}
