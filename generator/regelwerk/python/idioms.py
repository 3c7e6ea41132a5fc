"""The last rewrite: drops the sites, and says yes and no as a Python programmer would."""

from regelwerk.python import lowered as py

_PAIRS: tuple[tuple[py.Comparison, py.Comparison], ...] = (
    ("==", "!="), ("<", ">="), (">", "<="), ("is", "is not"), ("in", "not in"),
)  # fmt: skip
_OPPOSITE: dict[py.Operator, py.Operator] = {a: b for p in _PAIRS for a, b in (p, p[::-1])}


def idiomatic(node: py.Node) -> py.Node:
    match node:
        case py.Site(code=code):
            return code
        case py.Prefix("not", operand):
            return _negated(operand)
        case py.Prefix("-", py.Prefix("-", operand)):
            return operand
        case py.Either(condition, bool(then), bool(otherwise)) if then != otherwise:
            return condition if then else _negated(condition)
        case py.Infix(other, "==" | "!=" as sign, bool(answer)):
            return other if answer == (sign == "==") else _negated(other)
        case py.If() | py.Function():
            return node._replace(body=_answered_at_once(node.body))
    return node


def _negated(condition: py.Expression) -> py.Expression:
    match condition:
        case py.Prefix("not", operand):
            return operand
        case py.Infix(left, operator, right) if operator in _OPPOSITE:
            return py.Infix(left, _OPPOSITE[operator], right)
    return py.Prefix("not", condition)


def _answered_at_once(body: py.Body) -> py.Body:
    match body[-2:]:
        case (py.If(condition, (py.Return(bool(then)),)), py.Return(bool(last))) if then != last:
            return *body[:-2], py.Return(condition if then else _negated(condition))
    return body
