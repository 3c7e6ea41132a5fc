"""Members, fields and the keys of a table's rows, as people type them."""

from collections.abc import Iterable, Mapping

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.number_keys import read_numbers
from regelwerk.compiler.declare.scalars import read_truth
from regelwerk.compiler.load.slips import shortened
from regelwerk.messages import Message, Name
from regelwerk.model.pack import NamedType
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.subjects import NameSubject
from regelwerk.model.types import Choice, Counts, Key, Record, Whole, YesNo


def read_member(text: str, place: Place, choice: Choice, types: Mapping[str, NamedType]) -> str:
    member = text.lower()
    # The labels list the whole choice's members too, and are quicker to search.
    whole = types[choice.name]
    if member in (whole.labels if whole.type is choice else choice.members):
        return member
    if member in whole.labels:
        cause = _("“{name}” is not allowed here.", name=Name(member, whole.labels[member].key))
        remedy = suggestion("", dict.fromkeys(choice.members, ""))
        raise Mistake("member-not-allowed", place, cause, remedy)
    raise Mistake(
        "unknown-member",
        place,
        _("{type} has no member “{name}”.", type=_labelled(choice), name=shortened(text)),
        _nearest(text, choice.members, whole),
    ).about(NameSubject(member))


def read_field(
    text: str, place: Place, record: Record | Counts, types: Mapping[str, NamedType]
) -> str:
    if isinstance(record, Counts):
        return read_member(text, place, record.choice, types)
    if text.lower() not in record.fields:
        raise Mistake(
            "unknown-field",
            place,
            _("{type} has no field “{name}”.", type=_labelled(record), name=shortened(text)),
            _nearest(text, record.fields, types[record.name]),
        )
    return text.lower()


def read_key(
    text: str, place: Place, key: Whole | Choice | YesNo, types: Mapping[str, NamedType]
) -> Key:
    if isinstance(key, Choice):
        return read_member(text, place, key, types)
    if isinstance(key, YesNo):
        return read_truth(text, place)
    return read_numbers(text, place, key)


def _labelled(kind: Choice | Record) -> Name:
    return Name(kind.name, f"type.{kind.name}.label")


def _nearest(text: str, names: Iterable[str], named: NamedType) -> Message:
    return suggestion(text, {name: named.labels[name].wording for name in names})
