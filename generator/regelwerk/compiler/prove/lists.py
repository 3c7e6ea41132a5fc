"""Lists and counts whose length or items are uncertain."""

from collections.abc import Mapping
from functools import partial, reduce

from regelwerk import limits
from regelwerk.compiler.prove.arithmetic import kept_small, larger, plus, smaller, times
from regelwerk.compiler.prove.claims import (
    Claim,
    Possible,
    SomeList,
    SomeMember,
    all_of,
    among,
    any_of,
    at_most,
    causes_of,
    maybe,
    negation,
)
from regelwerk.compiler.prove.linear import Amount, Linear, add, between, grain, scale, subtract
from regelwerk.compiler.prove.path import Case, Locals, Path
from regelwerk.compiler.prove.shapes import any_item, join, length_of, same, some_member
from regelwerk.model.effects import rolls
from regelwerk.model.formulas import Each, Local, Operation, walk
from regelwerk.model.types import Counts, ListType, Type


def item_type(kind: Type) -> Type:
    assert isinstance(kind, ListType)
    return kind.item


def item_at(path: Path, items: Possible, index: int | None, kind: Type) -> Possible:
    """Without an index, any of them."""
    is_unknown = index is None or isinstance(items, SomeList)
    return _one_of(path, items, kind) if is_unknown else items[index]


def _one_of(path: Path, items: Possible, kind: Type) -> Possible:
    """Any item, where it is known that there is one."""
    one = any_item(path, items, kind)
    if isinstance(items, SomeList) and items.ends:
        path.known.note(subtract(items.ends[0], one))
        path.known.note(subtract(one, items.ends[1]))
    return _taken_from(path, items, one)


def _taken_from(path: Path, items: Possible, one: Possible) -> Possible:
    if isinstance(one, Linear | SomeMember | dict):  # a plain number may be in it on one path only
        path.held[id(one), id(items)] = True, one, items
    return one


def holds(path: Path, one: Possible, items: Possible) -> Claim:
    """The same claim each time, so that what a condition showed is remembered."""
    unknown = maybe(causes_of(one, items)), one, items
    return path.held.setdefault((id(one), id(items)), unknown)[0]


def comprehension(path: Path, each: Each, local: Locals) -> Possible:
    sources = [path.evaluate(source, local) for source in each.sources]
    kinds = [item_type(source.type) for source in each.sources]
    length = reduce(partial(smaller, path), map(length_of, sources))
    longest = int(path.known.span(length)[1])

    def one_pass(items: list[Possible]) -> tuple[Claim, list[Case]]:
        inner = local | dict(zip(each.names, items, strict=True))
        wanted = each.condition is None or path.evaluate(each.condition, inner)
        if wanted is True:
            result = path.evaluate(each.body, inner)
            return True, [(path.known, result)]
        return wanted, path.case(wanted, True, lambda: path.evaluate(each.body, inner))

    if isinstance(length, Linear) or any(isinstance(source, SomeList) for source in sources):
        wanted: list[Claim] = []

        def any_pass() -> list[Case]:
            claim, cases = one_pass(list(map(partial(_one_of, path), sources, kinds)))
            wanted.append(claim)
            return cases

        with path.at(None, longest):
            cases = [
                c for _known, inner in path.case(at_most(1, length), True, any_pass) for c in inner
            ]
        if wanted != [True]:
            length = _up_to(path, int(_keeps_an_item(path, each, sources, local)), length, wanted)
        return _with_ends(_some_of(path, cases, each, length), each, sources)
    cases, claims = [], []
    for index, items in enumerate(zip(*sources, strict=False)):
        readings = len(path.readings)
        with path.at(path.key(each.place.start, index)):
            claim, reached = one_pass(list(items))
        if not reached or reached[0][1] is True:
            del path.readings[
                readings:
            ]  # so that a broken `all of` points at the item that broke it
        cases += reached
        claims += [claim] * len(reached)
    results = [result for _known, result in cases]
    if isinstance(each.type, Counts):
        return dict(zip(each.type.choice.members, results, strict=True))
    certain = sum(claim is True for claim in claims)
    if certain == len(cases):
        return results
    return _some_of(path, cases, each, _up_to(path, certain, len(cases), claims))


def _keeps_an_item(path: Path, each: Each, sources: list[Possible], local: Locals) -> bool:
    """Among the scores that equal a player's own is that player's."""
    if each.condition is None or sources[1:] or rolls(each.condition, path.groundwork.rules):
        return False
    read = [local.get(part.name) for part in walk(each.condition) if isinstance(part, Local)]
    return any(
        path.held.get((id(one), id(sources[0])), [None])[0] is True
        and path.evaluate(each.condition, local | {each.names[0]: one}) is True
        for one in read
    )


def _with_ends(result: Possible, each: Each, sources: list[Possible]) -> Possible:
    """Items that are only chosen or ranked stay between their ends."""
    kept = each.body
    if isinstance(kept, Operation) and kept.operator == "keyed":
        kept = kept.operands[1]
    if isinstance(result, SomeList) and isinstance(kept, Local) and kept.name in each.names:
        return result._replace(ends=getattr(sources[each.names.index(kept.name)], "ends", None))
    return result


def _up_to(path: Path, low: int, high: Amount, reasons: Possible) -> Amount:
    amount = between(low, path.known.span(high)[1], 1, causes_of(high, reasons))
    if isinstance(high, Linear):
        path.known.note(subtract(amount, high))
    return amount


def _some_of(path: Path, cases: list[Case], each: Each, length: Amount) -> Possible:
    if not cases:
        return []
    return SomeList(length, join(path, cases, each.body.type, causes_of(length)))


