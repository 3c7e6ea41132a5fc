"""Turns a failing walk into a problem."""

from regelwerk import limits
from regelwerk.compiler.prove import _
from regelwerk.compiler.prove.blame import doubted, places_read, readings_behind, subjects_read
from regelwerk.compiler.prove.path import Doubt, Path
from regelwerk.compiler.prove.witness import Labels, shortened, when
from regelwerk.compiler.text.ranges import allowed
from regelwerk.messages import Message, Name
from regelwerk.model.formulas import Draw, Operation, ValueRead, as_written, children
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Constraint, Declarations, HouseRule, Rule
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import KeySubject, RuleSubject, Subject, ValueSubject
from regelwerk.model.types import Choice, Counts, Special, TableType, Type

LEFT_OPEN = _(
    "No input was found that breaks these bounds, but they are not proved. "
    "The code checks them, so there is nothing to do:"
)


def failure(path: Path, name: str, rule: Rule | None, labels: Labels) -> Problem:
    doubt, declared = path.doubt, path.groundwork.declared
    assert doubt
    body = rule.body if rule else ()
    behind = readings_behind(path, body)
    values = places_read(declared, behind)
    subjects: list[Subject] = [*subjects_read(declared, behind)]
    what, remedy = _what_fails(doubt, declared, labels)
    if values:
        remedy = _(
            "{remedy} It depends on: {paths}.", remedy=remedy, paths=[*map(CellPath, values)]
        )
    cause = _("{what} {when}", what=what, when=when(path, name, rule, labels))
    notes = value_notes(values)
    if doubt.risk == "missing-row":
        assert isinstance(doubt.part, ValueRead)
        table = declared.values[doubt.part.name].about
        notes.append(Note(table.place, _("The table “{name}” is here.", name=table.name)))
        is_first_key = doubt.wanted == declared.values[table.name].type
        row = KeySubject(table.name, write_data(doubt.found))
        subjects.append(row if is_first_key else ValueSubject(CellPath(table.name)))
    subjects += [RuleSubject(call.rule) for call in reversed(path.calls)]
    subjects += [RuleSubject(name), *subjects_read(declared, path.readings)]
    notes += [Note(call.place, _("It is called here.")) for call in path.calls[-1:]]
    place = (doubted(doubt) if doubt.risk == "division-by-zero" else doubt.part).place
    if doubt.risk in ("missing-row", "division-by-zero") and values:
        notes.append(Note(place, _("The formula is here.")))
        return Problem(doubt.risk, notes[0].place, cause, remedy, tuple(notes[1:])).about(*subjects)
    return Problem(doubt.risk, place, cause, remedy, tuple(notes)).about(*subjects)


def value_notes(values: dict[str, Place]) -> list[Note]:
    return [Note(place, _("“{path}” is set here.", path=path)) for path, place in values.items()]


def _what_fails(doubt: Doubt, declared: Declarations, labels: Labels) -> tuple[Message, Message]:
    wanted = doubt.wanted
    if doubt.risk == "number-too-large":
        return (
            _(
                "This grows past {digits} digits or {items} list items.",
                digits=len(str(limits.INTERMEDIATE_NUMBER)) - 1,
                items=limits.LIST_LENGTH,
            ),
            _("Narrow the ranges that go into it."),
        )
    found = shortened(write_data(doubt.found))
    if doubt.risk == "special-case":
        assert isinstance(wanted, Special)
        return (
            _(
                "This can be “{found}”, which is nothing to calculate with.",
                found=labels.data(doubt.found, wanted),
            ),
            _(
                "Tell them apart first: “if {formula} is {case} then … else …”, "
                "or “require {formula} is a number else …”.",
                formula=shortened(as_written(doubt.part)),
                case=doubt.found,
            ),
        )
    if isinstance(wanted, Choice | Counts):
        found = shortened(labels.data(doubt.found, wanted))
    if isinstance(wanted, Constraint):
        text = labels.of(declared.constraints[wanted.name], wanted.name)
        if wanted.record:
            found = shortened(labels.data(doubt.found, wanted.record))
        return (
            _("This can be {found}, against the constraint “{text}”", found=found, text=text),
            _("Rule this case out with “require” or “if”."),
        )
    if isinstance(wanted, TableType):
        assert isinstance(doubt.part, ValueRead)
        return (
            _(
                "The table “{name}” has no row for {key}.",
                name=CellPath(doubt.part.name),
                key=found,
            ),
            _("Add that row and widen the table's “by”, or keep the rule from getting there."),
        )
    if wanted:
        return (
            _(
                "This can be {found} (allowed: {range}).",
                found=found,
                range=range_words(wanted, labels),
            ),
            _("Widen that range, or keep the result in it with “require” or “but at most/least”."),
        )
    if doubt.risk == "not-in-list":
        assert isinstance(doubt.part, Operation)
        found = shortened(labels.data(doubt.found, doubt.part.operands[0].type))
        return (
            _("This can be {found}, which is not in the list.", found=found),
            _("Test “x in list” first, with “require” or “if”."),
        )
    if doubt.risk == "division-by-zero":
        return (
            _("This can divide by 0."),
            _("Leave 0 out of the divisor's range, or handle it with “require” or “if”."),
        )
    if any(
        isinstance(part, Draw) and part.place == doubt.part.place for part in children(doubt.part)
    ):
        return (
            _("There can be nothing left to draw."),
            _("Test “number of” the deck first, with “require” or “if”."),
        )
    return (
        _("The list can lack an item at position {position}.", position=found),
        _("Test “number of” the list first, with “require” or “if”."),
    )


def range_words(kind: Type, labels: Labels) -> Message:
    if isinstance(kind, Counts):
        return _("{range} of each", range=allowed(kind.each))
    return allowed(kind, lambda choice: [labels.members(choice)])


def under_house_rule(problem: Problem, house_rule: HouseRule) -> Problem:
    name = Name(house_rule.name, house_rule.label.key)
    cause = _("With the house rule “{name}”: {cause}", name=name, cause=problem.cause)
    return problem._replace(cause=cause)


def too_much_work(name: str, place: Place) -> Problem:
    return Problem(
        "too-much-work",
        place,
        _("“{name}” can take too many steps.", name=Name(name, f"rule.{name}.label")),
        _("Narrow the ranges that decide how often it repeats, or shorten its lists."),
    )
