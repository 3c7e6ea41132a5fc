"""The packs on which commands and the workbench are timed, and what to do with each."""

import shutil
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from openpyxl import load_workbook

from benchmarks.large_packs import Shape, write_pack
from benchmarks.timing import ROOT


class Subject(NamedTuple):
    name: str
    root: Path
    value: str
    """A whole number on which an example and the scenario depend."""
    other: str
    """What the value may be changed to."""
    rule: str
    given: Mapping[str, str]
    scenario: str


TEXT = "pack.title"


def games(folder: Path) -> Iterator[Subject]:
    def copy(name: str) -> Path:
        return shutil.copytree(ROOT / "rules" / name, folder / name)

    town, fighter = {"settlement": "town"}, {"figure": "fighter", "stones": "2", "defence": "10"}
    yield Subject(
        "Battlemist",
        copy("battlemist"),
        "plunder_bonus.town",
        "1",
        "plunder",
        town,
        "town_plundered",
    )
    yield Subject(
        "Steine", copy("steine"), "minimum_damage", "2", "stone_check", fighter, "laden_fighter"
    )


def large(folder: Path, kind: str, times: int) -> Subject:
    """So many times a game's 140 cells, with the bulk where `kind` puts it."""
    values, shape = {
        "mixed": (60 * times, Shape(house_rules=times, scenarios=True, table_rows=35 * times)),
        "one table": (80, Shape(house_rules=1, scenarios=True, table_rows=140 * times)),
        "many topics": (40 * times, Shape(rules_a_topic=1, house_rules=1, scenarios=True)),
        "many house rules": (10 * times, Shape(house_rules=10 * times, scenarios=True)),
    }[kind]
    root = write_pack(folder / f"{kind} {times}", values, seed=70 + times, shape=shape)
    return Subject(f"{times} games, {kind}", root, "bonus_0", "1", "rule_0", {"n": "2"}, "case_0")


def with_many_changes(exported: bytes) -> bytes:
    """Every translation is reworded, and in large packs every bonus and table cell is 1."""
    book = load_workbook(BytesIO(exported))
    for sheet in book.worksheets[1:-1]:
        headers, *rows = sheet.iter_rows()
        column = {str(header.value): number for number, header in enumerate(headers)}
        for row in rows:
            key = str(row[column["Key"]].value)
            if "English (en)" in column and (text := row[column["English (en)"]]).value:
                text.value = f"{text.value}!"
            elif key.startswith(("bonus_", "long.")) and key[-1].isdigit() and "*" not in key:
                row[column["Value"]].value = 1
    book.save(changed := BytesIO())
    return changed.getvalue()
