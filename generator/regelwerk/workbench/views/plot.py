"""One figure of a scenario's odds at several settings, ready to be drawn and chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from regelwerk.editing.working_values import WorkingValues
from regelwerk.messages import render
from regelwerk.model.notation import write_data
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Data
from regelwerk.play.balance.labels import setting_label, value_label
from regelwerk.play.balance.measures import Measure
from regelwerk.play.balance.points import Point
from regelwerk.play.odds.aims import judge
from regelwerk.play.odds.question import Odds
from regelwerk.workbench import _
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.scale import Scale


class Mark(NamedTuple):
    id: str
    setting: str
    value: str
    """Of the setting's last cell."""
    at: float | None
    """None where there is no figure."""
    figure: str
    shift: str
    reason: str
    """Why there is none."""
    is_present: bool
    meets_aim: bool
    inputs: list[Input]
    """What makes it an unsaved edit; empty if it cannot be one."""


class Plot:
    def __init__(
        self, page: Page, measure: Measure, present: Odds, points: Sequence[Point]
    ) -> None:
        self._page, self._present, self.measure, self.aim = page, present, measure, measure.aim
        self._values = WorkingValues(page.words.pack.declared)
        answers = [present, *(p.answer for p in points if isinstance(p.answer, Odds))]
        wanted = self.aim.wanted if self.aim else None
        self.scale = Scale(map(measure.of, answers), wanted, is_chance=measure.is_chance)
        self.now = self.mark(Point({}, "", present))

    def mark(self, point: Point) -> Mark:
        (setting, _scenario, answer), words = point, self._page.words
        language, cells = words.language, words.pack.declared.cells
        changes = {path: data for path, data in setting.items() if cells[path].data != data}
        inputs = [self._input(path, data) for path, data in changes.items()]
        at, shift, reason, meets_aim = None, "", "", False
        if isinstance(answer, Odds):
            number, figure = self.measure.of(answer), self.measure.figure(answer, language)
            at = None if number is None else self.scale.at(number)
            shift = self.measure.shift(answer, self._present, language)
            meets_aim = self.aim is not None and judge(self.aim, answer) == "met"
        else:
            figure = (_("refused") if answer.is_invalid else _("no odds")).render(language)
            reason = render(answer.text, language)
        can_be_set = all(inputs) and (isinstance(answer, Odds) or not answer.is_invalid)
        return Mark(
            ";".join(f"{path}={write_data(data)}" for path, data in setting.items()),
            setting_label(words, changes) or _("As it is now").render(language),
            next((value_label(words, *item) for item in reversed(list(setting.items()))), ""),
            at,
            figure,
            shift,
            reason,
            not changes,
            meets_aim,
            [each for each in inputs if each and can_be_set],
        )

    def _input(self, path: CellPath, data: Data) -> Input | None:
        page, label = self._page, value_label(self._page.words, path, data)
        if page.drafted.pack and (rows := self._values.rows(path.value)):
            # The draft knows a row that it adds or renumbers by another name than its pack does.
            own, stored = rows[path.row], WorkingValues(page.pack.declared).rows(path.value)
            like = {
                n: r for n, r in page.fields.values.rows(path.value).items() if r.data == own.data
            }
            names = [name for name, row in like.items() if row.key == own.key] or [
                name
                for name, row in like.items()
                if name not in stored or stored[name].key != row.key
            ]
            if len(names) != 1:
                return None
            path = CellPath.of(path.value, names[0], path.below_row)
        return page.fields.cell(path)._replace(text=label if "%" in label else write_data(data))
