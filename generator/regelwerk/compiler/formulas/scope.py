"""What a part of a formula can see, and the way into checking its own parts."""

from collections.abc import Callable, Collection, Iterator, Mapping, Set
from contextlib import contextmanager

from regelwerk import limits
from regelwerk.compiler.declare.names import check_name
from regelwerk.compiler.declare.type_syntax import read_type, too_deep
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.kinds import WHOLE, as_kind, countable, fitted, wrong_kind
from regelwerk.compiler.formulas.parser import Declaration
from regelwerk.compiler.formulas.phrases import Phrase, Token
from regelwerk.model.formulas import Expression, Local, Operation
from regelwerk.model.pack import Declarations, Rule
from regelwerk.model.problems import AlreadyReported, Mistake, Problem, closest, suggestion
from regelwerk.model.source import Place
from regelwerk.model.subjects import NameSubject
from regelwerk.model.types import Choice, Counts, Fractional, ListType, Special, Type, Whole

Form = Callable[["Scope", Phrase, Type | None], Expression]


class PackScope:
    """The names of the whole pack. Rules are added as they are checked, callees first."""

    def __init__(
        self, declared: Declarations, forms: Mapping[str, Form], problems: list[Problem]
    ) -> None:
        self.declared = declared
        self.forms = forms
        self.problems = problems
        self.rules: dict[str, Rule] = {}
        self.rule_names: Set[str] = frozenset()
        self.misspelt: set[str] = set()
        self.choices: dict[str, Choice] = {
            name: named.type
            for name, named in declared.types.items()
            if isinstance(named.type, Choice) and named.type.name == name
        }
        self.choices_with: dict[str, list[str]] = {}
        for name, choice in self.choices.items():
            for member in choice.members:
                self.choices_with.setdefault(member, []).append(name)
        self.specials_with: dict[str, list[str]] = {}
        for name, named in declared.types.items():
            if isinstance(named.type, Special) and named.type.name == name:
                for case in named.type.cases:
                    self.specials_with.setdefault(case, []).append(name)

    def loosened(self, kind: Type) -> Type:
        """The type without its ranges."""
        match kind:
            case Whole() | Fractional():
                return type(kind)()
            case Special(plain=Whole() | Fractional() as plain):
                return kind._replace(plain=type(plain)())
            case Choice():
                return self.choices[kind.name]
            case Counts():
                return kind._replace(each=WHOLE)
            case ListType():
                return ListType(self.loosened(kind.item))
        return kind


