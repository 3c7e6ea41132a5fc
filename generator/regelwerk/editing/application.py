"""Writes merged edits of values, scenarios and texts into a snapshot of the pack's files."""

from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.upgrade.migration import in_format_of_edit
from regelwerk.editing import _
from regelwerk.editing.case_labels import with_cases_by_name
from regelwerk.editing.edits import (
    AcceptWarning,
    AddRow,
    KeepScenario,
    MemberEdit,
    MoveHouseRule,
    RemoveRow,
    ScenarioEdit,
    SetCell,
    SetKey,
    TextEdit,
)
from regelwerk.editing.example_changes import ExampleChanges
from regelwerk.editing.house_rule_files import with_moved_house_rules, without_entries
from regelwerk.editing.house_rules import set_in_house_rule
from regelwerk.editing.members import with_members
from regelwerk.editing.merge import Merged
from regelwerk.editing.ranges import with_ranges
from regelwerk.editing.remarks import with_remarks
from regelwerk.editing.row_texts import in_new_rows
from regelwerk.editing.rows import key_of_row, table_of
from regelwerk.editing.scenarios import with_scenarios
from regelwerk.editing.texts import edit_texts
from regelwerk.editing.values import set_values, spellings_of
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles, typed_place
from regelwerk.model.subjects import ValueSubject


def with_edits(files: PackFiles, declared: Declarations, merged: Merged) -> PackFiles:
    """Values go into the house rule, if one is applied. Raises Mistake."""
    files, declared = with_ranges(files, declared, merged.applied)
    edited, cells = files, cell_edits(declared, merged)
    if cells and declared.applied:
        edited = _in_house_rule(files, declared, cells)
    elif cells:
        edited = set_values(files, declared, cells, merged.values)
    texts = [edit for edit in merged.applied if isinstance(edit, TextEdit)]
    if scenarios := [edit for edit in merged.applied if isinstance(edit, ScenarioEdit)]:
        edited = with_scenarios(edited, declared, scenarios)
    has_other_labels = _reshaped(merged) or any(isinstance(e, KeepScenario) for e in scenarios)
    if texts or has_other_labels:
        is_as_declared = edited is files and not declared.applied
        plain = declared if is_as_declared else declarations_of(edited, (), [])
        if plain and not plain.faulty:  # else the check will say why
            if not declared.applied:
                texts = in_new_rows(declared, plain, merged.values, [*_reshaped(merged)], texts)
            if (by_name := with_cases_by_name(edited, plain, texts)) is not edited:
                edited, plain = by_name, declarations_of(by_name, (), []) or plain
            edited = edit_texts(edited, plain, texts)
    moves = [edit for edit in merged.applied if isinstance(edit, MoveHouseRule)]
    accepted = [edit for edit in merged.applied if isinstance(edit, AcceptWarning)]
    edited = ExampleChanges(files, merged.applied).with_removals(with_remarks(edited, accepted))
    members = [edit for edit in merged.applied if isinstance(edit, MemberEdit)]
    return in_format_of_edit(
        files, with_members(with_moved_house_rules(edited, declared, moves), members)
    )


def _in_house_rule(files: PackFiles, declared: Declarations, cells: list[SetCell]) -> PackFiles:
    """Entries are taken out first, since a later edit may set a part of one again."""
    if taken_out := {cell.path for cell in cells if cell.follows_game}:
        files = without_entries(files, declared.house_rules[declared.applied[0]], taken_out)
        declared = declarations_of(files, declared.applied, []) or declared
    rest = [cell for cell in cells if not cell.follows_game]
    return set_in_house_rule(files, declared, rest) if rest else files


def cell_edits(declared: Declarations, merged: Merged) -> list[SetCell]:
    """All edits of a table that gets other rows become one."""
    tables = _reshaped(merged)
    cells = [e for e in merged.applied if isinstance(e, SetCell) and e.path.value not in tables]
    return cells + [_whole_table(declared, declared.values[name], merged) for name in tables]


def _reshaped(merged: Merged) -> dict[str, None]:
    return {e.table: None for e in merged.applied if isinstance(e, AddRow | RemoveRow | SetKey)}


def _whole_table(declared: Declarations, value: Value, merged: Merged) -> SetCell:
    path = value.whole.path
    if not (rows := merged.values.rows(path)):
        cause = _("A table needs at least one row.")
        mistake = Mistake("no-rows", value.about.place, cause, _("Keep a row, or add one."))
        raise mistake.about(ValueSubject(path))
    keyed = [(typed_place(path.child(name), row.key), row.data) for name, row in rows.items()]
    table, spellings = table_of(declared, value, keyed), {}
    typed = spellings_of(e for e in merged.applied if isinstance(e, SetCell | AddRow))
    for cell in map(CellPath, typed):
        if cell.value == path and (row := rows.get(cell.row)):
            key = key_of_row(declared, value, typed_place(cell, row.key))
            spellings[str(cell.in_row(write_key(key)))] = typed[cell]
    return SetCell(path, value.data, table, spellings=spellings)
