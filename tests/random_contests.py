"""Random contests, each with a plain Python meaning that plays it pair by pair."""

from collections import Counter, namedtuple
from functools import cache

from random_rules import HELPER, SIGNATURE, TOPIC, Formula, RuleMaker, chances_of

CONTEST_TOPIC = TOPIC.replace(
    "values:\n",
    """\
  Side: {label: Side, fields: {hp: {label: HP, type: 0..3}, mark: {label: Mark, type: 0..2}}}
  End:
    label: End
    fields:
      left: {label: Left, type: Side}
      right: {label: Right, type: 0..3}
      marks: {label: Marks, type: 0..4}
      loser: {label: Loser, type: 0..2}
values:
  wound: {label: Wound, by: {hp: 0..3}, type: 0..2, rows: {0: 2, 1: 0, 2: 1, 3: 1}}
""",
)
Side = namedtuple("Side", "hp mark")
End = namedtuple("End", "left right marks loser")
SIDES = [Side(hp, mark) for hp in range(4) for mark in range(3)]
FIELDS = [(), ("left",), ("left", "hp"), ("left", "mark"), ("right",), ("marks",), ("loser",)]
UNFINISHED = "contest_unfinished"
_WOUND = {0: 2, 1: 0, 2: 1, 3: 1}
_OF_SIDE = ("side.hp", "side.mark")

# `play(names, first, second, roll)` gives both sides after the step.
Step = namedtuple("Step", "text play")


def _seeing(names, side):
    return names | {"side": side, "side.hp": side.hp, "side.mark": side.mark}


def alone(becomes):
    def play(names, first, second, roll):
        return tuple(becomes.meaning(_seeing(names, side), roll) for side in (first, second))

    return Step(f"each side becomes {becomes.text}", play)


def exchange(deals, becomes, compares=None):
    def play(names, first, second, roll):
        seen = [_seeing(names, side) for side in (first, second)]
        dealt = [deals.meaning(each, roll) for each in seen]
        taken = dealt[::-1]
        if compares:
            views = zip(dealt, taken, strict=True)
            taken = [compares.meaning(names | {"mine": m, "theirs": t}, roll) for m, t in views]
        return tuple(becomes.meaning(seen[n] | {"got": taken[n]}, roll) for n in (0, 1))

    takes = f"got = {compares.text}" if compares else "got"
    return Step(f"each side deals {deals.text} then takes {takes} and becomes {becomes.text}", play)


# Each of these is safe only for sides that can really meet, and changes its mark by a table.
_CAPPED_LOSS = exchange(
    Formula(
        "[side.hp, roll d2 + wound[side.hp] - 1]",
        lambda v, roll: (v["side.hp"], roll((1, 2)) + _WOUND[v["side.hp"]] - 1),
    ),
    Formula(
        "Side(hp: side.hp - got, mark: wound[side.hp - got])",
        lambda v, roll: Side(v["side.hp"] - v["got"], _WOUND[v["side.hp"] - v["got"]]),
    ),
    Formula("theirs[2] but at most mine[1]", lambda v, roll: min(v["theirs"][1], v["mine"][0])),
)
_HIGHER_MARK = exchange(
    Formula("roll d2", lambda v, roll: roll((1, 2))),
    Formula("side with (mark: got)", lambda v, roll: v["side"]._replace(mark=v["got"])),
    Formula("mine - theirs + 1", lambda v, roll: v["mine"] - v["theirs"] + 1),
)
_MARKS_ADD_UP = exchange(
    Formula("side.mark", lambda v, roll: v["side.mark"]),
    Formula(
        "side with (hp: side.hp - got * wound[side.mark + got + 1] but at least 0)",
        lambda v, roll: v["side"]._replace(
            hp=max(v["side.hp"] - v["got"] * _WOUND[v["side.mark"] + v["got"] + 1], 0)
        ),
    ),
)
_BLOWS = exchange(
    Formula("roll d2", lambda v, roll: roll((1, 2))),
    Formula(
        "side with (hp: side.hp - got but at least 0)",
        lambda v, roll: v["side"]._replace(hp=max(v["side.hp"] - v["got"], 0)),
    ),
)
_NEEDS_B = Formula("2 / b > 1", lambda v, roll: 2 / v["b"] > 1)


