"""The generated package as a whole: its imports, its style and its treatment of pack text."""

import importlib
import json

import pytest

from python.linting import assert_clean, folder_of, python
from regelwerk.python.package import MARK

AWKWARD = "\"\"\" \\ ''' \\N{x} {{ 7 }} # type: ignore \x00 \u202e \r\n 龍" * 6 + ' "'


@pytest.fixture(scope="module")
def awkward(build):
    text = json.dumps(AWKWARD.replace("{", "(").replace("}", ")"))
    topic = f"""
        title: {text}
        source: {text}
        types:
          Gem: {{label: {text}, choice: {{ruby: {text}, o: O}}}}
        values:
          most: {{label: {text}, type: 1..9, value: 1, basis: ruling, reason: {text}}}
        rules:
          take: {{label: {text}, inputs: {{amount: {text}}}}}
        refusals:
          greedy: {text}
    """
    rules = "rule take(amount: 0..9) -> 0..9:\n  require amount <= most else greedy\n  give amount"
    return build(topic, rules)


@pytest.fixture(scope="module")
def circular(build):
    return build(
        "values:\n  base: {label: Base, type: 1..9, value: 2}",
        "rule main(n: 0..9) -> 0..99:\n  give other(n) + 1",
        {
            "pack.yaml": "format: 1\nname: tiny\ntitle: Tiny\nlanguage: en\ndocument: Notes\n"
            "topics: [main, records]\n",
            "records.yaml": "title: Other\nsource: Notes\nrules:\n  other: {label: Other}\n",
            "records.rule": "rule other(n: 0..9) -> 0..90:\n  give n * base\n",
        },
    )


def test_every_file_is_marked(game):
    files = [path for path in folder_of(game).iterdir() if path.is_file()]
    assert {"py.typed", "records.py", "main.py", "texts.py"} <= {path.name for path in files}
    assert all(path.read_text("utf-8").startswith(MARK + "\n") for path in files)


def test_everything_public_is_exported(game):
    assert {"Rare", "Share", "LIMIT", "duel", "Dice"} <= set(dir(game))
    assert all(getattr(game, name) is not None for name in game.__all__)
    assert game.Rare is game.Gem and not hasattr(game, "hurt")


def test_calling_a_rule_imports_only_what_it_needs(build):
    package = build(
        "types:\n  Gem: {label: Gem, choice: {ruby: Ruby}}\n"
        "  Bag: {label: Bag, counts: Gem, each: 0..9}",
        "rule half(bag: Bag) -> 0..9:\n  give round up (bag.ruby / 2)",
    )
    name = package.__name__
    script = f"import sys, {name} as game; game.half(game.Bag(3)); print(*sys.modules)"
    loaded = python("-S", "-c", script, folder=folder_of(package).parent).split()
    assert f"{name}.main" in loaded
    assert not {"regelwerk", f"{name}.texts"} & {*loaded}


@pytest.mark.parametrize("first", ["main", "other"])
def test_topics_may_need_each_other_and_share_a_rules_name(circular, first):
    script = f"import {circular.__name__} as game; game.{first}; print(game.main(3), game.other(3))"
    assert python("-c", script, folder=folder_of(circular).parent) == "7 6\n"


def test_pack_text_stays_text(awkward):
    with pytest.raises(awkward.Refusal) as refusal:
        awkward.take(2)
    assert str(refusal.value) == AWKWARD.replace("{", "(").replace("}", ")")
    assert '""" \\' in importlib.import_module(f"{awkward.__name__}.main").__doc__
    for path in folder_of(awkward).glob("*.py"):
        assert path.read_text("utf-8").replace("\n", "").isprintable()


def test_output_passes_ruff_and_mypy(game, awkward, circular, request, tmp_path):
    assert_clean([game, awkward, circular], request.config.rootpath, tmp_path)


def test_output_does_not_depend_on_hash_order(request):
    script = (
        "from pathlib import Path; from packs import *; from regelwerk.python.package import *\n"
        "texts = [Path('python/every_form', n).read_text() for n in ('main.yaml', 'main.rule')]\n"
        "print(ascii(generate(checked(pack_files(*texts)))))"
    )
    tests = request.config.rootpath / "tests"
    first, second = (python("-c", script, folder=tests, PYTHONHASHSEED=seed) for seed in "12")
    assert first == second
