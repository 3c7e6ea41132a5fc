"""Edits as JSON and back, so that unsaved work outlasts the program."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any, get_args

from regelwerk.editing.edits import Edit
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Die, SpeltKey, SymbolDie, Table

_EDITS = {kind.__name__: kind for kind in get_args(Edit)}


def encoded(thing: object) -> object:
    """An edit, or what it holds. Whatever JSON lacks is a list that starts with its kind."""
    match thing:
        case CellPath():
            return ["path", thing]
        case Fraction():
            return ["fraction", thing.numerator, thing.denominator]
        case range():
            return ["range", thing.start, thing.stop]
        case SpeltKey(runs, written):
            return ["key", encoded(runs), written]
        case Die(faces):
            return ["die", *faces]
        case SymbolDie(symbols):
            return ["symbols", *symbols]
        case Table(rows):
            return ["table", *map(encoded, rows.items())]
        case Mapping():
            return {name: encoded(part) for name, part in thing.items()}
        case list() | tuple():
            return [type(thing).__name__, *map(encoded, thing)]
    if is_dataclass(thing):
        parts = {field.name: encoded(getattr(thing, field.name)) for field in fields(thing)}
        return [type(thing).__name__, parts]
    return thing


def decoded(plain: Any) -> Any:
    """Raises ValueError or TypeError for what `encoded` cannot have made."""
    if isinstance(plain, dict):
        return {name: decoded(part) for name, part in plain.items()}
    if not isinstance(plain, list):
        return plain
    kind, *parts = map(decoded, plain)
    match kind:
        case "path":
            return CellPath(*parts)
        case "fraction":
            return Fraction(*parts)
        case "range":
            return range(*parts)
        case "key":
            return SpeltKey(*parts)
        case "die":
            return Die(tuple(parts))
        case "symbols":
            return SymbolDie(tuple(parts))
        case "table":
            return Table(dict(parts))
        case "list":
            return parts
        case "tuple":
            return tuple(parts)
        case _ if kind in _EDITS:
            return _EDITS[kind](**parts[0])
    raise ValueError(kind)
