"""What the rulebook and the aid say, before any renderer."""

import pytest

from packs import PACK_YAML, checked, errors, pack_files
from regelwerk.book.compose import compose, compose_aid
from regelwerk.book.document import Note, OrderedList, Paragraph, Table, WorkedExample, plain
from regelwerk.book.formats import render

TOPIC = """
types:
  Good: {label: Good, choice: {wood: wood, iron: iron, gold: gold}}
  Goods: {label: Goods, counts: Good, each: 0..99}
  Item: {label: Item, choice: {bow: bow, axe: axe}}
  Step: {label: Step, choice: {buy: buy, fight: fight}}
values:
  limit: {label: Hand limit, type: 1..9, value: 7}
  bonus: {label: Bonus, type: 0..9, value: 2, basis: ruling, reason: It is smudged. We add it.}
  share: {label: Share, type: fraction 0..1, value: 1/2}
  die: {label: Die, type: die, value: d6}
  steps: {label: A round, type: order of Step, value: [fight, buy]}
  cost:
    label: Cost
    by: {item: Item}
    type: Goods
    practice_rows: [axe]
    rows: {bow: {wood: 2}, axe: {wood: 1, iron: 3}}
  allowed:
    label: Allowed
    by: {step: Step, item: Item}
    type: yes/no
    rows: {buy: {bow: yes, axe: no}, fight: {axe: yes, bow: no}}
  hits:
    label: Hits
    by: {rolled: 1..6}
    key_labels: {rolled: Roll}
    type: 0..9
    rows: {5-6: 1, 1-4: 0}
rules:
  strike:
    label: Strike
    basis: ruling
    reason: It is smudged. We add it.
    inputs: {strength: Strength}
  price: {label: Price, inputs: {item: Item}}
text:
  hand:
    label: Your hand
    text: "Hold {limit, plural, one {# card} other {# cards}}. Keep {share, number, percent}."
    show: [steps, cost, allowed]
"""
RULES = """
rule strike(strength: 0..9) -> 0..99:
    give strength + bonus + roll(die)

rule price(item: Item) -> Goods:
    give cost[item]
"""
EXAMPLES = """
strike:
  - {given: {strength: 1}, dice: [1], expect: 4}
  - {given: {strength: 3}, dice: [4], expect: 9, quoted: Page 2}
price:
  - {given: {item: bow}, expect: {wood: 2}, quoted: Page 1}
"""
HOUSE_RULE = """
label: Harsh
values: {limit: 1, bonus: 5, cost.axe.iron: 0, steps: [buy, fight]}
"""
MORE = {"examples/all.yaml": EXAMPLES, "house-rules/harsh.yaml": HOUSE_RULE}
BETTER = "  - {{given: {{strength: 5}}, dice: [6], expect: 13, note: Telling., {}}}\n"
QUOTED = "This example is from the section “Page 2”."


def tiny(*house_rules, topic=TOPIC, more=None):
    return checked(pack_files(topic, RULES, MORE | (more or {})), *house_rules)


def blocks(book, kind):
    parts = (part for chapter in book.chapters for part in (chapter, *chapter.sections))
    return [block for part in parts for block in part.blocks if isinstance(block, kind)]


def marked(line):
    return "".join(f"<{span.text}>" if span.is_changed else span.text for span in line)


def table(book, name):
    """The head rows and rows of the table with this caption, head or first cell."""
    for found in blocks(book, Table):
        rows = [[head.text for head in row] for row in found.head]
        rows += [[marked(cell) for cell in row] for row in found.rows]
        if name in (found.caption, *rows[0]):
            return rows
    raise AssertionError(f"no table {name}")


def examples(book):
    return [[each.title, *map(marked, each.lines)] for each in blocks(book, WorkedExample)]


def told(strength, roll, result):
    return f"Suppose that “Strength” is {strength}. The roll is {roll}. The result is {result}."


def catalogue(language, entries):
    head = f'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: {language}\\n"\n'
    body = (f'\nmsgctxt "{key}"\nmsgid "{old}"\nmsgstr "{new}"\n' for key, old, new in entries)
    return {f"locale/{language}.po": head + "".join(body)}


