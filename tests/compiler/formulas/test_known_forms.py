"""A word that the language lacks is told so, with the nearest form that exists."""

from contextlib import suppress

import pytest
from lark import UnexpectedInput

from packs import errors, pack_files
from regelwerk.compiler.formulas.grammar import formula_parser
from regelwerk.compiler.formulas.known_forms import FORMS

TOPIC = (
    "values:\n  limit: {label: L, type: 0..9, value: 1}\n  total: {label: T, type: 0..9, value: 1}"
)
SETTINGS = ("give {}", "{}", "{} give x", "contest between a and b: {} until c give x")


def problem_in(body, more=""):
    rule = f"{more}rule probe(n: 0..9, xs: list of 1..5 (0..9)) -> 0..99:\n  {body}\n"
    (problem,) = errors(pack_files(TOPIC, rule))
    return problem


def parses(body):
    with suppress(UnexpectedInput):
        return formula_parser().parse(f"rule r() -> T: {body}")


@pytest.mark.parametrize("spelling", FORMS)
def test_each_listed_form_exists(spelling):
    assert any(parses(setting.format(spelling)) for setting in SETTINGS)


def test_each_keyword_is_in_a_listed_form():
    parser = formula_parser()
    listed = {token.type for spelling in FORMS for token in parser.lex(spelling)}
    keywords = {t.name for t in parser.terminals if t.priority > 1 or t.pattern.value.isalpha()}
    assert keywords - listed <= {"RULE", "HELPER", "CONSTRAINT", "WITH"}


@pytest.mark.parametrize(
    ("body", "written", "nearest"),
    [
        ("give max(n, 1)", "max(…)", "x but at least y"),
        ("give max of xs", "max of", "highest of list"),
        ("give n but max 3", "but max", "x but at least y"),
        ("give sum of sort xs", "sort", "sorted from high to low"),
        ("let ys = sort(xs)\n  give 1", "sort(…)", "sorted from high to low"),
        ("let ys = shuffle xs\n  give 1", "shuffle", "draw n from deck"),
        ("shuffle xs\n  give 1", "shuffle", "draw n from deck"),
        ("give roll 3d6 reroll 1", "reroll", "rerolling each 1"),
        ("give roll 3d6\n    reroll 1", "reroll", "rerolling each 1"),
        ("give reroll d6", "reroll", "rerolling each 1"),
        ("give average of xs", "average of", "sum of list / number of list"),
        ("give if n is average of xs then 1 else 0", "average of", "sum of list /"),
        ("while n > 0: n becomes n - 1\n  give n", "while", "repeat: name becomes x until"),
        (
            "let m = n\n  while m > 0:\n    m becomes m - 1\n  give m",
            "while",
            "repeat: name becomes x until",
        ),
        ("give n mod 2", "mod", "a - b * round down (a / b)"),
        ("give (n mod 2)", "mod", "a - b * round down (a / b)"),
        ("give n divided by 2", "divided", "a / b"),
        ("return n", "return", "give x"),
        ("give higest of xs", "higest of", "highest of list"),
        ("give variance of xs", "variance of", "The manual lists all forms"),
    ],
)
def test_a_word_that_the_language_lacks(body, written, nearest):
    problem = problem_in(body)
    assert problem.cause.render("en") == f"There is no such form as “{written}”."
    assert problem.cause.render("de") == f"Eine Form „{written}“ gibt es nicht."
    assert nearest in problem.remedy.render("en")


@pytest.mark.parametrize("body", ["give n limit", "give total n", "let max = 1\n  give max n"])
def test_a_missing_sign_between_known_names_is_no_missing_form(body):
    assert "no sign such as +" in problem_in(body).remedy.render("en")


def test_a_misspelt_rule_is_no_missing_form():
    problem = problem_in("give mean(n)", "helper means(n: 0..9) -> 0..9: give n\n")
    assert problem.remedy.render("en") == "Did you mean “means”?"
