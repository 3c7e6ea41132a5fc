"""Cuts code that rolls into stages, each a small function of the results of earlier ones."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import flow, walk_with_callees
from regelwerk.model.pack import Rule
from regelwerk.model.source import Place
from regelwerk.play.odds.bottleneck import spot_of
from regelwerk.play.odds.stage_order import Needs, stage_order
from regelwerk.play.odds.stages import ROLLING, Kind, Stage
from regelwerk.python import lowered as py
from regelwerk.python.growth import can_outgrow

_ONE_FORK = (
    "roll", "total", "successes", "symbol", "symbols", "listed", "deal",
    "call", "fold", "add_up", "repeat",
)  # fmt: skip
_When = py.Expression | None
"""The condition under which a stage runs. Otherwise its result is None."""


class _Draft(NamedTuple):
    code: py.Body
    reads: Mapping[str, int]
    kind: Kind
    can_stop: bool
    may_be_pile: bool
    place: Place


def staged(body: py.Body, rules: Mapping[str, Rule]) -> py.Body:
    """What comes before the first roll stays as it is."""
    first = next(at for at, statement in enumerate(body) if dice_uses(statement))
    cutter = _Cutter(rules)
    return *body[:first], *cutter.code(cutter.block(body[first:], None))


def dice_uses(node: Any) -> int:
    """How often it uses the dice of the function that it stands in."""
    return sum(name == "dice" or name.startswith("dice.") for name in _names(node))


def _names(node: Any) -> Iterator[str]:
    pending = [node]
    while pending:
        match part := pending.pop():
            case str():
                yield part
            case py.Site(code=inner) | py.Keyword(value=inner) | py.Attribute(owner=inner):
                pending.append(inner)
            case py.Block(body=lines):
                pending.append(lines)
            case py.Lambda() | py.Function():
                own = {parameter.partition(":")[0] for parameter in part.parameters}
                inside = [name for name in _names(part.body) if name.partition(".")[0] not in own]
                yield from inside
            case tuple():
                pending += reversed(part)


def _with_operands(node: Any, change: Callable[[py.Site], py.Expression]) -> Any:
    """Changes the outermost parts of a formula that are evaluated whenever the node is."""
    match node:
        case py.Site(role="value"):
            return change(node)
        case py.Site() | py.Lambda() | py.Either() | py.Infix(operator="and" | "or"):
            return node
        case py.Loop():
            return node._replace(sources=_with_operands(node.sources, change))
        case tuple():
            parts = [_with_operands(part, change) for part in node]
            return tuple(parts) if type(node) is tuple else type(node)(*parts)
    return node


def _is_name(code: py.Expression) -> bool:
    return _is_name(code.code) if isinstance(code, py.Site) else isinstance(code, str)


def _stops(part: f.Part) -> bool:
    if isinstance(part, f.Roll):
        return any(modifier.endswith("until none shows") for modifier in part.modifiers)
    return isinstance(part, f.Guard | f.Require) or can_outgrow(part) or flow(part).is_open_ended


class _Cutter:
    def __init__(self, rules: Mapping[str, Rule]) -> None:
        self._rules = rules
        self._drafts: list[_Draft] = []
        self._stages: dict[str, int] = {}
        """The stage whose result a name stands for."""
        self._stopping_rules: dict[str, bool] = {}
        self._place: Place

    def code(self, result: str | None) -> py.Body:
        assert result
        drafts, last = self._drafts, self._stages[result]
        needs = [Needs(tuple(d.reads.values()), d.kind in ROLLING, d.can_stop) for d in drafts]
        order = stage_order(needs, last)
        position = {number: at for at, number in enumerate(order)}
        last_read = {read: position[number] for number in order for read in needs[number].reads}
        last_read[last] = len(order)
        plan = [
            Stage(
                draft.kind,
                tuple(position[read] for read in draft.reads.values()),
                last_read.get(number, position[number]),
                draft.may_be_pile,
                spot_of(draft.place),
            )
            for number in order
            for draft in [drafts[number]]
        ]
        functions = [self._function(number) for number in order]
        named = [one.name if isinstance(one, py.Function) else one for one in functions]
        played = py.call("dice.staged", repr(tuple(map(tuple, plan))), py.Items(tuple(named)))
        return *(one for one in functions if isinstance(one, py.Function)), py.Return(played)

    def _function(self, number: int) -> py.Lambda | py.Function:
        draft = self._drafts[number]
        parameters = (*draft.reads, *["dice"] * (draft.kind in ROLLING))
        if isinstance(draft.code[0], py.Return):
            return py.Lambda(parameters, draft.code[0].value)
        return py.Function(f"__stage_{number}", parameters, "object", draft.code)

    def block(self, body: py.Body, when: _When) -> str | None:
        """The name of its result, if it gives one."""
        given: list[tuple[str, str]] = []
        result = None
        for statement in body:
            sites = (n for n in py.walk(statement) if isinstance(n, py.Site | py.Block))
            if first := next(sites, None):
                self._place = first.part.place
            match statement:
                case py.Return(value):
                    result = self._named(value, when)
                case py.Assign(target, value):
                    self._stages[target] = self._stages[self._named(value, when)]
                case py.If(condition, (*_, py.Return()) as lines):
                    holds, before = self._named(condition, when), dict(self._stages)
                    given.append((holds, self.block(lines, holds) or ""))
                    self._stages |= before
                    when = py.Infix(holds, "is", False)
                case py.If(_, (py.Raise(),)):
                    self._stage((statement,), when, can_stop=True)
                case py.If():
                    self._either_way(statement, when)
                case _:
                    self._whole(statement, when)
        for holds, early in reversed(given):
            result = self._value(py.Either(holds, early, result or ""), None)
        return result

    def _either_way(self, statement: py.If, when: _When) -> None:
        holds, before, arms = self._named(statement.condition, when), dict(self._stages), []
        fails = py.Infix(holds, "is", False)
        for lines, condition in ((statement.body, holds), (statement.otherwise, fails)):
            self.block(lines, condition)
            arms.append({n: s for n, s in self._stages.items() if not n.startswith("__")})
            self._stages = {n: s for n, s in self._stages.items() if n.startswith("__")} | before
        for name in arms[0] | arms[1]:
            then, otherwise = (f"__{arm[name]}" if name in arm else name for arm in arms)
            if then != otherwise:  # a `let` of one arm is never read later, so never evaluated
                chosen = self._value(py.Either(holds, then, otherwise), when)
                self._stages[name] = self._stages[chosen]

    def _whole(self, statement: py.Statement, when: _When) -> None:
        """A loop or a list of requirements is one stage."""
        assert isinstance(statement, py.Block)
        *lines, last = statement.body
        if isinstance(last, py.Assign) and isinstance(statement.part, f.Repeat):
            value = self._cut(last.value, when)
            result = self._value(value, when, can_stop=self._can_stop(statement.part))
            self._stages[last.target] = self._stages[result]
            return
        if isinstance(last, py.Assign) and isinstance(statement.part, f.RepeatUntil):
            code = (*lines, py.Return(last.value))
        else:
            for name in {*statement.carried, *_changed(statement)} - self._stages.keys():
                self._stages[name] = self._stages[self._value(name, when)]
            code = (statement, py.Return(py.Items(statement.assigned)))
        results = self._stage(code, when, can_stop=self._can_stop(statement.part))
        for at, name in enumerate(statement.assigned):
            self._stages[name] = self._stages[self._value(py.Index(results, str(at)), when)]

    def _named(self, value: py.Expression, when: _When) -> str:
        """Adds the stages for it."""
        if not isinstance(value, py.Site):
            return self._value(self._cut(value, when), when, can_stop=self._can_stop_within(value))
        outer, self._place = self._place, value.part.place
        is_simple = not dice_uses(value) and len(self._reads(value)) < 2
        code = value.code if is_simple else self._cut(value.code, when)
        if isinstance(code, str) and code in self._stages and when is None:
            name = f"__{self._stages[code]}"
        else:
            name = self._value(
                code,
                when,
                can_stop=self._can_stop(value.part),
                may_be_pile=isinstance(getattr(value.part, "type", None), t.ListType | t.Counts),
            )
        self._place = outer
        return name

    def _cut(self, code: py.Expression, when: _When) -> py.Expression:
        """What is left of it once its operands have stages of their own."""

        def operand(part: py.Expression, when: _When = when) -> py.Expression:
            if _is_name(part):
                return part
            is_open = dice_uses(part) or self._reads(part) or self._can_stop_within(part)
            return self._named(part, when) if is_open else part

        match code:
            case py.Site(role="value"):
                return operand(code)
            case py.Either(condition, then, otherwise):
                holds = self._named(condition, when)
                fails = py.Infix(holds, "is", False)
                return py.Either(holds, operand(then, holds), operand(otherwise, fails))
            case py.Infix(left, "and" | "or" as sign, right):
                holds = self._named(left, when)
                return py.Infix(holds, sign, operand(right, py.Infix(holds, "is", sign == "and")))
        return _with_operands(code, operand)  # type: ignore[no-any-return]

    def _value(
        self, code: py.Expression, when: _When, *, can_stop: bool = False, may_be_pile: bool = True
    ) -> str:
        return self._stage((py.Return(code),), when, can_stop=can_stop, may_be_pile=may_be_pile)

    def _stage(
        self, code: py.Body, when: _When, *, can_stop: bool, may_be_pile: bool = False
    ) -> str:
        uses = dice_uses(code)
        kind: Kind = "plain"
        match code[-1]:
            case py.Return(py.Call(str(called))) if uses == 1 and called[5:] in _ONE_FORK:
                kind = "fork" if called.startswith("dice.") else "forks"
            case _ if uses:
                kind = "forks"
            case py.Return(py.Call("max" | "min" as which, (first, second))) if when is None:
                kind = which if _is_name(first) and _is_name(second) else kind
        if when is not None and isinstance(only := code[0], py.Return):
            code = (py.Return(py.Either(when, only.value, "None")),)
        elif when is not None:
            code = (py.If(when, code),)
        draft = _Draft(code, self._reads(code), kind, can_stop, may_be_pile, self._place)
        name = f"__{len(self._drafts)}"
        self._stages[name] = len(self._drafts)
        self._drafts.append(draft)
        return name

    def _reads(self, node: Any) -> dict[str, int]:
        return {name: self._stages[name] for name in _names(node) if name in self._stages}

    def _can_stop_within(self, node: py.Node) -> bool:
        if isinstance(node, py.Site):
            return self._can_stop(node.part)
        return any(self._can_stop(n.part) for n in py.walk(node) if isinstance(n, py.Site))

    def _can_stop(self, part: f.Part) -> bool:
        known = self._stopping_rules
        for inner in f.walk(part):
            if isinstance(inner, f.Call) and inner.rule not in known:
                parts = walk_with_callees(self._rules[inner.rule].body, self._rules)
                known[inner.rule] = any(map(_stops, parts))
            if _stops(inner) or (isinstance(inner, f.Call) and known[inner.rule]):
                return True
        return False


def _changed(block: py.Block) -> tuple[str, ...]:
    """The names from before it that it assigns, besides those that it carries."""
    return block.assigned[: {f.Repeat: 1, f.Contest: 2}.get(type(block.part), 0)]
