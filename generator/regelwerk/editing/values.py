"""Sets values, in the pack itself or in a house rule."""

from collections.abc import Iterable, Iterator

from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.declare.relative import read_new_value, words_of
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.text.ranges import allowed
from regelwerk.editing import _
from regelwerk.editing.edits import AddRow, SetCell
from regelwerk.editing.node_changes import rewrite
from regelwerk.editing.rows import entry_of, follow_rows, has_free_rows
from regelwerk.editing.splices import Splice, spliced
from regelwerk.editing.working_values import WorkingValues
from regelwerk.model.nodes import Node, ScalarNode
from regelwerk.model.notation import parts_of, with_parts
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.printed_forms import case_typed
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles, Place, typed_place
from regelwerk.model.types import Counts, Data, Record, Type, part_type
from regelwerk.wording.spelling import typed_spelling


def find(declared: Declarations, path: str, *, to_read: bool = False) -> Found:
    place = typed_place("PATH", path)
    values, types = declared.values, declared.types
    return resolve_path(path, place, values, types, declared.faulty, inside_rows=to_read)


def type_at(declared: Declarations, path: CellPath) -> Type | None:
    """Whatever the rows on the way are called, so also in a new one."""
    name, steps = path.value, path.steps[1:]
    kind = declared.values[name].type if name in declared.values else None
    for step in steps:
        kind = kind and part_type(kind, step)
    return kind


def default_at(declared: Declarations, path: CellPath) -> "Data | None":
    """What the pack fills in where this cell, or else a field around it, is left out."""
    kind: Type | None = declared.values[path.value].type
    default: Data | None = None
    for step in path.steps[1:]:
        default = parts_of(default).get(step)
        if isinstance(kind, Record):
            default = kind.defaults.get(step, default)
        elif isinstance(kind, Counts) and (kind.each.low or 0) <= 0 <= (kind.each.high or 0):
            default = 0
        kind = kind and part_type(kind, step)
    return default


def read_edit(files: PackFiles, declared: Declarations, found: Found, text: str) -> SetCell:
    """The text is flow YAML, or words such as “2 more”. Raises Mistake if it does not fit."""
    path, kind, base = found
    if case := case_typed(text, kind):
        return SetCell(path, base, case, typed_spelling(text, kind))
    source = typed_place(path, text).source
    if not text.strip():
        raise Mistake(
            "missing-value",
            Place(source, 0, 0),
            _("The new value for “{path}” is empty.", path=path),
            _("Type a value. Allowed: {range}.", range=allowed(kind)),
        )
    node, start = parse_yaml(source), base
    if words_of(node, kind):
        game = declarations_of(files, (), []) if declared.applied else None
        start = find(game, path).data if game else base
    new, words = read_new_value(path, text, kind, start, declared)
    spelling = None
    if isinstance(node, ScalarNode) and not words:
        spelling = typed_spelling(node.text, kind)
    return SetCell(path, base, new, spelling, words)


def find_to_set(declared: Declarations, path: str) -> Found:
    try:
        return find(declared, path)
    except Mistake as mistake:
        problem, (name, *steps) = mistake.problem, CellPath(path.lower()).steps or [path]
        is_row = len(steps) == 1 and problem.code in ("unknown-member", "row-out-of-range")
        if not (is_row and has_free_rows(declared, declared.values[name.strip()])):
            raise
        remedy = _(
            "{remedy} A new row is added in the workbench or in the file.", remedy=problem.remedy
        )
        raise Mistake.of(problem._replace(remedy=remedy)) from None


def set_values(
    files: PackFiles, declared: Declarations, edits: list[SetCell], working: WorkingValues
) -> PackFiles:
    """`declared` must be of these files without a house rule. `working` has new rows' labels."""
    spellings = spellings_of(edits)
    splices: list[Splice] = []
    for name, new in changed_values(declared, edits).items():
        value, rows = declared.values[name], working.rows(name).values()
        labels = {row.key.strip().lower(): row.label.strip() for row in rows}
        splices += rewrite(_written(value), value.data, new, CellPath(name), spellings)
        splices += follow_rows(declared, value, new, labels)
    return spliced(files, splices)


def spellings_of(edits: Iterable[SetCell | AddRow]) -> dict[str, str]:
    """A later edit of a cell, or of something around it, outdates that cell's spelling."""
    latest: dict[CellPath, int] = {}
    typed: dict[str, tuple[int, str]] = {}
    for at, edit in enumerate(edits):
        latest[edit.subject.path] = at
        typed |= {path: (at, spelling) for path, spelling in edit.spellings.items()}
        if isinstance(edit, SetCell) and edit.spelling:
            typed[edit.path] = at, edit.spelling
    return {
        path: spelling
        for path, (at, spelling) in typed.items()
        if all(latest.get(whole, at) <= at for whole in CellPath(path).wholes)
    }


def changed_values(declared: Declarations, edits: list[SetCell]) -> dict[str, Data]:
    """The whole new data of each value that an edit lies in."""
    by_value: dict[str, list[SetCell]] = {}
    for edit in edits:
        by_value.setdefault(edit.path.value, []).append(edit)
    return {name: data_after(declared.values[name].whole, own) for name, own in by_value.items()}


def data_after(whole: Found, edits: list[SetCell]) -> Data:
    """The edits lie at or below its path."""
    new = {edit.path: edit.new for edit in edits}
    around = {outer for path in new for outer in path.parent.wholes}

    def changed(path: CellPath, data: Data) -> Data:
        data = new.get(path, data)
        if path not in around:
            return data
        parts = {step: changed(path.child(step), part) for step, part in parts_of(data).items()}
        return with_parts(data, parts)

    return changed(whole.path, whole.data)


def differences(path: CellPath, old: Data, new: Data) -> Iterator[SetCell]:
    """The cells that differ; a table with other rows counts as one."""
    before, after = parts_of(old), parts_of(new)
    if before and before.keys() == after.keys():
        for step, part in before.items():
            yield from differences(path.child(step), part, after[step])
    elif old != new:
        yield SetCell(path, old, new)


def _written(value: Value) -> Node:
    entries = entry_of(value.about, "values").entries
    return entries["rows" if "by" in entries else "value"]
