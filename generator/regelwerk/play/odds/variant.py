"""A variant of the generated code that hands calls and loops to its dice.

The dice can then merge equal results instead of following every sequence of rolls.
"""

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.formulas import unwrapped
from regelwerk.python import effects, names
from regelwerk.python.code import Binding, Code, Row, call
from regelwerk.python.expressions import Printer
from regelwerk.python.functions import RuleWriter
from regelwerk.python.growth import can_outgrow
from regelwerk.python.statements import Body


class _Printer(Printer):
    def call(self, expression: f.Call) -> Code:
        if not self.module.pack.rules[expression.rule].rolls:
            return super().call(expression)
        function = Code(self.module.rule(expression.rule))
        return call("dice.call", function, *map(self.print, expression.arguments))

    def print(self, expression: f.Expression) -> Code:
        match expression:
            case f.Operation(operator="sum" | "length", operands=(items,)):
                each = unwrapped(items)
                if isinstance(each, f.Each) and effects.rolls(each, self.module.pack.rules):
                    return self._added_up(expression, each)
        return super().print(expression)

    def _added_up(self, total: f.Operation, each: f.Each) -> Code:
        zero = self.module.type(total.type.name) + "()" if isinstance(total.type, t.Counts) else "0"
        guard = [Code(self.module.use("guard_size"))] if can_outgrow(total) else []
        body, rules = unwrapped(each.body), self.module.pack.rules
        if total.operator == "sum" and isinstance(body, f.Call):
            # Without a closure, the dice see when other inputs come down to the same calls.
            inputs = f.Operation(body.place, t.ListType(t.Whole()), "list", body.arguments)
            calls = each._replace(body=inputs)
            if rules[body.rule].rolls and not effects.rolls(calls, rules):
                function = Code(self.module.rule(body.rule))
                return call("dice.add_up", Code(zero), self.print(calls), function, *guard)
        sources = call("zip", *map(self.source, each.sources))
        with self.inner_scope():
            parameters = [self.parameter(name) for name in each.names]
            term = self.print(each.body).text
            if total.operator == "length":
                term = f"(({term}), 1)[1]"
            if each.condition:
                term = f"({term}) if ({self.print(each.condition).text}) else {zero}"
        return call("dice.add_up", Code(zero), sources, function_of(parameters, Code(term)), *guard)

    def parameter(self, name: str) -> str:
        wanted = "item" if name == "_" else names.python_name(name)
        self.scope[name] = names.unused_name(wanted, self.scope.values())
        return self.scope[name]


def function_of(parameters: list[str], result: Code) -> Code:
    return Row(f"lambda {', '.join(parameters)}, dice: ", result, binding=Binding.CONDITIONAL)


class _Body(Body):
    printer_class = _Printer
    printer: _Printer

    def statement(
        self, statement: f.Give | f.Require | f.Branch | f.Repeat | f.Contest, indent: str
    ) -> list[str]:
        printer = self.printer
        if not (
            isinstance(statement, f.Repeat)
            and effects.rolls(statement.value, self.module.pack.rules)
        ):
            return super().statement(statement, indent)
        target, items = printer.scope[statement.target.name], printer.source(statement.source)
        if statement.item is None:
            items = Code(f"[None] * ({items.text})")
        with printer.inner_scope():
            item = printer.parameter(statement.item or "_")
            step = function_of([target, item], printer.print(statement.value))
        return call("dice.fold", Code(target), items, step).lines(indent, f"{target} = ")


class ExploredWriter(RuleWriter):
    body_class = _Body
    frames_a_level = 14
