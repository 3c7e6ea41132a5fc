"""The parts of formulas that report. Traced code names a part by its `id`."""

from collections.abc import Iterator

from regelwerk.model import formulas as f
from regelwerk.model.formulas import unwrapped
from regelwerk.model.operators import is_comparison, is_connective


def owner(part: f.Expression) -> f.Expression | None:
    """What a field or an entry of counts is taken from."""
    if isinstance(part, f.Field):
        return part.record
    if isinstance(part, f.Operation) and part.operator == "entry":
        return part.operands[0]
    return None


def read_chain(part: f.Expression) -> tuple[f.ValueRead, list[f.Expression]] | None:
    """For `cost[item].gold`: the read of the cell, and each step from there down."""
    below: list[f.Expression] = []
    while (inner := owner(part)) is not None:
        below.insert(0, part)
        part = inner
    return (part, below) if isinstance(part, f.ValueRead) else None


def compared(condition: f.Expression) -> Iterator[f.Expression]:
    """The parts whose values show why a condition holds or not."""
    match unwrapped(condition):
        case f.Operation(operator=operator, operands=operands) if is_connective(operator):
            for operand in operands:
                yield from compared(operand)
        case f.Operation(operator=operator, operands=operands) if is_comparison(operator):
            yield from (o for o in operands if not isinstance(unwrapped(o), f.Constant))
        case f.Within(subject=subject) | f.Operation(operator="is plain", operands=(subject,)):
            yield subject
        case f.Local() | f.Field() as part if part is not condition:
            yield part


def noted_parts(part: f.Part) -> list[f.Expression]:
    """The parts whose values the report of this one needs."""
    match part:
        case f.ValueRead():
            return list(part.keys)
        case f.Operation(operator="entry") if read_chain(part):
            return [part.operands[1]]
        case f.RollOf():
            return [part.roll]
        case f.Roll():
            return [inner for inner in (part.die, part.threshold) if inner]
    return []
