import gc
import sys
from fractions import Fraction

from packs import checked, pack_files
from regelwerk.play.rules.examples import run_examples
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer

TOPIC = """
types:
  Kind: {label: Kind, choice: {cat: Cat, dog: Dog}}
  Herd: {label: Herd, counts: Kind, each: 0..9}
  Farm:
    label: Farm
    fields:
      herd: {label: Animals, type: Herd}
      queue: {label: Queue, type: list of Kind}
      share: {label: Share, type: fraction 0..1}
      open: {label: Open, type: yes/no}
values:
  bonus: {label: Bonus, type: 0..9, value: 1}
"""
RULES = """
rule same(farm: Farm) -> Farm:
  give farm

rule throw() -> 0..99:
  give bonus + roll 2d6
"""
FARM = {"herd": {"cat": 2, "dog": 0}, "queue": ["dog"], "share": Fraction(1, 3), "open": False}


def game(topic=TOPIC, more=None):
    return Game(checked(pack_files(topic, RULES, more)))


def test_data_passes_through_the_generated_code_unchanged():
    result = game().apply("same", {"farm": FARM}).result
    assert result == FARM
    assert type(result["queue"][0]) is str


def test_a_seed_gives_the_dice_of_the_generated_package():
    played = game()
    outcome = played.apply("throw", {}, seed=0)
    assert outcome.result == played.module.throw(played.module.SeededDice(0))
    assert (outcome.result, outcome.seed) == (1 + sum(outcome.dice), 0)


def test_versions_of_one_pack_live_side_by_side_and_are_freed():
    old, new = game().module, game(TOPIC.replace("value: 1", "value: 2")).module
    assert (old.BONUS, new.BONUS) == (1, 2)
    names = (old.__name__, new.__name__)
    del old
    gc.collect()
    assert [name in sys.modules for name in names] == [False, True]


def test_an_example_needs_the_right_result_and_the_right_dice():
    examples = """
    throw:
      - {dice: [1, 2], expect: 4}
      - {dice: [1, 2], expect: 5}
      - {dice: [1, 2, 3], expect: 4}
    """
    played = game(more={"examples/main.yaml": examples})
    verdicts = run_examples(played, played.pack.examples)
    assert [(v.passed, v.outcome.refused) for v in verdicts] == [
        (True, None),
        (False, None),
        (False, "dice_left_over"),
    ]


def test_a_record_is_described_by_its_labels():
    pack = game().pack
    lines = Describer(pack, "en").lines("Result", FARM, pack.rules["same"].result)
    assert list(lines) == [
        "Result:",
        "  Animals: 2 Cat",
        "  Queue: Dog",
        "  Share: 1/3",
        "  Open: no",
    ]
