"""How a pack's names are spelt in Python. One that is taken gets a trailing underscore."""

import keyword
from collections.abc import Container

RUNTIME_NAMES = {
    "_arithmetic": ("compared_by_member", "counts_minus", "counts_plus", "counts_times"),
    "_bounds": ("OpenBound",),
    "_checks": (
        "as_fraction", "as_list", "as_member", "as_record", "as_whole", "as_yes_no",
        "not_counted", "not_whole", "not_yes_no",
    ),
    "_contest": ("AloneStep", "ContestStep", "ExchangeStep", "one_for_each_side"),
    "_counts": ("count_of", "counts_within", "each_counted", "pick", "sum_counts", "weighted_sum"),
    "_decks": ("deck_without",),
    "_dice": ("Dice", "ScriptedDice", "SeededDice"),
    "_errors": ("DiceError", "Refusal", "refusal_for_all"),
    "_in_force": ("unless_house_ruled",),
    "_json": ("from_json", "to_json"),
    "_operations": (
        "divided_up", "first_items", "guard_size", "not_above", "not_below", "sum_fractions",
    ),
    "_orders": (
        "first_position_in", "highest_key_first", "places_by_key", "rounded_half_up",
        "sorted_high_to_low", "sorted_low_to_high", "with_highest_key",
    ),
    "_pools": ("die_exploding", "die_rerolling", "die_with_sides"),
    "_roll_values": ("RollValue", "as_roll_value", "roll_repeatedly"),
    "_special_cases": ("as_special", "not_special"),
    "_tables": ("by_ranges", "read_only"),
}  # fmt: skip
LIBRARY_NAMES = {
    "collections.abc": ("Mapping", "Sequence"),
    "enum": ("StrEnum",),
    "fractions": ("Fraction",),
    "functools": ("lru_cache",),
    "math": ("ceil", "floor"),
    "typing": ("Final", "NamedTuple", "TypeAlias"),
}
HOME_OF = {name: f".{module}" for module, names in RUNTIME_NAMES.items() for name in names} | {
    name: module for module, names in LIBRARY_NAMES.items() for name in names
}
"""The module of each name that generated code imports, the pack's own names aside."""

_BUILTINS = (
    "AttributeError", "all", "any", "bool", "getattr", "globals", "int", "isinstance", "len",
    "list", "max", "min", "next", "object", "range", "staticmethod", "str", "sum", "tuple",
    "type", "zip",
)  # fmt: skip
_OF_THE_PACKAGE = (
    "TYPE_CHECKING", "annotations", "dice", "from_json", "house_rules", "records", "texts",
    "to_json", "with_house_rules",
)  # fmt: skip
_AS_RELEASED = (
    "Callable", "Record", "as_fraction", "as_list", "as_member", "as_whole", "as_yes_no",
    "by_ranges", "cache", "ceil", "counted_lister", "counts_picker", "counts_within",
    "each_counted", "first_items", "floor", "guard_size", "lru_cache", "new_record", "not_above",
    "not_below", "not_counted", "not_record", "not_whole", "not_yes_no", "step_part",
    "sum_counts", "wrong_operand",
)  # fmt: skip
_CLASSES = [name for name in HOME_OF if name[0].isupper()]
_LIKE_DIGITS = ("l", "I", "O")
RESERVED = frozenset(
    (*keyword.kwlist, *_BUILTINS, *_OF_THE_PACKAGE, *_AS_RELEASED, *_CLASSES, *_LIKE_DIGITS)
)
"""Programs rely on these spellings. Any other function of the runtime gives way to the pack."""


def python_name(name: str) -> str:
    """Of a rule, an input or a field."""
    return f"{name}_" if name.rstrip("_") in RESERVED else name


def local_name(name: str) -> str:
    return f"{name}_value" if name in HOME_OF and name not in RESERVED else python_name(name)


def member_name(name: str) -> str:
    return python_name(name.upper())


def constant_name(name: str) -> str:
    return python_name(name.upper())


def type_name(name: str) -> str:
    return python_name(name)


def unchecked_name(rule: str) -> str:
    return f"_{rule}"


def unused_name(wanted: str, taken: Container[str]) -> str:
    name, number = wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted}_{number}"
    return name