@pytest.fixture(scope="module")
def book():
    return compose(tiny(), "en")


@pytest.fixture(scope="module")
def harsh():
    return compose(tiny("harsh"), "en")


def test_a_plain_book_has_its_passages_and_no_notice(book):
    assert marked(blocks(book, Paragraph)[0].text) == "Hold 7 cards. Keep 50%."
    assert (book.title, book.subtitle, book.notices) == ("Tiny", "Rulebook", ())


def test_counts_are_columns_without_the_empty_one_and_practice_is_marked(book):
    assert table(book, "Cost") == [["Item", "Wood", "Iron"], ["Bow", "2", "0"], ["Axe †", "1", "3"]]
    assert plain(blocks(book, Note)[0].text).startswith("† These values are invented")


def test_two_keys_are_a_grid_in_the_order_of_play(book):
    assert table(book, "Allowed") == [
        ["", "Item"],
        ["Step", "Bow", "Axe"],
        ["Fight", "no", "yes"],
        ["Buy", "yes", "no"],
    ]


def test_rows_with_different_ranges_share_the_pieces_as_columns():
    topic = """
    values:
      odd:
        label: Odd
        by: {at_night: yes/no, die_roll: 1..3}
        type: 0..9
        rows: {no: {1: 4, 2-3: 5}, yes: {1-3: 6}}
    """
    assert table(compose(checked(pack_files(topic)), "en"), "Odd") == [
        ["", "Die roll"],
        ["At night", "1", "2–3"],
        ["Yes", "6", "6"],
        ["No", "4", "5"],
    ]


def test_values_that_no_passage_gives_appear_and_the_others_do_not_repeat(book):
    assert table(book, "Hits") == [["Roll", "Hits"], ["1–4", "0"], ["5–6", "1"]]
    assert table(book, "Bonus") == [["Bonus", "2"], ["Die", "d6"]]


def test_a_table_of_which_the_text_names_only_a_part_still_appears():
    topic = TOPIC.replace("Keep", "A bow is {cost.bow}. Keep").replace("steps, cost,", "steps,")
    assert len(table(compose(tiny(topic=topic), "en"), "Cost")) == 3


def test_a_heading_for_no_key_is_a_mistake():
    files = pack_files(TOPIC.replace("{rolled: Roll}", "{roled: Roll}"), RULES)
    assert [problem.code for problem in errors(files)] == ["unknown-table-key"]


def test_the_quoted_roll_is_told_and_a_table_row_is_not(book):
    assert examples(book) == [["Example: Strike", told(3, 4, 9), QUOTED]]


def test_an_example_follows_a_changed_value_and_is_then_not_called_quoted():
    changed = compose(tiny(topic=TOPIC.replace("value: 2,", "value: 3,")), "en")
    assert examples(changed)[0][-1] == told(3, 4, 10)


def test_an_example_that_is_not_for_the_book_leaves_it_as_it_was(book):
    text = EXAMPLES.replace("price:", BETTER.format("in_book: no") + "price:")
    assert compose(tiny(more={"examples/all.yaml": text}), "en") == book
    left_open = compose(tiny(more={"examples/all.yaml": text.replace(", in_book: no", "")}), "en")
    assert examples(left_open)[0][1] == told(5, 6, 13)


def test_examples_for_the_book_are_all_printed_and_displace_better_ones():
    text = EXAMPLES.replace("price:", BETTER.format("quoted: Page 3") + "price:")
    for asked in ("expect: 4", "expect: 9", "expect: {wood: 2}"):
        text = text.replace(asked, f"{asked}, in_book: ja")
    printed = examples(compose(tiny(more={"examples/all.yaml": text}), "en"))
    assert [lines[1] for lines in printed] == [
        told(1, 1, 4),
        told(3, 4, 9),
        "Suppose that “Item” is bow. The result is 2 wood.",
    ]


def test_a_departing_example_is_not_called_quoted():
    text = EXAMPLES.replace("expect: 9,", "expect: 8, intended: {expect: 9},")
    assert examples(compose(tiny(more={"examples/all.yaml": text}), "en"))[0][-1] == told(3, 4, 9)


