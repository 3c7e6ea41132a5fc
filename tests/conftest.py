import json
from typing import NamedTuple

import pytest

from regelwerk.cli.dispatch import dispatch


class Answer(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """The saved parser is shared by all tests, but stays out of the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def own_state(tmp_path_factory, monkeypatch):
    """Drafts and the like go to a folder of the test's own."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))


@pytest.fixture
def regelwerk(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in English, with `tmp_path` as the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")

    def run(*arguments):
        status = dispatch([str(argument) for argument in arguments])
        return Answer(status, *capsys.readouterr())

    return run
