"""Requirements that are tested together rely on none of the others. Afterwards they all hold."""

from functools import partial

from regelwerk.compiler.prove.claims import Claim
from regelwerk.compiler.prove.path import Locals, Path
from regelwerk.model import formulas as f
from regelwerk.model.types import ListType, YesNo


def require(path: Path, statement: f.Require | f.RequireAll, local: Locals) -> None:
    lines = statement.lines if isinstance(statement, f.RequireAll) else (statement,)
    for claim in [_claim(path, line, local) for line in lines]:
        path.assume(claim)


def _claim(path: Path, line: f.Require | f.RequireEach, local: Locals) -> Claim:
    if isinstance(line, f.Require):
        holds, details = line.condition, line.details
    else:
        holds, details = _for_all_items(line)
    claim: Claim = path.evaluate(holds, local)
    for detail in details:
        path.case(claim, False, partial(path.evaluate, detail, local))
    return claim


def _for_all_items(line: f.RequireEach) -> tuple[f.Expression, tuple[f.Expression, ...]]:
    """That it holds for every item, and each detail for the items that break it."""

    def logic(operator: f.Operator, *operands: f.Expression) -> f.Expression:
        return f.Operation(line.place, YesNo(), operator, operands)

    def each(where: f.Expression | None, body: f.Expression) -> f.Expression:
        return f.Each(line.place, ListType(body.type), (line.item,), (line.source,), where, body)

    broken = logic("not", line.require.condition)
    if line.condition:
        broken = logic("and", line.condition, broken)
    holds = logic("all", each(line.condition, line.require.condition))
    return holds, tuple(each(broken, detail) for detail in line.require.details)
