"""Words that are keywords only in some company, and free names anywhere else."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from itertools import tee

from lark import Token
from lark.lark import PostLex

_AWAITED_AFTER_OPERAND = {"FIRST": "OF"}
LONE_DIE = re.compile(r"[dw][0-9]+")
_BEFORE_A_DIE = frozenset({"ROLL", "OF", "NAME", "NUMBER", "FIELD", "RPAR", "RSQB"})
_OPERAND_STARTS = frozenset(
    {"NUMBER", "NAME", "TYPE_NAME", "LPAR", "LIST_WORD", "POSITION", *_AWAITED_AFTER_OPERAND}
)
_DEPTH = {"(": 1, "[": 1, ")": -1, "]": -1}


@dataclass
class SoftWords(PostLex):
    """A regular expression could not look past brackets of any depth."""

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        (tokens,), before = tee(stream, 1), ""
        for token in tokens:
            if _is_name(token, before, tokens):
                token = Token.new_borrow_pos("NAME", token, token)
            before = token.type
            yield token


def _is_name(token: Token, before: str, following: Iterator[Token]) -> bool:
    if token.type == "DICE":  # outside a roll, `d3` can only be a member
        return bool(LONE_DIE.fullmatch(token)) and before not in _BEFORE_A_DIE
    if awaited := _AWAITED_AFTER_OPERAND.get(token.type):
        is_call = before in ("ROLL", "FIRST") and _is_call(token, copy(following))
        return is_call or _after_operand(copy(following)) != awaited
    return False


def _is_call(word: Token, following: Iterator[Token]) -> bool:
    bracket = next(following, None)
    return bracket is not None and bracket == "(" and bracket.start_pos == word.end_pos


def _after_operand(tokens: Iterator[Token]) -> str | None:
    """The terminal behind a number, name or bracket with its fields, keys and inputs."""
    start = next(tokens, None)
    if start is None or start.type not in _OPERAND_STARTS:
        return None
    depth = _DEPTH.get(start, 0)
    for token in tokens:
        if not depth and token.type not in ("FIELD", "LPAR", "LSQB", "WITH"):
            return token.type
        depth += _DEPTH.get(token, 0)
    return None
