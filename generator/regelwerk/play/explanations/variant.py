"""The variant of the generated code that reports to a `Recorder`. It only wraps what is there."""

from regelwerk.model import formulas as f
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Pack
from regelwerk.model.types import ListType
from regelwerk.play.explanations.sites import compared, noted_parts, owner, read_chain
from regelwerk.python import lowered as py
from regelwerk.python.functions import Variant
from regelwerk.python.module import Module
from regelwerk.wording.sentences.calculations import inlined, is_told, operands_shown
from regelwerk.wording.sentences.operators import bare

MODULE, RECORDER = "_trace", "_TRACE"


def traced(pack: Pack) -> Variant:
    return Variant(_Reports(pack).added, frames_a_level=10, takes_shortcuts=False)


class _Reports:
    def __init__(self, pack: Pack) -> None:
        self._noted: set[int] = set()
        self._inside_read: set[int] = set()
        self._watched: dict[int, tuple[str, f.Part]] = {}
        self._told: set[int] = set()
        self._inlined: set[int] = set()
        self._lists: dict[int, f.Each] = {}
        for rule in pack.rules.values():
            for part in f.walk(*rule.body):
                self._watch(part)

    def _watch(self, part: f.Part) -> None:
        self._noted.update(id(unwrapped(inner)) for inner in noted_parts(part))
        self._watch_calculation(part)
        match part:
            case f.Let() | f.Repeat() | f.Change():
                self._watched[id(part.value)] = ("named", part)
            case f.Require() | f.RequireEach() | f.Branch() | f.Conditional() | f.Each() if (
                part.condition
            ):
                self._watch_condition(part, part.condition)
            case f.When() | f.RepeatUntil():
                self._watch_condition(part, part.condition)
            case f.Field() | f.Operation() if read_chain(part):
                self._inside_read.add(id(owner(part)))

    def _watch_calculation(self, part: f.Part) -> None:
        self._inlined.update(map(id, inlined(part)))
        if isinstance(part, f.Give) and isinstance(built := bare(part.value), f.Build):
            self._told.update([id(built)] if built.values else [])
        elif is_told(part) and id(part) not in self._inlined:
            self._told.add(id(part))
            for operand in operands_shown(part):
                if isinstance(operand, f.Each) and isinstance(operand.type, ListType):
                    self._lists[id(operand.body)] = operand  # the code may never build the list
                elif not isinstance(operand, f.Constant):
                    self._noted.add(id(operand))
        elif inlined(part) and id(part) not in self._inlined:  # a minus sign before a sum
            self._inlined.difference_update(map(id, inlined(part)))

    def _watch_condition(self, part: f.Part, condition: f.Expression) -> None:
        self._watched[id(condition)] = ("decided", part)
        self._noted.update(map(id, compared(condition)))

    def added(self, module: Module, node: py.Node) -> py.Node:
        def report(method: str, part: f.Part, *arguments: py.Expression) -> py.Call:
            module.imports.setdefault(f".{MODULE}", set()).add(RECORDER)
            return py.call(f"{RECORDER}.{method}", str(id(part)), *arguments)

        match node:
            case py.Block(f.Contest() as contest, body, sides):
                return py.With(report("contest", contest, *sides[:2]), body)
            case py.Block(f.RepeatUntil() as repeat, (py.For() as loop,)):
                return loop._replace(body=(py.With(report("round", repeat, loop.name), loop.body),))
            case py.Site(f.Contest() as contest, code):
                return report("steps_in", contest, code)
            case py.Site(part, code, "callee"):
                return report("calling", part, code)
            case py.Site(part, code, "function"):
                return report("turn", part, code)
            case py.Site(f.Step() as step, code, beside=item):
                return report("phase", step, code, *item)
            case py.Site(f.Call() as part, py.Call(function, arguments)):
                code = report("call", part, function, *arguments)
            case py.Site(f.Within(table=str()) as part, code):
                code = report("sought", part, code)
            case py.Site(f.Draw() as part, code):
                code = report("drawn", part, code)
            case py.Site(f.RollOf() as part, code):
                code = report("rolled_value", part, code)
            case py.Site(f.Roll() as part, code):
                code = report("rolled", part, code)
            case py.Site(part, code):
                assert not isinstance(part, f.Step | f.Contest)
                if read_chain(part) and id(part) not in self._inside_read:
                    code = report("read", part, code)
            case _:
                return node
        if id(part) in self._told:
            code = report("calculated", part, code)
        if id(part) in self._lists:
            code = report("listed", self._lists[id(part)], code)
        if id(part) in self._noted:
            code = report("note", part, code)
        if id(part) in self._watched:
            code = report(*self._watched[id(part)], code)
        return code
