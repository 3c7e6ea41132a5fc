"""A number or a special case: which of them it is, and the number if it is one."""

from collections.abc import Sequence
from typing import NamedTuple

from regelwerk.compiler.prove.claims import Claim, Possible, SomeMember, among
from regelwerk.compiler.prove.linear import Causes
from regelwerk.compiler.prove.path import Path
from regelwerk.model.formulas import Operation
from regelwerk.model.rolls import typed_roll

PLAIN = ""
"""Among the cases, it stands for any number or roll."""


class SomeSpecial(NamedTuple):
    case: str | SomeMember
    plain: Possible
    """None if it cannot be one."""


def split(subject: Possible) -> SomeSpecial:
    if isinstance(subject, SomeSpecial):
        return subject
    if isinstance(subject, str) and not typed_roll(subject):
        return SomeSpecial(subject, None)
    return SomeSpecial(PLAIN, subject)


def one_of(cases: Sequence[str], plain: Possible, causes: Causes) -> Possible:
    if len(cases) == 1:
        return cases[0] or plain
    return SomeSpecial(SomeMember(frozenset(cases), causes), plain)


def is_plain(subject: Possible) -> Claim:
    return among(split(subject).case, [PLAIN])


def plain(path: Path, part: Operation, subject: Possible) -> Possible:
    (operand,) = part.operands
    path.demand(is_plain(subject), "special-case", operand, subject, operand.type)
    return split(subject).plain
