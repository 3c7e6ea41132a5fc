"""The writer of built packages. It computes what `RuleWriter`'s code does, in less time."""

from collections.abc import Mapping, Set
from functools import partial

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.pack import Rule
from regelwerk.python import effects, names
from regelwerk.python.checks import check_lines, guard, is_not_of
from regelwerk.python.code import INDENT, Code, Row, attribute, call, tuple_of
from regelwerk.python.expressions import MOST_WRITTEN_OUT, Printer
from regelwerk.python.functions import RuleWriter
from regelwerk.python.hoisting import Hoister
from regelwerk.python.literals import string
from regelwerk.python.rewriting import is_fixed_cell, is_plain, joined, operands_of
from regelwerk.python.simplifying import Simplifier
from regelwerk.python.statements import Body

_FEWEST_UNPACKED = 5
_RATIO = ("numerator", "denominator")


def _field_read(part: f.Part) -> str | None:
    """Its path, if the part is a field of a local or a value."""
    match part:
        case (
            f.Field(record=f.Local(name=record), name=field)
            | f.Operation(
                operator="entry", operands=(f.Local(name=record), f.Constant(data=str(field)))
            )
        ):
            return f"{record}.{field}"
        case f.Field(record=f.ValueRead() as cell, name=field) if is_fixed_cell(cell):
            members = [str(key.data) for key in cell.keys if isinstance(key, f.Constant)]
            return ".".join([cell.name, *members, field])
    return None


class _Printer(Printer):
    def print(self, expression: f.Expression) -> Code:
        if (unpacked := _field_read(expression)) and unpacked in self.scope:
            return Code(self.scope[unpacked])
        return super().print(expression)


class _Body(Body):
    printer_class = _Printer

    def statement(
        self, statement: f.Give | f.Require | f.Branch | f.Repeat | f.Contest, indent: str
    ) -> list[str]:
        match statement:
            case f.Give(
                value=f.Operation(
                    operator="sum",
                    type=t.Counts() as counts,
                    operands=(f.Each(sources=(_,), condition=None) as each,),
                )
            ) if len(counts.choice.members) <= MOST_WRITTEN_OUT:
                return self._sum_by_field(counts, each, indent)
            case f.Give(value=f.Build() as record):
                return self._unpacked_values(record, indent) + super().statement(statement, indent)
            case f.Give():
                lines, value = self._without_fraction(statement.value, indent)
                return lines + super().statement(statement._replace(value=value), indent)
            case f.Branch() | f.Require():
                lines, test = self._without_fraction(statement.condition, indent)
                return lines + super().statement(statement._replace(condition=test), indent)
        return super().statement(statement, indent)

    def step_list(self, contest: f.Contest, indent: str) -> tuple[list[str], Code]:
        if effects.locals_read(*contest.steps).keys() & self.printer.scope.keys():
            return super().step_list(contest, indent)
        lines, steps = Body.step_list(_Body(self.module, self._steps), contest, INDENT)
        lines += call("tuple", steps).lines(INDENT, "return ")
        result = f"tuple[ContestStep[{self.module.annotation(contest.first.type)}], ...]"
        return [], self._steps.worked_out_once("steps", result, lines)

    def _unpacked_values(self, record: f.Build, indent: str) -> list[str]:
        """Many fields of values come quicker from one flat tuple than one by one."""
        cells = {
            path: operand
            for value in record.values
            for operand in operands_of(value)
            if isinstance(operand, f.Field)
            and isinstance(operand.type, t.Whole)
            and isinstance(operand.record, f.ValueRead)
            and (path := _field_read(operand))
        }
        if len(cells) < _FEWEST_UNPACKED:
            return []
        flat = tuple_of([Printer.print(self.printer, cell) for cell in cells.values()])
        values = self._steps.worked_out_once(
            "values", "tuple[int, ...]", flat.lines(INDENT, "return ")
        )
        variables = {path: self.variable("_".join(path.split(".")[-2:])) for path in cells}
        self.printer.scope |= variables
        targets = tuple_of([Code(variable) for variable in variables.values()])
        return targets.lines(indent, "", f" = {values.text}")

    def _sum_by_field(self, counts: t.Counts, each: f.Each, indent: str) -> list[str]:
        totals = {
            names.python_name(member): self.variable(f"{member}_total")
            for member in counts.choice.members
        }
        term, inner = self.variable("term"), indent + INDENT
        lines = [f"{indent}{total} = 0" for total in totals.values()]
        with self.printer.inner_scope():
            lines += self.loop(
                each.names[0] if each.names else "_", each.sources[0], [each.body], indent
            )
            lines += self.printer.print(each.body).lines(inner, f"{term} = ")
        for field, total in totals.items():
            lines += attribute(Code(term), field).lines(inner, f"{total} += ")
        result = self.module.new_record(
            counts, tuple_of([Code(total) for total in totals.values()])
        )
        return lines + result.lines(indent, "return ")

    def _without_fraction(self, test: f.Expression, indent: str) -> tuple[list[str], f.Expression]:
        """`a > share * b` as `a * denominator > numerator * b`, which needs no `Fraction`."""
        if not (
            isinstance(test, f.Operation) and test.operator in ("<", "<=", ">", ">=", "==", "!=")
        ):
            return [], test
        for position, product in enumerate(test.operands):
            other, factors = test.operands[1 - position], _share_of_whole(product)
            if factors and isinstance(other.type, t.Whole):
                share, whole = factors
                lines, parts = self._ratio(share, indent)
                above, below = (self._whole(test, part) for part in parts)
                sides = [joined("*", t.Whole(), pair) for pair in ((above, whole), (other, below))]
                return lines, test._replace(operands=(sides[position], sides[1 - position]))
        return [], test

    def _ratio(self, share: f.Expression, indent: str) -> tuple[list[str], list[str]]:
        """The names of its numerator and denominator, after the lines that set them."""
        code = self.printer.print(share)
        if isinstance(share, f.ValueRead) and not share.keys and self.module.defines(share.name):
            return [], [
                self.module.made_once(f"_{code.text}_{part.upper()}", attribute(code, part)).text
                for part in _RATIO
            ]
        ratio: Code = Row(attribute(code, "as_integer_ratio"), "()")
        if isinstance(share, f.ValueRead):
            body = ratio.lines(INDENT, "return ")
            ratio = self._steps.worked_out_once("ratio", "tuple[int, int]", body)
        variables = [self.variable(part) for part in _RATIO]
        return ratio.lines(indent, f"{', '.join(variables)} = "), variables

    def _whole(self, user: f.Expression, variable: str) -> f.Local:
        self.printer.scope[f".{variable}"] = variable  # the dot keeps it apart from the rule's own
        return f.Local(user.place, t.Whole(), f".{variable}")


