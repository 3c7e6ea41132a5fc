"""Prints a pack's types: enums, records with their input checks, and other names for types."""

from functools import partial

from regelwerk.model import types as t
from regelwerk.model.notation import write_type
from regelwerk.model.pack import NamedType
from regelwerk.python import names
from regelwerk.python.checks import check_lines, checked, guard, is_not_whole
from regelwerk.python.code import INDENT, Brackets, Code, Row, attribute, call, generator, keyword
from regelwerk.python.expressions import Printer, python_defaults
from regelwerk.python.literals import docstring, string
from regelwerk.python.module import Module
from regelwerk.python.templates import render

_RECORD = Code("record")
_BODY = INDENT * 2


def type_definitions(module: Module) -> list[list[str]]:
    """Each type after those that it is made of."""
    types = module.pack.declared.types
    written: dict[str, list[str]] = {}

    def define(name: str) -> None:
        if name in written:
            return
        named = types[name]
        for part in _made_of(named):
            define(part)
        if not _defines_class(named):
            written[name] = _alias(module, named)
        elif isinstance(named.type, t.Choice):
            written[name] = _enum(module, named, named.type)
        elif isinstance(named.type, t.Record | t.Counts):
            written[name] = _record(module, named, named.type)

    for name in types:
        define(name)
    return list(written.values())


def _defines_class(named: NamedType) -> bool:
    type = named.type
    return isinstance(type, t.Choice | t.Counts | t.Record) and type.name == named.about.name


def _made_of(named: NamedType) -> list[str]:
    parts: list[t.Type] = [named.type]
    if _defines_class(named):
        if isinstance(named.type, t.Record):
            parts = list(named.type.fields.values())
        else:
            parts = [named.type.choice] if isinstance(named.type, t.Counts) else []
    found = []
    for part in parts:
        while isinstance(part, t.ListType):
            part = part.item
        if isinstance(part, t.Choice | t.Counts | t.Record):
            found.append(part.name)
    return found


def _alias(module: Module, named: NamedType) -> list[str]:
    type, annotation = named.type, module.annotation(named.type)
    holds = ", ".join(type.members) if isinstance(type, t.Choice) else write_type(type)
    return [
        f"{names.type_name(named.about.name)}: {module.use('TypeAlias')} = {annotation}",
        *module.documentation("", named.about, f"Holds: {holds}"),
    ]


def _label(module: Module, named: NamedType, part: str, detail: str = "") -> list[str]:
    label = named.labels.get(part)
    if label is None or label.is_implied:
        return docstring(INDENT, detail) if detail else []
    return docstring(INDENT, module.wording(label) + (detail and f" ({detail})"))


def _enum(module: Module, named: NamedType, choice: t.Choice) -> list[str]:
    lines = [
        f"class {names.type_name(choice.name)}({module.use('StrEnum')}):",
        *module.documentation(INDENT, named.about),
        "",
    ]
    for member in choice.members:
        lines += string(member).lines(INDENT, f"{names.member_name(member)} = ")
        lines += _label(module, named, member)
    return lines


def _record(module: Module, named: NamedType, record: t.Record | t.Counts) -> list[str]:
    details, positions, defaults = [], [], []
    name = names.type_name(record.name)
    if isinstance(record, t.Counts):
        details = [f"Each: {write_type(record.each)}"]
        members = call("enumerate", module.members(record.choice))
        table = generator(Code("member: position"), "position, member", members)
        positions = Brackets("{", [table], "}").lines("", f"{names.positions_name(record.name)} = ")
        for helper in names.RUNTIME_NAMES["_arithmetic"]:
            module.use(helper)
    else:
        defaults = [
            keyword(names.python_name(field), module.literal(data, record.fields[field]))
            for field, data in record.defaults.items()
            if field not in python_defaults(record)
        ]
    module.use("NamedTuple")
    conversion = call(module.use("as_record"), Code("name"), _RECORD, Code(name), *defaults)
    text = render(
        "record",
        name=name,
        is_counts=isinstance(record, t.Counts),
        documentation=module.documentation(INDENT, named.about, *details),
        fields=_fields(module, named, record),
        conversion=conversion.lines(_BODY + INDENT, "record = "),
        checks=_checks(module, record),
        positions=positions,
    )
    return text.rstrip("\n").split("\n")


def _fields(module: Module, named: NamedType, record: t.Record | t.Counts) -> list[str]:
    defaults = dict.fromkeys(t.fields_of(record), Code("0"))
    if isinstance(record, t.Record):
        defaults = {
            name: module.literal(record.defaults[name], record.fields[name])
            for name in python_defaults(record)
        }
    lines = []
    for name, type in t.fields_of(record).items():
        head = f"{names.python_name(name)}: {module.annotation(type)}"
        field = (Row(f"{head} = ", defaults[name]) if name in defaults else Code(head)).lines(
            INDENT
        )
        if name in ("count", "index"):  # they hide methods of tuple
            field[0] += "  # type: ignore[assignment]"
        lines += field
        if isinstance(record, t.Record):
            is_number = isinstance(type, t.Whole | t.Fractional)
            lines += _label(module, named, name, write_type(type) if is_number else "")
    return lines


def _checks(module: Module, record: t.Record | t.Counts) -> list[str]:
    name = Code("name")
    lines = []
    if isinstance(record, t.Counts):
        count, bounds = Code("count"), module.bounds(record.each)
        refusal = call(module.use("not_counted"), name, _RECORD, count, *bounds)
        lines.append(f"{_BODY}for count in record:")
        return lines + guard(_BODY + INDENT, is_not_whole(module, record.each, count), refusal)
    for field, type in record.fields.items():
        spelt = names.python_name(field)
        label, value = Code(f'f"{{name}}.{field}"'), attribute(_RECORD, spelt)
        if isinstance(type, t.Whole | t.YesNo | t.Choice):
            lines += check_lines(module, _BODY, type, label, value, partial(_replace, spelt))
            continue
        proper = Code(names.unused_name(spelt, ("name", "record")))
        lines += checked(module, type, label, value).lines(_BODY, f"{proper.text} = ")
        lines.append(f"{_BODY}if {proper.text} is not {value.text}:")
        lines += _replace(spelt, proper).lines(_BODY + INDENT)
    for constraint in module.pack.constraints:
        if constraint.parameter and constraint.record and constraint.record.name == record.name:
            printer = Printer(module)
            printer.scope[constraint.parameter] = _RECORD.text
            refusal = call(module.use("Refusal"), string(constraint.name))
            lines += guard(_BODY, printer.negation(constraint.condition), refusal)
    return lines


def _replace(field: str, value: Code) -> Code:
    return Row("record = ", call("record._replace", keyword(field, value)))
