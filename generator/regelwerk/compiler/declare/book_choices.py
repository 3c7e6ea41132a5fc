"""What an author decides about the rulebook: its paper, and what it prints where."""

from collections import Counter
from collections.abc import Mapping
from typing import cast, get_args

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.context import Context
from regelwerk.compiler.declare.data import DataReader
from regelwerk.compiler.declare.shapes import entries, items, scalar, text_at
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import Declarations, Heading, Paper, Text
from regelwerk.model.problems import AlreadyReported, Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.types import YesNo


def read_paper(context: Context) -> Paper | None:
    pack = context.documents.pack
    typed = text_at(pack, "paper")
    with context.attempt():
        if typed.lower() in get_args(Paper):
            return cast(Paper, typed.lower())
        if typed:
            cause = _("There is no paper size “{name}”.", name=shortened(typed))
            remedy = _("Write one of these: {names}.", names=["A4", "Letter"])
            raise Mistake("unknown-paper", pack.entries["paper"].place, cause, remedy)
    return None


def values_not_in_book(context: Context) -> frozenset[str]:
    names, reader = set(), DataReader({}, context.problems)
    for topic in context.documents.topics.values():
        for name, _place, node in entries(topic.entries.get("values")):
            with context.attempt():
                said = node.entries.get("in_book") if isinstance(node, MapNode) else None
                if said and not reader.read(said, YesNo()):
                    names.add(name)
    return frozenset(names)


def shown_but_left_out(name: str, place: Place) -> Mistake:
    return Mistake(
        "shown-but-left-out",
        place,
        _("“{name}” is to be shown here, but says “in_book: no”.", name=name),
        _("Remove one of the two."),
    )


def declare_example_texts(headings: Mapping[str, Heading], context: Context) -> dict[Place, Text]:
    """By their place. They are numbered for each rule, those of a house rule on their own."""
    documents, texts = context.documents, {}
    sections: list[tuple[str, Node | None]] = [("", each) for each in documents.examples.values()]
    sections += [(f"{n}.", of.entries.get("examples")) for n, of in documents.house_rules.items()]
    numbers: Counter[str] = Counter()
    for owner, section in sections:
        for typed, _place, listed in entries(section):
            if (heading := headings.get(typed.lower())) is None:
                continue
            stem = f"rule.{heading.about.name}.example.{owner}"
            for node in items(listed):
                if isinstance(node, MapNode) and text_at(node, "text"):
                    numbers[stem] += 1
                    key = f"{stem}{numbers[stem]}"
                    text = context.text(key, node.entries["text"], heading.about.topic)
                    texts[text.place] = text
    return texts


def passage_of(example: MapNode, declared: Declarations) -> str | None:
    """The one that it is to stand under."""
    typed = text_at(example, "under")
    if not typed or typed.lower() in declared.passages:
        return typed.lower() or None
    if typed.lower() in declared.faulty:
        raise AlreadyReported
    labels = {name: passage.about.label.wording for name, passage in declared.passages.items()}
    cause = _("There is no passage “{name}”.", name=shortened(typed))
    place = scalar(example.entries["under"]).place
    raise Mistake("unknown-passage", place, cause, suggestion(typed, labels))
