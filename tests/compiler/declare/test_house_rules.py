import pytest

TOPIC = """\
types:
  Good: {label: Ware, choice: {wood: Holz, iron: Eisen}}
  Goods: {label: Waren, counts: Good, each: 0..9}
values:
  limit: {label: Limit, type: 1..9, value: 7}
  cost: {label: Kosten, by: {size: 1..5}, type: Goods, rows: {1-4: {wood: 1}, 5: {iron: 2}}}
"""


def files(**changes):
    return {
        f"house-rules/{name}.yaml": f"label: H\nvalues:\n  {c}\n" for name, c in changes.items()
    }


def test_changes_apply_only_when_asked_for(read):
    more = files(a="Cost.1..4.IRON: 3", b="cost.5: {wood: 4}", c="limit: 2")
    declared, problems = read(TOPIC, more, ["a", "b", "a"])
    assert not problems
    assert declared.applied == ("a", "b")
    assert {path: (cell.data, cell.house_rule) for path, cell in declared.cells.items()} == {
        "limit": (7, None),
        "cost.1-4.wood": (1, None),
        "cost.1-4.iron": (3, "a"),
        "cost.5.wood": (4, "b"),
        "cost.5.iron": (0, "b"),
    }
    assert declared.values["cost"].data.rows[range(1, 5)] == {"wood": 1, "iron": 3}
    assert declared.cells["cost.1-4.iron"].node.place.source.name == "house-rules/a.yaml"


@pytest.mark.parametrize("applied", [[], ["a"]])
@pytest.mark.parametrize(
    ("change", "code", "remedy"),
    [
        ("limt: 2", "unknown-value", "limit"),
        ("cost.5.Holz: 2", "unknown-member", "wood"),
        ("cost.2.wood: 2", "unknown-row", "cost.1-4"),
        ("limit.x: 2", "path-too-long", "limit"),
        ("limit: 99", "out-of-range", "range"),
    ],
)
def test_a_faulty_change_is_a_problem_applied_or_not(read, applied, change, code, remedy):
    _, [problem] = read(TOPIC, files(a=change), applied)
    assert (problem.code, problem.place.source.name) == (code, "house-rules/a.yaml")
    assert remedy in problem.remedy.render("en")


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_two_house_rules_may_not_set_one_cell(read, order):
    more = files(a="cost.5: {wood: 4}", b="cost.5.iron: 1")
    assert not read(TOPIC, more, order[:1])[1]
    _, [problem] = read(TOPIC, more, list(order))
    assert problem.code == "house-rule-conflict"


def test_an_unknown_house_rule_lists_those_there_are(read):
    _, [problem] = read(TOPIC, files(fast="limit: 1", slow="limit: 9"), ["quick"])
    assert "fast, slow" in problem.remedy.render("en")
