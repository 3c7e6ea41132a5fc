"""Where a text stands in the rulebook: its chapter, its turn, and that place in words."""

from collections.abc import Iterable

from regelwerk.model.pack import Declarations, Text, is_example_text
from regelwerk.model.row_texts import RowText
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _

_COVER, _ORIGINS, _HOUSE_RULES, _PHRASES = "-cover", "-origins", "-house-rules", "-phrases"
_KINDS = ("topic", "passage", "value", "type", "rule", "refusal", "constraint", "scenario")


def chapters(words: Describer) -> dict[str, object]:
    """Their titles by name, in order. Those that are no topic have a name that no topic can."""
    topics = words.pack.declared.topics
    return {
        _COVER: _("Cover"),
        **{name: words.wording(topic.title) for name, topic in topics.items()},
        _ORIGINS: _("Rulings and sources"),
        _HOUSE_RULES: _("House rules"),
        _PHRASES: _("Phrases of every rulebook"),
    }


def chapter_of(text: Text) -> str:
    match text.key.split("."):
        case ["pack", *_rest]:
            return _COVER
        case ["regelwerk", *_rest]:
            return _PHRASES
        case ["house_rule", *_rest]:
            return _HOUSE_RULES
        case ["source", *_rest]:
            return _ORIGINS
        case [_kind, _name, "reason"]:
            return _ORIGINS
    return text.topic


def in_book_order(declared: Declarations, texts: Iterable[Text]) -> list[Text]:
    """A table follows the passage that shows it. What the book does not print ends its topic."""
    names = (_COVER, *declared.topics, _ORIGINS, _HOUSE_RULES, _PHRASES)
    chapter_turn = {name: turn for turn, name in enumerate(names)}
    item_turn: dict[tuple[str, str], int] = {}
    for name, passage in declared.passages.items():
        own = [v for v in passage.show if declared.values[v].about.topic == passage.about.topic]
        for item in [("passage", name), *(("value", value) for value in own)]:
            item_turn.setdefault(item, len(item_turn))

    def turn(text: Text) -> tuple[int, int, int]:
        kind, name, *_rest = text.key.split(".")
        chapter = chapter_turn.get(chapter_of(text), 0)
        if chapter_of(text) not in declared.topics:
            return chapter, kind == "source", chapter_turn.get(text.topic, 0)
        if (kind, name) in item_turn:
            return chapter, _KINDS.index("passage"), item_turn[kind, name]
        return chapter, _KINDS.index(kind), 0

    return sorted(texts, key=turn)


def place_in_words(words: Describer, text: Text) -> object:
    declared = words.pack.declared

    def label(kind: str, name: str, part: str = "label") -> str:
        found = declared.texts.get(f"{kind}.{name}.{part}")
        return words.wording(found) if found else name

    if row := RowText.of(text.key):
        column = words.wording(declared.values[row.table].text_columns[row.column])
        cell = words.labeller.cell(row.row_path, words.language)
        return _("In the table: {row} › {column}", row=cell, column=column)
    if is_example_text(text.key):
        rule = label("rule", text.key.split(".")[1])
        return _("An example of “{rule}” in the rulebook", rule=rule)
    match text.key.split("."):
        case ["pack", *_rest]:
            return _("The name of the game")
        case ["regelwerk", *_rest]:
            return _("A fixed phrase of the rulebook")
        case ["source", *_rest]:
            return _("A section of “{document}”, where it is cited", document=declared.document)
        case ["house_rule", *_name, "label"]:
            return _("The name of a house rule")
        case ["house_rule", *parts, "text"]:
            name = label("house_rule", ".".join(parts))
            return _("What the house rule “{name}” does", name=name)
        case ["topic", *_rest]:
            return _("The heading of the chapter")
        case ["ruling", *_rest]:
            return _("The reason for a ruling, in the appendix")
        case [kind, name, "reason"]:
            return _("The reason for “{name}”, in the appendix", name=label(kind, name))
        case ["passage", _name, "label"]:
            return _("The heading of a section")
        case ["passage", name, "text"]:
            return _("The text of the section “{name}”", name=label("passage", name))
        case ["value", _name, "label"]:
            return _("The name of a value or table")
        case ["value", name, *_rest]:
            return _("A column heading of “{name}”", name=label("value", name))
        case ["type", name, "member", member, "amount"]:
            name = label("type", name, f"member.{member}.label")
            return _("An amount of “{name}”, in sentences and tables", name=name)
        case ["type", name, "member", *_rest]:
            return _("One of “{name}”, in sentences and tables", name=label("type", name))
        case ["type", name, "field", *_rest]:
            return _("A detail of “{name}”, in tables and results", name=label("type", name))
        case ["type", name, "printed", *_rest]:
            return _("How a number of “{name}” is printed", name=label("type", name))
        case ["type", *_rest]:
            return _("A general term, in headings and forms")
        case ["rule", name, "input", *_rest]:
            return _("What “{rule}” asks for, in examples and forms", rule=label("rule", name))
        case ["rule", *_rest]:
            return _("The name of a rule, in examples and explanations")
        case ["refusal", *_rest]:
            return _("What a player is told when a move is not allowed")
        case ["constraint", *_rest]:
            return _("What an editor is told when values do not go together")
    return _("The name of a scenario, above its odds")
