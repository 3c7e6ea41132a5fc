"""Operations that follow the shape of a type: any value of it, joining cases, lying within it."""

from collections.abc import Hashable, Sequence
from math import ceil, floor

from regelwerk.compiler.prove.claims import (
    Claim,
    Possible,
    SomeDie,
    SomeList,
    SomeMember,
    all_of,
    among,
    any_of,
    at_most,
    causes_of,
    equals,
    maybe,
    negation,
)
from regelwerk.compiler.prove.inputs import Unreachable
from regelwerk.compiler.prove.linear import NO_CAUSES, Amount, Causes, Linear, between, grain, scale
from regelwerk.compiler.prove.path import Case, Path
from regelwerk.compiler.prove.roll_values import any_roll, ends_of, joined_rolls
from regelwerk.compiler.prove.special_cases import PLAIN, is_plain, one_of, split
from regelwerk.model.dice import runs_of
from regelwerk.model.types import (
    Choice,
    Counts,
    DieType,
    Fractional,
    ListType,
    Record,
    RollType,
    Special,
    TableType,
    Type,
    Whole,
    YesNo,
    fields_of,
    plain_type,
)


def any_value(path: Path, kind: Type, key: tuple[Hashable, ...] | None) -> Possible:
    """Everything that a declared type allows."""
    path.groundwork.budget.spend()
    number = path.inputs.number
    match kind:
        case Whole() | Fractional():
            assert kind.low is not None and kind.high is not None
            step = 1 if isinstance(kind, Whole) else kind.step
            if step is None or step == 1:
                return number(key, kind.low, kind.high, step == 1)
            return scale(number(key, ceil(kind.low / step), floor(kind.high / step)), step)
        case RollType():
            return any_roll(path, kind, key)
        case Special():
            position = number(key and (*key, "case"), 0, len(kind.cases))
            low, high = path.known.span(position)
            cases = (PLAIN, *kind.cases)[int(low) : int(high) + 1]
            plain = any_value(path, kind.plain, key) if PLAIN in cases else None
            return one_of(cases, plain, causes_of(position))
        case YesNo():
            return at_most(1, number(key, 0, 1))
        case Choice():
            position = number(key, 0, len(kind.members) - 1)
            low, high = path.known.span(position)
            return some_member(kind.members[int(low) : int(high) + 1], causes_of(position))
        case ListType():
            assert kind.longest is not None
            length = number(key and (*key, "length"), kind.shortest, kind.longest)
            if isinstance(length, Linear) or key is None:
                return SomeList(length, any_value(path, kind.item, None))
            return [any_value(path, kind.item, (*key, n)) for n in range(int(length))]
        case Record() | Counts():
            fields = fields_of(kind).items()
            record = {name: any_value(path, field, key and (*key, name)) for name, field in fields}
            assume_constraints(path, record, kind)
            return record
    raise AssertionError(kind)


def some_member(options: Sequence[str], causes: Causes) -> str | SomeMember:
    return options[0] if len(options) == 1 else SomeMember(frozenset(options), causes)


def assume_constraints(path: Path, record: Possible, kind: Record | Counts) -> None:
    work, causes = path.work, path.known.causes
    for constraint in path.groundwork.record_constraints.get(kind.name, ()):
        path.assume(path.evaluate(constraint.condition, {constraint.parameter or "": record}))
    path.work, path.known.causes = work, causes


def length_of(items: Possible) -> Amount:
    return items.length if isinstance(items, SomeList) else len(items)


def any_item(path: Path, items: Possible, kind: Type) -> Possible:
    """One of the items, which has nothing to do with the one from an earlier call."""
    covered = [items.item] if isinstance(items, SomeList) else items
    return join(path, [(path.known, item) for item in covered], kind, causes_of(length_of(items)))


def merge(path: Path, cases: Sequence[Case], kind: Type) -> Possible:
    """Goes on after a fork, with the results of the sides that can be reached."""
    if not cases:
        raise Unreachable
    if len(cases) == 1:
        path.known, result = cases[0]
        return result
    path.known = path.known.copy()
    path.known.become_any_of([known for known, _result in cases])
    causes = NO_CAUSES.union(*[known.causes for known, _result in cases])
    return join(path, cases, kind, causes, keep_shared=True)


