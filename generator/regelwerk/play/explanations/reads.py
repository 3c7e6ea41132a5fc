"""Works out which part of the pack a read has reached."""

from collections.abc import Sequence

from regelwerk.model.notation import write_key
from regelwerk.model.pack import Declarations
from regelwerk.model.types import Table, Type
from regelwerk.play.explanations.steps import Read, Typed


class Reads:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._paths: dict[tuple[object, ...], list[str]] = {}
        self._house_rules: dict[str, dict[str, None]] = {}
        for path, cell in declared.cells.items():
            while path and cell.house_rule:
                self._house_rules.setdefault(path, {})[cell.house_rule] = None
                path = path.rpartition(".")[0]

    def read(self, name: str, keys: Sequence[tuple[Type, Typed]], found: Typed) -> Read:
        value, wanted = self._declared.values[name], [key.data for _, key in keys]
        if (name, *wanted) not in self._paths:
            self._paths[name, *wanted] = _steps(value.data, wanted)
        steps = self._paths[name, *wanted]
        path = ".".join([name, *steps])
        basis = "practice" if steps and steps[0] in value.practice_rows else value.about.basis
        return Read(name, path, tuple(keys), found, basis, tuple(self._house_rules.get(path, ())))


def _steps(data: object, keys: Sequence[object]) -> list[str]:
    steps = []
    for key in keys:
        if isinstance(data, Table):
            row = data.row_of(key)
            steps.append(write_key(row))
            data = data.rows[row]
        else:
            steps.append(str(key))
    return steps
