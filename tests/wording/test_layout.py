import pytest

from packs import checked, pack_files
from regelwerk.model.paths import CellPath
from regelwerk.wording.cells import EditorLabels, as_declared, cell_label
from regelwerk.wording.describer import Describer
from regelwerk.wording.layout import Layout

TOPIC = """
types:
  Folk: {label: Folk, choice: {elf: Elf, orc: Orc}}
  Pace:
    label: Pace
    fields: {slow: {label: Slow, type: 0..9}, fast: {label: Fast, type: 0..9}}
  Mount:
    label: Mount
    fields: {price: {label: Price, type: 0..9}, pace: {label: Pace, type: Pace}}
values:
  limit: {label: Limit, type: 0..9, value: 7}
  feud:
    label: Feud
    by: {who: Folk, whom: Folk}
    type: 0..9
    rows: {orc: {orc: 1, elf: 2}, elf: {elf: 3, orc: 4}}
  hits:
    label: Hits
    by: {armed: yes/no, roll: 1..6}
    key_labels: {roll: Roll}
    type: 0..9
    rows: {no: {1-6: 0}, yes: {4-6: 2, 1-3: 1}}
  mounts:
    label: Mounts
    by: {folk: Folk}
    type: Mount
    rows: {elf: {price: 5, pace: {slow: 2, fast: 4}}, orc: {price: 1, pace: {slow: 0, fast: 3}}}
"""


@pytest.fixture(scope="module")
def words():
    return Describer(checked(pack_files(TOPIC)), "en")


def layout_of(words, name, **how):
    return Layout(words.pack.declared.values[name], EditorLabels(words), **how)


def shown(layout):
    return [
        (*line.labels, [(*cell.labels, cell.data) for cell in layout.cells(line)])
        for line in layout.lines()
    ]


def test_a_few_last_keys_stand_side_by_side(words):
    layout = layout_of(words, "feud", across=as_declared)
    assert layout.key_heads() == ["Folk"]
    assert shown(layout) == [("Orc", [("Elf", 2), ("Orc", 1)]), ("Elf", [("Elf", 3), ("Orc", 4)])]


def test_ranges_run_down_since_they_differ_between_rows(words):
    layout = layout_of(words, "hits", down=as_declared)
    assert layout.key_heads() == ["armed", "Roll"]
    assert shown(layout) == [("yes", "1-3", [(1,)]), ("yes", "4-6", [(2,)]), ("no", "1-6", [(0,)])]


def test_what_does_not_fit_a_line_is_split(words):
    assert shown(layout_of(words, "mounts"))[:2] == [
        ("Elf", "Price", [(5,)]),
        ("Elf", "Pace", [("Slow", 2), ("Fast", 4)]),
    ]
    wide = layout_of(words, "mounts", fits_a_line=lambda kind: True)
    assert shown(wide)[0] == ("Elf", [("Price", 5), ("Pace", "Slow", 2), ("Pace", "Fast", 4)])


def test_every_cell_of_the_pack_is_laid_out_once(words):
    layouts = [layout_of(words, name) for name in words.pack.declared.values]
    paths = [cell.path for each in layouts for line in each.lines() for cell in each.cells(line)]
    assert sorted(paths) == sorted(words.pack.declared.cells)


def test_a_row_is_labelled_only_when_it_is_reached(words):
    asked = []

    class Watched(EditorLabels):
        def key(self, key, table):
            asked.append(key)
            return super().key(key, table)

    layout = Layout(words.pack.declared.values["feud"], Watched(words))
    next(layout.lines())
    (new,) = layout.lines_of("imp", "Imp", words.pack.declared.values["feud"].data.rows["elf"])
    assert (asked, new.path, new.labels) == (["orc"], "feud.imp", ("Imp",))


@pytest.mark.parametrize(
    ("path", "label"),
    [
        ("hits.yes.4-6", "Hits › yes › Roll 4-6"),
        ("mounts.orc.pace.fast", "Mounts › Orc › Pace › Fast"),
        ("mounts.imp.price", "Mounts › imp › Price"),
        ("mounts.+a1.price", "Mounts › Price"),
        ("gone.row", "gone › row"),
    ],
)
def test_a_path_is_told_by_its_labels(words, path, label):
    assert cell_label(words, CellPath(path)) == label
