"""`balance` beside the commands that it saves. It uses several cores, so the clock counts too."""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.timing import REGELWERK, ROOT, Row, run

_PACK = ROOT / "rules/battlemist"
_CELL, _SETTINGS = "cards.practice.footman.rout", range(3, 9)
_ARMY = "{footman: 2, archer: 1, cavalry: 1}"
_TOWN_ASSAULT = (
    *("battle", f"attacker={_ARMY}", f"defender={_ARMY}", "settlement=town", "homeland=no"),
    *("attacker_card=practice", "defender_card=practice", "--of", "winner"),
)
_ROUNDS = 3


class _Timed(NamedTuple):
    clock: float
    processor: float
    output: Any


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        copies = [shutil.copytree(_PACK, Path(folder, str(number))) for number in _SETTINGS]
        for copy, number in zip(copies, _SETTINGS, strict=True):
            run([*REGELWERK, "set", copy, _CELL, str(number)])
        span = f"{_CELL}={_SETTINGS[0]}..{_SETTINGS[-1]}"
        sweep = _without_start_up("balance", _PACK, "--vary", span, "--scenario", "town_assault")
        singles = [_without_start_up("odds", copy, *_TOWN_ASSAULT) for copy in copies]
        for row, single in zip(sweep.output["rows"], singles, strict=True):
            assert row["outcomes"] == single.output["outcomes"]
        yield from _compared("A sweep over 6 settings", sweep, "six `odds`", singles, 1 / 3)
        survey = _without_start_up("balance", _PACK)
        diff = _without_start_up("diff", _PACK, copies[2])
        town = next(s for s in survey.output["scenarios"] if s["scenario"] == "town_assault")
        step = next(s for s in town["steps"] if s["values"] == {_CELL: _SETTINGS[2]})
        assert step["outcomes"] == singles[2].output["outcomes"]
        yield from _compared("All sensitivities of Battlemist", survey, "one `diff`", [diff], 10)


def _compared(
    work: str, ours: _Timed, peer: str, theirs: Sequence[_Timed], most: float
) -> Iterator[Row]:
    yield Row(f"{work}, by the clock", ours.clock, peer, sum(t.clock for t in theirs), most)
    processor = sum(each.processor for each in theirs)
    yield Row(f"{work}, processor time", ours.processor, peer, processor, None)


def _without_start_up(command: str, *arguments: str | Path) -> _Timed:
    """Start-up is a process that only imports the command and the solver."""
    imports = f"import regelwerk.cli.commands.{command}, regelwerk.play.odds.contests"
    commands = [*REGELWERK, command, *arguments, "--json"], [sys.executable, "-c", imports]
    runs = [[_timed(each) for each in commands] for _round in range(_ROUNDS)]
    whole, start = (min(of_one) for of_one in zip(*runs, strict=True))
    output = json.loads(whole.output)
    return _Timed(whole.clock - start.clock, whole.processor - start.processor, output)


def _timed(command: Sequence[str | Path]) -> _Timed:
    start, ran = perf_counter(), run(command)
    return _Timed(perf_counter() - start, ran.seconds, ran.output)
