"""A write that the system refuses is explained, loses nothing, and works once it is allowed."""

import json
import os
import shutil
import sys
from contextlib import contextmanager
from html import unescape
from itertools import count

import pytest

from workbench.bench import PACK, TOLL

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="limits a running process")


class Client:
    """A tab without the browser."""

    def __init__(self, server):
        self.server, self.numbers = server, count(1)

    def post(self, action, *inputs, language="en", **choices):
        sent = [
            {"number": next(self.numbers), "name": name, "text": text, "base": base}
            for name, text, base in inputs
        ]
        address = f"{self.server.path}0/{action}?tab=one&lang={language}"
        status, body = self.server.ask(address, {"inputs": sent, "choices": choices})
        assert status == 200
        return json.loads(body)

    def status(self, *inputs):
        return self.post("status", *inputs)["status"]

    def act(self, action, **choices):
        """Says yes to a question. Gives the message."""
        choices["revision"] = self.status()["revision"]
        answer = self.post(action, **choices)
        if question := answer.get("question"):
            confirmed = question.split('name="confirmed" value="')[1].partition('"')[0]
            answer = self.post(action, confirmed=confirmed, **choices)
        return unescape(answer["message"])


@pytest.fixture
def client(start):
    """Its server has to respect write protection, which root's would not."""
    if os.geteuid() == 0 and not shutil.which("setpriv"):
        pytest.skip("root may write anywhere")
    launcher = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    return Client(start(launcher=launcher))


@contextmanager
def protected(path):
    mode = path.stat().st_mode
    path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        path.chmod(mode)


@contextmanager
def room_for(size, server):
    """Any file that the server writes is cut off there."""
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


NOT_ALLOWED, NO_ROOM = "not allowed to write here", "no room to write here"
FOLDER = pytest.param(lambda server: protected(server.root), NOT_ALLOWED, id="read-only folder")
FULL = pytest.param(lambda server: room_for(0, server), NO_ROOM, id="full disk")
FILLS_UP = pytest.param(lambda server: room_for(20, server), NO_ROOM, id="disk fills up")
FILE = pytest.param(lambda s: protected(s.root / "main.yaml"), NOT_ALLOWED, id="read-only file")
# The examples are written when other files have already been replaced.
PART = pytest.param(lambda s: protected(s.root / "examples"), NOT_ALLOWED, id="read-only subfolder")


@pytest.mark.parametrize(("obstacle", "cause"), [FOLDER, FULL, FILLS_UP, FILE, PART])
def test_a_failed_save_keeps_the_files_and_the_draft(client, obstacle, cause):
    server = client.server
    before = everything_in(server.root)
    client.status((TOLL, "7", "2"))
    with obstacle(server):
        client.status(("cell:folks:elves:fast", "6", "4"))
        message = client.act("save", accept="on")
        assert cause in message and ".regelwerk" not in message
        assert everything_in(server.root) == before
        status = client.status()
        assert (status["summary"], status["can_undo"]) == ("Unsaved changes: 2", False)
    assert "Saved, and the code is rebuilt." in client.act("save", accept="on")
    assert server.generated("tiny.crossing(), tiny.sprint('elves')") == "7 6"
    assert "expect: 6" in server.read("examples/main.yaml")
    assert client.status()["summary"] == "Everything is saved."


@pytest.mark.parametrize(("obstacle", "cause"), [FOLDER, FULL])
@pytest.mark.parametrize(
    ("action", "choices", "file", "written"),
    [
        ("save-house-rule", {"name": "Dear"}, "house-rules/dear.yaml", "toll: 7"),
        ("save-house-rule", {"name": "mules"}, "house-rules/mules.yaml", "toll: 7"),
        ("add-language", {"code": "fr"}, "locale/fr.po", "Language: fr"),
    ],
)
def test_other_writes_fail_as_safely(client, obstacle, cause, action, choices, file, written):
    before = everything_in(client.server.root)
    client.status((TOLL, "7", "2"))
    with obstacle(client.server):
        assert cause in client.act(action, **choices)
    assert everything_in(client.server.root) == before
    assert client.status()["summary"] == "Unsaved changes: 1"
    client.act(action, **choices)
    assert written in client.server.read(file)


@pytest.mark.parametrize(("obstacle", "cause"), [FOLDER, FULL])
def test_a_failed_undo_or_redo_can_be_repeated(client, obstacle, cause):
    server = client.server
    client.status((TOLL, "7", "2"))
    client.act("save")
    saved = server.files()
    for action, now, then in (("undo", saved, PACK.contents), ("redo", PACK.contents, saved)):
        with obstacle(server):
            assert cause in client.act(action)
        assert server.files() == now
        client.act(action)
        assert server.files() == then


def test_a_full_disk_is_explained_in_german_and_puts_the_draft_at_risk_aloud(client):
    with room_for(0, client.server):
        assert "could not be put on the disk" in client.status((TOLL, "7", "2"))["notices"]
        assert "kein Platz zum Schreiben" in client.act("save", language="de")


def test_code_that_could_not_be_written_is_rebuilt_later(client):
    server = client.server
    client.status((TOLL, "5", "2"))
    client.act("save")
    client.status((TOLL, "7", "5"))
    with protected(server.folder / "generated" / "tiny"):
        message = client.act("save")
        assert "The files are saved, but" in message and NOT_ALLOWED in message
        assert 'data-action="rebuild"' in client.act("rebuild")
    assert "value: 7" in server.read()
    assert server.generated("tiny.crossing()") == "5"
    assert "The code is rebuilt." in client.act("rebuild")
    assert server.generated("tiny.crossing()") == "7"
