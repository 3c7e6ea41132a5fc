"""The numbers that a row stands for: `3`, `1-4`, `13+`, `≤0`, `11,12`, `96-00`."""

import re
from itertools import pairwise

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.scalars import check_order, read_whole
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.printed_forms import without_print
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place
from regelwerk.model.types import Numbers, SpeltKey, Whole

_N = r"([+−-]?[0-9]+)"
_SPAN = re.compile(rf"{_N} ?(?:-|–|—|\.\.|to|bis) ?{_N}")
_UPWARDS = re.compile(
    rf"{_N} ?(?:\+|\.\.|or (?:more|higher|above)|oder (?:mehr|höher))|(?:≥|>=|ab) ?{_N}"
)
_DOWNWARDS = re.compile(
    rf"{_N} ?(?:or (?:less|lower|fewer|below)|oder (?:weniger|niedriger))"
    rf"|(?:≤|<=|\.\.|bis|up to) ?{_N}"
)
_BEYOND = re.compile(rf"([<>]) ?{_N}")
_DANGLING = re.compile(r"([0-9]{1,20}) ?[-–]")
_SEPARATOR = re.compile(r" ?(?:,| or(?= [+−-]?[0-9])| oder(?= [+−-]?[0-9])) ?")
_THOUSANDS = re.compile(r"(?<![0-9])[1-9][0-9]{0,2},[0-9]{3}(?![0-9])")
_PADDED = re.compile(r"(?<![0-9])0[0-9]")
_MOST_LISTED = 100


def read_numbers(text: str, place: Place, key: Whole, *, may_widen: bool = False) -> Numbers:
    """An open end is that of `key`. With `may_widen`, the row may lie outside it."""
    assert key.low is not None and key.high is not None
    low, high = key.low, key.high
    if len(text) < 10 and text.isascii() and text.isdigit() and text[0] != "0":
        runs, written = [range(int(text), int(text) + 1)], ""
    else:
        bare = " ".join(without_print(text, key).lower().split())
        read = [_run(item, place, low, high) for item in _items(bare, place, low, high)]
        runs = [run for run, _written in read]
        is_plain = len(read) == 1 and read[0][1][0] not in "≤≥<>" and read[0][1][-1] != "+"
        joint = ", " if ", " in bare or "," not in bare else ","
        written = joint.join(written for _run, written in read)
        written = "" if is_plain and not _PADDED.search(bare) else written
    runs = _joined(runs, text, place)
    if not may_widen and (runs[0].start < low or runs[-1][-1] > high):
        raise Mistake(
            "row-out-of-range",
            place,
            _(
                "The row “{row}” lies outside this table, which runs from {low} to {high}.",
                row=text,
                low=low,
                high=high,
            ),
            _("Correct the row, or widen the range under “by”."),
        )
    return SpeltKey(tuple(runs), written) if written else runs[0]


def _items(text: str, place: Place, low: int, high: int) -> list[str]:
    for grouped in _THOUSANDS.findall(text):
        if int(grouped.replace(",", "")) <= high or grouped.endswith(",000"):
            read_whole(grouped, place)  # reports that it is ambiguous
    items = _SEPARATOR.split(text)
    is_decimal = re.fullmatch(r"[^,]+,0+", text) and not _is_hundred(items[-1], low, high)
    return [text] if is_decimal or "" in items or len(items) > _MOST_LISTED else items


def _is_hundred(digits: str, low: int, high: int) -> bool:
    """Percentile dice show 100 as `00`, and three of them 1000 as `000`."""
    return digits in ("00", "000") and 0 < low <= 10 ** len(digits) <= high


def _run(text: str, place: Place, low: int, high: int) -> tuple[range, str]:
    """With its spelling, in signs that need no translation."""

    def number(digits: str, lowest: int = low) -> int:
        return 10 ** len(digits) if _is_hundred(digits, lowest, high) else read_whole(digits, place)

    if span := _SPAN.fullmatch(text):
        first = number(span[1])
        last = number(span[2], max(first, low))
        check_order(first, last, place)
        return range(first, last + 1), f"{span[1]}-{span[2]}"
    if end := _UPWARDS.fullmatch(text):
        digits = end[1] or end[2]
        first, written = number(digits), f"≥{digits}" if text[0] in "≥>" else f"{digits}+"
        return range(first, max(first, high) + 1), written
    if end := _DOWNWARDS.fullmatch(text):
        last = number(end[1] or end[2])
        return range(min(low, last), last + 1), f"≤{end[1] or end[2]}"
    if end := _BEYOND.fullmatch(text):
        edge, written = number(end[2]), end[1] + end[2]
        if end[1] == "<":
            return range(min(low, edge - 1), edge), written
        return range(edge + 1, max(high, edge + 1) + 1), written
    if end := _DANGLING.fullmatch(text):
        raise Mistake(
            "open-ended-row",
            place,
            _("The row “{row}” does not say where it ends.", row=shortened(text)),
            _("Write “{n}+” for {n} or more, or “≤{n}” for {n} or less.", n=end[1]),
        )
    return range(number(text), number(text) + 1), text


def _joined(runs: list[range], text: str, place: Place) -> list[range]:
    runs = sorted(runs, key=lambda run: run.start)
    joined = runs[:1]
    for before, run in pairwise(runs):
        if run.start < before.stop:
            cause = _("The row “{row}” names {key} twice.", row=shortened(text), key=run.start)
            raise Mistake("overlapping-rows", place, cause, _("Remove one of the two."))
        joined.append(range(joined.pop().start, run.stop) if run.start == before.stop else run)
    return joined
