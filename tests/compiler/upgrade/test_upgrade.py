"""Stored packs keep their meaning, as they are or through `regelwerk upgrade`."""

import shutil
import subprocess
from pathlib import Path

import pytest

from packs import PACK_YAML, checked, errors, pack_files, write_pack
from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.load.splices import Splice
from regelwerk.compiler.upgrade import _, meanings
from regelwerk.compiler.upgrade.migration import in_format_of_edit, upgrade
from regelwerk.compiler.upgrade.places import ChangedMeaning, ChangedPlace

STORED = Path(__file__).with_name("stored")
FORMAT_1 = {"pack.yaml": PACK_YAML.replace("format: 2", "format: 1")}
REWRITES = [
    ("house-rules/tough.yaml", '"+1"', '"1"'),
    ("house-rules/tough.yaml", "+2", "2"),
    ("house-rules/tough.yaml", "+50%", "50%"),
    ("house-rules/tough.yaml", "1d666", "1d1..666"),
    ("main.rule", "roll 3d6 counting at least 4", "(roll 3d6 counting at least 4)"),
    (
        "main.rule",
        "roll 3d66  # three tries\n    keep highest 1",
        "(roll 3d66  # three tries\n    keep highest 1)",
    ),
    ("main.rule", "3d66", "3d1..66"),
    ("main.rule", "roll 3d6 counting at least need", "(roll 3d6 counting at least need)"),
    (
        "main.rule",
        "first (roll 2d6 counting at least 4 + 1) of [1, 2, 3]",
        "(first (roll 2d6 counting at least 4 + 1) of [1, 2, 3])",
    ),
    ("main.rule", "roll 2d6 counting at least 4", "(roll 2d6 counting at least 4)"),
    ("main.rule", "round down share", "(round down share)"),
    ("main.rule", "w66", "w1..66"),
    ("main.yaml", "W66", "W1..66"),
]


@pytest.fixture
def stored(tmp_path):
    return lambda name: shutil.copytree(STORED / name, tmp_path / name)


def contents(folder):
    return dict(read_pack(folder, []).contents)


def test_a_pack_without_a_changed_place_works_silently(regelwerk):
    assert regelwerk("check", STORED / "plain", "--json").json["problems"] == []
    assert regelwerk("test", STORED / "plain").status == 0


def test_its_upgrade_changes_only_the_format(regelwerk, stored):
    before = contents(pack := stored("plain"))
    assert regelwerk("upgrade", pack, "--json").json["places"] == []
    before["pack.yaml"] = before["pack.yaml"].replace(b"format: 1", b"format: 2")
    assert contents(pack) == before


def test_each_changed_place_is_one_problem_that_names_upgrade(regelwerk):
    problems = regelwerk("check", STORED / "places", "--json").json["problems"]
    assert [problem["code"] for problem in problems] == ["changed-meaning"] * len(REWRITES)
    assert all("regelwerk upgrade" in problem["remedy"] for problem in problems)


def test_upgrade_points_out_each_place_and_keeps_the_results(regelwerk, stored):
    places = regelwerk("upgrade", pack := stored("places"), "--json").json["places"]
    told = [(Path(p["file"]).relative_to(pack).as_posix(), p["old"], p["new"]) for p in places]
    assert told == REWRITES
    assert regelwerk("test", pack).status == 0
    upgraded = checked(read_pack(pack, []))
    assert upgraded.translations["de"].states["passage.searching.text"] == "done"
    assert upgraded.wording["de"]["passage.searching.text"] == "Wirf W66 (1–66)."


