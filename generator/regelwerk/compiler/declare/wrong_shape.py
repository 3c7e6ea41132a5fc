"""Explains what was expected where a value is empty, or is a list, mapping or word by mistake."""

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.declare.rolls import HOW_TO_WRITE
from regelwerk.compiler.load.slips import shortened
from regelwerk.messages import Message
from regelwerk.model.nodes import ListNode, Node, ScalarNode
from regelwerk.model.problems import Mistake
from regelwerk.model.types import (
    Choice,
    Counts,
    Fractional,
    ListType,
    Record,
    RollType,
    Special,
    TableType,
    Type,
    Whole,
    YesNo,
    fields_of,
)


def wrong_shape(node: Node, type: Type) -> Mistake:
    if isinstance(node, ScalarNode) and not node.text.strip():
        return Mistake("missing-value", node.place, _("The value is missing."), _how_to_write(type))
    if isinstance(node, ScalarNode):
        cause = _("A single value such as “{text}” does not fit here.", text=shortened(node.text))
    elif isinstance(node, ListNode):
        cause = _("A list does not fit here.")
    else:
        cause = _("Entries of the form “name: value” do not fit here.")
    return Mistake("wrong-shape", node.place, cause, _how_to_write(type))


def _how_to_write(type: Type) -> Message:
    match type:
        case Whole():
            return _("Write a whole number in plain digits, such as 7 or 1000.")
        case Fractional():
            return _("Write a number such as 2, 1.5, 3/2 or 50%.")
        case RollType():
            return HOW_TO_WRITE
        case Special():
            remedy, labels = _how_to_write(type.plain), some(list(type.labels))
            return _("{remedy} Or write one of these: {names}.", remedy=remedy, names=labels)
        case YesNo():
            return _("Write “yes” or “no”.")
        case Choice():
            return _("Write one of these: {names}.", names=some(list(type.members)))
        case Record() | Counts():
            sketch = ", ".join(some([f"{name}: …" for name in fields_of(type)]))
            return _("Write it like this: {sketch}", sketch="{" + sketch + "}")
        case ListType():
            return _("Write a list in square brackets, with commas between its items.")
        case TableType():
            return _("Write one row for each {key}, as in “key: value”.", key=type.key_name)
        case _:
            return _("Write a die such as d6 or W10, or list its faces: [0, 0, 1, 1, 2, 3].")
