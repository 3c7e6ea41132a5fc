"""Writes changed values into a house rule and leaves the pack untouched."""

import re
from unicodedata import normalize

from regelwerk import limits
from regelwerk.compiler.declare.relative import words_of
from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.layout import Role, role_of
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.disk.modelines import modeline
from regelwerk.editing import _
from regelwerk.editing.edits import SetCell
from regelwerk.editing.node_changes import as_typed, rewrite
from regelwerk.editing.rows import covers_other_keys
from regelwerk.editing.splices import (
    Splice,
    add_to_section,
    append,
    extents,
    remove,
    replace,
    spliced,
    with_file,
)
from regelwerk.editing.values import (
    changed_values,
    data_after,
    differences,
    find,
    spellings_of,
)
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.notation import parts_of, write_data, write_key, write_text
from regelwerk.model.pack import Declarations, HouseRule
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles, typed_place
from regelwerk.model.subjects import KeySubject
from regelwerk.model.types import Data, Table, Type, part_type


def with_house_rule(files: PackFiles, name: str, label: str = "") -> PackFiles:
    """The same files if they have it; else with a new one that changes nothing yet."""
    if Role("house-rule", normalize("NFC", name)) in map(role_of, files.contents):
        return files
    file = f"house-rules/{name}.yaml"
    # Windows and macOS cannot keep two files whose names differ only in case.
    is_taken = file.casefold() in map(str.casefold, files.contents)
    if is_taken or len(name) > limits.NAME_LENGTH or not re.fullmatch(r"[^\W_][\w-]*", name):
        raise Mistake(
            "bad-house-rule-name",
            typed_place("HOUSE_RULE", name),
            _("A new house rule cannot be called “{name}”.", name=name),
            _("Choose a short name of letters, digits and hyphens that no other has."),
        )
    first_line = modeline(files, file).rstrip("\n")
    lines = [first_line, f"label: {write_text(label or name)}", "values:"]
    return with_file(files, file, "".join(f"{line}\n" for line in lines if line))


def set_in_house_rule(files: PackFiles, declared: Declarations, edits: list[SetCell]) -> PackFiles:
    """`declared` must be of these files with that house rule alone."""
    (name,) = declared.applied
    house_rule, spellings = declared.house_rules[name], spellings_of(edits)
    for edit in edits:
        find(declared, edit.path)  # this house rule may have given the table other rows
        _require_same_keys(declared, edit)
    worded, without_entry, edits = _by_words(declared, house_rule, edits)
    by_entry: dict[str | None, list[SetCell]] = {}
    for value, data in changed_values(declared, edits).items():
        for difference in differences(CellPath(value), declared.values[value].data, data):
            around = (path for path in difference.path.wholes if path in house_rule.changes)
            by_entry.setdefault(next(around, None), []).append(difference)
    without_entry |= {edit.path: edit for edit in by_entry.get(None, ())}
    touched = {whole for path in house_rule.changes for whole in path.wholes}
    for edit in edits:  # what the pack says today, it may not say tomorrow
        is_set = edit.path in touched or house_rule.changes.keys() & edit.path.wholes
        if not is_set and edit.new == find(declared, edit.path).data:
            without_entry[edit.path] = edit
    splices: list[Splice] = []
    replaced = []
    for position, (path, node) in enumerate(house_rule.changes.items()):
        if inside := worded.get(path):
            found = find(declared, path)
            new = data_after(found, inside)
            splices.append(replace(node, _in_words(path, node, found.type, new, inside)))
        elif inside := by_entry.get(path):
            found = find(declared, path)
            splices += rewrite(node, found.data, data_after(found, inside), path, spellings)
        elif not without_entry.keys().isdisjoint(path.wholes):
            replaced.append(position)
    added = [
        f"{e.path}: {e.words or as_typed(e.new, e.path, spellings)}" for e in without_entry.values()
    ]
    document = mapping(parse_yaml(house_rule.label.place.source))
    if not replaced:
        return spliced(files, splices + add_to_section(document, "values", added))
    # A table gets other rows, so its entry takes over from the entries for its cells.
    section = mapping(document.entries["values"])
    splices.append(Splice(extents(section)[replaced.pop(0)], added.pop(0)))
    return spliced(files, splices + append(section, added) + remove(section, replaced))


def _by_words(
    declared: Declarations, house_rule: HouseRule, edits: list[SetCell]
) -> tuple[dict[str, list[SetCell]], dict[str, SetCell], list[SetCell]]:
    """Those that rewrite an entry with words, those that become an entry, and the plain rest."""
    with_words = {
        p for p, node in house_rule.changes.items() if words_of(node, find(declared, p).type)
    }
    around_words = {whole for path in with_words for whole in path.wholes}
    owners = [next((p for p in e.path.wholes if p in house_rule.changes), None) for e in edits]
    with_words |= {owner for owner, e in zip(owners, edits, strict=True) if owner and e.words}
    worded: dict[str, list[SetCell]] = {}
    own_entries: dict[str, SetCell] = {}
    plain = []
    for owner, edit in zip(owners, edits, strict=True):
        if owner and owner in with_words:
            worded.setdefault(owner, []).append(edit)
        elif edit.words or edit.path in around_words or edit.path in own_entries:
            own_entries[edit.path] = edit
        else:
            plain.append(edit)
    return worded, own_entries, plain


def _in_words(path: CellPath, node: Node | None, kind: Type, data: Data, new: list[SetCell]) -> str:
    """Names every part, since what a left-out one means depends on whether others have words."""
    inside = [edit for edit in new if edit.path.is_inside(path)]
    if not inside:
        return (node and words_of(node, kind)) or write_data(data)
    if inside[-1].path == path:
        return inside[-1].words or inside[-1].spelling or write_data(data)
    written = []
    for step, part in parts_of(data).items():
        child = node
        if isinstance(node, MapNode):
            child = next((c for key, c in node.entries.items() if key.lower() == step), None)
        inner = part_type(kind, step)
        assert inner
        written.append(f"{step}: {_in_words(path.child(step), child, inner, part, inside)}")
    return "{" + ", ".join(written) + "}"


def _require_same_keys(declared: Declarations, edit: SetCell) -> None:
    value = declared.values.get(edit.path)
    if value and isinstance(edit.new, Table) and covers_other_keys(value, edit.new):
        assert isinstance(value.data, Table)
        rows = sorted(map(write_key, value.data.rows.keys() ^ edit.new.rows.keys()))
        raise Mistake(
            "rows-in-house-rule",
            value.about.place,
            _("A house rule cannot add rows to “{name}” or remove any.", name=edit.path),
            _("Save these rows in the pack itself."),
        ).about(*(KeySubject(edit.path, row) for row in rows))
