"""A program chooses house rules while it runs."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from threading import Barrier

import pytest

from packs import PACK_YAML, errors, pack_files
from python.linting import assert_clean, folder_of, python
from regelwerk import limits

TOPIC = """
    types:
      Gem: {label: Gem, choice: {ruby: Ruby, opal: Opal}}
      Bag: {label: Bag, counts: Gem, each: 0..99}
      Box: {label: Box, fields: {size: {label: Size, type: 0..9}}}
    values:
      limit: {label: Limit, type: 1..9, value: 3}
      price: {label: Price, by: {gem: Gem}, type: 1..9, rows: {ruby: 2, opal: 5}}
      high: {label: High, type: 1..9, value: 5}
      low: {label: Low, type: 1..9, value: 2}
    text:
      shop: {label: Shop, text: "A ruby costs {price.ruby}, an opal {price.opal}."}
    refusals:
      greedy: At most {limit}.
    constraints:
      roomy: A box needs room for {low}.
"""
RULES = """
    constraint roomy(box: Box): box.size > 0
    rule cost(bag: Bag) -> 0..9999:
      require bag.ruby <= limit else greedy
      give sum of (bag[gem] * price[gem] for each gem in Gem)
    rule share(box: Box) -> 0..99:
      give round down (box.size * 6 / (high - low))
    rule gift() -> Bag:
      give Bag(ruby: limit)
