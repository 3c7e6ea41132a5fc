"""Rules as functions: lowered, rewritten by a variant, and printed."""

from collections.abc import Callable
from typing import NamedTuple

from regelwerk.model import types as t
from regelwerk.model.notation import write_type
from regelwerk.model.pack import Pack, Rule
from regelwerk.python import lowered as py
from regelwerk.python import names, printer
from regelwerk.python.caches import cache_sizes
from regelwerk.python.checks import checked, input_check
from regelwerk.python.idioms import idiomatic
from regelwerk.python.literals import quoted
from regelwerk.python.module import Module
from regelwerk.python.scope import Scope
from regelwerk.python.statements import lower_block


class Variant(NamedTuple):
    """One way to write the same rules. Its defaults give the package that is built."""

    rewrite: Callable[[Module, py.Node], py.Node] | None = None
    frames_a_level: int = 3
    """The most of Python's recursion limit that one call or loop takes in its code."""
    takes_shortcuts: bool = True
    """Whether caches and helpers may stand in for steps of a formula."""


PLAIN = Variant()


class RuleWriter:
    """A public rule is one function, unless its formula is also needed without the checks."""

    def __init__(self, pack: Pack, variant: Variant) -> None:
        self._variant = variant
        self._cache_sizes = cache_sizes(pack.rules) if variant.takes_shortcuts else {}
        rules = pack.rules
        unchecked = {
            called
            for rule in rules.values()
            for called in rule.calls
            if called in rule.parameters or not _is_quickly_checked(rules[called])
        }
        self._unchecked = {*unchecked, *self._cache_sizes} | {
            name for name, rule in rules.items() if not rule.heading or _takes_list(rule)
        }
        self._functions = {
            name: names.unchecked_name(name) if name in self._unchecked else names.python_name(name)
            for name in rules
        }

    def functions(self, module: Module, rule: Rule) -> list[list[str]]:
        lowered = [self._public(module, rule)] if rule.heading else []
        if rule.name in self._unchecked:
            lowered.append(self._private(module, rule))
        if rewrite := self._variant.rewrite:
            lowered = [py.rewritten(one, lambda node: rewrite(module, node)) for one in lowered]
        return [printed((function,)) for function in lowered]

    def _scope(self, module: Module, rule: Rule) -> Scope:
        variables = {name: names.python_name(name) for name in rule.parameters}
        taken = {*variables.values(), *(self._functions[called] for called in rule.calls)}
        taken |= {"dice"} if rule.rolls else set()
        return Scope(module, self._functions, variables, taken, self._variant.takes_shortcuts)

    def _public(self, module: Module, rule: Rule) -> py.Function:
        scope = self._scope(module, rule)
        checks, arguments = [], []
        for name, kind in rule.parameters.items():
            given: py.Expression = scope.variables[name]
            if isinstance(kind, t.ListType):  # its type changes, so it cannot keep its name
                given = checked(module, kind, quoted(name), scope.variables[name])
            else:
                checks.append(input_check(module, kind, quoted(name), scope.variables[name]))
            arguments.append(given)
        if rule.name in self._unchecked:
            formula = py.call(self._functions[rule.name], *arguments, *["dice"] * rule.rolls)
            body: py.Body = (py.Return(formula),)
        else:
            body = lower_block(scope, rule.body)
        return py.Function(
            names.python_name(rule.name),
            _parameters(module, rule, _accepted),
            module.annotation(rule.result),
            (*checks, *body),
            tuple(_documentation(module, rule)),
        )

    def _private(self, module: Module, rule: Rule) -> py.Function:
        size = self._cache_sizes.get(rule.name)
        return py.Function(
            self._functions[rule.name],
            _parameters(module, rule, Module.annotation),
            module.annotation(rule.result),
            lower_block(self._scope(module, rule), rule.body),
            decorator=f"{module.use('lru_cache')}(maxsize={size:_})" if size else "",
        )


def printed(body: py.Body, indent: str = "") -> list[str]:
    return printer.lines(py.rewritten(body, idiomatic), indent)


def _is_quickly_checked(rule: Rule) -> bool:
    return all(isinstance(kind, t.Whole | t.YesNo | t.Choice) for kind in rule.parameters.values())


def _takes_list(rule: Rule) -> bool:
    return any(isinstance(kind, t.ListType) for kind in rule.parameters.values())


def _parameters(
    module: Module, rule: Rule, annotation: Callable[[Module, t.Type], str]
) -> tuple[str, ...]:
    inputs = (
        f"{names.python_name(n)}: {annotation(module, k)}" for n, k in rule.parameters.items()
    )
    return (*inputs, f"dice: {module.use('Dice')}") if rule.rolls else tuple(inputs)


def _accepted(module: Module, kind: t.Type) -> str:
    if isinstance(kind, t.ListType):
        return f"{module.use('Sequence')}[{_accepted(module, kind.item)}]"
    return module.annotation(kind)


def _documentation(module: Module, rule: Rule) -> list[str]:
    assert rule.heading
    inputs = []
    for name, kind in rule.parameters.items():
        label, written = rule.heading.inputs.get(name), write_type(kind)
        if label and not label.is_implied:
            written = f"{module.wording(label)} ({written})"
        inputs.append(f"{names.python_name(name)}: {written}")
    refusals = f"Refuses with: {', '.join(rule.refusals)}" if rule.refusals else ""
    return module.documentation(printer.INDENT, rule.heading.about, "\n".join(inputs), refusals)
