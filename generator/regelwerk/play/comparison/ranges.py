"""The named types that differ, and the values that allow something else."""

from collections.abc import Iterator

from regelwerk.model.notation import write_data, write_type
from regelwerk.model.pack import Declarations
from regelwerk.model.types import Choice, Counts, ListType, Record, Special, TableType, Type
from regelwerk.play.comparison.changes import Change, as_written, differing
from regelwerk.wording.describer import Describer


def type_changes(old: Describer, new: Describer) -> Iterator[Change]:
    before, after = _named_types(old.pack.declared), _named_types(new.pack.declared)
    for path in differing(before, after):
        words = new if path in after else old
        name, _dot, field = path.partition(".")
        named = words.pack.declared.types[name]
        labels = [named.about.label, *([named.labels[field]] if field else [])]
        label = " › ".join(map(words.wording, labels))
        yield Change(path, label, as_written(before.get(path)), as_written(after.get(path)))
    for name, value in new.pack.declared.values.items():
        earlier = old.pack.declared.values.get(name)
        if earlier and earlier.type != value.type:
            was = _spelt(earlier.type, old.pack.declared)
            now = _spelt(value.type, new.pack.declared)
            if was != now:
                label = new.wording(value.about.label)
                yield Change(name, label, as_written(was), as_written(now))


def _named_types(declared: Declarations) -> dict[str, str]:
    """Each type's definition, and that of each field as `Type.field`."""
    definitions = {}
    for name, named in declared.types.items():
        match kind := named.type:
            case Choice(_, members):
                definitions[name] = " | ".join(members)
            case Special(own, plain, cases, blank=blank) if own == name:
                empty = f", blank: {blank}" if blank else ""
                definitions[name] = " | ".join([write_type(plain), *cases]) + empty
            case Counts(own, choice, each) if own == name:
                definitions[name] = f"counts: {_spelt(choice, declared)}, each: {write_type(each)}"
            case Record(own, fields, defaults) if own == name:
                definitions[name] = "{" + ", ".join(fields) + "}"
                for field, of in fields.items():
                    usual = f", default: {write_data(defaults[field])}" if field in defaults else ""
                    definitions[f"{name}.{field}"] = _spelt(of, declared) + usual
            case _:
                definitions[name] = _spelt(kind, declared)
    return definitions


def _spelt(kind: Type, declared: Declarations) -> str:
    """A part of a choice bears the name of the whole, so its members are added."""
    inner = kind
    while isinstance(inner, TableType | ListType):
        inner = inner.cell if isinstance(inner, TableType) else inner.item
    if isinstance(inner, Choice) and inner != declared.types[inner.name].type:
        return f"{write_type(kind)} ({' | '.join(inner.members)})"
    return write_type(kind)