def bounded_length(path: Path, length: Amount, part: Operation) -> None:
    path.demand(at_most(length, limits.LIST_LENGTH), "number-too-large", part, length, None)


def joined(path: Path, part: Operation, left: Possible, right: Possible) -> Possible:
    length = add(length_of(left), length_of(right))
    bounded_length(path, length, part)
    if isinstance(left, list) and isinstance(right, list):
        path.groundwork.budget.spend(len(left + right) // 100)
        return left + right
    both = join(path, [(path.known, left), (path.known, right)], part.type, causes_of(length))
    return SomeList(length, both.item)


def units(path: Path, part: Operation, counts: Mapping[str, Amount]) -> Possible:
    length = reduce(add, counts.values())
    bounded_length(path, length, part)
    if not any(isinstance(count, Linear) for count in counts.values()):
        return [
            name for name, count in counts.items() for _ in range(int(path.known.span(count)[0]))
        ]
    present = [name for name, count in counts.items() if path.known.span(count)[1] > 0]
    if not present:
        return []
    return SomeList(length, some_member(present, causes_of(counts)), counts=counts)


def total(path: Path, part: Operation, items: Possible) -> Possible:
    if isinstance(items, dict):
        return reduce(add, items.values())
    if isinstance(items, SomeList):
        average = any_item(path, items, part.type)
        result = _sum_of_many(path, average, items.length)
    else:
        zero = dict.fromkeys(part.type.choice.members, 0) if isinstance(part.type, Counts) else 0
        path.groundwork.budget.spend(len(items) * (1 + len(items) // 100))
        result = reduce(plus, items, zero)
    return kept_small(path, result, part)


def _sum_of_many(path: Path, item: Possible, length: Amount) -> Possible:
    if isinstance(item, dict):
        return {name: _sum_of_many(path, count, length) for name, count in item.items()}
    # The items differ, so their mean can lie off their grain, though their sum cannot.
    low, high = path.known.span(item)
    product = times(path, between(low, high, None, causes_of(item)), length)
    result = between(*path.known.span(product), grain(item), causes_of(item, length))
    if low >= 0:
        path.known.note(subtract(result, scale(length, high)))
    return result


def extreme(path: Path, part: Operation, items: Possible) -> Possible:
    path.demand(at_most(1, length_of(items)), "missing-item", part, 1, None)
    if isinstance(items, SomeList):
        return _one_of(path, items, part.type)
    better = larger if part.operator == "highest" else smaller
    return _taken_from(path, items, reduce(partial(better, path), items))


def quantified(path: Path, part: Operation, claims: Possible) -> Claim:
    if not isinstance(claims, SomeList):
        return all_of(claims) if part.operator == "all" else any_of(claims)
    item = claims.item if isinstance(claims.item, bool) else maybe(causes_of(claims))
    has_items = at_most(1, claims.length)
    if part.operator == "all":
        return any_of([negation(has_items), item])
    return all_of([has_items, item])


def contains(path: Path, part: Operation, item: Possible, items: Possible) -> Claim:
    kind = part.operands[0].type
    if not isinstance(items, SomeList):
        return any_of([same(path, item, other, kind) for other in items])
    if items.counts and subtract(items.length, reduce(add, items.counts.values())) == 0:
        path.work += path.known.span(items.length)[1]
        members = sorted(path.known.members(item) & items.counts.keys())
        counts, has_items = items.counts, at_most(1, items.length)
        counted = any_of(
            all_of([among(item, [m]), at_most(1, counts[m]), has_items]) for m in members
        )
        return path.held.setdefault((id(item), id(items)), (counted, item, items))[0]
    with path.at(path.trail, path.known.span(items.length)[1]):
        is_the_one_found = same(
            path, item, any_item(path, items, item_type(part.operands[1].type)), kind
        )
    return all_of([at_most(1, items.length), is_the_one_found, holds(path, item, items)])


def item(path: Path, part: Operation, items: Possible, position: Amount) -> Possible:
    exists = all_of([at_most(1, position), at_most(position, length_of(items))])
    path.demand(exists, "missing-item", part, position, None)
    if isinstance(items, SomeList):
        return _one_of(path, items, part.type)
    low, high = path.known.span(position)
    cases = [(path.known, one) for one in items[max(int(low), 1) - 1 : int(high)]]
    one = join(path, cases, part.type, causes_of(position), keep_shared=True)
    return _taken_from(path, items, one)


def first(path: Path, part: Operation, amount: Amount, items: Possible) -> Possible:
    length = path.known.settle(smaller(path, amount, length_of(items)))
    if isinstance(items, SomeList):
        return items._replace(length=length)
    start = items[: int(path.known.span(length)[1])]
    if isinstance(length, Linear):
        return SomeList(length, any_item(path, start, item_type(part.type)))
    return start


def pick(
    path: Path, part: Operation, amount: Amount, counts: Mapping[str, Amount], order: Possible
) -> Possible:
    picked: dict[str, Amount] = dict.fromkeys(counts, 0)
    if path.is_thorough and isinstance(order, list) and all(isinstance(m, str) for m in order):
        left = amount
        for member in dict.fromkeys(order):
            picked[member] = smaller(path, left, counts[member])
            left = subtract(left, picked[member])
            path.assume(all_of([at_most(0, left), at_most(0, picked[member])]))
        return picked
    members = [order.item] if isinstance(order, SomeList) else order
    listed = {option for member in members for option in path.known.members(member)}
    most, causes = path.known.span(amount)[1], causes_of(amount, counts, order)
    for member, count in counts.items():
        if member in listed:
            picked[member] = between(0, min(most, path.known.span(count)[1]), 1, causes)
            path.known.note(subtract(picked[member], count))
    path.known.note(subtract(reduce(add, picked.values()), amount))
    return picked
