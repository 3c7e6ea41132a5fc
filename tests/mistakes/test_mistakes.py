"""What editors really type, and all that the terminal then shows. See README.md for the cases."""

import json
import re
import shlex
import shutil
from pathlib import Path
from unicodedata import normalize

import pytest

HERE = Path(__file__).parent
EDIT = re.compile(r'(\S+): (".*") -> (".*")')


def read_cases():
    for path in sorted((HERE / "cases").glob("*.txt")):
        for case in re.split(r"^## ", path.read_text("utf-8"), flags=re.M)[1:]:
            title, _, body = case.partition("\n")
            yield pytest.param(body, id=f"{path.stem}: {title}")


def edit(game, line):
    name, old, new = EDIT.fullmatch(line).groups()
    content = (game / name).read_bytes()
    # A lone surrogate, such as \udcfc, stands for a byte that is not UTF-8.
    old, new = (json.loads(text).encode(errors="surrogateescape") for text in (old, new))
    assert old in content, line
    (game / name).write_bytes(content.replace(old, new, 1))


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(HERE / "game", tmp_path / "game")


@pytest.mark.parametrize("case", list(read_cases()))
def test_case(case, game, regelwerk):
    steps = re.findall(r"^(\S+: \".*)$|^\$ (.*)\n((?:>.*\n)+)", case, re.M)
    assert any(command for _, command, _ in steps)
    for change, command, shown in steps:
        if change:
            edit(game, change)
            continue
        expected = re.sub(r"^> ?", "", shown, flags=re.M)
        answer = regelwerk(*shlex.split(command))
        assert re.sub(r" +$", "", answer.out + answer.err, flags=re.M) == expected
        if re.search(r": (error|Fehler) \[", expected):
            assert answer.status == 1
    if "# Mended\n" in case:
        assert regelwerk("check", "game").status == 0


def test_the_base_pack_has_no_problem(game, regelwerk):
    answer = regelwerk("test", "game", "--json").json
    assert (answer["problems"], answer["passed"], answer["failed"]) == ([], 10, 0)


SAVED = {
    "windows line ends": lambda name, text: text.replace("\n", "\r\n"),
    "byte order mark": lambda name, text: "\ufeff" + text,
    "trailing spaces": lambda name, text: text.replace("\n", "  \n"),
    "no final newline": lambda name, text: text.rstrip(),
    "dashes on top": lambda name, text: "---\n" + text if name.endswith(".yaml") else text,
    "decomposed umlauts": lambda name, text: normalize("NFD", text),
}


def built(regelwerk, pack, out):
    assert regelwerk("build", pack, "--out", out).status == 0
    return {path.name: path.read_bytes() for path in Path(out).rglob("*.py")}


@pytest.mark.parametrize("saved", SAVED)
def test_how_a_file_was_saved_changes_nothing(saved, game, regelwerk):
    clean = built(regelwerk, "game", "clean")
    for path in game.rglob("*.*"):
        path.write_bytes(SAVED[saved](path.name, path.read_text("utf-8")).encode())
    assert built(regelwerk, "game", "again") == clean


def test_other_suffixes_are_read_and_backups_ignored(game, regelwerk):
    (game / "army.yaml").rename(game / "army.yml")
    (game / "travel.yaml").rename(game / "travel.YAML")
    for name in ("army.yaml~", "army.yaml.bak", ".army.yaml.swp", "._army.yaml", "#army.yaml#"):
        (game / name).write_bytes(b"\xff: [")
    folder = game.rename(game.with_name("Mein Spiel für zwei"))
    assert regelwerk("test", folder, "--json").json["passed"] == 10


def test_an_example_notices_a_die_that_gains_a_face(game, regelwerk):
    for old, new in (("W6", "W8"), ("1..6", "1..8"), ("5-6", "5-8")):
        edit(game, f'travel.yaml: "{old}" -> "{new}"')
    (failure,) = regelwerk("test", "game", "--json").json["failures"]
    assert (failure["rule"], failure["dice"]) == ("march", [7])
