import json
import random

import pytest

from packs import PACK_YAML, pack_files
from regelwerk.compiler.declare.declarations import declare
from regelwerk.compiler.load.documents import load_documents
from regelwerk.compiler.text.filler import Filler, fill_texts

TOPIC = """\
types:
  Good:
    label: Ware
    choice:
      wood: Holz
      iron: %s
      gem: {label: Juwel, amount: "{n, plural, one {# Juwel} other {# Juwelen}}"}
  Goods: {label: Waren, counts: Good, each: 0..9}
  Pair: {label: Paar, fields: {good: {label: Ware, type: Good}, n: {label: Zahl, type: 0..9}}}
values:
  limit: {label: L, type: 0..9, value: 7}
  one: {label: L, type: 0..9, value: 1}
  large: {label: L, type: 0..99999, value: 12000}
  half: {label: L, type: fraction 0..1, value: 1/2}
  third: {label: L, type: fraction 0..1, value: 1/3}
  open: {label: L, type: yes/no, value: ja}
  best: {label: L, type: Good, value: iron}
  goods: {label: L, type: order of Good, value: [gem, wood, iron]}
  cube: {label: L, type: die, value: d10}
  pair: {label: L, type: Pair, value: {good: gem, n: 2}}
  cost: {label: L, by: {n: 1..5}, type: Goods, rows: {1-3: {wood: 2, iron: 1}, 4: {gem: 2}, 5: {}}}
  broken: {label: L, type: 0..9, value: zwei}
text:
  t:
    label: T
    text: %s
"""


def declared_with(wording, language="de", iron="Eisen"):
    topic = TOPIC % (json.dumps(iron), json.dumps(wording, ensure_ascii=False))
    pack = PACK_YAML.replace("language: en", f"language: {language}")
    return declare(load_documents(pack_files(topic, more={"pack.yaml": pack}), []), (), [])


def fill(*arguments, **options):
    problems = []
    return fill_texts(declared_with(*arguments, **options), problems)["passage.t.text"], problems


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("{limit} und { large }", "7 und 12.000"),
        ("{limit, plural, one {# Karte} other {# Karten}}", "7 Karten"),
        ("{one, plural, one {# Karte} other {# Karten}}", "1 Karte"),
        ("{one, plural, =1 {eine} other {#}} #3", "eine #3"),
        ("{limit, plural, one {} other {'#'# {open, select, yes {#} no {}}}}", "#7 7"),
        ("{half}, {third}, {half, number, percent}", "0,5, 1/3, 50\xa0%"),
        ("{third, number, percent}", "33 1/3\xa0%"),
        ("{best, select, iron {{best} #} other {}}", "Eisen #"),
        ("{goods}", "Juwel, Holz und Eisen"),
        ("{cost.1..3}; {cost.2.wood}", "2 Holz und 1 Eisen; 2"),
        ("{cost.4}; {cost.5}", "2 Juwelen; nichts"),
        ("{cube}, {open}, {pair}", "W10, ja, Ware: Juwel, Zahl: 2"),
        ("'{limit}' gibt's, {limit}''", "{limit} gibt's, 7'"),
        ("l'{best} ou d'{best}", "l'Eisen ou d'Eisen"),
        ("{limit, plural, one {its} other {players'}} turn's", "players' turn's"),
        ("'{'limit'}' x'{'{limit}", "{limit} x{7"),
    ],
)
def test_fills(wording, expected):
    assert fill(wording) == (expected, [])


@pytest.mark.parametrize(
    "wording",
    [
        "{{limit}}",
        "a {{ b",
        "{}",
        "{0}",
        "{a: 1}",
        "{a, b}",
        '"\\n" <b> [wood] # =1+1',
        "{% raw %} {# a #}",
    ],
)
def test_other_braces_and_signs_stay_text(wording):
    assert fill(wording) == (wording, [])
    assert fill("{limit} " + wording) == ("7 " + wording, [])


