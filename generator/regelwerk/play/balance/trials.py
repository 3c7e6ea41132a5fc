"""Answers one scenario under one setting, and keeps all that the next setting can use again."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from regelwerk.compiler.pipeline import Checked, check_pack
from regelwerk.compiler.settings import SettingChecker
from regelwerk.compiler.text.labels import Labeller
from regelwerk.messages import LANGUAGES, ByLanguage
from regelwerk.model.effects import guards_in
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.source import PackFiles
from regelwerk.model.types import Data
from regelwerk.play.balance import _
from regelwerk.play.balance.loaded_values import LoadedValues
from regelwerk.play.balance.points import NoOdds, Setting
from regelwerk.play.balance.reads import ReadWatch
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.effort import Progress, TooMuchWork
from regelwerk.play.odds.question import Odds, Question, Refused
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.wording.describer import Describer

Answer = Odds | NoOdds
_Items = tuple[tuple[CellPath, Data], ...]
_CHECKS_KEPT = 256
_TOO_MUCH_WORK = "too_much_work"
_Code = tuple[Calculator, LoadedValues]


class Trials:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._checker = SettingChecker(pack)
        self._checked: Callable[..., Checked] = lru_cache(_CHECKS_KEPT)(self._check)
        self._code: dict[tuple[str, tuple[str, ...]], _Code] = {}
        self._answers: dict[str, tuple[_Items, Answer]] = {}

    def __reduce__(self) -> tuple[Callable[..., "Trials"], tuple[object, ...]]:
        """Another process starts from the files."""
        return _reopened, (self.pack.files, self.pack.declared.applied)

    def with_reads(self, scenario: str, progress: Progress) -> tuple[Answer, list[CellPath]]:
        """The odds as they are, and the cells that were read for them."""
        part = excerpt(self.pack, [rule := self.pack.scenarios[scenario].rule])
        watch = ReadWatch(part, rule)
        with watch.watching():
            answer = self._answer(Calculator(part, watch.added_to), scenario, progress)
        return answer, watch.cells()

    def answer(self, scenario: str, setting: Setting, progress: Progress) -> Answer:
        pack, problems = self._checked(tuple(setting.items()))
        if pack is None:
            why = Labeller(self.pack.declared, self.pack.wording).for_forms(problems[0].cause)
            return NoOdds(problems[0].code, why, is_invalid=True)
        rule = pack.scenarios[scenario].rule
        read = tuple(i for i in setting.items() if i[0].value in self._checker.values_read[rule])
        if (last := self._answers.get(scenario)) and last[0] == read:
            return last[1]
        answer = self._answer(self._calculator(pack, rule), scenario, progress)
        if isinstance(answer, NoOdds) and answer.reason != _TOO_MUCH_WORK:
            # The loaded refusal may quote the values of another setting.
            return self._answer(Calculator(excerpt(pack, [rule])), scenario, progress)
        self._answers[scenario] = read, answer
        return answer

    def _check(self, items: _Items) -> Checked:
        cells = self.pack.declared.cells
        changes = {path: data for path, data in items if data != cells[path].data}
        return self._checker.checked(changes) if changes else Checked(self.pack, [])

    def _calculator(self, pack: Pack, rule: str) -> Calculator:
        """Values do not show in a rule's code, but they decide which bounds it has to guard."""
        guards = () if pack.rules is self.pack.rules else guards_in(pack)
        key = rule, tuple(f"{g.bound.name} {g.place} {g.bound.wanted}" for g in guards)
        if key not in self._code:
            calculator = Calculator(excerpt(pack, [rule]))
            self._code[key] = calculator, LoadedValues(calculator.game, self._checker.values_read)
        calculator, values = self._code[key]
        values.take_from(pack)
        return calculator

    def _answer(self, calculator: Calculator, name: str, progress: Progress) -> Answer:
        scenario = self.pack.scenarios[name]
        try:
            question = Question(scenario.rule, scenario.given, scenario.of)
            return calculator.odds(question, progress=progress)
        except TooMuchWork as excess:
            assert excess.bottleneck
            place = excess.bottleneck.sentence
            told = tuple((one, place(Describer(self.pack, one)).render(one)) for one in LANGUAGES)
            cause = ByLanguage(told[0][1], told)
            text = _("These odds are too much work to calculate. {cause}", cause=cause)
            return NoOdds(_TOO_MUCH_WORK, text)
        except Refused as refused:
            words = (Describer(self.pack, language) for language in LANGUAGES)
            texts = tuple((each.language, each.refusal(refused.messages)) for each in words)
            return NoOdds(refused.reason, ByLanguage(texts[0][1], texts))


def _reopened(files: PackFiles, house_rules: Sequence[str]) -> Trials:
    pack = check_pack(files, house_rules).pack
    assert pack
    return Trials(pack)
