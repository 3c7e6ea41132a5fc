"""Pieces of Python that know their precedence and how to wrap when a line is too long."""

from collections.abc import Sequence
from enum import IntEnum

WIDTH = 100
INDENT = "    "


class Binding(IntEnum):
    """How tightly an expression holds together."""

    GENERATOR = 0
    CONDITIONAL = 1
    OR = 2
    AND = 3
    NOT = 4
    COMPARISON = 5
    SUM = 6
    PRODUCT = 7
    SIGN = 8
    ATOM = 9


class Code:
    """Text that cannot be wrapped."""

    __slots__ = ("binding", "text")

    def __init__(self, text: str, binding: Binding = Binding.ATOM) -> None:
        self.text = text
        self.binding = binding

    def lines(self, indent: str, before: str = "", after: str = "") -> list[str]:
        """As a statement, between the text `before` and `after`."""
        return self._fitted(indent, before, after, False)

    def _fitted(self, indent: str, before: str, after: str, is_enclosed: bool) -> list[str]:
        line = f"{indent}{before}{self.text}{after}"
        return [line] if len(line) <= WIDTH else self._wrapped(indent, before, after, is_enclosed)

    def _wrapped(self, indent: str, before: str, after: str, is_enclosed: bool) -> list[str]:
        return [f"{indent}{before}{self.text}{after}"]


class Row(Code):
    """Pieces side by side. It wraps within the longest of those that can."""

    __slots__ = ("pieces",)

    def __init__(self, *pieces: Code | str, binding: Binding = Binding.ATOM) -> None:
        self.pieces = [Code(piece) if isinstance(piece, str) else piece for piece in pieces]
        super().__init__("".join([piece.text for piece in self.pieces]), binding)

    def _wrapped(self, indent: str, before: str, after: str, is_enclosed: bool) -> list[str]:
        pieces = self.pieces
        at = max(
            range(len(pieces)), key=lambda i: (type(pieces[i]) is not Code, len(pieces[i].text))
        )
        before += "".join(piece.text for piece in pieces[:at])
        after = "".join(piece.text for piece in pieces[at + 1 :]) + after
        return pieces[at]._wrapped(indent, before, after, False)


class Brackets(Code):
    """Items with commas between them. `close` may begin with the comma of a tuple of one."""

    __slots__ = ("close", "is_collection", "items", "open")

    def __init__(
        self, open: str, items: Sequence[Code], close: str, *, is_collection: bool = False
    ) -> None:
        super().__init__(open + ", ".join([item.text for item in items]) + close)
        self.open, self.items, self.close = open, items, close.lstrip(",")
        self.is_collection = is_collection

    def _wrapped(self, indent: str, before: str, after: str, is_enclosed: bool) -> list[str]:
        inner = indent + INDENT
        together = inner + ", ".join(item.text for item in self.items)
        if len(self.items) == 1 and not self.is_collection:
            body = self.items[0]._fitted(inner, "", "", True)
        elif self.items and len(together) <= WIDTH and not self.is_collection:
            body = [together]
        else:
            body = [line for item in self.items for line in item._fitted(inner, "", ",", True)]
        return [f"{indent}{before}{self.open}", *body, f"{indent}{self.close}{after}"]


class Chain(Code):
    """Operands, each after its operator (the first after none). It wraps before the operators."""

    __slots__ = ("links",)

    def __init__(self, links: Sequence[tuple[str, Code]], binding: Binding) -> None:
        super().__init__(" ".join([operator + code.text for operator, code in links]), binding)
        self.links = links

    def _wrapped(self, indent: str, before: str, after: str, is_enclosed: bool) -> list[str]:
        if not is_enclosed:
            return parenthesised(self)._wrapped(indent, before, after, False)
        lines = []
        for position, (operator, code) in enumerate(self.links, 1):
            end = after if position == len(self.links) else ""
            lines += code._fitted(indent, operator, end, False)
        return lines


def parenthesised(code: Code) -> Code:
    return Brackets("(", [code], ")")


def tight(code: Code, binding: int) -> Code:
    """The code, in brackets unless it binds at least this tightly."""
    return code if code.binding >= binding else parenthesised(code)


def binary(left: Code, operator: str, right: Code, binding: Binding) -> Code:
    """A left-associative operation. Comparisons never chain, and `and` within `or` is bracketed."""
    least = Binding.NOT if binding <= Binding.AND else binding + 1
    link = (f"{operator} ", tight(right, least))
    if isinstance(left, Chain) and left.binding == binding != Binding.COMPARISON:
        return Chain([*left.links, link], binding)
    return Chain([("", tight(left, least)), link], binding)


def either(then: Code, condition: Code, otherwise: Code) -> Code:
    links = [
        ("", tight(then, Binding.OR)),
        ("if ", tight(condition, Binding.OR)),
        ("else ", tight(otherwise, Binding.OR)),
    ]
    return Chain(links, Binding.CONDITIONAL)


def call(function: str, *arguments: Code) -> Code:
    return Brackets(f"{function}(", arguments, ")")


def keyword(name: str, value: Code) -> Code:
    return Row(f"{name}=", value)


def attribute(owner: Code, name: str) -> Code:
    return Row(tight(owner, Binding.ATOM), f".{name}")


def subscript(owner: Code, key: Code) -> Code:
    return Row(tight(owner, Binding.ATOM), Brackets("[", [key], "]"))


def tuple_of(items: Sequence[Code]) -> Code:
    return Brackets("(", items, ",)" if len(items) == 1 else ")", is_collection=True)


def dict_of(entries: Sequence[tuple[Code, Code]]) -> Code:
    return Brackets("{", [Row(key, ": ", value) for key, value in entries], "}", is_collection=True)


def generator(body: Code, names: str, source: Code, condition: Code | None = None) -> Code:
    links = [("", body), (f"for {names} in ", tight(source, Binding.OR))]
    if condition is not None:
        links.append(("if ", tight(condition, Binding.OR)))
    return Chain(links, Binding.GENERATOR)
