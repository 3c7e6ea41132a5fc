"""What stands in for data during the proof. Exactly known data stands for itself."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from regelwerk.compiler.prove.linear import NO_CAUSES, Amount, Causes, Linear, between, subtract
from regelwerk.model.types import Die

_REPEATS_KEPT = 30
_DEPTH_KEPT = 60

Possible: TypeAlias = Any
"""Plain data, with `Linear`, `SomeMember`, a claim or `SomeList` wherever a part is uncertain.

The checked type of the formula says which it is.
"""


class SomeMember:
    __slots__ = ("causes", "options")

    def __init__(self, options: frozenset[str], causes: Causes) -> None:
        self.options = options
        self.causes = causes


class SomeList(NamedTuple):
    """`item` covers every item, so each use of it must be a copy with unknowns of its own."""

    length: Amount
    item: Possible
    ends: tuple[Amount, Amount] | None = None
    """Every item lies between these, as a position does between 1 and its list's length."""
    counts: Mapping[str, Amount] | None = None
    """What the list was made of. It holds just these while its length is their sum."""


class SomeDie(NamedTuple):
    options: tuple[Die, ...]


class NotPositive(NamedTuple):
    amount: Linear


class IsZero(NamedTuple):
    amount: Linear


class Among(NamedTuple):
    member: SomeMember
    options: frozenset[str]


class Not(NamedTuple):
    claim: "Claim"


class All(NamedTuple):
    claims: "tuple[Claim, ...]"


Claim: TypeAlias = bool | NotPositive | IsZero | Among | Not | All


def at_most(left: Amount, right: Amount) -> Claim:
    difference = subtract(left, right)
    return NotPositive(difference) if isinstance(difference, Linear) else difference <= 0


def equals(left: Amount, right: Amount) -> Claim:
    difference = subtract(left, right)
    return IsZero(difference) if isinstance(difference, Linear) else difference == 0


def among(member: str | SomeMember, options: Iterable[str]) -> Claim:
    return member in options if isinstance(member, str) else Among(member, frozenset(options))


def negation(claim: Claim) -> Claim:
    if isinstance(claim, bool):
        return not claim
    return claim.claim if isinstance(claim, Not) else Not(claim)


def all_of(claims: Iterable[Claim]) -> Claim:
    uncertain = tuple(claim for claim in claims if claim is not True)
    if any(claim is False for claim in uncertain):
        return False
    return All(uncertain) if len(uncertain) > 1 else uncertain[0] if uncertain else True


def any_of(claims: Iterable[Claim]) -> Claim:
    return negation(all_of(map(negation, claims)))


def maybe(causes: Causes) -> Claim:
    return at_most(between(0, 1, 1, causes), 0)


def kept_plain(claim: Claim) -> Claim:
    """Forgets the parts of a claim that repeats them so often that following it takes too long."""
    pending, seen, repeats = [(claim, 0)], set(), 0
    while pending:
        part, depth = pending.pop()
        repeats += id(part) in seen
        seen.add(id(part))
        if repeats > _REPEATS_KEPT or depth > _DEPTH_KEPT:
            return maybe(causes_of(claim))
        if isinstance(part, Not):
            pending.append((part.claim, depth))
        elif isinstance(part, All):
            pending += ((inner, depth + 1) for inner in part.claims)
    return claim


def causes_of(*possibles: Possible) -> Causes:
    causes = NO_CAUSES
    pending, seen = list(possibles), set()
    while pending:
        part = pending.pop()
        if isinstance(part, Linear):
            causes = causes.union(*[unknown.causes for unknown in part.factors])
        elif isinstance(part, SomeMember):
            causes |= part.causes
        elif isinstance(part, dict | list | tuple) and id(part) not in seen:
            seen.add(id(part))
            pending += part.values() if isinstance(part, dict) else part
    return causes