@pytest.mark.parametrize(
    ("mark", "line_end"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n"), (b"", b"\r")]
)
def test_nothing_else_changes(regelwerk, stored, mark, line_end):
    expected = contents(pack := stored("places"))
    for name, content in expected.items():
        (pack / name).write_bytes(mark + content.replace(b"\n", line_end))
    for name, old, new in [*REWRITES, ("pack.yaml", "format: 1", "format: 2")]:
        expected[name] = expected[name].replace(old.encode(), new.encode(), 1)
    assert regelwerk("upgrade", pack).status == 0
    assert contents(pack) == {n: mark + c.replace(b"\n", line_end) for n, c in expected.items()}


def test_a_current_pack_is_left_alone(regelwerk, tmp_path):
    files = pack_files("values: {digits: {label: Digits, type: die, value: d66}}")
    answer = regelwerk("upgrade", write_pack(tmp_path / "tiny", files), "--json")
    assert (answer.status, answer.json["written"]) == (0, [])
    assert contents(tmp_path / "tiny") == files.contents


def test_an_error_could_hide_a_place_so_no_pack_is_written(regelwerk, stored):
    packs = stored("plain"), stored("places")
    formulas = packs[1] / "main.rule"
    formulas.write_text(formulas.read_text().replace("roll digits +", "roll digits + +"))
    before = list(map(contents, packs))
    answer = regelwerk("upgrade", *packs)
    assert answer.status == 1 and "Nothing was changed" in answer.out
    assert list(map(contents, packs)) == before


@pytest.mark.parametrize("command", ["check", "upgrade"])
def test_a_newer_format_is_refused(regelwerk, tmp_path, command):
    write_pack(tmp_path / "tiny", pack_files(more={"pack.yaml": "format: 3\nnews: yes\n"}))
    answer = regelwerk(command, "tiny", "--json")
    assert (answer.status, [p["code"] for p in answer.json["problems"]]) == (1, ["newer-format"])


def test_the_packs_own_schemas_learn_the_new_format(regelwerk, stored):
    schema = stored("plain") / ".schema" / "pack.schema.json"
    schema.parent.mkdir()
    schema.write_text("{}")
    regelwerk("upgrade", "plain")
    assert '"2"' in schema.read_text("utf-8")
    assert [path.name for path in schema.parent.iterdir()] == [schema.name]


def test_a_revision_from_before_the_upgrade_can_be_compared(regelwerk, stored):
    stored("places")
    for step in (
        "init -q",
        "add .",
        "-c user.name=T -c user.email=t@example.org commit -qm Stored",
    ):
        subprocess.run(["git", *step.split()], check=True)
    regelwerk("upgrade", "places")
    answer = regelwerk("diff", "places@HEAD", "places")
    assert answer.status == 0 and "changed-meaning" not in answer.out


def with_dice(first, second):
    values = f"values:\n  a: {{label: A, type: die, value: {first}}}\n"
    return pack_files(values + f"  b: {{label: B, type: die, value: {second}}}", more=FORMAT_1)


def test_an_edit_that_writes_a_new_form_takes_the_pack_along():
    pack = checked(in_format_of_edit(with_dice("d6", "d6"), with_dice("d6", "d66")))
    assert len(pack.declared.values["b"].data.faces) == 36


def test_other_edits_leave_the_format_alone():
    after = with_dice("d6", "d8")
    assert in_format_of_edit(with_dice("d6", "d6"), after) == after


def test_an_edit_never_gives_an_older_place_the_new_meaning():
    after = in_format_of_edit(with_dice("d66", "d6"), with_dice("d66", "d66"))
    assert {problem.code for problem in errors(after)} == {"changed-meaning"}


def test_a_respelt_text_keeps_its_translations_as_current_as_they_were(monkeypatch):
    def respelt(reading):
        for text in reading.declared.texts.values():
            if text.wording == "Gray":
                yield ChangedPlace(text.place, _(""), _(""), (Splice(text.place, "Grey"),))

    monkeypatch.setattr(meanings, "CHANGED_MEANINGS", (ChangedMeaning(2, respelt),))
    catalogue = """
        msgctxt "refusal.current"
        msgid ""
        "Gray"
        msgstr "Grau"

        msgctxt "refusal.outdated"
        msgid "Black"
        msgstr "Schwarz"
    """
    files = pack_files(
        "refusals: {current: Gray, outdated: Gray}", more={**FORMAT_1, "locale/de.po": catalogue}
    )
    states = checked(upgrade(files).files).translations["de"].states
    assert (states["refusal.current"], states["refusal.outdated"]) == ("done", "review")