def test_an_example_whose_dice_no_longer_fit_gives_way_to_the_next():
    changed = compose(tiny(topic=TOPIC.replace("d6", "d3")), "en")
    assert examples(changed)[0][1:] == [told(1, 1, 4)]


def test_house_rules_are_named_and_their_changes_marked(harsh):
    assert plain(harsh.notices[0]) == "The house rule “Harsh” applies."
    assert marked(blocks(harsh, Paragraph)[0].text) == "Hold <1 card>. Keep 50%."
    assert table(harsh, "Cost")[1:] == [["Bow", "2", "0"], ["Axe †", "1", "<0>"]]
    assert table(harsh, "Bonus") == [["Bonus", "<5>"], ["Die", "d6"]]
    assert [*map(marked, blocks(harsh, OrderedList)[0].items)] == ["<Buy>", "<Fight>"]
    assert examples(harsh)[0][-1] == told(3, 4, "<12>")


def test_a_sentence_that_a_house_rule_removes_marks_its_passage():
    topic = """
    values:
      twice: {label: Twice, type: yes/no, value: yes}
    text:
      go: {label: Go, text: "Move.{twice, select, yes { Move again.} other {}}"}
    """
    files = pack_files(topic, more={"house-rules/once.yaml": "label: Once\nvalues: {twice: no}\n"})
    assert marked(blocks(compose(checked(files, "once"), "en"), Paragraph)[0].text) == "<Move.>"


def test_the_appendix_gives_a_reason_once(book):
    rulings, practice = book.chapters[-1].sections
    assert [[*map(plain, row)] for row in rulings.blocks[0].rows] == [
        ["Strike · Bonus", "It is smudged. We add it.", "Notes"]
    ]
    assert plain(practice.blocks[0].rows[0][0]) == "Cost: axe"


def test_several_rolls_are_listed_and_empty_counts_are_left_out():
    topic = """
    types:
      Good: {label: Good, choice: {wood: wood}}
      Goods: {label: Goods, counts: Good, each: 0..99}
      Store: {label: Store, fields: {
        barn: {label: Barn, type: Goods}, cart: {label: Cart, type: Goods}}}
    values:
      die: {label: Die, type: die, value: d6}
    rules:
      rob: {label: Rob, inputs: {own: Yours, other: Theirs}}
    """
    rules = """
    rule rob(own: Store, other: Store) -> Store:
        if roll(die) is more than roll(die):
            give other
        give own
    """
    empty = "{barn: {}, cart: {}}"
    given = f"{{own: {{barn: {{wood: 2}}, cart: {{}}}}, other: {empty}}}"
    more = {"examples/all.yaml": f"rob:\n  - {{given: {given}, dice: [5, 2], expect: {empty}}}\n"}
    assert examples(compose(checked(pack_files(topic, rules, more)), "en"))[0][1:] == [
        "Suppose that “Theirs” is empty. For “Yours”, suppose that “Barn” is 2 wood. "
        "The rolls are 5 and 2. As a result, “Barn” is empty and “Cart” is empty."
    ]


GLOSSARY_TOPIC = """
types:
  Tool: {label: Zeug, choice: {oil: Öl, pan: Pfanne, saw: Säge}}
  Count: {label: Anzahl, type: 0..9}
  Life: {label: Lebenspunkt, type: 0..9}
  Winner: {label: Sieger, choice: {nobody: Niemand, you: Du}}
  Effect: {label: Wirkung, choice: {draw: Karte ziehen, stop: Halt}}
values:
  life: {label: Lebenspunkte zu Beginn, type: Life, value: 3}
  use: {label: Nutzen, by: {tool: Tool}, type: Effect, rows: {oil: draw, pan: stop, saw: stop}}
text:
  end: {label: Ende, text: Bei gleicher Anzahl an Lebenspunkten gewinnt niemand.}
"""
LABELS = [
    ("type.Tool.member.oil.label", "Öl", "oil"),
    ("type.Tool.member.pan.label", "Pfanne", "frying pan"),
    ("type.Tool.member.saw.label", "Säge", "saw"),
    ("type.Count.label", "Anzahl", "number"),
    ("type.Life.label", "Lebenspunkt", "life point"),
    ("type.Winner.member.nobody.label", "Niemand", "nobody"),
    ("type.Effect.member.draw.label", "Karte ziehen", "draw a card"),
]


