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
from regelwerk.editing.node_changes import rewrite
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
    Setting,
    changed_values,
    differences,
    find,
    spellings_of,
    wholes,
    with_settings,
)
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.notation import parts_of, write_data, write_key, write_text
from regelwerk.model.pack import Declarations, HouseRule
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


def set_in_house_rule(
    files: PackFiles, declared: Declarations, settings: list[Setting]
) -> PackFiles:
    """`declared` must be of these files with that house rule alone."""
    (name,) = declared.applied
    house_rule, spellings = declared.house_rules[name], spellings_of(settings)
    for setting in settings:
        find(declared, setting.path)  # this house rule may have given the table other rows
        _require_same_keys(declared, setting)
    worded, without_entry, settings = _by_words(declared, house_rule, settings)
    by_entry: dict[str | None, list[Setting]] = {}
    for value, data in changed_values(declared, settings).items():
        for difference in differences(value, declared.values[value].data, data):
            around = (path for path in wholes(difference.path) if path in house_rule.changes)
            by_entry.setdefault(next(around, None), []).append(difference)
    without_entry |= {setting.path: setting for setting in by_entry.get(None, ())}
    touched = {whole for path in house_rule.changes for whole in wholes(path)}
    for setting in settings:  # what the pack says today, it may not say tomorrow
        is_set = setting.path in touched or house_rule.changes.keys() & wholes(setting.path)
        if not is_set and setting.new == find(declared, setting.path).data:
            without_entry[setting.path] = setting
    splices: list[Splice] = []
    replaced = []
    for position, (path, node) in enumerate(house_rule.changes.items()):
        if inside := worded.get(path):
            _same, kind, old = find(declared, path)
            new = with_settings(path, old, inside)
            splices.append(replace(node, _in_words(path, node, kind, new, inside)))
        elif inside := by_entry.get(path):
            old = find(declared, path).data
            splices += rewrite(node, old, with_settings(path, old, inside), path, spellings)
        elif not without_entry.keys().isdisjoint(wholes(path)):
            replaced.append(position)
    added = [
        f"{s.path}: {s.words or spellings.get(s.path) or write_data(s.new)}"
        for s in without_entry.values()
    ]
    document = mapping(parse_yaml(house_rule.label.place.source))
    if not replaced:
        return spliced(files, splices + add_to_section(document, "values", added))
    # A table gets other rows, so its entry takes over from the entries for its cells.
    section = mapping(document.entries["values"])
    splices.append(Splice(extents(section)[replaced.pop(0)], added.pop(0)))
    return spliced(files, splices + append(section, added) + remove(section, replaced))


def _by_words(
    declared: Declarations, house_rule: HouseRule, settings: list[Setting]
) -> tuple[dict[str, list[Setting]], dict[str, Setting], list[Setting]]:
    """Those that rewrite an entry with words, those that become an entry, and the plain rest."""
    with_words = {
        p for p, node in house_rule.changes.items() if words_of(node, find(declared, p).type)
    }
    around_words = {whole for path in with_words for whole in wholes(path)}
    owners = [next((p for p in wholes(s.path) if p in house_rule.changes), "") for s in settings]
    with_words |= {owner for owner, s in zip(owners, settings, strict=True) if owner and s.words}
    worded: dict[str, list[Setting]] = {}
    own_entries, plain = {}, []
    for owner, setting in zip(owners, settings, strict=True):
        if owner in with_words:
            worded.setdefault(owner, []).append(setting)
        elif setting.words or setting.path in around_words or setting.path in own_entries:
            own_entries[setting.path] = setting
        else:
            plain.append(setting)
    return worded, own_entries, plain


def _in_words(path: str, node: Node | None, kind: Type, data: Data, new: list[Setting]) -> str:
    """Names every part, since what a left-out one means depends on whether others have words."""
    inside = [setting for setting in new if path in wholes(setting.path)]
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
        written.append(f"{step}: {_in_words(f'{path}.{step}', child, inner, part, inside)}")
    return "{" + ", ".join(written) + "}"


def _require_same_keys(declared: Declarations, setting: Setting) -> None:
    value = declared.values.get(setting.path)
    if value and isinstance(setting.new, Table) and covers_other_keys(value, setting.new):
        assert isinstance(value.data, Table)
        rows = sorted(map(write_key, value.data.rows.keys() ^ setting.new.rows.keys()))
        raise Mistake(
            "rows-in-house-rule",
            value.about.place,
            _("A house rule cannot add rows to “{name}” or remove any.", name=setting.path),
            _("Save these rows in the pack itself."),
        ).about(*(KeySubject(setting.path, row) for row in rows))
