"""Translations that bend a value to their sentence, in the book and in the generated package."""

from importlib import import_module

import polib
import pytest

from packs import checked, errors, pack_files
from regelwerk.book.compose import compose
from regelwerk.book.formats import render

TOPIC = """
types:
  Good: {label: Good, choice: {card: card, iron: iron}}
  Goods: {label: Goods, counts: Good, each: 0..99999}
  Coin: {label: Coin, choice: {gold: gold}}
  Purse: {label: Purse, counts: Coin, each: 0..99}
values:
  price: {label: Price, type: Goods, value: {card: 1, iron: 2}}
  fee: {label: Fee, type: Purse, value: {gold: 5}}
  order: {label: Order, type: list of 0..3 Good, value: [card, iron]}
  place: {label: Round, type: 1..30, value: 22}
refusals:
  late: Not in round {turn}.
  dear: It costs {due}.
text:
  pay: {label: Pay, text: "Discard {price}."}
  toll: {label: Toll, text: "Pay {fee}."}
  lose: {label: Lose, text: "Lose {order}."}
  wait: {label: Wait, text: "Wait {place, plural, one {# round} other {# rounds}}."}
"""
RULES = """
rule act(turn: 1..200) -> 1..200:
  require turn < 2 else late(turn: turn)
  require turn > 0 else dear(due: price)
  give turn
"""
CARDS = "{price.card, plural, one {# kartę} few {# karty} many {# kart} other {# karty}}"
ORDINAL = "selectordinal, one {#st} two {#nd} few {#rd} other {#th}}"
PAY, WAIT = "passage.pay.text", "passage.wait.text"


def translated(language, wordings):
    texts = checked(pack_files(TOPIC, RULES)).declared.texts
    po = polib.POFile()
    for key, wording in wordings.items():
        po.append(polib.POEntry(msgctxt=key, msgid=texts[key].wording, msgstr=wording))
    return TOPIC, RULES, {f"locale/{language}.po": str(po)}


@pytest.mark.parametrize(
    ("language", "key", "wording", "reads"),
    [
        ("pl", PAY, f"Odrzuć {{price, select, card {{{CARDS}}}}}.", "Odrzuć 1 kartę i 2 iron."),
        ("pl", PAY, f"Odrzuć {CARDS}, żelazo: {{price.iron}}.", "Odrzuć 1 kartę, żelazo: 2."),
        ("pl", "passage.toll.text", "Zapłać złotem: {fee.gold}.", "Zapłać złotem: 5."),
        ("pl", "passage.lose.text", "Strać {order, select, card {kartę}}.", "Strać kartę i iron."),
        ("es", "passage.lose.text", "{order, select, card {pan} iron {hilo}}.", "pan e hilo."),
        ("pl", WAIT, "Rundy: {place}.", "Rundy: 22."),
        ("en_GB", WAIT, "Until the {place, " + ORDINAL + ".", "Until the 22nd."),
        ("fr", WAIT, "Au {place, selectordinal, one {#er} other {#e}} tour.", "Au 22e tour."),
    ],
)
def test_a_translation_chooses_its_own_form(build, language, key, wording, reads):
    files = translated(language, {key: wording})
    assert import_module(f"{build(*files).__name__}.texts").text(key, language) == reads
    assert reads in render(compose(checked(pack_files(*files)), language), "html").decode()


@pytest.mark.parametrize(
    ("key", "wording", "code", "remedy"),
    [
        (PAY, CARDS, "placeholder-dropped", "{price, select, card {{price.card, plural, one"),
        (PAY, "{price.crad}", "placeholder-renamed", "“price.card”"),
        (PAY, "{price} {fee.gold}", "placeholder-added", "Remove it"),
        (PAY, "{price, select, card {kartę}}", "missing-case", "{price.card}"),
        (PAY, "{price, select, crad {{price.card}}}", "unknown-case", "“card”"),
        (WAIT, "{place, selectordinal, other {ta}}", "placeholder-dropped", "#"),
        (WAIT, "{place, selectordinal, two {#.} tow {#.} other {#.}}", "case-translated", "other"),
        ("refusal.dear", "{due, select, card {kartę}}", "unsuited-placeholder", "{due}"),
    ],
)
def test_no_form_may_lose_a_part_of_the_value(key, wording, code, remedy):
    [problem] = errors(pack_files(*translated("pl", {key: wording})))
    assert problem.code == code and remedy in problem.remedy.render("en")


def test_ordinals_of_numbers_that_are_known_only_in_play(build):
    amount = "{n, " + ORDINAL + " of {n, plural, =3 {three} one {# card} other {# cards}}"
    wordings = {"refusal.late": "The {turn, " + ORDINAL, "type.Good.member.card.amount": amount}
    game = build(*translated("en_GB", wordings))
    texts = import_module(f"{game.__name__}.texts")
    said = [texts.refusal("late", "en_GB", {"turn": turn}) for turn in (2, 11, 101)]
    assert said == ["The 2nd", "The 11th", "The 101st"]
    said = [texts.amount(game.Good.CARD, n, "en_GB") for n in (1, 3, 12, 21)]
    assert said == ["1st of 1 card", "3rd of three", "12th of 12 cards", "21st of 21 cards"]


def test_the_package_groups_digits_and_joins_lists_as_the_language_does(build):
    amounts = {"card": "{n} cartas", "iron": "imanes: {n}"}
    game = build(*translated("es", {f"type.Good.member.{m}.amount": a for m, a in amounts.items()}))
    texts = import_module(f"{game.__name__}.texts")
    assert texts.amounts(game.Goods(1234, 12345), "es") == "1234 cartas e imanes: 12.345"
