"""Settings under which a small contest is calculated as larger ones are."""

_LISTED = {
    "limits.ODDS_EXACT_WAYS": 0,
    "play.odds.pairs.COST_OF_A_WAY": 0,
    "play.odds.contests._FEW_LISTED": 4,
}
_DENSE = _LISTED | {"play.odds.pairs.COST_OF_A_WAY": 5_000}
BOUNDED_WAYS = {
    "listed and pruned": _LISTED,
    "dense": _DENSE,
    "sparse, pruned and in batches": _DENSE
    | {
        "play.odds.pairs.COST_OF_A_WAY": 10**9,
        "play.odds.products.SMALL": 4,
        "play.odds.products._DENSE_ALWAYS": 0,
        "play.odds.products._DENSE_BEYOND": 0,
        "play.odds.products._CELLS_FOR_WORKERS": 100,
        "play.odds.joint._WIDEST": 3,
    },
}
