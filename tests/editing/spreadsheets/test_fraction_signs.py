import pytest

from packs import pack_files, write_pack


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("¾", "3/4"),
        ("⅓", "1/3"),
        ("1½", "3/2"),
        ("1 ¼", "5/4"),
        ("1 1/2", "3/2"),
        ("3⁄4", "3/4"),
        ("¼ more", "3/4"),
    ],
)
def test_in_a_sheet(desk, typed, stored):
    desk.type("share", typed)
    assert desk.changes() == {"share": stored}


def test_with_set(desk):
    assert desk.regelwerk("set", "tiny", "share", "1 ½").status == 0
    assert "value: 3/2}" in desk.yaml()


@pytest.mark.parametrize("typed", ["½3", "1 3/2", "1.5½", "½½"])
def test_what_is_no_fraction(desk, typed):
    desk.refuses(desk.type("share", typed), "not-a-number")


def test_a_whole_number_takes_none(desk):
    desk.refuses(desk.type("limit", "1½"), "not-a-whole-number")


def test_in_types_values_and_formulas(regelwerk, tmp_path):
    topic = """
title: Ranges
source: Notes
types:
  Reach: {label: Reach, type: ¼..2½ in steps of ¼, printed: '{n}"'}
values:
  reach: {label: Reach, type: Reach, value: 1¾"}
text:
  far: {label: Far, text: Further.}
"""
    root = write_pack(
        tmp_path / "ranges",
        pack_files(topic, "rule far() -> fraction 0..9:\n  give reach + 1½\n"),
    )
    answer = regelwerk("run", root, "far", "--json")
    assert answer.status == 0, answer.out
    assert answer.json["result"] == "13/4"
