"""Leads from an `X` or a `3+` among plain numbers to the type that can hold it."""

import re

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.change_words import is_number_word, looks_like_change
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.load.slips import quoted, shortened
from regelwerk.messages import Message
from regelwerk.model.notation import without_accents, write_text, write_type
from regelwerk.model.printed_forms import NO_VALUE, folded, printed_form
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import typed_roll
from regelwerk.model.types import Fractional, RollType, Special, Whole

_UNREAD = ("not-a-whole-number", "not-a-number", "not-a-roll")
_WITH_UNIT = re.compile(r"[+−-]?[0-9]+(?:[.,][0-9]+)?( ?[^\d\s.,%{}][^\d{}]{0,11})")
_LONGEST_CASE = 24


def with_advice(
    mistake: Mistake, text: str, kind: Whole | Fractional | RollType | Special
) -> Mistake:
    problem = mistake.problem
    if problem.code not in _UNREAD:
        return mistake
    is_in_file = problem.place.source.name.lower().endswith((".yaml", ".yml"))
    remedy = problem.remedy
    if isinstance(kind, Special):
        labels = some(list(kind.labels))
        remedy = _("{remedy} Or write one of these: {names}.", remedy=remedy, names=labels)
        if is_in_file and _could_be_case(text):
            remedy = _(
                "{remedy} For a new special case, add “{entry}” under “special” of {type}.",
                remedy=remedy,
                entry=_entry(text),
                type=kind.name,
            )
    elif advice := _advice(text, kind, is_in_file):
        if _WITH_UNIT.fullmatch(text):  # the number itself is right already
            remedy = _("{remedy} {advice}", remedy=remedy, advice=advice)
        else:
            remedy = _("{advice} Otherwise: {remedy}", advice=advice, remedy=remedy)
    return Mistake.of(problem._replace(remedy=remedy))


def _advice(text: str, kind: Whole | Fractional | RollType, is_in_file: bool) -> Message | None:
    if not _could_be_case(text):
        return None
    unit = _WITH_UNIT.fullmatch(text)
    if unit and (printed_form(kind) or isinstance(kind, RollType)):
        return None
    if not is_in_file:
        return _(
            "If the game prints “{text}” here, whoever keeps the pack must first allow that.",
            text=text,
        )
    if unit:
        return _(
            "If the game prints these numbers like “{text}”, give them a type under “types” "
            "with “type: {type}” and “printed: {printed}”. "
            "If it is no number but a special case, use “special: {special}” instead.",
            text=text,
            type=write_type(kind),
            printed=quoted("{n}" + unit[1]),
            special=f"{{{_entry(text)}}}",
        )
    if folded(text) in NO_VALUE:
        return _(
            "If the game leaves this empty, give it a type under “types” "
            "with “type: {type}”, “special: {special}” and “blank: none”.",
            type=write_type(kind),
            special="{none: …}",
        )
    return _(
        "If the game prints “{text}” in place of a number, give it a type under “types” "
        "with “type: {type}” and “special: {special}”.",
        text=text,
        type=write_type(kind),
        special=f"{{{_entry(text)}}}",
    )


def _could_be_case(text: str) -> bool:
    is_numeric = re.fullmatch(r"[\d\s.,:/%+−-]*[\d%.,]|\W\d+\W", text) or is_number_word(text)
    is_other = is_numeric or typed_roll(text) or looks_like_change(text)
    return len(text) <= _LONGEST_CASE and shortened(text) == text and not is_other


def _entry(text: str) -> str:
    name = "_".join(re.findall("[a-z0-9]+", without_accents(text.lower())))
    if not name[:1].isalpha():
        name = "dash" if folded(text) == "-" else "varies"
    return f"{name}: {write_text(text)}"
