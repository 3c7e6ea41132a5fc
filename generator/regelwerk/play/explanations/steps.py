"""What happened in one call, as plain data in no language. A result is None if it was cut off."""

from typing import Literal, NamedTuple, TypeAlias

from regelwerk.model import formulas as f
from regelwerk.model.formulas import Reading
from regelwerk.model.pack import Basis
from regelwerk.model.types import Data, Die, Type
from regelwerk.play.rules.game import Outcome
from regelwerk.python.runtime._pools import FurtherThrow
from regelwerk.wording.sentences.calculations import Calculated as Calculated


class Typed(NamedTuple):
    data: Data
    type: Type


class Called(NamedTuple):
    """A rule or helper."""

    rule: str
    inputs: dict[str, Typed]
    steps: "list[Step]"
    result: Typed | None
    part: f.Call | None = None


class Read(NamedTuple):
    """A value of the pack, or a part of one."""

    name: str
    path: str
    keys: tuple[tuple[Type, Typed], ...]
    """From the value down: a table, record or counts, and the key or field taken from it."""
    value: Typed
    basis: Basis
    house_rules: tuple[str, ...]


class RowSought(NamedTuple):
    """Whether a table has a row."""

    name: str
    keys: Type
    found: bool


class Rolled(NamedTuple):
    die: Die
    faces: tuple[int, ...]
    """Every throw, in order."""
    further: tuple[FurtherThrow, ...]
    """What led to each throw beyond the pool's first."""
    dice: tuple[int, ...]
    """What each die is worth in the end."""
    kept: tuple[bool, ...]
    reading: Reading
    threshold: Typed | None
    result: Typed
    bonus: int = 0
    """What a roll such as 2d6+1 adds to its dice."""


class RolledSymbols(NamedTuple):
    faces: tuple[str, ...]
    result: Typed


class Drawn(NamedTuple):
    deck_size: int
    cards: Typed
    """In the order drawn."""


class Named(NamedTuple):
    """A `let`, or one pass of a `repeat`."""

    name: str
    formula: str
    value: Typed
    part: f.Let | f.Repeat | f.Change


class Decided(NamedTuple):
    formula: str
    operands: dict[str, Typed]
    """What it compared, by how that is written."""
    holds: bool
    refusal: str | None
    """For a `require`, the reason that it refuses with unless it holds."""
    part: f.Expression


class Turn(NamedTuple):
    """What one side does in a part of a contest's step, or whether it is out."""

    side: str
    action: Literal["deals", "compares", "becomes", "is_out"]
    before: Typed | None
    taken: Typed | None
    steps: "list[Step]"
    result: Typed | None


class Phase(NamedTuple):
    """One step of a contest's round."""

    formula: str
    item: Typed | None
    """Of the `for each` that it stands in."""
    steps: "list[Step]"


class Round(NamedTuple):
    number: int
    steps: "list[Step]"


class Contested(NamedTuple):
    sides: dict[str, Typed]
    """As they begin."""
    steps: "list[Step]"
    part: f.Contest


Step: TypeAlias = (
    Called
    | Calculated
    | Read
    | RowSought
    | Rolled
    | Drawn
    | RolledSymbols
    | Named
    | Decided
    | Turn
    | Phase
    | Round
    | Contested
)


class Explanation(NamedTuple):
    call: Called
    outcome: Outcome
    is_complete: bool
    """If not, the steps end early. The outcome is still that of the whole call."""
