"""Types and data, written the way a pack writes them."""

import json
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import cast
from unicodedata import normalize

from regelwerk.model.dice import die_number, is_long_run, is_plain_die
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Die,
    DieType,
    Fractional,
    Key,
    ListType,
    Record,
    RollType,
    Special,
    SpeltKey,
    SymbolDie,
    Table,
    TableType,
    Type,
    Whole,
)

_UMLAUTS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"}
)
USUAL_LIST_LENGTH = 100
"""The longest a list may be whose type names no length."""


def write_type(type: Type) -> str:
    match type:
        case Whole(low, high):
            return "whole number" if low is None or high is None else f"{low}..{high}"
        case Fractional(low, high, step):
            if low is None or high is None:
                return "fraction"
            return f"{low}..{high} in steps of {step}" if step else f"fraction {low}..{high}"
        case RollType(low, high):
            return f"roll {low}..{high}"
        case Choice() | Counts() | Record() | Special():
            return type.name
        case ListType(item, shortest, longest, is_order):
            if is_order:
                return f"order of {write_type(item)}"
            if longest is None or (shortest, longest) == (0, USUAL_LIST_LENGTH):
                return f"list of {write_type(item)}"
            written = write_type(item)
            return f"list of {shortest}..{longest} " + (
                written if written.isalnum() else f"({written})"
            )
        case DieType(symbols=Choice() | Counts() as symbols):
            return f"die of {symbols.name}"
        case TableType(key_name, key, cell, die):
            keys = write_data(die) if die else write_type(key)
            return f"table of {write_type(cell)} by {key_name}: {keys}"
        case _:
            return type.kind


def write_key(key: Key) -> str:
    """A table's row as it stands in a path."""
    if isinstance(key, SpeltKey):
        return ",".join(map(write_key, key.runs))
    if isinstance(key, range):
        return str(key[0]) if key[0] == key[-1] else f"{key[0]}-{key[-1]}"
    return write_data(key)


def typed_key(key: Key) -> str:
    """A table's row as its author wrote it: `13+`, where a path has `13-20`."""
    return key.written if isinstance(key, SpeltKey) else write_key(key)


def key_in_file(key: Key) -> str:
    typed = typed_key(key)
    return write_text(typed) if re.search("[,>]", typed) else typed


def parts_of(data: "Data | None") -> Mapping[str, Data]:
    """Its rows or fields, as a path names them."""
    if isinstance(data, Table):
        if isinstance(next(iter(data.rows), None), str):  # members, whose names these are
            return cast(Mapping[str, Data], data.rows)
        return {write_key(key): cell for key, cell in data.rows.items()}
    return data if isinstance(data, Mapping) else {}


def with_parts(data: "Data | None", parts: Mapping[str, Data]) -> Data:
    """The reverse of `parts_of`, for the same rows or fields with other contents."""
    if isinstance(data, Table):
        return Table(dict(zip(data.rows, parts.values(), strict=True)))
    return parts


def _die_name(die: Die) -> str | None:
    if is_plain_die(die):
        return f"d{die_number(die)}"
    return f"d{die.faces[0]}..{die.faces[-1]}" if is_long_run(die) else None


def write_data(data: Data) -> str:
    """Flow YAML that reads back as the same data."""
    match data:
        case bool():
            return "yes" if data else "no"
        case Die(faces):
            return _die_name(data) or write_data(list(faces))
        case SymbolDie(symbols):
            return write_data(list(symbols))
        case Table(rows):
            return write_data({key_in_file(key): cell for key, cell in rows.items()})
        case Mapping():
            return "{" + ", ".join(f"{k}: {write_data(v)}" for k, v in data.items()) + "}"
        case list():
            return "[" + ", ".join(map(write_data, data)) + "]"
        case _:
            return str(data)


def write_text(text: str) -> str:
    """A scalar that reads back as this text, between brackets as well."""
    if re.fullmatch(r"\w(?:[\w ()./-]*[\w).])?", text):
        return text
    return "".join(
        letter if letter.isprintable() else letter.encode("unicode_escape").decode()
        for letter in json.dumps(text, ensure_ascii=False)
    )


def json_data(data: Data) -> object:
    """Data for `json.dumps`. A fraction stays exact, as text such as "3/2"."""
    match data:
        case Fraction():
            return data.numerator if data.denominator == 1 else str(data)
        case Die(faces):
            return _die_name(data) or list(faces)
        case SymbolDie(symbols):
            return list(symbols)
        case Table(rows):
            return {write_key(key): json_data(cell) for key, cell in rows.items()}
        case Mapping():
            return {name: json_data(field) for name, field in data.items()}
        case list():
            return [json_data(item) for item in data]
        case _:
            return data


def without_accents(text: str) -> str:
    """`Grüße, café` is `Gruesse, cafe`, as a name would spell it."""
    spelt_out = normalize("NFC", text).translate(_UMLAUTS)
    return re.sub("[\u0300-\u036f]", "", normalize("NFKD", spelt_out))
