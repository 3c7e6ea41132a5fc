"""Accepts the numbers in imported texts, where warnings about them would be a flood."""

from collections.abc import Sequence

from regelwerk.compiler.advise.bare_numbers import bare_numbers
from regelwerk.editing.edits import AcceptWarning
from regelwerk.editing.imports import _
from regelwerk.editing.imports.layout import Layout
from regelwerk.model.pack import Declarations
from regelwerk.model.subjects import WordsSubject

_FEW = 5


def literal_numbers(declared: Declarations, new: Sequence[Layout]) -> list[AcceptWarning]:
    """Their columns get a remark that names the cells."""
    starts = tuple(s for t in new for s in (f"value.{t.name}.row.", f"type.{t.by}.member."))
    edits = [
        AcceptWarning(found.language, found.key, found.words)
        for problem in bare_numbers(declared, ())
        if isinstance(found := problem.subjects[0], WordsSubject) and found.key.startswith(starts)
    ]
    if len(edits) <= _FEW:
        return []
    keys = {edit.key for edit in edits}
    message = _("A number in the text equals a value, but will not follow it (“# literal”)")
    for layout in new:
        rows = range(len(layout.rows))
        for column in (column for column in layout.columns if column.kind in ("text", "label")):
            column.remark(message, [at for at in rows if layout.text_key(column, at) in keys])
    return edits
