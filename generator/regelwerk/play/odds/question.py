"""What is asked for, and the answer."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import sqrt
from operator import attrgetter
from typing import Any, NamedTuple

from regelwerk.model.bounds import REASON_PREFIX
from regelwerk.model.pack import Broken
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Fractional,
    ListType,
    Record,
    Special,
    Type,
    Whole,
    fields_of,
)
from regelwerk.play.odds.weights import Stopped, Weights
from regelwerk.play.rules.conversion import from_python
from regelwerk.play.rules.game import Outcome
from regelwerk.python.names import python_name

UNFINISHED = "contest_unfinished"
STOPS = (UNFINISHED, "number_too_large")
CONFIDENCE = 95
_Z = 1.959963984540054


def is_stop(reason: str) -> bool:
    """Whether a refusal can depend on the dice."""
    return reason in STOPS or reason.startswith(REASON_PREFIX)


class Question(NamedTuple):
    rule: str
    given: Mapping[str, Data]
    of: tuple[str, ...] = ()
    """The way to a field of the result."""


class Odds(NamedTuple):
    """Exact, or each too small by at most `error_bound`, or an estimate from samples."""

    type: Type
    outcomes: list[tuple[Data, int]]
    """With their weights, in their natural order."""
    stopped: Mapping[str, int]
    """The weight of each reason for which the rule gives no result, such as an endless contest."""
    total: int
    missing: int = 0
    seed: int | None = None
    """Set for an estimate, where `total` is the number of samples."""

    @property
    def is_exact(self) -> bool:
        return self.seed is None and not self.missing

    @property
    def error_bound(self) -> float:
        return self.missing / self.total

    @property
    def mean(self) -> Fraction | None:
        """Of the calls that give a result."""
        if not isinstance(self.type, Whole | Fractional) or not self.outcomes:
            return None
        outcomes: list[tuple[Any, int]] = self.outcomes
        return Fraction(sum(n * w for n, w in outcomes), sum(w for _n, w in outcomes))

    @property
    def mean_margin(self) -> float:
        """How far the true mean can be from `mean`; for an estimate, its confidence interval."""
        mean, kind = self.mean, self.type
        if mean is None or self.is_exact:
            return 0
        assert isinstance(kind, Whole | Fractional)
        assert kind.low is not None and kind.high is not None
        outcomes: list[tuple[Any, int]] = self.outcomes
        count, furthest = sum(w for _n, w in outcomes), max(mean - kind.low, kind.high - mean)
        if self.seed is None:
            return float(furthest * Fraction(self.missing, count + self.missing))
        if len(outcomes) == 1:  # no spread was seen, which does not show that there is none
            return float(furthest) * _Z**2 / (count + _Z**2)
        squares = sum(float(n - mean) ** 2 * w for n, w in outcomes)
        return _Z * sqrt(squares / (count - 1) / count)

    def interval(self, weight: int) -> tuple[float, float]:
        """Wilson's, for an estimate."""
        count, share = self.total, weight / self.total
        middle = share + _Z**2 / (2 * count)
        spread = _Z * sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
        scale = 1 + _Z**2 / count
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


class Refused(Exception):
    """The rule refuses these inputs before it rolls."""

    def __init__(self, broken: tuple[Broken, ...]) -> None:
        super().__init__(broken)
        self.broken = broken
        self.reason, _details, self.messages = broken[0]

    @property
    def outcome(self) -> Outcome:
        return Outcome(None, self.reason, self.messages, broken=self.broken)


def type_asked(result: Type, of: Sequence[str]) -> Type:
    for name in of:
        assert isinstance(result, Record | Counts)
        result = fields_of(result)[name]
    return result


def answer(weights: Weights, result: Type, of: Sequence[str], seed: int | None = None) -> Odds:
    """From the weights of whole results, as the generated code gives them."""
    kind = type_asked(result, of)
    by_outcome = dict(weights.of)
    missing = weights.total - sum(by_outcome.values())
    stopped = {end.reason: by_outcome.pop(end) for end in weights.of if type(end) is Stopped}
    if of:
        field, whole, by_outcome = attrgetter(".".join(map(python_name, of))), by_outcome, {}
        for outcome, weight in whole.items():
            by_outcome[field(outcome)] = by_outcome.get(field(outcome), 0) + weight
    if isinstance(kind, Whole):
        outcomes = sorted(by_outcome.items())
    else:
        outcomes = [(from_python(outcome), weight) for outcome, weight in by_outcome.items()]
        order = natural_order(kind)
        outcomes.sort(key=lambda pair: order(pair[0]))
    return Odds(kind, outcomes, stopped, weights.total, missing, seed)


def natural_order(kind: Type) -> Callable[[Any], Any]:
    """The key to sort data by."""
    if isinstance(kind, Choice):
        return {member: number for number, member in enumerate(kind.members)}.__getitem__
    if isinstance(kind, Special):
        cases = kind.cases
        return lambda data: (1, cases.index(data)) if data in cases else (0, data)
    if isinstance(kind, Record | Counts):
        orders = [(name, natural_order(field)) for name, field in fields_of(kind).items()]
        return lambda record: [order(record[name]) for name, order in orders]
    if isinstance(kind, ListType):
        order = natural_order(kind.item)
        return lambda items: [order(item) for item in items]
    return lambda outcome: outcome
