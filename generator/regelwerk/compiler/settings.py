"""A checked pack with other data in a few cells, checked only as far as those cells reach."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import Any

from regelwerk.compiler.combinations import reworded, values_quoted
from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.declare.relative import worked_out
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import Checked
from regelwerk.compiler.prove.guards import with_guards
from regelwerk.compiler.prove.proof import called_by, prove
from regelwerk.compiler.prove.report import under_house_rule
from regelwerk.compiler.prove.witness import Readers
from regelwerk.model.effects import walk_with_callees, with_callees
from regelwerk.model.formulas import values_in_formulas
from regelwerk.model.notation import parts_of, with_parts, write_data
from regelwerk.model.pack import Declarations, HouseRule, Pack, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Attempt, Mistake, Problem
from regelwerk.model.source import typed_place
from regelwerk.model.subjects import ValueSubject
from regelwerk.model.types import Data

Setting = Mapping[CellPath, Data]
"""Cells, and what they hold in place of the pack's own data."""


class SettingChecker:
    """Finds the errors that `check_pack` would find with a setting written into the files.

    Types, formulas and examples are read without regard to what the values hold. That leaves the
    cell's own range, the house rules that build on it, the texts that quote it, and the proof.
    """

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.values_read = {
            name: set(values_in_formulas(walk_with_callees(rule.body, pack.rules)))
            for name, rule in pack.rules.items()
        }
        """By each rule, itself or through its calls."""
        self._quoted = values_quoted(pack.declared)

    def checked(self, setting: Setting, texts: Iterable[str] | None = None) -> Checked:
        """Without warnings. The pack's files, and the nodes of its cells, stay as they were.

        `texts` are the only ones to fill in anew, for a caller that sees to the others itself.
        """
        problems: list[Problem] = []
        pack, names = self.pack, {path.value for path in setting}
        declared = _with_setting(pack.declared, setting, problems)
        if problems:
            return Checked(None, problems)
        wording = pack.wording
        texts = self._quoted if texts is None else texts
        if keys := {key for key in texts if names & self._quoted.get(key, set())}:
            anew = reworded(pack, declared, keys, problems).wording
            wording = {language: {**old, **anew[language]} for language, old in wording.items()}
        reached = [name for name, read in self.values_read.items() if read & names]
        rules = with_callees(pack.rules, [*reached, *sorted(called_by(pack.constraints))])
        readers = Readers(wording, pack.translations)
        proof = prove(declared, rules, pack.constraints, readers, changed_cells=setting)
        if problems := problems + proof.problems:
            return Checked(None, problems)
        changed = pack._replace(declared=declared, wording=wording)
        return Checked(with_guards(changed, proof.open), [])


def _with_setting(
    declared: Declarations, setting: Setting, problems: list[Problem]
) -> Declarations:
    values, cells = dict(declared.values), {}
    for path, data in setting.items():
        with Attempt(problems, ValueSubject(path)):
            cell = declared.cells[path]
            read_data(parse_yaml(typed_place(path, write_data(data)).source), cell.type, declared)
            cells[path] = cell._replace(data=data)
            values[path.value] = _with_part(values[path.value], path, data)
    layers: list[Any] = [cells, declared.cells]
    changed = declared._replace(values=values, cells=ChainMap(*layers))
    if declared.applied:  # the setting then belongs to these, and the others do not build on it
        return changed
    names = {path.value for path in setting}
    house_rules = {
        name: _rebased(each, changed, problems) if names & each.values.keys() else each
        for name, each in declared.house_rules.items()
    }
    return changed._replace(house_rules=house_rules)


def _rebased(house_rule: HouseRule, declared: Declarations, problems: list[Problem]) -> HouseRule:
    """On top of other values, from which “2 more” gives something else."""
    values = {name: declared.values[name] for name in house_rule.values}
    found: list[Problem] = []
    for path, node in house_rule.changes.items():
        whole = declared.values[path.value].whole
        _path, kind, present = next(part for part in whole.walk() if part.path == path)
        try:
            data = read_data(worked_out(node, kind, present, declared.types, found), kind, declared)
            values[path.value] = _with_part(values[path.value], path, data)
        except Mistake as mistake:
            found.append(mistake.problem)
    problems += [under_house_rule(problem, house_rule) for problem in found]
    return house_rule._replace(values=values)


def _with_part(value: Value, path: CellPath, new: Data) -> Value:
    def replaced(data: Data, steps: list[str]) -> Data:
        if not steps:
            return new
        parts = parts_of(data)
        return with_parts(data, {**parts, steps[0]: replaced(parts[steps[0]], steps[1:])})

    return value._replace(data=replaced(value.data, path.steps[1:]))
