"""What a roll of dice with symbols gives."""

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.kinds import NOT_NEGATIVE
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.scope import Scope
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Choice, Counts, Type


def symbols_type(
    scope: Scope, roll: Phrase, symbols: Choice | Counts, hint: Type | None, *, is_pool: bool
) -> Choice | Counts:
    for ending in filter(None, roll.parts[1:]):
        raise Mistake(
            "needs-numbers",
            scope.place(ending),
            _("This needs dice with numbers, but these show symbols."),
            _("Name the roll with “let”, and read a symbol's count, as in “rolled.hit”."),
        )
    if isinstance(symbols, Counts):
        return symbols._replace(each=NOT_NEGATIVE)
    if not is_pool:
        return symbols
    for kind in (hint, *(named.type for named in scope.declared.types.values())):
        if isinstance(kind, Counts) and kind.choice == symbols:
            return kind._replace(each=NOT_NEGATIVE)
    raise Mistake(
        "needs-counts",
        scope.place(roll),
        _("Several of these dice give a count of each symbol, and no type holds such counts."),
        _("Declare one under “types”, with “counts: {name}”.", name=symbols.name),
    )
