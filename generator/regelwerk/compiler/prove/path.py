"""The state of one walk through a rule: knowledge, doubts, and the work that a call can need."""

from collections.abc import Callable, Container, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple, TypeAlias

from regelwerk.compiler.prove.claims import Claim, Possible, causes_of
from regelwerk.compiler.prove.inputs import Inputs, Unreachable
from regelwerk.compiler.prove.knowledge import Budget, Knowledge
from regelwerk.compiler.prove.linear import Amount, Causes
from regelwerk.model.formulas import Call, Expression, Part, ValueRead
from regelwerk.model.pack import Constraint, Declarations, Rule
from regelwerk.model.types import Number, TableType, Type

Locals: TypeAlias = dict[str, Possible]
Case: TypeAlias = tuple[Knowledge, Possible]
Evaluator: TypeAlias = Callable[["Path", Any, Locals], Possible]
Risk = Literal[
    "missing-row",
    "missing-item",
    "not-in-list",
    "division-by-zero",
    "special-case",
    "result-out-of-range",
    "result-breaks-constraint",
    "number-too-large",
]


class Doubt(NamedTuple):
    """Something that may go wrong. In an exact walk, it does."""

    risk: Risk
    part: Part
    found: Possible
    wanted: Type | Constraint | None
    causes: Causes

    @property
    def key(self) -> Hashable:
        return _key(self.risk, self.part, self.wanted)


Doubts: TypeAlias = dict[Hashable, Doubt]


def _key(risk: Risk, part: Part, wanted: Type | Constraint | None) -> Hashable:
    """The same for one bound in every walk. A part can have several constraints or keys."""
    if isinstance(wanted, Constraint):
        return risk, id(part), wanted.name
    return risk, id(part), isinstance(wanted, TableType) and wanted.key_name


class Stop(Exception):
    """Ends a walk that only looks for its first doubt."""


class Reading(NamedTuple):
    part: ValueRead
    keys: tuple[Possible, ...]
    through: tuple[Call, ...]
    """The calls during which it was read."""


class Quotient(NamedTuple):
    """Of a positive divisor. Multiplying by that again leads back to the dividend."""

    amount: Amount
    dividend: Amount
    divisor: Amount
    rounding: int
    """-1 if it was rounded down, 1 if up."""


class Groundwork(NamedTuple):
    """What all walks over one pack share."""

    declared: Declarations
    rules: Mapping[str, Rule]
    record_constraints: Mapping[str, Sequence[Constraint]]
    work_of_rule: dict[str, Number]
    left_to_callers: dict[str, Doubts]
    """For each rule that has been proved: the doubts that only a helper's callers can settle."""
    budget: Budget
    evaluator: Callable[[Expression], Evaluator]


class Path:
    def __init__(
        self,
        groundwork: Groundwork,
        inputs: Inputs,
        *,
        is_thorough: bool,
        watched: Container[Hashable] | None = None,
    ) -> None:
        """A thorough walk enters called rules and ends at its first doubt among the `watched`.

        A quick one trusts their declared types, and collects all doubts.
        """
        self.watched = watched
        self.doubts: Doubts = {}
        self.has_guessed = False  # it went by a condition that it could not decide
        self.groundwork = groundwork
        self.inputs = inputs
        self.is_thorough = is_thorough
        self.known = Knowledge(groundwork.budget)
        self.doubt: Doubt | None = None
        self.work: Number = 0
        self.trail: tuple[Hashable, ...] | None = ()  # the calls and loop passes that led here
        self.in_callee = False  # in a rule that has its own proof
        self.calls: tuple[Call, ...] = ()
        self.circumstances_of_callers: list[Locals] = []
        self.readings: list[Reading] = []
        self.rolled: list[Possible] = []
        self.circumstances: Locals = {}
        self.quotients: list[Quotient] = []
        self.held: dict[tuple[int, int], tuple[Claim, Possible, Possible]] = {}
        """Whether an item is in a list, by their ids. Both are kept so that no id is reused."""

    def evaluate(self, expression: Expression, local: Locals) -> Possible:
        self.groundwork.budget.spend()
        self.work += 1
        return self.groundwork.evaluator(expression)(self, expression, local)

    def assume(self, claim: Claim) -> None:
        if claim is not True:
            self.has_guessed |= claim is not False
            self.known.causes |= causes_of(claim)
            if not self.known.assume(claim, True, 1 if self.is_thorough else 0):
                raise Unreachable

    def demand(
        self,
        claim: Claim,
        risk: Risk,
        part: Part,
        found: Possible,
        wanted: Type | Constraint | None,
    ) -> None:
        """Afterwards the claim is taken as given: it is proved, or the code will check it."""
        key = _key(risk, part, wanted)
        is_watched = not self.in_callee and (self.watched is None or key in self.watched)
        if self.known.proves(claim, 3 if is_watched else 0):
            return
        is_mere_guess = self.inputs.chooser and (self.has_guessed or claim is not False)
        if is_watched and not is_mere_guess and key not in self.doubts:
            causes = causes_of(claim) | self.known.causes
            self.doubt = self.doubts[key] = Doubt(risk, part, found, wanted, causes)
            if self.is_thorough:
                raise Stop
        self.assume(claim)

    def case(self, claim: Claim, truth: bool, follow: Callable[[], Possible]) -> list[Case]:
        """Follows one side of a condition, if it can be reached, and comes back."""
        before, cases = self.known, []
        self.has_guessed |= not isinstance(claim, bool)
        if inside := before.given(claim, truth, 2 if self.is_thorough else 0):
            self.known = inside
            with suppress(Unreachable):
                result = follow()
                cases.append((self.known, result))
            self.known = before
        return cases

    def key(self, *steps: Hashable) -> tuple[Hashable, ...] | None:
        return None if self.trail is None else (*self.trail, *steps)

    @contextmanager
    def at(self, trail: tuple[Hashable, ...] | None, times: Number = 1) -> Iterator[None]:
        """One call or pass; without a trail, one walk that stands for several passes."""
        outer, work = self.trail, self.work
        self.trail = trail
        try:
            yield
        finally:
            self.trail, self.work = outer, work + (self.work - work) * times
