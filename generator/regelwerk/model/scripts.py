"""A script tells how chance falls in one call: numbers that are rolled, and names that come up."""

from collections.abc import Mapping

from regelwerk.model.effects import is_roll, walk_with_callees
from regelwerk.model.formulas import Call
from regelwerk.model.pack import Rule
from regelwerk.model.types import Choice, Counts, ListType


def scripted_members(rule: Rule, rules: Mapping[str, Rule]) -> dict[str, Choice]:
    """The members that can come up in a call of the rule, each with its choice."""
    members: dict[str, Choice] = {}
    for part in walk_with_callees(rule.body, rules) if rule.rolls else ():
        if is_roll(part, rules) and not isinstance(part, Call):
            kind = getattr(part, "type", None)
            kind = kind.item if isinstance(kind, ListType) else kind
            kind = kind.choice if isinstance(kind, Counts) else kind
            if isinstance(kind, Choice):
                members = dict.fromkeys(kind.members, kind) | members
    return members
