"""What all items of a pack share while they are declared: texts, names and problems."""

from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import first_use
from regelwerk.compiler.declare.names import Kind, check_name
from regelwerk.compiler.declare.rulings import read_basis, ruling_of
from regelwerk.compiler.declare.shapes import entries, mapping, scalar, text_at
from regelwerk.compiler.load.documents import Documents
from regelwerk.model.nodes import Node
from regelwerk.model.pack import About, Basis, Ruling, Text
from regelwerk.model.problems import Attempt, Mistake, Problem
from regelwerk.model.source import Place


class Item(NamedTuple):
    """One entry of a topic's `types`, `values`, `rules` and so on."""

    kind: Kind
    name: str
    topic: str
    place: Place
    node: Node


# Formulas name rules and values alike, and a caller sees refusals and constraints alike.
_SHARES_NAMES_WITH: dict[Kind, Kind] = {"rule": "value", "constraint": "refusal"}


class Context:
    def __init__(self, documents: Documents, problems: list[Problem]) -> None:
        self.documents = documents
        self.problems = problems
        self.texts: dict[str, Text] = {}
        self.rulings: dict[str, Ruling] = {}
        self.faulty = set(documents.faulty)
        self._taken: dict[tuple[Kind, str], Place] = {}
        self._topics_without_source: set[str] = set()

    def attempt(self) -> Attempt:
        return Attempt(self.problems)

    def items(self, section: str, kind: Kind) -> Iterator[Item]:
        """That section's entries in all topics, but for those whose name is a mistake."""
        for topic, document in self.documents.topics.items():
            for name, place, node in entries(document.entries.get(section)):
                with self.attempt() as attempt:
                    check_name(name, place, kind)
                    self._claim(kind, name, place)
                if attempt.failed:
                    self.faulty |= {name, name.capitalize() if kind == "type" else name.lower()}
                else:
                    yield Item(kind, name, topic, place, node)

    def text(self, key: str, node: Node, topic: str) -> Text:
        return self.add(Text(key, scalar(node).text.strip(), topic, node.place))

    def add(self, text: Text) -> Text:
        self.texts[text.key] = text
        return text

    def about(self, item: Item) -> About:
        node, prefix = mapping(item.node), f"{item.kind}.{item.name}"
        label = self.text(f"{prefix}.label", node.entries["label"], item.topic)
        about = About(item.name, item.topic, item.place, label, self._source(item), "stated", None)
        with self.attempt():
            if ruling := ruling_of(node, self.rulings, self.faulty):
                return about._replace(basis=ruling.basis, reason=ruling.reason, ruling=ruling.name)
            basis = read_basis(node, "stated", self.problems)
            return about._replace(basis=basis, reason=self._reason(item, basis))
        return about

    def declare_rulings(self) -> None:
        """Before the items that refer to them."""
        for item in self.items("rulings", "ruling"):
            node = mapping(item.node)
            basis = read_basis(node, "ruling", self.problems)
            reason = self.text(f"ruling.{item.name}.reason", node.entries["reason"], item.topic)
            self.rulings[item.name] = Ruling(item.name, item.place, basis, reason)

    def _reason(self, item: Item, basis: Basis) -> Text | None:
        node = mapping(item.node)
        if text_at(node, "reason"):
            return self.text(f"{item.kind}.{item.name}.reason", node.entries["reason"], item.topic)
        if basis != "stated":
            cause = _(
                "With “basis: {basis}”, “{name}” needs a reason.", basis=basis, name=item.name
            )
            remedy = _("Add “reason:” and say why it is read this way, or where it is from.")
            self.problems.append(Problem("missing-reason", item.place, cause, remedy))
        return None

    def _source(self, item: Item) -> str:
        topic = self.documents.topics[item.topic]
        source = text_at(mapping(item.node), "source") or text_at(topic, "source")
        if not source and item.topic not in self._topics_without_source:
            self._topics_without_source.add(item.topic)
            cause = _("“{name}” does not say where in the document it comes from.", name=item.name)
            remedy = _("Add “source:” with the section, here or once at the top of the file.")
            self.problems.append(Problem("missing-source", item.place, cause, remedy))
        return source

    def _claim(self, kind: Kind, name: str, place: Place) -> None:
        earlier = self._taken.setdefault((_SHARES_NAMES_WITH.get(kind, kind), name), place)
        if earlier is not place:
            raise Mistake(
                "duplicate-name",
                place,
                _("The name “{name}” is already taken.", name=name),
                _("Rename one of the two; a name is known in all topics."),
                first_use(earlier),
            )
