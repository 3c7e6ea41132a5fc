"""The modules by which a program chooses house rules while it runs."""

from collections.abc import Collection, Mapping

from regelwerk.compiler.combinations import Combination, Combinations
from regelwerk.model.pack import Pack
from regelwerk.python import names
from regelwerk.python.imports import import_lines
from regelwerk.python.module import Module
from regelwerk.python.templates import render

HOUSE_RULES = "house_rules"


def house_rule_modules(
    pack: Pack,
    combinations: Combinations,
    topic_modules: Mapping[str, str],
    homes: Mapping[str, str],
) -> dict[str, str]:
    """`homes` has the module of each value and rule."""
    declared, module = pack.declared, Module(pack, "_combinations", topic_modules)
    proved = {
        house_rules: {
            names.constant_name(name): module.literal(value.data, value.type)
            for name, value in combination.values.items()
        }
        for house_rules, combination in combinations.proved.items()
    }
    return {
        f"{HOUSE_RULES}.py": render(
            HOUSE_RULES,
            names=[*map(repr, declared.house_rules)],
            applied=declared.applied,
            has_row_texts=any(value.text_columns for value in pack.declared.values.values()),
            topics=tuple(dict.fromkeys(homes.values())),
            homes=homes,
        ),
        f"{module.name}.py": render(
            "combinations",
            imports=import_lines(module.imports),
            applied=declared.applied,
            changes={n: tuple(map(str, each.changes)) for n, each in declared.house_rules.items()},
            meetings=list(combinations.meetings),
            proved=proved,
            reword_constraints=[
                house_rules
                for house_rules, combination in combinations.proved.items()
                if not _keys(combination).isdisjoint(_record_constraints(pack))
            ],
        ),
    }


def _keys(combination: Combination) -> set[str]:
    return set(combination.texts.declared.texts) if combination.texts else set()


def _record_constraints(pack: Pack) -> Collection[str]:
    return [pack.declared.constraints[each.name].key for each in pack.constraints if each.record]
