"""An explanation as an outline for people. A contest is cut down to what changes it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from regelwerk.play.explanations import _
from regelwerk.play.explanations import steps as s
from regelwerk.play.explanations.recorder import CUT_OFF
from regelwerk.play.explanations.step_text import Phrases
from regelwerk.wording.describer import Describer


class Line(NamedTuple):
    depth: int
    text: str
    is_heading: bool = False


def tell(explanation: s.Explanation, words: Describer) -> list[Line]:
    """Up to the result or refusal, which the caller shows as it would without steps."""
    phrases, call = Phrases(words), explanation.call
    lines = [Line(0, phrases.heading(call), True)]
    for name, value in call.inputs.items():
        label = phrases.input_label(call, name)
        title = name if label == name else f"{label} ({name})"
        lines.append(Line(1, f"{title}: {phrases.value(value)}"))
    if call.steps:
        lines += [Line(0, ""), *_Teller(phrases).steps(call.steps, 1)]
    if not explanation.is_complete:
        lines.append(Line(1, f"… {phrases.say(CUT_OFF)}"))
    return lines


class _Teller:
    def __init__(self, phrases: Phrases) -> None:
        self._phrases = phrases
        self._say = phrases.say
        self._told: set[tuple[type, str]] = set()

    def steps(self, steps: Sequence[s.Step], depth: int) -> Iterator[Line]:
        phrases = self._phrases
        for step in steps:
            match step:
                case s.Called():
                    yield from self._call(step, depth)
                case s.Read() | s.RowSought():
                    yield from self._once(step, depth)
                case s.Rolled():
                    yield Line(depth, phrases.rolled(step))
                case s.RolledSymbols():
                    yield Line(depth, phrases.rolled_symbols(step))
                case s.Drawn():
                    yield Line(depth, phrases.drawn(step))
                case s.Named():
                    yield Line(depth, phrases.named(step))
                case s.Decided():
                    yield Line(depth, phrases.decided(step))
                case s.Round():
                    yield Line(depth, self._say(_("Round {number}", number=step.number)), True)
                    yield from self.steps(step.steps, depth + 1)
                case s.Contested():
                    yield from self._contest(step, depth)

    def _once(self, step: s.Read | s.RowSought, depth: int) -> Iterator[Line]:
        key = (type(step), step.path if isinstance(step, s.Read) else step.name)
        if key not in self._told:
            self._told.add(key)
            phrases = self._phrases
            yield Line(
                depth, phrases.read(step) if isinstance(step, s.Read) else phrases.sought(step)
            )

    def _call(self, call: s.Called, depth: int) -> Iterator[Line]:
        phrases = self._phrases
        key = (s.Called, repr((call.rule, [given.data for given in call.inputs.values()])))
        if call.result and key in self._told and not phrases.pack.rules[call.rule].rolls:
            again = _("{label}, as above", label=phrases.rule_label(call))
            inputs = f" ({phrases.inputs(call)})" if call.inputs else ""
            yield Line(depth, f"{self._say(again)}{inputs} → {phrases.value(call.result)}")
            return
        self._told.add(key)
        yield Line(depth, phrases.heading(call))
        if call.inputs:
            yield Line(depth + 1, self._say(_("With {inputs}", inputs=phrases.inputs(call))))
        yield from self.steps(call.steps, depth + 1)
        if call.result:
            yield Line(depth + 1, f"→ {phrases.value(call.result)}")

    def _contest(self, contest: s.Contested, depth: int) -> Iterator[Line]:
        first, second = contest.sides
        title = _("Contest between “{first}” and “{second}”", first=first, second=second)
        yield Line(depth, self._say(title), True)
        for name, side in contest.sides.items():
            yield Line(depth + 1, f"{name}: {self._phrases.value(side)}")
        yield from self._brief(contest.steps, depth + 1)

    def _brief(self, steps: Sequence[s.Step], depth: int) -> Iterator[Line]:
        """Dice, values not yet told, changes of the sides, and a requirement that fails."""
        for step in steps:
            match step:
                case s.Round():
                    yield Line(depth - 1, self._say(_("Round {number}", number=step.number)), True)
                    quiet = [Line(depth, self._say(_("Nothing changes.")))]
                    lines = list(self._round(step, depth))
                    yield from lines if lines or _is_broken_off(step) else quiet
                case s.Phase():
                    if lines := list(self._brief(step.steps, depth + 1)):
                        yield from (Line(depth, self._name(step) or step.formula), *lines)
                case s.Turn():
                    yield from self._turn(step, depth)
                case s.Called():
                    yield from self._brief_call(step, depth)
                case s.Named() | s.RowSought() | s.Decided(refusal=None) | s.Decided(holds=True):
                    pass
                case _:
                    yield from self.steps([step], depth)

    def _round(self, played: s.Round, depth: int) -> Iterator[Line]:
        """A round's only step needs no title, unless it has a name."""
        match played.steps:
            case [s.Phase() as only, *rest] if not self._name(only) and not any(
                isinstance(step, s.Phase) for step in rest
            ):
                return self._brief([*only.steps, *rest], depth)
        return self._brief(played.steps, depth)

    def _brief_call(self, call: s.Called, depth: int) -> Iterator[Line]:
        """A call that rolls once is told with what came of the roll."""
        rolls = [step for step in call.steps if isinstance(step, s.Rolled)]
        lines = list(self._brief(call.steps, depth))
        if len(rolls) == 1 and call.result:
            rolled = Line(depth, self._phrases.rolled(rolls[0]))
            if all(given.type != call.result.type for given in call.inputs.values()):
                told = Line(depth, f"{rolled.text} → {self._phrases.value(call.result)}")
                lines = [told if line == rolled else line for line in lines]
        yield from lines

    def _name(self, phase: s.Phase) -> str:
        if phase.item:
            return self._phrases.value(phase.item)
        turns = [turn for turn in phase.steps if isinstance(turn, s.Turn)]
        calls = [step for turn in turns for step in turn.steps if isinstance(step, s.Called)]
        return self._phrases.rule_label(calls[0]) if calls else ""

    def _turn(self, turn: s.Turn, depth: int) -> Iterator[Line]:
        lines = list(self._brief(turn.steps, depth + 1))
        has_rolled = any(map(_has_dice, turn.steps))
        if summary := self._summary(turn, has_rolled):
            yield from (Line(depth, summary), *lines)
        elif turn.result is None and lines:
            yield from (Line(depth, f"{turn.side}:"), *lines)
        else:
            yield from (line._replace(depth=line.depth - 1) for line in lines)

    def _summary(self, turn: s.Turn, has_rolled: bool) -> str:
        phrases, side, result = self._phrases, turn.side, turn.result
        if result is None or turn.before is None:
            return ""
        if turn.action == "is_out":
            return self._say(_("{side}: is out", side=side)) if result.data else ""
        if turn.action == "deals":
            dealt = _("{side}: deals {dealt}", side=side, dealt=phrases.value(result))
            return self._say(dealt) if has_rolled else ""
        if result.data == turn.before.data:
            return self._say(_("{side}: unchanged", side=side)) if has_rolled else ""
        change = phrases.value(result, turn.before)
        if turn.taken is None:
            return f"{side} → {change}"
        taken = phrases.value(turn.taken)
        return self._say(
            _("{side}: takes {taken} → {change}", side=side, taken=taken, change=change)
        )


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
