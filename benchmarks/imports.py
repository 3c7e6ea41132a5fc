"""Whole processes that import a generated package, beside a bare interpreter."""

import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.timing import ROOT, Row, fastest, run

_FIRST_CALLS = {"battlemist": "star_price(2)", "steine": "loot(True, 2, 1)"}


def rows() -> Iterator[Row]:
    scripts = {"": "pass"}
    for game, call in _FIRST_CALLS.items():
        scripts[f"`import {game}`"] = f"import {game}"
        scripts[f"`import {game}` and a first call"] = f"import {game}; {game}.{call}"
    # Without `site`, whatever else is installed cannot pad the bare start.
    for flags in ((), ("-S",)):
        works = [
            partial(run, (sys.executable, *flags, "-c", script), ROOT / "generated")
            for script in scripts.values()
        ]
        bare, *times = fastest(*works, rounds=25, seconds=0)
        peer = f"`{' '.join(('python', *flags, '-c pass'))}`"
        for work, time in zip([*scripts][1:], times, strict=True):
            yield Row(work, time, peer, bare, None if flags else 2)
