"""Receives what traced code reports, and builds the tree of steps. It changes no value."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import cycle
from typing import Any

from regelwerk import limits
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.dice import die_named
from regelwerk.model.formulas import as_written, unwrapped
from regelwerk.model.pack import Pack
from regelwerk.model.rolls import roll_parts
from regelwerk.play.explanations import _
from regelwerk.play.explanations import steps as s
from regelwerk.play.explanations.reads import Reads
from regelwerk.play.explanations.sites import compared, read_chain
from regelwerk.play.rules.bounds import Overrun
from regelwerk.play.rules.conversion import from_python
from regelwerk.python.runtime._decks import cards_in
from regelwerk.python.runtime._pools import Throw
from regelwerk.wording.sentences.calculations import operands_shown

FULL = "trace_full"
CUT_OFF = _("The explanation ends here because it would get too long.")
_ITEMS_IN_STEP = 25
_CALCULATIONS_FOR_A_STEP = 3


class Recorder:
    def __init__(self, pack: Pack) -> None:
        self.steps: list[s.Step] = []
        """Where the next step goes."""
        self._throw: Throw | None = None
        self._symbols: list[str] = []
        self._deal: tuple[int, tuple[object, ...]] = 0, ()
        self._size = 0.0
        self._calculations = 0.0
        self._rules = pack.rules
        self._values = pack.declared.values
        self._reads = Reads(pack.declared)
        self._parts: dict[int, Any] = {
            id(part): part for rule in pack.rules.values() for part in f.walk(*rule.body)
        }
        self._notes: dict[int, object] = {}  # no rule is recursive, so a part has one value
        self._lists: dict[int, list[object]] = {}
        self._contests: list[_Playing] = []

    def _spend(self, size: float) -> None:
        self._size += size
        if self._size > limits.TRACE_STEPS:
            raise Overrun(FULL, CUT_OFF)

    def _add(self, step: s.Step) -> None:
        self._spend(1)
        self.steps.append(step)

    def _typed(self, value: Any, kind: t.Type) -> s.Typed:
        data = _data(value, kind)
        self._spend(_items(data) / _ITEMS_IN_STEP)
        return s.Typed(data, kind)

    def _noted(self, part: f.Expression) -> s.Typed:
        part = unwrapped(part)
        if isinstance(part, f.Constant):
            return s.Typed(part.data, part.type)
        return self._typed(self._notes[id(part)], part.type)

    @contextmanager
    def _inside(self, step: Any) -> Iterator[None]:
        self._add(step)
        outer, self.steps = self.steps, step.steps
        try:
            yield
        finally:
            self.steps = outer

    def _run(self, step: s.Called | s.Turn, kind: t.Type, work: Callable[[], Any]) -> Any:
        with self._inside(step):
            result = work()
        self.steps[-1] = step._replace(result=self._typed(result, kind))
        return result

    def note(self, site: int, value: object) -> object:
        self._notes[site] = value
        return value

    def listed(self, site: int, item: object) -> object:
        self._lists.setdefault(site, []).append(item)
        return item

    def calculated(self, site: int, result: object) -> object:
        part, operands = self._parts[site], {}
        for operand in operands_shown(part):
            if isinstance(operand, f.Each) and isinstance(operand.type, t.ListType):
                operands[id(operand)] = from_python(tuple(self._lists.pop(id(operand), ())))
            elif id(operand) in self._notes:
                operands[id(operand)] = _data(self._notes[id(operand)], operand.type)
        data = _data(result, part.type)
        self._calculations += 1 + _items([data, *operands.values()]) / _ITEMS_IN_STEP
        if self._calculations > limits.TRACE_STEPS * _CALCULATIONS_FOR_A_STEP:
            raise Overrun(FULL, CUT_OFF)
        self.steps.append(s.Calculated(part, operands, data))
        return result

    def call(self, site: int, function: Callable[..., object], *arguments: object) -> object:
        rule = self._rules[self._parts[site].rule]
        given = zip(rule.parameters.items(), arguments, strict=False)  # the dice come last
        inputs = {name: self._typed(value, kind) for (name, kind), value in given}
        step = s.Called(rule.name, inputs, [], None, self._parts[site])
        return self._run(step, rule.result, partial(function, *arguments))

    def calling(self, site: int, function: Callable[..., object]) -> Callable[..., object]:
        return partial(self.call, site, function)

    def read(self, site: int, value: object) -> object:
        part = self._parts[site]
        chain = read_chain(part)
        assert chain
        read, below = chain
        keys: list[tuple[t.Type, s.Typed]] = []
        kind = self._values[read.name].type
        for key in read.keys:
            assert isinstance(kind, t.TableType)
            keys.append((kind, self._noted(key)))
            kind = kind.cell
        for inner in below:
            if isinstance(inner, f.Field):
                keys.append((inner.record.type, s.Typed(inner.name, inner.record.type)))
            elif isinstance(inner, f.Operation):
                keys.append((inner.operands[0].type, self._noted(inner.operands[1])))
        self._add(self._reads.read(read.name, keys, self._typed(value, part.type)))
        return value

    def sought(self, site: int, found: bool) -> bool:
        part = self._parts[site]
        self._add(s.RowSought(part.table, part.bounds, found))
        return found

    def thrown(self, throw: Throw) -> Throw:
        self._throw = throw
        return throw

    def shown(self, faces: list[str]) -> list[str]:
        self._symbols = faces
        return faces

    def rolled(self, site: int, result: Any) -> object:
        roll: f.Roll = self._parts[site]
        if roll.reading == "symbols":
            self._spend(len(self._symbols) / _ITEMS_IN_STEP)
            self._add(s.RolledSymbols(tuple(self._symbols), self._typed(result, roll.type)))
            return result
        # A single die is no pool.
        faces, further, dice, positions = self._throw or Throw([result], [], [result], [0])
        self._throw = None
        die = self._noted(roll.die).data
        die = t.Die(tuple(range(1, die + 1))) if isinstance(die, int) else die
        assert isinstance(die, t.Die)
        self._spend(len(faces) / _ITEMS_IN_STEP)
        kept = tuple(map(set(positions).__contains__, range(len(dice))))
        threshold = self._noted(roll.threshold) if roll.threshold else None
        total = self._typed(result, roll.type)
        thrown = tuple(faces), tuple(further), tuple(dice)
        self._add(s.Rolled(die, *thrown, kept, roll.reading, threshold, total))
        return result

    def dealt(self, deck: tuple[Any, ...], cards: tuple[object, ...]) -> tuple[object, ...]:
        self._deal = sum(cards_in(deck).values()), cards
        return cards

    def drawn(self, site: int, result: object) -> object:
        kind, (deck_size, cards) = self._parts[site].type, self._deal
        listed = t.ListType(kind.choice) if isinstance(kind, t.Counts) else kind
        self._add(s.Drawn(deck_size, self._typed(cards, listed)))
        return result

    def rolled_value(self, site: int, result: int) -> int:
        """A plain number throws no dice, and so is no step."""
        part: f.RollOf = self._parts[site]
        throw, self._throw = self._throw, None
        if throw:
            die, faces = (
                die_named(roll_parts(self._noted(part.roll).data).sides),
                tuple(throw.faces),
            )
            self._spend(len(faces) / _ITEMS_IN_STEP)
            kept, total = (True,) * len(faces), self._typed(result, part.type)
            self._add(
                s.Rolled(die, faces, (), faces, kept, "sum", None, total, result - sum(faces))
            )
        return result

    def named(self, site: int, value: object) -> object:
        part = self._parts[site]
        name = part.name if isinstance(part, f.Let) else part.target.name
        typed = self._typed(value, part.value.type)
        self._add(s.Named(name, self._written(part.value), typed, part))
        return value

    def decided(self, site: int, holds: bool) -> bool:
        part = self._parts[site]
        operands = {
            self._written(operand): self._typed(self._notes.pop(id(operand)), operand.type)
            for operand in compared(part.condition)
            if id(operand) in self._notes
        }
        refusal = part.reason if isinstance(part, f.Require) else None
        self._add(
            s.Decided(self._written(part.condition), operands, holds, refusal, part.condition)
        )
        return holds

    def _written(self, part: f.Part) -> str:
        self._spend((part.place.end - part.place.start) / _ITEMS_IN_STEP**2)
        return as_written(part)

    @contextmanager
    def contest(self, site: int, first: object, second: object) -> Iterator[None]:
        part: f.Contest = self._parts[site]
        kind = part.first.type
        sides = {part.first.name: first, part.second.name: second}
        step = s.Contested({n: self._typed(side, kind) for n, side in sides.items()}, [], part)
        self._contests.append(_Playing(part, step))
        with self._inside(step):
            yield
        self._contests.pop()

    def round(self, site: int, number: int) -> AbstractContextManager[None]:
        """Of `repeat: … until`."""
        return self._inside(s.Round(number, []))

    def steps_in(self, site: int, function: Callable[[int], object]) -> Callable[[int], object]:
        """A contest that lists its steps anew for each round begins the round with that."""
        playing = self._contests[-1]
        playing.has_steps = True

        def reported(number: int) -> object:
            self._begin_round(playing)
            return function(number)

        return reported

    def _begin_round(self, playing: "_Playing") -> None:
        playing.rounds += 1
        self.steps = playing.step.steps
        self._add(new := s.Round(playing.rounds, []))
        self.steps = new.steps

    def phase(self, site: int, step: Any, *item: object) -> object:
        """Has a step of the contest that is being set up report whenever it is played."""
        playing, play = self._contests[-1], step.play
        begins_round, playing.has_steps = not playing.has_steps, True
        shown = self._typed(item[0], playing.item_types[site]) if item else None

        def reported(*arguments: object) -> object:
            if begins_round:
                self._begin_round(playing)
            with self._inside(s.Phase(self._written(self._parts[site]), shown, [])):
                return play(*arguments)

        step.play = reported
        return step

    def turn(self, site: int, function: Callable[..., object]) -> Callable[..., object]:
        """A contest calls each of its functions for the first side and then for the second."""
        playing, result = self._contests[-1], self._parts[site].type
        action, taken = playing.actions[site]
        sides = playing.turns.setdefault(site, cycle(playing.step.sides.items()))

        def reported(*arguments: object) -> object:
            name, (_start, kind) = next(sides)
            if not playing.rounds:
                if name in playing.asked_at_start:  # before its steps were listed; it was not out
                    return False
                playing.asked_at_start.add(name)
            before = None if action == "compares" else self._typed(arguments[0], kind)
            received = None if taken is None else self._typed(arguments[1], taken)
            step = s.Turn(name, action, before, received, [], None)
            return self._run(step, result, partial(function, *arguments))

        return reported


class _Playing:
    """A contest under way, and what each of its parts is for."""

    def __init__(self, contest: f.Contest, step: s.Contested) -> None:
        self.step = step
        self.rounds = 0
        self.has_steps = False
        self.turns: dict[int, Iterator[tuple[str, s.Typed]]] = {}
        self.asked_at_start: set[str] = set()
        self.item_types: dict[int, t.Type] = {}
        self.actions: dict[int, tuple[Any, t.Type | None]] = {id(contest.is_out): ("is_out", None)}
        for part in f.walk(*contest.steps):
            if isinstance(part, f.StepsForEach) and isinstance(part.source.type, t.ListType):
                self.item_types |= dict.fromkeys(map(id, part.steps), part.source.type.item)
            elif isinstance(part, f.Step):
                taken = part.compares or part.deals
                self.actions[id(part.deals)] = ("deals", None)
                self.actions[id(part.compares)] = ("compares", None)
                self.actions[id(part.becomes)] = ("becomes", taken.type if taken else None)


def _data(value: Any, kind: t.Type) -> t.Data:
    if isinstance(kind, t.DieType):
        return t.SymbolDie(value) if kind.symbols else t.Die(value)
    return from_python(value)


def _items(data: t.Data) -> int:
    if isinstance(data, Mapping):
        return sum(map(_items, data.values()))
    if isinstance(data, t.Die | t.SymbolDie):
        return len(data.faces)
    return 1 + sum(map(_items, data)) if isinstance(data, list) else 1
