"""Types as they are written after `type:` and in the head of a rule."""

import re
from collections.abc import Mapping, Set

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.scalars import check_order, read_fraction, read_whole
from regelwerk.compiler.load.slips import shortened
from regelwerk.messages import Message
from regelwerk.model.fraction_signs import FRACTION_SIGN
from regelwerk.model.notation import USUAL_LIST_LENGTH
from regelwerk.model.pack import NamedType
from regelwerk.model.problems import AlreadyReported, Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.types import (
    Choice,
    Counts,
    DieType,
    Fractional,
    ListType,
    Record,
    RollType,
    Type,
    Whole,
    YesNo,
)

_NUMBER = rf"[+−-]?(?:[0-9]*{FRACTION_SIGN}|[0-9]+(?:[.,/][0-9]+)?)(?: ?%)?"
_RANGE = re.compile(
    rf"(?P<fraction>fraction )?(?P<low>{_NUMBER}) ?\.\. ?(?P<high>{_NUMBER})"
    rf"(?: in steps of (?P<step>{_NUMBER}))?"
)
_LENGTH = re.compile(r"([0-9]+)(?: ?\.\. ?([0-9]+))?(?: (?![ .]|in steps )|(?=\())(.+)")
_DASHED_RANGE = re.compile(r"([0-9]+) ?(?:-|–|\.\.\.|…|to|bis) ?([0-9]+)")
_ANY_FRACTION = Fractional()
_USUAL_ROLL = RollType(0, 1_000)


def read_type(
    text: str,
    place: Place,
    types: Mapping[str, NamedType],
    faulty: Set[str],
    *,
    of_value: bool = False,
) -> Type:
    """Only a value, or the cell of a table, may be a die or an order."""
    text = " ".join(text.split())
    if text.count("list of") > limits.TYPE_NESTING:
        raise too_deep(place)
    while text.startswith("(") and text.endswith(")"):
        text = text[1:-1].strip()
    if text in ("yes/no", "ja/nein"):
        return YesNo()
    if match := _RANGE.fullmatch(text):
        return _range(match, place)
    if text == "roll":
        return _USUAL_ROLL
    if text.startswith("roll ") and (match := _RANGE.fullmatch(text.removeprefix("roll "))):
        match _range(match, place):
            case Whole(int(low), int(high)):
                return RollType(low, high)
    if text.startswith("list of "):
        shortest, longest, item = _length(text.removeprefix("list of "), place)
        kind = ListType(read_type(item, place, types, faulty), shortest, longest)
        check_size(kind, place)
        return kind
    if text != "die" and not text.startswith(("order of ", "die of ")):
        return _named(text, place, types, faulty)
    if not of_value:
        raise Mistake(
            "type-only-for-values",
            place,
            _("Only a value or the cells of a table can have the type “{type}”.", type=text),
            _("Declare it under “values”, and name that value in the formula."),
        )
    if text == "die":
        return DieType()
    if text.startswith("die of "):
        name = text.removeprefix("die of ")
        if isinstance(counts := _named(name, place, types, faulty), Counts):
            return DieType(symbols=counts)
        return DieType(symbols=read_choice(name, place, types, faulty))
    choice = read_choice(text.removeprefix("order of "), place, types, faulty)
    return ListType(choice, len(choice.members), len(choice.members), is_order=True)


def read_choice(
    text: str, place: Place, types: Mapping[str, NamedType], faulty: Set[str]
) -> Choice:
    choice = _named(text.strip(), place, types, faulty)
    if not isinstance(choice, Choice):
        raise Mistake(
            "not-a-choice",
            place,
            _("“{name}” is not a choice of named members.", name=text),
            _("Name a type that is declared with “choice”, “rows_of” or “part_of”."),
        )
    return choice


def check_size(kind: Type, place: Place) -> None:
    """Keeps every input and result small enough to be checked and shown."""
    if _most_cells(kind) > limits.TYPE_CELLS:
        raise Mistake(
            "type-too-large",
            place,
            _("This type can hold more than {limit} values.", limit=limits.TYPE_CELLS),
            _("Give its lists shorter lengths, as in “list of 0..10 …”."),
        )


def _most_cells(kind: Type) -> int:
    if isinstance(kind, ListType):
        return (kind.longest or 1) * _most_cells(kind.item)
    if isinstance(kind, Record):
        return sum(map(_most_cells, kind.fields.values()))
    return len(kind.choice.members) if isinstance(kind, Counts) else 1


def too_deep(place: Place) -> Mistake:
    return Mistake(
        "type-too-deep",
        place,
        _("This type is nested more than {limit} levels deep.", limit=limits.TYPE_NESTING),
        _("Use fewer lists, records and keys inside one another."),
    )


def _named(text: str, place: Place, types: Mapping[str, NamedType], faulty: Set[str]) -> Type:
    if text in types:
        return types[text].type
    if text in faulty:
        raise AlreadyReported
    remedy: Message
    if match := _DASHED_RANGE.fullmatch(text):
        remedy = _("Write “{name}”.", name=f"{match[1]}..{match[2]}")
    elif text.lower().startswith("roll") and not any(name.startswith("Roll") for name in types):
        remedy = _("Write “roll”, or with the range of its results “roll 0..12”.")
    elif types and text.isalnum() and text[0].isupper():
        labels = {name: named.about.label.wording for name, named in types.items()}
        remedy = suggestion(text, labels | {"yes/no": "", "die": ""})
    elif text.lower() in (names := {name.lower(): name for name in types}):
        remedy = _("Write “{name}”.", name=names[text.lower()])
    else:
        remedy = _(
            "Write a range such as 0..99, “fraction 0..1”, “yes/no”, “list of …”, “die”, "
            "or a name declared under “types”."
        )
    if text.lower() in ("text", "string"):
        remedy = _(
            "For a text in each row, give the table “columns”, and one of them “type: text”."
        )
    raise Mistake(
        "unknown-type", place, _("There is no type “{name}”.", name=shortened(text)), remedy
    )


def _range(match: re.Match[str], place: Place) -> Whole | Fractional:
    if not match["fraction"] and not match["step"]:
        if re.search("[.,/%]", match["low"] + match["high"]):
            raise Mistake(
                "not-a-whole-number",
                place,
                _("A range of whole numbers needs plain whole numbers as its ends."),
                _("Write them without separators, or put “fraction” before the range."),
            )
        whole = read_whole(match["low"], place), read_whole(match["high"], place)
        check_order(*whole, place)
        return Whole(*whole)
    low, high = (read_fraction(match[end], place, _ANY_FRACTION) for end in ("low", "high"))
    check_order(low, high, place)
    if not match["step"]:
        return Fractional(low, high)
    step = read_fraction(match["step"], place, _ANY_FRACTION)
    if step <= 0 or low % step or high % step:
        raise Mistake(
            "bad-step",
            place,
            _("The step must be above 0, and both ends of the range must be multiples of it."),
            _("Write it like “0..48 in steps of 1/2”."),
        )
    return Fractional(low, high, step)


def _length(text: str, place: Place) -> tuple[int, int, str]:
    """The shortest and longest length after `list of`, and the text of the item's type."""
    match = _LENGTH.fullmatch(text)
    if not match:
        return 0, USUAL_LIST_LENGTH, text
    shortest, longest = read_whole(match[1], place), read_whole(match[2] or match[1], place)
    check_order(shortest, longest, place)
    if longest > limits.LIST_LENGTH:
        raise Mistake(
            "list-too-long",
            place,
            _("A list can hold at most {limit} items.", limit=limits.LIST_LENGTH),
            _("Choose a shorter length."),
        )
    return shortest, longest, match[3]
