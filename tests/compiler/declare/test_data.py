from fractions import Fraction

import pytest

from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model.notation import json_data, write_data
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Source
from regelwerk.model.types import Die

TYPES = """\
types:
  Unit: {label: Einheit, choice: {archer: Bogenschütze, Rider: Reiter, no: Nein, null: Null}}
  Shooter: {label: Schütze, part_of: Unit, only: [no, archer]}
  Army: {label: Armee, counts: Shooter, each: 0..9}
  Crew: {label: Mannschaft, counts: Shooter, each: 1..9}
  Card:
    label: Karte
    fields:
      rout: {label: Flucht, type: 1..20}
      kill: {label: Tod, type: 1..20, default: 9}
      share: {label: Anteil, type: fraction 0..9, default: 1}
"""


def value(type, text):
    return f"{TYPES}values:\n  x:\n    label: X\n    type: {type}\n    value: {text}\n"


def table(by, rows, type="0..9"):
    return f"{TYPES}values:\n  x:\n    label: X\n    by: {by}\n    type: {type}\n    rows: {rows}\n"


def node(text):
    return parse_yaml(Source("x", "x", f"x: {text}")).entries["x"]


@pytest.mark.parametrize(
    ("type", "text", "expected"),
    [
        *(("0..99", text, 7) for text in ('"7"', "+7", "07", "7.0", "7,0")),
        ("0..99", "010", 10),
        ("-9..9", "−3", -3),
        *(("yes/no", text, True) for text in ("ja", "yes", "TRUE")),
        ("yes/no", "Nein", False),
        *(("fraction 0..9", text, Fraction(3, 2)) for text in ("1,5", "1.5", "3/2", "150 %")),
        ("fraction 0..1", "50%", Fraction(1, 2)),
        ("fraction 0..1", ".5", Fraction(1, 2)),
        ("fraction 0..9", "1.125", Fraction(9, 8)),
        ("0..48 in steps of 1/2", "6.5", Fraction(13, 2)),
        *(("Unit", text, "archer") for text in ("Archer", "ARCHER")),
        *(("Unit", text, text) for text in ("no", "null", "rider")),
        ("die", "W4", Die((1, 2, 3, 4))),
        ("die", "[2, 0, 0]", Die((0, 0, 2))),
        ("order of Shooter", "[no, archer]", ["no", "archer"]),
        ("list of 0..5 (1..6)", "[6, 1]", [6, 1]),
        ("Army", "{Archer: 2}", {"archer": 2, "no": 0}),
        ("Card", "{ROUT: 3}", {"rout": 3, "kill": 9, "share": 1}),
        ("Card", "{share: 1,5, rout: 3}", {"rout": 3, "kill": 9, "share": Fraction(3, 2)}),
    ],
)
def test_reads_what_people_type_and_what_it_writes(read, type, text, expected):
    declared, problems = read(value(type, text))
    assert not problems
    x = declared.values["x"]
    assert x.data == expected
    assert read_data(node(write_data(x.data)), x.type, declared) == expected


@pytest.mark.parametrize(
    ("type", "text", "code"),
    [
        *(("0..9999", t, "not-a-whole-number") for t in ("1,5", "zwei", "3:1", "50%", "²", "1e3")),
        ("0..9999", "", "missing-value"),
        ("0..9999", "1.000", "ambiguous-number"),
        ("fraction 0..9999", "1,500", "ambiguous-number"),
        ("0..9", "10", "out-of-range"),
        pytest.param("0..9", "9" * 5000, "number-too-large", id="5000 digits"),
        ("fraction 0..1", "0.0000000000001", "number-too-large"),
        ("fraction 0..1", "1/0", "not-a-number"),
        ("0..9 in steps of 1/2", "1.25", "off-step"),
        ("yes/no", "1", "not-yes-or-no"),
        ("0..9", "[1]", "wrong-shape"),
        ("Army", "3", "wrong-shape"),
        ("Shooter", "rider", "member-not-allowed"),
        ("die", "2d6", "not-a-die"),
        *(("die", text, "die-faces") for text in ("d0", "d1001", "[]")),
        ("order of Shooter", "[archer]", "incomplete-order"),
        ("order of Shooter", "[archer, Archer]", "incomplete-order"),
        ("order of Shooter", "[archr, no]", "unknown-member"),
        ("list of 1..2 Unit", "[]", "list-length"),
        ("list of fraction 0..9", "[1,5, 2]", "ambiguous-comma"),
        ("Army", "{archer: 1, Archer: 2}", "duplicate-key"),
        ("Crew", "{archer: 1}", "missing-field"),
        ("Card", "{kill: 3}", "missing-field"),
        ("Card", "{ruot: 3}", "unknown-field"),
        ("Card", "{rout: 1,5}", "not-a-whole-number"),
    ],
)
def test_one_mistake_gives_one_problem(read, type, text, code):
    declared, problems = read(value(type, text))
    assert [problem.code for problem in problems] == [code]
    assert "x" in declared.faulty and "x" not in declared.values


