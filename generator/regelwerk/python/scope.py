"""What code at one place in a rule can see."""

from collections.abc import Mapping
from typing import NamedTuple

from regelwerk.model import formulas as f
from regelwerk.python import names
from regelwerk.python.module import Module


class Scope(NamedTuple):
    module: Module
    functions: Mapping[str, str]
    """The function through which each rule is called."""
    variables: dict[str, str]
    """The Python name of each visible local."""
    taken: set[str]
    takes_shortcuts: bool = True

    def branch(self) -> "Scope":
        """For a block of the same function. No name is used twice there, so each has one type."""
        return self._replace(variables=dict(self.variables))

    def closure(self) -> "Scope":
        return self._replace(variables=dict(self.variables), taken=set(self.taken))

    def variable(self, wanted: str) -> str:
        variable = names.unused_name(names.local_name(wanted), self.taken)
        self.taken.add(variable)
        return variable

    def bind(self, name: str, *, is_read: bool = True) -> str:
        self.variables[name] = self.variable(name) if is_read else "_"
        return self.variables[name]

    def callee(self, rule: str) -> str:
        return self.module.rule(rule, self.functions[rule])


def locals_read(*parts: f.Part) -> set[str]:
    return {part.name for part in f.walk(*parts) if isinstance(part, f.Local)}
