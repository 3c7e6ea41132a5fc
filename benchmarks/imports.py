"""Whole processes that import a generated package, beside a bare interpreter."""

import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.timing import ROOT, Row, quickest, run

_FIRST_CALLS = {"battlemist": "star_price(2)", "steine": "loot(True, 2, 1)"}


def rows() -> Iterator[Row]:
    scripts = {"": "pass"}
    for game, call in _FIRST_CALLS.items():
        scripts[f"`import {game}`"] = f"import {game}"
        scripts[f"`import {game}` and a first call"] = f"import {game}; {game}.{call}"
    # Without `site`, whatever else is installed cannot pad the bare start.
    commands = [(sys.executable, "-S", "-c", script) for script in scripts.values()]
    works = [partial(run, command, ROOT / "generated") for command in commands]
    bare, *runs = quickest(*works, rounds=15)
    for work, done in zip([*scripts][1:], runs, strict=True):
        yield Row(work, done.seconds, "`python -S -c pass`", bare.seconds, None)
