"""The situations whose odds are compared, balanced and held to their aims."""

from collections.abc import Mapping, Set

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.aims import read_aims
from regelwerk.compiler.declare.context import Context
from regelwerk.compiler.declare.data import Allowance, DataReader
from regelwerk.compiler.declare.examples import public_rule, read_given
from regelwerk.compiler.declare.keys import read_field
from regelwerk.compiler.declare.shapes import mapping, scalar, text_at
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.nodes import Node
from regelwerk.model.pack import Declarations, Rule, Scenario, ScenarioHeading
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Attempt, Mistake, Problem
from regelwerk.model.subjects import ScenarioSubject
from regelwerk.model.types import Counts, Record, Type, fields_of


def declare_scenarios(context: Context) -> dict[str, ScenarioHeading]:
    headings = {}
    for item in context.items("scenarios", "scenario"):
        node = mapping(item.node)
        label = context.text(f"scenario.{item.name}.label", node.entries["label"], item.topic)
        headings[item.name] = ScenarioHeading(label, node)
    return headings


def read_scenarios(
    declared: Declarations,
    rules: Mapping[str, Rule],
    faulty_rules: Set[str],
    problems: list[Problem],
) -> dict[str, Scenario]:
    scenarios = {}
    reader = DataReader(declared.types, problems, allowance=Allowance())
    for name, (label, node) in declared.scenarios.items():
        typed = text_at(node, "rule")
        known = typed.lower()
        if known in faulty_rules or (known in declared.faulty and known not in rules):
            continue
        with Attempt(problems, ScenarioSubject(name)):
            rule = public_rule(typed, node.entries["rule"].place, rules)
            given = read_given(rule, node, reader, problems)
            of, kind = _way(node.entries.get("of"), rule, declared)
            aims = read_aims(name, node.entries.get("aim"), kind, declared, problems)
            scenarios[name] = Scenario(label, rule.name, given, of, aims)
    return scenarios


def _way(node: Node | None, rule: Rule, declared: Declarations) -> tuple[tuple[str, ...], Type]:
    """With the type that it leads to."""
    if node is None:
        return (), rule.result
    kind, way = rule.result, list[str]()
    for step in map(str.strip, CellPath(scalar(node).text).steps):
        if not isinstance(kind, Record | Counts):
            raise Mistake(
                "path-too-long",
                node.place,
                _(
                    "“{path}” has no part “{name}”.",
                    path=CellPath.of(*way) or rule.name,
                    name=shortened(step),
                ),
                _("Write “{name}”.", name=CellPath.of(*way)) if way else _("Remove “of”."),
            )
        way.append(read_field(step, node.place, kind, declared.types))
        kind = fields_of(kind)[way[-1]]
    return tuple(way), kind
