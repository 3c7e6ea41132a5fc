"""The examples of a pack and of its house rules."""

from collections.abc import Iterator, Mapping, Set
from typing import cast

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.book_choices import passage_of
from regelwerk.compiler.declare.common_mistakes import doubled, some
from regelwerk.compiler.declare.data import Allowance, DataReader
from regelwerk.compiler.declare.expected_refusals import read_refused
from regelwerk.compiler.declare.shapes import entries, items, mapping, scalar, text_at
from regelwerk.compiler.load.documents import Documents
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import Broken, Declarations, Example, Rule
from regelwerk.model.problems import AlreadyReported, Attempt, Mistake, Problem, suggestion
from regelwerk.model.scripts import scripted_members
from regelwerk.model.source import Place
from regelwerk.model.subjects import ExampleSubject
from regelwerk.model.types import BLANK, Choice, Data, ListType, Whole, YesNo


def read_examples(
    documents: Documents,
    declared: Declarations,
    rules: Mapping[str, Rule],
    faulty_rules: Set[str],
    problems: list[Problem],
) -> tuple[Example, ...]:
    """With those of every house rule, applied or not."""
    examples, allowance = [], Allowance()
    for house_rule, section in _sections(documents):
        for name, place, listed in entries(section):
            if name in faulty_rules or (name in declared.faulty and name not in rules):
                continue
            with Attempt(problems):
                rule = public_rule(name, place, rules)
                members = scripted_members(rule, rules)
                for node in items(listed):
                    with Attempt(problems, ExampleSubject(rule.name, call="")):
                        example = _example(
                            rule, members, mapping(node), house_rule, declared, problems, allowance
                        )
                        examples.append(example)
    return tuple(examples)


def _sections(documents: Documents) -> Iterator[tuple[str | None, Node | None]]:
    for document in documents.examples.values():
        yield None, document
    for name, document in documents.house_rules.items():
        yield name, document.entries.get("examples")


def public_rule(name: str, place: Place, rules: Mapping[str, Rule]) -> Rule:
    rule = rules.get(name.lower())
    if rule is None:
        labels = {
            rule.name: rule.heading.about.label.wording for rule in rules.values() if rule.heading
        }
        cause = _("There is no rule “{name}”.", name=shortened(name))
        raise Mistake("unknown-rule", place, cause, suggestion(name, labels))
    if rule.heading is None:
        raise Mistake(
            "example-of-helper",
            place,
            _("“{name}” is a helper, which only other rules can use.", name=name),
            _("Name a rule that uses it instead, or make it a rule."),
        )
    return rule


def _example(
    rule: Rule,
    members: Mapping[str, Choice],
    node: MapNode,
    house_rule: str | None,
    declared: Declarations,
    problems: list[Problem],
    allowance: Allowance,
) -> Example:
    known = len(problems)
    parts = node.entries
    if "intended" in parts:
        parts = _departure(node)
    reader = DataReader(
        declared.types, problems, in_range="refused" not in parts, allowance=allowance
    )
    given = read_given(rule, node, reader, problems)
    dice: tuple[int | str, ...] = ()
    expect = refused = in_book = under = None
    broken: tuple[Broken, ...] = ()
    with Attempt(problems):
        if "in_book" in parts:
            in_book = bool(reader.read(parts["in_book"], YesNo()))
    with Attempt(problems):
        under = passage_of(node, declared)
    with Attempt(problems):
        if items(parts.get("dice")):
            dice = _dice(rule, members, parts["dice"], reader)
    with Attempt(problems) as outcome:
        if "refused" in parts:
            refused, broken = read_refused(parts["refused"], declared, reader)
        else:
            expect = reader.read(parts["expect"], rule.result)
    if outcome.failed or len(problems) > known:
        raise AlreadyReported
    quoted = text_at(node, "quoted") or None
    text = declared.example_texts.get(parts["text"].place) if "text" in parts else None
    if in_book is None and (under or text):
        in_book = True
    return Example(
        rule.name, node.place, node, given, dice, expect, refused, quoted, house_rule, in_book
    )._replace(broken=broken, under=under, text=text)


def _departure(example: MapNode) -> dict[str, Node]:
    """The example's parts, with the intended outcome in place of the document's."""
    if "quoted" not in example.entries:
        raise Mistake(
            "intended-without-quote",
            example.key_places["intended"],
            _("Only a quoted example can depart from the document."),
            _("Remove “intended”, and change “expect” itself."),
        )
    parts = {key: part for key, part in example.entries.items() if key not in ("expect", "refused")}
    return parts | mapping(example.entries["intended"]).entries


def read_given(
    rule: Rule, owner: MapNode, reader: DataReader, problems: list[Problem]
) -> dict[str, Data]:
    node = owner.entries.get("given")
    given: dict[str, Data] = {}
    places: dict[str, Place] = {}
    written = 0
    for typed, place, child in entries(node):
        written += 1
        with Attempt(problems):
            name = _input(typed, place, rule)
            if name in places:
                raise doubled(name, place, places[name])
            places[name] = place
            given[name] = reader.read(child, rule.parameters[name])
    if written < len(rule.parameters):
        missing = [name for name in rule.parameters if name not in places]
        cause = _("These inputs are missing: {names}.", names=some(missing))
        remedy = _("Add them under “given”, as in “{name}: …”.", name=missing[0])
        problems.append(Problem("missing-input", (node or owner).place, cause, remedy))
    return {name: given[name] for name in rule.parameters if name in given}


def _input(typed: str, place: Place, rule: Rule) -> str:
    if typed.lower() in rule.parameters:
        return typed.lower()
    texts = rule.heading.inputs if rule.heading else {}
    labels = {name: texts[name].wording if name in texts else "" for name in rule.parameters}
    cause = _("The rule “{rule}” has no input “{name}”.", rule=rule.name, name=shortened(typed))
    raise Mistake("unknown-input", place, cause, suggestion(typed, labels))


def _dice(
    rule: Rule, members: Mapping[str, Choice], node: Node, reader: DataReader
) -> tuple[int | str, ...]:
    if not rule.rolls:
        raise Mistake(
            "dice-not-rolled",
            node.place,
            _("The rule “{rule}” rolls no dice.", rule=rule.name),
            _("Remove “dice” from this example."),
        )
    if members:
        return tuple(_face_or_card(item, members, reader) for item in items(node))
    faces = reader.read(node, ListType(Whole()))
    assert isinstance(faces, list)
    return tuple(face for face in faces if isinstance(face, int))


def _face_or_card(node: Node, members: Mapping[str, Choice], reader: DataReader) -> int | str:
    typed = scalar(node).text.strip()
    if not typed[:1].isalpha():
        return cast(int, reader.read(node, Whole()))
    names = [name.strip() for name in typed.lower().split("+")]
    for name in names:
        if name not in members and name != BLANK:
            reader.read(
                scalar(node)._replace(text=name), next(iter(members.values()))
            )  # words the slip
    return "+".join(names)
