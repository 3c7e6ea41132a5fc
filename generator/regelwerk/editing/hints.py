"""What may be typed for a type, in words."""

from regelwerk.editing import _
from regelwerk.messages import Message
from regelwerk.model.notation import write_type
from regelwerk.model.types import Choice, DieType, Fractional, ListType, Type, Whole


def typing_hint(kind: Type) -> Message | None:
    """None for a type whose few options can be offered instead."""
    match kind:
        case Fractional(low, high, step) if step:
            return _("{low} to {high}, in steps of {step}", low=low, high=high, step=step)
        case Fractional(low, high):
            return _("{low} to {high}; 1.5, 3/2 and 50% all work", low=low, high=high)
        case Whole(low, high):
            return _("{low} to {high}", low=low, high=high)
        case DieType():
            return _("a die such as d6, or its faces: [0, 1, 1, 2]")
        case ListType(Choice(members=members)):
            return _("a list such as [a, b], from: {members}", members=list(members))
        case ListType(item):
            return _("a list such as [a, b], each {item}", item=write_type(item))
    return None
