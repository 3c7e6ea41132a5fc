"""Writes the lowered form as Python, a statement a line. Breaking long lines is left to ruff."""

from typing import assert_never, get_args

from regelwerk.python import lowered as py
from regelwerk.python.literals import tuple_of

INDENT = "    "
_LOOSE, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _ATOM = range(9)
_BINDING = {"or": _OR, "and": _AND, "+": _SUM, "-": _SUM, "*": _PRODUCT, "//": _PRODUCT}
_BINDING |= dict.fromkeys(get_args(py.Comparison), _COMPARISON)


def lines(body: py.Body, indent: str = "") -> list[str]:
    return [line for statement in body for line in _statement(statement, indent)]


def _statement(statement: py.Statement, indent: str) -> list[str]:
    match statement:
        case py.Assign(target, value, annotation):
            return [f"{indent}{target}{annotation and ': '}{annotation} = {text(value)}"]
        case py.Do(value):
            return [indent + text(value)]
        case py.Return(value):
            return [f"{indent}return {text(value)}"]
        case py.Raise(error):
            return [f"{indent}raise {text(error)}"]
        case py.Block(body=body):
            return lines(body, indent)
        case py.Break():
            return [f"{indent}break"]
        case py.If(otherwise=(_, *_)):
            then = _statement(statement._replace(otherwise=()), indent)
            return [*then, f"{indent}else:", *lines(statement.otherwise, indent + INDENT)]
        case py.If(condition):
            head = [f"{indent}if {text(condition)}:"]
        case py.For(name, source):
            head = [f"{indent}for {name} in {text(source)}:"]
        case py.With(context):
            head = [f"{indent}with {text(context)}:"]
        case py.Function(name, parameters, result, _, docstring, decorator):
            head = [f"{indent}@{decorator}"] if decorator else []
            head += [f"{indent}def {name}({', '.join(parameters)}) -> {result}:", *docstring]
        case _:
            assert_never(statement)
    return head + lines(statement.body, indent + INDENT)


def text(expression: py.Expression, least: int = _LOOSE) -> str:
    """In brackets, unless it binds at least this tightly."""
    binding = _ATOM
    match expression:
        case str() | bool():
            return str(expression)
        case py.Site(code=code):
            return text(code, least)
        case py.Call(function, (py.Loop() as loop,)):
            written = text(function, _ATOM) + text(loop)
        case py.Call(function, arguments):
            written = f"{text(function, _ATOM)}({', '.join(map(text, arguments))})"
        case py.Keyword(name, value):
            written = f"{name}={text(value)}"
        case py.Attribute(owner, name):
            written = f"{text(owner, _ATOM)}.{name}"
        case py.Index(owner, key):
            written = f"{text(owner, _ATOM)}[{text(key)}]"
        case py.Items(items):
            written = tuple_of([*map(text, items)])
        case py.Infix(left, operator, right):
            binding = _BINDING[operator]
            tighter = max(binding + 1, _NOT)  # `and` within `or` is bracketed
            is_run = isinstance(left, py.Infix) and _BINDING[left.operator] == binding
            first = text(left, binding if is_run and binding != _COMPARISON else tighter)
            written = f"{first} {operator} {text(right, tighter)}"
        case py.Between():
            binding, written = _COMPARISON, " <= ".join([text(part, _SUM) for part in expression])
        case py.Prefix("not", operand):
            binding, written = _NOT, f"not {text(operand, _NOT)}"
        case py.Prefix(sign, operand):
            binding, written = _SIGN, sign + text(operand, _ATOM)
        case py.Either(condition, then, otherwise):
            binding = _LOOSE
            written = f"{text(then, _OR)} if {text(condition, _OR)} else {text(otherwise, _OR)}"
        case py.Loop(names, sources, condition, body):
            source = py.call("zip", *sources, "strict=False") if sources[1:] else sources[0]
            where = "" if condition is None else f" if {text(condition, _OR)}"
            written = f"({text(body)} for {', '.join(names)} in {text(source, _OR)}{where})"
        case py.Lambda(parameters, body):
            binding, written = _LOOSE, f"lambda {', '.join(parameters)}: {text(body)}"
        case _:
            assert_never(expression)
    return written if binding >= least else f"({written})"
