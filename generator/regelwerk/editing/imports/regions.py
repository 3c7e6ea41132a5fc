"""Where on a sheet each table lies, and which of its rows is the header."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from regelwerk.editing.imports.grid import Line, is_figure
from regelwerk.editing.imports.plain_tables import PlainCell

_LOOK_AHEAD = 30
_BRACKETED = re.compile(r"\s*[(\[].*[)\]]\s*")
_NAME = re.compile(r"[^\W\d_]{2}|[^\W\d_A-Za-z]")


def regions(lines: list[Line]) -> Iterator[list[Line]]:
    """Each holds at most one table, with its title and notes."""
    for strip in _side_by_side(lines):
        start = 0
        for at in range(1, len(strip)):
            follows_gap = strip[at].number > strip[at - 1].number + 1
            if follows_gap and _starts_table(strip, start, at):
                yield strip[start:at]
                start = at
        yield strip[start:]


def header_at(lines: Sequence[Line]) -> int | None:
    """The first row that reaches across the table. None if no row has two cells."""
    wide = [at for at, line in enumerate(lines[: 10 * _LOOK_AHEAD]) if len(line.cells) > 1]
    for place, at in enumerate(wide[:_LOOK_AHEAD]):
        below = [lines[each] for each in wide[place + 1 : place + _LOOK_AHEAD]]
        counts = Counter(column for line in below for column in line.cells)
        usual = sorted(column for column, count in counts.items() if 2 * count >= len(below))
        lacking = [column for column in usual[1:] if column not in lines[at].cells]
        if 4 * len(lacking) <= len(usual):
            above = lines[at - 1] if at else None
            has_gaps = above and above.number + 1 == lines[at].number and is_wordy(above)
            return at - 1 if has_gaps and looks_like_data(lines[at]) else at
    return wide[0] if wide else None


def is_wordy(line: Line) -> bool:
    cells = line.cells.values()
    return len(cells) > 1 and all(c.kind == "text" and not is_figure(c) for c in cells)


def is_name(cell: PlainCell) -> bool:
    """Unlike `3`, `2d6`, `X` or `–`."""
    return cell.kind == "text" and _NAME.match(cell.text.strip()) is not None


def looks_like_data(line: Line) -> bool:
    """Numbers head columns only where they count up evenly, as levels do."""
    figures = [cell.text.strip() for cell in line.cells.values() if is_figure(cell)]
    if len(figures) > 1 and all(figure.isdecimal() for figure in figures):
        steps = {float(b) - float(a) for a, b in pairwise(figures)}
        is_long_enough = len(figures) > 2 or len(figures) == len(line.cells)
        return not (is_long_enough and len(steps) == 1 and min(steps) > 0)
    return bool(figures) and 3 * len(figures) >= len(line.cells)


def gives_units(head: Line, line: Line, below: Sequence[Line]) -> bool:
    """Remarks in brackets, or a row without a name that has words only above numbers."""
    if all(_BRACKETED.fullmatch(cell.text) for cell in line.cells.values()):
        return True
    under = [row.cells[at] for row in below[:_LOOK_AHEAD] for at in line.cells if at in row.cells]
    is_nameless = min(line.cells) > min(head.cells) and not any(map(is_figure, line.cells.values()))
    return is_nameless and bool(under) and all(map(is_figure, under))


def texts_of(line: Line) -> list[str]:
    return [cell.text.strip().casefold() for cell in line.cells.values()]


def _starts_table(lines: Sequence[Line], start: int, at: int) -> bool:
    """An empty row alone does not end a table."""
    has_title = len(lines[at].cells) == 1
    block = lines[at + has_title : at + has_title + 2]
    if len(block) < 2 or not is_wordy(block[0]) or block[1].number > block[0].number + 1:
        return False
    before = lines[start : min(at, start + _LOOK_AHEAD)]
    first = header_at(before)
    if first is None or not (rows := before[first + 1 :]):
        return False
    old, new = before[first], block[0]
    if texts_of(new) == texts_of(old):
        return has_title
    misfits = {
        cell.text
        for column, cell in new.cells.items()
        if is_name(cell)
        and (own := [row.cells[column] for row in rows if column in row.cells])
        and all(map(is_figure, own))
    }
    is_wider = not new.cells.keys() <= old.cells.keys()
    return len(misfits) + has_title + is_wider + (new.cells.keys() != old.cells.keys()) > 1


def _side_by_side(lines: list[Line]) -> Iterator[list[Line]]:
    """An empty column parts two tables only if they lie in clearly different rows."""
    columns = sorted({column for line in lines for column in line.cells})
    runs = groupby(enumerate(columns), lambda each: each[1] - each[0])
    starts = [next(run)[1] for _offset, run in runs]
    for start in starts[1:_LOOK_AHEAD]:
        left, right = _within(lines, range(start)), _within(lines, range(start, columns[-1] + 1))
        short, long = sorted(
            ([line.number for line in side if len(line.cells) > 1] for side in (left, right)),
            key=len,
        )
        is_solid = len(short) > 2 and short[-1] - short[0] < len(short)
        if is_solid and 3 * len(set(short) & set(long)) <= 2 * len(long):
            yield left
            lines = right
    yield lines


def _within(lines: Sequence[Line], columns: range) -> list[Line]:
    parts = (Line(n, {at: c for at, c in cells.items() if at in columns}) for n, cells in lines)
    return [part for part in parts if part.cells]
