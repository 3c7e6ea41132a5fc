"""Random damage to a pack gives a problem or a pack that works, never a traceback."""

from pathlib import Path
from random import Random

import pytest

from damage import damaged, use
from packs import pack_files

FORMS = Path(__file__).parent.parent / "python" / "every_form"
TEXT = """
text:
  overview:
    label: Overview
    text: >
      Take {limit, plural, one {# gem} other {# gems}} in the order {ranking}, and roll {odd_die}.
      {favourite, select, opal {Opals} other {Gems}} are worth {worth.opal.yes, number, percent}.
    show: [near, worth]
"""
EXAMPLES = """
lookup:
  - {given: {steps: 4}, expect: 2, quoted: Notes}
  - {given: {steps: 7}, refused: too_far}
best:
  - given: {bag: {ruby: 2, jade: 1}, amount: 2}
    expect: {ruby: 1, jade: 1}
scaled:
  - {given: {share: 50%, half: 1.5}, expect: 3/4}
hand:
  - {dice: [2, 6, 4], expect: [6, 4, 2]}
duel:
  - given: {left: {life: 1, wins_ties: yes}, right: {life: 1, wins_ties: no}, damage: 1}
    dice: [3, 3]
    expect: [1, 0]
"""
HOUSE_RULE = """
label: Further
text: Near things count more.
values: {limit: 4, worth.opal.no: 2, ranking: [ruby, jade, opal, class]}
examples:
  price:
    - {given: {gem: opal, cut: no}, expect: 2}
"""
INTACT = pack_files(
    (FORMS / "main.yaml").read_text() + TEXT,
    (FORMS / "main.rule").read_text(),
    {"examples/main.yaml": EXAMPLES, "house-rules/further.yaml": HOUSE_RULE},
)


def test_the_intact_pack_works():
    assert use(INTACT) == []


@pytest.mark.parametrize("seed", range(6))
def test_damage_gives_a_problem_or_a_working_pack(seed):
    random = Random(seed)
    errors = [error for _ in range(15) for error in use(damaged(random, INTACT))]
    assert len({error.code for error in errors}) > 3
