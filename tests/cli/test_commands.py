"""The commands, on the starter pack."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from regelwerk import __version__
from regelwerk.cli.dispatch import COMMANDS

PACK = "rules/mine"


@pytest.fixture(autouse=True)
def starter(regelwerk):
    regelwerk("init", PACK)


def edit(name, old, new):
    path = Path(PACK, name)
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def process(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "regelwerk", *arguments]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment
    )


def test_run_shows_labels_or_json(regelwerk):
    assert regelwerk("run", PACK, "price", 'basket={"rope":2}').out == "Price of a basket: 10\n"
    answer = regelwerk("run", PACK, "travel", "--dice", "4,5", "load=2", "--json")
    assert answer.json == {"result": 7, "dice": [4, 5], "seed": None}


def test_a_picked_seed_repeats_the_roll(regelwerk):
    first = regelwerk("run", PACK, "travel", "load=0").out
    total, one, two, seed = map(int, re.findall(r"\d+", first))
    assert total == one + two
    assert regelwerk("run", PACK, "travel", "load=0", "--seed", seed).out == first


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("travel load=4", "too_heavy"),
        ("travel load=10", "out_of_range"),
        ("price basket={rope:\\ -1}", "out_of_range"),
        ("travel load=1 --dice 4", "too_few_dice"),
        ("travel load=1 --dice 4,7", "impossible_roll"),
        ("travel load=1 --dice 4,4,4", "dice_left_over"),
        ("price basket={} --dice 4", "dice_left_over"),
    ],
)
def test_refusals(regelwerk, call, reason):
    answer = regelwerk("run", PACK, *shlex.split(call), "--json")
    assert (answer.status, list(answer.json)) == (1, ["refused", "message"])
    assert answer.json["refused"] == reason


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("biuld", "Did you mean “build”?"),
        ("check --jsno", "Did you mean “--json”?"),
        ("check --lang fr", "--lang must be one of: de, en."),
        ("check --json=1", "--json takes no value."),
        ("build --out", "--out needs a value."),
        ("init a b", "“b” is one argument too many."),
        ("run", "This is missing: PACK."),
        ("run --lang=de", "Es fehlt: PACK."),
        (f"run {PACK}", "travel  Spaces travelled"),
        (f"run {PACK} travle", "Did you mean “travel”?"),
        (f"run {PACK} travel", "load  Items carried  0 to 9"),
        (f"run {PACK} price basket=", "basket  Basket  {bread: 0 to 9, rope: 0 to 9}"),
        (f"run {PACK} travel laod=1", "Did you mean “load”?"),
        (f"run {PACK} travel load = 1", "name=value"),
        (f"run {PACK} travel load=1 load=2", "given twice"),
        (f"run {PACK} travel load=two", "Input “load”"),
        (f"run {PACK} price basket={{rope", "Input “basket”"),
        (f"run {PACK} travel load=1 --seed x", "--seed needs a whole number."),
        (f"run {PACK} travel load=1 --dice a", "such as 4,5,5"),
        (f"run {PACK} travel load=1 --dice 1 --seed 1", "not both"),
    ],
)
def test_wrong_usage(regelwerk, command, expected):
    answer = regelwerk(*command.split())
    assert (answer.status, answer.out) == (2, "")
    assert expected in answer.err


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_german_for_a_german_locale(regelwerk, monkeypatch, command):
    monkeypatch.setenv("LANGUAGE", "de_AT.UTF-8")
    text = regelwerk(command, "--help").out
    assert text.startswith(f"Aufruf: regelwerk {command}")
    assert "Beispiele:" in text
    assert not re.search("usage|options|positional|show this", text)


def test_version(regelwerk):
    assert regelwerk("--version").out == f"regelwerk {__version__}\n"


def test_the_default_packs(regelwerk, monkeypatch):
    monkeypatch.chdir(PACK)
    assert regelwerk("check").out == "mine: no errors.\n"
    monkeypatch.chdir("examples")
    assert regelwerk("check", "--json").json["problems"][0]["code"] == "no-pack"


def test_a_pack_that_lost_its_pack_file_is_not_skipped(regelwerk):
    regelwerk("init", "rules/other")
    Path("rules/other/pack.yaml").unlink()
    assert regelwerk("check").status == 1


@pytest.mark.parametrize("command", ["check", "build", "test", f"run {PACK} price basket={{}}"])
def test_a_faulty_pack_stops_every_command_alike(regelwerk, command):
    edit("journey.yaml", "value: 3", "value: three")
    answer = regelwerk(*command.split(), "--json")
    (problem,) = answer.json["problems"]
    line = Path(problem["file"]).read_text("utf-8").splitlines()[problem["line"] - 1]
    assert (answer.status, line[problem["column"] - 1 :]) == (1, "three}")


def test_a_failure_shows_expected_actual_and_place(regelwerk):
    edit("journey.yaml", "rope: 5", "rope: 6")
    answer = regelwerk("test")
    assert answer.status == 1
    assert re.search(r"journey.yaml:4:\d+: .*\n.*\n +Expected: +9\n +Actual: +10\n", answer.out)


def test_a_build_says_when_its_package_is_not_the_base_game(regelwerk):
    assert "house rule generous" in regelwerk("build", "--with", "generous").out
    assert "house rule" not in regelwerk("build").out


def test_house_rule_examples_run_unasked(regelwerk):
    edit("house-rules/generous.yaml", "expect: 7", "expect: 8")
    (failure,) = regelwerk("test", "--json").json["failures"]
    assert (failure["house_rule"], failure["actual"]) == ("generous", {"result": 7})


def test_what_a_house_rule_changes_is_no_failure_but_hides_none(regelwerk):
    answer = regelwerk("test", "--with", "generous", "--json")
    assert (answer.status, [c["given"] for c in answer.json["changed"]]) == (0, [{"load": 4}])
    edit("journey.yaml", "rope: 5", "rope: 6")
    answer = regelwerk("test", "--with", "generous", "--json")
    assert (answer.status, answer.json["failed"], len(answer.json["changed"])) == (1, 1, 1)


def test_a_house_rule_applies_to_the_packs_that_have_it(regelwerk):
    regelwerk("init", "rules/plain")
    shutil.rmtree("rules/plain/house-rules")
    assert len(regelwerk("test", "--with", "generous", "--json").json["changed"]) == 1
    for packs in ([], [PACK]):
        answer = regelwerk("check", *packs, "--with", "genrous")
        assert (answer.status, "generous" in answer.out) == (1, True)


def test_redirected_output_is_utf_8_whatever_the_code_page():
    done = process("run", "--help", "--lang", "de", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr, "Würfe".encode() in done.stdout) == (0, b"", True)


def test_a_closed_pipe_is_silent():
    reading, writing = os.pipe()
    os.close(reading)
    done = process("check", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(("redirection", "status"), [(">&-", 0), ("> /dev/full", 1)])
def test_output_that_cannot_be_written_gives_no_traceback(redirection, status):
    command = f"{shlex.quote(sys.executable)} -m regelwerk check {redirection}"
    done = subprocess.run(command, shell=True, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


def test_check_does_not_load_the_emitter():
    imported = process("check", PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"jsonschema" in imported
    assert b"jinja2" not in imported
