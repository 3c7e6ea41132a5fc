"""`get`, `set` and `test --accept`, as an editor uses them."""

import json
import shutil

import pytest

from packs import pack_files, write_pack
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.editing.application import with_edits
from regelwerk.editing.edits import SetCell
from regelwerk.editing.merge import Conflict, merge
from regelwerk.editing.proposal import propose, save, snapshot
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake

TOPIC = """
types:
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron, tin: Tin}}
  Purse: {label: Purse, counts: Metal, each: 0..99}
  Hero: {label: Hero, rows_of: heroes}
values:
  limit:
    label: Größe 🎲
    type: 1..9
    value: 3   # keep me
  share: {label: Share, type: fraction 0..1, value: 1/2}
  lucky: {label: Lucky die, type: die, value: d6}
  fee:
    label: Fee
    type: Purse
    value:
      gold: 2  # shiny
  toll: {label: Toll, type: Purse, value: {}}
  wanted:
    label: Wanted
    type: list of Metal
    value:
    - gold  # first
    - iron
  price: {label: Price, by: {owned: 1..4}, type: 1..99, rows: {1-3: 10, 4: 20}}
  heroes:
    label: Heroes
    by: {hero: Hero}
    type: 0..9
    rows:
      ann: 1  # old
      # the second
      bob: 2
refusals:
  too_many: Too many.
"""
RULES = """
rule cost(owned: 1..9) -> 1..99:
  require owned <= limit else too_many
  give price[owned]
rule luck() -> 0..999: give roll limit of lucky
"""
EXAMPLES = """
cost:
  - {given: {owned: 1}, expect: 10, quoted: Page 1}
  - given: {owned: 2}
    expect: 10  # by hand
  - {given: {owned: 4}, refused: too_many}
luck:
  - {dice: [1, 2, 3], expect: 6}
"""


@pytest.fixture
def pack(tmp_path):
    files = pack_files(TOPIC, RULES, {"examples/main.yaml": EXAMPLES})
    return write_pack(tmp_path / "my pack", files)


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*.*") if p.is_file()}


@pytest.mark.parametrize(
    "as_saved",
    [
        bytes,
        lambda b: b"\xef\xbb\xbf" + b.replace(b"\n", b"\r\n"),
        lambda b: b.replace(b"\n", b"\r"),
    ],
)
@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("limit", "04", "3   # keep", "4   # keep"),
        ("share", "60 %", "1/2", "60%"),
        ("share", "0,25", "1/2", "0.25"),
        ("lucky", "W8", "d6", "W8"),
        ("price.1..3", "11", "1-3: 10", "1-3: 11"),
        ("fee.iron", "1", "# shiny\n", "# shiny\n      iron: 1\n"),
        ("toll", "{tin: 1, gold: 2}", "value: {}", "value: {gold: 2, tin: 1}"),
        ("wanted", "[gold, iron, tin]", "- iron\n", "- iron\n    - tin\n"),
        ("wanted", "[tin]", "gold  # first\n    - iron", "tin  # first"),
        ("wanted", "[iron, gold]", "gold  # first\n    - iron", "iron\n    - gold  # first"),
        ("wanted", "[iron]", "gold  # first\n    - iron", "iron"),
        (
            "wanted",
            "[tin, iron, gold]",
            "gold  # first\n    - iron",
            "tin\n    - iron\n    - gold  # first",
        ),
        ("wanted", "[]", "- gold  # first\n    - iron", "  []"),
        ("price", "{1: 5, 2-3: 10, 4: 20}", "{1-3: 10, 4: 20}", "{1: 5, 2-3: 10, 4: 20}"),
        ("price", "{1-4: 10}", "{1-3: 10, 4: 20}", "{1-4: 10}"),
    ],
)
def test_only_the_characters_of_the_value_change(regelwerk, pack, as_saved, path, value, old, new):
    topic = pack / "main.yaml"
    clean = topic.read_bytes()
    topic.write_bytes(as_saved(clean))
    assert regelwerk("set", pack, path, value).status == 0
    assert topic.read_bytes() == as_saved(clean.replace(old.encode(), new.encode()))


@pytest.mark.parametrize(
    ("path", "value", "code"),
    [
        ("limit", "10", "out-of-range"),
        ("limit", "5", "missing-row"),
        ("limit", "", "missing-value"),
        ("limt", "2", "unknown-value"),
        ("price.2", "7", "unknown-row"),
    ],
)
def test_a_faulty_change_writes_nothing(regelwerk, pack, path, value, code):
    before = contents(pack)
    run = regelwerk("set", pack, path, value, "--json")
    assert (run.status, [p["code"] for p in json.loads(run.out)["problems"]]) == (1, [code])
    assert contents(pack) == before


def test_a_value_can_mend_the_pack(regelwerk, pack):
    topic = pack / "main.yaml"
    topic.write_bytes(topic.read_bytes().replace(b"value: 3", b"value: 5"))
    assert regelwerk("check", pack).status == 1
    assert regelwerk("set", pack, "limit", "3").status == 0


def test_a_file_changed_since_reading_is_not_overwritten(pack):
    files = snapshot(pack, [])
    declared = declarations_of(files, (), [])
    merged = merge(files, declared, [SetCell(CellPath("limit"), declared.values["limit"].data, 2)])
    proposal = propose(files, with_edits(files, declared, merged))
    (pack / "main.rule").write_text(RULES + "# meanwhile\n")
    before = contents(pack)
    with pytest.raises(Mistake, match="changed-meanwhile"):
        save(proposal)
    assert contents(pack) == before


