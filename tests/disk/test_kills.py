"""Commands are killed for real, before each of their changes to the disk in turn."""

import itertools
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from editing.spreadsheets.desk import Desk
from packs import pack_files, write_pack
from regelwerk.disk.transaction import STAGE

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning"),
]

TOPIC = "values:\n  limit: {label: Limit, type: 1..20, value: %d}\n"
RULES = "rule doubled() -> 0..40:\n    give limit * 2\n"
EXAMPLES = "doubled:\n  - {given: {}, expect: 14}\n"
CHANGING = {"os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.chmod"}


def write_tiny(limit):
    examples = {f"examples/{name}.yaml": EXAMPLES for name in ("main", "more")}
    write_pack(Path("tiny"), pack_files(TOPIC % limit, RULES, examples))


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_killed(regelwerk, command, step):
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    steps = itertools.count()

    def die_in_time(event, arguments):
        changes = event in CHANGING or (event == "open" and arguments[2] & os.O_CREAT)
        if changes and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        sys.addaudithook(die_in_time)
        os._exit(regelwerk(*command).status)
    finally:
        os._exit(70)


def each_kill(regelwerk, folder, *command):
    """Yields after each kill, with the files before the command and after a whole run."""
    shutil.copytree(folder, "pristine")
    old = files_in(folder)
    assert regelwerk(*command).status == 0
    new = files_in(folder)
    assert old != new
    for step in itertools.count():
        shutil.rmtree(folder)
        shutil.copytree("pristine", folder)
        if not is_killed(regelwerk, command, step):
            return
        yield old, new


def states_after_check(regelwerk, *command):
    pack, states = Path("tiny"), []
    for old, new in each_kill(regelwerk, pack, *command):
        assert regelwerk("check", pack).status == 0
        assert not (pack / STAGE).exists()
        states.append([old, new].index(files_in(pack)))
    return [("old", "new")[state] for state, _run in itertools.groupby(states)]


@pytest.mark.parametrize(
    "command",
    [
        ("set", "tiny", "limit", "9"),
        ("set", "tiny", "limit", "9", "--with", "generous"),
        ("test", "tiny", "--accept"),
    ],
    ids=" ".join,
)
def test_a_killed_edit_lands_whole_or_not_at_all(regelwerk, command):
    write_tiny(limit=8 if "--accept" in command else 7)
    assert states_after_check(regelwerk, *command) == ["old", "new"]


def test_a_killed_import_of_a_value_and_a_translation_lands_whole_or_not_at_all(regelwerk):
    desk = Desk(regelwerk)
    desk.type("limit", 9)
    desk.type("value.limit.label", "Deckel", "German (de)")
    desk.book.save(desk.path)
    assert states_after_check(regelwerk, "sheet", "import", "tiny", desk.path) == ["old", "new"]


def test_the_next_build_repairs_a_killed_one(regelwerk):
    out, build = Path("generated"), ("build", "tiny")
    write_tiny(limit=7)
    regelwerk("text", "add", "tiny", "de")
    regelwerk(*build)
    write_tiny(limit=8)
    Path("tiny/locale/de.po").rename("tiny/locale/de_CH.po")
    kills = 0
    for _old, new in each_kill(regelwerk, out, *build):
        assert regelwerk(*build).status == 0
        assert files_in(out) == new
        assert not (out / STAGE).exists()
        kills += 1
    assert kills > 10
