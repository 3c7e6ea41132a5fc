"""Runs the LALR tables that Lark made of the grammar.

Importing Lark and making the tables takes longer than checking a whole game. The format in which
Lark saves them is tied to its version, so they ship as plain data.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from regelwerk.compiler.formulas.phrases import Phrase, Token

TABLES = Path(__file__).with_name("grammar.json")


class Production(NamedTuple):
    symbol: str
    size: int
    form: str
    """Empty for a repetition, whose children go to the phrase around it."""
    passes_on: bool
    """Whether an only child stands for the phrase."""
    gaps: list[int]
    """The positions of optional parts that are left out."""
    has_repetition: bool


class Tables(NamedTuple):
    pattern: str
    """Has a named group for each type of token."""
    ignored: list[str]
    keywords: dict[str, str]
    """The types of the words that would otherwise be names."""
    last_state: int
    productions: list[Production]
    states: list[dict[str, int]]
    """By symbol: the next state, or `~n` to reduce by production n."""


def recognise(text: str) -> Phrase | None:
    """None if the text does not fit the grammar."""
    tables = _tables()
    productions, states = tables.productions, tables.states
    path = [0]
    parts: list[Any] = []
    for token in _tokens(text, tables):
        while (action := states[path[-1]].get(token.type)) is not None and action < 0:
            symbol, size, _form, passes_on, gaps, _repeats = production = productions[~action]
            first = len(parts) - size
            if size != 1 or gaps or not passes_on:
                parts[first:] = [_reduced(production, parts[first:])]
            del path[first + 1 :]
            path.append(states[path[-1]][symbol])
            if path[-1] == tables.last_state and token.type == "$END":
                declaration: Phrase = parts[0]
                return declaration
        if action is None:
            break
        path.append(action)
        parts.append(token)
    return None


def _tokens(text: str, tables: Tables) -> list[Token]:
    tokens = []
    for match in re.finditer(f"{tables.pattern}|.", text):
        if (kind := match.lastgroup or "$STRAY") not in tables.ignored:
            tokens.append(Token.at(match.start(), match[0], tables.keywords.get(match[0], kind)))
    return [*tokens, Token.at(len(text), "", "$END")]


def _reduced(production: Production, children: list[Any]) -> Phrase | list[Any]:
    for gap in production.gaps:
        children.insert(gap, None)
    if production.has_repetition:
        # A repetition grows at its end, so its list is taken over rather than copied.
        first, *rest = children
        children = first if type(first) is list else [first]
        for child in rest:
            children += child if type(child) is list else [child]
    return Phrase(production.form, children) if production.form else children


@cache
def _tables() -> Tables:
    tables = Tables(**json.loads(TABLES.read_bytes()))
    return tables._replace(productions=list(map(Production._make, tables.productions)))
