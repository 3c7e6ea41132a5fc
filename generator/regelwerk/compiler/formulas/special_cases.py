"""Names a special case, and tells it from a number."""

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.kinds import YES_NO, same_kind, wrong_kind
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.scope import Form, Scope
from regelwerk.model.formulas import Constant, Expression, Operation
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place
from regelwerk.model.types import Special, Type


def case_named(
    scope: Scope, name: str, place: Place, hint: Type | None, named: Expression | None
) -> Constant | None:
    """`named` is the local or the value of that name, if there is one."""
    if isinstance(hint, Special) and name in hint.cases:
        if named is not None and same_kind(named.type, hint):
            raise Mistake(
                "ambiguous-case",
                place,
                _("“{name}” could be the special case, or the number of that name.", name=name),
                _("Write “{case}” for the case, or rename the number.", case=f"{hint.name}.{name}"),
            )
        return Constant(place, scope.declared.types[hint.name].type, name)
    owners = scope.pack.specials_with.get(name, [])
    if named is not None or not owners or name in scope.pack.choices_with or name in ("yes", "no"):
        return None
    if len(owners) == 1:
        return Constant(place, scope.declared.types[owners[0]].type, name)
    raise Mistake(
        "ambiguous-member",
        place,
        _("“{name}” is a member of several types: {types}.", name=name, types=owners),
        _("Say which you mean, as in “{example}”.", example=f"{owners[0]}.{name}"),
    )


def _is_plain(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    subject, place = scope.check(phrase.parts[0]), scope.place(phrase)
    if not isinstance(subject.type, Special):
        remedy = _("Only a type with “special” cases needs this test. Leave it out.")
        raise wrong_kind(subject, _("a number or a special case"), remedy)
    test = Operation(place, YES_NO, "is plain", (subject,))
    return Operation(place, YES_NO, "not", (test,)) if "not" in phrase.keyword(1) else test


FORMS: dict[str, Form] = {"is_plain": _is_plain}
