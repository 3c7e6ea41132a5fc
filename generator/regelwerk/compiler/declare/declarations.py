"""Reads everything that a pack's YAML declares."""

from collections.abc import Mapping, Sequence

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.book_choices import (
    declare_example_texts,
    read_paper,
    shown_but_left_out,
    values_not_in_book,
)
from regelwerk.compiler.declare.columns import take_apart
from regelwerk.compiler.declare.context import Context, Item
from regelwerk.compiler.declare.house_rules import combined_changes, declare_house_rule, known_names
from regelwerk.compiler.declare.languages import read_language
from regelwerk.compiler.declare.named_types import declare_types
from regelwerk.compiler.declare.names import Kind, check_name
from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.declare.scenarios import declare_scenarios
from regelwerk.compiler.declare.sections import cited_sections
from regelwerk.compiler.declare.shapes import entries, items, mapping, scalar, text_at
from regelwerk.compiler.declare.values import Values
from regelwerk.compiler.load.documents import Documents
from regelwerk.model.pack import Declarations, Heading, NamedType, Passage, Text, Topic, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, Problem


def declare(
    documents: Documents, house_rules: Sequence[str], problems: list[Problem]
) -> Declarations:
    """Faulty items are left out and named in `faulty`, so that later stages can carry on."""
    context = Context(documents, problems)
    pack = documents.pack
    with context.attempt():
        check_name(text_at(pack, "name"), pack.entries["name"].place, "pack")
    title = context.text("pack.title", pack.entries["title"], "")
    language = _language(context)
    topics = _topics(context)
    context.declare_rulings()
    types, values = _types_and_values(context)
    headings = {item.name: _heading(item, context) for item in context.items("rules", "rule")}
    not_in_book = values_not_in_book(context)
    passages = {
        item.name: _passage(item, values.by_name, types, not_in_book, context)
        for item in context.items("text", "passage")
    }
    refusals = _texts("refusals", "refusal", context)
    constraints = _texts("constraints", "constraint", context)
    scenarios = declare_scenarios(context)
    available, changes = {}, {}
    for name, node in documents.house_rules.items():
        available[name], changes[name] = declare_house_rule(name, node, values, types, context)
    applied = tuple(known_names(house_rules, available, context))
    values.apply(combined_changes([changes[name] for name in applied], context))
    return Declarations(
        name=text_at(pack, "name"),
        title=title,
        language=language,
        document=text_at(pack, "document"),
        topics=topics,
        types=types,
        values=values.by_name,
        cells=values.cells(),
        headings=headings,
        passages=passages,
        refusals=refusals,
        constraints=constraints,
        scenarios=scenarios,
        house_rules=available,
        applied=applied,
        paper=read_paper(context),
        not_in_book=not_in_book,
        example_texts=declare_example_texts(headings, context),
        texts=context.texts,
        faulty=frozenset(context.faulty),
        rulings=context.rulings,
        sections=cited_sections(documents),
    )


def _types_and_values(context: Context) -> tuple[dict[str, NamedType], Values]:
    named = [(item, context.about(item)) for item in context.items("types", "type")]
    written = list(context.items("values", "value"))
    tables = take_apart(written, [item.name for item, _about in named], context)
    types = declare_types(named + [own for each in tables.values() for own in each.types], context)
    return types, Values(written, tables, types, context)


def _language(context: Context) -> str:
    node = scalar(context.documents.pack.entries["language"])
    with context.attempt():
        return read_language(node.text, node.place)
    return "en"  # so that the texts can still be checked


def _topics(context: Context) -> dict[str, Topic]:
    for item in items(context.documents.pack.entries.get("topics")):
        name = scalar(item).text
        if name in context.documents.topics:
            with context.attempt():
                check_name(name, item.place, "topic")
    return {
        name: Topic(name, context.text(f"topic.{name}.title", node.entries["title"], name))
        for name, node in context.documents.topics.items()
    }


def _heading(item: Item, context: Context) -> Heading:
    about = context.about(item)
    inputs = {
        name.lower(): context.text(f"rule.{item.name}.input.{name.lower()}", node, item.topic)
        for name, _place, node in entries(mapping(item.node).entries.get("inputs"))
    }
    return Heading(about, inputs)


def _passage(
    item: Item,
    values: Mapping[str, Value],
    types: Mapping[str, NamedType],
    not_in_book: frozenset[str],
    context: Context,
) -> Passage:
    about, node = context.about(item), mapping(item.node)
    text = context.text(f"passage.{item.name}.text", node.entries["text"], item.topic)
    show = []
    for shown in items(node.entries.get("show")):
        with context.attempt():
            path = resolve_path(scalar(shown).text, shown.place, values, types, context.faulty).path
            if path not in values:
                raise Mistake(
                    "show-part",
                    shown.place,
                    _("“show” prints whole values, not their parts."),
                    _("Write “{name}”.", name=CellPath(path).value),
                )
            if path in not_in_book:
                raise shown_but_left_out(path, shown.place)
            show.append(path)
    return Passage(about, text, tuple(show))


def _texts(section: str, kind: Kind, context: Context) -> dict[str, Text]:
    return {
        item.name: context.text(f"{kind}.{item.name}", item.node, item.topic)
        for item in context.items(section, kind)
    }
