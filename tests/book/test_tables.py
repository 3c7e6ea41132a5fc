"""Grids, catalogues, values left out, and the paper."""

import re

import pytest

from packs import PACK_YAML, checked, errors, pack_files
from regelwerk.book.book_file import file_name
from regelwerk.book.compose import compose, compose_aid
from regelwerk.book.document import Catalogue, plain
from regelwerk.book.formats import render

CARDS = """
values:
  cards:
    label: Cards
    by: {card: Card}
    columns:
      cost: {label: Cost, type: 0..9}
      rules: {label: Rules, type: text}
      flavour: {label: Flavour, type: text}
    rows:
      bolt: {label: Bolt <b>, cost: 3, rules: "Pay **{cost}** gold.", flavour: Zap.}
      rest: {label: Rest, cost: 0}
"""
SECRET = "values:\n  luck: {label: Luck, by: {n: 1..2}, type: 0..9, rows: {1-2: 3}, in_book: no}\n"


def only_block(topic, *house_rules, more=None):
    (block,) = compose(checked(pack_files(topic, more=more), *house_rules), "en").chapters[0].blocks
    return block


def grid(by, rows, type="0..99"):
    table = only_block(f"""
    types:
      Blow:
        label: Blow
        fields: {{hit: {{label: Hit, type: 0..9}}, harm: {{label: Harm, type: 0..9}}}}
    values:
      chart: {{label: Chart, by: {by}, type: {type}, rows: {rows}}}
    """)
    heads = [[head.text for head in row] for row in table.head]
    return heads + [[*map(plain, row)] for row in table.rows]


def test_ten_by_ten_is_a_grid():
    rows = {a: {b: (a - 1) * 10 + b - 1 for b in range(1, 11)} for a in range(1, 11)}
    printed = grid("{tens: 1..10, ones: 1..10}", rows)
    assert len(printed) == 12
    assert printed[4] == ["3", *map(str, range(20, 30))]


def test_a_grid_that_is_too_wide_is_turned():
    printed = grid(
        "{row: 1..2, roll: 1..20}", {a: {b: a * b for b in range(1, 21)} for a in (1, 2)}
    )
    assert printed[:2] == [["", "Row"], ["Roll", "1", "2"]]
    assert printed[-1] == ["20", "20", "40"]


def test_open_and_listed_keys_are_cut_only_where_rows_differ():
    rows = '{1: {"1,3": 7, 2: 8, 4+: 9}, 2: {1-3: 5, 4+: 6}}'
    assert grid("{row: 1..2, roll: 1..6}", rows)[1:] == [
        ["Row", "1", "2", "3", "4+"],
        ["1", "7", "8", "7", "9"],
        ["2", "5", "5", "5", "6"],
    ]


def test_records_in_a_grid_have_a_column_for_each_field():
    rows = "{1: {1: {hit: 1, harm: 2}, 2: {hit: 3, harm: 4}}, 2: {1-2: {hit: 5, harm: 6}}}"
    assert grid("{row: 1..2, roll: 1..2}", rows, "Blow") == [
        ["", "Roll: 1", "Roll: 2"],
        ["Row", "Hit", "Harm", "Hit", "Harm"],
        ["1", "1", "2", "3", "4"],
        ["2", "5", "6", "5", "6"],
    ]


def test_rows_with_texts_are_a_catalogue():
    entries = only_block(CARDS).entries
    assert [(plain(e.name), plain(e.figures), [*map(plain, e.texts)]) for e in entries] == [
        ("Bolt <b>", "Cost:\xa03", ["Pay 3 gold.", "Flavour: Zap."]),
        ("Rest", "Cost:\xa00", []),
    ]


def test_a_house_rule_is_marked_in_an_entry():
    more = {"house-rules/dear.yaml": "label: Dear\nvalues: {cards.bolt.cost: 5}"}
    bolt = only_block(CARDS, "dear", more=more).entries[0]
    assert [s.text for s in (*bolt.figures, *bolt.texts[0]) if s.is_changed] == ["5", "5"]


@pytest.mark.parametrize("make", [compose, compose_aid])
def test_a_catalogue_is_in_every_format(make):
    book = make(checked(pack_files(CARDS)), "en")
    assert b"<dt>Bolt &lt;b&gt;</dt>" in render(book, "html")
    assert b"Pay **3** gold." in render(book, "md")
    assert render(book, "pdf").startswith(b"%PDF")


@pytest.mark.parametrize(("count", "is_catalogue"), [(12, False), (13, True)])
def test_too_many_fields_make_a_catalogue(count, is_catalogue):
    columns = ", ".join(f"c{n}: {{label: C{n}, type: 0..9, default: 1}}" for n in range(count))
    topic = "values:\n  all: {label: All, by: {n: 1..1}, columns: {" + columns + "}, rows: {1: {}}}"
    assert isinstance(only_block(topic), Catalogue) == is_catalogue


@pytest.mark.parametrize("make", [compose, compose_aid])
def test_a_table_can_be_left_out(make):
    assert b"Luck" not in render(make(checked(pack_files(SECRET)), "en"), "md")
    shown = checked(pack_files(SECRET.replace("in_book: no", "in_book: yes")))
    assert b"Luck" in render(make(shown, "en"), "md")


def test_a_table_cannot_be_both_shown_and_left_out():
    topic = SECRET + "text:\n  intro: {label: Intro, text: Roll., show: [luck]}\n"
    assert [problem.code for problem in errors(pack_files(topic))] == ["shown-but-left-out"]


@pytest.mark.parametrize(
    ("language", "said", "size", "points"),
    [
        ("en", "", "A4", (595, 842)),
        ("en_US", "", "Letter", (612, 792)),
        ("en_US", "paper: A4", "A4", (595, 842)),
        ("de", "paper: Letter", "Letter", (612, 792)),
    ],
)
def test_the_paper_is_the_packs_or_the_regions(language, said, size, points):
    manifest = PACK_YAML.replace("language: en", f"language: {language}") + said
    book = compose(checked(pack_files(CARDS, more={"pack.yaml": manifest})), language)
    box = re.search(rb"/MediaBox ?\[0 0 ([\d.]+) ([\d.]+)", render(book, "pdf"))
    assert tuple(round(float(side)) for side in box.groups()) == points
    assert f"size: {size};".encode() in render(book, "html")


def test_another_paper_gives_another_file_name():
    pack = checked(pack_files(CARDS))
    book = compose(pack, "en")._replace(paper="letter")
    assert file_name(pack, book, "pdf") == "tiny-rulebook-en-letter.pdf"


def test_an_unknown_paper_is_a_mistake():
    files = pack_files(CARDS, more={"pack.yaml": PACK_YAML + "paper: A5"})
    assert [problem.code for problem in errors(files)] == ["unknown-paper"]
