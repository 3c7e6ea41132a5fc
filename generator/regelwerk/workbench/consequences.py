"""What a save does to the examples. The review shows this, and the save rewrites no others."""

from typing import NamedTuple

from regelwerk.model.pack import Pack
from regelwerk.play.comparison.examples import (
    ExampleChange,
    example_change,
    example_identity,
    without_zeros,
)
from regelwerk.play.rules.examples import Report, Verdict, run_all_examples
from regelwerk.wording.describer import Describer


class Consequences(NamedTuple):
    """Each example counts under the rules that it was written for, a house rule's too."""

    moved: list[tuple[Verdict, Verdict]]
    """Before and after, of those whose result changes."""
    failing_anyway: list[Verdict]

    @property
    def outdated(self) -> list[Verdict]:
        """The derived examples that “Update” rewrites."""
        return [now for _was, now in self.moved if not now.passed and not now.example.quoted]

    def departures(self, words: Describer) -> list[str]:
        """The sections of the rule document whose examples this save breaks."""
        sections = (now.example.quoted for _was, now in self.moved if not now.passed)
        return list(dict.fromkeys(map(words.section, filter(None, sections))))

    def changes(self, old: Describer, new: Describer) -> list[ExampleChange]:
        return [example_change(old, new, was, now) for was, now in self.moved]


def consequences(old: Pack, report: Report) -> Consequences:
    """`report` is of the pack as it would be saved."""
    before = {example_identity(each.example): each for each in run_all_examples(old).verdicts}
    found = Consequences([], [])
    for now in report.verdicts:
        was = before.get(example_identity(now.example))
        if was and _gives(was) != _gives(now):
            found.moved.append((was, now))
        elif not now.passed:
            found.failing_anyway.append(now)
    return found


def _gives(verdict: Verdict) -> object:
    """A new row adds a count of 0 to results, which changes none of them."""
    result = verdict.outcome.result
    return result if result is None else without_zeros(result), verdict.outcome.refused
