"""Answers a series of questions, one for each row of a table."""

from collections.abc import Callable, Sequence

from regelwerk.model.pack import Pack
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.effort import Effort, Progress
from regelwerk.play.odds.question import Odds, Question, Refused
from regelwerk.play.odds.samples import estimate
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game

Row = Odds | Refused


def calculated_rows(
    pack: Pack, questions: Sequence[Question], error_bound: float, progress: Progress | None = None
) -> list[Row]:
    """Raises TooMuchWork: all rows share one work limit."""
    calculator, table = Calculator(_needed(pack, questions)), _Table(questions, progress)
    effort = Effort(table.report)

    def row(question: Question) -> Odds:
        effort.pause()
        return calculator.odds_within(effort, question, error_bound)

    return table.fill(row)


def estimated_rows(
    pack: Pack,
    questions: Sequence[Question],
    samples: int,
    seed: int,
    progress: Progress | None = None,
) -> list[Row]:
    """Each row starts from the seed, so it is the same as when asked for alone."""
    game, table = Game(_needed(pack, questions)), _Table(questions, progress)
    return table.fill(lambda question: estimate(game, question, samples, seed, table.report))


def _needed(pack: Pack, questions: Sequence[Question]) -> Pack:
    return excerpt(pack, (question.rule for question in questions))


class _Table:
    def __init__(self, questions: Sequence[Question], progress: Progress | None) -> None:
        self._questions = questions
        self._progress = progress
        self._rows: list[Row] = []

    def report(self, done_of_row: float) -> None:
        if self._progress:
            self._progress((len(self._rows) + done_of_row) / len(self._questions))

    def fill(self, answer: Callable[[Question], Odds]) -> list[Row]:
        for question in self._questions:
            self.report(0)
            try:
                self._rows.append(answer(question))
            except Refused as refused:
                self._rows.append(refused)
        return self._rows