class Scope:
    def __init__(self, pack: PackScope, declaration: Declaration) -> None:
        self.pack = pack
        self.declared = pack.declared
        self.place = declaration.place
        self.locals: dict[str, Local | None] = {}  # None: its definition is faulty
        self.out_of_sight: Set[str] = frozenset()
        self.sides: tuple[str, ...] = ()  # of the contest that is being checked
        self._kinds_by_name: dict[str, list[Type]] = {}
        self._depth = 0

    def check(self, phrase: Phrase, hint: Type | None = None) -> Expression:
        """The hint only settles what a member's name, an empty list or `for each` means."""
        self.descend(phrase)
        try:
            return self.pack.forms[phrase.form](self, phrase, hint)
        finally:
            self._depth -= 1

    def check_kind(self, phrase: Phrase, wanted: Type) -> Expression:
        if isinstance(wanted, ListType):
            return as_kind(self.check_list(phrase, wanted)[0], wanted)
        return as_kind(self.check(phrase, wanted), wanted)

    def check_fit(self, phrase: Phrase, wanted: Type) -> Expression:
        return fitted(self.check_kind(phrase, wanted), wanted)

    def check_list(self, phrase: Phrase, hint: Type | None = None) -> tuple[Expression, ListType]:
        return as_list(self.check(phrase, hint))

    def read_type(self, phrase: Phrase) -> Type:
        place = self.place(phrase)
        text = " ".join(place.text.split())
        return read_type(text, place, self.declared.types, self.declared.faulty)

    def named_type(self, name: Token) -> Type:
        types = self.declared.types
        if name in types:
            return types[name].type
        labels = {known: named.about.label.wording for known, named in types.items()}
        raise self.unknown(name, labels)

    def unknown(self, name: Token, labels: Mapping[str, str]) -> Exception:
        word = name.lstrip(".")
        lacks_formula = word in self.declared.headings and word not in self.pack.rule_names
        if lacks_formula or word in self.declared.faulty:
            return AlreadyReported()
        cause = _("“{name}” is not known here.", name=word)
        mistake = Mistake("unknown-name", self.place(name), cause, suggestion(word, labels))
        return mistake.about(NameSubject(word))

    def require_entry(self, name: Token, section: str, entries: Collection[str]) -> None:
        """The YAML must hold the wording for a rule, a refusal or a constraint."""
        if name in entries:
            return
        if name in self.declared.faulty:
            raise AlreadyReported
        unclaimed = [entry for entry in entries if entry not in self.pack.rule_names]
        if near := closest(str(name), unclaimed, cutoff=0.8):
            self.pack.misspelt.add(near)
            remedy = _("“{name}” stands there: spell both alike.", name=near)
        else:
            remedy = _("Add it there, with its wording for the players.")
        cause = _("The YAML has no “{name}” under “{section}:”.", name=name, section=section)
        raise Mistake("missing-entry", self.place(name), cause, remedy)

    def bind(self, name: Token, kind: Type) -> Local:
        place, word = self.place(name), str(name)
        taken = word in self.locals or word in self.declared.values
        self.locals[word] = None
        check_name(word, place, "input")
        if taken:
            raise Mistake(
                "name-taken",
                place,
                _("“{name}” already names something else here.", name=word),
                _("Choose another name."),
            )
        if _list_depth(kind) > limits.TYPE_NESTING:
            raise too_deep(place)
        # Python has one type for a name in a whole function, so another kind gets another name.
        kinds = self._kinds_by_name.setdefault(word, [])
        spelling = repr(self.pack.loosened(kind)) if kinds else ""
        same = (n for n, k in enumerate(kinds) if repr(self.pack.loosened(k)) == spelling)
        number = next(same, len(kinds))
        kinds[number : number + 1] = [kind]
        local = Local(place, kind, f"{word}__{number + 1}" if number else word)
        self.locals[word] = local
        return local

    def changeable(self, name: Token) -> Local:
        if name not in self.locals:
            raise self.unknown(name, dict.fromkeys(self.locals, ""))
        if (local := self.locals[name]) is None:
            raise AlreadyReported
        return local._replace(place=self.place(name))

    def first_line(self, phrase: Phrase) -> Place:
        place = self.place(phrase)
        return place._replace(end=place.start + len(place.text.splitlines()[0]))

    @contextmanager
    def inner(self) -> Iterator[None]:
        """Names bound inside are gone afterwards."""
        saved = dict(self.locals), self.out_of_sight, self.sides, self._depth
        try:
            yield
        finally:
            self.locals, self.out_of_sight, self.sides, self._depth = saved

    def descend(self, phrase: Phrase) -> None:
        if self._depth >= limits.FORMULA_NESTING:
            raise Mistake(
                "formula-too-deep",
                self.place(phrase),
                _("This formula has more than {limit} levels.", limit=limits.FORMULA_NESTING),
                _("Give its parts names with “let”."),
            )
        self._depth += 1


def _list_depth(kind: Type) -> int:
    return 1 + _list_depth(kind.item) if isinstance(kind, ListType) else 0


def as_list(expression: Expression) -> tuple[Expression, ListType]:
    kind = expression.type
    if isinstance(kind, Counts):
        units = ListType(kind.choice)
        return Operation(expression.place, units, "units", (countable(expression, kind),)), units
    if isinstance(kind, ListType):
        return expression, kind
    raise wrong_kind(expression, _("a list"))
