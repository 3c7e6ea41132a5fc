"""What a die's name stands for."""

from collections.abc import Iterable
from itertools import groupby, product

from regelwerk.model.types import Choice, Counts, Die

DIGIT_DICE = (66, 666)
"""A d66 is two d6, read as tens and ones."""


def die_named(number: int) -> Die:
    """The die that is written `d` and this number."""
    if number not in DIGIT_DICE:
        return Die(tuple(range(1, number + 1)))
    digits = product("123456789"[: number % 10], repeat=len(str(number)))
    return Die(tuple(int("".join(face)) for face in digits))


def die_number(die: Die) -> int:
    """What follows the `d` when players speak of it: mostly how many faces it has."""
    highest = die.faces[-1]
    return highest if highest in DIGIT_DICE and die == die_named(highest) else len(die.faces)


def is_plain_die(die: Die) -> bool:
    """Whether its number says all about it."""
    return die == die_named(die_number(die))


def choice_of(symbols: Choice | Counts) -> Choice:
    return symbols.choice if isinstance(symbols, Counts) else symbols


def symbol_counts(face: str, members: Iterable[str]) -> tuple[int, ...]:
    return tuple(map(face.split("+").count, members))


def runs_of(die: Die) -> list[range]:
    """Its faces, gathered into ranges without gaps."""
    faces = enumerate(dict.fromkeys(die.faces))
    runs = (list(run) for _offset, run in groupby(faces, lambda face: face[1] - face[0]))
    return [range(run[0][1], run[-1][1] + 1) for run in runs]


def is_long_run(die: Die) -> bool:
    """Whether its ends describe it better than a list of its faces."""
    faces = die.faces
    return (
        len(faces) > 20 and faces[0] >= 0 and faces == tuple(range(faces[0], faces[0] + len(faces)))
    )