@pytest.mark.parametrize(
    ("language", "first_column"),
    [
        ("de", ["Deutsch", "Lebenspunkt", "Öl", "Pfanne", "Säge"]),
        ("en", ["English", "Frying pan", "Life point", "Oil", "Saw"]),
    ],
)
def test_the_glossary_has_only_terms_in_the_order_of_the_book_s_language(language, first_column):
    more = catalogue("en", LABELS)
    more["pack.yaml"] = PACK_YAML.replace("language: en", "language: de")
    rows = table(compose(checked(pack_files(GLOSSARY_TOPIC, more=more)), language), first_column[0])
    assert [row[0] for row in rows] == first_column
    assert {"Pfanne", "Frying pan"} in map(set, rows)


def test_a_third_language_translates_the_book_s_own_words_and_admits_its_gaps():
    entries = [("regelwerk.Contents", "Contents", "Spis treści")]
    polish = compose(tiny(more=catalogue("pl", entries)), "pl")
    assert polish.contents_title == "Spis treści"
    assert plain(blocks(polish, Paragraph)[0].text).startswith("Hold 7 cards.")
    assert "not translated yet" in plain(polish.notices[0])


def test_the_aid_gives_a_value_by_its_passage_and_lists_the_others():
    aid = compose_aid(tiny(), "en")
    assert aid.is_aid
    assert [plain(each.text) for each in blocks(aid, Paragraph)] == [
        "Your hand. Hold 7 cards. Keep 50%."
    ]
    assert [*map(plain, blocks(aid, OrderedList)[0].items)] == ["Fight", "Buy"]
    assert dict(table(aid, "Bonus")) == {"Bonus": "2", "Die": "d6"}
    assert len(blocks(aid, Table)) == 4
    assert not blocks(aid, WorkedExample)


def test_a_passage_too_long_for_the_aid_gives_way_to_its_values():
    aid = compose_aid(tiny(topic=TOPIC.replace("Keep", "Wait. " * 5000)), "en")
    assert not blocks(aid, Paragraph)
    assert dict(table(aid, "Hand limit"))["Share"] == "50%"
    assert not aid.notices


def test_an_aid_that_cannot_hold_everything_keeps_the_order_of_play_and_says_so():
    rows = ", ".join(f"{number}: 1" for number in range(1, 301))
    long = f"values:\n  long: {{label: Long, by: {{n: 1..300}}, type: 0..9, rows: {{{rows}}}}}\n"
    aid = compose_aid(tiny(topic=TOPIC.replace("values:\n", long)), "en")
    assert 100 < len(table(aid, "Long")) < 300
    assert len(table(aid, "Cost")) == 3
    assert blocks(aid, OrderedList)
    assert [*map(plain, aid.notices)] == ["What does not fit here is in the rulebook."]


@pytest.mark.parametrize("words", [1, 5, 12, 40])
def test_an_aid_of_too_many_values_keeps_the_first_ones_and_can_be_printed(words):
    label = "Something " * words
    values = (f"  v{n}: {{label: {label}x{n}, type: 0..9, value: 1}}\n" for n in range(300))
    aid = compose_aid(checked(pack_files("values:\n" + "".join(values))), "en")
    labels = [row[0] for row in table(aid, f"{label}x0")]
    assert 20 < len(labels) < 300
    assert labels == [f"{label}x{n}" for n in range(len(labels))]
    assert render(aid, "pdf").startswith(b"%PDF")


def test_an_aid_full_of_passages_can_be_printed():
    text = "Move your figure {reach} fields and then wait for the others. " * 3
    passages = (f"  p{n}: {{label: Step, text: '{text}'}}\n" for n in range(200))
    topic = "values:\n  reach: {label: Reach, type: 0..9, value: 4}\ntext:\n" + "".join(passages)
    aid = compose_aid(checked(pack_files(topic)), "en")
    assert 50 < len(blocks(aid, Paragraph)) < 200
    assert render(aid, "pdf").startswith(b"%PDF")
