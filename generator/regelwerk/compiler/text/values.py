"""Data of every type in words: members by their label, counts as “2 wood and 1 iron”."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, assert_never

from regelwerk.compiler.text.numbers import write_list, write_number
from regelwerk.compiler.text.phrases import BLANK_FACE, NO, NOTHING, YES, die_name
from regelwerk.model import types as t
from regelwerk.model.dice import choice_of, die_number, is_long_run, is_plain_die
from regelwerk.model.rolls import roll_parts

if TYPE_CHECKING:  # the filler calls this module, and measures each part that comes back
    from regelwerk.compiler.text.filler import Filler


def in_words(words: "Filler", data: Any, kind: t.Type, joint: str) -> str:
    """`joint` stands between a record's fields."""
    match kind:
        case t.Whole(printed=t.Printed() as printed) | t.Fractional(printed=t.Printed() as printed):
            number = write_number(data, words.language)
            filled = words.fill(printed.key, data)
            return filled.replace(f"+{number}", number) if data < 0 else filled
        case t.Special(name, plain, cases):
            return in_words(words, data, t.Choice(name, cases) if data in cases else plain, joint)
        case t.Whole() | t.Fractional():
            return write_number(data, words.language)
        case t.YesNo():
            return words.phrase(YES if data else NO)
        case t.DieType(symbols=t.Choice() | t.Counts() as symbols):
            return ", ".join(face_in_words(words, face, choice_of(symbols)) for face in data.faces)
        case t.DieType():
            return _die(words, data)
        case t.RollType():
            roll = roll_parts(data)
            if not roll.amount:
                return write_number(roll.bonus, words.language)
            return roll.written(words.phrase(die_name(roll.sides))).replace("-", "−")
        case t.Choice(name):
            return words.fill(f"type.{name}.member.{data}.label")
        case t.Counts(_, choice):
            key = f"type.{choice.name}.member"
            return _list(words, [words.fill(f"{key}.{m}.amount", n) for m, n in data.items() if n])
        case t.Record():
            return joint.join(map(": ".join, labelled_fields(words, data, kind, joint)))
        case t.ListType(item):
            return _list(words, [_inner(words, each, item, ", ") for each in data])
        case t.TableType(_, key_type, cell):
            return "; ".join(
                f"{words.describe_key(key, key_type)}: {_inner(words, row, cell, joint)}"
                for key, row in data.rows.items()
            )
        case _:
            assert_never(kind)


def labelled_fields(
    words: "Filler", data: Any, kind: t.Record, joint: str
) -> Iterator[tuple[str, str]]:
    for name, field in kind.fields.items():
        label = words.fill(f"type.{kind.name}.field.{name}.label")
        yield label, _inner(words, data[name], field, joint)


def telling_part(kind: t.Type, data: t.Data, other: "t.Data | None" = None) -> t.Type:
    """A record's type without the fields that would bury the rest.

    Those are the ones in which `other` agrees, or without it the ones that are 0 or empty.
    """
    if not (isinstance(kind, t.Record) and isinstance(data, Mapping)):
        return kind
    others = other if isinstance(other, Mapping) else {}
    fields = {
        name: telling_part(field, data[name], others.get(name))
        for name, field in kind.fields.items()
        if (not _is_nothing(data[name]) if other is None else data[name] != others.get(name))
    }
    return kind._replace(fields=fields or kind.fields)


def _is_nothing(data: t.Data) -> bool:
    if isinstance(data, Mapping):
        return all(map(_is_nothing, data.values()))
    return not isinstance(data, bool) and not data


def _inner(words: "Filler", data: t.Data, kind: t.Type, joint: str) -> str:
    described = words.describe(data, kind, joint)
    return f"({described})" if isinstance(kind, t.Record | t.TableType) else described


def _die(words: "Filler", die: t.Die) -> str:
    faces, name = die.faces, words.phrase(die_name(die_number(die)))
    listed = f"{faces[0]}–{faces[-1]}" if is_long_run(die) else ", ".join(map(str, faces))
    return name if is_plain_die(die) else f"{name} ({listed})"


def face_in_words(words: "Filler", face: str, symbols: t.Choice) -> str:
    if face == t.BLANK and face not in symbols.members:
        return words.phrase(BLANK_FACE)
    return " + ".join(words.describe(name, symbols) for name in face.split("+"))


def _list(words: "Filler", items: list[str]) -> str:
    return write_list(items, words.language) if items else words.phrase(NOTHING)
