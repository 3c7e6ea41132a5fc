"""Names the bounds that the proof has left open, and puts a `Guard` around each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from graphlib import TopologicalSorter
from itertools import count
from typing import Any, assert_never, get_args

from regelwerk import limits
from regelwerk.compiler.prove import _
from regelwerk.compiler.prove.blame import doubted
from regelwerk.compiler.prove.linear import NO_CAUSES
from regelwerk.compiler.prove.path import Doubt
from regelwerk.compiler.prove.report import range_words
from regelwerk.compiler.prove.witness import Labels, shortened
from regelwerk.messages import LANGUAGES, Message
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.bounds import REASON_PREFIX, BoundKind, OpenBound
from regelwerk.model.effects import guards_in, refusals
from regelwerk.model.pack import Constraint, Pack, Rule

_Check = tuple[BoundKind, t.Type | str | None]


def with_guards(pack: Pack, doubts: Iterable[Doubt]) -> Pack:
    """The doubts are about parts of this very pack. Guards that it has are kept."""
    if not (doubts := list(doubts)):
        return pack
    guards = _Guards(pack, doubts)
    constraints = tuple(
        each._replace(condition=guards.added(each, each.condition)) for each in pack.constraints
    )
    rules = dict(pack.rules)
    for name in TopologicalSorter({n: rule.calls for n, rule in rules.items()}).static_order():
        rule = rules[name]
        body = tuple(guards.added(rule, statement) for statement in rule.body)
        reasons = (reason for part in f.walk(*body) for reason in refusals(part, rules))
        rules[name] = rule._replace(
            body=body, refusals=tuple(dict.fromkeys((*rule.refusals, *reasons)))
        )
    return pack._replace(rules=rules, constraints=constraints)


class _Guards:
    def __init__(self, pack: Pack, doubts: list[Doubt]) -> None:
        self._pack = pack
        self._names = {guard.bound.name for guard in guards_in(pack)}
        self._constraints = [constraint.name for constraint in pack.constraints]
        source = pack.wording[pack.declared.language]
        self._labels = {
            language: Labels(pack.declared, {**source, **pack.wording.get(language, {})})
            for language in (*LANGUAGES, pack.declared.language)
        }
        self._doubts: defaultdict[int, list[Doubt]] = defaultdict(list)
        for doubt in (*doubts, *_constraints_to_evaluate(pack, doubts)):
            self._doubts[id(doubted(doubt))].append(doubt)

    def added(self, owner: Rule | Constraint, part: Any) -> Any:
        bounds, doubts = [], [*self._doubts.get(id(part), ())]
        while isinstance(part, f.Guard):
            bounds.append(part.bound)
            part = part.subject
            doubts += self._doubts.get(id(part), ())
        for doubt in doubts:
            if (check := _check(doubt, part)) not in [(b.kind, b.wanted) for b in bounds]:
                bounds.append(self._bound(owner, doubt, part, check))
        part = f.with_children(part, partial(self.added, owner))
        for bound in sorted(bounds, key=self._order):
            part = f.Guard(part.place, part.type, part, bound)
        return part

    def _order(self, bound: OpenBound) -> tuple[int, int]:
        """A record's constraint may rely on those before it."""
        among = self._constraints.index(bound.wanted) if isinstance(bound.wanted, str) else 0
        return get_args(BoundKind).index(bound.kind), among

    def _bound(
        self, owner: Rule | Constraint, doubt: Doubt, part: f.Expression, check: _Check
    ) -> OpenBound:
        first = f"{REASON_PREFIX}{owner.name}.{check[0]}"
        numbered = (f"{first}_{number}" if number > 1 else first for number in count(1))
        name = next(name for name in numbered if name not in self._names)
        self._names.add(name)
        label = owner.heading.about.label if isinstance(owner, Rule) and owner.heading else None
        claims = {key: self._claim(doubt, part, check[0], key) for key in self._labels}
        messages = {
            language: _(
                "“{rule}” has a fault. It relies on this, which is not so here: {claim}",
                rule=self._labels[language].of(label, owner.name),
                claim=claims[language],
            )
            for language in LANGUAGES
        }
        return OpenBound(name, *check, claims[self._pack.declared.language], messages)

    def _claim(self, doubt: Doubt, part: f.Expression, kind: BoundKind, language: str) -> Message:
        declared, labels, wanted = self._pack.declared, self._labels[language], doubt.wanted
        formula = shortened(f.as_written(part))
        match kind:
            case "position":
                return _("The list has an item at “{formula}”.", formula=formula)
            case "member":
                return _("The list holds what “{formula}” looks for.", formula=formula)
            case "items":
                return _("“{formula}” is not empty.", formula=formula)
            case "divisor":
                return _("The divisor “{formula}” is not 0.", formula=formula)
            case "plain":
                return _("“{formula}” is no special case.", formula=formula)
            case "size":
                return _("“{formula}” does not grow too large.", formula=formula)
            case "row":
                assert isinstance(doubt.part, f.ValueRead)
                table = labels.of(declared.values[doubt.part.name].about.label, doubt.part.name)
                return _("“{table}” has a row for “{formula}”.", table=table, formula=formula)
            case "constraint":
                assert isinstance(wanted, Constraint)
                text = labels.of(declared.constraints[wanted.name], wanted.name)
                return _("“{formula}” keeps the constraint “{text}”", formula=formula, text=text)
            case "range":
                assert wanted and not isinstance(wanted, Constraint)
                allowed = range_words(wanted, labels)
                return _("“{formula}” is in its range ({range}).", formula=formula, range=allowed)
        assert_never(kind)


def _check(doubt: Doubt, part: f.Expression) -> _Check:
    wanted = doubt.wanted.name if isinstance(doubt.wanted, Constraint) else doubt.wanted
    operator = doubt.part.operator if isinstance(doubt.part, f.Operation) else None
    match doubt.risk:
        case "missing-item":
            return "position" if operator == "item" else "items", None
        case "not-in-list":
            return "member", None
        case "number-too-large" if operator in ("units", "range"):  # checked before it is built
            return "size", t.Whole(None, limits.LIST_LENGTH)
        case "number-too-large":
            return "size", _largest(part.type)
        case "missing-row":
            return "row", wanted
        case "special-case":
            return "plain", None
        case "division-by-zero":
            return "divisor", None
        case "result-out-of-range":
            return "range", wanted
        case "result-breaks-constraint":
            return "constraint", wanted
    assert_never(doubt.risk)


def _largest(kind: t.Type) -> t.Type:
    numbers = t.Whole(-limits.INTERMEDIATE_NUMBER, limits.INTERMEDIATE_NUMBER)
    match kind:
        case t.Whole() | t.Fractional():
            return numbers
        case t.Counts():
            return kind._replace(each=numbers)
        case t.ListType():
            return t.ListType(_largest(kind.item), 0, limits.LIST_LENGTH)
    return kind


def _constraints_to_evaluate(pack: Pack, doubts: list[Doubt]) -> Iterator[Doubt]:
    """A bound inside a record's constraint is checked only where the constraint itself is."""
    in_doubt = {id(doubt.part) for doubt in doubts}
    open_of: Mapping[str, list[Constraint]] = defaultdict(list)
    for each in pack.constraints:
        if each.record and not in_doubt.isdisjoint(map(id, f.walk(each.condition))):
            open_of[each.record.name].append(each)
    for rule in pack.rules.values():
        for build in (part for part in f.walk(*rule.body) if isinstance(part, f.Build)):
            for constraint in open_of[build.type.name]:
                yield Doubt("result-breaks-constraint", build, None, constraint, NO_CAUSES)