@pytest.mark.parametrize(
    ("wording", "code"),
    [
        ("{limt}", "unknown-value"),
        ("{n}", "unknown-value"),
        ("{limit, plural, one {{limt}} other {#}}", "unknown-value"),
        ("{cost}", "table-in-text"),
        ("{limit Karten", "malformed-placeholder"),
        ("{limit, plurl, one {#} other {#}}", "malformed-placeholder"),
        ("{limit, plural, one {#} other {#}", "malformed-placeholder"),
        ("{limit, plural, other {#} other {#}}", "malformed-placeholder"),
        ("{half, number, prozent}", "malformed-placeholder"),
        pytest.param("{open, select, other {" * 2000, "malformed-placeholder", id="deep"),
        ("{limit, plural, one {#}}", "missing-case"),
        ("{limit, plural, other {#}}", "missing-case"),
        ("{best, select, iron {a}}", "missing-case"),
        ("{best, select, irn {a} other {b}}", "unknown-case"),
        ("{best, plural, one {a} other {b}}", "unsuited-placeholder"),
    ],
)
def test_a_faulty_placeholder_is_one_problem(wording, code):
    assert [problem.code for problem in fill(wording)[1]] == [code]


def test_a_problem_points_at_the_placeholder():
    _, [problem] = fill('Zieh "bis" {limt} Karten')
    assert problem.place.text == "{limt}"
    assert problem.remedy.render("en") == "Did you mean “limit”?"


def test_a_faulty_value_is_not_reported_again():
    assert fill("{broken}")[1] == []


@pytest.mark.parametrize(
    ("label", "code"), [("{best}", "label-in-label"), ("{x}", "unknown-value")]
)
def test_a_faulty_label_is_one_problem(label, code):
    assert [problem.code for problem in fill("{cost.1}", iron=label)[1]] == [code]


def test_fills_in_another_language():
    declared = declared_with("{cost.1}, {cube}, {half}")
    english = {"type.Good.member.wood.label": "wood", "type.Good.member.iron.label": "iron"}

    texts = {k: t._replace(wording=english.get(k, t.wording)) for k, t in declared.texts.items()}
    assert Filler(declared, "en", texts).fill("passage.t.text") == "2 wood and 1 iron, d10, 0.5"


def test_any_jumble_is_filled_or_reported():
    pieces = ["{", "}", "'", "#", ",", " ", "limit", "best", "plural", "select", "other", "=1", "."]
    pieces += ["{limit, plural, one {", "} other {", "}}", "{cost.", "1-2", "{half, number"]
    declared, chance = declared_with("x"), random.Random(1)
    for _ in range(3000):
        wording = "".join(chance.choices(pieces, k=chance.randint(1, 10)))
        text = declared.texts["passage.t.text"]._replace(wording=wording)
        problems = []
        filled = fill_texts(declared._replace(texts=declared.texts | {text.key: text}), problems)
        assert not problems or filled[text.key] == wording


@pytest.mark.parametrize(
    ("language", "value", "cases", "lacking"),
    [
        ("cs", "limit", "one few", None),
        ("cs", "half", "one few", "many"),  # 0,5 karty
        ("sl", "limit", "=1 two few", None),
        ("sl", "large", "=1 two few", "one"),  # 101 karta
        ("fr", "large", "one", None),
        ("fr", "half", "=0 =1", "one"),  # 0,5 carte
        ("de", "half", "=1", None),
    ],
)
def test_a_plural_needs_the_forms_that_its_value_can_take(language, value, cases, lacking):
    branches = " ".join(f"{case} {{#}}" for case in (*cases.split(), "other"))
    declared = declared_with(f"{{{value}, plural, {branches}}}")
    texts, problems = {"passage.t.text": declared.texts["passage.t.text"]}, []
    Filler(declared, language, texts).fill_all(problems)
    found = [problem.cause.render("en").partition("lacks: ")[2] for problem in problems]
    assert found == ([f"{lacking}."] if lacking else [])