class RandomContest:
    def __init__(self, random):
        self.random = random
        self.maker = RuleMaker(random, rolls=random.choice((0, 1, 2, 3)))
        self.stops_without_b = random.random() < 0.3
        # The list to walk, if any, and the steps with their conditions.
        self.lines = [self._line() for _ in range(random.randint(1, 3))]

    def _line(self):
        random, kind = self.random, self.random.random()
        if kind < 0.15:
            return None, [(None, _HIGHER_MARK), (None, _MARKS_ADD_UP)]
        if kind < 0.4:
            return None, [(self._condition(()), random.choice((_CAPPED_LOSS, _BLOWS)))]
        items = self.maker.formula("list", 1, may_roll=False) if kind < 0.55 else None
        bound = ("turn",) if items else ()
        return items, [(self._condition(bound), self._step(bound))]

    def _condition(self, bound):
        if self.stops_without_b and self.random.random() < 0.5:
            return _NEEDS_B
        return self.maker.formula("truth", 1, bound, False) if self.random.random() < 0.3 else None

    def _step(self, bound):
        formula, kind = self.maker.formula, self.random.random()
        if kind < 0.3:
            return alone(self._becomes((*bound, *_OF_SIDE)))
        deals = formula("whole", 1, (*bound, *_OF_SIDE))
        compares = formula("whole", 1, (*bound, "mine", "theirs"), False) if kind < 0.7 else None
        return exchange(deals, self._becomes((*bound, *_OF_SIDE, "got", "got")), compares)

    def _becomes(self, bound):
        loss, mark = (self.maker.formula("whole", 1, bound) for _ in range(2))
        return Formula(
            f"Side(hp: (side.hp - {loss.text} but at least 0) but at most 3, "
            f"mark: ({mark.text} but at least 0) but at most 2)",
            lambda v, roll: Side(
                min(max(v["side.hp"] - loss.meaning(v, roll), 0), 3),
                min(max(mark.meaning(v, roll), 0), 2),
            ),
        )

    @property
    def text(self):
        lines = []
        for items, steps in self.lines:
            lines += [f"for each turn in {items.text}:"] if items else []
            for condition, step in steps:
                when = f"when {condition.text}: " if condition else ""
                lines.append(("  " if items else "") + when + step.text)
        or_b = " or b = 0" if self.stops_without_b else ""
        return (
            f"{HELPER}rule probe({SIGNATURE}, one: Side, two: Side) -> End:\n"
            "  contest between one and two:\n"
            + "".join(f"    {line}\n" for line in lines)
            + f"  until side.hp = 0{or_b}\n"
            "  give End(left: one, right: two.hp, marks: one.mark + two.mark,\n"
            f"    loser: (s.mark for each s in [one, two] where s.hp = 0{or_b})[1])\n"
        )

    def _out(self, names, pair):
        return [side for side in pair if side.hp == 0 or (self.stops_without_b and not names["b"])]

    def _end(self, names, pair):
        one, two = pair
        return End(one, two.hp, one.mark + two.mark, self._out(names, pair)[0].mark)

    def _steps(self, names):
        for items, steps in self.lines:
            for turn in items.meaning(names, None) if items else [None]:
                seen = names | {"turn": turn}
                yield from ((s, seen) for when, s in steps if not when or when.meaning(seen, None))

    def played(self, names, pair, roll):
        for _round in range(1000):
            if self._out(names, pair):
                break
            for step, seen in self._steps(names):
                pair = step.play(seen, *pair, roll)
        return self._end(names, pair) if self._out(names, pair) else UNFINISHED

    def chances(self, names, start, number):
        """Of each end, in numbers of that type. Floats leave out what is less likely than 1e-14."""

        @cache
        def after_round(pair):
            chances = {pair: 1}
            for step, seen in self._steps(names):
                before, chances = chances, Counter()
                for sides, chance in before.items():
                    play = Formula("", lambda v, roll, s=step, p=sides: s.play(v, *p, roll))
                    for after, other in chances_of(play, seen).items():
                        chances[after] += chance * other
            return {after: number(chance) for after, chance in chances.items()}

        ends, playing = Counter(), {start: number(1)}
        for rounds in range(1001):
            before, playing = playing, Counter()
            for pair, chance in before.items():
                if self._out(names, pair):
                    ends[self._end(names, pair)] += chance
                elif rounds == 1000:
                    ends[UNFINISHED] += chance
                else:
                    for after, other in after_round(pair).items():
                        playing[after] += chance * other
            if sum(playing.values()) <= (1e-14 if number is float else 0):
                break
        return ends
