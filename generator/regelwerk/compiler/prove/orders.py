"""Ranges, positions, sorted lists and places. They are exact where their keys are."""

from regelwerk.compiler.prove.arithmetic import larger
from regelwerk.compiler.prove.claims import Possible, SomeList, any_of, at_most, causes_of
from regelwerk.compiler.prove.linear import Amount, Linear, add, between, scale, subtract
from regelwerk.compiler.prove.lists import bounded_length, holds, item_type
from regelwerk.compiler.prove.path import Path
from regelwerk.compiler.prove.shapes import any_item, length_of, same
from regelwerk.model.formulas import Operation
from regelwerk.model.types import Number

_NUMBERS_FOLLOWED = 64


def _all_between(path: Path, length: Amount, low: Amount, high: Amount, why: Possible) -> Possible:
    if path.known.span(length)[1] < 1:
        return []
    number = between(path.known.span(low)[0], path.known.span(high)[1], 1, causes_of(why))
    return SomeList(length, number, (low, high))


def numbers(path: Path, part: Operation, low: Amount, high: Amount) -> Possible:
    length = path.known.settle(larger(path, add(subtract(high, low), 1), 0))
    bounded_length(path, length, part)
    if isinstance(length, Linear) or (length > _NUMBERS_FOLLOWED and not path.is_thorough):
        return _all_between(path, length, low, high, (low, high))
    path.groundwork.budget.spend(int(length) // 20)
    return [add(low, step) for step in range(int(length))]


def position(path: Path, part: Operation, item: Possible, items: Possible) -> Amount:
    is_held, first, last = holds(path, item, items), 1, length_of(items)
    if not isinstance(items, SomeList):
        matches = [same(path, item, other, part.operands[0].type) for other in items]
        is_held = is_held is True or any_of(matches)
        possible = [at for at, match in enumerate(matches, 1) if match is not False]
        first = min(possible, default=1)
        last = next((at for at in possible if matches[at - 1] is True), max(possible, default=1))
    path.demand(is_held, "not-in-list", part, item, None)
    path.assume(at_most(1, last))
    found = between(first, path.known.span(last)[1], 1, causes_of(item, items))
    path.known.note(subtract(found, last))
    return found


def _exact(path: Path, keys: list[Possible]) -> list[tuple[Number, ...]] | None:
    """Each key is a number or a list of them."""
    path.groundwork.budget.spend(len(keys))
    exact = []
    for key in keys:
        if isinstance(key, SomeList):
            return None
        spans = [path.known.span(number) for number in (key if isinstance(key, list) else [key])]
        if any(low < high for low, high in spans):
            return None
        exact.append(tuple(low for low, _high in spans))
    return exact


def places(path: Path, keys: Possible) -> Possible:
    if isinstance(keys, SomeList) or (exact := _exact(path, keys)) is None:
        return _all_between(path, length_of(keys), 1, length_of(keys), keys)
    behind = {key: count for count, key in enumerate(sorted(exact))}
    return [len(exact) - behind[key] for key in exact]


def sorted_numbers(path: Path, part: Operation, items: Possible) -> Possible:
    if isinstance(items, SomeList):
        return items
    if (exact := _exact(path, items)) is None:
        return SomeList(len(items), any_item(path, items, item_type(part.type)))
    return sorted((number for (number,) in exact), reverse=part.operator == "descending")


def ranked(path: Path, part: Operation, pairs: Possible) -> Possible:
    """All items or the best, of a list of keys and items."""
    if isinstance(pairs, SomeList):
        items = pairs._replace(item=pairs.item["item"])
    elif (keys := _exact(path, [pair["key"] for pair in pairs])) is None:
        item = any_item(path, pairs, item_type(part.operands[0].type))["item"]
        items = SomeList(len(pairs), item)
    else:
        order = sorted(range(len(keys)), key=keys.__getitem__, reverse=True)
        kept = (at for at in order if part.operator == "sorted" or keys[at] == keys[order[0]])
        return [pairs[at]["item"] for at in kept]
    if part.operator == "sorted":
        return items
    fewest, most = path.known.span(items.length)
    winners = between(min(fewest, 1), most, 1, causes_of(pairs))
    path.known.note(subtract(winners, items.length))
    path.known.note(subtract(items.length, scale(winners, most)))  # none only of an empty list
    return items._replace(length=winners)
