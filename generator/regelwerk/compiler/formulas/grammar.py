"""Builds the parser's tables from the grammar."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark
from lark.parsers.lalr_analysis import Shift

from regelwerk.compiler.formulas.automaton import TABLES, Production, Tables


@cache
def lark_parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", keep_all_tokens=True)


def tables() -> Tables:
    lark: Any = lark_parser()
    # Every other token is a blank, so those are tried first.
    scanned = sorted(
        lark.parser.lexer.scanner.terminals, key=lambda t: t.name not in lark.ignore_tokens
    )
    table = lark.parser.parser.parser.parse_table
    # Lark numbers its states anew in each run, so number them in the order they are reached.
    reached = [table.start_states["start"]]
    productions: list[Production] = []
    states = []
    for state in reached:
        actions = {}
        for symbol, (action, target) in sorted(table.states[state].items()):
            if action is Shift:
                actions[symbol] = _number(target, reached)
            else:
                actions[symbol] = ~_number(_production(target), productions)
        states.append(actions)
    return Tables(
        "|".join(f"(?P<{t.name}>{t.pattern.to_regexp()})" for t in scanned),
        lark.ignore_tokens,
        {t.pattern.value: t.name for t in lark.terminals if t not in scanned},
        reached.index(table.end_states["start"]),
        productions,
        states,
    )


def _number(item: object, numbered: list[Any]) -> int:
    if item not in numbered:
        numbered.append(item)
    return numbered.index(item)


def _production(rule: Any) -> Production:
    symbol = str(rule.origin.name)
    return Production(
        symbol,
        len(rule.expansion),
        "" if symbol.startswith("_") else str(rule.alias or symbol),
        bool(rule.options.expand1 and not rule.alias),
        [position for position, is_gap in enumerate(rule.options.empty_indices) if is_gap],
        any(part.name.startswith("_") for part in rule.expansion if not part.is_term),
    )


def tables_as_json() -> str:
    return json.dumps(tables()._asdict(), separators=(",", ":"), sort_keys=True) + "\n"


if __name__ == "__main__":
    TABLES.write_text(tables_as_json(), encoding="utf-8", newline="\n")
