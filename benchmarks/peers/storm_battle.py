"""A border battle in the Storm model checker, which is given the odds of one throw."""

from collections import Counter
from itertools import product
from operator import gt
from pathlib import Path

import stormpy


def write_model(file: Path, armies: int) -> None:
    commands = [_command(attacking, defending) for attacking in (1, 2, 3) for defending in (1, 2)]
    lines = [
        "dtmc",
        "module battle",
        *(f"{side} : [0..{armies}] init {armies};" for side in "ad"),
        *commands,
        "[] a=0 | d=0 -> true;",
        "endmodule",
    ]
    file.write_text("\n".join(lines), encoding="utf-8")


def attacker_wins(file: Path) -> float:
    program = stormpy.parse_prism_program(str(file))
    properties = stormpy.parse_properties("P=? [F d=0]", program)
    model = stormpy.build_model(program, properties)
    result = stormpy.model_checking(model, properties[0], only_initial_states=True)
    return float(result[model.initial_states[0]])


def _command(attacking: int, defending: int) -> str:
    wins = Counter(
        sum(map(gt, sorted(dice[:attacking])[::-1], sorted(dice[attacking:])[::-1]))
        for dice in product(range(6), repeat=attacking + defending)
    )
    updates = (
        f"{ways}/{wins.total()} : (a'=a-{min(attacking, defending) - won}) & (d'=d-{won})"
        for won, ways in wins.items()
    )
    return f"[] min(a,3)={attacking} & min(d,2)={defending} -> {' + '.join(updates)};"
