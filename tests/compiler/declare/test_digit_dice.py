"""A d66 is two d6 read as tens and ones, and a table can be keyed by its faces."""

from fractions import Fraction

import pytest

from packs import checked, errors, pack_files, write_pack
from regelwerk.model.notation import write_data

D66 = tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7))


def with_die(die):
    return checked(
        pack_files(f"""
        values: {{it: {{label: It, type: die, value: {die}}}}}
        text: {{x: {{label: X, text: "{{it}}"}}}}
    """)
    )


def with_table(key="d66", rows="11-36: 0, 41-66: 1", body="give finds[roll d66]", inputs=""):
    return pack_files(
        f"values: {{finds: {{label: Finds, by: {{r: {key}}}, type: 0..1, rows: {{{rows}}}}}}}\n"
        "refusals: {no_row: No row.}",
        f"rule search({inputs}) -> 0..1:\n  {body}",
    )


@pytest.mark.parametrize(
    ("die", "faces", "written", "printed"),
    [
        ("W66", D66, "d66", "d66"),
        ("d666", tuple(10 * two + one for two in D66 for one in range(1, 7)), "d666", "d666"),
        ("d44", tuple(range(1, 45)), "d44", "d44"),
        ("d1..66", tuple(range(1, 67)), "d1..66", "d66 (1–66)"),
        ("d0..3", (0, 1, 2, 3), "[0, 1, 2, 3]", "d4 (0, 1, 2, 3)"),
        *((f"d{n}", tuple(range(1, n + 1)), f"d{n}", f"d{n}") for n in (6, 12, 36, 100, 1000)),
    ],
)
def test_faces_and_names(die, faces, written, printed):
    pack = with_die(die)
    data = pack.declared.values["it"].data
    assert (data.faces, write_data(data)) == (faces, written)
    assert pack.wording["en"]["passage.x.text"] == printed


@pytest.mark.parametrize("roll", ["roll W66", "10 * roll d6 + roll d6"])
@pytest.mark.parametrize(
    ("key", "rows"), [("d66", "11-36: 0, 41-66: 1"), ("1..66", "1-36: 0, 37-66: 1")]
)
def test_half_of_the_rolls_are_36_or_less(regelwerk, tmp_path, roll, key, rows):
    write_pack(tmp_path / "tiny", with_table(key, rows, f"give finds[{roll}]"))
    outcomes = regelwerk("odds", "tiny", "search", "--json").json["outcomes"]
    assert [Fraction(outcome["probability"]) for outcome in outcomes] == [Fraction(1, 2)] * 2


def test_dice_with_equally_many_faces_stay_apart(regelwerk, tmp_path):
    rule = "rule go() -> 0..999:\n  give roll d66 + roll d36 + roll d1..66"
    write_pack(tmp_path / "tiny", pack_files(rules=rule))
    answer = regelwerk("run", "tiny", "go", "--dice", "65,7,9", "--explain")
    assert all(part in answer.out for part in ("d66: 65", "d36: 7", "d66 (1–66): 9", "81"))
    assert regelwerk("run", "tiny", "go", "--dice", "17,7,9").status != 0


@pytest.mark.parametrize("key", ["11..66", "1..66"])
def test_gaps_that_cannot_be_rolled_lead_to_the_die(key):
    (problem,) = errors(with_table(key))
    assert "“r: d66”" in problem.remedy.render("en")


@pytest.mark.parametrize(
    ("rows", "code", "named"),
    [
        ("11-35: 0, 42-66: 1", "missing-row", "36, 41"),
        ("11-36: 0, 37-40: 0, 41-66: 1", "row-out-of-range", "37-40"),
        ("11-41: 0, 41-66: 1", "overlapping-rows", "41"),
    ],
)
def test_each_face_has_one_row_and_each_row_a_face(rows, code, named):
    (problem,) = errors(with_table(rows=rows))
    assert problem.code == code and named in problem.cause.render("en")


@pytest.mark.parametrize("key", ["r", "roll d66 + 1 but at most 66", "roll d11..66"])
def test_a_key_between_the_faces_is_found(key):
    (problem,) = errors(with_table(body=f"give finds[{key}]", inputs="r: 11..66"))
    assert problem.code == "missing-row"


def test_the_table_holds_only_the_faces(regelwerk, tmp_path):
    files = with_table(body="require r in finds else no_row\n  give finds[r]", inputs="r: 0..99")
    write_pack(tmp_path / "tiny", files)
    answers = {
        r: regelwerk("run", "tiny", "search", f"r={r}", "--json").json for r in (16, 17, 38, 41)
    }
    assert [answer.get("result") for answer in answers.values()] == [0, None, None, 1]


def test_a_large_digit_die_is_proved():
    checked(with_table("d666", "111-366: 0, 411-666: 1", "give finds[roll d666]"))


def test_a_plain_die_stands_for_its_range():
    checked(with_table("W6", "1-5: 0, 6: 1", "give finds[roll d6]"))
