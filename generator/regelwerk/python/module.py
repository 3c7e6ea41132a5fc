"""One module being written: how it spells types and data, and what it must import for them."""

from collections.abc import Container, Mapping
from fractions import Fraction

from regelwerk.model import types as t
from regelwerk.model.pack import About, Pack, Text
from regelwerk.python import names
from regelwerk.python.literals import dict_of, docstring, one_line, quoted, tuple_of

RECORDS = "records"
_LONGEST_LISTED_DIE = 6


class Module:
    def __init__(
        self,
        pack: Pack,
        name: str,
        topic_modules: Mapping[str, str],
        circle: Container[str] = (),
        taken: Container[str] = (),
    ) -> None:
        """`circle` has the modules that import this one, directly or not, and `taken` the
        pack's own names in it."""
        self._taken = taken
        self._circle = circle
        self.pack = pack
        self.name = name
        self._topic_modules = topic_modules
        self.imports: dict[str, set[str]] = {}
        self.private_constants: dict[str, str] = {}

    def use(self, name: str) -> str:
        """Imports a name of the runtime or the standard library."""
        is_taken = name in self._taken and name not in names.RESERVED
        imported = self.imports.setdefault(names.HOME_OF[name], set())
        imported.add(f"{name} as {name}_" if is_taken else name)
        return f"{name}_" if is_taken else name

    def _from(self, module: str, name: str) -> str:
        if module == self.name:
            return name
        if module in self._circle:  # it may be incomplete until the rule is called
            self.imports.setdefault(".", set()).add(f"{module} as {module}_")
            return f"{module}_.{name}"
        self.imports.setdefault(f".{module}", set()).add(name)
        return name

    def type(self, name: str) -> str:
        return self._from(RECORDS, names.type_name(name))

    def value(self, name: str) -> str:
        topic = self.pack.declared.values[name].about.topic
        return self._from(self._topic_modules[topic], names.constant_name(name))

    def rule(self, name: str, function: str) -> str:
        return self._from(self._topic_modules[self.pack.rules[name].topic], function)

    def wording(self, text: Text) -> str:
        filled = self.pack.wording[self.pack.declared.language]
        return one_line(filled.get(text.key, text.wording))

    def documentation(self, indent: str, about: About, *details: str) -> list[str]:
        source = f"Source: {one_line(about.source)}"
        if about.reason:
            source += f"\nBasis ({about.basis}): {self.wording(about.reason)}"
        return docstring(indent, self.wording(about.label), *details, source)

    def annotation(self, type: t.Type) -> str:
        match type:
            case t.Whole():
                return "int"
            case t.Fractional():
                return f"{self.use('Fraction')} | int"
            case t.RollType():
                return self.use("RollValue")
            case t.Special(name, plain):
                return f"{self.annotation(plain)} | {self.type(name)}"
            case t.YesNo():
                return "bool"
            case t.DieType():
                return "tuple[str, ...]" if type.symbols else "tuple[int, ...]"
            case t.ListType():
                return f"tuple[{self.annotation(type.item)}, ...]"
            case t.TableType():
                key, cell = self.annotation(type.key), self.annotation(type.cell)
                return f"{self.use('Mapping')}[{key}, {cell}]"
        return self.type(type.name)

    def is_whole_choice(self, choice: t.Choice) -> bool:
        whole = self.pack.declared.types[choice.name].type
        return isinstance(whole, t.Choice) and choice.members == whole.members

    def members(self, choice: t.Choice) -> str:
        """Something to iterate over: the enum itself, or a tuple of a part of it."""
        if self.is_whole_choice(choice):
            return self.type(choice.name)
        return tuple_of([self.literal(member, choice) for member in choice.members])

    def number(self, number: t.Number) -> str:
        if number.denominator != 1:
            return f"{self.use('Fraction')}({number.numerator}, {number.denominator})"
        whole = number.numerator
        return f"{whole:_}" if abs(whole) >= 10_000 else str(whole)

    def bounds(self, type: t.Whole | t.Fractional) -> tuple[str, str]:
        assert type.low is not None and type.high is not None, "declared types have bounds"
        return self.number(type.low), self.number(type.high)

    def literal(self, data: t.Data, type: t.Type) -> str:
        match data, type:
            case bool(), _:
                return str(data)
            case int() | Fraction() as number, _:
                return self.number(number)
            case str(roll), t.RollType():
                return f'{self.use("RollValue")}("{roll}")'
            case str(), t.Special(name, plain, cases):
                return self.literal(data, t.Choice(name, cases) if data in cases else plain)
            case str(member), t.Choice(name):
                return f"{self.type(name)}.{names.member_name(member)}"
            case t.Die(faces), _:
                if len(faces) > _LONGEST_LISTED_DIE and faces == tuple(range(1, len(faces) + 1)):
                    return f"tuple(range(1, {len(faces)} + 1))"
                return tuple_of([self.number(face) for face in faces])
            case t.SymbolDie(symbols), _:
                return tuple_of([quoted(face) for face in symbols])
            case t.Table() as table, t.TableType() as table_type:
                return self._table(table, table_type, is_outermost=True)
            case list(items), t.ListType(item_type):
                return tuple_of([self.literal(item, item_type) for item in items])
        assert isinstance(data, Mapping) and isinstance(type, t.Record | t.Counts)
        fields = [
            f"{names.python_name(name)}={self.literal(data[name], field)}"
            for name, field in t.fields_of(type).items()
            if isinstance(type, t.Record) or data[name]
        ]
        return f"{self.type(type.name)}({', '.join(fields)})"

    def _table(self, table: t.Table, type: t.TableType, *, is_outermost: bool = False) -> str:
        cells = {
            key: self._table(cell, type.cell)
            if isinstance(cell, t.Table) and isinstance(type.cell, t.TableType)
            else self.literal(cell, type.cell)
            for key, cell in table.rows.items()
        }
        cells = {
            run: cell
            for key, cell in cells.items()
            for run in (key.runs if isinstance(key, t.SpeltKey) else [key])
        }
        spans = sorted((key for key in cells if isinstance(key, range)), key=lambda key: key.start)
        if any(len(span) > 1 for span in spans):
            rows = [
                (tuple_of([self.number(span[0]), self.number(span[-1])]), cells[span])
                for span in spans
            ]
            faces = f", faces={self.literal(type.die, t.DieType())}" if type.die else ""
            return f"{self.use('by_ranges')}({dict_of(rows)}{faces})"
        rows = [
            (self.literal(key.start if isinstance(key, t.Numbers) else key, type.key), cell)
            for key, cell in cells.items()
        ]
        return f"{self.use('read_only')}({dict_of(rows)})" if is_outermost else dict_of(rows)
