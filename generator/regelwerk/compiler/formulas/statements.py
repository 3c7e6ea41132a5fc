"""The statements of a rule."""

from collections.abc import Set

from regelwerk.compiler.formulas.compounds import bind_item, check_source
from regelwerk.compiler.formulas.contests import check_contest
from regelwerk.compiler.formulas.kinds import NOT_NEGATIVE, YES_NO, fitted
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.requirements import check_requirement, gathered
from regelwerk.compiler.formulas.rounds import check_repeat_until
from regelwerk.compiler.formulas.scope import Scope
from regelwerk.model.formulas import Branch, Constant, Give, Let, Repeat, Statement
from regelwerk.model.problems import AlreadyReported, Mistake
from regelwerk.model.types import Counts, Type


def check_body(scope: Scope, block: Phrase, result: Type) -> tuple[Statement, ...]:
    """Reports each faulty statement, then raises AlreadyReported."""
    loops = block.find("repeat_times", "repeat_each")
    folded = {str(loop.parts[1]) for loop in loops}
    folded |= {str(change.parts[0]) for change in block.find("change")}
    sides = {str(name) for contest in block.find("contest") for name in contest.parts[:2]}
    return _Body(scope, result, folded, sides).block(block)


class _Body:
    def __init__(self, scope: Scope, result: Type, folded: Set[str], sides: Set[str]) -> None:
        self.scope = scope
        self.result = result
        self.folded = folded
        self.sides = sides

    def block(self, block: Phrase) -> tuple[Statement, ...]:
        statements, phrases = [], gathered(self.scope, block.parts)
        with self.scope.inner():
            self.scope.descend(block)
            for phrase in phrases:
                try:
                    statements.append(self._statement(phrase))
                except (Mistake, AlreadyReported) as failure:
                    if isinstance(failure, Mistake):
                        self.scope.pack.problems.append(failure.problem)
                    if phrase.form == "let":
                        self.scope.locals[str(phrase.parts[0])] = None
        if len(statements) < len(phrases):
            raise AlreadyReported
        return tuple(statements)

    def _statement(self, phrase: Phrase) -> Statement:
        scope, parts = self.scope, phrase.parts
        place = scope.place(phrase)
        match phrase.form:
            case "give":
                return Give(place, scope.check_fit(parts[0], self.result))
            case "let":
                return self._let(phrase)
            case "require" | "require_all":
                return check_requirement(scope, phrase)
            case "branch":
                return Branch(place, scope.check_kind(parts[0], YES_NO), self.block(parts[1]))
            case "repeat_until":
                return check_repeat_until(scope, phrase, self._let)
            case "contest":
                return check_contest(scope, phrase)
            case "repeat_times" | "repeat_each":
                return self._repeat(phrase)
        raise NotImplementedError(phrase.form)

    def _let(self, phrase: Phrase) -> Let:
        scope = self.scope
        name, annotation, formula = phrase.parts
        if annotation:
            kind = scope.read_type(annotation.parts[0])
            value = scope.check_fit(formula, kind)
        else:
            value = scope.check(formula)
            kind = value.type
            if name in self.sides and isinstance(kind, Counts):
                kind = scope.declared.types[kind.name].type
                value = fitted(value, kind)
            elif name in self.folded or (name in self.sides and isinstance(value, Constant)):
                kind = scope.pack.loosened(kind)
        return Let(scope.place(phrase), scope.bind(name, kind).name, kind, value)

    def _repeat(self, phrase: Phrase) -> Repeat:
        scope = self.scope
        over, name, formula = phrase.parts
        target = scope.changeable(name)
        with scope.inner():
            if phrase.form == "repeat_times":
                item, source = None, scope.check_fit(over, NOT_NEGATIVE)
            else:
                item_name, source, items = check_source(scope, over)
                item = bind_item(scope, item_name, items)
            value = scope.check_fit(formula, target.type)
        return Repeat(scope.first_line(phrase), item, source, target, value)
