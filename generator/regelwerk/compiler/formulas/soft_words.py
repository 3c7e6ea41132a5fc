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
    {
        "NUMBER",
        "NAME",
        "TYPE_NAME",
        "LPAR",
        "LIST_WORD",
        "POSITION",
        "DRAW",
        "WITHOUT",
        *_AWAITED_AFTER_OPERAND,
    }
)
_OPERAND_ENDS = frozenset({"NUMBER", "NAME", "TYPE_NAME", "FIELD", "RPAR", "RSQB"})
_AMOUNT_STARTS = _OPERAND_STARTS | {"AGGREGATE", "ROLL", "ROUND", "ROUND_NUMBER", "FROM"}
_NO_AMOUNT = frozenset({"PICK", "COLON", "GIVE", "LET", "BECOMES"})
_DEPTH = {"(": 1, "[": 1, ")": -1, "]": -1}


@dataclass
class SoftWords(PostLex):
    """A regular expression could not look past brackets of any depth."""

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        (tokens,), before = tee(stream, 1), ""
        is_in_pick = [False]  # for each open bracket: between `pick` and its `from`
        for token in tokens:
            if _DEPTH.get(token) == 1:
                is_in_pick.append(False)
            elif _DEPTH.get(token) == -1:
                is_in_pick = is_in_pick[:-1] or [False]
            elif token.type in ("PICK", "FROM"):
                is_in_pick[-1] = token.type == "PICK"
            if _is_name(token, before, tokens) or (token.type == "DRAW" and is_in_pick[-1]):
                token = Token.new_borrow_pos("NAME", token, token)
            before = token.type
            yield token


def _is_name(token: Token, before: str, following: Iterator[Token]) -> bool:
    if token.type == "DICE":  # outside a roll, `d3` can only be a member
        return bool(LONE_DIE.fullmatch(token)) and before not in _BEFORE_A_DIE
    if token.type == "DRAW":
        return not _leads_to_from(copy(following))
    if token.type == "WITHOUT":
        after = next(copy(following), None)
        return before not in _OPERAND_ENDS or after is None or after == "becomes"
    if awaited := _AWAITED_AFTER_OPERAND.get(token.type):
        is_call = before in ("ROLL", "FIRST") and _is_call(token, copy(following))
        return is_call or _after_operand(copy(following)) != awaited
    return False


def _is_call(word: Token, following: Iterator[Token]) -> bool:
    bracket = next(following, None)
    return bracket is not None and bracket == "(" and bracket.start_pos == word.end_pos


def _leads_to_from(tokens: Iterator[Token]) -> bool:
    """Whether `from` follows, at once or after a calculation."""
    depth = 0
    for position, token in enumerate(tokens):
        if not position and token.type not in _AMOUNT_STARTS:
            return False
        if not depth and token.type in ("FROM", "RPAR", "RSQB", *_NO_AMOUNT):
            return token.type == "FROM"
        depth += _DEPTH.get(token, 0)
    return False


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
