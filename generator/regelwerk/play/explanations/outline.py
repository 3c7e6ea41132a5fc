"""An explanation as an outline for people. A contest is cut down to what changes it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from regelwerk.model import formulas as f
from regelwerk.model.types import Record
from regelwerk.play.explanations import _
from regelwerk.play.explanations import steps as s
from regelwerk.play.explanations.recorder import CUT_OFF
from regelwerk.play.explanations.step_text import Phrases
from regelwerk.wording.describer import Describer
from regelwerk.wording.sentences import Line
from regelwerk.wording.sentences.calculations import calculation, capitalised, is_told, question
from regelwerk.wording.sentences.operators import bare
from regelwerk.wording.sentences.terms import Terms

_CHANCE = s.Rolled | s.RolledSymbols | s.Drawn


def tell(explanation: s.Explanation, words: Describer) -> list[Line]:
    """The call and its steps, up to the result or refusal, which the caller shows."""
    phrases, call = Phrases(words), explanation.call
    terms = Terms(words, words.pack.rules[call.rule])
    lines = [Line(0, phrases.heading(call, terms.title(call.rule)), True)]
    lines += [Line(1, f"{terms.given[n]}: {phrases.value(v)}") for n, v in call.inputs.items()]
    steps = steps_told(explanation, words)
    return [*lines, Line(0, ""), *steps] if steps else lines


def steps_told(explanation: s.Explanation, words: Describer, most: int | None = None) -> list[Line]:
    """With more than `most` lines, they end after a whole round if there is one, and say so."""
    terms = Terms(words, words.pack.rules[explanation.call.rule])
    teller = _Teller(Phrases(words), terms, set(), {}, {})
    lines: list[Line] = []
    for line in teller.steps(explanation.call.steps, 1):
        if len(lines) == most:
            break
        lines.append(line)
    else:
        if explanation.is_complete:
            return lines
    for index in reversed(range(len(lines))):
        if (number := teller.rounds.get(lines[index], 0)) > 1:
            notice = _(
                "The steps end after round {number} because they would get too long. "
                "The result is that of all rounds.",
                number=number - 1,
            )
            return [*lines[:index], Line(1, f"… {terms.say(notice)}", True)]
    return [*lines, Line(1, f"… {terms.say(CUT_OFF)}", True)]


def ending(explanation: s.Explanation, words: Describer) -> list[Line]:
    """The result, or why there is none."""
    if result := explanation.call.result:
        said = [_("Result: {result}", result=words.phrase(*result, "; "))]
    else:
        reasons = (words.refusal(each.messages) for each in explanation.outcome.broken)
        said = [_("No result: {reason}", reason=reason) for reason in reasons]
    return [Line(1, each.render(words.language), True) for each in said]


class _Teller(NamedTuple):
    """For the steps of one call. All tellers of an explanation share the last three fields."""

    phrases: Phrases
    terms: Terms
    told: set[tuple[type, str]]
    rounds: dict[Line, int]
    callees: dict[tuple[int, int], Terms]

    def steps(self, steps: Sequence[s.Step], depth: int) -> Iterator[Line]:
        phrases, terms = self.phrases, self.terms
        for index, step in enumerate(steps):
            match step:
                case s.Called():
                    yield from self._call(step, depth)
                case s.Calculated():
                    yield Line(depth, self._calculated(step, steps[index + 1 : index + 2]))
                case s.Read() | s.RowSought():
                    yield from self._once(step, depth)
                case s.Rolled():
                    yield Line(depth, phrases.rolled(step))
                case s.RolledSymbols():
                    yield Line(depth, phrases.rolled_symbols(step))
                case s.Drawn():
                    yield Line(depth, phrases.drawn(step))
                case s.Named(part=f.Let() as let):
                    title, needs_introducing = terms.let(let)
                    if needs_introducing and not isinstance(bare(let.value), f.ValueRead):
                        yield Line(depth, f"{title}: {phrases.value(step.value)}")
                case s.Named(part=part):
                    assert not isinstance(part, f.Let)
                    name, value = terms.phrase(part.target), phrases.value(step.value)
                    yield Line(
                        depth, terms.say(_("{name} is now: {value}", name=name, value=value))
                    )
                case s.Decided():
                    yield from (Line(depth, text) for text in self._decided(step))
                case s.Round():
                    yield self._round_heading(step, depth)
                    yield from self.steps(step.steps, depth + 1)
                case s.Contested():
                    yield from self._contest(step, depth)
                case s.Turn() | s.Phase():
                    pass  # only contests have them
                case _:
                    assert_never(step)

    def _calculated(self, step: s.Calculated, following: Sequence[s.Step]) -> str:
        text = calculation(self.terms, step)
        match following:
            case [s.Decided(refusal=str(), part=test)] if bare(test) is step.part:
                return self._required(text)
        return text

    def _decided(self, step: s.Decided) -> Iterator[str]:
        """Unless the lines before have answered it. No question is asked in the negative."""
        test, holds = bare(step.part), step.holds
        if step.refusal and not is_told(test):
            yield self._required(question(self.terms, self.terms.phrase(test), holds))
            return
        while isinstance(test, f.Operation) and test.operator == "not":
            test, holds = bare(test.operands[0]), not holds
        if not is_told(test) and not isinstance(test, f.Call):
            yield question(self.terms, self.terms.phrase(test), holds)

    def _required(self, test: str) -> str:
        return self.terms.say(_("Requirement: {test}", test=test))

    def _round_heading(self, played: s.Round, depth: int) -> Line:
        line = Line(depth, self.terms.say(_("Round {number}", number=played.number)), True)
        self.rounds[line] = played.number
        return line

    def _once(self, step: s.Read | s.RowSought, depth: int) -> Iterator[Line]:
        key = (type(step), step.path if isinstance(step, s.Read) else step.name)
        if key not in self.told:
            self.told.add(key)
            phrases = self.phrases
            yield Line(
                depth, phrases.read(step) if isinstance(step, s.Read) else phrases.sought(step)
            )

    def _inside(self, call: s.Called) -> "_Teller":
        assert call.part
        key = id(self.terms), id(call.part)
        if key not in self.callees:
            self.callees[key] = self.terms.inside(call.part)
        return self._replace(terms=self.callees[key])

    def _call(self, call: s.Called, depth: int) -> Iterator[Line]:
        phrases, say, inner = self.phrases, self.terms.say, self._inside(call)
        title = self.terms.title(call.rule)
        inputs = ", ".join(
            f"{inner.terms.given[name]}: "
            + ("({})" if isinstance(value.type, Record) else "{}").format(phrases.value(value))
            for name, value in call.inputs.items()
        )
        key = (s.Called, repr((call.rule, [given.data for given in call.inputs.values()])))
        if call.result and key in self.told and not phrases.pack.rules[call.rule].rolls:
            again = say(_("{label}, as above", label=title)) + (f" ({inputs})" if inputs else "")
            yield Line(depth, f"{again} → {phrases.value(call.result)}")
            return
        self.told.add(key)
        yield Line(depth, phrases.heading(call, title))
        if inputs:
            yield Line(depth + 1, say(_("With {inputs}", inputs=inputs)))
        yield from inner.steps(call.steps, depth + 1)
        if call.result:
            yield Line(depth + 1, f"→ {phrases.value(call.result)}")

    def _contest(self, contest: s.Contested, depth: int) -> Iterator[Line]:
        names = {
            side.name: self.terms.phrase(side) for side in (contest.part.first, contest.part.second)
        }
        first, second = names.values()
        title = _("Contest: {first} against {second}", first=first, second=second)
        yield Line(depth, self.terms.say(title), True)
        for name, side in contest.sides.items():
            yield Line(depth + 1, f"{names[name]}: {self.phrases.value(side)}")
        yield from self._brief(contest.steps, depth + 1, names)

    def _brief(
        self, steps: Sequence[s.Step], depth: int, names: dict[str, str], *, counts: bool = False
    ) -> Iterator[Line]:
        """Dice and what is made of them, new values, changes of the sides, and a refusal."""
        for index, step in enumerate(steps):
            counts = counts or isinstance(step, _CHANCE)
            match step:
                case s.Round():
                    yield self._round_heading(step, depth - 1)
                    quiet = [Line(depth, self.terms.say(_("Nothing changes.")))]
                    lines = list(self._round(step, depth, names))
                    yield from lines if lines or _is_broken_off(step) else quiet
                case s.Phase():
                    if lines := list(self._brief(step.steps, depth + 1, names)):
                        yield from (Line(depth, self._name(step) or self._nameless(index)), *lines)
                case s.Turn():
                    yield from self._turn(step, depth, names)
                case s.Called():
                    yield from self._brief_call(step, depth, names)
                case s.Calculated() if not counts or isinstance(step.part, f.Build):
                    pass
                case s.Named() | s.RowSought() | s.Decided(refusal=None) | s.Decided(holds=True):
                    pass
                case _:
                    yield from self.steps([step], depth)

    def _nameless(self, index: int) -> str:
        return self.terms.say(_("Next step") if index else _("First step"))

    def _round(self, played: s.Round, depth: int, names: dict[str, str]) -> Iterator[Line]:
        """A round's only step needs no title, unless it has a name."""
        match [step for step in played.steps if isinstance(step, s.Phase)]:
            case [only] if not self._name(only):
                steps = [i for o in played.steps for i in (only.steps if o is only else [o])]
                return self._brief(steps, depth, names)
        return self._brief(played.steps, depth, names)

    def _brief_call(self, call: s.Called, depth: int, names: dict[str, str]) -> Iterator[Line]:
        """A call that rolls ends with what came of it."""
        yield from self._inside(call)._brief(call.steps, depth, names)
        result = call.result
        if result and any(isinstance(step, _CHANCE) for step in call.steps):
            is_change = any(given.type == result.type for given in call.inputs.values())
            yield from [] if is_change else [Line(depth, f"→ {self.phrases.value(result)}")]

    def _name(self, phase: s.Phase) -> str:
        if phase.item:
            return self.phrases.value(phase.item)
        turns = [turn for turn in phase.steps if isinstance(turn, s.Turn)]
        calls = [step.rule for turn in turns for step in turn.steps if isinstance(step, s.Called)]
        return next((self.terms.title(c) for c in calls if self.phrases.pack.rules[c].heading), "")

    def _turn(self, turn: s.Turn, depth: int, names: dict[str, str]) -> Iterator[Line]:
        side, has_rolled = capitalised(names[turn.side]), any(map(_has_dice, turn.steps))
        summary = self._summary(turn, side, has_rolled)
        counts = (bool(summary) and turn.action != "is_out") or turn.action == "compares"
        lines = list(self._brief(turn.steps, depth + 1, names, counts=counts))
        if summary:
            yield from (Line(depth, summary), *lines)
        elif lines and (turn.result is None or turn.action == "compares"):
            yield from (Line(depth, f"{side}:"), *lines)
        else:
            yield from (line._replace(depth=line.depth - 1) for line in lines)

    def _summary(self, turn: s.Turn, side: str, has_rolled: bool) -> str:
        phrases, say, result = self.phrases, self.terms.say, turn.result
        if result is None or turn.before is None:
            return ""
        if turn.action == "is_out":
            return say(_("{side}: is out", side=side)) if result.data else ""
        if turn.action == "deals":
            dealt = _("{side}: deals {dealt}", side=side, dealt=phrases.value(result))
            return say(dealt) if has_rolled else ""
        if result.data == turn.before.data:
            return say(_("{side}: unchanged", side=side)) if has_rolled else ""
        change = phrases.value(result, turn.before)
        if turn.taken is None:
            return f"{side} → {change}"
        taken = phrases.value(turn.taken)
        return say(_("{side}: takes {taken} → {change}", side=side, taken=taken, change=change))


def _is_broken_off(step: s.Step) -> bool:
    if isinstance(step, s.Turn):
        return step.result is None
    return any(map(_is_broken_off, getattr(step, "steps", ())))


def _has_dice(step: s.Step) -> bool:
    if isinstance(step, s.Rolled | s.RolledSymbols):
        return bool(step.faces)
    if isinstance(step, s.Drawn):
        return bool(step.cards.data)
    return any(map(_has_dice, getattr(step, "steps", ())))
