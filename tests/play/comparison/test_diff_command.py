import shutil
import subprocess

import pytest

from packs import write_pack


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


@pytest.fixture
def mine(regelwerk, version, tmp_path):
    """`bonus` is 1 in the commit and 3 in the folder; the commit before has no pack."""
    folder = write_pack(tmp_path / "rules" / "mine", version())
    git("init")
    git("commit", "--allow-empty", "-m", "Start")
    git("add", ".")
    git("commit", "-m", "Add a pack")
    git("tag", "release/1+fix")
    return write_pack(folder, version("value: 1", "value: 3"))


def bonus(answer):
    assert answer.status == 0, answer
    return [(value["old"], value["new"]) for value in answer.json["values"]]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("rules/mine@HEAD rules/mine", (1, 3)),
        ("rules/mine/@HEAD rules/mine", (1, 3)),
        ("rules/mine rules/mine@release/1+fix", (3, 1)),
        ("rules/mine rules/mine+brisk", (3, 2)),
        ("rules/mine --with brisk", (3, 2)),
        ("rules/mine@HEAD rules/mine --with brisk", (1, 2)),
        ("rules/mine@release/1+fix+brisk rules/mine", (2, 3)),
        ("rules/mine+brisk@HEAD rules/mine", (2, 3)),
    ],
)
def test_sides(regelwerk, mine, arguments, expected):
    assert bonus(regelwerk("diff", *arguments.split(), "--json")) == [expected]
    assert "value: 3" in (mine / "main.yaml").read_text()


def test_from_within_the_pack(regelwerk, mine, monkeypatch):
    monkeypatch.chdir(mine)
    assert bonus(regelwerk("diff", "@HEAD", ".", "--json")) == [(1, 3)]


def test_a_folder_really_named_so_wins(regelwerk, mine, version):
    write_pack(mine.with_name("mine@HEAD"), version("value: 1", "value: 4"))
    assert bonus(regelwerk("diff", "rules/mine@HEAD", "rules/mine", "--json")) == [(4, 3)]


def test_a_folder_that_was_moved(regelwerk, mine):
    shutil.move("rules", "games")
    assert bonus(regelwerk("diff", "rules/mine@HEAD", "games/mine", "--json")) == [(1, 3)]


def problem(regelwerk, side):
    answer = regelwerk("diff", side, "rules/mine", "--json")
    assert answer.status == 1
    (only,) = answer.json["problems"]
    return only["code"]


@pytest.mark.parametrize(
    ("side", "code"),
    [
        ("rules/mine@nowhere", "unknown-revision"),
        ("rules/mine@HEAD~1..HEAD", "unknown-revision"),
        ("rules/mine@^HEAD", "unknown-revision"),
        ("rules/mine@HEAD~1", "no-pack-at-revision"),
        ("rules/mine@--all", "bad-revision"),
        ("rules/mine@", "bad-revision"),
        ("rules/mine+slow", "unknown-house-rule"),
        ("rules/yours", "no-pack"),
    ],
)
def test_a_side_that_cannot_be_read(regelwerk, mine, side, code):
    assert problem(regelwerk, side) == code


def test_no_repository_and_no_git(regelwerk, mine, tmp_path, monkeypatch):
    (tmp_path / ".git").rename(tmp_path / "aside")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    assert problem(regelwerk, "rules/mine@HEAD") == "no-repository"
    monkeypatch.setenv("PATH", str(mine))
    assert problem(regelwerk, "rules/mine@HEAD") == "no-git"


def test_a_committed_link_is_refused(regelwerk, mine):
    (mine / "examples" / "more.yaml").symlink_to("main.yaml")
    git("add", ".")
    git("commit", "-m", "Add a link")
    assert problem(regelwerk, "rules/mine@HEAD") == "link-at-revision"


def test_nothing_differs(regelwerk, mine):
    answer = regelwerk("diff", mine, mine)
    assert (answer.status, answer.out[:15]) == (0, "Nothing differs")
    assert regelwerk("diff", mine, mine, "--json").json["differs"] is False


def test_wrong_usage(regelwerk, mine):
    assert regelwerk("diff", mine).status == 2
    assert regelwerk("diff", mine, mine, "--json", "--format", "md").status == 2


def test_odds_in_german_and_as_json(regelwerk, mine):
    arguments = "diff", "rules/mine@HEAD", "rules/mine"
    assert "  A stroll: Mittelwert 4,5 -> 6,5\n" in regelwerk(*arguments, "--lang", "de").out
    stroll = regelwerk(*arguments, "--json").json["scenarios"][1]
    assert (stroll["old"]["mean_exact"], stroll["new"]["mean_exact"]) == ("9/2", "13/2")


def test_markdown_keeps_pack_text_as_text(regelwerk, mine, version):
    write_pack(mine, version("A stroll", '"# <b>x</b> @all\\n[a](b)"', "value: 1", "value: 2"))
    out = regelwerk("diff", "rules/mine@HEAD", "rules/mine", "--format", "md").out
    assert "\n### Odds\n" in out
    assert "\n- \\# \\<b\\>x\\</b\\> \\@all \\[a\\](b): mean 4.5 -> 5.5\n" in out
    assert "<b>" not in out
