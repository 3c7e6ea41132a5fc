"""Works out which part of the pack a read has reached."""

from collections.abc import Sequence

from regelwerk.model.pack import Declarations
from regelwerk.model.paths import CellPath, path_reached
from regelwerk.model.types import Type
from regelwerk.play.explanations.steps import Read, Typed


class Reads:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._paths: dict[tuple[object, ...], CellPath] = {}
        self._house_rules: dict[str, dict[str, None]] = {}
        for cell in declared.cells.values():
            if cell.house_rule:
                for whole in cell.path.wholes:
                    self._house_rules.setdefault(whole, {})[cell.house_rule] = None

    def read(self, name: str, keys: Sequence[tuple[Type, Typed]], found: Typed) -> Read:
        value, wanted = self._declared.values[name], [key.data for _, key in keys]
        if (name, *wanted) not in self._paths:
            self._paths[name, *wanted] = path_reached(name, value.data, wanted)
        path = self._paths[name, *wanted]
        basis = "practice" if path.row in value.practice_rows else value.about.basis
        return Read(name, path, tuple(keys), found, basis, tuple(self._house_rules.get(path, ())))
