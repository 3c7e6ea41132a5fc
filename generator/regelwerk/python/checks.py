"""Prints the checks of inputs. Their usual case costs no call."""

from collections.abc import Callable

from regelwerk.model import types as t
from regelwerk.python.code import INDENT, Binding, Code, Row, binary, call, generator, tight
from regelwerk.python.expressions import between
from regelwerk.python.module import Module


def check_lines(
    module: Module,
    indent: str,
    type: t.Type,
    name: Code,
    value: Code,
    store: Callable[[Code], Code],
) -> list[str]:
    """Statements that refuse a wrong `value`. `store` makes one that keeps its proper form."""
    if isinstance(type, t.Whole):
        refusal = call(module.use("not_whole"), name, *module.bounds(type))
        return guard(indent, is_not_whole(module, type, value), refusal)
    if isinstance(type, t.YesNo):
        return guard(indent, is_not_of(value, "bool"), call(module.use("not_yes_no"), name))
    proper = checked(module, type, name, value)
    if not isinstance(type, t.Choice):
        return store(proper).lines(indent)
    is_unusual = is_not_of(value, module.type(type.name))
    if not module.is_whole_choice(type):
        is_outside = binary(value, "not in", module.members(type), Binding.COMPARISON)
        is_unusual = binary(is_unusual, "or", is_outside, Binding.OR)
    return [*is_unusual.lines(indent, "if ", ":"), *store(proper).lines(indent + INDENT)]


def checked(module: Module, type: t.Type, name: Code, value: Code) -> Code:
    """An expression that refuses a wrong `value` and otherwise gives its proper form."""
    match type:
        case t.Whole():
            return call(module.use("as_whole"), name, value, *module.bounds(type))
        case t.Fractional():
            step = [Code(f"step={type.step.as_integer_ratio()}")] if type.step else []
            return call(module.use("as_fraction"), name, value, *module.bounds(type), *step)
        case t.YesNo():
            return call(module.use("as_yes_no"), name, value)
        case t.Choice():
            return call(module.use("as_member"), name, value, module.members(type))
        case t.ListType():
            lengths = Code(str(type.shortest)), Code(str(type.longest))
            items = call(module.use("as_list"), name, value, *lengths)
            item = checked(module, type.item, _item_name(name), Code("_item"))
            return call("tuple", generator(item, "_item", items))
    assert isinstance(type, t.Record | t.Counts), "only values hold dice and tables"
    return call(f"{module.type(type.name)}._checked", name, value)


def _item_name(name: Code) -> Code:
    return Code(name.text.removesuffix('"') + '[…]"')


def guard(indent: str, is_wrong: Code, refusal: Code) -> list[str]:
    return [*is_wrong.lines(indent, "if ", ":"), *refusal.lines(indent + INDENT, "raise ")]


def is_not_of(value: Code, class_name: str) -> Code:
    return binary(call("type", value), "is not", Code(class_name), Binding.COMPARISON)


def is_not_whole(module: Module, type: t.Whole, value: Code) -> Code:
    is_int = binary(call("type", value), "is", Code("int"), Binding.COMPARISON)
    fits = binary(is_int, "and", between(value, *module.bounds(type)), Binding.AND)
    return Row("not ", tight(fits, Binding.NOT), binding=Binding.NOT)
