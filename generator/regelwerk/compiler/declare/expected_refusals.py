"""What an example says under `refused`: the first reason, or all that is broken."""

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.data import DataReader
from regelwerk.compiler.declare.names import BUILT_IN_REFUSALS
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.pack import Broken, Declarations
from regelwerk.model.problems import AlreadyReported, Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.types import Data


def read_refused(
    node: Node, declared: Declarations, reader: DataReader
) -> tuple[str, tuple[Broken, ...]]:
    """A name alone says nothing about further broken requirements."""
    if isinstance(node, ScalarNode):
        return _reason(node.text, node.place, declared), ()
    listed = node.items if isinstance(node, ListNode) else [node]
    if not listed:
        raise _misshapen(node)
    broken = tuple(_broken(item, declared, reader) for item in listed)
    return broken[0].reason, broken


def _broken(node: Node, declared: Declarations, reader: DataReader) -> Broken:
    if isinstance(node, ScalarNode):
        return Broken(_reason(node.text, node.place, declared), {})
    if not isinstance(node, MapNode) or len(node.entries) != 1:
        raise _misshapen(node)
    ((typed, written),) = node.entries.items()
    reason = _reason(typed, node.key_places[typed], declared)
    if not isinstance(written, MapNode):
        raise _misshapen(node)
    if (kinds := declared.details.get(reason, {})) is None:
        raise AlreadyReported
    details: dict[str, Data] = {}
    for name, part in written.entries.items():
        if name not in kinds:
            cause = _("“{reason}” has no detail “{name}”.", reason=reason, name=shortened(name))
            remedy = suggestion(name, dict.fromkeys(kinds, ""))
            raise Mistake("unknown-detail", written.key_places[name], cause, remedy)
        details[name] = reader.read(part, kinds[name])
    return Broken(reason, details)


def _misshapen(node: Node) -> Mistake:
    return Mistake(
        "wrong-shape",
        node.place,
        _("This is neither a reason nor a list of reasons."),
        _("Write it like this: {sketch}", sketch="[too_dear, too_many: {unit: knight}]"),
    )


def _reason(typed: str, place: Place, declared: Declarations) -> str:
    typed = typed.strip()
    name = typed.lower()
    if name in declared.refusals or name in declared.constraints or name in BUILT_IN_REFUSALS:
        return name
    if name in declared.faulty:
        raise AlreadyReported
    reasons = dict.fromkeys([*declared.refusals, *declared.constraints, *BUILT_IN_REFUSALS], "")
    cause = _("There is no refusal “{name}”.", name=shortened(typed))
    raise Mistake("unknown-refusal", place, cause, suggestion(typed, reasons))
