"""Formulas with every name resolved and every part typed.

Parts are evaluated in the order of their fields, which is the order they were written in,
so that dice are used in reading order.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast, get_args

from regelwerk.model.bounds import OpenBound
from regelwerk.model.operators import Operator as Operator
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


Reroll = Literal[
    "rerolling each once", "rerolling each until none shows",
    "rerolling at least once", "rerolling at least until none shows",
    "rerolling at most once", "rerolling at most until none shows",
]  # fmt: skip
"""Its number is a face. It applies to the further throws of an explosion too."""
Explosion = Literal["exploding on at least", "adding to the die", "adding to the pool"]
"""The lowest face that explodes, if not the top one; then where to add, and how often at most."""
Selection = Literal["keep highest", "keep lowest", "drop highest", "drop lowest"]
"""A number beyond the pool's size means all its dice."""
Modifier = Literal[Reroll, Explosion, Selection]
"""What happens to a pool before it is read."""
REROLLS: tuple[Reroll, ...] = get_args(Reroll)
SELECTIONS: tuple[Selection, ...] = get_args(Selection)

Reading = Literal["sum", "at least", "at most", "list", "symbols"]
"""The kept dice's sum, how many reach or stay within a threshold, or they from high to low.
Dice with symbols give counts, or the member that a single die shows."""


class Roll(NamedTuple):
    """A source of faces (`amount` and `die`), its modifiers in order, and a reading."""

    place: Place
    type: Type
    amount: "Expression | None"
    """None for a single die."""
    die: "Expression"
    """A die, or its number of sides."""
    modifiers: tuple[Modifier, ...]
    numbers: "tuple[Expression, ...]"
    """One for each modifier."""
    reading: Reading
    threshold: "Expression | None"


class Draw(NamedTuple):
    """Up to so many cards of a deck, none twice. Its type tells: as counts, or in their order."""

    place: Place
    type: Counts | ListType
    amount: "Expression"
    deck: "Expression"
    """Counts or a list."""


class RollOf(NamedTuple):
    """The total of a roll that is a value, such as `2d6+1`."""

    place: Place
    type: Type
    times: "Expression | None"
    """None for once."""
    roll: "Expression"


class Fit(NamedTuple):
    """A result that must lie in a declared type. Once proved, it costs nothing to run."""

    place: Place
    type: Type
    subject: "Expression"


class Guard(NamedTuple):
    """Gives its subject, or refuses if that breaks the bound. Only the proof adds it."""

    place: Place
    type: Type
    subject: "Expression"
    bound: OpenBound


Expression: TypeAlias = (
    Constant | Local | ValueRead | Field | Operation | Within | Conditional | Call | Build | Each
    | Roll | RollOf | Draw | Fit | Guard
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
    names: tuple[str, ...] = ()
    details: tuple[Expression, ...] = ()
    """One for each name, for the refusal's text. Evaluated only if the condition fails."""


class RequireEach(NamedTuple):
    """A requirement for each item of a list that meets the condition."""

    place: Place
    item: str
    source: Expression
    condition: Expression | None
    require: Require


class RequireAll(NamedTuple):
    """Tests every line, and then refuses for all that are broken. No call in them refuses."""

    place: Place
    lines: tuple[Require | RequireEach, ...]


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


class Change(NamedTuple):
    place: Place
    target: Local
    value: Expression


class When(NamedTuple):
    place: Place
    condition: Expression
    lines: "tuple[Line, ...]"
    otherwise: "tuple[Line, ...]"


Line: TypeAlias = Let | Change | When


class RepeatUntil(NamedTuple):
    """Plays a round, and more until the condition holds. The last round's `Let`s stay visible."""

    place: Place
    most: Expression | None
    """After so many rounds it ends anyway."""
    round: str
    """The local for the number of the round under way, and afterwards of the last one."""
    lines: tuple[Line, ...]
    condition: Expression


IS_FIRST = "is first"
"""The local by which a contest's step or `is_out` tells the first side from the second."""


class Step(NamedTuple):
    """What both sides of a contest do at once. `deals` and `becomes` see the local `side`.

    Alone: only `becomes`. Exchange: both sides evaluate `deals`; in `becomes`, the local named
    `taken` is what the other dealt. Opposed: `taken` is instead `compares`, which sees the locals
    `mine` and `theirs` but not `side`, and never rolls. The first side always goes first.
    """

    place: Place
    condition: Expression | None
    """Sees no side and never rolls, so a round's steps are known before it."""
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
    most: Expression | None
    """After so many rounds it ends anyway."""
    round: str
    """As in `RepeatUntil`, but `is_out` does not see it. 0 if no round was played."""
    steps: tuple[Step | StepsForEach, ...]
    is_out: Expression
    """Sees the local `side` and never rolls."""


Statement: TypeAlias = Let | Require | RequireAll | Give | Branch | Repeat | RepeatUntil | Contest
Part: TypeAlias = Expression | Statement | Change | When | RequireEach | Step | StepsForEach
PART_TYPES = frozenset(Part.__args__)
_Part = TypeVar("_Part", bound=Part)


def children(part: Part) -> list[Part]:
    found: list[Part] = []
    for field in part[1:]:
        if type(field) in PART_TYPES:
            found.append(field)  # type: ignore[arg-type]
        elif type(field) is tuple:
            found += [item for item in field if type(item) in PART_TYPES]  # type: ignore[misc]
    return found


def with_children(part: _Part, change: Callable[[Any], object]) -> _Part:
    """The same form around changed children, which are visited in the order of evaluation."""

    def changed(field: object) -> object:
        if type(field) is tuple:
            return tuple(map(changed, field))
        return change(field) if type(field) in PART_TYPES else field

    return cast(_Part, cast(Any, part)._make(map(changed, part)))


def shape(part: Part) -> object:
    """Equal for parts that mean the same, wherever and however they are written."""
    if isinstance(part, Guard):
        return shape(part.subject)
    return type(part), with_children(part, shape)[1:]


def as_written(part: Part) -> str:
    """On one line, without comments."""
    lines = (line.partition("#")[0] for line in part.place.text.splitlines())
    return " ".join(" ".join(lines).split())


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
