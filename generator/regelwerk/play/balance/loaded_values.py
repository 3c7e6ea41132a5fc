"""Puts other values into a package that is loaded, which saves generating and loading it anew."""

import sys
from collections.abc import Iterable, Mapping, Set
from typing import Any

from regelwerk.model.pack import Pack, Value
from regelwerk.play.rules.game import Game
from regelwerk.python.imports import import_lines
from regelwerk.python.module import Module
from regelwerk.python.names import constant_name, unchecked_name


class LoadedValues:
    """The rules that read none of the changed values keep the results that they have cached."""

    def __init__(self, game: Game, values_read: Mapping[str, Set[str]]) -> None:
        self._game = game
        self._values_read = values_read
        self._values = dict(game.pack.declared.values)

    def take_from(self, pack: Pack) -> None:
        new = pack.declared.values
        changed = {name for name, old in self._values.items() if new[name].data != old.data}
        for name in changed:
            constant, data = constant_name(name), self._in_python(new[name])
            getattr(self._game.module, constant)  # loads its module
            for names in self._namespaces():
                if constant in names:
                    names[constant] = data
            self._values[name] = new[name]
        stale = [unchecked_name(r) for r in self._game.pack.rules if self._values_read[r] & changed]
        for names in self._namespaces() if stale else ():
            for function in map(names.get, stale):
                if clear := getattr(function, "cache_clear", None):
                    clear()

    def _in_python(self, value: Value) -> object:
        module = Module(self._game.pack, "", {})
        literal = module.literal(value.data, value.type)
        names: dict[str, object] = {"__package__": self._game.module.__name__}
        exec("\n".join([*import_lines(module.imports), f"value = {literal}"]), names)
        return names["value"]

    def _namespaces(self) -> Iterable[dict[str, Any]]:
        prefix = f"{self._game.module.__name__}."
        return [vars(each) for name, each in sys.modules.copy().items() if name.startswith(prefix)]
