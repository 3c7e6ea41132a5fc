"""Which of a pack's examples teach a player something."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from regelwerk.book.tables import rows_of
from regelwerk.model.formulas import values_in_formulas, walk
from regelwerk.model.nodes import MapNode
from regelwerk.model.pack import Example, Pack, Rule
from regelwerk.model.types import Data, ListType, Numbers, Record, Table, Type

_MOST_FIELDS = 4
_MOST_DICE = 6


def internal_records(pack: Pack) -> set[str]:
    """Inputs too large for a sentence: the formulas' bookkeeping, which players never see."""
    inputs = (_record(type) for rule in pack.rules.values() for type in rule.parameters.values())
    return {
        record.name
        for record in filter(None, inputs)
        if len(record.fields) > _MOST_FIELDS or any(map(_record, record.fields.values()))
    }


def values_read(rule: Rule, pack: Pack) -> set[str]:
    """By the rule and by those that it calls directly."""
    bodies = (part for each in (rule.name, *rule.calls) for part in pack.rules[each].body)
    return set(values_in_formulas(walk(*bodies)))


def candidates(pack: Pack) -> dict[str, list[Example]]:
    """By topic, the best first. Those that say `in_book` are not the book's to choose."""
    internal = internal_records(pack)
    by_rule: dict[str, list[Example]] = {}
    for example in pack.examples:
        if example.in_book is not None:
            continue
        is_bare_roll = example.dice == (example.expect,) and not example.given
        if example.refused is None and (example.given or example.dice) and not is_bare_roll:
            by_rule.setdefault(example.rule, []).append(example)
    found: dict[str, list[Example]] = {}
    for name, examples in by_rule.items():
        rule = pack.rules[name]
        records = filter(None, map(_record, (*rule.parameters.values(), rule.result)))
        if not any(record.name in internal for record in records):
            values = [pack.declared.values[value].data for value in values_read(rule, pack)]
            found.setdefault(rule.topic, []).extend(
                example
                for example in examples
                if _has_note(example) or not any(_repeats(example, data) for data in values)
            )
    return {topic: sorted(examples, key=_merit, reverse=True) for topic, examples in found.items()}


def requested(pack: Pack) -> dict[str, list[Example]]:
    """By topic, in the pack's order."""
    found: dict[str, list[Example]] = {}
    for example in pack.examples:
        if example.in_book:
            passage = pack.declared.passages.get(example.under or "")
            topic = passage.about.topic if passage else pack.rules[example.rule].topic
            found.setdefault(topic, []).append(example)
    return found


def _merit(example: Example) -> tuple[int, ...]:
    given = list(_atoms(example.given))
    result = set(_atoms(example.expect))
    can_be_followed = 0 < len(example.dice) <= _MOST_DICE
    return (
        _has_note(example),
        can_be_followed and example.quoted is not None,
        can_be_followed,
        not isinstance(example.expect, bool),
        bool(result - {1, *given}),
        len(given),
        example.quoted is not None,
        len({*given, *example.dice, *result} - {1}),
    )


def _repeats(example: Example, value: Data) -> bool:
    """Whether the result just stands in the value, in a row that the inputs name."""
    if example.dice or example.expect is None:
        return False
    numbers = [atom for atom in _atoms(example.given) if type(atom) in (int, Fraction)]
    if not isinstance(value, Table) and len(numbers) > 1:
        return False
    given, result = set(_atoms(example.given)), _figures(example.expect)
    return any(
        all(
            any(atom in key for atom in given if isinstance(atom, int))
            if isinstance(key, Numbers)
            else key in given
            for key in keys
        )
        and any(
            _figures(part) == result
            for part in (cell, *(cell.values() if isinstance(cell, Mapping) else ()))
        )
        for keys, cell in rows_of(value)
    )


def _figures(data: Data) -> set[str]:
    """What it says, without the names of its fields. As text, since yes equals 1."""
    parts = data.values() if isinstance(data, Mapping) else [data]
    return {str(part) for part in parts if part}


def _atoms(data: object) -> Iterator[object]:
    """Everything in it that is neither 0 nor no; of a count, its member too."""
    if isinstance(data, Mapping):
        for part in data.values():
            if isinstance(part, Mapping):
                yield from (member for member, count in part.items() if count)
            yield from _atoms(part)
    elif isinstance(data, list):
        for item in data:
            yield from _atoms(item)
    elif data:
        yield data


def _has_note(example: Example) -> bool:
    return isinstance(example.node, MapNode) and "note" in example.node.entries


def _record(type: Type) -> Record | None:
    while isinstance(type, ListType):
        type = type.item
    return type if isinstance(type, Record) else None