def test_get_reads_a_value_and_lists_all(regelwerk, pack):
    assert json.loads(regelwerk("get", pack, "price.2", "--json").out)["result"] == 10
    fee = json.loads(regelwerk("get", pack, "fee", "--json").out)
    assert fee["result"] == {"gold": 2, "iron": 0, "tin": 0}
    listing = regelwerk("get", pack, "--lang", "en").out
    assert "Größe 🎲 (Notes)\n  limit  3  allowed: 1 to 9\n" in listing


def test_a_house_rule_leaves_the_pack_untouched(regelwerk, pack):
    before = contents(pack)
    for path, value in [
        ("limit", "2"),
        ("price.4", "30"),
        ("limit", "1"),
        ("price.1-3", "9"),
        ("price", "{1-2: 7, 3-4: 8}"),
        ("price.3-4", "9"),
    ]:
        assert regelwerk("set", pack, path, value, "--with", "small").status == 0
    written = b"label: small\nvalues:\n  limit: 1\n  price: {1-2: 7, 3-4: 9}\n"
    assert contents(pack) == before | {"house-rules/small.yaml": written}
    run = regelwerk("run", pack, "cost", "owned=1", "--with", "small", "--json")
    assert json.loads(run.out) == {"result": 7}


@pytest.mark.parametrize("name", ["../main", "a/b", ".hidden", "a b"])
def test_a_house_rule_cannot_be_named_like_a_path(regelwerk, pack, name):
    before = contents(pack)
    assert regelwerk("set", pack, "limit", "2", "--with", name).status == 1
    assert contents(pack) == before


def test_a_change_that_breaks_a_house_rule_is_refused(regelwerk, pack):
    regelwerk("set", pack, "price.4", "30", "--with", "dear")
    assert regelwerk("set", pack, "price", "{1-4: 10}").status == 1


def test_accept_updates_derived_examples_but_never_a_quoted_one(regelwerk, pack):
    said = regelwerk("set", pack, "price.1-3", "12", "--lang", "en").out
    assert "Examples that now differ: 2" in said
    regelwerk("set", pack, "limit", "2")
    run = regelwerk("test", pack, "--accept", "--lang", "en")
    examples = pack / "examples/main.yaml"
    accepted = EXAMPLES.lstrip().replace("10  # by", "12  # by")
    assert examples.read_text() == accepted.replace("[1, 2, 3], expect: 6", "[1, 2], expect: 3")
    assert run.status == 1
    assert "departs from its document (Page 1)" in run.out
    assert "--with NAME" in run.out

    mark = run.out.partition("intended: {")[2].partition("\n")[0]
    examples.write_text(examples.read_text().replace("Page 1", "Page 1, intended: {" + mark))
    assert regelwerk("test", pack).status == 0


def test_accept_turns_a_refusal_into_a_result(regelwerk, pack):
    regelwerk("set", pack, "limit", "4")
    assert regelwerk("test", pack, "--accept").status == 0
    assert "{given: {owned: 4}, expect: 20}" in (pack / "examples/main.yaml").read_text()


@pytest.mark.parametrize("value", ["-1/2", "-50%", "-0,5"])
def test_a_negative_fraction_is_no_option(regelwerk, pack, value):
    topic = pack / "main.yaml"
    topic.write_bytes(topic.read_bytes().replace(b"fraction 0..1", b"fraction -1..1"))
    assert regelwerk("set", pack, "share", value, "--json").json["result"] == "-1/2"


def test_a_house_rule_can_pin_the_value_that_the_pack_has(regelwerk, pack):
    for _again in range(2):
        assert regelwerk("set", pack, "limit", "3", "--with", "same").status == 0
    regelwerk("set", pack, "limit", "2")
    assert regelwerk("get", pack, "limit", "--with", "same", "--json").json["result"] == 3


def test_accept_points_out_dice_that_it_replaces(regelwerk, pack):
    assert "now rolls other dice" in regelwerk("set", pack, "limit", "2").out
    assert "dice are now [1, 2] instead of [1, 2, 3]" in regelwerk("test", pack, "--accept").out


def test_a_new_row_is_explained(regelwerk, pack):
    assert "A new row is added in the workbench" in regelwerk("set", pack, "heroes.cy", "3").out


def test_a_split_practice_row_stays_marked(regelwerk, pack):
    topic = pack / "main.yaml"
    topic.write_bytes(
        topic.read_bytes().replace(b"rows: {1-3", b"practice_rows: [1-3], rows: {1-3")
    )
    regelwerk("set", pack, "price", "{1: 9, 2-3: 10, 4: 20}")
    assert b"practice_rows: [1, 2-3]," in topic.read_bytes()


def test_a_row_that_the_house_rule_lacks_is_not_silently_dropped(regelwerk, pack):
    regelwerk("set", pack, "price", "{1-4: 10}", "--with", "flat")
    files = snapshot(pack, [])
    edit = SetCell(CellPath("price.4"), 25, 30)
    merged = merge(files, declarations_of(files, ["flat"], []), [edit])
    assert (merged.applied, merged.conflicts) == ([], [Conflict(edit, None, None)])


def test_diff_sees_each_house_rule_by_itself(regelwerk, pack, tmp_path):
    regelwerk("set", pack, "price", "{1-4: 10}", "--with", "flat")
    regelwerk("set", pack, "price.4", "30", "--with", "dear")
    assert regelwerk("diff", pack, "--with", "flat").status == 0
    old = shutil.copytree(pack, tmp_path / "old")
    with (pack / "house-rules/dear.yaml").open("a") as file:
        file.write("examples:\n  cost: [{given: {owned: 1}, expect: 10}]\n")
    assert regelwerk("diff", old, pack, "--json").json["differs"]
