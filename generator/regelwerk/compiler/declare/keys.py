"""Members, fields and the keys of a table's rows, as people type them."""

import re
from collections.abc import Iterable, Mapping

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.scalars import check_order, read_truth, read_whole
from regelwerk.compiler.load.slips import shortened
from regelwerk.messages import Message
from regelwerk.model.pack import NamedType
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.subjects import NameSubject
from regelwerk.model.types import Choice, Counts, Key, Record, Whole, YesNo

_SPAN = re.compile(r"([+−-]?[0-9]+)\s*(?:-|–|\.\.)\s*([+−-]?[0-9]+)")
_OPEN_ENDED = re.compile(r"([0-9]{1,20})\s*(?:\+|-|–|\.\.)")


def read_member(text: str, place: Place, choice: Choice, types: Mapping[str, NamedType]) -> str:
    member = text.lower()
    # The labels list the whole choice's members too, and are quicker to search.
    whole = types[choice.name]
    if member in (whole.labels if whole.type is choice else choice.members):
        return member
    if member in whole.labels:
        cause = _("“{name}” is not allowed here.", name=member)
        remedy = suggestion("", dict.fromkeys(choice.members, ""))
        raise Mistake("member-not-allowed", place, cause, remedy)
    raise Mistake(
        "unknown-member",
        place,
        _("{type} has no member “{name}”.", type=choice.name, name=shortened(text)),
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
            _("{type} has no field “{name}”.", type=record.name, name=shortened(text)),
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
    if open_ended := _OPEN_ENDED.fullmatch(text):
        raise Mistake(
            "open-ended-row",
            place,
            _("The row “{row}” does not say where it ends.", row=shortened(text)),
            _("Write “{name}”.", name=f"{open_ended[1]}-{key.high}"),
        )
    span = _SPAN.fullmatch(text)
    if span:
        low, high = read_whole(span[1], place), read_whole(span[2], place)
    else:
        low = high = read_whole(text, place)
    check_order(low, high, place)
    assert key.low is not None and key.high is not None
    if low < key.low or high > key.high:
        raise Mistake(
            "row-out-of-range",
            place,
            _(
                "The row “{row}” lies outside this table, which runs from {low} to {high}.",
                row=text,
                low=key.low,
                high=key.high,
            ),
            _("Correct the row, or widen the range under “by”."),
        )
    return range(low, high + 1)


def _nearest(text: str, names: Iterable[str], named: NamedType) -> Message:
    return suggestion(text, {name: named.labels[name].wording for name in names})
