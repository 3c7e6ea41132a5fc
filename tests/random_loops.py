"""Random loops with counted rounds, each with its meaning in plain Python.

A part is its text and a function. The state is two numbers, and every round rolls a fixed number
of two-sided dice, so the reference can list them.
"""

from collections import Counter
from fractions import Fraction
from itertools import product

UNFINISHED = "contest_unfinished"

# Of (a, b, face, round number).
_CHANGES = [
    ("a becomes a + face", lambda a, b, f, n: (a + f, b)),
    ("b becomes b - 1", lambda a, b, f, n: (a, b - 1)),
    ("b becomes a - face", lambda a, b, f, n: (a, a - f)),
    ("b becomes if face is 1 then 0 else b + 1", lambda a, b, f, n: (a, 0 if f == 1 else b + 1)),
    ("b becomes round number", lambda a, b, f, n: (a, n)),
    ("a becomes a + 1 but at most 9", lambda a, b, f, n: (min(a + 1, 9), b)),
]
_CONDITIONS = [
    ("face is 2", lambda a, b, f, n: f == 2),
    ("a is at least 7", lambda a, b, f, n: a >= 7),
    ("b is 2", lambda a, b, f, n: b == 2),
    ("a > b + 4", lambda a, b, f, n: a > b + 4),
    ("round number is 3", lambda a, b, f, n: n == 3),
]
# Of (side, is first, face, round number).
_DEALS = [
    ("roll d2 - 1", lambda s, first, f, n: f - 1),
    ("roll d2 - (if side is a then 0 else 1)", lambda s, first, f, n: f - (not first)),
    ("roll d2 - (if round number < 3 then 1 else 0)", lambda s, first, f, n: f - (n < 3)),
    ("roll d2 but at most side", lambda s, first, f, n: min(f, s)),
]
# Of (mine, theirs, is first, round number).
_TAKES = [
    ("", lambda m, t, first, n: t),
    ("= if mine < theirs then 1 else 0", lambda m, t, first, n: int(m < t)),
    (
        "= if mine < theirs or (mine = theirs and side is not b) then 1 else 0",
        lambda m, t, first, n: int(m < t or (m == t and first)),
    ),
    ("= theirs but at most round number", lambda m, t, first, n: min(t, n)),
]
_OUT = [
    ("side is 0", lambda s, first: s == 0),
    ("side <= (if side is b then 1 else 0)", lambda s, first: s <= (not first)),
]


class _Loop:
    def __init__(self, random, limits):
        self.most, self.is_counted = random.choice(limits), random.random() < 0.5
        self.limit = "" if self.most is None else f" for at most {self.most} rounds"
        self.give = f"give 100 * a + b{' + 10000 * round number' * self.is_counted}"

    def rule(self, highest=10**9):
        return (
            f"rule probe(x: 0..4, y: 0..4) -> -1000000000..{highest}:\n{self.body}  {self.give}\n"
        )

    def _result(self, state, number):
        return 100 * state[0] + state[1] + 10000 * number * self.is_counted

    def is_over_at_once(self, state):
        return False

    def played(self, state, random):
        """The result, and the dice that it took."""
        dice, number, is_over = [], 0, self.is_over_at_once(state)
        while not is_over and number != self.most:
            if (number := number + 1) > 1000:
                return UNFINISHED, dice
            dice += (faces := [random.choice((1, 2)) for _ in range(self.dice)])
            state, is_over = self.after_round(state, faces, number)
        return self._result(state, number), dice

    def chances(self, state):
        """Up to a rest of less than 1e-14."""
        if self.is_over_at_once(state) or self.most == 0:
            return {self._result(state, 0): 1}
        ends, playing = Counter(), {state: Fraction(1)}
        for number in range(1, 1001):
            before, playing = playing, Counter()
            for (state, chance), faces in product(
                before.items(), product((1, 2), repeat=self.dice)
            ):
                after, is_over = self.after_round(state, faces, number)
                if is_over or number == self.most:
                    ends[self._result(after, number)] += chance / 2**self.dice
                else:
                    playing[after] += chance / 2**self.dice
            if sum(playing.values()) < 1e-14:
                return ends
        return ends | {UNFINISHED: sum(playing.values())}


class RandomRepeat(_Loop):
    dice = 1

    def __init__(self, random):
        super().__init__(random, (None, None, 1, 4, 14))
        self.first, self.then, self.otherwise = random.sample(_CHANGES, 3)
        self.when = random.choice(_CONDITIONS)
        self.until = random.sample(_CONDITIONS, 2) + ([] if self.most else _CONDITIONS[:1])
        self.body = (
            f"  let a = x + 0\n  let b = y + 0\n  repeat{self.limit}:\n    let face = roll d2\n"
            f"    {self.first[0]}\n    when {self.when[0]}:\n      {self.then[0]}\n"
            f"    otherwise: {self.otherwise[0]}\n"
            f"  until {' or '.join(text for text, _holds in self.until)}\n"
        )

    def after_round(self, state, faces, number):
        state = self.first[1](*state, *faces, number)
        _text, change = self.then if self.when[1](*state, *faces, number) else self.otherwise
        state = change(*state, *faces, number)
        return state, any(holds(*state, *faces, number) for _text, holds in self.until)


class RandomOpposition(_Loop):
    dice = 2

    def __init__(self, random):
        super().__init__(random, (None, None, 0, 3, 20))
        self.deals, self.takes, self.out = map(random.choice, (_DEALS, _TAKES, _OUT))
        self.tires = random.random() < 0.4
        self.body = (
            f"  let a = x\n  let b = y\n  contest between a and b{self.limit}:\n"
            + "    when round number is 2: each side becomes side - 1\n" * self.tires
            + f"    each side deals {self.deals[0]} then takes got {self.takes[0]}\n"
            f"    and becomes side - got but at least 0\n  until {self.out[0]}\n"
        )

    def is_over_at_once(self, state):
        return self.out[1](state[0], True) or self.out[1](state[1], False)

    def after_round(self, state, faces, number):
        a, b = (side - (self.tires and number == 2) for side in state)
        of_a = self.deals[1](a, True, faces[0], number)
        of_b = self.deals[1](b, False, faces[1], number)
        a -= self.takes[1](of_a, of_b, True, number)
        b -= self.takes[1](of_b, of_a, False, number)
        state = max(a, 0), max(b, 0)
        return state, self.is_over_at_once(state)
