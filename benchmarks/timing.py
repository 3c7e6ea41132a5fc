"""Times things in turn, so that a busy moment of the machine hits all of them alike."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from timeit import Timer
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
REGELWERK = (sys.executable, "-m", "regelwerk")
IMPORT_BASELINE = (sys.executable, "-c", "import yaml, jsonschema, lark, jinja2")


class Row(NamedTuple):
    work: str
    ours: float
    peer: str
    theirs: float
    most: float | None
    """The target for `ours / theirs`, if there is one."""
    unit: str = "s"


def fastest(*works: Callable[[], object], rounds: int = 7, seconds: float = 0.05) -> list[float]:
    """The best time of one call of each. Quick ones are repeated for about `seconds` a round."""
    timers = [Timer(work) for work in works]
    first = [timer.timeit(1) for timer in timers]
    calls = [max(1, int(seconds / max(time, 1e-7))) for time in first]
    best = first
    for _round in range(rounds - 1):
        times = [timer.timeit(number) / number for timer, number in zip(timers, calls, strict=True)]
        best = list(map(min, best, times))
    return best


class Run(NamedTuple):
    seconds: float
    """Of processor time."""
    megabytes: float
    output: str


def run(command: Sequence[str | Path], folder: Path = ROOT) -> Run:
    """A whole process, with cached bytecode as after an installation."""
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _pid, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = usage.ru_utime + usage.ru_stime
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command, output)
    return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output)


def quickest(*works: Callable[[], Run], rounds: int) -> list[Run]:
    """The quickest run of each, taken in turn."""
    runs = [[work() for work in works] for _round in range(rounds)]
    return [min(of_one) for of_one in zip(*runs, strict=True)]
