"""Any text gives a tree or one plain problem, whatever has become of the saved parser."""

import os
import re
from random import Random

import pytest
from lark import Lark, Token

from packs import checked, pack_files
from regelwerk.compiler.formulas.grammar import parser_for
from regelwerk.compiler.formulas.parser import parse_file
from regelwerk.model.source import Source

DECLARATIONS = [
    "constraint low: a < 5 and not (b or c)  # comment",
    "constraint sound(card: Card): card.rout is at most card.kill",
    "helper nothing() -> list of 0..5 (1..6): give []",
    """rule all(a: 0..9, b: yes/no,) -> Count:
      let x: -1..9 = round up (a / 2) but at least -1
      require a not in 1..4 else refused
      if b: give Army(archer: 1, monster: 2) with (archer: 50%) otherwise:
      repeat a times: x becomes x * table[a, b] + sum of first 2 of row
      repeat for each u in Unit: x becomes pick 2 from army by order
      give f(y, z) for each y in ys paired with z in zs where y is not z""",
    """rule fight(a: Side, b: Side) -> Side:
      contest between a and b:
        for each step in steps:
          when step is rally: each side becomes if c then side else rally(side)
        each side deals roll 3d6 keep highest 2 counting at least 4
        then takes won = mine > theirs and becomes hit(side, roll n of die as list)
      until is_out(side)
      give a""",
]
GREETING = 'start: "hello" /[A-Z]/'


def parsed(text):
    problems = []
    return list(parse_file("main", Source("main.rule", "main.rule", text), problems)), problems


@pytest.mark.parametrize("text", DECLARATIONS)
def test_a_tree_spans_its_declaration(text):
    (declaration,), problems = parsed(text)
    assert not problems
    assert declaration.place(declaration.phrase).text == text.removesuffix("  # comment")


@pytest.mark.parametrize("text", DECLARATIONS)
def test_damage_is_explained_without_the_grammars_own_terms(text):
    random = Random(1)
    words = [*re.findall(r"\w+|\S", " ".join(DECLARATIONS)), "§", "", "\n", "\0"]
    for _attempt in range(100):
        pieces = re.findall(r"\w+|\W", text)
        pieces[random.randrange(len(pieces))] = random.choice(words)
        declarations, problems = parsed("".join(pieces))
        assert len(problems) == sum(not declaration.phrase for declaration in declarations)
        for problem in problems:
            assert not re.search(r"\\|[A-Z]{3}", problem.remedy.render("en"))


def test_a_missing_phrase_is_spelt_out():
    text = "rule f(a: S) -> S:\n  contest between a and b:\n    each side deals 1 then takes n\n"
    (problem,) = parsed(text + "  until yes\n  give a")[1]
    assert (problem.place.line, problem.remedy.render("en")) == (3, "“and becomes” belongs here.")


def test_none_of_larks_tokens_reaches_the_model():
    """Its `repr` is not a string's, which would spoil generated code."""
    topic = "types:\n  Box: {label: Box, fields: {size: {label: Size, type: 0..9}}}\n"
    rules = """constraint small(box: Box): box.size is at most 9
helper total(row: list of 0..3 (0..1)) -> 0..3: give sum of (x for each x in row)
rule grown(box: Box) -> Box:
  require box.size is less than 5 else too_big
  let more = total([1, 1, 0])
  give box with (size: box.size + more)"""
    topic += "refusals: {too_big: No}\nconstraints: {small: Small}\nrules: {grown: {label: Grown}}"
    pack = checked(pack_files(topic, rules))
    assert "too_big" in (written := repr((pack.rules, pack.constraints)))
    assert f"{Token.__name__}(" not in written


def greets(parser):
    return parser.parse("helloA").children == ["hello", "A"]


def test_the_saved_parser_is_used_until_the_grammar_changes(tmp_path, monkeypatch):
    parser_for(GREETING, tmp_path)
    assert parser_for('start: "bye"', tmp_path).parse("bye").children == ["bye"]
    monkeypatch.setattr(Lark, "__init__", None)
    assert greets(parser_for(GREETING, tmp_path))


def test_a_damaged_file_is_replaced(tmp_path):
    parser_for(GREETING, tmp_path)
    (saved,) = tmp_path.iterdir()
    saved.write_bytes(saved.read_bytes()[:100])
    assert greets(parser_for(GREETING, tmp_path))
    with saved.open("rb") as file:
        assert greets(Lark.load(file))


def test_a_folder_that_cannot_be_made_is_no_obstacle(tmp_path):
    (tmp_path / "file").touch()
    assert greets(parser_for(GREETING, tmp_path / "file" / "cache"))


@pytest.mark.skipif(os.name == "nt", reason="needs file modes")
def test_a_folder_that_others_can_write_to_is_not_read(tmp_path):
    parser_for(GREETING, tmp_path)
    (saved,) = tmp_path.iterdir()
    with saved.open("wb") as file:
        Lark('start: "bye"', parser="lalr").save(file)
    tmp_path.chmod(0o777)
    assert greets(parser_for(GREETING, tmp_path))