def join(
    path: Path, cases: Sequence[Case], kind: Type, causes: Causes, *, keep_shared: bool = False
) -> Possible:
    """Something new that covers each case's result. A part they all share may be kept instead."""
    if not cases:
        raise Unreachable
    path.groundwork.budget.spend(len(cases))
    results = [result for _known, result in cases]
    if keep_shared and all(result is results[0] for result in results):
        return results[0]
    match kind:
        case Record() | Counts():
            record = {
                name: join(
                    path, [(k, r[name]) for k, r in cases], field, causes, keep_shared=keep_shared
                )
                for name, field in fields_of(kind).items()
            }
            assume_constraints(path, record, kind)
            return record
        case ListType():
            lengths = [(known, length_of(items)) for known, items in cases]
            items = [
                (known, item)
                for known, listed in cases
                for item in ([listed.item] if isinstance(listed, SomeList) else listed)
            ]
            if not items:
                return []
            length = join(path, lengths, Whole(), causes, keep_shared=keep_shared)
            return SomeList(length, join(path, items, kind.item, causes))
        case RollType():
            return joined_rolls(cases, causes)
        case Special():
            parts = [(known, split(result)) for known, result in cases]
            named = {case for known, part in parts for case in known.members(part.case)}
            numbers = [(k, part.plain) for k, part in parts if PLAIN in k.members(part.case)]
            plain = join(path, numbers, kind.plain, causes) if numbers else None
            return one_of(list(named), plain, causes | causes_of(*results))
        case DieType():
            each = (die.options if isinstance(die, SomeDie) else [die] for die in results)
            dice = tuple(dict.fromkeys(die for some in each for die in some))
            return SomeDie(dice) if len(dice) > 1 else dice[0]
    causes |= causes_of(*results)
    if isinstance(kind, Choice):
        options = {option for known, member in cases for option in known.members(member)}
        return some_member(list(options), causes)
    if isinstance(kind, YesNo):
        for truth in (True, False):
            if not any(known.given(claim, not truth) for known, claim in cases):
                return truth
        return maybe(causes)
    lows, highs = zip(*(known.span(amount) for known, amount in cases), strict=True)
    return between(min(lows), max(highs), grain(*results), causes)


def within(path: Path, subject: Possible, kind: Type) -> Claim:
    path.work += 1
    path.groundwork.budget.spend()
    match kind:
        case Whole() | Fractional():
            claims = [
                kind.low is None or at_most(kind.low, subject),
                kind.high is None or at_most(subject, kind.high),
            ]
            if isinstance(kind, Fractional) and kind.step:
                if not isinstance(subject, Linear):
                    claims.append(subject % kind.step == 0)
                elif (step := grain(subject)) is None or step % kind.step:
                    claims.append(maybe(causes_of(subject)))
            return all_of(claims)
        case RollType(low, high):
            return all_of([within(path, end, Whole(low, high)) for end in ends_of(subject)])
        case Special():
            plain = split(subject).plain
            return plain is None or any_of(
                [negation(is_plain(subject)), within(path, plain, kind.plain)]
            )
        case Choice():
            return among(subject, kind.members)
        case Counts():
            return all_of([within(path, count, kind.each) for count in subject.values()])
        case ListType():
            fits = within(path, length_of(subject), Whole(kind.shortest, kind.longest))
            if not isinstance(subject, SomeList):
                return all_of([fits, *(within(path, item, kind.item) for item in subject)])
            with path.at(path.trail, path.known.span(subject.length)[1]):
                return all_of([fits, within(path, any_item(path, subject, kind.item), kind.item)])
    return True


def has_row(path: Path, key: Possible, table: TableType) -> Claim:
    if table.die is None:
        return within(path, key, table.key)
    low, high = path.known.span(key)
    runs = (run for run in runs_of(table.die) if run.start <= high and run[-1] >= low)
    return any_of([within(path, key, Whole(run[0], run[-1])) for run in runs])


def same(path: Path, left: Possible, right: Possible, kind: Type) -> Claim:
    path.work += 1
    path.groundwork.budget.spend()
    if isinstance(kind := plain_type(kind), Whole | Fractional | RollType):
        one, other = split(left), split(right)
        if (one.case, other.case) != (PLAIN, PLAIN):
            shared = path.known.members(one.case) & path.known.members(other.case)
            return any_of(
                all_of(
                    [
                        among(one.case, [case]),
                        among(other.case, [case]),
                        case != PLAIN or same(path, one.plain, other.plain, kind),
                    ]
                )
                for case in sorted(shared)
            )
    match kind:
        case Whole() | Fractional():
            return equals(left, right)
        case RollType():
            are_known = isinstance(left, str) and isinstance(right, str)
            return left == right if are_known else maybe(causes_of(left, right))
        case YesNo():
            return any_of([all_of([left, right]), all_of([negation(left), negation(right)])])
        case Choice():
            options, others = path.known.members(left), path.known.members(right)
            if len(others) == 1:
                return among(left, others)
            if len(options) == 1:
                return among(right, options)
            return left is right or (bool(options & others) and maybe(causes_of(left, right)))
        case Record() | Counts():
            fields = fields_of(kind).items()
            return all_of([same(path, left[name], right[name], field) for name, field in fields])
    assert isinstance(kind, ListType)
    same_length = equals(length_of(left), length_of(right))
    if not isinstance(left, SomeList) and not isinstance(right, SomeList):
        pairs = zip(left, right, strict=False)
        return all_of([same_length, *(same(path, a, b, kind.item) for a, b in pairs)])
    if left == [] or right == []:
        return same_length
    with path.at(path.trail, path.known.span(length_of(left))[1]):
        same(path, any_item(path, left, kind.item), any_item(path, right, kind.item), kind.item)
    return all_of([same_length, maybe(causes_of(left, right))])
