"""Formulas with every name resolved and every part typed.

Parts are evaluated in the order of their fields, which is the order they were written in,
so that dice are used in reading order.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from regelwerk.model.source import Place
from regelwerk.model.types import Choice, Counts, Data, ListType, Record, Type, Whole, YesNo


class Constant(NamedTuple):
    """A number, yes or no, a member or a die, written in the formula."""

    place: Place
    type: Type
    data: Data


class Local(NamedTuple):
    """A parameter, or a name bound in the rule. It never hides another name of the pack."""

    place: Place
    type: Type
    name: str


class ValueRead(NamedTuple):
    """A value of the pack; for a table, the cell at one key for each of its keys."""

    place: Place
    type: Type
    name: str
    keys: "tuple[Expression, ...]"


class Field(NamedTuple):
    place: Place
    type: Type
    record: "Expression"
    name: str


Operator = Literal[
    "+", "-", "*",  # numbers; counts with counts (+ -) or a whole number (*); lists (+)
    "/",  # always exact
    "negate", "round up", "round down",
    "at least", "at most",  # the larger, the smaller of two numbers
    "==", "!=", "<", "<=", ">", ">=",
    "and", "or",  # the second operand is evaluated only if it decides
    "not",
    "in",  # item, list
    "entry",  # counts, member
    "item",  # list, position from 1
    "members",  # no operand: the members of the choice in `type.item`, as a list
    "units",  # counts as a list, each member as often as it is counted
    "sum",  # of a list of numbers, a list of counts, or one counts
    "length", "highest", "lowest", "any", "all",  # of a list
    "first",  # n, list: its first n items, or all if it has fewer
    "pick",  # n, counts, list of members: up to n of the counted, those listed earlier first
    "list",  # the operands as a list
]  # fmt: skip


class Operation(NamedTuple):
    place: Place
    type: Type
    operator: Operator
    operands: "tuple[Expression, ...]"


class Within(NamedTuple):
    """Whether the subject lies in a declared type, which may be the first key of a table."""

    place: Place
    type: YesNo
    subject: "Expression"
    bounds: Whole | Choice | Counts | YesNo
    table: str | None


class Conditional(NamedTuple):
    place: Place
    type: Type
    condition: "Expression"
    then: "Expression"
    otherwise: "Expression"


class Call(NamedTuple):
    place: Place
    type: Type
    rule: str
    arguments: "tuple[Expression, ...]"


class Build(NamedTuple):
    """A new record. Fields left out come from `base`, else from the defaults (0 in counts)."""

    place: Place
    type: Record | Counts
    base: "Expression | None"
    names: tuple[str, ...]
    values: "tuple[Expression, ...]"


class Each(NamedTuple):
    """A comprehension over lists, walked in step up to the end of the shortest.

    With a `Counts` type it has one source, the members of that choice, and no condition.
    For each item the condition is evaluated first, then the body.
    """

    place: Place
    type: ListType | Counts
    names: tuple[str, ...]
    sources: "tuple[Expression, ...]"
    condition: "Expression | None"
    body: "Expression"


class Roll(NamedTuple):
    """A pool of dice. Keeping or dropping more dice than there are affects all of them."""

    place: Place
    type: Type
    amount: "Expression | None"
    """None for a single die."""
    die: "Expression"
    selection: Literal["keep highest", "keep lowest", "drop highest", "drop lowest"] | None
    selected: "Expression | None"
    reading: Literal["sum", "at least", "at most", "list"]
    """Their sum, how many reach or stay within `threshold`, or the dice from high to low."""
    threshold: "Expression | None"


class Fit(NamedTuple):
    """A result that must lie in a declared type. `check` proves it, so it costs nothing to run."""

    place: Place
    type: Type
    subject: "Expression"


Expression: TypeAlias = (
    Constant | Local | ValueRead | Field | Operation | Within | Conditional | Call | Build | Each
    | Roll | Fit
)  # fmt: skip


class Let(NamedTuple):
    place: Place
    name: str
    type: Type
    value: Expression


class Require(NamedTuple):
    place: Place
    condition: Expression
    reason: str


class Give(NamedTuple):
    place: Place
    value: Expression


class Branch(NamedTuple):
    """Its body always ends in `Give`."""

    place: Place
    condition: Expression
    body: "tuple[Statement, ...]"


class Repeat(NamedTuple):
    """A fold: `target` becomes `value` for each item of a list, or a number of times."""

    place: Place
    item: str | None
    """None if `source` is the number of times."""
    source: Expression
    target: Local
    value: Expression


class Step(NamedTuple):
    """What both sides of a contest do at once. `deals` and `becomes` see the local `side`.

    Alone: only `becomes`. Exchange: both sides evaluate `deals`; in `becomes`, the local named
    `taken` is what the other dealt. Opposed: `taken` is instead `compares`, which sees the locals
    `mine` and `theirs` but not `side`, and never rolls. The first side always goes first.
    """

    place: Place
    condition: Expression | None
    """Sees no side and never rolls, so the steps are the same in every round."""
    deals: Expression | None
    compares: Expression | None
    taken: str | None
    becomes: Expression


class StepsForEach(NamedTuple):
    place: Place
    item: str
    source: Expression
    """A list; it sees no side and never rolls."""
    steps: tuple[Step, ...]


class Contest(NamedTuple):
    """Plays whole rounds while neither side is out, then leaves the sides in their locals."""

    place: Place
    first: Local
    second: Local
    steps: tuple[Step | StepsForEach, ...]
    is_out: Expression
    """Sees the local `side` and never rolls."""


Statement: TypeAlias = Let | Require | Give | Branch | Repeat | Contest
Part: TypeAlias = Expression | Statement | Step | StepsForEach
PART_TYPES = frozenset(Part.__args__)


def children(part: Part) -> list[Part]:
    found: list[Part] = []
    for field in part[1:]:
        if type(field) in PART_TYPES:
            found.append(field)  # type: ignore[arg-type]
        elif type(field) is tuple:
            found += [item for item in field if type(item) in PART_TYPES]  # type: ignore[misc]
    return found


def walk(*parts: Part) -> Iterator[Part]:
    """The parts and everything in them, each before its children."""
    pending = list(reversed(parts))
    while pending:
        part = pending.pop()
        yield part
        pending += children(part)[::-1]


def unwrapped(expression: Expression) -> Expression:
    while isinstance(expression, Fit):
        expression = expression.subject
    return expression


def values_in_formulas(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, ValueRead):
            yield part.name
        elif isinstance(part, Within) and part.table:
            yield part.table
