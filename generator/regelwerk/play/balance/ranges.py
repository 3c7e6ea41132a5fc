"""Reads which cell to vary, and across what."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model import types as t
from regelwerk.model.pack import Cell, Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import roll_parts
from regelwerk.model.source import Place, typed_place
from regelwerk.play.balance import _
from regelwerk.play.balance.steps import can_vary as can_vary
from regelwerk.play.balance.steps import dice_with, is_plain_run, plainest, stepped

USUAL_SETTINGS = 21
_PARTS_OF_A_SPAN = 10
_DOTS = re.compile(r"\.{2,}|…")
_WITH_DASH = re.compile(r"^ *([0-9]+) *[-–] *([0-9]+) *$")


class Axis(NamedTuple):
    path: CellPath
    type: t.Type
    present: t.Data
    values: list[t.Data]
    """They have the type's form, but may lie outside its range."""


def read_axis(pack: Pack, path: str, span: str = "") -> Axis:
    """`span` is `2..6` or `a, b, c`; without it, the settings nearest to the present one."""
    cell, place = _cell(pack, path), typed_place(path, span)

    def read(text: str, kind: t.Type) -> t.Data:
        node = parse_yaml(typed_place(cell.path, text.strip()).source)
        return read_data(node, kind, pack.declared, in_range=False)

    if not span.strip():
        values = _nearest(cell, typed_place("PATH", path))
    elif len(ends := _DOTS.split(_WITH_DASH.sub(r"\1..\2", span))) == 1:
        is_list = span.strip().startswith("[") and not isinstance(cell.type, t.DieType)
        listed = read(span if is_list else f"[{span.strip()}]", t.ListType(cell.type))
        assert isinstance(listed, list)
        values = list(dict.fromkeys(listed))
    elif len(ends) == 2 and all(map(str.strip, ends)):
        values = _between(cell.type, read(ends[0], cell.type), read(ends[1], cell.type), place)
    else:
        values = []
    if not values:
        cause = _("“{text}” is no range of settings for this value.", text=span)
        remedy = _("Write both ends, as in 2..6, or list the settings with commas between them.")
        raise Mistake("bad-range", place, cause, remedy)
    return Axis(cell.path, cell.type, cell.data, values)


def check_axes(axes: Sequence[Axis]) -> None:
    """Raises Mistake unless they make a curve or a grid."""
    place = typed_place("PATH", axes[-1].path)
    if len(axes) > 2 or len({axis.path for axis in axes}) < len(axes):
        cause = _("Vary one value for a curve, or two different ones for a grid.")
        raise Mistake("too-many-values", place, cause, _("Leave this one out."))
    _check_count(prod(len(axis.values) for axis in axes), place)


def _cell(pack: Pack, path: str) -> Cell:
    declared, place = pack.declared, typed_place("PATH", path)
    found = resolve_path(path, place, declared.values, declared.types)
    if not found.is_cell:
        cause = _("“{path}” holds several values.", path=found.path)
        first = next((part.path for part in found.walk() if part.is_cell), "…")
        raise Mistake("not-a-cell", place, cause, _("Name one, such as “{path}”.", path=first))
    if isinstance(found.type, t.ListType) or isinstance(found.data, t.SymbolDie):
        cause = _("“{path}” is a list, which has no range of settings.", path=found.path)
        remedy = _("Put the other list into a house rule, and compare that with the game.")
        raise Mistake("cannot-vary", place, cause, remedy)
    return declared.cells[found.path]


def _nearest(cell: Cell, place: Place) -> list[t.Data]:
    if not can_vary(cell):
        cause = _("“{path}” has no next lower or higher setting.", path=cell.path)
        remedy = _("List the settings to try, with commas between them.")
        raise Mistake("cannot-vary", place, cause, remedy)
    most = len(cell.type.members) if isinstance(cell.type, t.Choice) else USUAL_SETTINGS
    found = {steps: stepped(cell, steps) for steps in sorted(range(-most, most), key=abs)}
    kept = [(steps, data) for steps, data in found.items() if data is not None][:most]
    return [data for _steps, data in sorted(kept, key=lambda pair: pair[0])]


def _between(kind: t.Type, first: t.Data, last: t.Data, place: Place) -> list[t.Data]:
    """Rising, whichever end comes first. Empty if nothing leads from one to the other."""
    if isinstance(kind, t.Special) and (first in kind.cases or last in kind.cases):
        return []
    row: Sequence[t.Data] = []
    match t.plain_type(kind), first, last:
        case t.YesNo(), _, _:
            row = [False, True]
        case t.Choice(members=members), _, _:
            row = members
        case t.DieType(), t.Die() as one, t.Die() as other:
            row = dice_with(one, other) if is_plain_run(one) and is_plain_run(other) else []
        case t.RollType(), _, _:
            roll, end = roll_parts(first), roll_parts(last)
            if roll._replace(bonus=end.bonus) == end:
                bonuses = _numbers(roll.bonus, end.bonus, 1, place)
                return [roll._replace(bonus=int(bonus)).written() for bonus in bonuses]
        case plain, int() | Fraction() as low, int() | Fraction() as high:
            step = plain.step if isinstance(plain, t.Fractional) else 1
            step = step or abs(Fraction(high - low, _PARTS_OF_A_SPAN)) or 1
            return [*_numbers(low, high, step, place)]
    if first not in row or last not in row:
        return []
    start, stop = sorted((row.index(first), row.index(last)))
    return list(row[start : stop + 1])


def _numbers(one: t.Number, other: t.Number, step: t.Number, place: Place) -> list[t.Number]:
    low, high = sorted((one, other))
    count = (high - low) // step + 1
    _check_count(count, place)
    return [plainest(low + steps * step) for steps in range(count)]


def _check_count(count: int, place: Place) -> None:
    if count > limits.ODDS_ROWS:
        cause = _("That makes more than {limit} settings.", limit=limits.ODDS_ROWS)
        raise Mistake("too-many-settings", place, cause, _("Choose a shorter range."))
