"""The small changes that an editor could make to a value, one cell at a time."""

from fractions import Fraction

from regelwerk.model import types as t
from regelwerk.model.notation import write_data, write_key

FREE_STEP = Fraction(1, 10)
"""For a fraction without steps. A finer change may vanish in rounding and alter no result."""


def changes(path, data, kind):
    """Pairs of a description and the whole of `data` with that one change."""
    if isinstance(kind, t.TableType):
        for key, cell in data.rows.items():
            for what, changed in changes(f"{path}.{write_key(key)}", cell, kind.cell):
                yield what, t.Table({**data.rows, key: changed})
    elif isinstance(kind, t.Record | t.Counts):
        for name, field in t.fields_of(kind).items():
            for what, changed in changes(f"{path}.{name}", data[name], field):
                yield what, {**data, name: changed}
    else:
        for other in _neighbours(data, kind):
            yield f"{path}: {write_data(data)} -> {write_data(other)}", other


def _neighbours(data, kind):
    match kind:
        case t.Whole(low, high):
            return _numbers(data, 1, low, high)
        case t.Fractional(low, high, step):
            return _numbers(data, step or FREE_STEP, low, high)
        case t.YesNo():
            return [not data]
        case t.Choice(members=members):
            return [member for member in members if member != data]
        case t.DieType():
            # Scripted dice cannot tell a die from one that has all its faces and more.
            shrunk = tuple(face for face in data.faces if face != data.faces[-1])
            raised = tuple(face + 1 for face in data.faces)
            return [t.Die(faces) for faces in (shrunk, raised) if faces]
    return _lists(data, kind)


def _numbers(number, step, low, high):
    return [other for other in (number - step, number + step) if low <= other <= high]


def _lists(items, kind):
    if not kind.is_order and len(items) > kind.shortest:
        for at in range(len(items)):
            yield items[:at] + items[at + 1 :]
    for at in range(len(items) - 1):
        if items[at] != items[at + 1]:
            yield [*items[:at], items[at + 1], items[at], *items[at + 2 :]]
