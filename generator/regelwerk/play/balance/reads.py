"""Which cells a calculation really reads. Its code is rewritten to note each read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import walk_with_callees
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath, Found, path_reached
from regelwerk.python import lowered as py
from regelwerk.python.functions import Variant
from regelwerk.python.literals import quoted
from regelwerk.python.module import Module
from regelwerk.python.names import python_name

Read = tuple[Any, ...]
"""A value's name, then keys and fields."""
_noted = ContextVar[set[Read]]("noted")
_READ = "_NOTED_READ"
_COMPARE_ITEMS = ("==", "!=", "in", "position", "without")


def read(name: str, value: Any, *steps: Any) -> Any:
    """What the rewritten code calls."""
    for step in steps:
        value = value[step] if isinstance(value, Mapping) else getattr(value, python_name(step))
    _noted.get().add((name, *steps))
    return value


class ReadWatch:
    """For one generated package and one calculation with it."""

    def __init__(self, pack: Pack, rule: str) -> None:
        self._pack = pack
        self._rule = pack.rules[rule]
        self._reads: set[Read] = set()
        self._rewritten: set[tuple[str, str, int]] = set()

    def added_to(self, variant: Variant) -> Variant:
        def rewrite(module: Module, node: py.Node) -> py.Node:
            node = variant.rewrite(module, node) if variant.rewrite else node
            if isinstance(node, py.Function):  # so the other rewrite meets the code that it knows
                node = py.rewritten(node, lambda inner: self._noting(module, inner))
            return node

        return variant._replace(rewrite=rewrite)

    @contextmanager
    def watching(self) -> Iterator[None]:
        token = _noted.set(self._reads)
        try:
            yield
        finally:
            _noted.reset(token)

    def cells(self) -> list[CellPath]:
        """In the pack's order. Of a row that is handed on whole, all that a formula can get at."""
        pack, values = self._pack, self._pack.declared.values
        conditions = [each.condition for each in pack.constraints if each.record]
        parts = walk_with_callees(self._rule.body, pack.rules)
        if any(isinstance(part, f.Guard) for part in parts):
            parts += f.walk(*conditions)
        paths = {path_reached(name, values[name].data, keys) for name, *keys in self._reads}
        paths |= {  # a helper of the runtime goes through these as a whole
            CellPath(part.name)
            for part in parts
            if isinstance(part, f.ValueRead) and _identity(part) not in self._rewritten
        }
        seen = _fields_seen(parts, self._rule.result)
        names = {path.value for path in paths}
        return [
            path
            for name in filter(names.__contains__, values)
            for path in _cells_in(values[name].whole, seen)
            if not paths.isdisjoint(path.wholes)
        ]

    def _noting(self, module: Module, node: py.Node) -> py.Node:
        match node:
            case py.Site(f.ValueRead() as part, code, "value") if not isinstance(code, py.Call):
                keys: list[py.Expression] = []
                while isinstance(code, py.Index):
                    keys.insert(0, code.key)
                    code = code.owner
                self._rewritten.add(_identity(part))
                module.imports.setdefault(__name__, set()).add(f"read as {_READ}")
                return node._replace(code=py.call(_READ, quoted(part.name), code, *keys))
            case py.Site(f.Field(name=name), py.Attribute(owner)) if known := _noted_read(owner):
                return node._replace(code=py.call(_READ, *known, quoted(name)))
            case py.Site(f.Operation(operator="entry", operands=(_, member)), py.Attribute(owner)):
                if (known := _noted_read(owner)) and isinstance(
                    m := f.unwrapped(member), f.Constant
                ):
                    return node._replace(code=py.call(_READ, *known, quoted(str(m.data))))
            case py.Site(f.Operation(operator="entry"), py.Call(_, (owner, key))):
                if known := _noted_read(owner):
                    return node._replace(code=py.call(_READ, *known, key))
        return node


def _identity(part: f.ValueRead) -> tuple[str, str, int]:
    return part.name, part.place.source.name, part.place.start


def _noted_read(code: py.Expression) -> tuple[py.Expression, ...]:
    """Its arguments, if it is one."""
    while isinstance(code, py.Site):
        code = code.code
    return code.arguments if isinstance(code, py.Call) and code.function == _READ else ()


def _fields_seen(parts: list[f.Part], result: t.Type) -> set[tuple[str, str]]:
    """Each record's fields that a formula names, compares or gives as its result."""
    wholes, seen = [result], set()
    for part in parts:
        if isinstance(part, f.Field) and isinstance(part.record.type, t.Record):
            seen.add((part.record.type.name, part.name))
        elif isinstance(part, f.Operation) and part.operator in _COMPARE_ITEMS:
            wholes += [operand.type for operand in part.operands]
    for kind in wholes:
        if isinstance(kind, t.ListType):
            wholes.append(kind.item)
        elif isinstance(kind, t.Record):
            seen |= {(kind.name, name) for name in kind.fields}
            wholes += kind.fields.values()
    return seen


def _cells_in(found: Found, seen: set[tuple[str, str]]) -> Iterator[CellPath]:
    if found.is_cell:
        yield found.path
    for step, data in parts_of(found.data).items():
        kind = t.part_type(found.type, step)
        if kind and (not isinstance(found.type, t.Record) or (found.type.name, step) in seen):
            yield from _cells_in(Found(found.path.child(step), kind, data), seen)
