"""A scenario's aim: lines such as `attacker: 30 to 40%` or `mean: under 2`."""

from collections.abc import Callable

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import first_use, some
from regelwerk.compiler.declare.intervals import read_interval
from regelwerk.compiler.declare.scalars import read_fraction, read_truth, read_whole
from regelwerk.compiler.declare.shapes import entries
from regelwerk.compiler.load.slips import shortened
from regelwerk.messages import Message
from regelwerk.model.aims import Aim, Interval
from regelwerk.model.nodes import MapNode, Node, ScalarNode
from regelwerk.model.pack import Declarations
from regelwerk.model.printed_forms import NO_VALUE, folded, without_print
from regelwerk.model.problems import Attempt, Mistake, Problem, closest
from regelwerk.model.source import Place
from regelwerk.model.subjects import AimSubject
from regelwerk.model.types import (
    Choice,
    Counts,
    Fractional,
    Number,
    Record,
    Special,
    Type,
    Whole,
    YesNo,
    fields_of,
    plain_type,
)

MEAN = "mean"
_MEANS = (MEAN, "average", "mittelwert", "mittel", "durchschnitt", "schnitt")
_CHANCE = Fractional(0, 1)


def read_aims(
    scenario: str, node: Node | None, kind: Type, declared: Declarations, problems: list[Problem]
) -> tuple[Aim, ...]:
    """`kind` is of what the scenario asks for."""
    if node is None or (isinstance(node, ScalarNode) and node.text in NO_VALUE):
        return ()
    reader = _Reader(kind, declared, declared.scenarios[scenario].label.wording)
    if not isinstance(node, MapNode):
        cause = _("An aim says what is measured, and after a colon what is wanted of it.")
        remedy = _("Write it as in “aim: {{{line}}}”.", line=reader.sample(node.place))
        raise Mistake("aim-without-measure", node.place, cause, remedy)
    aims: dict[object, Aim] = {}
    for key, place, child in entries(node):
        with Attempt(problems, AimSubject(scenario, folded(key))):
            aim = reader.aim(key, place, child)
            if earlier := aims.get(aim.about):
                cause = _("There is already an aim for “{name}”.", name=earlier.key)
                remedy = _("Keep one of the two. One line can have both ends: “30 to 40%”.")
                raise Mistake("duplicate-key", place, cause, remedy, first_use(earlier.place))
            aims[aim.about] = aim
    return tuple(aims.values())


