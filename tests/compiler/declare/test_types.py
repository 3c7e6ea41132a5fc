import pytest

from regelwerk.compiler.declare.names import check_name
from regelwerk.compiler.declare.type_syntax import read_type
from regelwerk.model.notation import write_type
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place, Source
from regelwerk.model.types import Choice, ListType, Whole

PLACE = Place(Source("x", "x", ""), 0, 0)
UNIT = "types:\n  Unit: {label: Einheit, choice: {a: A, b: B, c: C}}\n"


def codes(problems):
    return [problem.code for problem in problems]


@pytest.mark.parametrize(
    "text",
    [
        "-3..99", "fraction 0..3/2", "0..48 in steps of 1/2", "yes/no", "die", "order of Unit",
        "list of Unit", "list of 1..3 Unit", "list of 0..5 (1..6)", "list of 10..16",
        "list of 0..4 in steps of 1/2", "list of list of Unit",
    ],
)  # fmt: skip
def test_a_type_is_written_as_it_is_read(read, text):
    declared, _ = read(UNIT)
    assert write_type(read_type(text, PLACE, declared.types, set(), of_value=True)) == text


def test_a_lone_range_describes_the_items():
    assert read_type("list of 1 .. 6", PLACE, {}, set()) == ListType(Whole(1, 6), 0, 100)


@pytest.mark.parametrize(
    ("type", "code"),
    [
        ("type: 9..1", "empty-range"),
        ("type: 0..1.000", "not-a-whole-number"),
        ("type: 0..9999999999999", "number-too-large"),
        ("type: 1..9 in steps of 2", "bad-step"),
        ("type: 0..9 in steps of 0", "bad-step"),
        ("type: 1-9", "unknown-type"),
        ("type: Einheit", "unknown-type"),
        ("type: list of die", "type-only-for-values"),
        ("fields: {f: {label: F, type: order of Unit}}", "type-only-for-values"),
        ("type: list of 0..10001 Unit", "list-too-long"),
        ("type: " + "list of " * 17 + "Unit", "type-too-deep"),
        ("type: list of Odd", "cyclic-type"),
        ("counts: Unit, each: yes/no", "counts-not-whole"),
        ("part_of: Unit, only: [z]", "unknown-member"),
        ("choice: {a: A, A: B}", "duplicate-key"),
        ("fields: {f: {label: F, type: 0..1, default: 2}}", "out-of-range"),
        ("rows_of: nothing", "unknown-value"),
        ("rows_of: x", "not-its-table"),
    ],
)
def test_a_faulty_type_is_reported_once(read, type, code):
    uses = "  Odds: {label: O, type: list of Odd}\nvalues:\n  x: {label: X, type: Odds, value: []}"
    declared, problems = read(f"{UNIT}  Odd: {{label: O, {type}}}\n{uses}")
    assert codes(problems) == [code]
    assert declared.faulty == {"Odd", "Odds", "x"}


def test_types_come_in_any_order_however_long_the_chain(read):
    chain = "".join(f"  Ty{n}: {{label: T, type: Ty{n + 1}}}\n" for n in range(1500))
    declared, problems = read(f"{UNIT}{chain}  Ty1500: {{label: T, part_of: Unit, only: [c, a]}}")
    assert not problems
    assert declared.types["Ty0"].type == Choice("Unit", ("a", "c"))
    assert list(declared.types)[:3] == ["Unit", "Ty0", "Ty1"]


def test_a_record_may_not_unfold_without_bound(read):
    field = "{{label: F, type: Ty{}}}".format
    levels = "".join(
        f"  Ty{n + 1}: {{label: T, fields: {{a: {field(n)}, b: {field(n)}}}}}\n" for n in range(40)
    )
    _, [problem] = read(f"types:\n  Ty0: {{label: T, type: 0..1}}\n{levels}")
    assert (problem.code, problem.place.text) == ("record-too-large", "Ty10")


CARDS = """\
types:
  Card: {label: Karte, rows_of: cards, choice: {practice: Übung}}
  Hand: {label: Hand, counts: Card, each: 0..9}
values:
  cards:
    label: Karten
    by: {card: Card}
    type: 0..9
    practice_rows: [Practice]
    rows: {practice: 1, %s: 2}
"""


def test_a_new_row_is_a_new_member(read):
    declared, problems = read(CARDS % "Dark_Elves")
    card = declared.types["Card"]
    assert not problems
    assert card.type.members == ("practice", "dark_elves")
    assert [text.wording for text in card.amounts.values()] == ["{n} Übung", "{n} Dark elves"]
    assert declared.values["cards"].practice_rows == ("practice",)


def test_a_row_that_is_no_name_gets_one_suggested(read):
    _, [problem] = read(CARDS % "Große Bären")
    assert problem.remedy.render("en") == "Write “grosse_baeren”."


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        ("pack", "my_game round", "random class regelwerk My-Game"),
        ("type", "Unit HPPool", "unit HP None Exception Dice Ein_Typ"),
        ("value", "order iffy type max dice", "class give d6 w10 a_ a__b _a größe " + "a" * 61),
        ("input", "die", "dice"),
        ("member", "no null class if d6", "3rd a_"),
        ("refusal", "too_far", "out_of_range too_few_dice"),
    ],
)
def test_names(kind, good, bad):
    for name in good.split():
        check_name(name, PLACE, kind)
    for name in bad.split():
        with pytest.raises(Mistake):
            check_name(name, PLACE, kind)


def test_a_rule_and_a_value_may_not_share_a_name(read):
    _, [problem] = read("values:\n  x: {label: X, type: 0..1, value: 1}\nrules:\n  x: {label: X}")
    assert (problem.code, problem.place.line, problem.notes[0].place.line) == (
        "duplicate-name",
        4,
        2,
    )


def test_an_item_needs_a_source_and_a_ruling_a_reason(read):
    _, problems = read("title: T\nrules:\n  x: {label: X, basis: ruling}")
    assert sorted(codes(problems)) == ["missing-reason", "missing-source"]


@pytest.mark.parametrize(("code", "expected"), [("fr", []), ("Deutsch", ["unknown-language"])])
def test_the_language_must_be_known(read, code, expected):
    pack = f"format: 1\nname: tiny\ntitle: T\nlanguage: {code}\ndocument: D\ntopics: [main]\n"
    assert codes(read("", {"pack.yaml": pack})[1]) == expected