"""
CHANGES = {
    "cheap-ruby": "price.ruby: 1",
    "cheap-opal": "price.opal: 2 less",
    "flat": "price: {ruby: 4, opal: 4}",
    "generous": "limit: 5",
    "lower": "high: 3",
    "raise": "low: 3",
}
FILES = {f"house-rules/{n}.yaml": f"label: L\nvalues:\n  {c}\n" for n, c in CHANGES.items()}


@pytest.fixture(scope="module")
def shop(build):
    return build(TOPIC, RULES, FILES)


def refusal(package, function, *inputs):
    with pytest.raises(package.Refusal) as caught:
        function(*inputs)
    assert type(caught.value) is package.Refusal
    return caught.value


def test_each_game_has_its_own_values_and_all_share_the_types(shop):
    bag, game = shop.Bag(ruby=1, opal=1), shop.with_house_rules("generous", "cheap-ruby")
    assert (game.cost(bag), shop.cost(bag), shop.with_house_rules().cost(bag)) == (6, 7, 7)
    assert (game.LIMIT, shop.LIMIT, game.house_rules) == (5, 3, ("cheap-ruby", "generous"))
    assert (game.gift(), shop.gift()) == ((5, 0), (3, 0)) and type(game.gift()) is shop.Bag
    assert game is shop.with_house_rules("cheap-ruby", "generous", "generous")
    assert game is copy.deepcopy(game) is pickle.loads(pickle.dumps(game))
    with pytest.raises(AttributeError):
        game.LIMIT = 1
    with pytest.raises(TypeError):
        game.PRICE["ruby"] = 1


def test_texts_and_refusals_follow(shop):
    game = shop.with_house_rules("cheap-ruby", "cheap-opal", "generous", "raise")
    assert game.texts.passage("shop", "en") == "A ruby costs 1, an opal 3."
    assert shop.with_house_rules().texts.passage("shop", "en") == "A ruby costs 2, an opal 5."
    greedy = refusal(shop, shop.with_house_rules("generous").cost, shop.Bag(ruby=6))
    assert str(greedy) == str(pickle.loads(pickle.dumps(greedy))) == "At most 5."
    assert str(refusal(shop, shop.cost, shop.Bag(ruby=6))) == "At most 3."
    assert str(refusal(shop, game.share, shop.Box(0))) == "A box needs room for 3."


def test_translations_and_amounts_follow(build):
    topic = """
        types:
          Gem: {label: Gem, choice: {ruby: "Ruby of {carat}"}}
          Bag: {label: Bag, counts: Gem, each: 0..9}
        values:
          carat: {label: Carat, type: 1..9, value: 3}
          start: {label: Start, type: Bag, value: {ruby: 2}}
        text:
          begin: {label: Begin, text: "Take {start}."}
    """
    german = """
        msgid ""
        msgstr "Language: de\\nContent-Type: text/plain; charset=UTF-8\\n"

        msgctxt "type.Gem.member.ruby.label"
        msgid "Ruby of {carat}"
        msgstr "Rubin zu {carat}"
    """
    more = {"locale/de.po": german, "house-rules/big.yaml": "label: L\nvalues: {carat: 7}"}
    package = build(topic, more=more)
    texts = package.with_house_rules("big").texts
    assert texts.label(package.Gem.RUBY, "de") == "Rubin zu 7"
    assert texts.amounts(package.Bag(4), "de") == "4 Rubin zu 7"
    assert texts.passage("begin", "de") == "Take 2 Ruby of 7."


def test_what_cannot_be_played_is_refused(shop):
    clash = refusal(shop, shop.with_house_rules, "flat", "cheap-ruby")
    assert clash.reason == "house_rules_clash" and "price.ruby" in clash.messages["de"]
    divides_by_zero = refusal(shop, shop.with_house_rules, "lower", "generous", "raise")
    assert divides_by_zero.reason == "house_rules_unproved"
    assert str(divides_by_zero).endswith("build --with lower --with raise")
    for wrong in ("generos", ["generous"]):
        assert "generous" in str(refusal(shop, shop.with_house_rules, wrong))


def test_every_choice_agrees_with_a_build_of_it(shop, build):
    def seen(game):
        return game.cost({"ruby": 2, "opal": 3}), game.share({"size": 5}), game.gift()

    for names in (*combinations(CHANGES, 2), *combinations(CHANGES, 4)):
        if errors(pack_files(TOPIC, RULES, FILES), *names):
            refusal(shop, shop.with_house_rules, *names)
        else:
            assert seen(shop.with_house_rules(*names)) == seen(build(TOPIC, RULES, FILES, names))


def test_house_rules_go_on_top_of_those_that_are_built_in(build):
    package = build(TOPIC, RULES, FILES, ["lower", "cheap-ruby"])
    game = package.with_house_rules("cheap-opal", "lower")
    assert (game.cost({"ruby": 1, "opal": 1}), game.HIGH) == (4, 3)
    assert refusal(package, package.with_house_rules, "raise").reason == "house_rules_unproved"
    assert refusal(package, package.with_house_rules, "flat").reason == "house_rules_clash"


def test_a_combination_beyond_the_limit_is_refused(build, monkeypatch):
    monkeypatch.setattr(limits, "HOUSE_RULE_COMBINATIONS", 0)
    package = build(TOPIC, RULES, FILES)
    error = refusal(package, package.with_house_rules, "cheap-ruby", "generous")
    assert error.reason == "house_rules_unproved"
    assert package.with_house_rules("generous", "lower").HIGH == 3  # these two never meet


def test_threads_play_different_games_at_once(build):
    package, barrier = build(TOPIC, RULES, FILES), Barrier(8)
    choices = [(), ("cheap-ruby",), ("cheap-opal",), ("flat",)] * 2

    def play(names):
        barrier.wait()
        return {package.with_house_rules(*names).cost(package.Bag(1, 1)) for _ in range(500)}

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(play, choices)) == [{7}, {6}, {5}, {8}] * 2


def test_mypy_knows_a_game(shop, request, tmp_path):
    assert_clean([shop], request.config.rootpath, tmp_path)
    (tmp_path / "program.py").write_text(
        f"import {shop.__name__} as shop\n"
        "game = shop.with_house_rules('generous')\n"
        "total: int = game.cost(bag=shop.from_json(shop.Bag, {})) + game.PRICE[shop.Gem.RUBY]\n"
        "text: str = game.texts.passage('shop', 'en')\n"
        "shop.with_house_rules('generos')  # type: ignore[arg-type]\n"
        "game.cost(1)  # type: ignore[arg-type]\n"
        "game.texts.passage('shp', 'en')  # type: ignore[arg-type]\n"
    )
    options = "--strict", f"--cache-dir={tmp_path}", "program.py"
    python("-m", "mypy", *options, folder=tmp_path, MYPYPATH=str(folder_of(shop).parent))


def test_topics_that_need_each_other_stay_within_their_game(build):
    more = {
        "pack.yaml": PACK_YAML.replace("[main]", "[main, other]"),
        "other.yaml": "title: Other\nsource: Notes\nrules:\n  scaled: {label: Times}\n",
        "other.rule": "rule scaled(main: 0..9) -> 0..90:\n  give main * base\n",
        "house-rules/big.yaml": "label: L\nvalues: {base: 7}",
    }
    topic = "values:\n  base: {label: Base, type: 1..9, value: 2}"
    package = build(topic, "rule total(n: 0..9) -> 0..99:\n  give scaled(n) + 1", more)
    assert (package.total(3), package.with_house_rules("big").total(3)) == (7, 22)
