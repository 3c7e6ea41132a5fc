"""Walks `repeat: … until`: a few rounds one by one, and then one that stands for all the rest."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, assert_never

from regelwerk import limits
from regelwerk.compiler.prove.arithmetic import kept_small
from regelwerk.compiler.prove.claims import Possible, any_of, at_most, negation
from regelwerk.compiler.prove.extents import ITEM, LENGTH, Extents, any_within, covering, numbers_in
from regelwerk.compiler.prove.inputs import Inputs, Unreachable
from regelwerk.compiler.prove.linear import Amount, add, subtract
from regelwerk.compiler.prove.path import Case, Locals, Path
from regelwerk.compiler.prove.shapes import merge
from regelwerk.model import formulas as f
from regelwerk.model.effects import changed_by, first_roll
from regelwerk.model.operators import is_comparison
from regelwerk.model.types import Counts, Fractional, ListType, Number, Record, Type, Whole

_FEW_ROUNDS = 12
_ROUNDS_TRIED = 250
"""In search of a witness, with dice that may never let the loop end."""


def repeat_until(path: Path, loop: f.RepeatUntil, local: Locals) -> None:
    most = limits.ROUNDS if loop.most is None else path.evaluate(loop.most, local)
    rounds = _Rounds(loop, dict(local), most, int(path.known.span(most)[1]))
    state = {name: local[name] for name in changed_by(loop)} | {loop.round: 0}
    ends: list[Case] = []
    before, work, most_work = path.known, path.work, path.work
    path.known = before.copy()
    with suppress(Unreachable):
        for played in range(rounds.last):
            is_rest = played > 0 and not _is_followed(path, played, rounds.last)
            if is_rest:
                state = any_within(path, _Later(path, rounds, state).extents(), rounds.state_type)
            path.work = work
            with path.at(None if is_rest else path.key(loop.place.start, played)):
                try:
                    state = rounds.play(path, state, ends)
                finally:
                    most_work = max(most_work, path.work)
            if is_rest:
                break
    path.known, path.work = before, most_work
    lets = {line.name: line.type for line in loop.lines if isinstance(line, f.Let)}
    local.update(merge(path, ends, Record("", {**rounds.state_type.fields, **lets}, {})))


def _is_followed(path: Path, played: int, last: int) -> bool:
    """A thorough walk may blur the later rounds only if the search has something to narrow."""
    if path.inputs.chooser:
        if played > _ROUNDS_TRIED and path.inputs.spans:
            raise Unreachable
        return True
    return last <= _FEW_ROUNDS or (path.is_thorough and not path.inputs.spans)


class _Rounds(NamedTuple):
    loop: f.RepeatUntil
    outside: Locals
    most: Amount
    last: int
    """The latest round that can be played."""

    @property
    def state_type(self) -> Record:
        """Of what one round hands to the next."""
        return Record("", {**changed_by(self.loop), self.loop.round: Whole(0, self.last)}, {})

    def play(self, path: Path, state: Locals, ends: list[Case]) -> Locals:
        """Notes the end that this round can bring, and goes on as if it had not."""
        loop, number = self.loop, add(state[self.loop.round], 1)
        local = self.outside | state | {loop.round: number}
        _lines(path, loop.lines, local)
        is_over, is_last = path.evaluate(loop.condition, local), at_most(self.most, number)
        ends += path.case(any_of([is_over, is_last]) if loop.most else is_over, True, lambda: local)
        path.assume(negation(is_last))
        path.assume(negation(is_over))
        return {name: local[name] for name in state}


def _lines(path: Path, lines: Sequence[f.Line], local: Locals) -> Locals:
    for line in lines:
        match line:
            case f.Let():
                local[line.name] = path.evaluate(line.value, local)
            case f.Change(value=f.Conditional() as value):
                then, otherwise = (
                    line._replace(value=arm) for arm in (value.then, value.otherwise)
                )
                _when(path, f.When(line.place, value.condition, (then,), (otherwise,)), local)
            case f.Change():
                result = path.evaluate(line.value, local)
                can_grow = _is_numbers(line.target.type)
                local[line.target.name] = (
                    kept_small(path, result, line.value) if can_grow else result
                )
            case f.When():
                _when(path, line, local)
            case _:
                assert_never(line)
    return local


def _is_numbers(kind: Type) -> bool:
    if isinstance(kind, ListType):
        return _is_numbers(kind.item)
    return isinstance(kind, Whole | Fractional | Counts)


def _when(path: Path, when: f.When, local: Locals) -> None:
    holds, kinds = path.evaluate(when.condition, local), changed_by(when)
    cases = path.case(holds, True, partial(_lines, path, when.lines, dict(local)))
    cases += path.case(holds, False, partial(_lines, path, when.otherwise, dict(local)))
    merged = merge(path, cases, Record("", kinds, {}))
    for name, kind in kinds.items():
        # By how much a number changes would be lost in merging, and it bounds a long loop.
        if isinstance(kind, Whole | Fractional) and len(cases) > 1:
            steps = [known.span(subtract(after[name], local[name])) for known, after in cases]
            step = subtract(merged[name], local[name])
            path.known.note(subtract(min(low for low, _high in steps), step))
            path.known.note(subtract(step, max(high for _low, high in steps)))
        local[name] = merged[name]


class _Later:
    """Finds extents for the state that hold before this round and every later one."""

    def __init__(self, path: Path, rounds: _Rounds, state: Locals) -> None:
        self._path = path
        self._rounds = rounds
        self._first = self._extents_of(path, state)

    def extents(self) -> Extents:
        extents, stops = self._first, sorted(set(self._stops()))
        while True:
            after, steps = self._after_round(extents)
            wider = covering(extents, after)
            if wider == extents:
                return self._within_reach(covering(self._first, after), steps)
            for at, (low, high) in wider.items():
                size = limits.LIST_LENGTH if at[-1] == LENGTH else limits.INTERMEDIATE_NUMBER
                old_low, old_high = extents.get(at, (low, high))
                if low < old_low:
                    low = max((s for s in stops if s <= low), default=min(low, -size))
                if high > old_high:
                    is_round = at == (self._rounds.loop.round,) and not self._is_round_read
                    ahead = () if is_round else (s for s in stops if s >= high)
                    high = min(ahead, default=max(high, size))
                wider[at] = low, high
            extents = wider

    @property
    def _is_round_read(self) -> bool:
        loop = self._rounds.loop
        return any(isinstance(part, f.Local) and part.name == loop.round for part in f.walk(loop))

    def _trial(self) -> Path:
        """Its doubts are dropped: they may come from extents that are still too wide."""
        trial = Path(self._path.groundwork, Inputs({}), is_thorough=False)
        trial.known, trial.trail = self._path.known.copy(), None
        return trial

    def _stops(self) -> Iterator[Number]:
        """A number that keeps changing is likely to stop next to one that it is compared with."""
        loop, outside = self._rounds.loop, self._rounds.outside
        fixed = outside.keys() - changed_by(loop).keys()
        for part in f.walk(loop):
            if not (isinstance(part, f.Operation) and is_comparison(part.operator)):
                continue
            for operand in part.operands:
                read = {inner.name for inner in f.walk(operand) if isinstance(inner, f.Local)}
                is_fixed = read <= fixed and not first_roll(operand, self._path.groundwork.rules)
                if is_fixed and isinstance(operand.type, Whole | Fractional):
                    with suppress(Unreachable):
                        trial = self._trial()
                        ends = trial.known.span(trial.evaluate(operand, outside))
                        yield from (end + offset for end in ends for offset in (-1, 0, 1))

    def _after_round(self, extents: Extents) -> tuple[Extents, Extents]:
        """The extents of the states that play on, and of the change in each number."""
        trial, kind = self._trial(), self._rounds.state_type
        try:
            state = any_within(trial, extents, kind)
            following = self._rounds.play(trial, state, [])
        except Unreachable:
            return {}, {}
        old, new = (dict(numbers_in(each, kind)) for each in (state, following))
        steps = {at: trial.known.span(subtract(new[at], old[at])) for at in old if ITEM not in at}
        return self._extents_of(trial, following), steps

    def _within_reach(self, extents: Extents, steps: Extents) -> Extents:
        """No number gets further than its largest step takes it in all rounds but the last."""
        more = self._rounds.last - 1 - self._first[self._rounds.loop.round,][0]
        for at, (down, up) in steps.items():
            (low, high), (first_low, first_high) = extents[at], self._first[at]
            low = max(low, first_low + more * min(down, 0))
            extents[at] = low, min(high, first_high + more * max(up, 0))
        return extents

    def _extents_of(self, path: Path, state: Possible) -> Extents:
        numbers = numbers_in(state, self._rounds.state_type)
        return covering(*({at: path.known.span(number)} for at, number in numbers))
