"""A calculation after a form's last operand needs brackets where it could be read two ways."""

import pytest

from packs import checked, errors, pack_files

TOPIC = """
types:
  Unit: {label: Unit, choice: {archer: Archer, knight: Knight}}
  Army: {label: Army, counts: Unit, each: 0..9}
"""


def pack(formula):
    inputs = "n: 1..2, x: fraction 0..2, xs: list of 2 (1..6), army: Army"
    return pack_files(TOPIC, f"rule go({inputs}) -> 0..1:\n  let it = {formula}\n  give 0")


@pytest.mark.parametrize(
    ("formula", "inner", "outer"),
    [
        (
            "roll 3d6 counting at least 4 + n",
            "roll 3d6 counting at least (4 + n)",
            "(roll 3d6 counting at least 4) + n",
        ),
        (
            "1 + roll 3d6 counting at most n * 2",
            "roll 3d6 counting at most (n * 2)",
            "(roll 3d6 counting at most n) * 2",
        ),
        (
            "-roll 4d6 keep highest 3 - n",
            "roll 4d6 keep highest (3 - n)",
            "(roll 4d6 keep highest 3) - n",
        ),
        (
            "roll 4d6 drop lowest n  # why\n + 1",
            "roll 4d6 drop lowest (n + 1)",
            "(roll 4d6 drop lowest n) + 1",
        ),
        (
            "roll d6 counting at least n but at least 2",
            "roll d6 counting at least (n but at least 2)",
            "(roll d6 counting at least n) but at least 2",
        ),
        ("first n of xs + xs", "first n of (xs + xs)", "(first n of xs) + xs"),
        ("round up x * n", "round up (x * n)", "(round up x) * n"),
    ],
)
def test_the_problem_shows_both_bracketings_and_each_works(formula, inner, outer):
    (problem,) = errors(pack(formula))
    assert problem.code == "unclear-binding"
    assert problem.remedy.render("en") == f"Write “{inner}” or “{outer}”."
    checked(pack(inner))
    checked(pack(outer))


@pytest.mark.parametrize(
    "formula",
    [
        "roll 2d6 + 1",
        "roll n d6 * 2",
        "1 + roll 4d6 keep highest 3",
        "roll 3d6 counting at least 4 is at least 2",
        "roll 4d6 keep highest 3 as list + xs",
        "sum of first n of xs + 1",
        "round up (n / 2) * 2",
        "round up x + 1",
        "pick n + 1 from army by Unit + army",
        "first (round up (n / (1 + 1))) of xs",
    ],
)
def test_what_has_one_reading_needs_no_brackets(formula):
    checked(pack(formula))


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("pick n from army by [archer] + [knight]", "pick n from army by ([archer] + [knight])"),
        ("roll 4d6 keep highest n + 1 counting at least 4", "keep highest (n + 1)"),
    ],
)
def test_what_works_only_with_brackets_says_so(formula, advice):
    (problem,) = errors(pack(formula))
    assert advice in problem.remedy.render("en")
