"""Whether a placeholder suits the type of its value, whatever that value may become."""

from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.text import _, numbers
from regelwerk.compiler.text.parser import Placeholder
from regelwerk.messages import Message
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.subjects import NameSubject
from regelwerk.model.types import (
    Choice,
    DieType,
    Fractional,
    RollType,
    Special,
    TableType,
    Type,
    Whole,
    YesNo,
)

_HIGHEST_AMOUNT = 999  # `n` has no bound, but no translator should have to word millions


def check_placeholder(
    placeholder: Placeholder, type: Type, language: str, *, in_label: bool
) -> None:
    """`in_label`: the text is that of a member or field, which other texts quote."""
    path = CellPath(placeholder.path)
    if placeholder.form == "select":
        _check_select(placeholder, type)
    elif placeholder.form != "plain":
        if not isinstance(type, Whole | Fractional):
            raise _unsuited(placeholder, _("“{path}” is not a number.", path=path))
        if placeholder.form == "plural":
            _check_plural(placeholder, type, language)
    elif isinstance(type, TableType):
        raise Mistake(
            "table-in-text",
            placeholder.place,
            _("“{path}” is a whole table, which does not fit into a sentence.", path=path),
            _("Add a dot and the row, or print the table with “show”."),
        )
    elif in_label and not isinstance(type, Whole | Fractional | YesNo | DieType | RollType):
        raise Mistake(
            "label-in-label",
            placeholder.place,
            _(
                "The label of a member or field cannot quote other labels, as “{path}” would.",
                path=path,
            ),
            _("Write the words out."),
        )


def _check_plural(placeholder: Placeholder, type: Whole | Fractional, language: str) -> None:
    _check_cases(placeholder, numbers.PLURAL_FORMS, exact=True)
    cases = placeholder.branches
    highest = _HIGHEST_AMOUNT if type.high is None else type.high
    forms = numbers.plural_forms(language, highest, isinstance(type, Fractional))
    # `=1` does for a form that only 1 takes.
    due = {form for form, uses in forms.items() if not uses <= cases.keys()}
    _check_complete(placeholder, [f for f in numbers.PLURAL_FORMS if f in due or f == "other"])


def _check_select(placeholder: Placeholder, type: Type) -> None:
    if isinstance(type, Special):
        _check_cases(placeholder, (*type.cases, "other"), exact=False)
        _check_complete(placeholder, ["other"])
        return
    if not isinstance(type, Choice | YesNo):
        cause = _("“{path}” is neither a choice nor yes or no.", path=CellPath(placeholder.path))
        raise _unsuited(placeholder, cause)
    members = type.members if isinstance(type, Choice) else ("yes", "no")
    _check_cases(placeholder, (*members, "other"), exact=False)
    if "other" not in placeholder.branches:
        _check_complete(placeholder, list(members))


def _check_cases(placeholder: Placeholder, allowed: tuple[str, ...], *, exact: bool) -> None:
    for case in placeholder.branches:
        if case not in allowed and not (exact and case.startswith("=")):
            cause = _("“{path}” has no case “{name}”.", path=CellPath(placeholder.path), name=case)
            remedy = suggestion(case, dict.fromkeys(allowed, ""))
            raise Mistake("unknown-case", placeholder.place, cause, remedy).about(NameSubject(case))


def _check_complete(placeholder: Placeholder, due: list[str]) -> None:
    if missing := [case for case in due if case not in placeholder.branches]:
        raise Mistake(
            "missing-case",
            placeholder.place,
            _(
                "The placeholder for “{path}” lacks: {names}.",
                path=CellPath(placeholder.path),
                names=some(missing),
            ),
            _("Add the wording for each, like this: {sketch}", sketch=missing[0] + " {…}"),
        ).about(*map(NameSubject, missing if placeholder.form == "select" else ()))


def _unsuited(placeholder: Placeholder, cause: Message) -> Mistake:
    remedy = _("Write it like this: {sketch}", sketch="{" + placeholder.path + "}")
    return Mistake("unsuited-placeholder", placeholder.place, cause, remedy)
