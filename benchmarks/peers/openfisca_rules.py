"""A rule of each kind for OpenFisca, one case a call, with the values written in."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from openfisca_core import periods
from openfisca_core.entities import build_entity
from openfisca_core.simulations import SimulationBuilder
from openfisca_core.taxbenefitsystems import TaxBenefitSystem
from openfisca_core.variables import Variable

import battlemist as b

Formula = Callable[[Any, Any], Any]
_PERIOD = periods.period("2025")
_PLAYER = build_entity("player", "players", "Player", is_person=True)
_STAR_PRICES = np.array([b.STAR_TABLE.get(owned, 0) for owned in range(100)])


def _upkeep(resource: int) -> Formula:
    prices = {f"army_{unit}": price for unit, price in b.UNIT_UPKEEP.items()}
    prices["settlements"] = b.SETTLEMENT_UPKEEP
    terms = [(name, price[resource]) for name, price in prices.items() if price[resource]]
    return lambda player, period: sum(player(name, period) * price for name, price in terms)


FORMULAS: Mapping[str, list[Formula]] = {
    "star_price": [lambda player, period: _STAR_PRICES[player("owned", period)]] * len(b.Resource),
    "votes": [lambda player, period: b.BASE_VOTES + player("cities", period) * b.VOTES_PER_CITY],
    "upkeep": [_upkeep(resource) for resource in range(len(b.Resource))],
}
"""One for each number of the result."""


def scalar_call(rule: str, inputs: list[str]) -> Callable[[dict[str, Any]], list[int]]:
    system = TaxBenefitSystem([_PLAYER])
    results = {f"result_{n}": formula for n, formula in enumerate(FORMULAS[rule])}
    for name in (*inputs, *results):
        members = {"value_type": int, "entity": _PLAYER, "definition_period": periods.YEAR}
        if name in results:
            members["formula"] = results[name]
        system.add_variable(type(name, (Variable,), members))
    # Emptying one simulation is quicker than building a new one for each case.
    simulation = SimulationBuilder().build_default_simulation(system, count=1)

    def call(given: dict[str, Any]) -> list[int]:
        for name in results:
            simulation.delete_arrays(name)
        for name, value in given.items():
            simulation.set_input(name, _PERIOD, np.array([value], dtype=np.int32))
        return [int(simulation.calculate(name, _PERIOD)[0]) for name in results]

    return call
