"""Babel's rules for a language's whole numbers and lists, as plain data for generated code."""

from collections.abc import Iterator
from typing import Any

from babel.plural import PluralRule

from regelwerk.compiler.text import numbers
from regelwerk.python.runtime._catalogue import Condition

_Node = tuple[str, Any]
_Rules = tuple[tuple[str, tuple[Condition, ...]], ...]


def plurals(language: str) -> _Rules:
    return _rules(numbers.locale_of(language).plural_form)


def ordinals(language: str) -> _Rules:
    return _rules(numbers.locale_of(language).ordinal_form)


def _rules(forms: PluralRule) -> _Rules:
    """A number takes the first form whose conditions all hold."""
    found = []
    for form, rule in forms.abstract:
        for alternative in _operands("or", rule):
            relations = [_relation(node) for node in _operands("and", alternative)]
            # The other operands describe decimals and exponents, so here they are 0.
            if all(
                any(low == 0 for low, _high in ranges) == inside
                for operand, (_modulus, inside, ranges) in relations
                if operand not in "ni"
            ):
                found.append((form, tuple(c for operand, c in relations if operand in "ni")))
    return tuple(found)


def _operands(operator: str, node: _Node) -> Iterator[_Node]:
    if node[0] != operator:
        yield node
        return
    for operand in node[1]:
        yield from _operands(operator, operand)


def _relation(node: _Node) -> tuple[str, Condition]:
    inside = node[0] != "not"
    _method, subject, (_kind, ranges) = (node if inside else node[1][0])[1]
    modulus = 0
    if subject[0] == "mod":
        subject, (_kind, (modulus,)) = subject[1]
    return subject[0], (modulus, inside, tuple((low[1][0], high[1][0]) for low, high in ranges))


def thousands(language: str) -> tuple[str, int, int]:
    from babel.numbers import get_group_symbol

    last, others = numbers.locale_of(language).decimal_formats[None].grouping
    return get_group_symbol(numbers.locale_of(language)), last, others


def minus(language: str) -> str:
    return numbers.write_number(-1, language).removesuffix("1")


def list_joints(length: int, language: str) -> tuple[str, ...]:
    return tuple(numbers.usual_joints(length, language))
