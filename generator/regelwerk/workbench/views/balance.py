"""How the values move a scenario's odds. Each chart is calculated after the view is shown."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from math import prod
from typing import Any, TypeVar

from regelwerk.editing.scenarios import aim_slots
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Fractional, Whole
from regelwerk.play.balance.labels import value_label
from regelwerk.play.balance.measures import Measure, measures
from regelwerk.play.balance.points import Point
from regelwerk.play.balance.ranges import Axis, check_axes, read_axis
from regelwerk.play.balance.sensitivities import Sensitivity, ranked
from regelwerk.play.balance.study import Study
from regelwerk.play.odds import figures
from regelwerk.play.odds.aim_words import aim_text, standing
from regelwerk.play.odds.aims import judge, meets
from regelwerk.play.odds.effort import Progress
from regelwerk.play.odds.question import Odds, type_asked
from regelwerk.wording.cells import cell_label
from regelwerk.wording.examples import given_text
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.plot import Plot
from regelwerk.workbench.views.problems import Shown, slot
from regelwerk.workbench.views.trial import with_draft

Item = TypeVar("Item")
Answer = dict[str, Any]
Interim = Callable[[Callable[[], str]], None]
"""Gets what draws the answers so far. That is called only if the page asks."""
_REMEDIES = 8


def view(page: Page) -> dict[str, Any]:
    words = with_draft(page)
    scenarios = words.pack.scenarios
    if not (name := page.choice("scenario", list(scenarios))):
        return {"name": None}
    scenario = scenarios[name]
    rule = words.pack.rules[scenario.rule]
    kind = type_asked(rule.result, scenario.of)
    return {
        "name": name,
        "scenarios": {each: words.wording(scenarios[each].label) for each in scenarios},
        "subject": figures.subject(words, rule, scenario.of),
        "given": given_text(words, scenario),
        "assumption": figures.assumption(words, rule),
        "aims": [(aim.key, aim_text(words, aim, kind)) for aim in scenario.aims],
        "slots": aim_slots(words, name),
        "is_number": isinstance(kind, Whole | Fractional),
    }


class _Charts:
    def __init__(self, page: Page, progress: Progress, interim: Interim) -> None:
        self._page, self._progress, self._interim = page, progress, interim
        self._words = with_draft(page)
        self._name = page.choice("scenario", list(self._words.pack.scenarios))

    def part(self, draw: "Callable[[_Charts], Answer]") -> Answer:
        if not self._name:
            return {"html": ""}
        if isinstance(answer := self._start[0].answer, Odds):
            return draw(self)
        return {"html": self._html("no-odds", text=answer.text) if draw is _Charts.present else ""}

    def present(self) -> Answer:
        words, odds = self._words, self._odds
        return {
            "html": self._html(
                "present",
                measures=self._measures,
                chosen=self._measure,
                odds=odds,
                certainty=figures.certainty([odds], words.language),
                aims=[
                    (standing(words, aim, odds), judge(aim, odds), self._plot([], measure))
                    for measure in self._measures
                    if (aim := measure.aim)
                ],
            )
        }

    def axes(self) -> Answer:
        cells = {path: cell_label(self._words, path) for path in self._start[1]}
        return {"html": self._html("axes", cells=cells, choices=self._page.choices)}

    def movers(self) -> Answer:
        def draw(found: Sequence[Sensitivity], is_whole: bool) -> str:
            moving = ranked(found, self._measure)
            plot = self._plot([p for each in moving for p in each.points])
            cells = self._words.pack.declared.cells
            rows = [
                (
                    each.path,
                    cell_label(self._words, each.path),
                    value_label(self._words, each.path, cells[each.path].data),
                    list(map(plot.mark, each.points)),
                )
                for each in moving
            ]
            return self._html("movers", plot=plot, rows=rows, tried=len(found), is_whole=is_whole)

        return self._calculated("movers", self._study.sensitivities, draw)

    def sweep(self) -> Answer:
        axes, choices, read = list[Axis](), self._page.choices, self._start[1]
        for choice in ("first", "second"):
            if (path := choices.get(choice, "")) in read:
                try:
                    axes.append(
                        read_axis(self._words.pack, path, choices.get(f"{choice}-span", ""))
                    )
                    check_axes(axes)
                except Mistake as mistake:
                    cause = self._words.labeller.for_forms(mistake.problem.cause)
                    remedy = self._words.labeller.for_forms(mistake.problem.remedy)
                    shown = Shown("", "error", cause, [remedy])
                    beside = slot(f"{choice}-span", [shown], self._page.language)
                    return {"html": "", "problems": {f"{choice}-span": beside}}
        if not axes:
            return {"html": "", "problems": {}}

        def draw(points: Sequence[Point], is_whole: bool) -> str:
            plot = self._plot(points)
            marks = list(map(plot.mark, points))
            due = prod(len(axis.values) for axis in axes) - len(marks)
            return self._html(
                "grid" if axes[1:] else "curve",
                plot=plot,
                marks=[*marks, *[None] * due],
                names=[cell_label(self._words, axis.path) for axis in axes],
                heads=[[value_label(self._words, a.path, v) for v in a.values] for a in axes],
            )

        question = "sweep", repr([(axis.path, axis.values) for axis in axes])
        return self._calculated(question, partial(self._study.sweep, axes), draw) | {"problems": {}}

    def remedies(self) -> Answer:
        aims = self._words.pack.scenarios[self._name].aims
        if not aims or meets(aims, self._odds):
            return {"html": ""}

        def draw(points: Sequence[Point], is_whole: bool) -> str:
            plot = self._plot(points, next(each for each in self._measures if each.aim))
            marks = list(map(plot.mark, points))
            return self._html("remedies", plot=plot, marks=marks, is_whole=is_whole)

        return self._calculated(
            "remedies", lambda: islice(self._study.remedies(self._name), _REMEDIES), draw
        )

    def _calculated(
        self,
        question: Hashable,
        search: Callable[[], Iterable[Item]],
        draw: Callable[[Sequence[Item], bool], str],
    ) -> Answer:
        def shown_as_found() -> Iterator[Item]:
            found: list[Item] = []
            for item in search():
                found.append(item)
                self._interim(lambda: draw(found[:], False))
                yield item

        return {"html": draw(self._found(question, shown_as_found), True)}

    def _found(self, question: Hashable, search: Callable[[], Iterable[Item]]) -> list[Item]:
        return self._page.workspace.findings.of(self._words.pack, (self._name, question), search)

    @cached_property
    def _study(self) -> Study:
        return Study(self._words.pack, [self._name], self._progress)

    @cached_property
    def _start(self) -> tuple[Point, list[CellPath]]:
        """The odds as they are, and the cells that they read."""
        name = self._name
        return self._found(
            "start", lambda: [(self._study.present(name), self._study.cells_read(name))]
        )[0]

    @property
    def _odds(self) -> Odds:
        odds = self._start[0].answer
        assert isinstance(odds, Odds)
        return odds

    @cached_property
    def _measures(self) -> list[Measure]:
        return measures(self._words, self._name, [self._odds])

    @property
    def _measure(self) -> Measure:
        by_key = {measure.key: measure for measure in self._measures}
        return by_key[self._page.choice("measure", list(by_key))]

    def _plot(self, points: Sequence[Point], measure: Measure | None = None) -> Plot:
        return Plot(self._page, measure or self._measure, self._odds, points)

    def _html(self, template: str, **context: object) -> str:
        return html(f"balance-{template}", self._page.language, **context)


PARTS = {
    "balance-present": _Charts.present,
    "balance-axes": _Charts.axes,
    "balance-sweep": _Charts.sweep,
    "balance-movers": _Charts.movers,
    "balance-remedies": _Charts.remedies,
}


def part(page: Page, name: str, progress: Progress, interim: Interim) -> Answer:
    return _Charts(page, progress, interim).part(PARTS[name])
