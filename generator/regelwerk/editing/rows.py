"""Adds and removes the rows of a table, along with what else the YAML says about its rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from regelwerk.compiler.declare.coverage import check_coverage
from regelwerk.compiler.declare.names import check_name
from regelwerk.compiler.declare.number_keys import read_numbers
from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.editing import _
from regelwerk.editing.names import Names
from regelwerk.editing.node_changes import rewrite
from regelwerk.editing.splices import Splice, append, remove
from regelwerk.model.nodes import MapNode
from regelwerk.model.notation import key_in_file, write_key, write_text, write_type
from regelwerk.model.pack import About, Declarations, NamedType, Value
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place
from regelwerk.model.subjects import KeySubject
from regelwerk.model.types import Choice, Data, Key, Numbers, Table, TableType, Whole, overlap


def has_free_rows(declared: Declarations, value: Value) -> bool:
    """Whether an editor chooses its rows, rather than a type that other things rely on."""
    if not isinstance(value.type, TableType):
        return False
    return isinstance(value.type.key, Whole) or choice_of_rows(declared, value) is not None


def choice_of_rows(declared: Declarations, value: Value) -> NamedType | None:
    if isinstance(value.type, TableType) and isinstance(value.type.key, Choice):
        named = declared.types[value.type.key.name]
        return named if named.rows_of == value.about.name else None
    return None


def name_for_row(value: Value, label: str, taken: Iterable[str]) -> str:
    """`Grüne Elfen` is `gruene_elfen`. Labels may repeat where each row holds its own."""
    assert isinstance(value.type, TableType)
    return Names("member", taken if value.has_labels else ()).new(label, value.type.key_name)


def table_of(declared: Declarations, value: Value, rows: Sequence[tuple[Place, Data]]) -> Table:
    """Each place holds a key as typed. Raises Mistake at one of them."""
    assert isinstance(value.type, TableType)
    keys = [(key_of_row(declared, value, place), place) for place, _cell in rows]
    covered = value.type._replace(key=_key_type(keys))
    for problem in check_coverage(covered, keys, 0, rows[-1][0], value.about.name):
        raise Mistake.of(problem)
    table = {key: cell for (key, _place), (_same, cell) in zip(keys, rows, strict=True)}
    return Table(dict(sorted(table.items(), key=lambda row: getattr(row[0], "start", 0))))


def key_of_row(declared: Declarations, value: Value, place: Place) -> Key:
    """The place holds it as typed. It may lie outside the table's present keys."""
    assert isinstance(value.type, TableType)
    try:
        return _key(declared, value.type, place)
    except Mistake as mistake:
        raise mistake.about(KeySubject(value.about.name, place.text)) from None


def _key(declared: Declarations, table: TableType, place: Place) -> Key:
    typed = place.text.strip()
    if not typed:
        raise Mistake("missing-value", place, _("This row has no key yet."), _("Type one."))
    if isinstance(table.key, Whole):
        return read_numbers(typed, place, table.key, may_widen=True)
    check_name(typed.lower(), place, "member")
    return typed.lower()


def _key_type(keys: Sequence[tuple[Key, object]]) -> Whole | Choice:
    if spans := [key for key, _place in keys if isinstance(key, Numbers)]:
        return Whole(min(span.start for span in spans), max(span.stop for span in spans) - 1)
    return Choice("", tuple(str(key) for key, _place in keys))


def covers_other_keys(value: Value, new: Table) -> bool:
    assert isinstance(value.type, TableType) and isinstance(value.data, Table)
    if isinstance(value.type.key, Whole):
        return _key_type(list(new.rows.items())) != value.type.key._replace(printed=None)
    return new.rows.keys() != value.data.rows.keys()


def follow_rows(
    declared: Declarations, value: Value, new: Data, labels: Mapping[str, str]
) -> Iterator[Splice]:
    """Keeps the key's range, the practice rows and the rows' labels in line with new rows."""
    old = value.data
    if (
        not (isinstance(old, Table) and isinstance(new, Table))
        or old.rows.keys() == new.rows.keys()
    ):
        return
    assert isinstance(value.type, TableType)
    entries, names = entry_of(value.about, "values").entries, set(map(write_key, new.rows))
    key = _key_type(list(new.rows.items()))
    if isinstance(key, Whole) and covers_other_keys(value, new):
        first_key = next(iter(mapping(entries["by"]).entries.values()))
        yield Splice(first_key.place, write_type(key))
    if practice := list[Data](value.practice_rows):
        yield from rewrite(entries["practice_rows"], practice, _still_invented(value, old, new))
    if (named := choice_of_rows(declared, value)) and not value.has_labels:
        added = [f"{name}: {write_text(label)}" for name, label in labels.items() if label]
        yield from label_splices(entry_of(named.about, "types"), names, added)


def _still_invented(value: Value, old: Table, new: Table) -> list[Data]:
    """A practice row that is split, moved or joined with another is still partly invented."""
    marked = [key for key in old.rows if write_key(key) in value.practice_rows]
    return [key_in_file(key) for key in new.rows if any(overlap(key, each) for each in marked)]


def label_splices(declaration: MapNode, names: set[str], added: list[str]) -> Iterator[Splice]:
    """Leaves a choice the labels of these names, and adds entries."""
    written = declaration.entries.get("choice")
    if not isinstance(written, MapNode):
        yield from append(declaration, [f"choice: {{{', '.join(added)}}}"] if added else [])
        return
    gone = [at for at, name in enumerate(written.entries) if name.lower() not in names]
    if len(gone) < len(written.entries):
        yield from remove(written, gone) + append(written, added)
    elif added:
        yield Splice(written.place, f"{{{', '.join(added)}}}")
    else:
        yield from remove(declaration, [list(declaration.entries).index("choice")])


def entry_of(about: About, section: str) -> MapNode:
    """An item's entry in its topic."""
    document = mapping(parse_yaml(about.place.source))
    return mapping(mapping(document.entries[section]).entries[about.name])
