import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from packs import PACK_YAML, pack_files, write_pack

OUT = Path("generated")


def write(folder="tiny", name=None, limit="3", topic="main"):
    files = pack_files(
        f"values:\n  limit: {{label: Limit, type: 1..9, value: {limit}}}\n",
        "rule most() -> 1..9:\n  give limit\n",
    )
    contents = {file.replace("main", topic): text for file, text in files.contents.items()}
    contents["pack.yaml"] = (
        PACK_YAML.replace("tiny", name or folder).replace("main", topic).encode()
    )
    shutil.rmtree(Path("rules", folder), ignore_errors=True)
    return write_pack(Path("rules", folder), files._replace(contents=contents))


def snapshot(folder=OUT):
    return {
        path: (path.lstat().st_mtime_ns, path.is_file() and path.read_bytes())
        for path in [folder, *folder.rglob("*")]
    }


def errors(answer):
    assert answer.status == 1
    return [p["code"] for p in answer.json["problems"] if p["severity"] == "error"]


def most():
    script = "import sys; sys.dont_write_bytecode = False; import tiny; print(tiny.most())"
    return int(subprocess.check_output([sys.executable, "-S", "-c", script], cwd=OUT))


@pytest.fixture(autouse=True)
def built(regelwerk):
    write()
    assert regelwerk("build").status == 0


def test_a_build_without_change_writes_nothing(regelwerk):
    before = snapshot()
    assert regelwerk("build", "--json").json["changed"] == []
    assert snapshot() == before


def test_only_changed_files_are_written_and_python_sees_them(regelwerk):
    assert most() == 3
    write(limit="4")
    assert regelwerk("build", "--json").json["changed"] == [str(OUT / "tiny" / "main.py")]
    assert not list(OUT.rglob("main.*.pyc"))
    assert most() == 4


def test_check_tells_and_writes_nothing(regelwerk):
    assert regelwerk("build", "--check").status == 0
    write(limit="4")
    before = snapshot()
    answer = regelwerk("build", "--check")
    assert (answer.status, "main.py" in answer.out, snapshot()) == (1, True, before)
    assert regelwerk("build", "--check", "--out", "new").status == 1
    assert not Path("new").exists()


def test_windows_line_ends_are_current(regelwerk):
    for path in filter(Path.is_file, OUT.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert regelwerk("build", "--check").status == 0


def test_one_faulty_pack_stops_all(regelwerk):
    write(limit="4")
    write("other", limit="many")
    before = snapshot()
    assert len(errors(regelwerk("build", "--json"))) == 1
    assert snapshot() == before


def test_files_no_longer_due_go_and_the_users_stay(regelwerk):
    shutil.copy(OUT / "tiny/main.py", OUT / "tiny/main.py.bak")
    (OUT / "tiny/mine.py").write_text("x = 1")
    write(topic="core")
    assert regelwerk("build", "--json").json["removed"] == [str(OUT / "tiny" / "main.py")]
    assert {"core.py", "mine.py", "main.py.bak"} <= {path.name for path in (OUT / "tiny").iterdir()}


@pytest.mark.parametrize("folder", ["tiny", "renamed"])
def test_the_package_of_a_renamed_pack_goes_with_the_default_set(regelwerk, folder):
    most()
    shutil.rmtree("rules/tiny")
    regelwerk("build", write(folder, name="renamed"))
    assert (OUT / "tiny").exists()
    assert regelwerk("build", "--check").status == 1
    regelwerk("build")
    assert not (OUT / "tiny").exists()


@pytest.mark.parametrize("home", ["elsewhere", "project/rules"])
def test_the_package_of_a_pack_from_elsewhere_stays(regelwerk, home):
    Path(home).mkdir(parents=True)
    regelwerk("build", shutil.move(write("guest"), home))
    regelwerk("build")
    assert (OUT / "guest/main.py").exists()


def test_a_users_file_in_the_way_stops_the_build(regelwerk):
    (OUT / "tiny/texts.py").write_text("mine")
    write(limit="4")
    before = snapshot()
    assert errors(regelwerk("build", "--json")) == ["not-generated"]
    assert snapshot() == before


@pytest.mark.parametrize("linked", ["tiny", "tiny/main.py"])
def test_links_are_not_followed(regelwerk, linked):
    Path("outside").mkdir()
    (OUT / linked).symlink_to(Path(shutil.move(OUT / linked, "outside")).absolute())
    write(limit="4")
    before = snapshot(Path("outside"))
    assert errors(regelwerk("build", "--json")) == ["link-in-the-way"]
    assert snapshot(Path("outside")) == before


def test_two_packs_of_one_name_are_a_problem_but_one_pack_twice_is_not(regelwerk):
    write("twin", name="tiny")
    answer = regelwerk("build", "--json")
    assert errors(answer) == ["pack-name-twice"]
    assert f"{Path('rules/tiny/pack.yaml')}:2:7" in answer.json["problems"][-1]["message"]
    assert regelwerk("build", "rules/tiny", "./rules/../rules/tiny/").status == 0


@pytest.mark.parametrize("out", ["file", "file/below"])
def test_an_output_folder_that_cannot_be_made_is_a_problem(regelwerk, out):
    Path("file").write_text("mine")
    assert errors(regelwerk("build", "--out", out, "--json")) == ["cannot-write"]
