"""The real commands, under a cap on memory and processor time, on packs that ask for too much."""

import json
import subprocess
import sys

import pytest

from excessive_packs import CASES, lines, probe
from packs import checked, pack_files, write_pack
from regelwerk import limits
from regelwerk.compiler.pipeline import check_pack

resource = pytest.importorskip("resource")
MEMORY = 512 * 2**20
SECONDS_OF_A_HANG = 30


def capped(folder, *arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_OF_A_HANG, SECONDS_OF_A_HANG))

    command = [sys.executable, "-m", "regelwerk", *arguments, "--json"]
    done = subprocess.run(command, cwd=folder, preexec_fn=cap, capture_output=True, text=True)
    assert done.returncode in (0, 1) and not done.stderr, done.stderr
    return json.loads(done.stdout)


def error_codes(answer):
    return {problem["code"] for problem in answer["problems"] if problem["severity"] == "error"}


@pytest.mark.parametrize("case", CASES)
def test_an_excessive_pack_is_refused_or_works(tmp_path, case):
    code, make = CASES[case]
    files = make()
    write_pack(tmp_path / "pack", files)
    if code:
        assert code in error_codes(capped(tmp_path, "check", "pack"))
    elif b"probe" in files.contents.get("main.rule", b""):
        assert "result" in capped(tmp_path, "run", "pack", "probe", "a=1")
    else:
        assert not error_codes(capped(tmp_path, "build", "pack"))


@pytest.mark.parametrize("command", [["build", "."], ["test", "."], ["run", ".", "probe", "a=1"]])
def test_every_command_refuses_alike(tmp_path, command):
    write_pack(tmp_path, CASES["call tree"][1]())
    assert error_codes(capped(tmp_path, *command)) == {"too-much-work"}


def test_a_fraction_cannot_grow_without_end(tmp_path):
    squaring = "repeat 99 times: x becomes x * x but at least 0 but at most 1"
    write_pack(tmp_path, probe(f"let x: fraction 0..1 = a / 11\n  {squaring}\n  give round down x"))
    assert "refused" in capped(tmp_path, "run", ".", "probe", "a=1")


def test_too_many_warnings_are_cut_short_but_are_no_error():
    unused = lines("  vN: {label: V, type: 0..9, value: 1}\n", limits.PROBLEMS + 1)
    pack, problems = check_pack(pack_files("values:\n" + unused))
    assert pack
    assert len(problems) == limits.PROBLEMS + 1
    assert (problems[-1].code, problems[-1].severity) == ("too-many-problems", "warning")


def test_a_slip_among_many_names_still_gets_its_suggestion():
    values = lines("  price_N: {label: V, type: 0..9, value: 1}\n", 1000)
    for slip in ("rpice_517", "price_517x"):
        (problem,) = check_pack(probe(f"give {slip}", topic="values:\n" + values)).problems
        assert "price_517”" in problem.remedy.render("en")


def test_one_topic_may_hold_ten_thousand_values():
    entry = "  value_N:\n    label: Value N\n    source: Part N\n    type: 0..9\n    value: 1\n"
    files = pack_files("values:\n" + lines(entry, 10_000))
    assert len(checked(files).declared.values) == 10_000
