"""Whether a placeholder suits the type of its value, whatever that value may become."""

from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.text import _, numbers
from regelwerk.compiler.text.parser import Placeholder
from regelwerk.compiler.text.shown_values import shown_values
from regelwerk.messages import Message
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.subjects import NameSubject
from regelwerk.model.types import (
    Choice,
    Counts,
    DieType,
    Fractional,
    ListType,
    RollType,
    Special,
    TableType,
    Type,
    Whole,
    YesNo,
)

_HIGHEST_AMOUNT = 999  # `n` has no bound, but no translator should have to word millions


def check_placeholder(
    placeholder: Placeholder, type: Type, language: str, *, in_label: bool, is_detail: bool = False
) -> None:
    """`in_label`: the text is that of a member or field, which other texts quote.

    `is_detail`: the value is not known until a rule refuses.
    """
    path = CellPath(placeholder.path)
    if placeholder.form == "select":
        if (choice := listed_choice(type)) and not is_detail and not in_label:
            _check_items(placeholder, choice, is_counted=isinstance(type, Counts))
        else:
            _check_select(placeholder, type)
    elif placeholder.form != "plain":
        if not isinstance(type, Whole | Fractional):
            raise _unsuited(placeholder, _("“{path}” is not a number.", path=path))
        if placeholder.form == "plural":
            _check_plural(placeholder, type, language)
        elif placeholder.form == "selectordinal":
            if not isinstance(type, Whole):
                raise _unsuited(placeholder, _("“{path}” is not a whole number.", path=path))
            highest = _HIGHEST_AMOUNT if type.high is None else type.high
            _check_forms(placeholder, numbers.ordinal_forms(language, highest))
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


def listed_choice(type: Type) -> Choice | None:
    """Of counts or a list of members, where a select words each item."""
    if isinstance(type, Counts):
        return type.choice
    return type.item if isinstance(type, ListType) and isinstance(type.item, Choice) else None


def item_sketch(path: str, member: str, language: str) -> str:
    forms = " ".join(f"{form} {{# …}}" for form in numbers.needed_forms(language))
    return f"{{{path}, select, {member} {{{{{path}.{member}, plural, {forms}}}}}}}"


def _check_items(placeholder: Placeholder, choice: Choice, *, is_counted: bool) -> None:
    _check_cases(placeholder, choice.members, exact=False)
    for member, branch in placeholder.branches.items() if is_counted else ():
        if (count := f"{placeholder.path.lower()}.{member}") not in shown_values(branch):
            raise Mistake(
                "missing-case",
                placeholder.place,
                _("The case “{name}” does not say how many.", name=member),
                _("Write it like this: {sketch}", sketch=f"{member} {{{{{count}}} …}}"),
            )


def _check_plural(placeholder: Placeholder, type: Whole | Fractional, language: str) -> None:
    highest = _HIGHEST_AMOUNT if type.high is None else type.high
    _check_forms(placeholder, numbers.plural_forms(language, highest, isinstance(type, Fractional)))


def _check_forms(placeholder: Placeholder, forms: dict[str, set[str]]) -> None:
    _check_cases(placeholder, numbers.PLURAL_FORMS, exact=True)
    cases = placeholder.branches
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
