"""The statement `repeat: … until`, and the counting of rounds that it shares with a contest."""

from collections.abc import Callable
from itertools import takewhile

from regelwerk import limits
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.kinds import YES_NO
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.scope import Form, Scope
from regelwerk.messages import Message
from regelwerk.model.formulas import Change, Expression, Let, Line, Local, RepeatUntil, When
from regelwerk.model.problems import AlreadyReported, Mistake
from regelwerk.model.types import DieType, ListType, Type, Whole

ROUND = "round number"
_CheckLet = Callable[[Phrase], Let]


def check_most(scope: Scope, limit: Phrase | None, fewest: int) -> Expression | None:
    if limit is None:
        return None
    number, word = limit.parts
    if word not in ("round", "rounds"):
        cause = _("“{word}” does not fit here.", word=word)
        remedy = _("“{word}” belongs here.", word="rounds")
        raise Mistake("unexpected-word", scope.place(word), cause, remedy)
    return scope.check_fit(number, Whole(fewest, limits.ROUNDS))


def count_rounds(scope: Scope, loop: Phrase) -> str:
    """From here on, `round number` is this loop's. Gives the name of its local."""
    earlier = scope.locals.get(ROUND)
    name = f"{earlier.name}+" if earlier else ROUND
    scope.locals[ROUND] = Local(scope.first_line(loop), Whole(0, limits.ROUNDS), name)
    return name


def check_repeat_until(scope: Scope, phrase: Phrase, check_let: _CheckLet) -> RepeatUntil:
    limit, *written, until = phrase.parts
    try:
        most = check_most(scope, limit, fewest=1)
        round_name = count_rounds(scope, phrase)
        lines = _lines(scope, written, check_let)
    except (Mistake, AlreadyReported):
        for name in (ROUND, *(str(let.parts[0]) for let in phrase.find("let"))):
            scope.locals.setdefault(name, None)
        raise
    condition = scope.check_kind(until, YES_NO)
    return RepeatUntil(scope.first_line(phrase), most, round_name, lines, condition)


def _lines(scope: Scope, written: list[Phrase], check_let: _CheckLet) -> tuple[Line, ...]:
    def inside(head: Phrase) -> tuple[Line, ...]:
        column = scope.place(head).column
        indented = list(takewhile(lambda line: scope.place(line).column > column, pending))
        del pending[: len(indented)]
        if not indented:
            cause = _("Nothing belongs to this “{word}”.", word=head.keyword(0))
            raise _misplaced(scope, head, cause, _("Indent its lines further than this one."))
        with scope.inner():
            scope.descend(head)
            return _lines(scope, indented, check_let)

    lines: list[Line] = []
    pending = list(written)
    while pending:
        line = pending.pop(0)
        if line.form == "let":
            lines.append(check_let(line))
        elif line.form == "change":
            lines.append(_change(scope, line))
        elif line.form == "round_when":
            lines.append(When(scope.place(line), _condition(scope, line), inside(line), ()))
        else:
            lines[-1] = _open_when(scope, line, lines)._replace(otherwise=inside(line))
    return tuple(lines)


def _condition(scope: Scope, when: Phrase) -> Expression:
    if when.keyword(0) == "if":
        cause = _("“if …:” ends a rule, so it cannot stand in a round.")
        raise _misplaced(scope, when, cause, _("“{word}” belongs here.", word="when"))
    return scope.check_kind(when.parts[0], YES_NO)


def _open_when(scope: Scope, otherwise: Phrase, lines: list[Line]) -> When:
    match lines[-2:]:
        case [When(otherwise=()), When(otherwise=())]:
            cause = _("This “otherwise” could belong to the last “when” or to several.")
            remedy = _("Write it as a “when” with a condition of its own.")
        case [*_earlier, When(otherwise=()) as when]:
            return when
        case _:
            cause = _("This “otherwise” belongs to no “when”.")
            remedy = _("Put it right below the lines of a “when”, indented like that “when”.")
    raise _misplaced(scope, otherwise, cause, remedy)


def _misplaced(scope: Scope, line: Phrase, cause: Message, remedy: Message) -> Mistake:
    return Mistake("round-lines", scope.place(line), cause, remedy)


def _change(scope: Scope, line: Phrase) -> Change:
    name, formula = line.parts
    target = scope.changeable(name)
    kind = target.type
    while isinstance(kind, ListType):
        kind = kind.item
    if isinstance(kind, DieType):
        cause = _("A die cannot change from round to round.")
        raise _misplaced(scope, line, cause, _("Change a number, and choose the die by it."))
    return Change(scope.place(line), target, scope.check_fit(formula, target.type))


def _round_number(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    place = scope.place(phrase)
    if local := scope.locals.get(ROUND):
        return local._replace(place=place)
    if ROUND in scope.locals:
        raise AlreadyReported
    if ROUND in scope.out_of_sight:
        cause = _("The “until” of a contest sees only its side.")
        remedy = _("Write “for at most 3 rounds” before the colon.")
    else:
        cause = _("No round has been played here.")
        remedy = _("“round number” can be read in and after a contest or “repeat: … until”.")
    raise Mistake("no-round", place, cause, remedy)


FORMS: dict[str, Form] = {"round_number": _round_number}
