"""A source text that stops showing a value stops following it, so its author is asked first."""

from collections.abc import Iterator

from regelwerk.compiler.text.filler import Filler, is_amount
from regelwerk.compiler.text.own_row import column_label
from regelwerk.compiler.text.parser import parse
from regelwerk.compiler.translations.placeholders import paths_lacking
from regelwerk.editing import _
from regelwerk.messages import Message
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import TextSubject, WordsSubject

PLACEHOLDER_REMOVED = "placeholder-removed"


def lost_placeholders(before: Declarations, after: Declarations, key: str) -> Iterator[Problem]:
    """Errors, until they are confirmed. Neither pack's texts may have a mistake."""
    old, new = before.texts.get(key), after.texts.get(key)
    if old is None or new is None or "{" not in old.wording:
        return
    earlier = parse(old.wording, old.place, before.values)
    for path in paths_lacking(earlier, parse(new.wording, new.place, after.values)):
        sketch = f"{{{path}}}"
        yield Problem(
            PLACEHOLDER_REMOVED,
            new.place,
            _cause(path, new, after),
            _("Put {sketch} back, or confirm that it is to go.", sketch=sketch),
            waiver=_("To confirm it, add --drop-placeholders."),
        ).about(WordsSubject(after.language, key, path), TextSubject(after.language, key))


def _cause(path: str, text: Text, declared: Declarations) -> Message:
    if path == "n" and is_amount(text.key):
        return _("The text no longer says how many there are.")
    value = declared.values.get(CellPath(path).value)
    label = column_label(text.key, path, declared) or (value and value.about.label)
    if path in (declared.details_of(text.key) or {}) or not label:
        return _("The text no longer says what the refusal is about.")
    return _(
        "The text no longer shows “{label}”, and would not follow a change of that value.",
        label=Filler(declared, declared.language, declared.texts).fill(label.key),
    )
