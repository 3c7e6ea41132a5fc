"""Rechecking what edits concern tells the same as checking the whole pack."""

from random import Random

import pytest

from packs import pack_files
from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.edits import AcceptWarning, AddRow, SetCell, SetText, Translate
from regelwerk.editing.merge import StoredTexts
from regelwerk.editing.preview import preview
from regelwerk.editing.recheck import recheck_of
from regelwerk.model.paths import CellPath

ROWS = 110
HEAD = """\
title: Main
source: Notes
constraints:
  lucky: No card has the unlucky price.
  budget: "Both ends together cost at most {limit}."
values:
  cards:
    label: All cards
    by: {card: Card}
    columns:
      cost: {label: Price, type: 0..99}
      upgrade: {label: Upgrade, type: Card}
      rules: {label: Rules, type: text}
    rows:"""
TAIL = "  limit: {label: Hand limit, type: 1..99, value: 47}\n"
RULES = """\
rule price(card: Card) -> 0..99: give cards[card].cost + limit
constraint lucky(card: CardsRow): card.cost is not 13
constraint budget: cards[c0].cost + cards[c109].cost <= limit
"""
WORDINGS = [
    *("Pay {cost}.", "Pay {cots}.", "Pay {cost", "", "Up to {limit}.", "Nothing happens."),
    *("Like {cards.c77.cost}.", "Like {cards.c777.cost}.", "Beats Hero cb.", "Take 47 cards."),
    *("{upgrade, select, c5 {Yes} other {No}}", "{upgrade, select, c0 {A} c109 {B}}"),
]


def label(row):
    return "Hero " + "".join("abcdefghij"[int(digit)] for digit in str(row))


def catalogue(*, in_brackets=False):
    texts = {30: "Keep 47 cards.", 40: "Beats Hero fa.", 41: "Like {cards.c42.cost}."}
    rows, german = [], []
    for row in range(ROWS):
        text = texts.get(row, "Pay {cost}.")
        cells = [f"label: {label(row)}", f"cost: {row % 9}", f"upgrade: c{row // 2}"]
        cells.append(f'rules: "{text}"')
        lines = "".join(f"\n        {cell}" for cell in cells)
        rows.append(f"c{row}:" + (f" {{{', '.join(cells)}}}" if in_brackets else lines))
        for key, source in (
            (f"type.Card.member.c{row}.label", label(row)),
            (f"value.cards.row.c{row}.rules", text),
        ):
            translation = source.replace("Hero", "Held")
            german.append(f'msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{translation}"\n')
    table = f" {{{', '.join(rows)}}}" if in_brackets else "".join(f"\n      {r}" for r in rows)
    more = {
        "locale/de.po": "\n".join(german),
        "house-rules/dear.yaml": "label: Dear\nvalues: {cards.c60.cost: 2 more}\n",
    }
    return pack_files(f"{HEAD}{table}\n{TAIL}", RULES, more)


def random_edit(random, pack):
    row = f"c{random.choice([0, 30, 40, 42, 50, 60, 109, random.randrange(ROWS)])}"
    cells = {
        f"cards.{row}.cost": [0, 7, 11, 13, 48, 52, 60, 98],
        f"cards.{row}.upgrade": ["c3", "c88"],
        "limit": [1, 30, 95],
    }
    texts = {
        f"value.cards.row.{row}.rules": WORDINGS,
        f"type.Card.member.{row}.label": ["Giant", "Hero eb", "{limit}", "{upgrade}"],
        "pack.title": ["Other", "{cards.c33.cost} cards", "{nothing}"],
    }
    kind = random.choice(["cell", "cell", "source", "source", "translation"])
    if kind == "cell":
        path = random.choice(list(cells))
        return SetCell(CellPath(path), pack.declared.cells[path].data, random.choice(cells[path]))
    key, stored = random.choice(list(texts)), StoredTexts(pack.files, pack.declared)
    new, source = random.choice(texts[key]), stored.wording("en", key)
    if kind == "source":
        return SetText("en", key, source, new, is_typo=random.random() < 0.5)
    return Translate("de", key, stored.wording("de", key), new, source)


def outcome(previewed):
    """All that feedback shows."""
    merged, pack, problems = previewed
    if pack is None:
        return {(edit, p.identity) for edit, p in problems if p.severity == "error"}
    german = pack.translations["de"]
    return (
        merged.applied,
        {problem.identity for _edit, problem in problems},
        {path: cell.data for path, cell in pack.declared.cells.items()},
        {key: text.wording for key, text in pack.declared.texts.items()},
        {key: text.wording for key, text in german.texts.items()},
        german.states,
    )


@pytest.mark.parametrize(
    ("seed", "in_brackets", "house_rules"), [(1, False, []), (2, True, []), (3, False, ["dear"])]
)
def test_random_edits_get_the_feedback_of_a_full_check(seed, in_brackets, house_rules):
    pack, warnings = check_pack(catalogue(in_brackets=in_brackets), house_rules)
    assert pack, warnings
    random, recheck, verdicts = Random(seed), recheck_of(pack, warnings), []
    for _round in range(25):
        edits = [random_edit(random, pack) for _edit in range(random.choice([1, 1, 2, 3]))]
        if quick := recheck.preview(edits):
            assert outcome(quick) == outcome(preview(pack, edits)), edits
            verdicts.append(quick.pack is not None)
    assert verdicts.count(True) >= 5 and verdicts.count(False) >= 5


def test_a_value_warns_of_a_far_row_that_writes_it_out_unless_that_is_accepted():
    pack, warnings = check_pack(catalogue())
    recheck, edit = recheck_of(pack, warnings), SetCell(CellPath("limit"), 47, 30)
    key = "value.cards.row.c30.rules"

    def stale(*edits):
        problems = recheck.preview(edits).problems
        return {p.subjects[0].key for _edit, p in problems if p.code == "stale-number"}

    assert stale(edit) == {key}
    assert stale(edit, AcceptWarning("en", key, "47")) == set()


def test_a_new_row_is_left_to_the_full_check():
    pack, warnings = check_pack(catalogue())
    new = AddRow("cards", "+a", "giant", {"cost": 1, "upgrade": "c0"}, "Giant")
    assert recheck_of(pack, warnings).preview([new]) is None


@pytest.mark.parametrize(("row", "cost"), [("c77", 13), ("c60", 11)])
def test_a_constraint_on_each_row_is_checked_also_under_a_house_rule(row, cost):
    pack, warnings = check_pack(catalogue())
    path = CellPath(f"cards.{row}.cost")
    edit = SetCell(path, pack.declared.cells[path].data, cost)
    problems = recheck_of(pack, warnings).preview([edit]).problems
    assert [(blamed, problem.code) for blamed, problem in problems] == [(edit, "broken-constraint")]
