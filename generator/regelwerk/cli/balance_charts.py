"""How values move a scenario, as lines for the terminal."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest

from regelwerk.cli import _
from regelwerk.messages import Message
from regelwerk.model.aims import Interval
from regelwerk.play.balance.labels import setting_label, value_label
from regelwerk.play.balance.measures import Measure, measures
from regelwerk.play.balance.points import NoOdds, Point
from regelwerk.play.balance.ranges import Axis
from regelwerk.play.balance.sensitivities import Sensitivity, ranked
from regelwerk.play.odds import figures
from regelwerk.play.odds.aim_words import aim_text, standing
from regelwerk.play.odds.aims import meets
from regelwerk.play.odds.outcome_groups import grouped
from regelwerk.play.odds.question import Odds
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer

_VALUES_SHOWN, _COLUMNS, _WIDEST_HEADING = 10, 6, 24
_BAR_WIDTH, _GRID_COLUMNS = 20, 11
_PRESENT, _MET = "*", "✓"


def present_lines(words: Describer, present: Point) -> Iterator[object]:
    if isinstance(odds := present.answer, NoOdds):
        yield _why(odds)
        return
    if mean := figures.mean(odds, words.language):
        yield _("Mean: {mean}", mean=mean)
    else:
        chances = [
            f"{group.label} {figures.percent(odds, group.weights[0], words.language, 1)}"
            for group in grouped(words, [odds], 4)
        ]
        yield _("Now: {chances}", chances=chances)
    yield from (standing(words, aim, odds) for aim in words.pack.scenarios[present.scenario].aims)


def sensitivity_chart(
    words: Describer, scenario: str, present: Odds, found: Sequence[Sensitivity]
) -> Iterator[object]:
    if not found:
        yield _("It reads no value that has a step down or up.")
        return
    measure = _measure(words, scenario, [p for each in found for p in each.points], present)
    moving = ranked(found, measure)
    points = [point for each in moving[:_VALUES_SHOWN] for point in each.points]
    widest = max(
        (abs(measure.change(odds, present)) for odds in _odds(points)), default=Fraction(0)
    )

    def row(point: Point) -> list[str]:
        label = "    " + value_label(words, *next(iter(point.setting.items())))
        if isinstance(odds := point.answer, NoOdds):
            return [label]
        share = measure.change(odds, present) / (widest or 1)
        bar = _bar(-share).rjust(_BAR_WIDTH) + "│" + _bar(share)
        shift = measure.shift(odds, present, words.language)
        return [label, measure.figure(odds, words.language), shift, bar.ljust(2 * _BAR_WIDTH + 1)]

    lines = iter(_aligned([row(point) for point in points]))
    if moving:
        yield _("{measure}, with a value one step down and one up:", measure=_title(measure))
    for each in moving[:_VALUES_SHOWN]:
        now = value_label(words, each.path, words.pack.declared.cells[each.path].data)
        yield f"  {cell_label(words, each.path)}: {now} ({each.path})"
        yield from (next(lines) + _remark(words, point) for point in each.points)
    if rest := moving[_VALUES_SHOWN:]:
        yield _("Values that move it less: {count}", count=len(rest))
    if still := len(found) - len(moving):
        yield _("Values that a step leaves without effect: {count}", count=still)


def remedy_line(words: Describer, point: Point) -> str:
    odds, language = point.answer, words.language
    assert isinstance(odds, Odds)
    aimed = [each for each in measures(words, point.scenario, [odds]) if each.aim]
    reached = ", ".join(f"{each.label}: {each.figure(odds, language)}" for each in aimed)
    return f"  {setting_label(words, point.setting)} ({', '.join(point.setting)}) – {reached}"


def curve(words: Describer, axis: Axis, points: Sequence[Point]) -> Iterator[object]:
    language, scenario, all_odds = words.language, points[0].scenario, _odds(points)
    found = measures(words, scenario, all_odds)
    own = [each for each in found if each.key == "mean" or each.aim]
    groups = grouped(words, all_odds, _COLUMNS) if all_odds else []
    if any(len(group.label) > _WIDEST_HEADING for group in groups):
        own, groups = own or found[:1], []
    groups = [group for group in groups if group.label not in [each.label for each in own]]
    heights = [found[0].of(odds) or 0 for odds in all_odds]
    low, high = min([0, *heights]), max([0, *heights])
    rows, number = [["", *(each.label for each in own), *(g.label for g in groups)]], 0
    for point in points:
        rows.append([_setting(words, axis, point)])
        if isinstance(odds := point.answer, Odds):
            rows[-1] += [each.figure(odds, language) for each in own]
            rows[-1] += [figures.percent(odds, g.weights[number], language, 1) for g in groups]
            bar = _bar(Fraction(heights[number] - low, high - low or 1))
            rows[-1].append(f"{_mark(words, point)} {bar}".ljust(_BAR_WIDTH + 2))
            number += 1
    yield f"{cell_label(words, axis.path)} ({axis.path})"
    head, *lines = _aligned(rows)
    if all_odds:
        yield f"{head}    {found[0].label}"
    yield from (line + _remark(words, point) for line, point in zip(lines, points, strict=True))
    yield from _legend(words, [axis], points)


def grid(words: Describer, down: Axis, across: Axis, points: Sequence[Point]) -> Iterator[object]:
    measure = _measure(words, points[0].scenario, points) if _odds(points) else None
    reasons: dict[str, int] = {}

    def cell(point: Point) -> str:
        if isinstance(point.answer, NoOdds):
            why = _why(point.answer).render(words.language)
            return f"[{reasons.setdefault(why, len(reasons) + 1)}] "
        assert measure
        return measure.figure(point.answer, words.language) + _mark(words, point)

    if measure:
        yield _title(measure)
    for arrow, axis in (("↓", down), ("→", across)):
        yield f"{arrow} {cell_label(words, axis.path)} ({axis.path})"
    width = len(across.values)
    lines = [points[start : start + width] for start in range(0, len(points), width)]
    for start in range(0, width, _GRID_COLUMNS):
        shown = slice(start, start + _GRID_COLUMNS)
        head = ["", *(_setting(words, across, point) for point in lines[0][shown])]
        rows = [[_setting(words, down, line[0]), *map(cell, line[shown])] for line in lines]
        yield from _aligned([head, *rows])
    yield from (f"  [{number}] {why}" for why, number in reasons.items())
    yield from _legend(words, [down, across], points)


def _legend(words: Describer, axes: Sequence[Axis], points: Sequence[Point]) -> Iterator[object]:
    if any(axis.present in axis.values for axis in axes):
        yield _("{mark} as it is now", mark=_PRESENT)
    if (aims := words.pack.scenarios[points[0].scenario].aims) and (all_odds := _odds(points)):
        wanted = "; ".join(aim_text(words, aim, all_odds[0].type) for aim in aims)
        if any(meets(aims, odds) for odds in all_odds):
            yield _("{mark} meets the aim ({aim})", mark=_MET, aim=wanted)
        else:
            yield _("None of these meets the aim ({aim}).", aim=wanted)


def _setting(words: Describer, axis: Axis, point: Point) -> str:
    data = point.setting[axis.path]
    return value_label(words, axis.path, data) + (_PRESENT if data == axis.present else " ")


def _mark(words: Describer, point: Point) -> str:
    aims, odds = words.pack.scenarios[point.scenario].aims, point.answer
    return _MET if aims and isinstance(odds, Odds) and meets(aims, odds) else " "


def _measure(words: Describer, scenario: str, points: Sequence[Point], *more: Odds) -> Measure:
    return measures(words, scenario, [*more, *_odds(points)])[0]


def _title(measure: Measure) -> object:
    if not measure.is_chance or (measure.aim and isinstance(measure.aim.about, Interval)):
        return measure.label
    return _("Chance of “{outcome}”", outcome=measure.label)


def _odds(points: Sequence[Point]) -> list[Odds]:
    return [point.answer for point in points if isinstance(point.answer, Odds)]


def _why(answer: NoOdds) -> Message:
    if answer.is_invalid:
        return _("Not allowed: {why}", why=answer.text)
    return _("No odds: {why}", why=answer.text)


def _remark(words: Describer, point: Point) -> str:
    answer = point.answer
    return f"  {_why(answer).render(words.language)}" if isinstance(answer, NoOdds) else ""


def _bar(share: Fraction) -> str:
    """Empty below 0."""
    return "█" * round(share * _BAR_WIDTH)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """At the right of each column. A row may end early."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return [
        f"  {'  '.join(map(str.rjust, row, widths))}".rstrip(" " if row[1:] else "") for row in rows
    ]
