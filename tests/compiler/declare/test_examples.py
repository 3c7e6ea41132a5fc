import pytest

from packs import checked, errors, pack_files

RULES = """
    rule double(n: 0..9) -> 0..18:
      give twice(n)
    helper twice(n: 0..9) -> 0..18:
      give n * 2
    rule throw() -> 1..6:
      give roll d6
"""


def with_examples(text, name="examples/main.yaml"):
    return pack_files("", RULES, {name: text})


def test_reads_examples():
    text = """
        double:
          - {given: {N: 2}, expect: 4, quoted: Page 3}
          - {given: {n: 10}, refused: out_of_range}
        throw:
          - {dice: [5], expect: 5}
    """
    examples = checked(with_examples(text)).examples
    assert [(e.rule, e.given, e.dice, e.expect, e.refused, e.quoted) for e in examples] == [
        ("double", {"n": 2}, (), 4, None, "Page 3"),
        ("double", {"n": 10}, (), None, "out_of_range", None),
        ("throw", {}, (5,), 5, None, None),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("doubel: [{given: {n: 1}, expect: 2}]", "unknown-rule"),
        ("twice: [{given: {n: 1}, expect: 2}]", "example-of-helper"),
        ("double: [{given: {n: 1}, expect: 2, in_book: first}]", "not-yes-or-no"),
        ("double: [{expect: 2}]", "missing-input"),
        ("double: [{given: {m: 1}, expect: 2}]", "unknown-input"),
        ("double: [{given: {n: 10}, expect: 2}]", "out-of-range"),
        ("double: [{given: {n: 1}, expect: zwei}]", "not-a-whole-number"),
        ("double: [{given: {n: 1}, refused: never}]", "unknown-refusal"),
        ("double: [{given: {n: 1}, dice: [1], expect: 2}]", "dice-not-rolled"),
    ],
)
def test_a_faulty_example_is_one_problem(text, code):
    assert [problem.code for problem in errors(with_examples(text))] == [code]


def test_a_house_rule_brings_its_examples_only_when_applied():
    text = "label: H\nexamples:\n  double: [{given: {n: 1}, expect: 2}]"
    files = with_examples(text, "house-rules/own.yaml")
    assert checked(files).examples == ()
    assert [example.house_rule for example in checked(files, "own").examples] == ["own"]
