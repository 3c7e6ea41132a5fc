"""Any expression of a rule by the game's labels. A name without one gives way to its meaning."""

from typing import assert_never

from regelwerk.compiler.text.phrases import die_name
from regelwerk.compiler.text.ranges import allowed
from regelwerk.messages import render
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.pack import Rule
from regelwerk.wording.describer import Describer
from regelwerk.wording.sentences import _
from regelwerk.wording.sentences.operators import (
    OPPOSITES,
    bare,
    modifier,
    needs_brackets,
    operation,
    reading,
)

_LONGEST_MEANING = 70
"""A longer one is told once, and then goes by a number."""


class Terms:
    def __init__(self, words: Describer, rule: Rule, helpers: list[str] | None = None) -> None:
        self.words = words
        self.rule = rule
        self.helpers = [] if helpers is None else helpers
        """Those mentioned so far, which gives each its number."""
        self.given = {name: self._input(name) for name in rule.parameters}
        self._binders: dict[int, f.Part] = {}
        self._lets: dict[int, tuple[str, bool]] = {}
        self._changed: set[str] = set()
        self._sides: set[str] = set()
        self._numbered: list[str] = []
        self._parts = list(f.walk(*rule.body))
        visible: dict[str, f.Part] = {}
        for statement in rule.body:
            self._resolve(statement, visible)

    def _resolve(self, part: f.Part, visible: dict[str, f.Part]) -> None:
        """Finds what binds each local. `visible` gains the names that outlast the part."""
        if isinstance(part, f.Local) and part.name in visible:
            self._binders[id(part)] = visible[part.name]
        if isinstance(part, f.Repeat | f.Change):
            self._changed.add(part.target.name)
        inner = visible
        outside: list[f.Part] = []
        if not isinstance(part, f.Let | f.RepeatUntil):
            inner = dict(visible)
        if isinstance(part, f.Contest):
            self._sides |= {part.first.name, part.second.name}
            self._changed |= self._sides
            visible[part.round], outside = part, [part.first, part.second]
        elif isinstance(part, f.Each):
            outside = list(part.sources)
        elif isinstance(part, f.Let):
            outside = [part.value]
        elif isinstance(part, f.Repeat | f.RequireEach | f.StepsForEach):
            outside = [part.source]
        for first in outside:
            self._resolve(first, visible)
        inner |= dict.fromkeys(_bound_by(part), part)
        for child in f.children(part):
            if not any(child is each for each in outside):
                self._resolve(child, inner)

    def say(self, wording: object) -> str:
        return render(wording, self.words.language)

    def inside(self, call: f.Call) -> "Terms":
        """A helper's inputs go by what this call gives it."""
        inner = Terms(self.words, self.words.pack.rules[call.rule], self.helpers)
        if not inner.rule.heading:
            for name, argument in zip(inner.given, call.arguments, strict=True):
                if len(meaning := self.enclosed(argument)) <= _LONGEST_MEANING:
                    is_told = isinstance(bare(argument), f.Constant)
                    inner.given[name] = inner.given[name] if is_told else meaning
        return inner

    def title(self, name: str) -> str:
        rule = self.words.pack.rules[name]
        if rule.heading:
            return self.words.rule_label(rule)
        if name not in self.helpers:
            self.helpers.append(name)
        return self.say(_("Side calculation {n}", n=self.helpers.index(name) + 1))

    def _input(self, name: str) -> str:
        label, names = self.words.input_label(self.rule, name), list(self.rule.parameters)
        alike = [other for other in names if self.words.input_label(self.rule, other) == label]
        if label and not alike[1:]:
            return label
        if self.rule.heading:  # whoever calls it has nothing else to go by
            return _with(label, [name]) if label else name.replace("_", " ")
        if label:
            return f"{label} {alike.index(name) + 1}"
        return self.say(_("Input {n}", n=names.index(name) + 1))

    def type_label(self, kind: t.Type) -> str:
        is_named = isinstance(kind, t.Choice | t.Counts | t.Record | t.Special)
        named = self.words.pack.declared.types.get(getattr(kind, "name", "")) if is_named else None
        return self.words.wording(named.about.label) if named else ""

    def let(self, let: f.Let) -> tuple[str, bool]:
        """What it goes by, and whether that is a title which needs introducing."""
        if id(let) not in self._lets:
            for part in self._parts:  # in order, so that numbers do not depend on the way taken
                if isinstance(part, f.Let) and id(part) not in self._lets:
                    self._lets[id(part)] = self._name(part)
                if part is let:
                    break
        return self._lets[id(let)]

    def _name(self, let: f.Let) -> tuple[str, bool]:
        value, rules, parts = bare(let.value), self.words.pack.rules, list(f.walk(let.value))
        is_chance = any(
            isinstance(part, f.Roll | f.RollOf | f.Draw)
            or (isinstance(part, f.Call) and rules[part.rule].rolls)
            for part in parts
        )
        read = [part for part in parts if isinstance(part, f.Local)]
        is_steady = not is_chance and self._changed.isdisjoint({let.name, *(p.name for p in read)})
        meaning = self.enclosed(value)
        room = _LONGEST_MEANING * (2 if isinstance(value, f.Build) else 1)  # it has no better name
        if is_steady and len(meaning) <= room:
            return meaning, False
        title = self.type_label(let.type)
        if isinstance(value, f.Draw):
            title = self.say(_("Drawn"))
        elif title and let.name in self._sides and read and read[0].name in self.given:
            title = self.say(_("Side “{origin}”", origin=self.given[read[0].name]))
        elif any(isinstance(part, f.Roll | f.RollOf) for part in parts):
            title = self.say(_("Roll result"))
        elif isinstance(value, f.ValueRead) and not is_chance:
            title = self.value_label(value.name)
        elif not title or title in self.given.values():
            title = self.say(_("Tally") if let.name in self._changed else _("Interim result"))
        self._numbered.append(title)
        count = self._numbered.count(title)
        return (f"{title} {count}" if count > 1 else title), True

    def local(self, local: f.Local) -> str:
        name = local.name
        match self._binders.get(id(local)):
            case f.Let() as let:
                return self.let(let)[0]
            case f.Each(names=names, sources=sources):
                return self.item(sources[names.index(name)])
            case f.Repeat(source=items) | f.RequireEach(source=items):
                return self.item(items)
            case f.StepsForEach(source=items):
                return self.item(items)
            case f.Step():
                return self.say(_("what it receives"))
            case f.RepeatUntil(round=number) | f.Contest(round=number) if name == number:
                return self.say(_("the number of the round"))
            case f.Contest() if name == f.IS_FIRST:
                return self.say(_("it is the first side"))
            case f.Contest() if name == "mine":
                return self.say(_("its own result"))
            case f.Contest() if name == "theirs":
                return self.say(_("the other's result"))
            case f.Contest():
                return self.say(_("the side"))
        return self.given[name]

    def item(self, source: f.Expression) -> str:
        kind = source.type
        label = self.type_label(kind.item) if isinstance(kind, t.ListType) else ""
        if isinstance(source, f.Operation) and source.operator == "range":
            label = self.say(_("No."))
        if label or len(items := self.enclosed(source)) > _LONGEST_MEANING:
            return label or self.say(_("the entry"))
        return self.say(_("entry of {items}", items=items))

    def enclosed(self, part: f.Expression) -> str:
        """So that it can stand anywhere."""
        product = f.Operation(part.place, part.type, "*", ())
        return f"({self.phrase(part)})" if needs_brackets(product, 1, part) else self.phrase(part)

    def phrase(self, part: f.Expression) -> str:
        return self.say(self._phrase(part))

    def _phrase(self, part: f.Expression) -> object:
        words, phrase = self.words, self.phrase
        match part:
            case f.Fit() | f.Guard():
                return phrase(part.subject)
            case f.Constant():
                return words.phrase(part.data, part.type)
            case f.Local():
                return self.local(part)
            case f.ValueRead():
                return _with(self.value_label(part.name), list(map(phrase, part.keys)))
            case f.Field(record=record):
                assert isinstance(record.type, t.Record | t.Counts)
                return f"{self.enclosed(record)} › {words.field_labels(record.type)[part.name]}"
            case f.Operation():
                return self._operation(part)
            case f.Within():
                return self.within(part, self.enclosed(part.subject))
            case f.Conditional():
                a, b = self.enclosed(part.then), self.enclosed(part.otherwise)
                return _("{a} in case {test}, else {b}", a=a, test=phrase(part.condition), b=b)
            case f.Call():
                return _with(self.title(part.rule), list(map(phrase, part.arguments)))
            case f.Build():
                labels, values = words.field_labels(part.type), map(phrase, part.values)
                fields = [f"{labels[n]}: {v}" for n, v in zip(part.names, values, strict=True)]
                if part.base:
                    return _with(self.say(_("{a}, changed", a=phrase(part.base))), fields)
                return _with(self.type_label(part.type), fields or [self.say(_("nothing"))])
            case f.Each():
                sources = self.say(_(" beside ")).join(map(self.enclosed, part.sources))
                item = self.type_label(getattr(part.sources[0].type, "item", part.type))
                name, body = item or _("entry"), phrase(part.body)
                each = _("{a} per {item} in {items}", a=body, item=name, items=sources)
                return self.provided(each, part.condition)
            case f.Roll():
                return self._roll(part)
            case f.RollOf(times=times):
                roll = _("a roll of {dice}", dice=phrase(part.roll))
                return _("{n} times {roll}", n=self.enclosed(times), roll=roll) if times else roll
            case f.Draw():
                return _("{n} drawn out of {deck}", n=phrase(part.amount), deck=phrase(part.deck))
            case _:
                assert_never(part)

    def provided(self, wording: object, condition: f.Expression | None) -> object:
        if condition is None:
            return wording
        return _("{a}, provided {test}", a=wording, test=self.phrase(condition))

    def value_label(self, name: str) -> str:
        return self.words.wording(self.words.pack.declared.values[name].about.label)

    def within(self, part: f.Within, subject: str) -> object:
        if part.table:
            return _("{a} has a row in “{table}”", a=subject, table=self.value_label(part.table))
        bounds = part.bounds.each if isinstance(part.bounds, t.Counts) else part.bounds
        limits = allowed(bounds, lambda c: [self.words.phrase(member, c) for member in c.members])
        return _("{a} stays within ({limits})", a=subject, limits=limits)

    def _operation(self, part: f.Operation) -> object:
        match part.operator, tuple(map(bare, part.operands)), part.type:
            case "members", _, t.ListType(item=t.Choice() as choice):
                return f"({self.words.phrase(list(choice.members), part.type)})"
            case "not", (f.Operation() as test,), _ if test.operator in OPPOSITES:
                return self._operation(test._replace(operator=OPPOSITES[test.operator]))
            case "negate", (key,), _ if key.place == part.place:
                return _("the lowest {a}", a=self.enclosed(key))
            case "item", (f.Draw() as draw, _), _ if draw.place == part.place:
                return self.phrase(draw)
        operands = [
            f"({self.phrase(operand)})"
            if part.operator != "list" and needs_brackets(part, position, operand)
            else self.phrase(operand)
            for position, operand in enumerate(part.operands)
        ]
        return operation(part.operator, operands)

    def _roll(self, roll: f.Roll) -> object:
        dice = self.phrase(roll.die)
        if isinstance(roll.die.type, t.Whole):
            dice = self.say(die_name(0)._replace(arguments={"faces": f"({dice})"}))
        if roll.amount:
            dice = f"{self.enclosed(roll.amount)} × {dice}"
        numbers = map(self.enclosed, roll.numbers)
        notes = [self.say(modifier(*each)) for each in zip(roll.modifiers, numbers, strict=True)]
        rolled = _with(self.say(_("a roll of {dice}", dice=dice)), notes)
        return reading(roll.reading, rolled, self.enclosed(roll.threshold or roll.die))


def _with(label: str, details: list[str]) -> str:
    return f"{label} ({'; '.join(details)})" if details else label


def _bound_by(part: f.Part) -> tuple[str, ...]:
    match part:
        case f.Let():
            return (part.name,)
        case f.Each():
            return part.names
        case f.Repeat(item=str(name)) | f.RequireEach(item=name) | f.StepsForEach(item=name):
            return (name,)
        case f.Step(taken=str(name)) | f.RepeatUntil(round=name):
            return (name,)
        case f.Contest():
            return part.round, f.IS_FIRST, "side", "mine", "theirs"
    return ()
