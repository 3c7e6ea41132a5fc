import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from packs import PACK_YAML, pack_files, write_pack

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")


def game(limit, name="tiny"):
    topic = f"values:\n  limit: {{label: Limit, type: 1..999, value: {limit}}}\n"
    return pack_files(topic, more={"pack.yaml": PACK_YAML.replace("tiny", name)})


class Watcher:
    def __init__(self, folder, arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "regelwerk", "build", "--watch", "--json", *arguments],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2] / "generator")},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.builds = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self.builds.put(json.loads(line))

    def until(self, expected):
        """A save of several files may be seen half done first."""
        while expected not in json.dumps(self.builds.get(timeout=60)):
            pass


@pytest.fixture
def watch():
    started = []

    def start(folder, *arguments):
        started.append(Watcher(folder, arguments))
        return started[-1]

    yield start
    for watcher in started:
        watcher.process.kill()
        watcher.process.wait()


def test_a_day_of_editing(tmp_path, watch):
    pack = write_pack(tmp_path / "rules/tiny", game(111))
    module = tmp_path / "generated/tiny/main.py"
    watcher = watch(tmp_path)
    watcher.until("tiny/main.py")
    assert "111" in module.read_text()

    for limit in (222, 333):
        (pack / "main.yaml.tmp").write_bytes(game(limit).contents["main.yaml"])
        (pack / "main.yaml.tmp").replace(pack / "main.yaml")
        watcher.until("tiny/main.py")
        assert str(limit) in module.read_text()

    write_pack(pack, game("many"))
    watcher.until('"error"')
    assert "333" in module.read_text()
    write_pack(pack, game(444))
    watcher.until("tiny/main.py")
    assert "444" in module.read_text()

    write_pack(tmp_path / "rules/other", game(1, "other"))
    watcher.until("other/main.py")
    (pack / "examples").mkdir()
    for rule in ("first_lost", "second_lost"):
        (pack / "examples/new.yaml").write_text(f"{rule}:\n  - {{given: {{}}, expect: 1}}\n")
        watcher.until(rule)

    watcher.process.send_signal(signal.SIGINT)
    assert watcher.process.wait(60) == 0
    assert watcher.process.stderr.read() == b""


def test_output_and_scratch_files_inside_the_pack_start_no_build(tmp_path, watch):
    watcher = watch(write_pack(tmp_path, game(1)))
    watcher.until("tiny/main.py")
    (tmp_path / ".main.yaml.swp").write_text("scratch")
    with pytest.raises(queue.Empty):
        watcher.builds.get(timeout=1)


@pytest.mark.parametrize("arguments", [(), ("rules/tiny",)])
def test_a_pack_may_come_go_and_return(tmp_path, watch, arguments):
    watcher = watch(tmp_path, *arguments)
    for limit in (111, 222):
        watcher.until('"error"')
        write_pack(tmp_path / "rules/tiny", game(limit))
        watcher.until("tiny/main.py")
        assert str(limit) in (tmp_path / "generated/tiny/main.py").read_text()
        shutil.rmtree(tmp_path / "rules")
