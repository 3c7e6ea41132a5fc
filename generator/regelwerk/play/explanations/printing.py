"""The emitter's variant whose code reports to a `Recorder`. It only wraps what is printed."""

from collections.abc import Mapping, Sequence

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Rule
from regelwerk.play.explanations.sites import compared, noted_parts, owner, read_chain
from regelwerk.python import names
from regelwerk.python.code import Binding, Code, Row, call, tight
from regelwerk.python.expressions import Printer
from regelwerk.python.functions import RuleWriter
from regelwerk.python.module import Module
from regelwerk.python.statements import Body

MODULE, RECORDER = "_trace", "_TRACE"


def _report(module: Module, method: str, part: f.Part, *arguments: Code) -> Code:
    module.imports.setdefault(f".{MODULE}", set()).add(RECORDER)
    return call(f"{RECORDER}.{method}", Code(str(id(part))), *arguments)


class TracedPrinter(Printer):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._noted: set[int] = set()
        self._inside_read: set[int] = set()
        self._watched: dict[int, tuple[str, f.Part]] = {}

    def watch(self, part: f.Part) -> None:
        """Has the part's value or condition reported when it is printed."""
        match part:
            case f.Let() | f.Repeat():
                self._watched[id(part.value)] = ("named", part)
            case f.Require() | f.Branch() | f.Conditional() | f.Each() if part.condition:
                self._watched[id(part.condition)] = ("decided", part)
                self._noted.update(map(id, compared(part.condition)))

    def print(self, expression: f.Expression) -> Code:
        module, key = self.module, id(expression)
        self._noted.update(id(unwrapped(part)) for part in noted_parts(expression))
        is_read = read_chain(expression) is not None
        if is_read and (inner := owner(expression)):
            self._inside_read.add(id(inner))
        code = super().print(expression)
        if is_read and key not in self._inside_read:
            code = _report(module, "read", expression, code)
        if key in self._noted:
            code = _report(module, "note", expression, code)
        if key in self._watched:
            code = _report(module, *self._watched[key], code)
        return code

    def negation(self, condition: f.Expression) -> Code:
        return Row("not ", tight(self.print(condition), Binding.NOT), binding=Binding.NOT)

    def conditional(self, expression: f.Conditional) -> Code:
        self.watch(expression)
        return super().conditional(expression)

    def generator(self, expression: f.Each) -> Code:
        self.watch(expression)
        return super().generator(expression)

    def call(self, expression: f.Call) -> Code:
        function = Code(self.module.rule(expression.rule))
        dice = [Code("dice")] if self.module.pack.rules[expression.rule].rolls else []
        arguments = map(self.print, expression.arguments)
        return _report(self.module, "call", expression, function, *arguments, *dice)

    def within(self, expression: f.Within, *, negated: bool = False) -> Code:
        code = super().within(expression)
        if expression.table:
            code = _report(self.module, "sought", expression, code)
        return Row("not ", tight(code, Binding.NOT), binding=Binding.NOT) if negated else code

    def roll(self, expression: f.Roll) -> Code:
        return _report(self.module, "rolled", expression, super().roll(expression))


class TracedBody(Body):
    printer_class = TracedPrinter
    printer: TracedPrinter

    def block(self, statements: Sequence[f.Statement], indent: str) -> list[str]:
        for statement in statements:
            self.printer.watch(statement)
        return super().block(statements, indent)

    def contest(self, contest: f.Contest, indent: str) -> list[str]:
        sides = [Code(self.printer.scope[side.name]) for side in (contest.first, contest.second)]
        head = _report(self.module, "contest", contest, *sides).lines(indent, "with ", ":")
        return head + super().contest(contest, indent + " ")


class TracedWriter(RuleWriter):
    body_class = TracedBody
    frames_a_level = 10

    def __init__(self, module: Module, rule: Rule) -> None:
        super().__init__(module, rule)
        loops = [part for part in f.walk(*rule.body) if isinstance(part, f.StepsForEach)]
        self._item_of = {id(step): loop.item for loop in loops for step in loop.steps}

    def functions(self, *, is_called: bool, is_cached: bool) -> list[list[str]]:
        return super().functions(is_called=is_called, is_cached=False)

    def contest_step(self, step: f.Step, side: t.Type, scope: Mapping[str, str]) -> Code:
        item = scope.get(self._item_of.get(id(step), ""), "_")
        shown = [] if item == "_" else [Code(item)]
        return _report(self.module, "phase", step, super().contest_step(step, side, scope), *shown)

    def callable(
        self,
        purpose: str,
        expression: f.Expression,
        given: Mapping[str, t.Type],
        scope: Mapping[str, str],
        *,
        takes_dice: bool = True,
    ) -> Code:
        code = super().callable(purpose, expression, given, scope, takes_dice=takes_dice)
        inner = unwrapped(expression)
        if isinstance(inner, f.Call) and code.text == names.unchecked_name(inner.rule):
            code = _report(self.module, "calling", inner, code)
        return _report(self.module, "turn", expression, code)
