"""Data that comes from JSON and goes back to it, and tables that stay as they are."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from packs import pack_files, write_pack
from python.linting import python

CHEST = {
    "span": {"count": 1, "index": 4, "range": 2},
    "lock": "opal",
    "gems": ["jade", "class"],
    "share": "1/3",
    "open": False,
}


def typed_chest(game):
    gems = (game.Gem.JADE, game.Gem.CLASS)
    return game.Chest(game.Span(1, 4, 2), game.Gem.OPAL, gems, Fraction(1, 3), False)


def test_every_type_goes_out_and_comes_back(game):
    for kind, value, data in [
        (game.Chest, typed_chest(game), CHEST),
        (game.Bag, game.Bag(class_=3), {"ruby": 0, "opal": 0, "jade": 0, "class": 3}),
        (game.Gem, game.Gem.RUBY, "ruby"),
        (game.Gems, (game.Gem.RUBY,), ["ruby"]),
        (game.Share, Fraction(1, 2), "1/2"),
        (game.Count, 7, 7),
        (bool, True, True),
    ]:
        assert json.dumps(game.to_json(value)) == json.dumps(data)
        assert repr(game.from_json(kind, data)) == repr(value)
    assert repr(game.to_json(Fraction(4, 2))) == "2"


def test_tables_and_a_programs_own_containers_go_out(game):
    assert game.to_json({"worth": game.WORTH, "far": game.FAR, "dice": [game.ODD_DIE]}) == {
        "worth": {"opal": {"yes": "3/2", "no": 1}, "jade": {"yes": 4, "no": 2}},
        "far": {"0": 7, "1-999": 8, "1000-1000000000": 9},
        "dice": [[0, 0, 5]],
    }


def test_the_shape_is_that_of_run(game, request, tmp_path):
    folder = request.config.rootpath / "tests" / "python" / "every_form"
    write_pack(
        tmp_path, pack_files(*((folder / f"main.{e}").read_text() for e in ("yaml", "rule")))
    )
    call = ["run", ".", "opened", f"chest={json.dumps(CHEST)}", "--json"]
    printed = json.loads(python("-m", "regelwerk", *call, folder=tmp_path))["result"]
    assert printed == game.to_json(game.opened(CHEST)) == CHEST | {"open": True}


def test_rules_take_plain_data_at_any_depth(game):
    expected = repr(typed_chest(game)._replace(open=True))
    assert repr(game.opened(CHEST)) == expected
    assert repr(game.opened(typed_chest(game)._replace(span={"index": 4}))) == expected
    assert repr(game.opened(typed_chest(game)._asdict())) == expected
    assert game.best(Counter([game.Gem.OPAL] * 2), 1) == game.best(game.Bag(opal=2), 1)
    assert game.scaled("1/2", 1) == game.scaled(Fraction(1, 2), 1)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"lok": "opal"}, "lok"),
        ({"span": {}}, "index"),
        ({"span": {"index": 1, "range": 2, "range_": 3}}, "range_"),
        ({"span": [1, 4, 2]}, "chest.span"),
        ({"span": {"index": 1.0}}, "chest.span.index"),
        ({"span": None}, "chest.span"),
        ({"lock": "ruby"}, "chest.lock"),
        ({"gems": {"jade": 1}}, "chest.gems"),
        *(({"share": wrong}, "chest.share") for wrong in (0.5, "1/0", "3/2", "1e9", "half")),
    ],
)
def test_plain_data_that_does_not_fit_is_refused(game, change, named):
    with pytest.raises(game.Refusal) as caught:
        game.opened(CHEST | change)
    assert caught.value.reason == "out_of_range"
    assert [named in caught.value.messages[language] for language in ("de", "en")] == [True] * 2
    with pytest.raises(game.Refusal):
        game.from_json(game.Chest, CHEST | change)


def test_plain_data_must_keep_the_constraints(game):
    with pytest.raises(game.Refusal) as caught:
        game.from_json(game.Span, {"count": 5, "index": 1})
    assert caught.value.reason == "count_within_range"


def test_no_table_can_be_changed(game, build):
    ranged = build("""
        values:
          by_size: {label: T, by: {size: 1..999, big: yes/no}, type: 0..9,
            rows: {1-999: {yes: 1, no: 2}}}
    """)
    for table in (game.WORTH, game.WORTH["opal"], game.NEAR, game.FAR, ranged.BY_SIZE[5]):
        key = next(iter(table))
        with pytest.raises(TypeError):
            table[key] = 0
        with pytest.raises(TypeError):
            del table[key]
        assert not hasattr(table, "update")
