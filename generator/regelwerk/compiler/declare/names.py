"""Which names a pack may use, so that formulas and generated Python can both spell them."""

import builtins
import keyword
import re
import sys
from typing import Literal

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.load.layout import is_device
from regelwerk.compiler.load.slips import device_name, shortened
from regelwerk.messages import Message
from regelwerk.model.notation import without_accents
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place

Kind = Literal[
    "pack", "topic", "type", "value", "rule", "input", "field", "member",
    "passage", "refusal", "constraint", "scenario", "ruling",
]  # fmt: skip

BUILT_IN_REFUSALS = ("out_of_range", "contest_unfinished", "number_too_large", "impossible_roll")
_REASONS = frozenset({*BUILT_IN_REFUSALS, "too_few_dice", "dice_left_over"})
_PYTHON = frozenset(keyword.kwlist)
_LANGUAGE = frozenset({
    "and", "becomes", "by", "constraint", "else", "give", "helper", "if", "in", "is", "let", "no",
    "not", "of", "or", "otherwise", "pick", "repeat", "require", "roll", "rule", "then", "times",
    "until", "when", "where", "with", "yes",
})  # fmt: skip
_GENERATED_TYPES = frozenset({
    "Dice", "SeededDice", "ScriptedDice", "DiceError", "Die", "Refusal", "Record", "Fraction",
    "Final", "Mapping", "Sequence", "StrEnum", "Language",
})  # fmt: skip
_RESERVED: dict[Kind, frozenset[str]] = {
    "pack": _PYTHON | sys.stdlib_module_names | {"regelwerk"},
    "topic": _PYTHON | {"pack"},
    "type": _PYTHON | frozenset(vars(builtins)) | _GENERATED_TYPES,
    "value": _PYTHON | _LANGUAGE,
    "rule": _PYTHON | _LANGUAGE,
    "input": _PYTHON | _LANGUAGE | {"dice"},
    "field": _PYTHON | _LANGUAGE,
    "member": frozenset(),
    "passage": frozenset(),
    "scenario": frozenset(),
    "ruling": frozenset(),
    "refusal": _LANGUAGE | _REASONS,
    "constraint": _LANGUAGE | _REASONS,
}
_LOWER_CASE = re.compile(r"[a-z][a-z0-9]*(?:_[a-z0-9]+)*")
_CAMEL_CASE = re.compile(r"[A-Z][A-Z0-9]*[a-z][A-Za-z0-9]*")
_DIE = re.compile(r"[dw][0-9]+", re.IGNORECASE)


def check_name(name: str, place: Place, kind: Kind) -> None:
    if len(name) > limits.NAME_LENGTH:
        raise Mistake(
            "name-too-long",
            place,
            _("This name has more than {limit} characters.", limit=limits.NAME_LENGTH),
            _("Shorten it; the long form belongs in the label."),
        )
    if not (_CAMEL_CASE if kind == "type" else _LOWER_CASE).fullmatch(name):
        raise Mistake("bad-name", place, _spelling(name, kind), _respelling(name, kind))
    if kind == "pack" and is_device(name):
        raise device_name(name, place)
    if _is_reserved(name, kind):
        raise Mistake(
            "reserved-name",
            place,
            _("“{name}” already has a meaning in formulas or in the generated code.", name=name),
            _("Choose another name, for example by adding a word to it."),
        )


def lower_case_name(typed: str, place: Place, kind: Literal["member", "field"]) -> str:
    """The name of a member or field that is being declared, in any mix of cases."""
    name = typed.lower()
    check_name(name, place, kind)
    return name


def _is_reserved(name: str, kind: Kind) -> bool:
    # Whatever a formula names must not read as a die.
    return name in _RESERVED[kind] or (_RESERVED[kind] >= _LANGUAGE and bool(_DIE.fullmatch(name)))


def _spelling(name: str, kind: Kind) -> Message:
    if kind == "type":
        return _(
            "“{name}” cannot name a type: that takes a capital letter, then small letters, "
            "capitals and digits, without umlauts.",
            name=shortened(name),
        )
    return _(
        "“{name}” cannot be a name: that takes a small letter from a to z, then small letters "
        "and digits, with one _ between words.",
        name=shortened(name),
    )


def _respelling(name: str, kind: Kind) -> Message:
    words = re.findall(r"[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z0-9]+", without_accents(name))
    if kind == "type":
        spelt, pattern = "".join(word.capitalize() for word in words), _CAMEL_CASE
    else:
        spelt, pattern = "_".join(words).lower(), _LOWER_CASE
    if pattern.fullmatch(spelt) and not _is_reserved(spelt, kind):
        return _("Write “{name}”.", name=spelt)
    return _("Choose another name; the label may be any text.")
