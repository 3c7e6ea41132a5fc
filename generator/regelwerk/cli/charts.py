"""Odds as lines for the terminal: a bar chart for one question, a table for several."""

from collections.abc import Container, Iterator, Sequence
from itertools import zip_longest

from regelwerk.cli import _
from regelwerk.model.pack import Rule
from regelwerk.play.odds import figures
from regelwerk.play.odds.outcome_groups import Group, grouped
from regelwerk.play.odds.question import Odds
from regelwerk.play.odds.question_reader import Series
from regelwerk.play.odds.tables import Row
from regelwerk.wording.describer import Describer

_BARS, _BARS_IF_WORDY, _COLUMNS = 32, 10, 8
_BAR_WIDTH, _WIDEST_LABEL, _WIDEST_HEADING = 32, 36, 24


def bar_chart(words: Describer, odds: Odds) -> Iterator[object]:
    groups = grouped(words, [odds], _BARS)
    if is_wordy := any(len(group.label) > _WIDEST_LABEL for group in groups):
        groups = grouped(words, [odds], _BARS_IF_WORDY)
    longest = max(group.weights[0] for group in groups if not group.is_rest)
    language, rows = words.language, []
    if has_tails := any(group.tails for group in groups):
        headings = _("Chance"), _("At least"), _("At most")
        rows.append(["", *(heading.render(language) for heading in headings), ""])
    for group in groups:
        (weight,) = group.weights
        sums = [figures.percent(odds, summed, language) for summed in group.tails or ()]
        sums = sums or ["", ""] * has_tails
        bar = "" if group.is_rest else _bar(weight / longest)
        rows.append([group.label, figures.chance(odds, weight, language), *sums, bar])
    last = len(rows[0]) - 1
    if is_wordy:  # long labels would push the figures out of sight
        yield from _aligned([[*row[1:-1], row[0]] for row in rows], left={last - 1})
    else:
        yield from _aligned(rows, left={0, last} if odds.mean is None else {last})
    if mean := figures.mean(odds, words.language):
        yield (
            _("Mean, where there is a result: {mean}", mean=mean)
            if odds.stopped
            else _("Mean: {mean}", mean=mean)
        )


def table(words: Describer, rule: Rule, series: Series, rows: Sequence[Row]) -> Iterator[object]:
    language, answered = words.language, [row for row in rows if isinstance(row, Odds)]
    groups = grouped(words, answered, _COLUMNS) if answered else []
    headings, legend = _headings(groups)
    has_mean = any(odds.mean is not None for odds in answered)
    lines = [
        [figures.span_label(words, rule, span) for span in series.spans]
        + [_("Mean").render(language)] * has_mean
        + headings
    ]
    weights, remarks = zip(*(group.weights for group in groups), strict=True), [""]
    for taken, row in zip(series.questions, rows, strict=True):
        lines.append([s.text(words, value) for s, value in zip(series.spans, taken, strict=True)])
        if isinstance(row, Odds):
            lines[-1] += [figures.mean(row, language) or "–"] * has_mean
            lines[-1] += [figures.chance(row, weight, language) for weight in next(weights)]
            remarks.append("")
        else:
            text = words.refusal(row.outcome.messages)
            refusal = _("Refused ({reason}): {text}", reason=row.reason, text=text)
            remarks.append("  " + refusal.render(language))
    yield from (line + remark for line, remark in zip(_aligned(lines), remarks, strict=True))
    yield from legend


def _headings(groups: Sequence[Group]) -> tuple[list[str], list[str]]:
    """A long label becomes a number, explained below the table."""
    headings, legend = [], list[str]()
    for group in groups:
        if len(group.label) > _WIDEST_HEADING:
            headings.append(f"[{len(legend) + 1}]")
            legend.append(f"  {headings[-1]} {group.label}")
        else:
            headings.append(group.label)
    return headings, legend


def _bar(share: float) -> str:
    whole, eighths = divmod(round(share * _BAR_WIDTH * 8), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths]


def _aligned(rows: Sequence[Sequence[str]], left: Container[int] = ()) -> Iterator[str]:
    """Cells stand at the right of their column, as figures do. A row may end early."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    for row in rows:
        cells = (f"{cell:{'<' if n in left else '>'}{widths[n]}}" for n, cell in enumerate(row))
        yield f"  {'  '.join(cells)}".rstrip()
