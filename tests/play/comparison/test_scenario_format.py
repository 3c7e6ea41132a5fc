import pytest

from packs import checked, errors
from regelwerk.compiler.pipeline import check_pack


def test_a_scenario_is_read_and_its_numbers_are_no_values(version):
    pack, problems = check_pack(version())
    assert pack.scenarios["chop"][1:4] == ("strike", {"tool": "axe"}, ("lands",))
    assert pack.wording["en"]["scenario.chop.label"] == "1 axe"
    assert problems == []


def test_names_may_be_typed_in_any_case(version):
    pack = checked(version("rule: strike", "rule: Strike", "of: lands", "of: Lands"))
    assert pack.scenarios["chop"][1:4] == ("strike", {"tool": "axe"}, ("lands",))


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("rule: strike", "rule: strik", "unknown-rule"),
        ("rule: strike", "rule: needed", "example-of-helper"),
        ("rule: strike, ", "", "missing-key"),
        ("given: {tool: axe}, of", "of", "missing-input"),
        ("given: {tool: axe}, of", "given: {tol: axe}, of", "unknown-input"),
        ("given: {tool: axe}, of", "given: {tool: ax}, of", "unknown-member"),
        ("of: lands", "of: land", "unknown-field"),
        ("of: lands", "of: lands.well", "path-too-long"),
        ("rule: walk", "rule: walk, of: lands", "path-too-long"),
        ("  chop:", "  Chop:", "bad-name"),
        ("needed(tool))", "neded(tool))", "unknown-name"),
    ],
)
def test_one_mistake_gives_one_problem(version, old, new, code):
    assert [problem.code for problem in errors(version(old, new))] == [code]
