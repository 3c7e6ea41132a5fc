"""`check` and `build` as whole commands: of the two games, and of large packs.

Times are processor time, which other work on the machine disturbs least.
"""

import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.large_packs import write_pack
from benchmarks.timing import IMPORT_BASELINE, REGELWERK, Row, Run, quickest, run

_GAMES = ("rules/battlemist", "rules/steine")
_READ_YAML = """
import pathlib, sys, yaml
for path in pathlib.Path(sys.argv[1]).rglob("*.yaml"):
    yaml.safe_load(path.read_bytes())
"""


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name:
        yield from _games(Path(name))
        yield from _large_packs(Path(name))


def _build_afresh(out: Path, *packs: str | Path) -> Run:
    shutil.rmtree(out, ignore_errors=True)
    return run([*REGELWERK, "build", *packs, "--out", out])


def _games(folder: Path) -> Iterator[Row]:
    out = folder / "games"
    works: dict[str, Callable[[], Run]] = {
        "`check` of both games": lambda: run([*REGELWERK, "check", *_GAMES]),
        "`build` of both games, into an empty folder": lambda: _build_afresh(out, *_GAMES),
        "`build` of both games, current": lambda: run([*REGELWERK, "build", *_GAMES, "--out", out]),
    }
    baseline, *runs = quickest(partial(run, IMPORT_BASELINE), *works.values(), rounds=9)
    peer = "importing yaml, jsonschema, lark and jinja2"
    for work, done in zip(works, runs, strict=True):
        most = 3.5 if work.startswith("`check`") else None
        yield Row(work, done.seconds, peer, baseline.seconds, most)


def _large_packs(folder: Path) -> Iterator[Row]:
    def building(values: int, translated: bool) -> Callable[[], Run]:
        pack = write_pack(folder / f"{values}-{translated}", values, translated=translated)
        return partial(_build_afresh, folder / "large", pack)

    reading = partial(run, [sys.executable, "-c", _READ_YAML, folder / "10000-True"])
    small, large, read = quickest(building(1_000, True), building(10_000, True), reading, rounds=5)
    work = "`build` of 10,000 values and 1,000 rules"
    yield Row(work, large.seconds, "`yaml.safe_load` of its YAML", read.seconds, 1.5)
    yield from _growth("`build` of 10,000 values", large, "1,000 values", small)
    # The translation of 100,000 values would pass the limit for one file.
    large, huge = quickest(building(10_000, False), building(100_000, False), rounds=3)
    yield from _growth("`build` of 100,000 values, untranslated", huge, "10,000 values", large)


def _growth(work: str, larger: Run, peer: str, smaller: Run) -> Iterator[Row]:
    yield Row(f"{work}: time", larger.seconds, peer, smaller.seconds, 12)
    yield Row(f"{work}: memory", larger.megabytes, peer, smaller.megabytes, 12, "MB")
