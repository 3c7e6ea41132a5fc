"""What is known on one path through a rule, and what follows from it."""

from collections.abc import Collection, Hashable, Mapping, Sequence

from regelwerk.compiler.prove.claims import (
    All,
    Among,
    Claim,
    IsZero,
    Not,
    Possible,
    SomeMember,
    causes_of,
)
from regelwerk.compiler.prove.linear import (
    NO_CAUSES,
    Amount,
    Linear,
    Unknown,
    add,
    grain,
    ratio,
    scale,
    subtract,
)
from regelwerk.model.types import Number

_FACTS_KEPT = 200
_FEW_UNKNOWNS = 8


class OutOfSteps(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfSteps


class Knowledge:
    __slots__ = ("bounds", "budget", "causes", "facts", "nonzero", "options", "reads")

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.bounds: dict[Unknown, tuple[Number, Number]] = {}
        self.options: dict[SomeMember, frozenset[str]] = {}
        self.facts: tuple[Linear, ...] = ()  # each is at most 0
        self.nonzero: tuple[Linear, ...] = ()
        self.reads: Mapping[Hashable, tuple[Possible, object]] = {}
        """Cells of tables that were read on the way, each with its keys."""
        self.causes = NO_CAUSES  # of the conditions that led here

    def copy(self) -> "Knowledge":
        self.budget.spend(1 + (len(self.bounds) + len(self.options)) // 50)
        copy = Knowledge(self.budget)
        copy.bounds, copy.options = dict(self.bounds), dict(self.options)
        copy.facts, copy.nonzero, copy.causes = self.facts, self.nonzero, self.causes
        copy.reads = self.reads
        return copy

    def given(self, claim: Claim, truth: bool = True, depth: int = 1) -> "Knowledge | None":
        """This knowledge and the claim; None if they contradict each other."""
        if isinstance(claim, bool):
            return self.copy() if claim == truth else None
        copy = self.copy()
        copy.causes |= causes_of(claim)
        return copy if copy.assume(claim, truth, depth) else None

    def proves(self, claim: Claim, depth: int = 3) -> bool:
        """`depth` is how many facts may be combined."""
        if isinstance(claim, bool):
            return claim
        if isinstance(claim, All):
            return all(self.proves(part, depth) for part in claim.claims)
        return not self.copy().assume(claim, False, depth)

    def members(self, member: str | SomeMember) -> frozenset[str]:
        if isinstance(member, str):
            return frozenset((member,))
        return self.options.get(member, member.options)

    def span(self, amount: Amount) -> tuple[Number, Number]:
        if not isinstance(amount, Linear):
            return amount, amount
        return -self._highest(scale(amount, -1), 1), self._highest(amount, 1)

    def settle(self, amount: Amount) -> Amount:
        low, high = self.span(amount)
        return low if low == high else amount

    def note(self, fact: Amount) -> None:
        """Records that the amount is at most 0."""
        if isinstance(fact, Linear):
            self.facts = (*self.facts[-_FACTS_KEPT:], fact)

    def assume(self, claim: Claim, truth: bool = True, depth: int = 1) -> bool:
        """False if that is a contradiction, which leaves this knowledge unusable."""
        self.budget.spend()
        if isinstance(claim, bool):
            return claim == truth
        if isinstance(claim, Not):
            return self.assume(claim.claim, not truth, depth)
        if isinstance(claim, All):
            if truth:
                return all(self.assume(part, True, depth) for part in claim.claims)
            copies = ((part, self.copy()) for part in claim.claims)
            cases = [copy for part, copy in copies if copy.assume(part, False, depth)]
            if cases:
                self.become_any_of(cases)
            return bool(cases)
        if isinstance(claim, Among):
            before = self.members(claim.member)
            self.options[claim.member] = before & claim.options if truth else before - claim.options
            return bool(self.options[claim.member])
        amount, opposite = claim.amount, scale(claim.amount, -1)
        if not isinstance(claim, IsZero):
            return self._assume_sign(amount if truth else opposite, not truth, depth)
        if truth:
            return (
                not any(_is_multiple(amount, other) for other in self.nonzero)
                and self._assume_sign(amount, False, depth)
                and self._assume_sign(opposite, False, depth)
            )
        self.nonzero = (*self.nonzero[-_FACTS_KEPT:], amount)
        for side in (amount, opposite):
            if self._highest(side, depth) <= 0:
                return self._assume_sign(side, True, depth)
        return True

    def become_any_of(self, cases: "Sequence[Knowledge]") -> None:
        """Keeps what is known in every case."""
        first, *others = cases
        bounds, options, facts, nonzero = first.bounds, first.options, first.facts, first.nonzero
        for other in others:
            self.budget.spend(1 + (len(bounds) + len(facts)) // 10)
            bounds = {
                unknown: (min(low, theirs[0]), max(high, theirs[1]))
                for unknown, (low, high) in bounds.items()
                if (theirs := other.bounds.get(unknown))
            }
            options = {m: o | other.options[m] for m, o in options.items() if m in other.options}
            facts = tuple(filter(set(other.facts).__contains__, facts))
            nonzero = tuple(filter(set(other.nonzero).__contains__, nonzero))
        self.bounds, self.options, self.facts, self.nonzero = bounds, options, facts, nonzero

    def _assume_sign(self, amount: Amount, is_negative: bool, depth: int) -> bool:
        """Assumes that the amount is at most 0, or even below 0."""
        assert isinstance(amount, Linear)
        step = grain(amount)
        if is_negative and step is not None:
            return self._assume_sign(add(amount, step), False, depth)
        opposite = scale(amount, -1)
        lowest = -self._highest(opposite, depth, 0)
        if lowest > 0 or (lowest == 0 and is_negative):
            return False
        if is_negative:
            self.nonzero = (*self.nonzero[-_FACTS_KEPT:], amount)
        slack = self._highest(opposite, 0)
        for unknown, factor in amount.factors.items():
            low, high = self.bounds.get(unknown) or (unknown.low, unknown.high)
            size = factor if factor > 0 else -factor
            room = slack // size if unknown.is_whole else ratio(slack, size)
            if room < high - low:
                self.bounds[unknown] = (low, low + room) if factor > 0 else (high - room, high)
        if len(amount.factors) > 1:
            self.note(amount)
        return True

    def _highest(self, amount: Amount, depth: int, enough: Number | None = None) -> Number:
        """An upper bound. The search for a better one stops once it is below `enough`."""
        if not isinstance(amount, Linear):
            return amount
        factors, bounds = amount.factors, self.bounds
        best = amount.offset
        for unknown, factor in factors.items():
            low, high = bounds.get(unknown) or (unknown.low, unknown.high)
            best += factor * (high if factor > 0 else low)
        self.budget.spend(1 + len(self.facts) // 20)
        for fact in self._facts_about(factors) if depth else ():
            if enough is not None and best < enough:
                break
            for unknown, factor in fact.factors.items():
                if unknown in factors and factors[unknown] * factor > 0:
                    times = ratio(factors[unknown], factor)
                    if len(fact.factors) > _FEW_UNKNOWNS:  # a total, such as the size of a hand
                        shared = fact.factors.keys() & factors.keys()
                        times = max(ratio(factors[one], fact.factors[one]) for one in shared)
                    best = min(best, self._highest(add(amount, fact, -times), depth - 1, enough))
                    break
        return best

    def _facts_about(self, unknowns: Collection[Unknown]) -> list[Linear]:
        own = [unknown.fact for unknown in unknowns] if len(unknowns) <= _FEW_UNKNOWNS else []
        return [*(fact for fact in own if isinstance(fact, Linear)), *reversed(self.facts)]


def _is_multiple(amount: Linear, other: Linear) -> bool:
    if amount.factors.keys() != other.factors.keys():
        return False
    unknown = next(iter(other.factors))
    return (
        subtract(amount, scale(other, ratio(amount.factors[unknown], other.factors[unknown]))) == 0
    )
