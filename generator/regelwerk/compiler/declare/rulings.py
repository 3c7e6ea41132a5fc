"""Why an item is as it is: its own basis and reason, or a ruling that several items share."""

from collections.abc import Mapping, Set
from typing import cast, get_args

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.shapes import text_at
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.nodes import MapNode
from regelwerk.model.pack import Basis, Ruling
from regelwerk.model.problems import AlreadyReported, Mistake, Problem, suggestion


def read_basis(node: MapNode, default: Basis, problems: list[Problem]) -> Basis:
    typed = text_at(node, "basis") or default
    if typed.lower() in get_args(Basis):
        return cast(Basis, typed.lower())
    cause = _("There is no basis “{name}”.", name=shortened(typed))
    remedy = _(
        "Write stated (the document says so), ruling (it is unclear or silent), "
        "outside (from another source) or practice (invented)."
    )
    problems.append(Problem("unknown-basis", node.entries["basis"].place, cause, remedy))
    return default


def ruling_of(item: MapNode, rulings: Mapping[str, Ruling], faulty: Set[str]) -> Ruling | None:
    """The one that the item refers to."""
    if not (typed := text_at(item, "ruling")):
        if (name := text_at(item, "reason")) in rulings:
            raise Mistake(
                "ruling-as-reason",
                item.entries["reason"].place,
                _("“{name}” is the name of a ruling, and would be printed as it is.", name=name),
                _("Write “ruling: {name}” in place of “basis” and “reason”.", name=name),
            )
        return None
    if (ruling := rulings.get(typed.lower())) is None:
        if typed in faulty or typed.lower() in faulty:
            raise AlreadyReported
        remedy = _(
            "Add it with its reason under “rulings:”, or give this item a “basis” and a “reason”."
        )
        if rulings and " " not in typed:
            remedy = suggestion(typed, dict.fromkeys(rulings, ""))
        cause = _("There is no ruling “{name}”.", name=shortened(typed))
        raise Mistake("unknown-ruling", item.entries["ruling"].place, cause, remedy)
    for key, harmless in (("reason", ""), ("basis", ruling.basis)):
        if text_at(item, key).lower() not in ("", harmless):
            raise Mistake(
                "ruling-and-reason",
                item.key_places[key],
                _("The ruling “{name}” already gives this item its “{key}”.", name=typed, key=key),
                _("Remove either “{key}” or “ruling” here.", key=key),
            )
    return ruling