def _share_of_whole(product: f.Expression) -> tuple[f.Expression, f.Expression] | None:
    if isinstance(product, f.Operation) and product.operator == "*":
        for share, whole in (product.operands, product.operands[::-1]):
            is_named = is_plain(share) and not isinstance(share, f.Constant)
            if (
                is_named
                and isinstance(share.type, t.Fractional)
                and isinstance(whole.type, t.Whole)
            ):
                return share, whole
    return None


class TunedWriter(RuleWriter):
    body_class = _Body

    @staticmethod
    def prepared(rules: Mapping[str, Rule], cached: Set[str]) -> Mapping[str, Rule]:
        simplifier, tuned = Simplifier(rules, cached), {}
        for name, rule in rules.items():
            body = Hoister(rule, rules).block(simplifier.bodies[name])
            parts = f.walk(*body) if rule.calls else ()
            calls = dict.fromkeys(part.rule for part in parts if isinstance(part, f.Call))
            tuned[name] = rule._replace(body=body, calls=tuple(calls))
        once_called = {name for rule in rules.values() for name in rule.calls}
        still_called = {name for rule in tuned.values() for name in rule.calls}
        return {
            name: rule
            for name, rule in tuned.items()
            if rule.heading or name in still_called or name not in once_called
        }

    def input_check(
        self, body: Body, parameter: str, type: t.Type, *, is_inlined: bool
    ) -> list[str]:
        """A record of plain fields is unpacked once, for both its check and the formula."""
        if not (
            is_inlined and isinstance(type, t.Record | t.Counts) and self._unpacks(parameter, type)
        ):
            return super().input_check(body, parameter, type, is_inlined=is_inlined)
        module, scope = self.module, body.printer.scope
        record, fields = Code(scope[parameter]), t.fields_of(type)
        refusal = call(module.use("not_record"), string(parameter), string(type.name))
        lines = guard(INDENT, is_not_of(record, module.type(type.name)), refusal)
        variables = [Code(body.variable(f"{parameter}_{field}")) for field in fields]
        lines += tuple_of(variables).lines(INDENT, "", f" = {record.text}")
        for (field, kind), variable in zip(fields.items(), variables, strict=True):
            path = f"{parameter}.{field}"
            scope[path] = variable.text
            lines += check_lines(
                module, INDENT, kind, string(path), variable, partial(Row, variable, " = ")
            )
        return lines

    def _unpacks(self, parameter: str, record: t.Record | t.Counts) -> bool:
        fields, parts = t.fields_of(record), list(f.walk(*self.rule.body))
        reads = [
            read for read in map(_field_read, parts) if read and read.startswith(f"{parameter}.")
        ]
        return (
            len(fields) <= min(MOST_WRITTEN_OUT, 2 * len(reads))
            and all(isinstance(kind, t.Whole | t.YesNo) for kind in fields.values())
            and not any(isinstance(part, f.Repeat | f.Contest) for part in parts)  # they assign
            and not any(
                c.record and c.record.name == record.name for c in self.module.pack.constraints
            )
        )
