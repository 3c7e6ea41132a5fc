"""Refuses a formula that reads aloud one way and would be calculated another."""

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.scope import Scope
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import Place

UNCLEAR_BINDING = "unclear-binding"


def check_binding(scope: Scope, calculation: Phrase) -> None:
    """`roll 3d6 counting at least 4 + armour` may add to the 4 or to the count.

    Call it once the types fit, and it is the only doubt left.
    """
    if (right := calculation.parts[-1]).form == "without":
        raise _before_without(scope, calculation, right)
    form = _last_form(calculation)
    if form.form == "roll":
        ending = next(filter(None, reversed(form.parts[1:])), None)
        is_open = ending and ending.form in ("selection", "reading") and ending.parts
        operand = ending.parts[0] if ending and is_open else None
    elif form.form in ("first", "of_list") or form.form == "without":
        operand = form.parts[1]
    elif form.form == "draw" and form.parts[0]:
        operand = None if form.parts[2] else form.parts[1]
    elif form.form == "round" and calculation.keyword(1) in ("*", "/"):
        operand = form.parts[0] if form.parts[0].form != "brackets" else None
    else:
        return
    if (
        operand
        and (problem := _both_ways(scope, calculation, form, operand)) not in scope.pack.problems
    ):
        scope.pack.problems.append(problem)


def check_joined_order(scope: Scope, calculation: Phrase) -> None:
    """For a list after `pick … by order +`, which cannot be added to what is picked."""
    form = _last_form(calculation)
    if form.form == "pick" and calculation.keyword(1) == "+":
        raise Mistake(
            "needs-brackets",
            scope.place(form),
            _("Without brackets, this ends before the “+”."),
            _("Write “{formula}”.", formula=_inner(scope, calculation, form, form.parts[2])),
        )


def check_deck_ends(scope: Scope, calculation: Phrase) -> None:
    """For cards after `draw from bag -`, which cannot be calculated with the one that is drawn."""
    form = _last_form(calculation)
    if form.form == "draw":
        raise Mistake(
            "needs-brackets",
            scope.place(form),
            _("Without brackets, this ends before the “{sign}”.", sign=calculation.keyword(1)),
            _("Write “{formula}”.", formula=_inner(scope, calculation, form, form.parts[1])),
        )


def _before_without(scope: Scope, calculation: Phrase, form: Phrase) -> Mistake:
    source, start, end = scope.place(calculation)
    deck = scope.place(form.parts[0])
    before, rest = source.text[start : deck.start], source.text[deck.end : end]
    return Mistake(
        "needs-brackets",
        scope.place(form),
        _(
            "“{rest}” could apply to “{operand}”, or to all of “{whole}”.",
            rest=on_one_line(rest),
            operand=on_one_line(deck.text),
            whole=on_one_line(before + deck.text),
        ),
        _(
            "Write “{inner}” or “{outer}”.",
            inner=on_one_line(f"{before}({deck.text}{rest})"),
            outer=on_one_line(f"({before}{deck.text}){rest}"),
        ),
    )


def on_one_line(text: str) -> str:
    return " ".join(word for line in text.splitlines() for word in line.partition("#")[0].split())


def _last_form(calculation: Phrase) -> Phrase:
    """The form that ends right before the sign."""
    form: Phrase = calculation.parts[0]
    while form.form in ("arithmetic", "bound", "negate"):
        form = form.parts[-1]
    return form


def _both_ways(scope: Scope, calculation: Phrase, form: Phrase, operand: Phrase) -> Problem:
    place = scope.place(form)
    rest = Place(place.source, place.end, scope.place(calculation).end)
    return Problem(
        UNCLEAR_BINDING,
        place,
        _(
            "“{rest}” could apply to “{operand}”, or to all of “{whole}”.",
            rest=on_one_line(rest.text),
            operand=on_one_line(scope.place(operand).text),
            whole=on_one_line(place.text),
        ),
        _(
            "Write “{inner}” or “{outer}”.",
            inner=_inner(scope, calculation, form, operand),
            outer=on_one_line(f"({place.text}){rest.text}"),
        ),
    )


def _inner(scope: Scope, calculation: Phrase, form: Phrase, operand: Phrase) -> str:
    source, start, _end = scope.place(form)
    cut, end = scope.place(operand).start, scope.place(calculation).end
    return on_one_line(f"{source.text[start:cut]}({source.text[cut:end]})")
