"""Turns the browser's unsaved edits into changes that the one write path understands."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from regelwerk.edit.batches import with_edits
from regelwerk.edit.examples import add_example
from regelwerk.edit.rows import has_free_rows, table_of
from regelwerk.edit.texts import TextEdit
from regelwerk.edit.values import Setting, find, read_setting, with_settings
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import PackFiles, Place, typed_place
from regelwerk.model.types import Data
from regelwerk.workbench.fields import Draft, Fields, cell_path, stored_row


class Changes(NamedTuple):
    settings: list[Setting]
    texts: list[TextEdit]
    examples: list[tuple[str, str]]
    paths: dict[str, str]
    """The field of each edited cell, by the path that it will have."""
    mistakes: dict[str, Problem]
    """By field: what cannot even be read."""
    conflicts: list[str]
    """Fields that changed on disk too. Their edits are left out."""
    settled: list[str]
    """Fields whose edit changes nothing, and can be forgotten."""


def read_draft(fields: Fields, draft: Draft) -> Changes:
    changes = Changes([], [], [], {}, {}, [], [])
    by_value: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for name, (text, base) in draft.items():
        field, (kind, _colon, rest) = fields.get(name), name.partition(":")
        if field and field.is_final and text == field.stored:
            changes.settled.append(name)
        elif field is None or field.base != base:
            changes.conflicts.append(name)
        elif kind == "text":
            language, key = rest.split(":", 1)
            changes.texts.append(TextEdit(key, language, text, is_typo=f"typo:{key}" in draft))
        elif kind == "example":
            changes.examples.append((rest.partition(":")[0], text))
        elif kind == "typo":
            if f"text:{fields.pack.declared.language}:{rest}" not in draft:
                changes.settled.append(name)
        else:
            by_value[rest.partition(":")[0]][name] = text
    for value, typed in by_value.items():
        if f"rows:{value}" not in changes.conflicts:  # else it is still open which rows there are
            _read_value(fields, value, typed, changes)
    return changes


def _read_value(fields: Fields, name: str, typed: dict[str, str], changes: Changes) -> None:
    declared, stored = fields.pack.declared, fields.rows(name)
    value = declared.values[name]
    is_reshaped = has_free_rows(declared, value) and not all(f.startswith("cell:") for f in typed)
    listed = typed.get(f"rows:{name}", "").split() if is_reshaped else []
    rows = dict.fromkeys([row for row in listed if stored_row(row) in stored] or stored or [""])
    keys = {row: typed.get(f"key:{name}:{row}", "" if "+" in row else row) for row in rows}
    by_row: defaultdict[str, list[Setting]] = defaultdict(list)
    for field, text in typed.items():
        kind, _name, *rest = field.split(":")
        if rest and rest[0] not in rows:
            changes.settled.append(field)
        elif kind == "cell":
            row, inner = rest
            changes.paths[cell_path(name, keys[row].strip().lower(), inner)] = field
            try:
                by_row[row].append(read_setting(declared, cell_path(name, row, inner), text))
            except Mistake as mistake:
                changes.mistakes[field] = mistake.problem
    if is_reshaped:
        try:
            changes.settings.append(_whole_table(declared, name, typed, keys, by_row))
            return
        except Mistake as mistake:
            problem = mistake.problem
            marked = [
                each.source.name for each in (problem.place, *(n.place for n in problem.notes))
            ]
            field = next((each for each in marked if each in typed or "+" in each), f"rows:{name}")
            changes.mistakes[field] = problem
    changes.settings.extend(each for row, own in by_row.items() if "+" not in row for each in own)


def _whole_table(
    declared: Declarations,
    name: str,
    typed: Mapping[str, str],
    keys: Mapping[str, str],
    by_row: Mapping[str, list[Setting]],
) -> Setting:
    """Raises Mistake in a source that is named like the field of the faulty key."""
    rows: list[tuple[Place, Data]] = []
    labels = {}
    for row, key in keys.items():
        path = cell_path(name, row, "")
        place = typed_place(f"key:{name}:{row}", key)
        rows.append((place, with_settings(path, find(declared, path).data, by_row.get(row, []))))
        labels[key.strip().lower()] = typed.get(f"label:{name}:{row}", "").strip()
    value = declared.values[name]
    return Setting(name, value.data, table_of(declared, value, rows), row_labels=(*labels.items(),))


def changed_files(pack: Pack, changes: Changes) -> PackFiles:
    """Raises Mistake."""
    files = with_edits(pack, changes.settings, changes.texts)
    for rule, written in changes.examples:
        files = add_example(files, pack.rules[rule], written)
    return files
