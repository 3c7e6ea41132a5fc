"""What an example's own text can name: its inputs, its dice and its result."""

import re
from collections.abc import Iterator, Mapping, Sequence

from regelwerk.model.pack import Example, Facts, Rule
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.scripts import scripted_members
from regelwerk.model.types import Choice, Data, ListType, Whole, plainest_data

RESULT, DICE = "result", "dice"
_DIE_NAMED = re.compile(rf"\{{\s*{DICE}(?:\.([0-9]{{1,3}}))?\s*[,}}]", re.IGNORECASE)


def dice_lacking(example: Example) -> int:
    """How many more dice its text names than it has."""
    named = _DIE_NAMED.findall(example.text.wording) if example.text else []
    return max([0, *(int(number or 1) - len(example.dice) for number in named)])


def expected_facts(example: Example, rules: Mapping[str, Rule]) -> Facts:
    """A change of a value can make an example a refusal. Its text may still name the result.

    So may the text of an unprinted example name dice that it no longer needs.
    """
    if example.in_book is False:
        spare = (example.dice[-1:] or (1,)) * dice_lacking(example)
        example = example._replace(dice=example.dice + spare)
    stand_in = plainest_data(rules[example.rule].result)
    return facts_of(example, stand_in if example.expect is None else example.expect, rules)


def facts_of(example: Example, result: Data | None, rules: Mapping[str, Rule]) -> Facts:
    """By path, with the fields of each."""
    rule = rules[example.rule]
    wholes = [Found(CellPath(n), type, example.given[n]) for n, type in rule.parameters.items()]
    if result is not None:
        wholes.append(Found(CellPath(RESULT), rule.result, result))
    facts = [part for whole in wholes for part in whole.walk()]
    if example.dice:
        facts += _dice(example.dice, scripted_members(rule, rules))
    return {fact.path: fact for fact in facts}


def _dice(script: Sequence[int | str], members: Mapping[str, Choice]) -> Iterator[Found]:
    """Each by its number, and all together if they are of one kind."""
    each = [_face(CellPath(DICE).child(str(n)), face, members) for n, face in enumerate(script, 1)]
    yield from each
    if all(face.type == each[0].type for face in each):
        yield Found(CellPath(DICE), ListType(each[0].type), [face.data for face in each])


def _face(path: CellPath, face: int | str, members: Mapping[str, Choice]) -> Found:
    if isinstance(face, int):
        return Found(path, Whole(), face)
    names = [name for name in face.split("+") if name in members]
    choice = members[names[0]] if names else next(iter(members.values()))
    return Found(path, ListType(choice), [*names])
