"""Prints rules as functions."""

from collections.abc import Mapping, Sequence, Set
from functools import partial

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.formulas import unwrapped
from regelwerk.model.notation import write_type
from regelwerk.model.pack import Rule
from regelwerk.python import effects, names
from regelwerk.python.checks import check_lines, checked
from regelwerk.python.code import INDENT, Brackets, Code, Row, call, keyword
from regelwerk.python.literals import string
from regelwerk.python.module import Module
from regelwerk.python.statements import Body

CACHE_SIZE = 2**15


class RuleWriter:
    """The functions of one rule: public, unchecked, and one for each part of a contest's steps."""

    body_class = Body
    frames_a_level = 3
    """The most of Python's recursion limit that one call or loop takes in this writer's code."""

    def __init__(self, module: Module, rule: Rule) -> None:
        self.module = module
        self.rule = rule
        self._part_functions: dict[str, list[str]] = {}
        self._step_count = 0
        self._kept: dict[tuple[str, ...], str] = {}

    @staticmethod
    def prepared(rules: Mapping[str, Rule], cached: Set[str]) -> Mapping[str, Rule]:
        """The rules in the form in which they are to be written."""
        return rules

    def functions(self, *, is_called: bool, is_cached: bool) -> list[list[str]]:
        rule = self.rule
        takes_list = any(isinstance(type, t.ListType) for type in rule.parameters.values())
        has_contest = any(isinstance(statement, f.Contest) for statement in rule.body)
        is_short = len(rule.body) == 1 or not (rule.calls or rule.rolls or has_contest)
        is_inlined = not (takes_list or is_cached) and (is_short or not is_called)
        functions = [self._public(is_inlined)] if rule.heading else []
        if is_called or not is_inlined or not rule.heading:
            functions.append(self._unchecked(is_cached))
        return [*functions, *self._part_functions.values()]

    def _start(
        self,
        name: str,
        parameters: Mapping[str, t.Type],
        result: t.Type,
        *,
        takes_dice: bool,
        is_public: bool = False,
    ) -> tuple[Body, list[str]]:
        """A function's signature, and the writer of its body."""
        body = self.body_class(self.module, self)
        declared = self._parameters(body, parameters, takes_dice=takes_dice, is_public=is_public)
        return body, self._signature(name, declared, self.module.annotation(result))

    def _parameters(
        self,
        body: Body,
        parameters: Mapping[str, t.Type],
        *,
        takes_dice: bool,
        is_public: bool = False,
    ) -> list[Code]:
        declared = []
        for parameter, type in parameters.items():
            annotation = self._accepted(type) if is_public else self.module.annotation(type)
            declared.append(Code(f"{body.bind(parameter)}: {annotation}"))
        if takes_dice:
            declared.append(Code(f"dice: {self.module.mention('Dice')}"))
        return declared

    @staticmethod
    def _signature(name: str, parameters: list[Code], result: str, indent: str = "") -> list[str]:
        return Brackets(f"def {name}(", parameters, f") -> {result}:").lines(indent)

    def _accepted(self, type: t.Type) -> str:
        if isinstance(type, t.ListType):
            return f"{self.module.mention('Sequence')}[{self._accepted(type.item)}]"
        return self.module.annotation(type)

    def _public(self, is_inlined: bool) -> list[str]:
        module, rule = self.module, self.rule
        name = names.python_name(rule.name)
        body, lines = self._start(
            name, rule.parameters, rule.result, takes_dice=rule.rolls, is_public=True
        )
        lines += self._documentation()
        arguments = []
        for parameter, type in rule.parameters.items():
            label, value = string(parameter), Code(body.printer.scope[parameter])
            if isinstance(type, t.ListType):
                value = checked(module, type, label, value)
            else:
                lines += self.input_check(body, parameter, type, is_inlined=is_inlined)
            arguments.append(value)
        if is_inlined:
            return lines + body.block(rule.body, INDENT)
        if rule.rolls:
            arguments.append(Code("dice"))
        return lines + call(module.rule(rule.name), *arguments).lines(INDENT, "return ")

    def input_check(
        self, body: Body, parameter: str, type: t.Type, *, is_inlined: bool
    ) -> list[str]:
        value = Code(body.printer.scope[parameter])
        assign = partial(Row, value, " = ")
        return check_lines(self.module, INDENT, type, string(parameter), value, assign)

    def _documentation(self) -> list[str]:
        module, rule = self.module, self.rule
        assert rule.heading
        inputs = []
        for name, type in rule.parameters.items():
            label, written = rule.heading.inputs.get(name), write_type(type)
            if label and not label.is_implied:
                written = f"{module.wording(label)} ({written})"
            inputs.append(f"{names.python_name(name)}: {written}")
        refusals = f"Refuses with: {', '.join(rule.refusals)}" if rule.refusals else ""
        return module.documentation(INDENT, rule.heading.about, "\n".join(inputs), refusals)

    def _unchecked(self, is_cached: bool) -> list[str]:
        rule, name = self.rule, names.unchecked_name(self.rule.name)
        body, lines = self._start(name, rule.parameters, rule.result, takes_dice=rule.rolls)
        if is_cached and effects.has_few_records(rule):
            lines.insert(0, f"@{self.module.use('cache')}")
        elif is_cached:
            size = self.module.number(CACHE_SIZE).text
            lines.insert(0, f"@{self.module.use('lru_cache')}(maxsize={size})")
        return lines + body.block(rule.body, INDENT)

    def _unused_name(self, purpose: str) -> str:
        name = f"{self.rule.name}_{purpose}"
        while name in self.module.pack.rules or names.unchecked_name(name) in self._part_functions:
            name += "_"
        return names.unchecked_name(name)

    def worked_out_once(self, purpose: str, result: str, body: Sequence[str]) -> Code:
        """The call of a function without inputs that keeps its result."""
        key = tuple(body)
        if key not in self._kept:
            name = self._kept[key] = self._unused_name(purpose)
            head = [f"@{self.module.use('cache')}", *self._signature(name, [], result)]
            self._part_functions[name] = [*head, *body]
        return call(self._kept[key])

    def contest_step(self, step: f.Step, side: t.Type, scope: Mapping[str, str]) -> Code:
        self._step_count += 1
        name, rules = f"step_{self._step_count}", self.module.pack.rules
        given, arguments = {"side": side}, []
        if step.deals and step.taken:
            arguments.append(self.callable(f"{name}_deals", step.deals, given, scope))
            given[step.taken] = (step.compares or step.deals).type
        arguments.append(self.callable(f"{name}_becomes", step.becomes, given, scope))
        if step.deals and step.compares:
            both = {"mine": step.deals.type, "theirs": step.deals.type}
            arguments.append(
                self.callable(f"{name}_compares", step.compares, both, scope, takes_dice=False)
            )
        for part, expression in (("deals", step.deals), ("becomes", step.becomes)):
            if expression and effects.rolls(expression, rules):
                arguments.append(keyword(f"{part}_rolls", Code("True")))
        return call(self.module.use("ExchangeStep" if step.deals else "AloneStep"), *arguments)

    def callable(
        self,
        purpose: str,
        expression: f.Expression,
        given: Mapping[str, t.Type],
        scope: Mapping[str, str],
        *,
        takes_dice: bool = True,
    ) -> Code:
        """The expression as a function of `given`, with the other locals that it reads bound."""
        module, inner = self.module, unwrapped(expression)
        if isinstance(inner, f.Call) and module.pack.rules[inner.rule].rolls == takes_dice:
            passed = [isinstance(a, f.Local) and a.name for a in map(unwrapped, inner.arguments)]
            if passed == list(given):
                return Code(module.rule(inner.rule))
        bound = {
            name: local.type
            for name, local in effects.locals_read(expression).items()
            if name in scope and name not in given
        }
        function = self._unused_name(purpose)
        body = self.body_class(module, self)
        outer = self._parameters(body, bound, takes_dice=False)
        indent, own_name = (INDENT, "step_part") if bound else ("", function)
        lines = self._signature(
            own_name,
            self._parameters(body, given, takes_dice=takes_dice),
            module.annotation(expression.type),
            indent,
        )
        lines += body.printer.print(expression).lines(indent + INDENT, "return ")
        if not bound:
            self._part_functions[function] = lines
            return Code(function)
        # A closure, since calling one costs less than calling a `partial`.
        kinds = [module.annotation(type) for type in given.values()] + ["Dice"] * takes_dice
        gives = module.annotation(expression.type)
        result = f"{module.mention('Callable')}[[{', '.join(kinds)}], {gives}]"
        self._part_functions[function] = [
            *self._signature(function, outer, result),
            *lines,
            "",
            f"{INDENT}return {own_name}",
        ]
        return call(function, *[Code(scope[name]) for name in bound])
