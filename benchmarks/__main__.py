"""`python -m benchmarks [NAME...]` prints a Markdown table."""

import sys
from importlib import import_module

from benchmarks.timing import Row

NAMES = (
    "rules",
    "battles",
    "imports",
    "odds",
    "cookbook",
    "contests",
    "balance",
    "compiler",
    "catalogue",
    "commands",
    "workbench",
)


def _amount(value: float, unit: str) -> str:
    if unit != "s":
        return f"{value:.0f} {unit}"
    scale, name = next(
        (step for step in ((1, "s"), (1e-3, "ms"), (1e-6, "µs")) if value >= step[0]), (1e-9, "ns")
    )
    return f"{value / scale:.3g} {name}"


def _ratio(ratio: float) -> str:
    return f"{ratio:.2f}×" if ratio >= 0.6 else f"1/{1 / ratio:,.{int(ratio > 0.1)}f}"


def _line(row: Row) -> str:
    if not row.peer:
        return f"| {row.work} | {_amount(row.ours, row.unit)} | | | | |"
    ratio = row.ours / row.theirs
    target = "" if row.most is None else _ratio(row.most) + " (missed)" * (ratio > row.most)
    ours, theirs = _amount(row.ours, row.unit), _amount(row.theirs, row.unit)
    return f"| {row.work} | {ours} | {row.peer} | {theirs} | {_ratio(ratio)} | {target} |"


def main() -> None:
    print("| Work | Regelwerk | Peer | Peer's | Ratio | At most |\n|---|--:|---|--:|--:|--:|")
    for name in sys.argv[1:] or NAMES:
        for row in import_module(f"benchmarks.{name}").rows():
            print(_line(row), flush=True)


main()
