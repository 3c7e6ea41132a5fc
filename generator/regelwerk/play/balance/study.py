"""The questions that can be asked about a pack's balance. Answers come one by one."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from itertools import product
from time import monotonic
from typing import Self

from regelwerk.model.effects import flow, walk_with_callees
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Data
from regelwerk.play.balance.points import Point, Setting
from regelwerk.play.balance.ranges import Axis, check_axes
from regelwerk.play.balance.remedies import smallest_changes
from regelwerk.play.balance.sensitivities import Sensitivity
from regelwerk.play.balance.steps import can_vary, stepped
from regelwerk.play.balance.trials import Trials
from regelwerk.play.balance.workers import Workers
from regelwerk.play.odds.aims import meets
from regelwerk.play.odds.effort import Progress
from regelwerk.play.odds.question import Odds

_SECONDS_OF_A_CONTEST = 0.1
"""A guess, until one has been timed."""


class Study:
    """To cancel, raise from `progress` or close the generator. Not for several threads at once."""

    def __init__(
        self,
        pack: Pack,
        scenarios: Sequence[str] = (),
        progress: Progress | None = None,
        workers: int = 1,
    ) -> None:
        self.pack = pack
        self.scenarios = sorted(dict.fromkeys(scenarios or pack.scenarios), key=self._size)
        """Those that look quickest come first."""
        self.progress = progress
        self._done = 0.0
        self._trials = Trials(pack)
        self._workers = Workers(self._trials, workers)
        self._present: dict[str, tuple[Point, list[CellPath]]] = {}
        self._steps: dict[tuple[object, ...], Point] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._workers.stop()

    def present(self, scenario: str) -> Point:
        if scenario not in self._present:
            answer, read = self._trials.with_reads(scenario, self._pause)
            cells = [path for path in read if can_vary(self.pack.declared.cells[path])]
            self._present[scenario] = Point({}, scenario, answer), cells
        return self._present[scenario][0]

    def cells_read(self, scenario: str) -> list[CellPath]:
        """Those that can vary."""
        self.present(scenario)
        return self._present[scenario][1]

    def sweep(self, axes: Sequence[Axis], scenario: str | None = None) -> Iterator[Point]:
        """Scenario by scenario; the last axis changes fastest."""
        check_axes(axes)
        paths = [axis.path for axis in axes]
        settings = [dict(zip(paths, v, strict=True)) for v in product(*(a.values for a in axes))]
        for name in [scenario] if scenario else self.scenarios:
            yield from self._points(name, settings)

    def sensitivities(self, scenario: str | None = None) -> Iterator[Sensitivity]:
        """Scenario by scenario. One that has no odds as it is has none."""
        for name in [scenario] if scenario else self.scenarios:
            if not isinstance((present := self.present(name)).answer, Odds):
                continue
            cells = [self.pack.declared.cells[path] for path in self.cells_read(name)]
            steps = {cell.path: (stepped(cell, -1), stepped(cell, 1)) for cell in cells}
            settings = [{path: d} for path, both in steps.items() for d in both if d is not None]
            points = self._points(name, settings)
            for path, both in steps.items():
                down, up = (None if data is None else next(points) for data in both)
                found = Sensitivity(name, path, present, down, up)
                self._steps |= {(name, *point.setting.items()): point for point in found.points}
                yield found

    def remedies(self, scenario: str) -> Iterator[Point]:
        """The changes of one cell that meet all its aims, the fewest steps first."""
        aims, present = self.pack.scenarios[scenario].aims, self.present(scenario).answer
        if isinstance(present, Odds) and not meets(aims, present):
            cells = [self.pack.declared.cells[path] for path in self.cells_read(scenario)]
            yield from smallest_changes(cells, aims, present, partial(self._recalled, scenario))

    def _recalled(self, scenario: str, settings: Sequence[Setting]) -> Iterator[Point]:
        """The first steps are mostly known from the sensitivities."""
        known = [self._steps.get((scenario, *setting.items())) for setting in settings]
        new = self._points(scenario, [s for s, k in zip(settings, known, strict=True) if not k])
        return (point or next(new) for point in known)

    def _points(self, scenario: str, settings: Sequence[Setting]) -> Iterator[Point]:
        """Here and now while that is quick, and the rest in other processes."""
        done, seconds = 0, _SECONDS_OF_A_CONTEST * self._size(scenario)[0]

        def report(of_next: float) -> None:
            of_scenario = (done + of_next) / len(settings)
            self._done = (self.scenarios.index(scenario) + of_scenario) / len(self.scenarios)
            self._pause()

        while left := settings[done:]:
            report(0)
            if len(left) == 1 or not self._workers.pay_for(seconds * len(left)):
                start = monotonic()
                answer = self._trials.answer(scenario, left[0], report)
                seconds, done = monotonic() - start, done + 1
                yield Point(left[0], scenario, answer)
                continue
            try:
                for answer in self._workers.answers([(scenario, s) for s in left], report):
                    done += 1
                    report(0)
                    yield Point(settings[done - 1], scenario, answer)
            except (BrokenExecutor, OSError, NotImplementedError):  # no memory, or no processes
                self._workers.give_up()

    def _pause(self, _done: float = 0) -> None:
        if self.progress:
            self.progress(self._done)

    def _size(self, name: str) -> tuple[bool, int]:
        """Whether it plays rounds, and if so with how much."""
        scenario, rules = self.pack.scenarios[name], self.pack.rules
        parts = walk_with_callees(rules[scenario.rule].body, rules)
        has_rounds = any(flow(part).is_open_ended for part in parts)
        return has_rounds, _amount(scenario.given) if has_rounds else 0


def _amount(data: Data) -> int:
    if isinstance(data, int):
        return abs(data)
    return sum(map(_amount, data if isinstance(data, list) else parts_of(data).values()))
