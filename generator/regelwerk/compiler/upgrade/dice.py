"""Format 2: `d66` and `d666` are read digit by digit, no longer as one large die."""

import re
from collections.abc import Iterator

from regelwerk.compiler.formulas.parser import parse_file
from regelwerk.compiler.formulas.phrases import Token
from regelwerk.compiler.load.splices import Splice
from regelwerk.compiler.upgrade import _
from regelwerk.compiler.upgrade.places import ChangedPlace, Reading
from regelwerk.model.dice import DIGIT_DICE
from regelwerk.model.nodes import ScalarNode
from regelwerk.model.source import Place
from regelwerk.model.types import DieType

_DICE = re.compile(r"([0-9]*\s*[dw]\s*)([0-9]{1,20})", re.IGNORECASE)


def digit_dice(reading: Reading) -> Iterator[ChangedPlace]:
    for place, text in _written_dice(reading):
        if (dice := _DICE.fullmatch(text)) and (number := int(dice[2])) in DIGIT_DICE:
            yield ChangedPlace(
                place,
                _(
                    "In format 1 this is one die with the numbers 1 to {number}. "
                    "In format 2 it is {count}d{sides}, read as the digits of one number.",
                    number=number,
                    count=len(str(number)),
                    sides=number % 10,
                ),
                _("For the digits, write “format: 2” in pack.yaml."),
                (Splice(place, f"{''.join(dice[1].split())}1..{number}"),),
            )


def _written_dice(reading: Reading) -> Iterator[tuple[Place, str]]:
    declared = reading.declared
    for cells in (declared.cells, *(each.cells for each in declared.house_rules.values())):
        for cell in cells.values():
            if isinstance(cell.type, DieType) and isinstance(cell.node, ScalarNode):
                yield cell.node.place, cell.node.text.strip()
    for topic, source in reading.documents.formulas.items():
        for declaration in parse_file(topic, source, []):
            for pool in declaration.phrase.find("pool") if declaration.phrase else ():
                if isinstance(die := pool.parts[-1], Token):
                    yield declaration.place(die), die
