"""The commands in the manual work, and print what it shows. `…` stands for what is left out."""

import re
import shlex
import shutil
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^(?:`(?P<file>\S+)`:\n\n)?```(?P<kind>\w*)\n(?P<text>.*?)^```$", re.M | re.S)


def blocks(page):
    return list(BLOCK.finditer((ROOT / page).read_text(encoding="utf-8")))


def arguments(command):
    program, *rest = shlex.split(command, comments=True)
    assert program == "regelwerk", command
    return rest


def shows(shown, output):
    pattern = "".join(
        r"(?:.*\n)*?" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + r"\n"
        for line in shown.splitlines()
    )
    return bool(re.fullmatch(pattern, re.sub(r" +$", "", output, flags=re.M)))


def write_files(page):
    for block in blocks(page):
        if block["file"]:
            Path(block["file"]).parent.mkdir(parents=True, exist_ok=True)
            Path(block["file"]).write_text(block["text"], encoding="utf-8")


def replay(page, regelwerk):
    session = "".join(block["text"] for block in blocks(page) if block["kind"] == "console")
    before, *exchanges = re.split(r"^\$ ", session, flags=re.M)
    assert exchanges and not before
    for exchange in exchanges:
        command, shown = exchange.split("\n", 1)
        status, out, err = regelwerk(*arguments(command))
        assert shows(shown, out + err), f"$ {command}\n{out}{err}"
        assert status == bool(re.search(r": error \[|^Refused", shown, re.M)), command


@pytest.fixture
def shipped_games(tmp_path):
    shutil.copytree(ROOT / "rules", tmp_path / "rules")


def test_only_what_is_marked_may_be_left_out():
    assert shows("a\n…\nd: …\n", "a\nb\nc\nd: 1\n")
    assert not shows("a\nc\n", "a\nb\nc\n")
    assert not shows("…\nb\n", "a\nb\nc\n")
    assert not shows("…\n1.5\n", "a\n125\n")


def test_the_tutorial(regelwerk):
    write_files("docs/tutorial.md")
    replay("docs/tutorial.md", regelwerk)


@pytest.mark.usefixtures("shipped_games")
def test_the_readme(regelwerk):
    replay("README.md", regelwerk)


@pytest.mark.usefixtures("shipped_games")
def test_the_page_on_balance(regelwerk):
    replay("docs/balance.md", regelwerk)


def test_a_table_becomes_a_deck(regelwerk):
    table, additions, rule = (block["text"] for block in blocks("docs/import.md")[1:4])
    Path("cards.csv").write_text(table, "utf-8")
    assert regelwerk("init", "rules/mine", "--from", "cards.csv").status == 0
    types, rules = re.split("^(?=rules:)", additions, flags=re.M)
    topic = Path("rules/mine/cards.yaml")
    topic.write_text(topic.read_text("utf-8").replace("types:\n", types) + rules, "utf-8")
    topic.with_suffix(".rule").write_text(rule, "utf-8")
    replay("docs/import.md", regelwerk)


def test_the_cookbook(regelwerk, tmp_path):
    pack = shutil.copytree(ROOT / "docs/cookbook", tmp_path / "docs/cookbook")
    recipes = "".join(file.read_text("utf-8") for file in pack.glob("*.rule"))
    assert all(b["text"] in recipes for b in blocks("docs/cookbook.md") if not b["kind"])
    replay("docs/cookbook.md", regelwerk)
    assert regelwerk("check", pack, "--json").json["problems"] == []
    assert regelwerk("test", pack).status == 0


@pytest.mark.usefixtures("shipped_games")
@pytest.mark.parametrize("guide", ["editors", "editors.de", "translators", "translators.de"])
def test_a_guide(regelwerk, guide):
    script = "".join(block["text"] for block in blocks(f"docs/{guide}.md") if block["kind"] == "sh")
    commands = [words for words in map(arguments, script.splitlines()) if words[0] != "edit"]
    assert commands
    for words in commands:
        answer = regelwerk(*words)
        if answer.status and "--accept" in words:
            failures = regelwerk(*words, "--json").json["failures"]
            assert failures and all(example["quoted"] for example in failures)
        else:
            assert answer.status == 0, (words, answer)


@cache
def challenger_wins(red, blue, compared):
    """The tutorial's duel, from its rule text, by going through every throw."""
    if not red or not blue:
        return Fraction(red > 0)
    losses = Counter()
    for dice in product(range(1, 7), repeat=red + blue):
        best = (sorted(side, reverse=True)[:compared] for side in (dice[:red], dice[red:]))
        won = [ours > others for ours, others in zip(*best, strict=False)]
        losses[won.count(False), won.count(True)] += 1
    return sum(
        Fraction(ways, losses.total()) * challenger_wins(red - lost, blue - cut, compared)
        for (lost, cut), ways in losses.items()
    )


@pytest.mark.parametrize("compared", [1, 2])
def test_the_tutorials_odds_match_a_count_of_every_throw(regelwerk, compared):
    write_files("docs/tutorial.md")
    regelwerk("set", "rules/kites", "best_dice", compared)
    odds = regelwerk("odds", "rules/kites", "duel", "ours=3", "others=3", "--json").json
    chances = {outcome["value"]: outcome["probability"] for outcome in odds["outcomes"]}
    assert chances["challenger"] == pytest.approx(challenger_wins(3, 3, compared), abs=1e-6)
