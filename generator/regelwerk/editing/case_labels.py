"""Keeps the cells that hold a special case's label right when that label changes."""

from collections.abc import Iterable, Iterator

from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.editing.edits import SetText
from regelwerk.editing.splices import Splice, spliced
from regelwerk.model.nodes import MapNode, Node, ScalarNode
from regelwerk.model.pack import Declarations
from regelwerk.model.printed_forms import folded
from regelwerk.model.source import PackFiles
from regelwerk.model.types import Record, Special, Type


def with_cases_by_name(
    files: PackFiles, declared: Declarations, edits: Iterable[object]
) -> PackFiles:
    """Where a label that the edits change is written, puts the name of its case."""
    reworded = {edit.key for edit in edits if isinstance(edit, SetText)}
    names = {
        (name, folded(label.wording)): case
        for name, named in declared.types.items()
        if isinstance(named.type, Special)
        for case, label in named.labels.items()
        if label.key in reworded and folded(label.wording) != case
    }
    splices = [
        Splice(node.place, case)
        for node, kind in (_written(declared) if names else ())
        if isinstance(node, ScalarNode) and isinstance(kind, Special)
        if (case := names.get((kind.name, folded(node.text))))
    ]
    return spliced(files, list({s.place: s for s in splices}.values())) if splices else files


def _written(declared: Declarations) -> Iterator[tuple[Node, Type]]:
    """The cells of the pack and of its house rules, and the fields' defaults."""
    for cells in (declared.cells, *(rule.cells for rule in declared.house_rules.values())):
        yield from ((cell.node, cell.type) for cell in cells.values())
    for named in declared.types.values():
        if isinstance(record := named.type, Record):
            for field in record.defaults:
                label = named.labels[field].place
                for entry in _around(parse_yaml(label.source), label.start):
                    if "default" in entry.entries:
                        yield entry.entries["default"], record.fields[field]


def _around(node: Node, label_start: int) -> Iterator[MapNode]:
    if isinstance(node, MapNode) and node.place.start <= label_start < node.place.end:
        if "label" in node.entries and node.entries["label"].place.start == label_start:
            yield node
        for child in node.entries.values():
            yield from _around(child, label_start)