class _Reader:
    def __init__(self, kind: Type, declared: Declarations, scenario_label: str) -> None:
        self._kind, self._scenario = kind, scenario_label
        plain = plain_type(kind)
        self._numbers = plain if isinstance(plain, Whole | Fractional) else None
        self._labels: dict[str, str] = {}
        if isinstance(kind, Choice):
            self._labels = {n: declared.types[kind.name].labels[n].wording for n in kind.members}
        elif isinstance(kind, Special):
            self._labels = dict(zip(kind.cases, kind.labels, strict=True))

    def sample(self, place: Place) -> Message:
        if isinstance(self._kind, Whole | Fractional):
            return _("mean: under 2")
        if not (self._labels or isinstance(self._kind, YesNo)):
            raise self._unfit(place)
        return _("{name}: 30 to 40%", name=next(iter(self._labels), "yes"))

    def aim(self, key: str, place: Place, node: Node) -> Aim:
        about = self._about(key, place)
        text = node.text.strip() if isinstance(node, ScalarNode) else node.place.text
        if not text:
            cause = _("Nothing says what is wanted of “{name}”.", name=key)
            remedy = _as_a_mean() if about is None else _as_a_chance()
            raise Mistake("not-an-aim", node.place, cause, remedy)
        wanted = self._mean(text, node.place) if about is None else _chance(text, node.place)
        is_bare = wanted.low == wanted.high and not (text[0].isalpha() or text[0] == "=")
        if is_bare and (about is None or wanted.low not in (0, 1)):
            cause = _("“{text}” does not say how near is near enough.", text=text)
            remedy = _("Give two ends with “to”, or put “at least”, “at most” or “exactly” first.")
            raise Mistake("aim-without-room", node.place, cause, remedy)
        return Aim(key, text, about, wanted, place)

    def _about(self, key: str, place: Place) -> str | bool | Interval | None:
        kind, typed = self._kind, folded(key)
        names = {folded(label): name for name, label in self._labels.items()}
        names |= {name: name for name in self._labels}
        if typed in names:
            return names[typed]
        if isinstance(kind, YesNo):
            return read_truth(typed, place)
        if not (self._labels or self._numbers):
            raise self._unfit(place)
        if typed in _MEANS and kind is self._numbers:
            return None
        if numbers := self._numbers:
            found = _interval(without_print(key, numbers), place, self._outcome_reader(place))
            if found:
                return self._within_reach(found, key, place)
        cause = _(
            "“{name}” is nothing that the scenario “{scenario}” can give.",
            name=shortened(key),
            scenario=self._scenario,
        )
        if near := closest(typed, names):
            remedy = _("Did you mean “{name}”?", name=self._labels[names[near]])
        elif self._labels:
            remedy = _("Name one of these: {names}.", names=some([*self._labels.values()]))
        else:
            remedy = _("Write “mean”, a number, or numbers such as “at least 3” or “2 to 4”.")
        raise Mistake("unknown-outcome", place, cause, remedy)

    def _outcome_reader(self, place: Place) -> Callable[[str], Number]:
        if isinstance(numbers := self._numbers, Fractional):
            return lambda text: read_fraction(text, place, numbers)
        return lambda text: read_whole(text, place)

    def _mean(self, text: str, place: Place) -> Interval:
        kind = self._numbers
        assert kind is not None
        scale = Fractional(kind.low, kind.high)
        found = _interval(
            without_print(text, kind), place, lambda n: read_fraction(n, place, scale)
        )
        if found is None or (isinstance(kind, Whole) and "%" in without_print(text, kind)):
            cause = _("“{text}” does not say what the mean should be.", text=shortened(text))
            raise Mistake("not-an-aim", place, cause, _as_a_mean())
        return self._within_reach(found, text, place)

    def _within_reach(self, interval: Interval, text: str, place: Place) -> Interval:
        kind = self._numbers
        assert kind is not None and kind.low is not None and kind.high is not None
        if interval.touches(kind.low, kind.high):
            return interval
        cause = _(
            "“{text}” is out of reach: the scenario “{scenario}” gives {low} to {high}.",
            text=text,
            scenario=self._scenario,
            low=kind.low,
            high=kind.high,
        )
        raise Mistake("aim-out-of-reach", place, cause, _("Choose numbers in that range."))

    def _unfit(self, place: Place) -> Mistake:
        cause = _(
            "An aim needs a number, a choice or yes/no, "
            "which the scenario “{scenario}” does not give.",
            scenario=self._scenario,
        )
        remedy = _("Remove the aim, or choose another rule.")
        if isinstance(self._kind, Record | Counts):
            fields = some([*fields_of(self._kind)])
            remedy = _("Let it ask for one field with “of”: {names}.", names=fields)
        return Mistake("aim-needs-field", place, cause, remedy)


def _chance(text: str, place: Place) -> Interval:
    def share(typed: str) -> Number:
        number = read_fraction(typed, place, _CHANCE)
        if number and not set(typed) & set("%/"):  # 0.5 could be a half, or half a percent
            cause = _("“{text}” is a chance without a percent sign.", text=text)
            raise Mistake("not-an-aim", place, cause, _as_a_chance())
        if not 0 <= number <= 1:
            raise _no_such_chance(text, place)
        return number

    if (found := _interval(text, place, share)) is None:
        cause = _("“{text}” does not say what the chance should be.", text=shortened(text))
        raise Mistake("not-an-aim", place, cause, _as_a_chance())
    if not found.touches(0, 1):
        raise _no_such_chance(text, place)
    return found


def _interval(text: str, place: Place, number: Callable[[str], Number]) -> Interval | None:
    found = read_interval(text, number)
    if found and found.low is not None and found.high is not None and found.low > found.high:
        cause = _("“{text}” runs backwards.", text=text)
        raise Mistake("empty-range", place, cause, _("Write the smaller number first."))
    return found


def _as_a_mean() -> Message:
    return _("Write it as in “2 to 3”, “under 2” or “at least 1.5”.")


def _as_a_chance() -> Message:
    return _("Write it as in “30 to 40%”, “under 5%” or “at least 1/3”.")


def _no_such_chance(text: str, place: Place) -> Mistake:
    cause = _("“{text}” is out of reach: a chance lies from 0 to 100%.", text=text)
    return Mistake("aim-out-of-reach", place, cause, _("Choose numbers in that range."))
