"""Prints a pack's types: enums, records with their input checks, and other names for types."""

from regelwerk.model import types as t
from regelwerk.model.notation import write_type
from regelwerk.model.pack import NamedType, Pack
from regelwerk.python import names
from regelwerk.python.checks import record_checks
from regelwerk.python.expressions import python_defaults
from regelwerk.python.functions import printed
from regelwerk.python.literals import docstring, quoted
from regelwerk.python.module import Module
from regelwerk.python.printer import INDENT
from regelwerk.python.templates import render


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
        elif isinstance(special := named.type, t.Special):
            detail = f"The special cases, which stand in place of: {write_type(special.plain)}"
            written[name] = _enum(module, named, t.Choice(name, special.cases), detail)
        elif isinstance(named.type, t.Record | t.Counts):
            written[name] = _record(module, named, named.type)

    for name in types:
        define(name)
    return list(written.values())


def _defines_class(named: NamedType) -> bool:
    type = named.type
    return (
        isinstance(type, t.Choice | t.Counts | t.Record | t.Special)
        and type.name == named.about.name
    )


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
        if isinstance(part, t.Choice | t.Counts | t.Record | t.Special):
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


def _enum(module: Module, named: NamedType, choice: t.Choice, *details: str) -> list[str]:
    lines = [
        f"class {names.type_name(choice.name)}({module.use('StrEnum')}):",
        *module.documentation(INDENT, named.about, *details),
        "",
    ]
    for member in choice.members:
        lines.append(f"{INDENT}{names.member_name(member)} = {quoted(member)}")
        lines += _label(module, named, member)
    return lines


def unpacked_names(pack: Pack) -> set[str]:
    """The checks have fields and a constraint's subject as locals; arithmetic is not among them."""
    kinds = (named.type for named in pack.declared.types.values())
    fields = {
        f for kind in kinds if isinstance(kind, t.Record | t.Counts) for f in t.fields_of(kind)
    }
    subjects = {constraint.parameter or "" for constraint in pack.constraints}
    return (fields | subjects) - set(names.RUNTIME_NAMES["_arithmetic"])


def _record(module: Module, named: NamedType, record: t.Record | t.Counts) -> list[str]:
    details, defaults = [], []
    name = names.type_name(record.name)
    if isinstance(record, t.Counts):
        details = [f"Each: {write_type(record.each)}"]
        for helper in names.RUNTIME_NAMES["_arithmetic"]:
            module.use(helper)
    else:
        defaults = [
            f", {names.python_name(field)}={module.literal(data, record.fields[field])}"
            for field, data in record.defaults.items()
            if field not in python_defaults(record)
        ]
    module.use("NamedTuple")
    text = render(
        "record",
        name=name,
        is_counts=isinstance(record, t.Counts),
        documentation=module.documentation(INDENT, named.about, *details),
        fields=_fields(module, named, record),
        conversion=f"{module.use('as_record')}(name, record, {name}{''.join(defaults)})",
        checks=printed(record_checks(module, record), INDENT * 2),
    )
    return text.rstrip("\n").split("\n")


def _fields(module: Module, named: NamedType, record: t.Record | t.Counts) -> list[str]:
    defaults = dict.fromkeys(t.fields_of(record), "0")
    if isinstance(record, t.Record):
        defaults = {
            name: module.literal(record.defaults[name], record.fields[name])
            for name in python_defaults(record)
        }
    lines = []
    for name, type in t.fields_of(record).items():
        field = f"{INDENT}{names.python_name(name)}: {module.annotation(type)}"
        field += f" = {defaults[name]}" if name in defaults else ""
        hides_method = name in ("count", "index")
        lines.append(field + "  # type: ignore[assignment]" * hides_method)
        if isinstance(record, t.Record):
            is_number = isinstance(type, t.Whole | t.Fractional)
            lines += _label(module, named, name, write_type(type) if is_number else "")
    return lines
