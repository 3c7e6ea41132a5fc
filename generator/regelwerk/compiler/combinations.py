"""The game under each house rule, and under each combination of house rules that is proved.

House rules meet if one rule, constraint, text or value depends on them all. Those that do not meet
cannot affect each other, so only connected sets need a proof of their own.
"""

import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, combinations, islice
from typing import Any, NamedTuple

from regelwerk import limits
from regelwerk.compiler.prove.guards import with_guards
from regelwerk.compiler.prove.path import Doubt
from regelwerk.compiler.prove.proof import called_by, prove
from regelwerk.compiler.prove.witness import Readers
from regelwerk.compiler.text.filler import fill_texts
from regelwerk.compiler.text.own_row import own_path
from regelwerk.compiler.translations.catalogues import fill_translation
from regelwerk.model.effects import walk_with_callees, with_callees
from regelwerk.model.formulas import Part, values_in_formulas
from regelwerk.model.notation import parts_of, write_key
from regelwerk.model.pack import Declarations, HouseRule, Pack, Value, is_example_text
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Problem
from regelwerk.model.types import Data, Table

Names = tuple[str, ...]
"""Of house rules, sorted."""
_PLACEHOLDER = re.compile(r"\{\s*(\w+)")


class Combination(NamedTuple):
    values: Mapping[str, Value]
    """Those that change."""
    texts: Pack | None
    """The pack with these values and only the texts that may change with them, if there are any."""
    open: Sequence[Doubt]


class Combinations(NamedTuple):
    proved: Mapping[Names, Combination]
    """On top of the house rules that the pack has applied."""
    meetings: Sequence[Names]
    pack: Pack
    """With guards for the bounds that are open only under a combination, too."""


def combinations_of(pack: Pack) -> Combinations | None:
    """None if the pack has no house rules."""
    declared = pack.declared
    offered = sorted(declared.house_rules.keys() - declared.applied)
    if not declared.house_rules:
        return None
    uses = _Uses(pack, offered)
    groups = chain(uses.values.values(), uses.rules.values(), uses.texts.values(), uses.constraints)
    meetings = sorted({tuple(sorted(group)) for group in groups if len(group) > 1})
    alone: list[Names] = [(name,) for name in offered if not _clash(declared, (name,))]
    together = islice(_connected(declared, alone, meetings), limits.HOUSE_RULE_COMBINATIONS)
    found = {names: _proved(pack, names, uses) for names in chain(alone, together)}
    proved = {names: each for names, each in found.items() if each}
    doubts = (doubt for each in proved.values() for doubt in each.open)
    return Combinations(proved, meetings, with_guards(pack, doubts))


class _Uses:
    """The house rules on which each value, rule, constraint and text depends."""

    def __init__(self, pack: Pack, offered: Iterable[str]) -> None:
        self._rules = pack.rules
        self.values: dict[str, set[str]] = {}
        for name in offered:
            for value in pack.declared.house_rules[name].values:
                self.values.setdefault(value, set()).add(name)
        self.rules = {name: self._read_by(rule.body) for name, rule in pack.rules.items()}
        self.constraints = [self._read_by([each.condition]) for each in pack.constraints]
        quoted = values_quoted(pack.declared).items()
        self.texts = {key: names for key, values in quoted if (names := self._changing(values))}

    def _read_by(self, parts: Iterable[Part]) -> set[str]:
        return self._changing(values_in_formulas(walk_with_callees(parts, self._rules)))

    def _changing(self, values: Iterable[str]) -> set[str]:
        return {name for value in values for name in self.values.get(value, ())}


def values_quoted(declared: Declarations) -> dict[str, set[str]]:
    """By the key of each text with placeholders: at least the values that it can print."""
    quoted = {
        key: {
            CellPath(own_path(key, name, declared.values)).value
            for name in _PLACEHOLDER.findall(text.wording.lower())
        }
        for key, text in declared.texts.items()
        if "{" in text.wording and not is_example_text(key)
    }
    # Any placeholder may print the labels and amounts of a type.
    in_types = {name for key in quoted if key.startswith("type.") for name in quoted[key]}
    return {key: names | in_types for key, names in quoted.items()}


def _connected(
    declared: Declarations, alone: Sequence[Names], meetings: Sequence[Names]
) -> Iterator[Names]:
    """The sets of two or more that meet and do not clash, the smallest first."""
    smaller = alone
    while smaller:
        larger: list[Names] = []
        for names in smaller:
            met = {other for group in meetings if {*group} & {*names} for other in group}
            for other in sorted(met - {*names}):
                joined = tuple(sorted((*names, other)))
                if joined not in larger and not _clash(declared, joined):
                    larger.append(joined)
                    yield joined
        smaller = larger


def _clash(declared: Declarations, names: Names) -> bool:
    changes = [declared.house_rules[name].changes for name in (*declared.applied, *names)]
    return any(
        whole in second
        for pair in combinations(changes, 2)
        for first, second in (pair, pair[::-1])
        for path in first
        for whole in path.wholes
    )


def _proved(pack: Pack, names: Names, uses: _Uses) -> Combination | None:
    """None if the pack has a problem under these house rules."""
    declared = pack.declared
    house_rules = [declared.house_rules[name] for name in names]
    values = _changed_values(declared, house_rules)
    cells: list[Any] = [*(each.cells for each in house_rules), declared.cells]
    changed = declared._replace(
        values={**declared.values, **values},
        cells=ChainMap(*cells),
        applied=(*declared.applied, *names),
    )
    problems: list[Problem] = []
    doubts: list[Doubt] = []
    if len(changed.applied) > 1:  # checking the pack has proved each house rule alone
        reached = (rule for rule, used in uses.rules.items() if not used.isdisjoint(names))
        rules = with_callees(pack.rules, [*reached, *sorted(called_by(pack.constraints))])
        problems, doubts = prove(
            changed, rules, pack.constraints, Readers(pack.wording, pack.translations)
        )
    keys = {key for key, used in uses.texts.items() if not used.isdisjoint(names)}
    texts = reworded(pack, changed, keys, problems) if keys else None
    return None if problems else Combination(values, texts, doubts)


def _changed_values(declared: Declarations, house_rules: Iterable[HouseRule]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for house_rule in house_rules:
        for path in house_rule.changes:
            value = values.get(path.value) or declared.values[path.value]
            data = _grafted(value.data, house_rule.values[path.value].data, path.steps[1:])
            values[path.value] = value._replace(data=data)
    return values


def _grafted(data: Data, donor: Data, steps: Sequence[str]) -> Data:
    """With the donor's part at the end of these steps."""
    if not steps:
        return donor
    parts = dict(parts_of(data))
    parts[steps[0]] = _grafted(parts[steps[0]], parts_of(donor)[steps[0]], steps[1:])
    if isinstance(data, Table):
        return Table({key: parts[write_key(key)] for key in data.rows})
    return parts


def reworded(pack: Pack, declared: Declarations, keys: Set[str], problems: list[Problem]) -> Pack:
    texts = {k: text for k, text in declared.texts.items() if k in keys or k.startswith("type.")}
    left_out = declared.texts.keys() - texts.keys()
    declared = declared._replace(texts=texts)
    wording = {declared.language: fill_texts(declared, problems)}
    translations = {
        language: each._replace(texts={k: t for k, t in each.texts.items() if k not in left_out})
        for language, each in pack.translations.items()
    }
    for language in pack.wording.keys() - wording.keys():
        wording[language] = fill_translation(declared, translations[language], problems)
    return pack._replace(declared=declared, wording=wording, translations=translations)
