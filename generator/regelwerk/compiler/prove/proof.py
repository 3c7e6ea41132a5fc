"""Proves all rules of a pack, callees first; and again under each house rule that reaches them."""

from collections import ChainMap
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence, Set
from functools import cache, partial
from graphlib import TopologicalSorter
from typing import NamedTuple, cast

from regelwerk import limits
from regelwerk.compiler.prove import expressions, report, statements
from regelwerk.compiler.prove.blame import subjects_of
from regelwerk.compiler.prove.constraints import broken_by_values
from regelwerk.compiler.prove.inputs import Inputs
from regelwerk.compiler.prove.knowledge import Budget, OutOfSteps
from regelwerk.compiler.prove.path import Doubt, Doubts, Groundwork, Path
from regelwerk.compiler.prove.search import STEPS_FOR_A_RULE, Search
from regelwerk.compiler.prove.witness import Readers
from regelwerk.model.formulas import Call, values_in_formulas, walk
from regelwerk.model.pack import Cell, Constraint, Declarations, Rule, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Problem


class Proof(NamedTuple):
    problems: list[Problem]
    open: list[Doubt]
    """What was neither shown nor refuted, in the game or under one of its house rules."""


def prove(
    declared: Declarations,
    rules: Mapping[str, Rule],
    constraints: Sequence[Constraint],
    readers: Readers,
    *,
    lacks_rules: bool = False,
    changed_cells: Collection[CellPath] | None = None,
) -> Proof:
    """If rules were left out for their problems, any helper may have a caller among them.

    With `changed_cells`, the records in all other rows are known to meet their constraints.
    """
    by_record: dict[str, list[Constraint]] = {}
    for constraint in constraints:
        if constraint.record:
            by_record.setdefault(constraint.record.name, []).append(constraint)
    budget = Budget(limits.PROOF_WORK)
    groundwork = Groundwork(declared, rules, by_record, {}, {}, budget, expressions.evaluator)
    order = list(
        TopologicalSorter({name: rule.calls for name, rule in rules.items()}).static_order()
    )
    called = {name for rule in rules.values() for name in rule.calls} | called_by(constraints)
    helpers = {n for n, rule in rules.items() if not rule.heading and (lacks_rules or n in called)}
    prover = _Prover(constraints, helpers, readers, changed_cells)
    problems = prover.problems(groundwork, order)
    values_read = cache(lambda name: set(values_in_formulas(walk(*rules[name].body))))
    for house_rule in () if problems or declared.applied else declared.house_rules.values():
        changed = declared._replace(
            values=ChainMap(dict(house_rule.values), cast(dict[str, Value], declared.values)),
            cells=ChainMap(dict(house_rule.cells), cast(dict[str, Cell], declared.cells)),
        )
        reached = _reached(rules, order, house_rule.values.keys(), values_read)
        alone = groundwork._replace(
            declared=changed,
            work_of_rule=dict(groundwork.work_of_rule),
            left_to_callers=dict(groundwork.left_to_callers),
        )
        problems += [
            report.under_house_rule(problem, house_rule)
            for problem in prover.problems(alone, reached)
        ]
        if groundwork.budget.steps < 0:
            break
    return Proof(problems, list(prover.open.values()))


def called_by(constraints: Sequence[Constraint]) -> set[str]:
    parts = walk(*(constraint.condition for constraint in constraints))
    return {part.rule for part in parts if isinstance(part, Call)}


def _reached(
    rules: Mapping[str, Rule],
    order: Sequence[str],
    values: Set[str],
    values_read: Callable[[str], Set[str]],
) -> list[str]:
    """The rules that read one of the values, themselves or through a call."""
    reached: dict[str, None] = {}
    for name in order:
        if not values.isdisjoint(values_read(name)) or reached.keys() & rules[name].calls:
            reached[name] = None
    return list(reached)


class _Prover:
    def __init__(
        self,
        constraints: Sequence[Constraint],
        helpers: Set[str],
        readers: Readers,
        changed_cells: Collection[CellPath] | None,
    ) -> None:
        """The `helpers` need only cope with what their callers give them."""
        self._constraints = constraints
        self._helpers = helpers
        self._readers = readers
        self._changed_cells = changed_cells
        self._search = Search()
        self.open: Doubts = {}

    def problems(self, groundwork: Groundwork, rules: Sequence[str]) -> list[Problem]:
        of_records = list(self._of_constraints(groundwork, of_records=True))
        problems = [*of_records, *self._of_constraints(groundwork, of_records=False)]
        if groundwork.budget.steps >= 0 and not of_records:  # rules rely on these constraints
            problems += self._of_rules(groundwork, rules)
        first_at_place = {problem.place: problem for problem in reversed(problems)}
        return list(first_at_place.values())

    def _of_constraints(self, groundwork: Groundwork, *, of_records: bool) -> Iterator[Problem]:
        groundwork = groundwork._replace(left_to_callers={})  # none is proved for these values yet
        for constraint in (c for c in self._constraints if bool(c.record) == of_records):
            groundwork.budget.steps += STEPS_FOR_A_RULE
            try:
                yield from broken_by_values(
                    groundwork, constraint, self._readers, self._changed_cells
                )
            except (OutOfSteps, RecursionError):
                subjects = subjects_of(constraint.name, [constraint.condition], groundwork.rules)
                yield report.too_much_work(constraint.name, constraint.place).about(*subjects)
                return

    def _of_rules(self, groundwork: Groundwork, names: Sequence[str]) -> Iterator[Problem]:
        for name in names:
            rule, budget = groundwork.rules[name], groundwork.budget
            budget.steps = min(budget.steps + STEPS_FOR_A_RULE, limits.PROOF_WORK)
            quick = Path(groundwork, Inputs({}), is_thorough=False)
            try:
                statements.walk_rule(quick, rule)
            except (OutOfSteps, RecursionError):
                quick.work = limits.RULE_WORK + 1
            if quick.work > limits.RULE_WORK:
                subjects = subjects_of(name, rule.body, groundwork.rules)
                yield report.too_much_work(name, rule.place).about(*subjects)
                return
            groundwork.work_of_rule[name], groundwork.left_to_callers[name] = quick.work, {}
            if not quick.doubts:
                continue
            failing, left_open = self._search.verdict(groundwork, rule, quick.doubts)
            if name in self._helpers:
                groundwork.left_to_callers[name] = left_open
            elif failing:
                worded = partial(report.failure, self._search.plainest(failing, rule), name, rule)
                yield self._readers.problem(groundwork.declared, worded)
            else:
                self.open |= left_open
