"""Proves all rules of a pack, callees first; and again under each house rule that reaches them."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import cache
from graphlib import TopologicalSorter
from typing import cast

from regelwerk import limits
from regelwerk.compiler.prove import expressions, report, statements
from regelwerk.compiler.prove.blame import subjects_of
from regelwerk.compiler.prove.constraints import broken_by_values
from regelwerk.compiler.prove.inputs import Inputs
from regelwerk.compiler.prove.knowledge import Budget, OutOfSteps
from regelwerk.compiler.prove.path import Groundwork, Path
from regelwerk.compiler.prove.search import failing_walk
from regelwerk.compiler.prove.witness import Labels
from regelwerk.model.formulas import values_in_formulas, walk
from regelwerk.model.pack import Cell, Constraint, Declarations, Rule, Value
from regelwerk.model.problems import Problem

_STEPS_FOR_A_RULE = 2_000
"""Each rule adds these to the steps left over, so that a long pack never runs out by length."""


def prove(
    declared: Declarations,
    rules: Mapping[str, Rule],
    constraints: Sequence[Constraint],
    wording: Mapping[str, str],
) -> list[Problem]:
    by_record: dict[str, list[Constraint]] = {}
    for constraint in constraints:
        if constraint.record:
            by_record.setdefault(constraint.record.name, []).append(constraint)
    budget = Budget(limits.PROOF_WORK)
    groundwork = Groundwork(declared, rules, by_record, {}, budget, expressions.evaluator)
    order = list(
        TopologicalSorter({name: rule.calls for name, rule in rules.items()}).static_order()
    )
    problems = _problems(groundwork, order, constraints, wording)
    values_read = cache(lambda name: set(values_in_formulas(walk(*rules[name].body))))
    for house_rule in () if problems or declared.applied else declared.house_rules.values():
        changed = declared._replace(
            values=ChainMap(dict(house_rule.values), cast(dict[str, Value], declared.values)),
            cells=ChainMap(dict(house_rule.cells), cast(dict[str, Cell], declared.cells)),
        )
        reached = _reached(rules, order, house_rule.values.keys(), values_read)
        alone = groundwork._replace(declared=changed, work_of_rule=dict(groundwork.work_of_rule))
        problems += [
            report.under_house_rule(problem, house_rule)
            for problem in _problems(alone, reached, constraints, wording)
        ]
        if groundwork.budget.steps < 0:
            break
    return problems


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


def _problems(
    groundwork: Groundwork,
    rules: Sequence[str],
    constraints: Sequence[Constraint],
    wording: Mapping[str, str],
) -> list[Problem]:
    of_records = list(
        _constraint_problems(groundwork, [c for c in constraints if c.record], wording)
    )
    others = [constraint for constraint in constraints if not constraint.record]
    problems = [*of_records, *_constraint_problems(groundwork, others, wording)]
    if groundwork.budget.steps >= 0 and not of_records:  # rules rely on their records' constraints
        problems += _rule_problems(groundwork, rules, Labels(groundwork.declared, wording))
    first_at_place = {problem.place: problem for problem in reversed(problems)}
    return list(first_at_place.values())


def _constraint_problems(
    groundwork: Groundwork, constraints: Sequence[Constraint], wording: Mapping[str, str]
) -> Iterator[Problem]:
    for constraint in constraints:
        groundwork.budget.steps += _STEPS_FOR_A_RULE
        try:
            yield from broken_by_values(groundwork, constraint, wording)
        except (OutOfSteps, RecursionError):
            subjects = subjects_of(constraint.name, [constraint.condition], groundwork.rules)
            yield report.too_much_work(constraint.name, constraint.place).about(*subjects)
            return


def _rule_problems(
    groundwork: Groundwork, names: Sequence[str], labels: Labels
) -> Iterator[Problem]:
    for name in names:
        rule, budget = groundwork.rules[name], groundwork.budget
        budget.steps = min(budget.steps + _STEPS_FOR_A_RULE, limits.PROOF_WORK)
        quick = Path(groundwork, Inputs({}), is_thorough=False)
        try:
            statements.walk_rule(quick, rule)
        except (OutOfSteps, RecursionError):
            quick.work = limits.RULE_WORK + 1
        if quick.work > limits.RULE_WORK:
            subjects = subjects_of(name, rule.body, groundwork.rules)
            yield report.too_much_work(name, rule.place).about(*subjects)
            return
        groundwork.work_of_rule[name] = quick.work
        try:
            if quick.doubt and (failing := failing_walk(groundwork, rule)):
                yield report.failure(failing, name, rule, labels)
        except (OutOfSteps, RecursionError):
            assert quick.doubt
            yield report.undecided(quick.doubt).about(
                *subjects_of(name, rule.body, groundwork.rules)
            )
            return
