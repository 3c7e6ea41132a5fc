"""One calculation or comparison of a call: what it is about, and its real numbers."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.compiler.text.values import telling_part
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.operators import is_connective
from regelwerk.wording.sentences import _
from regelwerk.wording.sentences.operators import OPPOSITES, SIGNS, bare, needs_brackets, operation
from regelwerk.wording.sentences.terms import Terms

_ARITHMETIC = ("+", "-", "*", "/", "negate")
_ROUNDINGS = ("round up", "round down", "round to nearest")
_UNTOLD = ("plain", "units", "members", "list", "range", "keyed", "entry", "item", "negate")
_BY_RESULT_ALONE = ("sorted", "best", "places", "length", "any", "all")


class Calculated(NamedTuple):
    part: f.Operation | f.Within | f.Build
    operands: Mapping[int, t.Data]
    """By the `id` of each of `operands_shown`."""
    result: t.Data


def is_told(part: f.Part) -> bool:
    """Whether it is worth a sentence, unless it is one of the `inlined` parts of another."""
    if isinstance(part, f.Operation):
        return part.operator not in _UNTOLD and not is_connective(part.operator)
    return isinstance(part, f.Within)


def inlined(part: f.Part) -> list[f.Operation]:
    """The operands that share its sentence, as the product does in 2 + 3 × 4 = 14."""
    if not (isinstance(part, f.Operation) and part.operator in _ARITHMETIC + _ROUNDINGS):
        return []
    operands = map(bare, part.operands)
    return [o for o in operands if isinstance(o, f.Operation) and o.operator in _ARITHMETIC]


def operands_shown(part: f.Part) -> Iterator[f.Expression]:
    if isinstance(part, f.Within):
        yield bare(part.subject)
    elif isinstance(part, f.Operation) and part.operator not in _BY_RESULT_ALONE:
        within = inlined(part)
        for operand in map(bare, part.operands):
            yield from operands_shown(operand) if _is_among(operand, within) else [operand]


def _is_among(part: f.Expression, parts: list[f.Operation]) -> bool:
    return any(part is each for each in parts)


def calculation(terms: Terms, step: Calculated) -> str:
    part, numbers = step.part, _Numbers(terms, step.operands)
    about = capitalised(terms.phrase(part))
    if isinstance(part.type, t.YesNo):
        answer, why = question(terms, about, bool(step.result)), numbers.reason(step)
        return f"{answer}: {why}" if why else answer
    result = numbers.worded(step.result, part.type)
    if isinstance(part, f.Operation) and (worked := numbers.of(part)):
        sign = "=" if part.operator in (*_ARITHMETIC, "sum") else "→"
        if worked != result:
            return f"{about}: {worked} {sign} {result}"
    return f"{about} → {result}"


def question(terms: Terms, claim: str, holds: bool) -> str:
    return f"{capitalised(claim).removesuffix('?')}? {terms.say(_('Yes') if holds else _('No'))}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Numbers:
    def __init__(self, terms: Terms, known: Mapping[int, t.Data]) -> None:
        self._terms = terms
        self._known = known

    def worded(self, data: t.Data, kind: t.Type) -> str:
        return self._terms.words.phrase(data, telling_part(kind, data), "; ")

    def _operand(self, part: f.Expression) -> str | None:
        data = part.data if isinstance(part, f.Constant) else self._known.get(id(part))
        return None if data is None else self._term(data, part.type)

    def _term(self, data: t.Data, kind: t.Type) -> str:
        text = self.worded(data, kind)
        is_several = isinstance(kind, t.Counts | t.Record | t.ListType) and " " in text
        return f"({text})" if is_several or text.startswith(("-", "−")) else text

    def of(self, part: f.Operation) -> str | None:
        within, operands = inlined(part), list(map(bare, part.operands))
        if part.operator == "sum":
            return self._summands(operands[0])
        worded = []
        for position, operand in enumerate(operands):
            if isinstance(operand, f.Operation) and _is_among(operand, within):
                text = self.of(operand)
                text = f"({text})" if text and needs_brackets(part, position, operand) else text
            else:
                text = self._operand(operand)
            if text is None:
                return None
            worded.append(text)
        return self._terms.say(operation(part.operator, worded))

    def _summands(self, items: f.Expression) -> str | None:
        match self._known.get(id(items)), items.type:
            case list(each), t.ListType(item=kind):
                return " + ".join(self._term(data, kind) for data in each)
            case Mapping() as counts, _:
                return " + ".join(self._term(n, t.Whole()) for n in counts.values() if n)
        return None

    def reason(self, step: Calculated) -> str:
        """What is really so: for 14 < 10, that is 14 ≥ 10."""
        part = step.part
        if isinstance(part, f.Operation) and part.operator in OPPOSITES:
            sign = SIGNS[part.operator if step.result else OPPOSITES[part.operator]]
            return f" {sign} ".join(self._operand(bare(o)) or "" for o in part.operands)
        shown = [self._operand(operand) for operand in operands_shown(part)]
        if isinstance(part, f.Operation) and part.operator == "in" and all(shown):
            a, b = shown
            missing = _("{a} is not among {b}", a=a, b=b)
            return self._terms.say(_("{a} is among {b}", a=a, b=b) if step.result else missing)
        return shown[0] or "" if shown else ""
