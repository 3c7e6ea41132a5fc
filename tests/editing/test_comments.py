"""Each comment stays with its item, however a list or a table is changed."""

import random
import re

import pytest
import yaml

from packs import pack_files, write_pack
from regelwerk.compiler.load.file_text import decode
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.editing.node_changes import rewrite
from regelwerk.editing.splices import append, remove, spliced
from regelwerk.model.types import Table


def edited(text, splices_of, line_end="\n"):
    files = pack_files()
    files = files._replace(contents={"main.yaml": text.replace("\n", line_end).encode()})
    node = parse_yaml(decode(files, "main.yaml")).entries["v"]
    result = spliced(files, splices_of(node)).contents["main.yaml"].decode()
    assert result.count("\n") == result.count(line_end)
    return result.replace(line_end, "\n")


def with_data(text, new, **options):
    old = yaml.safe_load(text)["v"]
    return edited(text, lambda node: rewrite(node, old, new), **options)


FLOW = "v: [1,  # one\n  2,  # two\n  3]  # three\n"
BLOCK = "v:  # all\n  # first\n  - 1\n  - 2  # a\n  # second\n  - 2  # b\n"


@pytest.mark.parametrize(
    ("text", "new", "expected"),
    [
        (FLOW, [1, 2], "v: [1,  # one\n  2]  # two\n"),
        (FLOW, [3, 1], "v: [3,  # three\n  1]  # one\n"),
        (FLOW, [1, 5, 3], FLOW.replace("2", "5")),
        (FLOW, [3, 2, 3], FLOW.replace("1", "3")),
        (FLOW, [0, 1, 5, 3], "v: [0,\n  1,  # one\n  5,  # two\n  3]  # three\n"),
        (FLOW, [1, 2, 3, 4], "v: [1,  # one\n  2,  # two\n  3,  # three\n  4]\n"),
        (FLOW, [], "v: []\n"),
        ("v: [1, 2]  # all\n", [2], "v: [2]  # all\n"),
        ("v: [1, 2,  # low\n  3, 4]  # high\n", [1, 3], "v: [1,  # low\n  3]  # high\n"),
        (BLOCK, [2, 2], "v:  # all\n  - 2  # a\n  # second\n  - 2  # b\n"),
        (BLOCK, [2, 2, 2], BLOCK.replace("1", "2")),
        (BLOCK, [2, 2, 1], "v:  # all\n  - 2  # a\n  # second\n  - 2  # b\n  # first\n  - 1\n"),
        (BLOCK, [], "v:  # all\n    []\n"),
        ("v:\n- 1\n\n# the rest\n\n- 2\n- 3\n", [1, 3], "v:\n- 1\n\n# the rest\n\n- 3\n"),
        (
            "v:\n- a: 1  # x\n  b: 2\n- {a: 3, b: 4}  # y\n",
            [{"a": 3, "b": 4}, {"a": 1, "b": 2}],
            "v:\n- {a: 3, b: 4}  # y\n- a: 1  # x\n  b: 2\n",
        ),
        (
            "v: {n: 1, l: [1,  # one\n  2]}  # two\n",
            {"n": 1, "l": [2, 1]},
            "v: {n: 1, l: [2,  # two\n  1]}  # one\n",
        ),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_list(text, new, expected, line_end):
    assert with_data(text, new, line_end=line_end) == expected


def table(text):
    def key(typed):
        ends = typed.split("-")
        return range(int(ends[0]), int(ends[-1]) + 1) if typed[0].isdigit() else typed

    return Table({key(typed): int(cell) for typed, cell in re.findall(r"(\S+): (\d+)", text)})


RANGES = "v:\n  1-2: 5  # low\n  # rare\n  3: 6\n  4: 7  # high\n"
NAMES = "v:\n  # oldest\n  ann: 1\n  bob: 2  # tall\n"


@pytest.mark.parametrize(
    ("text", "new", "expected"),
    [
        (RANGES, "1: 4 2: 5 3: 6 4: 7", RANGES.replace("1-2: 5", "1: 4\n  2: 5")),
        (RANGES, "1-3: 5 4: 7", "v:\n  1-3: 5  # low\n  4: 7  # high\n"),
        (NAMES, "bob: 2", "v:\n  bob: 2  # tall\n"),
        (NAMES, "bob: 2 cy: 3", "v:\n  cy: 3\n  bob: 2  # tall\n"),
        (NAMES, "anne: 1 bob: 2", NAMES.replace("ann", "anne")),
    ],
)
def test_a_table(text, new, expected):
    assert edited(text, lambda node: rewrite(node, table(text), table(new))) == expected


def random_list(chance):
    """Its text, its items, and for each item its comments."""
    items = chance.sample(range(10, 99), chance.randint(2, 5))
    above = {n: f"  # above {n}\n" * (chance.random() < 0.4) for n in items}
    after = {n: f"  # after {n}" * (chance.random() < 0.6) for n in items}
    closing = chance.choice([None, "]", ",", ""])
    text = "v:\n" if closing is None else "v: [\n"
    for n in items:
        item = f"- {n}" if closing is None else f"{n}{closing if n == items[-1] else ','}"
        text += f"{above[n]}  {item}{after[n]}\n"
    return text + "  ]\n" * (closing in (",", "")) + "# next\nw: 1\n", items


def owners(text):
    """Each comment with the number that it stands above or after."""
    above = re.findall(r"# (above \d+)\n *(?:- )?(\d+)", text)
    after = [found[::-1] for found in re.findall(r"(\d+)[],]* +# (after \d+)", text)]
    assert len(above + after) == text.count("# a")
    return set(above + after)


@pytest.mark.parametrize("by", ["rewrite", "remove and append"])
def test_any_layout_and_any_change(by):
    chance = random.Random(1)
    for _ in range(400):
        text, old = random_list(chance)
        kept = chance.sample(old, chance.randint(1, len(old)))
        if by == "rewrite":
            new = kept + [5] * (len(kept) == len(old))
            chance.shuffle(new)
            result = with_data(text, new)
        else:
            added = ["5", "6"][: chance.randint(0, 2)]
            gone = [at for at, n in enumerate(old) if n not in kept]
            new = [n for n in old if n in kept] + [*map(int, added)]
            result = edited(
                text, lambda v, gone=gone, added=added: remove(v, gone) + append(v, added)
            )
        assert yaml.safe_load(result) == {"v": new, "w": 1}, result
        assert owners(result) == {each for each in owners(text) if int(each[1]) in kept}, result
        assert result.endswith("\n# next\nw: 1\n")


def test_set_keeps_the_comments_of_a_list_and_of_a_dies_faces(regelwerk, tmp_path):
    topic = """
    values:
      steps: {label: Steps, type: list of 0..5 (0..9), value: [1,  # one
        2]}  # two
      lucky: {label: Die, type: die, value: [0,  # miss
        3]}  # hit
    """
    pack = write_pack(tmp_path, pack_files(topic))
    assert regelwerk("set", pack, "steps", "[1]").status == 0
    assert regelwerk("set", pack, "lucky", "[0, 1, 3]").status == 0
    written = (pack / "main.yaml").read_text()
    assert "value: [1]}  # one\n" in written
    assert "value: [0,  # miss\n    1,\n    3]}  # hit\n" in written
