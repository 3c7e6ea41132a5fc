"""Prints the statements of one function."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Rule
from regelwerk.python import effects, names
from regelwerk.python.checks import guard
from regelwerk.python.code import INDENT, Binding, Code, Row, binary, call, tight
from regelwerk.python.expressions import Printer
from regelwerk.python.literals import string
from regelwerk.python.module import Module


class StepWriter(Protocol):
    """What turns the parts of a contest into functions of the module."""

    rule: Rule

    def worked_out_once(self, purpose: str, result: str, body: Sequence[str]) -> Code: ...

    def contest_step(self, step: f.Step, side: t.Type, scope: Mapping[str, str]) -> Code: ...

    def callable(
        self,
        purpose: str,
        expression: f.Expression,
        given: Mapping[str, t.Type],
        scope: Mapping[str, str],
        *,
        takes_dice: bool = True,
    ) -> Code: ...


class Body:
    printer_class = Printer

    def __init__(self, module: Module, steps: StepWriter) -> None:
        self.module = module
        self.printer = self.printer_class(module)
        self._steps = steps
        self._taken: set[str] = set()

    def bind(self, name: str, *, is_read: bool = True) -> str:
        """A new local. None is used twice, so that each has one type."""
        self.printer.scope[name] = self.variable(name) if is_read else "_"
        return self.printer.scope[name]

    def variable(self, name: str) -> str:
        variable = names.unused_name(names.python_name(name), self._taken)
        self._taken.add(variable)
        return variable

    def block(self, statements: Sequence[f.Statement], indent: str) -> list[str]:
        last_read: dict[str, int] = {}
        if any(isinstance(statement, f.Let) for statement in statements):
            for position, statement in enumerate(statements):
                last_read |= dict.fromkeys(_reads(statement), position)
        lines: list[str] = []
        for position, statement in enumerate(statements):
            if answer := self._yes_or_no(statements[position : position + 2]):
                return lines + answer.lines(indent, "return ")
            if isinstance(statement, f.Let):
                is_read = last_read.get(statement.name, -1) > position
                lines += self.let(statement, indent, is_read=is_read)
            else:
                lines += self.statement(statement, indent)
        return lines

    def _yes_or_no(self, ending: Sequence[f.Statement]) -> Code | None:
        """`if c: give yes` and then `give no` is just `c`."""
        match ending:
            case [f.Branch(_, condition, [f.Give(_, then)]), f.Give(_, otherwise)]:
                match unwrapped(then), unwrapped(otherwise):
                    case f.Constant(data=True), f.Constant(data=False):
                        return self.printer.print(condition)
                    case f.Constant(data=False), f.Constant(data=True):
                        return self.printer.negation(condition)
        return None

    def let(self, let: f.Let, indent: str, *, is_read: bool) -> list[str]:
        value = self.printer.print(let.value)
        target = self.bind(let.name, is_read=is_read)
        if is_read and isinstance(let.type, t.Fractional | t.ListType):  # wider than mypy infers
            target += f": {self.module.annotation(let.type)}"
        return value.lines(indent, f"{target} = ")

    def statement(
        self, statement: f.Give | f.Require | f.Branch | f.Repeat | f.Contest, indent: str
    ) -> list[str]:
        printer = self.printer
        match statement:
            case f.Give():
                return printer.print(statement.value).lines(indent, "return ")
            case f.Require():
                refusal = call(self.module.use("Refusal"), string(statement.reason))
                return guard(indent, printer.negation(statement.condition), refusal)
            case f.Branch():
                head = printer.print(statement.condition).lines(indent, "if ", ":")
                with printer.inner_scope():
                    return head + self.block(statement.body, indent + INDENT)
            case f.Repeat():
                with printer.inner_scope():
                    head = self.loop(statement.item, statement.source, [statement.value], indent)
                    assignment = f"{printer.scope[statement.target.name]} = "
                    return head + printer.print(statement.value).lines(indent + INDENT, assignment)
            case f.Contest():
                return self.contest(statement, indent)

    def loop(
        self, item: str | None, source: f.Expression, body: Sequence[f.Part], indent: str
    ) -> list[str]:
        if item is None:
            return call("range", self.printer.print(source)).lines(indent, "for _ in ", ":")
        items = self.printer.source(source)
        variable = self.bind(item, is_read=item in effects.locals_read(*body))
        return items.lines(indent, f"for {variable} in ", ":")

    def step_list(self, contest: f.Contest, indent: str) -> tuple[list[str], Code]:
        """Statements that list the steps of a round, and that list."""
        module, printer, side = self.module, self.printer, contest.first.type
        steps = self.variable("steps")
        kind = f"{module.mention('ContestStep')}[{module.annotation(side)}]"
        lines = [f"{indent}{steps}: list[{kind}] = []"]
        for step in contest.steps:
            if isinstance(step, f.Step):
                lines += self._step(step, side, steps, indent)
                continue
            with printer.inner_scope():
                lines += self.loop(step.item, step.source, step.steps, indent)
                for inner in step.steps:
                    lines += self._step(inner, side, steps, indent + INDENT)
        return lines, Code(steps)

    def contest(self, contest: f.Contest, indent: str) -> list[str]:
        module, printer, side = self.module, self.printer, contest.first.type
        is_listed_by_formulas = any(
            isinstance(step, f.StepsForEach) or step.condition for step in contest.steps
        )
        inner = indent + INDENT if is_listed_by_formulas else indent
        lines, steps = self.step_list(contest, inner)
        first, second = (Code(printer.scope[side.name]) for side in (contest.first, contest.second))
        is_out = self._steps.callable(
            "is_out", contest.is_out, {"side": side}, printer.scope, takes_dice=False
        )
        if is_listed_by_formulas:  # they may rely on neither side being out
            lines[:0], is_out = self._unless_out(first, second, is_out, indent)
        dice = "dice" if self._steps.rule.rolls else f"{module.use('ScriptedDice')}(())"
        play = call(f"{dice}.contest", first, second, steps, is_out)
        return lines + play.lines(inner, f"{first.text}, {second.text} = ")

    def _unless_out(
        self, first: Code, second: Code, is_out: Code, indent: str
    ) -> tuple[list[str], Code]:
        """The head of a block, and the name that `is_out` has in it."""
        lines: list[str] = []
        if not is_out.text.isidentifier():
            name = self.variable("is_out")
            lines, is_out = is_out.lines(indent, f"{name} = "), Code(name)
        is_over = binary(call(is_out.text, first), "or", call(is_out.text, second), Binding.OR)
        plays = Row("not ", tight(is_over, Binding.NOT), binding=Binding.NOT)
        return lines + plays.lines(indent, "if ", ":"), is_out

    def _step(self, step: f.Step, side: t.Type, steps: str, indent: str) -> list[str]:
        append = call(f"{steps}.append", self._steps.contest_step(step, side, self.printer.scope))
        if step.condition is None:
            return append.lines(indent)
        head = self.printer.print(step.condition).lines(indent, "if ", ":")
        return head + append.lines(indent + INDENT)


def _reads(statement: f.Statement) -> Mapping[str, f.Local]:
    if isinstance(statement, f.Repeat):
        return effects.locals_read(statement.source, statement.value)
    return effects.locals_read(statement)
