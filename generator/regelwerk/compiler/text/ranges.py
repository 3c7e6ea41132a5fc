"""What a type allows, in words."""

from collections.abc import Callable, Sequence
from typing import assert_never

from regelwerk.compiler.text import _
from regelwerk.messages import Message
from regelwerk.model import types as t

Listing = Callable[[t.Choice], Sequence[str]]
"""A choice's members as the reader is to see them."""


def _names(choice: t.Choice) -> Sequence[str]:
    return choice.members


def allowed(kind: t.Type, listed: Listing = _names) -> Message:
    match kind:
        case t.Whole() | t.Fractional():
            return _between(kind)
        case t.Special(name, plain, cases, labels):
            shown = labels if listed is _names else listed(t.Choice(name, cases))
            return _("{range}, or one of: {members}", range=allowed(plain), members=list(shown))
        case t.YesNo():
            return _("yes or no")
        case t.DieType(symbols=t.Choice() as symbols):
            return _("its faces, each one of: {members}", members=list(listed(symbols)))
        case t.DieType(symbols=t.Counts(choice=symbols)):
            return _(
                "its faces, each “blank” or some of these, joined by +: {members}",
                members=list(listed(symbols)),
            )
        case t.DieType():
            return _("a die such as d6, or its faces: [0, 1, 1, 2]")
        case t.RollType(low, high):
            return _("a roll such as 2d6+1, d3 or 2, giving {low} to {high}", low=low, high=high)
        case t.Choice():
            return _("one of: {members}", members=list(listed(kind)))
        case t.Counts() | t.Record():
            fields = [
                _("{name}: {range}", name=name, range=allowed(field, listed))
                for name, field in t.fields_of(kind).items()
            ]
            return _("{{{fields}}}", fields=fields)
        case t.ListType(t.Choice() as choice, is_order=True):
            return _("a list such as [a, b], each once: {members}", members=list(listed(choice)))
        case t.ListType(item, shortest, longest):
            return _(
                "a list such as [a, b] with {count} items, each {item}",
                count=_between(t.Whole(shortest, longest)),
                item=allowed(item, listed),
            )
        case t.TableType():
            return allowed(kind.cell, listed)
        case _:
            assert_never(kind)


def typing_hint(kind: t.Type, listed: Listing = _names) -> Message:
    """For someone who is about to type it."""
    if isinstance(kind, t.Fractional) and not kind.step:
        return _("{range}; 1.5, 3/2 and 50% all work", range=allowed(kind))
    return allowed(kind, listed)


def _between(kind: t.Whole | t.Fractional) -> Message:
    low, high = kind.low, kind.high
    if low is None:
        return _("any number") if high is None else _("{high} or less", high=high)
    if high is None:
        return _("{low} or more", low=low)
    if isinstance(kind, t.Fractional) and kind.step:
        return _("{low} to {high}, in steps of {step}", low=low, high=high, step=kind.step)
    return _("exactly {low}", low=low) if low == high else _("{low} to {high}", low=low, high=high)
