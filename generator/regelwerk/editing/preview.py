"""A pack as some edits would leave it: merged, written into a snapshot and checked."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from regelwerk.compiler.advise.stale_numbers import find_stale_numbers
from regelwerk.compiler.pipeline import Checked, check_pack
from regelwerk.editing.application import with_edits
from regelwerk.editing.blame import blame
from regelwerk.editing.edits import Edit, KeepExample, SetText
from regelwerk.editing.example_changes import ExampleChanges, with_change
from regelwerk.editing.examples import with_example
from regelwerk.editing.lost_placeholders import lost_placeholders
from regelwerk.editing.merge import Merged, merge
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import PackFiles
from regelwerk.model.subjects import WordsSubject

Check = Callable[[PackFiles, Sequence[str]], Checked]


class Preview(NamedTuple):
    merged: Merged
    pack: Pack | None
    """Without the edits that are in conflict; None if the others have an error."""
    problems: list[tuple[Edit | None, Problem]]
    """All that the pack would have, each with the edit behind it, if there is one."""


def preview(
    pack: Pack, edits: Sequence[Edit], check: Check = check_pack, *, may_drop: bool = False
) -> Preview:
    """`check` lets a caller remember what it has checked.

    `may_drop` confirms beforehand that source texts lose placeholders.
    """
    merged, house_rules = merge(pack.files, pack.declared, edits), pack.declared.applied
    try:
        files = with_edits(pack.files, pack.declared, merged)
    except Mistake as mistake:
        return Preview(merged, None, blame([mistake.problem], merged, pack.declared))
    after, problems = check(files, house_rules)
    if after and (changes := ExampleChanges(pack.files, merged.applied).others):
        for change, spot in changes:
            try:
                files = with_change(files, after, change, spot)
            except Mistake as mistake:
                return Preview(merged, None, [(change, mistake.problem)])
        after, problems = check(files, house_rules)
    if after and (kept := [edit for edit in merged.applied if isinstance(edit, KeepExample)]):
        for edit in {edit.subject: edit for edit in kept}.values():
            try:
                files = with_example(files, after, edit)
            except Mistake as mistake:
                return Preview(merged, None, [(edit, mistake.problem)])
        after, problems = check(files, house_rules)
    if after and merged.applied:
        if not may_drop and (lost := list(_unconfirmed(pack, after, merged.applied))):
            return Preview(merged, None, blame(lost, merged, pack.declared))
        problems = [*problems, *(stale.problem for stale in find_stale_numbers(pack, after))]
    return Preview(merged, after, blame(problems, merged, pack.declared) if problems else [])


def _unconfirmed(before: Pack, after: Pack, edits: Sequence[Edit]) -> Iterator[Problem]:
    rewordings = [edit for edit in edits if isinstance(edit, SetText)]
    confirmed = {WordsSubject(e.language, e.key, path) for e in rewordings for path in e.drops}
    for key in dict.fromkeys(edit.key for edit in rewordings):
        lost = lost_placeholders(before.declared, after.declared, key)
        yield from (problem for problem in lost if confirmed.isdisjoint(problem.subjects))
