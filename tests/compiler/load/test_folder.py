import os

import pytest

from packs import pack_files, write_pack
from regelwerk import limits
from regelwerk.compiler.load.file_text import check_size, decode
from regelwerk.compiler.load.folder import read_pack
from regelwerk.model.problems import Mistake

posix = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")


@pytest.fixture
def root(tmp_path):
    return write_pack(tmp_path / "Mein Würfelspiel", pack_files())


def read(root):
    problems = []
    names = set(read_pack(root, problems).contents) - {"pack.yaml", "main.yaml"}
    return names, [(problem.code, problem.place.source.name) for problem in problems]


def test_reads_only_the_files_of_a_pack(root):
    wanted = {"a.YML", "a.rule", "examples/a.yaml", "house-rules/a.yml", "locale/en.po"}
    ignored = {"a.yaml~", "a.yaml.bak", ".a.yaml", "#a.yaml#", "~$a.yaml", "notes.md", "old/a.yaml"}
    write_pack(root, pack_files(more=dict.fromkeys(wanted | ignored, "")))
    assert read(root) == (wanted, [])


def test_paths_are_shown_as_given(root, monkeypatch):
    monkeypatch.chdir(root.parent)
    files = read_pack(root.relative_to(root.parent), [])
    assert decode(files, "main.yaml").path == os.path.join("Mein Würfelspiel", "main.yaml")


def test_a_missing_folder_has_no_files(tmp_path):
    assert read(tmp_path / "nothing") == (set(), [])


def test_a_file_past_the_limit_is_refused(root):
    with (root / "big.yaml").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert read(root) == (set(), [("file-too-large", "big.yaml")])


def test_a_translation_past_the_limit_is_not_told_to_split_itself(root):
    with pytest.raises(Mistake) as raised:
        check_size(root, "locale/de.po", limits.FILE_BYTES + 1)
    assert "several packs" in raised.value.problem.remedy.render("en")


def test_examples_in_a_further_folder_are_not_skipped_silently(root):
    write_pack(root, pack_files(more={"examples/combat/a.yaml": ""}))
    assert read(root) == (set(), [("nested-folder", "examples/combat")])


@posix
def test_links_must_stay_in_the_folder(root, tmp_path):
    other = write_pack(tmp_path / "other", pack_files())
    (root / "examples").symlink_to(other)
    (root / "far.yaml").symlink_to(other / "main.yaml")
    (root / "loop.yaml").symlink_to("loop.yaml")
    (root / "near.yaml").symlink_to("main.yaml")
    assert read(root) == (
        {"near.yaml"},
        [
            ("link-out-of-pack", "examples"),
            ("link-out-of-pack", "far.yaml"),
            ("unreadable-file", "loop.yaml"),
        ],
    )


@posix
def test_a_pipe_is_not_opened(root):
    os.mkfifo(root / "pipe.yaml")
    assert read(root) == (set(), [("not-a-file", "pipe.yaml")])
