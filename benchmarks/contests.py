"""The odds of large contests, beside the Storm model checker and beside the first release."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from benchmarks.timing import REGELWERK, ROOT, Row, Run, fastest, quickest, run
from regelwerk.compiler.pipeline import open_pack
from regelwerk.model.pack import Pack
from regelwerk.play.odds.calculator import ERROR_BOUND, Calculator
from regelwerk.play.odds.question import Question

_ARMIES = 900
_BORDER_BATTLES = {"numbers": "docs/cookbook", "records": "benchmarks/packs/border"}
_RELEASE = "0cf9e3b"


def _attacker_wins(pack: Pack) -> float:
    given = {"attackers": _ARMIES, "defenders": _ARMIES}
    odds = Calculator(pack).odds(Question("border_battle", given))
    return next(weight for winner, weight in odds.outcomes if winner == "attacker") / odds.total


def _border_rows(folder: Path) -> Iterator[Row]:
    if not find_spec("stormpy"):
        print("The border battle is left out: stormpy is not installed.", file=sys.stderr)
        return
    from benchmarks.peers import storm_battle

    storm_battle.write_model(model := folder / "battle.pm", _ARMIES)
    for sides, root in _BORDER_BATTLES.items():
        pack = open_pack(ROOT / root).pack
        assert pack
        works = partial(_attacker_wins, pack), partial(storm_battle.attacker_wins, model)
        assert abs(works[0]() - works[1]()) <= 2 * ERROR_BOUND
        ours, theirs = fastest(*works, rounds=3)
        work = f"Odds of a border battle, {_ARMIES} against {_ARMIES}, sides as {sides}"
        yield Row(work, ours, "Storm", theirs, 1 / 2)


def _battle(checkout: Path, footmen: int, archers: int, cavalry: int) -> Run:
    army = json.dumps({"footman": footmen, "archer": archers, "cavalry": cavalry})
    inputs = [f"{side}={army}" for side in ("attacker", "defender")]
    inputs += ["attacker_card=practice", "defender_card=practice", "settlement=town", "homeland=no"]
    asked = "odds", "../rules/battlemist", "battle", *inputs, "--of", "winner", "--json"
    # Python finds the package in the folder where it starts before an installed one.
    return run([*REGELWERK, *asked], checkout / "generator")


def _battlemist_rows(folder: Path) -> Iterator[Row]:
    archive, released = folder / "released.zip", folder / "released"
    subprocess.run(["git", "archive", "-o", archive, _RELEASE], cwd=ROOT, check=True)
    unpack_archive(archive, released)
    # One footman each stands for the start-up.
    works = [
        partial(_battle, at, *army) for army in ((4, 3, 3), (1, 0, 0)) for at in (ROOT, released)
    ]
    ours, theirs, our_start, their_start = quickest(*works, rounds=3)
    for one, other in zip(*(json.loads(r.output)["outcomes"] for r in (ours, theirs)), strict=True):
        assert abs(one["probability"] - other["probability"]) <= ERROR_BOUND
    work, peer = "Battle odds, 10 against 10", "the first release"
    seconds = ours.seconds - our_start.seconds, theirs.seconds - their_start.seconds
    yield Row(f"{work}, processor time", seconds[0], peer, seconds[1], 1 / 3)
    yield Row(f"{work}, memory", ours.megabytes, peer, theirs.megabytes, 1, "MB")


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        yield from _border_rows(Path(folder))
        yield from _battlemist_rows(Path(folder))
