import pytest

from packs import PACK_YAML, pack_files

VALUES = """values:
  limit: {label: Limit, type: 1..9, value: 7}
  pair: {label: Paar, type: 1..9, value: 2}
  squad: {label: Trupp, type: 1..20, value: 11}
  share: {label: Anteil, type: fraction 0..1, value: 50%}
  tax: {label: Steuer, type: 0..100, value: 15}
  reach: {label: Weite, type: fraction 0..9, value: 1.5}
  hoard: {label: Hort, type: 0..9999, value: 1200}
  die: {label: Würfel, type: die, value: d10}
  open: {label: Offen, type: yes/no, value: yes}
  bonus: {label: Bonus, by: {rank: 1..4}, type: 0..99, rows: {1-3: 40, 4: 7}}
"""
KEY = "passage.intro.text"


def topic(text, after=""):
    return f'{VALUES}text:\n  intro:\n    label: Anfang\n    text: "{text}"{after}\n'


@pytest.mark.parametrize(
    ("written", "placeholder"),
    [
        ("7", "{limit}"),
        ("sieben", "{limit}"),
        ("Zwei", "{pair}"),
        ("50 %", "{share, number, percent}"),
        ("15%", "{tax}"),
        ("1/2", "{share}"),
        ("1,5", "{reach}"),
        ("1.200", "{hoard}"),
        ("W10", "{die}"),
        ("d10", "{die}"),
        ("40", "{bonus.1-3}"),
    ],
)
def test_a_repeated_value_names_its_placeholder(translated, warnings, written, placeholder):
    (problem,) = warnings("bare-number", translated(topic(f"Nimm {written}.")))
    assert (problem.severity, problem.place.text) == ("warning", written)
    assert problem.remedy.render("en").startswith(f"Write {placeholder} instead.")


@pytest.mark.parametrize(
    "text",
    [
        "Nimm {limit} und {bonus.2}.",
        "Nimm 1, 8, 77, 7,5 oder W6.",
        "Siehe 2b, 1.2.7 und example.org/7.",
        "Der Elf hat Zweifel, zweimal entzwei.",
        "{limit, plural, =7 {sieben} one {eine} other {#}}",
    ],
)
def test_no_false_alarm(translated, warnings, text):
    assert not warnings("bare-number", translated(topic(text)))


def test_a_number_in_a_plural_or_before_a_die(translated, warnings):
    text = "{limit, plural, one {# zu 15} other {# zu 15}} mit 2W10"
    found = warnings("bare-number", translated(topic(text)))
    assert {p.cause.arguments["number"] for p in found} == {"15", "2", "W10"}


def test_another_topics_value_does_not_count(warnings):
    more = {
        "pack.yaml": PACK_YAML.replace("[main]", "[main, side]"),
        "side.yaml": "title: Take 7\nsource: Notes\n",
    }
    assert not warnings("bare-number", pack_files(VALUES, more=more))


@pytest.mark.parametrize(
    "written",
    [
        topic("Zwei ziehen 7.", "  # literal: 2"),
        topic("Zwei\n      ziehen 7.", "  # literal: zwei"),
        topic("X").replace('"X"', ">  # literal: 2, 15\n      Zwei ziehen\n      7 und 15."),
    ],
)
def test_a_comment_keeps_only_the_numbers_that_it_lists(translated, warnings, written):
    assert [p.place.text for p in warnings("bare-number", translated(written))] == ["7"]


@pytest.mark.parametrize(
    ("source", "entry", "remedies"),
    [
        ("Nimm {limit}.", "Take {limit}, so seven.", ["Write {limit} instead"]),
        ("Nimm 30.", "Take 31.", ["Remove it"]),
        ("Nimm 30.", ("Take 31.", "# literal: 31"), []),
        ("Nimm 30.", ("Take 31.", "#, fuzzy"), []),
        ("Nimm 2,5 von 3.000, dreimal W6.", "Take 2.5 of 3,000, 3 times d6.", []),
        ("Beide ziehen.", "The two draw.", []),
        ("{limit, plural, one {eine} other {#}}", "{limit, plural, one {1} other {#}}", []),
        ("Nimm 7.", "Take 7.", ["Write {limit} instead"]),
    ],
)
def test_translations(translated, warnings, source, entry, remedies):
    found = warnings("bare-number", translated(topic(source), {KEY: entry}))
    assert [p.remedy.render("en").rstrip(".") for p in found] == remedies