@pytest.mark.parametrize("typed", ["archr", "Bogenschütze"])
def test_suggests_the_name_for_a_typo_or_a_label(read, typed):
    _, [problem] = read(value("Army", f"{{{typed}: 1}}"))
    assert problem.place.text == typed
    assert problem.remedy.render("en") == "Did you mean “archer”?"


@pytest.mark.parametrize(
    ("by", "rows", "code", "named"),
    [
        ("{n: 1..6}", "{1-2: 0, 5..6: 1}", "missing-row", "3-4"),
        ("{n: 1..6}", "{1-4: 0, 4-6: 1}", "overlapping-rows", "4"),
        ("{n: 1..2}", "{1: 0, 01: 1, 2: 1}", "overlapping-rows", "1"),
        ("{n: 1..2}", "{1-3: 0}", "row-out-of-range", "1-3"),
        ("{n: 1..2}", "{2-1: 0}", "empty-range", "2"),
        ("{n: 1..1000000000000}", "{1: 0}", "missing-row", "2-1000000000000"),
        ("{u: Shooter}", "{archer: 0}", "missing-row", "no"),
        ("{u: Shooter}", "{archr: 0, no: 1}", "unknown-member", "archr"),
        ("{u: Shooter}", "{archer: 0, Archer: 0, no: 1}", "overlapping-rows", "archer"),
        ("{b: yes/no}", "{ja: 0}", "missing-row", "no"),
        ("{b: Card}", "{ja: 0}", "bad-table-key", "Card"),
    ],
)
def test_rows_cover_each_key_once(read, by, rows, code, named):
    _, [problem] = read(table(by, rows))
    assert problem.code == code
    assert named in problem.cause.render("en")


def test_reports_every_faulty_cell(read):
    _, problems = read(table("{n: 1..3}", "{1: zwei, 2: 5, 3: 77}"))
    assert [problem.place.text for problem in problems] == ["zwei", "77"]


def test_cells_are_the_editable_leaves(read):
    rows = "{-2..-1: {ja: {archer: 1}, nein: {}}}"
    declared, _ = read(table("{n: -2..-1, b: yes/no}", rows, "Army"))
    assert {path: (cell.data, cell.is_written) for path, cell in declared.cells.items()} == {
        "x.-2--1.yes.archer": (1, True),
        "x.-2--1.yes.no": (0, False),
        "x.-2--1.no.archer": (0, False),
        "x.-2--1.no.no": (0, False),
    }
    x = declared.values["x"]
    assert read_data(node(write_data(x.data)), x.type, declared) == x.data


def test_ranges_can_be_left_to_the_generated_code(read):
    declared, _ = read(TYPES)
    shooter, crew = declared.types["Shooter"].type, declared.types["Crew"].type
    assert read_data(node("rider"), shooter, declared, in_range=False) == "rider"
    assert read_data(node("{no: 50}"), crew, declared, in_range=False) == {"archer": 0, "no": 50}
    with pytest.raises(Mistake, match="unknown-member"):
        read_data(node("dragon"), shooter, declared, in_range=False)


def test_json_keeps_fractions_exact():
    data = {"a": [Fraction(1, 3), Fraction(4, 2), True], "b": Die((1, 2))}
    assert json_data(data) == {"a": ["1/3", 2, True], "b": "d2"}
