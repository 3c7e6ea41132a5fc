"""Examples with a text of their own, and the passage that they stand under."""

import pytest

from packs import checked, errors, pack_files, write_pack
from regelwerk.book.compose import compose
from regelwerk.book.document import WorkedExample
from regelwerk.compiler.pipeline import open_pack

TOPIC = """
values:
  bonus: {label: Bonus, type: 0..9, value: 2}
refusals:
  too_weak: Too weak.
text:
  first: {label: First, text: Strike.}
  last: {label: Last, text: "Add {bonus}."}
"""
RULES = """
rule strike(strength: 0..9) -> 0..99:
    require strength is at least 1 else too_weak
    give strength + bonus + roll d6 + roll d6
"""
TEXT = "With {strength}, roll {dice}, first {dice.1}: {result, plural, one {# hit} other {# hits}}."
STRONG = "label: Strong\nvalues: {bonus: 5}\n"


def files(text=TEXT, under="first", topic=TOPIC, more=None):
    examples = f"""
    strike:
      - {{given: {{strength: 9}}, dice: [6, 6], expect: 23, note: Telling.}}
      - {{given: {{strength: 3}}, dice: [4, 1], expect: 10, under: {under}, text: "{text}"}}
    """
    own = {"examples/all.yaml": examples, "house-rules/strong.yaml": STRONG}
    return pack_files(topic, RULES, own | (more or {}))


def told(pack, language="en"):
    return [
        (section.anchor, "".join(f"<{s.text}>" if s.is_changed else s.text for s in block.lines[0]))
        for section in compose(pack, language).chapters[0].sections
        for block in section.blocks
        if isinstance(block, WorkedExample)
    ]


def test_only_the_chosen_example_stands_under_its_passage_in_its_own_words():
    assert told(checked(files())) == [("text-first", "With 3, roll 4 and 1, first 4: 10 hits.")]


def test_the_text_follows_a_changed_value_and_marks_a_house_rule():
    changed = files(topic=TOPIC.replace("value: 2", "value: 4"))
    assert told(checked(changed))[0][1].endswith(": 12 hits.")
    assert told(checked(files(), "strong"))[0][1].endswith(": <13 hits>.")


def test_a_text_that_hides_a_changed_result_gives_way():
    assert told(checked(files("You hit often.")))[0][1] == "You hit often."
    assert told(checked(files("You hit often."), "strong"))[0][1].endswith("The result is <13>.")


def test_the_text_is_translated():
    german = "Mit {strength} und {dice} ({dice.1}): {result, plural, one {# Mal} other {# Male}}."
    po = (
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: de\\n"\n\n'
        f'msgctxt "rule.strike.example.1"\nmsgid "{TEXT}"\nmsgstr "{german}"\n'
    )
    pack = checked(files(more={"locale/de.po": po}))
    assert told(pack, "de")[0][1] == "Mit 3 und 4 und 1 (4): 10 Male."


def test_a_house_rule_can_tell_a_refusal():
    example = (
        'examples:\n  strike: [{given: {strength: 0}, refused: too_weak, text: "Not {strength}."}]'
    )
    both = files(more={"house-rules/strong.yaml": STRONG + example})
    assert len(told(checked(both))) == 1
    assert told(checked(both, "strong"))[1] == ("text-last", "Not 0.")


@pytest.mark.parametrize(
    ("slip", "code", "advice"),
    [
        ({"text": "{strenght}"}, "unknown-value", "{strength}"),
        ({"text": "{dice.3}"}, "unknown-value", "{dice."),
        ({"under": "frist"}, "unknown-passage", "first"),
    ],
)
def test_a_slip_is_reported_once(slip, code, advice):
    (problem,) = errors(files(**slip))
    assert problem.code == code
    assert advice in problem.remedy.render("en")


def test_an_example_that_becomes_a_refusal_keeps_its_text_unprinted(regelwerk, tmp_path):
    game = files()
    stricter = game.contents["main.rule"].replace(b"at least 1", b"at least 4")
    root = write_pack(
        tmp_path / "t", game._replace(contents=game.contents | {"main.rule": stricter})
    )
    assert regelwerk("test", root, "--accept").status == 0
    assert TEXT in (root / "examples/all.yaml").read_text()
    assert told(open_pack(root).pack) == []


@pytest.mark.parametrize("in_book", ["", "in_book: yes, "])
def test_an_example_that_loses_a_named_die_is_updated_and_unprinted(regelwerk, tmp_path, in_book):
    text = "Then {dice.2}."
    root = write_pack(tmp_path / "t", files(text))
    (root / "main.rule").write_text(RULES.replace(" + roll d6", "", 1))
    examples = root / "examples/all.yaml"
    examples.write_text(examples.read_text().replace("under:", f"{in_book}under:"))
    answer = regelwerk("test", root, "--accept")
    assert answer.status == 0, answer.out
    assert "dice: [4], expect: 9" in examples.read_text() and text in examples.read_text()
    assert "die-not-rolled" in regelwerk("check", root).out
    assert not any("Then" in line for _passage, line in told(open_pack(root).pack))
