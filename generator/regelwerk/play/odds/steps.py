"""One step of a contest: which states deal alike, what they take, and what they then become.

States that deal alike form a group. A state is only ever made to take what it can really be
dealt: the proof covers nothing else.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from regelwerk.play.odds.effort import Effort
from regelwerk.play.odds.states import ByState, Chances, Mix, Moves, Numbers, States
from regelwerk.play.odds.step_facts import RollAsked, facts_of
from regelwerk.play.odds.weights import Stopped

_NOTHING_DEALT: Mix = ((None, 1.0),)


class Taken(NamedTuple):
    """What a side may take, by number."""

    things: Numbers
    chances: Chances


def is_exchange(step: Any) -> bool:
    return hasattr(step, "deals")


class Step:
    """Of `steps`, only the first may be an exchange. Both sides have the same functions."""

    def __init__(self, states: States, steps: Sequence[Any], effort: Effort) -> None:
        self._states = states
        self._first = steps[0]
        self._effort = effort
        self._is_opposed = getattr(self._first, "compares", None) is not None
        self.groups = ByState(states, self._find_group)
        self._by_likeness: dict[Hashable, int] = {}
        self._by_dealt: dict[frozenset[Any], int] = {}
        self._dealt: list[Mix] = []
        self.moves = Moves(states, effort, self.follow)
        self._number_of_taken = cache(self._add_taken)
        self._from_group = cache(lambda group: self._taken(self._dealt[group]))
        self._compared = cache(self._find_compared)
        self.between = cache(self._find_between)
        self._becomes, *alone = (_Becomes(states, s, self.moves.takeable) for s in steps)
        self._alone = [cache(becomes.of) for becomes in alone]
        self._after = cache(self._find_after)
        self.stand_in: Callable[[int], int] | None = None
        """Gives one state for all those that will fare alike."""

    def follow(self, number: int, taken: int = 0) -> Mix:
        mix = self._becomes.of(number, taken)
        return _then(mix, self._after) if self._alone or self.stand_in else mix

    def twins(self, present: Numbers) -> Numbers | None:
        """For each state, one that fares the same in this step against any of those present."""
        if self._is_opposed:
            return None
        for group in np.unique(self.groups(present)).tolist():
            self._from_group(group)  # so that all that can be taken has its number
        return self.moves.twins(self.groups)

    def ways_between(self, mine: int, theirs: int) -> int:
        if self._is_opposed:
            return len(self._compared(mine, theirs))
        return len(self._dealt[mine]) * len(self._dealt[theirs])

    def terms(self, groups: list[int], theirs: int) -> Iterator[tuple[Taken, dict[int, Taken]]]:
        """What the one side takes from a group of the other, and that then from each of `groups`.

        Within a term, the sides change independently of each other.
        """
        if not self._is_opposed:
            yield self._from_group(theirs), {mine: self._from_group(mine) for mine in groups}
            return
        by_taken: defaultdict[Any, defaultdict[int, list[tuple[Any, float]]]]
        by_taken = defaultdict(lambda: defaultdict(list))
        for mine in groups:
            for (taken, other), chance in self._compared(mine, theirs).items():
                by_taken[taken][mine].append((other, chance))
        for taken, mixes in by_taken.items():
            yield self._taken([(taken, 1.0)]), {g: self._taken(mix) for g, mix in mixes.items()}

    def _find_between(self, mine: int, theirs: int) -> tuple[Numbers, Numbers, Chances]:
        """For each way: what the one side takes, what the other does, and its chance."""
        if self._is_opposed:
            both = self._compared(mine, theirs)
            first, second = (self._taken((p[at], c) for p, c in both.items()) for at in (0, 1))
            return first.things, second.things, first.chances
        first, second = self._from_group(theirs), self._from_group(mine)
        return (
            np.repeat(first.things, len(second.things)),
            np.tile(second.things, len(first.things)),
            np.outer(first.chances, second.chances).ravel(),
        )

    def _find_compared(self, mine: int, theirs: int) -> dict[tuple[Any, Any], float]:
        compares = partial(self._states.outcome, self._first.compares[0])
        self._effort.spend(len(self._dealt[mine]) * len(self._dealt[theirs]))
        taken: defaultdict[tuple[Any, Any], float] = defaultdict(float)
        for first, chance in self._dealt[mine]:
            for second, other in self._dealt[theirs]:
                taken[compares(first, second), compares(second, first)] += chance * other
        return taken

    def _taken(self, mix: Iterable[tuple[Any, float]]) -> Taken:
        things, chances = zip(*mix, strict=True)
        return Taken(np.array(list(map(self._number_of_taken, things))), np.array(chances))

    def _add_taken(self, thing: Any) -> int:
        self.moves.takeable.append(thing)
        return len(self.moves.takeable) - 1

    def _find_after(self, number: int) -> Mix:
        """Through the steps after the first."""
        mix: Mix = ((number, 1.0),)
        for becomes in self._alone:
            self._effort.spend(0)
            mix = _then(mix, becomes)
        stand_in = self.stand_in
        return _then(mix, lambda last: ((stand_in(last), 1.0),)) if stand_in else mix

    def _find_group(self, number: int) -> int:
        side, step = self._states.sides[number], self._first
        if (likeness := self._likeness(side)) not in self._by_likeness:
            dealt = _NOTHING_DEALT
            if is_exchange(step):
                dealt = self._states.chances(step.deals[0], step.deals_rolls, side)
            group = self._by_dealt.setdefault(frozenset(dealt), len(self._dealt))
            if group == len(self._dealt):
                self._dealt.append(dealt)
            self._by_likeness[likeness] = group
        return self._by_likeness[likeness]

    def _likeness(self, side: Any) -> Any:
        """Equal for sides that are known to deal alike without rolling."""
        if not is_exchange(self._first):
            return None
        facts = facts_of(self._first)
        if facts.deals_one_roll:
            return self._states.outcome(self._first.deals[0], side, RollAsked())
        if facts.deals_reads is None or type(side) is Stopped:
            return side
        return tuple(map(side.__getitem__, facts.deals_reads))


class _Becomes:
    """A step's `becomes` on numbers. It runs once for states that agree in all that it touches."""

    def __init__(self, states: States, step: Any, takeable: Sequence[Any]) -> None:
        self._states = states
        self._step = step
        self._takeable = takeable if is_exchange(step) else None
        self._touched = facts_of(step).becomes_touches
        self._run = cache(self._find_run)
        self._split = cache(self._find_split)
        self._joined = cache(self._find_joined)
        self._by_rest: dict[Hashable, int] = {}

    def of(self, number: int, taken: int = 0) -> Mix:
        if self._touched is None:
            return self._find_run(number, taken)
        like, rest = self._split(number)
        if like == number:
            return self._run(number, taken)
        return tuple([(self._joined(new, rest), chance) for new, chance in self._run(like, taken)])

    def _find_run(self, number: int, taken: int) -> Mix:
        states, step = self._states, self._step
        more = () if self._takeable is None else (self._takeable[taken],)
        mix = states.chances(step.becomes[0], step.becomes_rolls, states.sides[number], *more)
        return tuple([(states.number(side), chance) for side, chance in mix])

    def _find_split(self, number: int) -> tuple[int, int]:
        """The state that is run in its place, and the first one met with its untouched fields."""
        side = self._states.sides[number]
        if type(side) is Stopped:
            return number, number
        assert self._touched is not None
        rest = tuple([value for at, value in enumerate(side) if at not in self._touched])
        rest_from = self._by_rest.setdefault(rest, number)
        return self._joined(number, next(iter(self._by_rest.values()))), rest_from

    def _find_joined(self, touched_from: int, rest_from: int) -> int:
        changed, fields = self._states.sides[touched_from], list(self._states.sides[rest_from])
        if type(changed) is Stopped:
            return touched_from
        for at in self._touched or ():
            fields[at] = changed[at]
        return self._states.number(changed._make(fields))


def _then(mix: Mix, follow: Callable[[int], Mix]) -> Mix:
    if len(mix) == 1 and mix[0][1] == 1:
        return follow(mix[0][0])
    following: defaultdict[int, float] = defaultdict(float)
    for before, chance in mix:
        for after, other in follow(before):
            following[after] += chance * other
    return tuple(following.items())
