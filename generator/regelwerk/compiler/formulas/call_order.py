"""Orders rules so that each comes after those it calls. That order exists if every rule ends."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from regelwerk import limits
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.parser import Declaration
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place


def callees_first(rules: Mapping[str, Declaration], problems: list[Problem]) -> list[str]:
    """Leaves out the rules at which a cycle or too long a chain is reported."""
    calls: dict[str, dict[str, Place]] = {
        name: {
            str(call.parts[0]): rule.place(call)
            for call in (rule.phrase.find("call") if rule.phrase else ())
            if call.parts[0] in rules
        }
        for name, rule in rules.items()
    }
    left_out: set[str] = set()
    while True:
        try:
            order = list(TopologicalSorter(calls).static_order())
            break
        except CycleError as error:
            cycle: list[str] = error.args[1][::-1]
            cause = _("This rule would never end: {cycle}.", cycle=" → ".join(cycle))
            remedy = _("A rule cannot use itself. Use “repeat” or a contest instead.")
            problems.append(Problem("call-cycle", calls[cycle[0]][cycle[1]], cause, remedy))
            left_out.update(cycle)
            if len(left_out) > limits.CALL_DEPTH:
                return []
            calls.update((name, {}) for name in cycle)
    depths: dict[str, int] = {}
    for name in order:
        depths[name] = 1 + max((depths[callee] for callee in calls[name]), default=0)
        if depths[name] == limits.CALL_DEPTH + 1:
            cause = _("This starts a chain of more than {limit} rules.", limit=limits.CALL_DEPTH)
            place = calls[name][max(calls[name], key=depths.__getitem__)]
            problems.append(Problem("calls-too-deep", place, cause, _("Merge some of the rules.")))
            left_out.add(name)
    return [name for name in order if name not in left_out]
