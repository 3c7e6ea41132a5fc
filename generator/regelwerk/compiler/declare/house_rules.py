"""House rules: checked whether or not they are applied, so that none goes stale unnoticed."""

from collections.abc import Iterator, Mapping, Sequence

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.declare.context import Context
from regelwerk.compiler.declare.data import Change, DataReader
from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.declare.relative import worked_out
from regelwerk.compiler.declare.shapes import entries, text_at
from regelwerk.compiler.declare.values import Values
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import HouseRule, NamedType
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, Note, Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import ValueSubject


def declare_house_rule(
    name: str,
    node: MapNode,
    values: Values,
    types: Mapping[str, NamedType],
    context: Context,
) -> tuple[HouseRule, dict[CellPath, Change]]:
    """Also its changes by path, with words such as “2 more” worked out."""
    label = context.text(f"house_rule.{name}.label", node.entries["label"], "")
    text = None
    if text_at(node, "text"):
        text = context.text(f"house_rule.{name}.text", node.entries["text"], "")
    changes: dict[CellPath, Node] = {}
    plain: dict[CellPath, Change] = {}
    claims = _Claims()
    for typed, place, child in entries(node.entries.get("values")):
        with context.attempt() as attempt:
            found = resolve_path(typed, place, values.by_name, types, context.faulty)
            attempt.subjects = (ValueSubject(found.path),)
            data = worked_out(child, found.type, found.data, types, context.problems)
            DataReader(types, context.problems).read(data, found.type, found.path)
            claims.claim(found.path, child.place)
            changes[found.path] = child
            plain[found.path] = Change(name, data)
    return HouseRule(name, label, text, changes, *values.under(plain)), plain


def known_names(
    wanted: Sequence[str], house_rules: Mapping[str, HouseRule], context: Context
) -> Iterator[str]:
    for name in dict.fromkeys(wanted):
        if name in house_rules:
            yield name
        elif name not in context.documents.faulty:
            cause = _("There is no house rule “{name}”.", name=shortened(name))
            if house_rules:
                remedy = _("Write one of these: {names}.", names=some(list(house_rules)))
            else:
                remedy = _("This pack has none; they are files in its folder “house-rules”.")
            start = Place(context.documents.pack.place.source, 0, 0)
            context.problems.append(Problem("unknown-house-rule", start, cause, remedy))


def combined_changes(
    house_rules: Sequence[Mapping[CellPath, Change]], context: Context
) -> dict[CellPath, Change]:
    changes = {}
    claims = _Claims()
    for house_rule in house_rules:
        for path, change in house_rule.items():
            with context.attempt():
                claims.claim(path, change.node.place)
                changes[path] = change
    return changes


class _Claims:
    """The paths that are set. Two clash if they are equal, or if one is a part of the other."""

    def __init__(self) -> None:
        self._set: dict[str, tuple[str, Place]] = {}
        self._containing: dict[str, tuple[str, Place]] = {}

    def claim(self, path: CellPath, place: Place) -> None:
        wholes = path.wholes
        clashes = (self._containing.get(path), *map(self._set.get, wholes))
        for other_path, other_place in filter(None, clashes):
            raise Mistake(
                "house-rule-conflict",
                place,
                _("“{path}” is changed twice.", path=max(path, other_path, key=len)),
                _("Remove one of the two changes, or play with only one of these house rules."),
                Note(other_place, _("This is the other change.")),
            )
        self._set[path] = path, place
        self._containing.update(dict.fromkeys(wholes, (path, place)))
