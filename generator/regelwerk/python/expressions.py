"""Prints expressions so that Python evaluates their parts once each and in reading order."""

from collections.abc import Iterator
from contextlib import contextmanager

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.dice import die_number, is_plain_die
from regelwerk.model.formulas import unwrapped
from regelwerk.python import effects, names
from regelwerk.python.code import (
    Binding,
    Brackets,
    Chain,
    Code,
    Row,
    attribute,
    binary,
    call,
    either,
    generator,
    keyword,
    subscript,
    tight,
    tuple_of,
)
from regelwerk.python.literals import string
from regelwerk.python.module import Module
from regelwerk.python.operations import Operations

MOST_WRITTEN_OUT = 8
"""Members or fields that are spelt out one by one, where a loop or a call would be slower."""


class Printer:
    """For the expressions of one function. Every part goes through `print`, for subclasses."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.scope: dict[str, str] = {}
        """The Python name of each visible local."""
        self.operations = Operations(self)

    def print(self, expression: f.Expression) -> Code:
        match expression:
            case f.Local():
                return Code(self.scope[expression.name])
            case f.Constant():
                return self.constant(expression)
            case f.Operation():
                return self.operations.print(expression)
            case f.Field():
                return attribute(self.print(expression.record), names.python_name(expression.name))
            case f.ValueRead():
                code = self.module.value(expression.name)
                for key in expression.keys:
                    code = subscript(code, self.print(key))
                return code
            case f.Fit():
                return self.print(expression.subject)
            case f.Call():
                return self.call(expression)
            case f.Within():
                return self.within(expression)
            case f.Conditional():
                return self.conditional(expression)
            case f.Build():
                return self.build(expression)
            case f.Each():
                return self.each(expression)
            case f.Roll():
                return self.roll(expression)

    def negation(self, condition: f.Expression) -> Code:
        return self.operations.negation(condition)

    def iterable(self, items: f.Expression) -> Code:
        """A list for a consumer that reads all of it at once, so that no tuple is needed."""
        items = unwrapped(items)
        if isinstance(items, f.Each) and isinstance(items.type, t.ListType):
            return self.generator(items)
        return self.source(items)

    def source(self, items: f.Expression) -> Code:
        """A list to loop over."""
        if isinstance(items, f.Operation) and items.operator == "members":
            assert isinstance(items.type, t.ListType) and isinstance(items.type.item, t.Choice)
            return self.module.members(items.type.item)
        return self.print(items)

    @contextmanager
    def inner_scope(self) -> Iterator[None]:
        outer = self.scope
        self.scope = dict(outer)
        yield
        self.scope = outer

    def constant(self, constant: f.Constant) -> Code:
        if isinstance(constant.type, t.Choice):
            return self.module.member(str(constant.data), constant.type)
        code = self.module.literal(constant.data, constant.type)
        if not isinstance(constant.data, t.Die):
            return code
        die = constant.data  # a formula can write only a plain die, or a run of faces
        name = (
            f"_D{die_number(die)}" if is_plain_die(die) else f"_D{die.faces[0]}_TO_{die.faces[-1]}"
        )
        self.module.private_constants[name] = code
        return Code(name)

    def call(self, expression: f.Call) -> Code:
        arguments = [self.print(argument) for argument in expression.arguments]
        if self.module.pack.rules[expression.rule].rolls:
            arguments.append(Code("dice"))
        return call(self.module.rule(expression.rule), *arguments)

    def within(self, expression: f.Within, *, negated: bool = False) -> Code:
        module, bounds = self.module, expression.bounds
        subject = self.print(expression.subject)
        if expression.table:
            container = module.value(expression.table)
        elif isinstance(bounds, t.Choice):
            container = tuple_of([module.member(member, bounds) for member in bounds.members])
        elif isinstance(bounds, t.YesNo):
            container = Code("(False, True)")
        else:
            if isinstance(bounds, t.Counts):
                code = call(module.use("counts_within"), subject, *module.bounds(bounds.each))
            else:
                code = between(subject, *module.bounds(bounds))
            return Row("not ", code, binding=Binding.NOT) if negated else code
        return binary(subject, "not in" if negated else "in", container, Binding.COMPARISON)

    def conditional(self, expression: f.Conditional) -> Code:
        condition = self.print(expression.condition)
        then, otherwise = self.print(expression.then), self.print(expression.otherwise)
        if (then.text, otherwise.text) == ("True", "False"):
            return condition
        if (then.text, otherwise.text) == ("False", "True"):
            return self.negation(expression.condition)
        if condition.binding == Binding.NOT:
            condition, then, otherwise = self.negation(expression.condition), otherwise, then
        return either(then, condition, otherwise)

    def build(self, expression: f.Build) -> Code:
        record = expression.type
        if (
            isinstance(record, t.Counts)
            and not expression.base
            and (fixed := _fixed(expression)) is not None
        ):
            name = "_".join(f"{name}_{count}" for name, count in fixed.items()) or "empty"
            code = self.module.literal({**dict.fromkeys(record.choice.members, 0), **fixed}, record)
            return self.module.made_once(f"_{record.name}_{name}", code)
        base = None if expression.base is None else self.print(expression.base)
        fields = dict(zip(expression.names, map(self.print, expression.values), strict=True))
        is_in_order = [name for name in t.fields_of(record) if name in fields] == list(fields)
        is_small = len(t.fields_of(record)) <= len(fields) + MOST_WRITTEN_OUT
        if is_in_order and is_small and (base is None or base.text.isidentifier()):
            items = [
                fields.get(name) or self._left_out(record, name, base)
                for name in t.fields_of(record)
            ]
            return self.module.new_record(record, tuple_of(items))
        if base is None and isinstance(record, t.Record):
            omissible = python_defaults(record)
            for name, field in record.fields.items():
                if name not in fields and name not in omissible:
                    fields[name] = self.module.literal(record.defaults[name], field)
        arguments = [keyword(names.python_name(name), code) for name, code in fields.items()]
        if base is None:
            return call(self.module.type(record.name), *arguments)
        return Row(tight(base, Binding.ATOM), Brackets("._replace(", arguments, ")"))

    def _left_out(self, record: t.Record | t.Counts, name: str, base: Code | None) -> Code:
        if base:
            return attribute(base, names.python_name(name))
        if isinstance(record, t.Counts):
            return Code("0")
        code = self.module.literal(record.defaults[name], record.fields[name])
        if isinstance(record.defaults[name], int):
            return code
        return self.module.made_once(f"_{record.name}_{name}", code)

    def each(self, expression: f.Each) -> Code:
        counts, body = expression.type, expression.body
        if isinstance(counts, t.ListType):
            return call("tuple", Brackets("[", [self.generator(expression)], "]"))
        if effects.reads_item(expression) or effects.rolls(body, self.module.pack.rules):
            items = self.generator(expression)
        else:
            size = Code(str(len(counts.choice.members)))
            items = binary(tuple_of([self.print(body)]), "*", size, Binding.PRODUCT)
        return self.module.new_record(counts, tight(items, Binding.CONDITIONAL))

    def generator(self, expression: f.Each) -> Code:
        sources = [self.source(source) for source in expression.sources]
        source = sources[0] if len(sources) == 1 else call("zip", *sources, Code("strict=False"))
        with self.inner_scope():
            for name in expression.names:
                self.scope[name] = names.unused_name(names.python_name(name), self.scope.values())
            bound = ", ".join(self.scope[name] for name in expression.names) or "_"
            condition = expression.condition and self.print(expression.condition)
            return generator(self.print(expression.body), bound, source, condition)

    def roll(self, expression: f.Roll) -> Code:
        if expression.amount is None and expression.reading == "sum" and not expression.modifiers:
            return call("dice.roll", self.print(expression.die))
        arguments = [
            self.print(expression.amount) if expression.amount else Code("1"),
            self.print(expression.die),
        ]
        for modifier, number in zip(expression.modifiers, expression.numbers, strict=True):
            arguments += [string(modifier), self.print(number)]
        if expression.threshold:
            bound = expression.reading.replace(" ", "_")
            return call(
                "dice.successes", *arguments, keyword(bound, self.print(expression.threshold))
            )
        return call("dice.pool" if expression.reading == "list" else "dice.total", *arguments)


def _fixed(counts: f.Build) -> dict[str, int] | None:
    """Its counts, if there is at most one and that is written as a number."""
    numbers = [v.data for v in map(unwrapped, counts.values) if isinstance(v, f.Constant)]
    fixed = {
        name: n
        for name, n in zip(counts.names, numbers, strict=False)
        if isinstance(n, int) and n >= 0
    }
    return fixed if len(fixed) == len(counts.names) <= 1 else None


def between(subject: Code, low: Code, high: Code) -> Code:
    links = [("", low), ("<= ", tight(subject, Binding.SUM)), ("<= ", high)]
    return Chain(links, Binding.COMPARISON)


def python_defaults(record: t.Record) -> set[str]:
    """A named tuple can have defaults only for its last fields."""
    last = set()
    for name in reversed(list(record.fields)):
        if name not in record.defaults:
            break
        last.add(name)
    return last
