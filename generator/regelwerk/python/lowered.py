"""The lowered form: the little of Python that rules need. Its parts run in the order printed.

A name or a literal is its own spelling. A `Site` or `Block` tells which part of a formula the code
in it stands for, so that a variant can rewrite it.
"""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from regelwerk.model import formulas as f

Comparison = Literal["==", "!=", "<", "<=", ">", ">=", "is", "is not", "in", "not in"]
Operator = Literal["or", "and", "+", "-", "*", "//"] | Comparison


class Call(NamedTuple):
    function: "Expression"
    arguments: "tuple[Expression, ...]"


class Keyword(NamedTuple):
    name: str
    value: "Expression"


class Attribute(NamedTuple):
    owner: "Expression"
    name: str


class Index(NamedTuple):
    owner: "Expression"
    key: "Expression"


class Infix(NamedTuple):
    left: "Expression"
    operator: Operator
    right: "Expression"


class Between(NamedTuple):
    low: "Expression"
    subject: "Expression"
    high: "Expression"


class Prefix(NamedTuple):
    operator: Literal["not", "-", "*"]
    operand: "Expression"


class Either(NamedTuple):
    condition: "Expression"
    then: "Expression"
    otherwise: "Expression"


class Items(NamedTuple):
    """A tuple."""

    items: "tuple[Expression, ...]"


class Loop(NamedTuple):
    """A generator over sources that are walked in step."""

    names: tuple[str, ...]
    sources: "tuple[Expression, ...]"
    condition: "Expression | None"
    body: "Expression"


class Lambda(NamedTuple):
    parameters: tuple[str, ...]
    body: "Expression"


class Site(NamedTuple):
    part: f.Expression | f.Step | f.Contest
    code: "Expression"
    role: Literal["value", "callee", "function"] = "value"
    """The part's value, the rule that it calls, or a function by which a contest evaluates it."""
    beside: tuple[str, ...] = ()
    """For a step, the item that it is listed for."""


Expression: TypeAlias = (
    str | bool | Call | Keyword | Attribute | Index | Infix | Between | Prefix | Either | Items
    | Loop | Lambda | Site
)  # fmt: skip


class Assign(NamedTuple):
    target: str
    value: Expression
    annotation: str = ""


class Do(NamedTuple):
    value: Expression


class Return(NamedTuple):
    value: Expression


class Raise(NamedTuple):
    error: Expression


class Break(NamedTuple):
    pass


class If(NamedTuple):
    condition: Expression
    body: "Body"
    otherwise: "Body" = ()


class For(NamedTuple):
    name: str
    source: Expression
    body: "Body"


class With(NamedTuple):
    context: Expression
    body: "Body"


class Function(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    """Each with its annotation."""
    result: str
    body: "Body"
    docstring: tuple[str, ...] = ()
    decorator: str = ""


class Block(NamedTuple):
    part: f.RequireAll | f.Repeat | f.RepeatUntil | f.Contest
    body: "Body"
    assigned: tuple[str, ...]
    """What it leaves for the code after it. A number of rounds comes last."""
    carried: tuple[str, ...] = ()
    """What one round of `repeat: … until` hands to the next."""


Statement: TypeAlias = Assign | Do | Return | Raise | Break | If | For | With | Function | Block
Body: TypeAlias = tuple[Statement, ...]
Node: TypeAlias = Expression | Statement
_COMPOUND = frozenset(Node.__args__) - {str, bool}


def call(function: Expression, *arguments: Expression) -> Call:
    return Call(function, arguments)


def guard(is_wrong: Expression, error: Expression) -> If:
    return If(is_wrong, (Raise(error),))


def rewritten(node: Any, change: Callable[[Any], Node]) -> Any:
    """With `change` applied to every compound node, from the inside out."""

    def visit(part: Any) -> Any:
        if type(part) is tuple:
            return tuple(map(visit, part))
        return change(type(part)(*map(visit, part))) if type(part) in _COMPOUND else part

    return visit(node)


def walk(node: Node) -> Iterator[Node]:
    """Every compound node, each before those in it."""
    pending: list[Any] = [node]
    while pending:
        part = pending.pop()
        if type(part) in _COMPOUND:
            yield part
        if type(part) in _COMPOUND or type(part) is tuple:
            pending += reversed(part)
