"""The part of a pack that some rules need, so that running them costs no more in a large pack."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from regelwerk.compiler.text.filler import filler_for, is_amount
from regelwerk.model.effects import with_callees
from regelwerk.model.formulas import values_in_formulas, walk
from regelwerk.model.pack import Declarations, HouseRule, Pack, Text

Item = TypeVar("Item")


def excerpt(pack: Pack, rules: Iterable[str], house_rule: HouseRule | None = None) -> Pack:
    """Only for generating code: the rules give the same results and refusals as in the pack.

    A `house_rule` is applied, if the pack has none yet. It must leave all rows as they are.
    """
    declared, reached = pack.declared, with_callees(pack.rules, rules)
    constraints = tuple(constraint for constraint in pack.constraints if constraint.record)
    refusals = _only(declared.refusals, (r for rule in reached.values() for r in rule.refusals))
    reasons = _only(declared.constraints, (constraint.name for constraint in constraints))
    texts = {t.key: t for t in (*refusals.values(), *reasons.values(), *_of_types(declared))}
    read = values_in_formulas(part for rule in reached.values() for part in walk(*rule.body))
    quoted = (word for text in texts.values() for word in re.findall(r"\w+", text.wording.lower()))
    values = _only(declared.values, (*read, *quoted))
    if house_rule:
        values |= _only(house_rule.values, values)
    topics = [rule.topic for rule in reached.values()] + [v.about.topic for v in values.values()]
    declared = declared._replace(
        topics=_only(declared.topics, topics),
        values=values,
        headings=_only(declared.headings, reached),
        passages={},
        refusals=refusals,
        constraints=reasons,
        texts=texts,
    )
    wording = {language: _only(filled, texts) for language, filled in pack.wording.items()}
    part = pack._replace(declared=declared, rules=reached, constraints=constraints, wording=wording)
    for language, filled in wording.items() if house_rule else ():
        filler = filler_for(part, language)
        filled |= {key: filler.fill(key) for key in filled if not is_amount(key)}
    return part


def _only(items: Mapping[str, Item], names: Iterable[str]) -> dict[str, Item]:
    return {name: items[name] for name in names if name in items}


def _of_types(declared: Declarations) -> Iterator[Text]:
    for named in declared.types.values():
        yield from (*named.labels.values(), *named.amounts.values())
