import json
import os
import shutil
import subprocess
import sys
import time
from hashlib import sha256

import pytest

from regelwerk.disk import lock
from regelwerk.disk.transaction import STAGE, Change, apply_changes, recover
from regelwerk.model.problems import Mistake

BEFORE = {"a": b"old a", "b": b"old b", "gone": b"old"}
AFTER = {"a": b"new a", "b": b"new b", "sub/c": b"new c"}
CHANGES = [Change(name, BEFORE.get(name), AFTER.get(name)) for name in ("a", "gone", "sub/c", "b")]

KILLED_AT_STEP = f"""
import os, sys, itertools, pathlib
from regelwerk.disk.transaction import Change, apply_changes
steps, replace = itertools.count(), os.replace
def dying(*paths):
    if next(steps) == int(sys.argv[2]):
        os._exit(9)
    replace(*paths)
os.replace = dying
apply_changes(pathlib.Path(sys.argv[1]), {CHANGES!r})
"""


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "folder"
    folder.mkdir()
    for name, content in BEFORE.items():
        (folder / name).write_bytes(content)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def refusal(action, *arguments):
    with pytest.raises(Mistake) as caught:
        action(*arguments)
    return caught.value.problem.code


def kill_at(step, folder):
    assert subprocess.run([sys.executable, "-c", KILLED_AT_STEP, folder, str(step)]).returncode == 9


def test_replaces_creates_and_removes_and_keeps_permissions(folder):
    (folder / "a").chmod(0o640)
    apply_changes(folder, CHANGES)
    assert contents(folder) == AFTER
    assert (folder / "a").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "stale", [Change("b", b"other", b"x"), Change("b", None, b"x"), Change("b", b"x", b"x")]
)
def test_refuses_if_a_file_is_not_as_it_was_read(folder, stale):
    assert refusal(apply_changes, folder, [CHANGES[0], stale]) == "changed-meanwhile"
    assert contents(folder) == BEFORE


@pytest.mark.parametrize("step", range(4))
@pytest.mark.parametrize("error", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failure_at_any_step_is_taken_back(folder, monkeypatch, step, error):
    steps, replace = iter(range(99)), os.replace

    def failing(*paths):
        if next(steps) == step:
            raise error
        replace(*paths)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(Mistake if isinstance(error, OSError) else KeyboardInterrupt):
        apply_changes(folder, CHANGES)
    assert contents(folder) == BEFORE


@pytest.mark.parametrize(("step", "expected"), [(0, BEFORE), (1, AFTER), (2, AFTER), (3, AFTER)])
def test_a_killed_run_ends_whole_or_not_at_all(folder, step, expected):
    kill_at(step, folder)
    recover(folder)
    assert contents(folder) == expected


def test_an_edit_made_after_the_kill_survives(folder):
    kill_at(2, folder)
    (folder / "b").write_bytes(b"my work")
    assert refusal(recover, folder) == "unfinished-change"
    assert (folder / "b").read_bytes() == b"my work"


@pytest.mark.parametrize("name", ["../outside", "link/outside", "{parent}/outside"])
def test_a_strangers_journal_stays_in_its_folder(folder, name):
    (folder.parent / "outside").write_bytes(b"mine")
    (folder / "link").symlink_to(folder.parent)
    (folder / STAGE).mkdir()
    removal = [name.format(parent=folder.parent), "", sha256(b"mine").hexdigest(), ""]
    (folder / STAGE / "journal.json").write_text(json.dumps([removal]))
    assert refusal(recover, folder) == "link-in-the-way"
    assert (folder.parent / "outside").read_bytes() == b"mine"


@pytest.mark.parametrize("journal", ["", "7", "[[1]]", "[[1, 2, 3, 4]]"])
def test_a_damaged_journal_is_a_problem(folder, journal):
    (folder / STAGE).mkdir()
    (folder / STAGE / "journal.json").write_text(journal)
    assert refusal(recover, folder) == "unfinished-change"


def test_a_second_writer_is_kept_out(folder, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0)
    with lock.locked(folder):
        assert refusal(apply_changes, folder, CHANGES) == "folder-busy"
    assert contents(folder) == BEFORE


def test_a_write_protected_file_is_not_replaced(folder, monkeypatch):
    monkeypatch.setattr(
        os, "access", lambda path, mode: path.name != "b"
    )  # root may write anything
    assert refusal(apply_changes, folder, CHANGES) == "cannot-write"
    assert contents(folder) == BEFORE


def test_the_journal_is_removed_before_what_it_stages(folder, monkeypatch):
    """Else a kill while a failed change is cleared away would leave half of it to be finished."""
    replace, rmtree, had_journal = os.replace, shutil.rmtree, []

    def failing(source, target):
        if target.name == "a":
            raise OSError(5, "Input/output error")
        replace(source, target)

    def spying(stage):
        had_journal.append((stage / "journal.json").exists())
        rmtree(stage)

    monkeypatch.setattr(os, "replace", failing)
    monkeypatch.setattr(shutil, "rmtree", spying)
    assert refusal(apply_changes, folder, CHANGES) == "cannot-write"
    assert had_journal == [False]


def test_the_journal_is_on_the_disk_before_a_file_moves_and_until_all_have(folder, monkeypatch):
    fsync, synced = os.fsync, []

    def spying(descriptor):
        for path in (folder / STAGE, folder, folder / "sub"):
            if path.exists() and os.path.samestat(path.stat(), os.fstat(descriptor)):
                assert (folder / STAGE / "journal.json").exists()
                synced.append((path.name, (folder / "b").read_bytes()))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", spying)
    apply_changes(folder, CHANGES)
    assert synced[:2] == [(STAGE, b"old b"), ("folder", b"old b")]
    assert sorted(synced[2:]) == [("folder", b"new b"), ("sub", b"new b")]


def open_on_windows():
    error = PermissionError(13, "Access is denied")
    error.winerror = 32
    return error


@pytest.mark.parametrize(("refusals", "expected"), [(2, AFTER), (99, BEFORE)])
def test_a_file_that_is_open_on_windows_is_waited_for(folder, monkeypatch, refusals, expected):
    replace, left = os.replace, [open_on_windows()] * refusals

    def sharing(source, target):
        if target.name == "b" and left:
            raise left.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", sharing)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    try:
        apply_changes(folder, CHANGES)
    except Mistake as mistake:
        assert "another program has it open" in mistake.problem.remedy.render("en")
    assert contents(folder) == expected


def test_on_windows_a_lock_file_counts_only_while_it_is_open(folder, monkeypatch):
    def refusing(path):
        raise open_on_windows()

    monkeypatch.setattr(lock, "_holding", lock._holding_file)
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0)
    with lock.locked(folder), monkeypatch.context() as windows:
        windows.setattr(os, "unlink", refusing)
        assert refusal(apply_changes, folder, CHANGES) == "folder-busy"
    (folder / lock.LOCK_FILE).touch()  # as after a power cut
    apply_changes(folder, CHANGES)
    assert contents(folder) == AFTER
