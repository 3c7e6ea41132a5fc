"""The wording that a generated package gives, in every language."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from packs import PACK_YAML, checked, pack_files
from regelwerk.python import grammar
from regelwerk.python.package import generate
from regelwerk.python.runtime._catalogue import Wording

TOPIC = """
types:
  Good:
    label: Ware
    choice:
      wood: Holz
      iron: Eisen
      range: {label: Herd, amount: "{n, plural, =7 {alle {{Herde}}} one {# Herd} other {# Herde}}"}
  Text: {label: Lager, counts: Good, each: 0..9999}
values:
  limit: {label: Grenze, type: 1..9, value: 3}
  cost: {label: Kosten, type: Text, value: {wood: 2, iron: 1}}
rules:
  label: {label: Nehmen}
refusals:
  greedy: Höchstens {limit}.
text:
  intro: {label: Anfang, text: "Es kostet {cost}."}
"""
RULES = "rule label(n: 0..9) -> 0..9:\n  require n <= limit else greedy\n  give n"
GERMAN = {"pack.yaml": PACK_YAML.replace("language: en", "language: de")}
ENGLISH = {
    "type.Good.label": "Goods",
    "type.Good.member.wood.label": "wood",
    "type.Good.member.iron.label": "iron",
    "type.Good.member.iron.amount": "{n} iron",
    "type.Good.member.wood.amount": "{n} wood",
    "value.limit.label": "Limit",
    "rule.label.label": "Take",
    "refusal.greedy": "At most {limit}.",
    "passage.intro.text": "It costs {cost}.",
}
POLISH = {
    "type.Good.member.wood.label": "drewno",
    "type.Good.member.range.amount": "{n, plural, one {# piec} few {# piece} many {# pieców} "
    "other {# pieca}}",
    "passage.intro.text": "Koszt: {cost}.",
}


def files(**languages):
    texts = checked(pack_files(TOPIC, RULES, GERMAN)).declared.texts
    more = dict(GERMAN)
    for language, entries in languages.items():
        po = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
        for key, wording in entries.items():
            quoted = [json.dumps(s, ensure_ascii=False) for s in (key, texts[key].wording, wording)]
            po += "\nmsgctxt {}\nmsgid {}\nmsgstr {}\n".format(*quoted)
        more[f"locale/{language}.po"] = po
    return TOPIC, RULES, more


@pytest.fixture(scope="module")
def shop(build):
    return build(*files(en=ENGLISH, pl=POLISH))


@pytest.fixture(scope="module")
def texts(shop):
    return import_module(f"{shop.__name__}.texts")


def test_labels_passages_and_refusals(shop, texts):
    assert (texts.LANGUAGES, texts.PASSAGES) == (("de", "en", "pl"), ("intro",))
    things = (shop.Good.WOOD, shop.Good, shop.label, "limit")
    assert [texts.label(thing, "en") for thing in things] == ["wood", "Goods", "Take", "Limit"]
    assert texts.passage("intro", "de") == "Es kostet 2 Holz und 1 Eisen."
    assert texts.passage("intro", "en") == "It costs 2 wood and 1 iron."
    assert texts.refusal("greedy", "en") == "At most 3."
    with pytest.raises(shop.Refusal) as refusal:
        shop.label(4)
    assert refusal.value.messages == {"de": "Höchstens 3.", "en": "At most 3."}


def test_amounts(shop, texts):
    assert texts.amounts(shop.COST, "en") == "2 wood and 1 iron"
    assert texts.amounts(shop.Text(1200, 1, 1), "de") == "1.200 Holz, 1 Eisen und 1 Herd"
    assert texts.amounts(shop.Text(), "de") == "nichts"
    assert texts.amount(shop.Good.RANGE, 7, "de") == "alle {{Herde}}"
    stoves = [texts.amount(shop.Good.RANGE, n, "pl") for n in (1, 2, 5, 12, 22)]
    assert stoves == ["1 piec", "2 piece", "5 pieców", "12 pieców", "22 piece"]


def test_falling_back_shows(shop, texts):
    found = [
        texts.passage("intro", "en"),
        texts.heading("intro", "en"),
        texts.passage("intro", "pl"),
        texts.amount(shop.Good.RANGE, 2, "en"),
        texts.amounts(shop.COST, "pl"),
    ]
    assert [(text, text.language, text.is_fallback) for text in found] == [
        ("It costs 2 wood and 1 iron.", "en", False),
        ("Anfang", "de", True),
        ("Koszt: 2 drewno i 1 Eisen.", "pl", True),
        ("2 Herde", "de", True),
        ("2 drewno i 1 Eisen", "pl", True),
    ]


def test_wrong_arguments(shop, texts):
    with pytest.raises(ValueError, match="'fr' is none"):
        texts.label("limit", "fr")
    with pytest.raises(KeyError, match="outro"):
        texts.passage("outro", "de")
    with pytest.raises(TypeError, match="whole number"):
        texts.amount(shop.Good.WOOD, 1.5, "de")


def test_only_the_language_asked_for_is_loaded(shop):
    name = shop.__name__
    script = (
        f"import sys; from {name} import texts; texts.label('limit', 'en'); print(*sys.modules)"
    )
    folder = Path(shop.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=folder, text=True)
    assert [module for module in loaded.split() if "._text_" in module] == [f"{name}._text_en"]


def test_a_translators_change_touches_one_file():
    before, after = (
        generate(checked(pack_files(*files(en=ENGLISH | change, pl=POLISH))))
        for change in ({}, {"refusal.greedy": "Only {limit}.", "pack.title": "Shop"})
    )
    assert [name for name in before if before[name] != after[name]] == ["_text_en.py"]


@pytest.mark.parametrize(
    "language", ["en", "de_AT", "fr", "pl", "ru", "ar", "br", "lv", "hi", "ja"]
)
def test_grammar_agrees_with_babel(language):
    rules = (grammar.plurals(language), grammar.thousands(language), grammar.minus(language))
    joints = (grammar.list_joints(2, language), grammar.list_joints(4, language))
    wording = Wording(*rules, *joints, "", {}, {}, (), ordinals=grammar.ordinals(language))
    for number in (*range(-2, 230), 1000, 1001, 1_000_000, -123_456_789):
        assert wording.plural_form(number) == Locale.parse(language).plural_form(number)
        assert wording.ordinal_form(number) == Locale.parse(language).ordinal_form(number)
        mark = "\u200e" * (number < 0 and language == "ar")  # keeps the sign left of the digits
        assert wording.number(number) == mark + format_decimal(number, locale=language)
    for length in range(1, 6):
        items = list("abcde"[:length])
        assert wording.listed(items) == format_list(items, locale=language)
