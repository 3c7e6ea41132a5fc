"""One module being written: how it spells types and data, and what it must import for them."""

from collections.abc import Mapping
from fractions import Fraction

from regelwerk.model import types as t
from regelwerk.model.pack import About, Pack, Text
from regelwerk.python import names
from regelwerk.python.code import Binding, Code, call, dict_of, keyword, tuple_of
from regelwerk.python.literals import docstring, one_line

RECORDS = "records"
_LONGEST_LISTED_DIE = 6


class Module:
    def __init__(self, pack: Pack, name: str, topic_modules: Mapping[str, str]) -> None:
        self.pack = pack
        self.name = name
        self._topic_modules = topic_modules
        self.imports: dict[str, set[str]] = {}
        self.private_constants: dict[str, Code] = {}
        self.spells_out_limits = False
        """Whether it has a conditional where a linter would ask for `min` or `max`."""

    def use(self, name: str) -> str:
        """Imports a name of the runtime or the standard library."""
        self.imports.setdefault(names.HOME_OF[name], set()).add(name)
        return name

    mention = use

    def _from(self, module: str, name: str) -> str:
        if module != self.name:
            self.imports.setdefault(f".{module}", set()).add(name)
        return name

    def type(self, name: str) -> str:
        return self._from(RECORDS, names.type_name(name))

    def new_record(self, record: t.Record | t.Counts, fields: Code) -> Code:
        return call(self.use("new_record"), Code(self.type(record.name)), fields)

    def made_once(self, wanted: str, code: Code) -> Code:
        """A private constant for the code, which may use any type, and the values it `defines`."""
        if self.name == RECORDS:  # its constants would stand before its types
            return code
        while self.private_constants.setdefault(wanted, code).text != code.text:
            wanted += "_"
        return Code(wanted)

    def member(self, member: str, choice: t.Choice) -> Code:
        """For use in a rule: Python 3.11 is slow to find a member in its enum."""
        code = self.literal(member, choice)
        # The lower case keeps it apart from the other private names.
        return self.made_once(f"_{choice.name}_{member}", code)

    def positions(self, counts: t.Counts) -> Code:
        return Code(self._from(RECORDS, names.positions_name(counts.name)))

    def value(self, name: str) -> Code:
        topic = self.pack.declared.values[name].about.topic
        return Code(self._from(self._topic_modules[topic], names.constant_name(name)))

    def defines(self, value: str) -> bool:
        return self._topic_modules[self.pack.declared.values[value].about.topic] == self.name

    def rule(self, name: str) -> str:
        topic = self.pack.rules[name].topic
        return self._from(self._topic_modules[topic], names.unchecked_name(name))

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
            case t.YesNo():
                return "bool"
            case t.DieType():
                return "tuple[int, ...]"
            case t.ListType():
                return f"tuple[{self.annotation(type.item)}, ...]"
            case t.TableType():
                key, cell = self.annotation(type.key), self.annotation(type.cell)
                return f"{self.use('Mapping')}[{key}, {cell}]"
        return self.type(type.name)

    def is_whole_choice(self, choice: t.Choice) -> bool:
        whole = self.pack.declared.types[choice.name].type
        return isinstance(whole, t.Choice) and choice.members == whole.members

    def members(self, choice: t.Choice) -> Code:
        """Something to iterate over: the enum itself, or a tuple of a part of it."""
        if self.is_whole_choice(choice):
            return Code(self.type(choice.name))
        return tuple_of([self.literal(member, choice) for member in choice.members])

    def number(self, number: t.Number) -> Code:
        if number.denominator != 1:
            return Code(f"{self.use('Fraction')}({number.numerator}, {number.denominator})")
        whole = number.numerator
        text = f"{whole:_}" if abs(whole) >= 10_000 else str(whole)
        return Code(text, Binding.SIGN if whole < 0 else Binding.ATOM)

    def bounds(self, type: t.Whole | t.Fractional) -> tuple[Code, Code]:
        assert type.low is not None and type.high is not None, "declared types have bounds"
        return self.number(type.low), self.number(type.high)

    def literal(self, data: t.Data, type: t.Type) -> Code:
        match data, type:
            case bool(), _:
                return Code(str(data))
            case int() | Fraction() as number, _:
                return self.number(number)
            case str(member), t.Choice(name):
                return Code(f"{self.type(name)}.{names.member_name(member)}")
            case t.Die(faces), _:
                if len(faces) > _LONGEST_LISTED_DIE and faces == tuple(range(1, len(faces) + 1)):
                    return Code(f"tuple(range(1, {len(faces)} + 1))")
                return tuple_of([self.number(face) for face in faces])
            case t.Table() as table, t.TableType() as table_type:
                rows = self._table(table, table_type)
                is_dict = rows.text.startswith("{")
                return call(self.use("read_only"), rows) if is_dict else rows
            case list(items), t.ListType(item_type):
                return tuple_of([self.literal(item, item_type) for item in items])
        assert isinstance(data, Mapping) and isinstance(type, t.Record | t.Counts)
        fields = [
            keyword(names.python_name(name), self.literal(data[name], field))
            for name, field in t.fields_of(type).items()
            if isinstance(type, t.Record) or data[name]
        ]
        return call(self.type(type.name), *fields)

    def _table(self, table: t.Table, type: t.TableType) -> Code:
        cells = {
            key: self._table(cell, type.cell)
            if isinstance(cell, t.Table) and isinstance(type.cell, t.TableType)
            else self.literal(cell, type.cell)
            for key, cell in table.rows.items()
        }
        spans = sorted((key for key in cells if isinstance(key, range)), key=lambda key: key.start)
        if any(len(span) > 1 for span in spans):
            rows = [
                (tuple_of([self.number(span[0]), self.number(span[-1])]), cells[span])
                for span in spans
            ]
            if type.die:
                faces = self.literal(type.die, t.DieType())
                return call(self.use("by_ranges"), dict_of(rows), keyword("faces", faces))
            return call(self.use("by_ranges"), dict_of(rows))
        rows = [
            (self.literal(key.start if isinstance(key, range) else key, type.key), cell)
            for key, cell in cells.items()
        ]
        return dict_of(rows)
