"""Loads the files of a pack, as far as pack.yaml lists them and their structure is right."""

import re
from typing import NamedTuple

from regelwerk.compiler.load import _
from regelwerk.compiler.load.file_text import decode, file_place, legible_text
from regelwerk.compiler.load.layout import Kind, Role, is_device, role_of
from regelwerk.compiler.load.slips import device_name, shortened
from regelwerk.compiler.load.structure import key_words, sift, stand_in
from regelwerk.compiler.load.yaml_tree import read_tree
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.problems import Mistake, Note, Problem, suggestion
from regelwerk.model.source import PackFiles, Place, Source

FORMAT = 2
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,9})(?:[.,]00?)?")
_DECLARED = re.compile(r"^(?:rule|helper|constraint)[ \t]+(\w+)", re.M)


class Documents(NamedTuple):
    """Everything here fits its schema."""

    pack: MapNode
    topics: dict[str, MapNode]
    """In the pack's order. One that cannot be read is there, without entries."""
    formulas: dict[str, Source]
    """By topic."""
    examples: dict[str, MapNode]
    house_rules: dict[str, MapNode]
    faulty: frozenset[str]
    """Names that may be missing above because of a reported problem, and `file:NAME`."""

    @property
    def format(self) -> int:
        return _version(self.pack.entries["format"])


def load_documents(files: PackFiles, problems: list[Problem]) -> Documents | None:
    """None if pack.yaml is unusable."""
    loader = _Loader(files, problems)
    pack = loader.pack()
    if pack is None:
        return None
    listed = loader.listed_topics(pack)
    topics = {
        topic: loader.document(Role("topic", topic)) or stand_in(place, "topic")
        for topic, place in listed.items()
    }
    formulas = {topic: source for topic in topics if (source := loader.formulas(topic))}
    examples, house_rules = loader.documents("examples"), loader.documents("house-rule")
    return Documents(pack, topics, formulas, examples, house_rules, frozenset(loader.faulty))


class _Loader:
    def __init__(self, files: PackFiles, problems: list[Problem]) -> None:
        self.files = files
        self.problems = problems
        self.faulty: set[str] = set()
        self.names: dict[Role, str] = {}
        for name in sorted(files.contents):
            if (role := role_of(name)) and (first := self.names.setdefault(role, name)) != name:
                cause = _("“{first}” and “{second}” count as one file.", first=first, second=name)
                remedy = _("Keep one of the two.")
                problems.append(Problem("duplicate-file", self._place(name), cause, remedy))
                self._give_up(name)
        devices = {role.stem: name for role, name in self.names.items() if is_device(role.stem)}
        problems += [device_name(stem, self._place(name)).problem for stem, name in devices.items()]

    def pack(self) -> MapNode | None:
        role = Role("pack", "pack")
        if role not in self.names:
            self.problems.append(
                Problem(
                    "no-pack",
                    self._place("pack.yaml"),
                    _("There is no pack.yaml in “{folder}”.", folder=str(self.files.root)),
                    _("Name the folder of a pack, or start a new one with “regelwerk init”."),
                )
            )
        return self.document(role)

    def document(self, role: Role) -> MapNode | None:
        name = self.names.get(role)
        if name is None:
            return None
        try:
            tree = read_tree(decode(self.files, name))
            if role.kind == "pack":
                _check_format(tree.root)
            elif role.kind == "topic" and not tree.root.place.text:
                if formulas := self.names.pop(Role("formulas", role.stem), None):
                    self._give_up(formulas)
                raise _empty_topic(tree.root.place)
        except Mistake as mistake:
            self.problems.append(mistake.problem)
        else:
            document, problems, faulty = sift(tree, role.kind)
            self.problems += problems
            self.faulty |= faulty
            if document:
                return document
        self._give_up(name)
        if role.kind == "house-rule":
            self.faulty.add(role.stem)
        return None

    def documents(self, kind: Kind) -> dict[str, MapNode]:
        roles = [role for role in self.names if role.kind == kind]
        return {role.stem: document for role in roles if (document := self.document(role))}

    def formulas(self, topic: str) -> Source | None:
        if name := self.names.get(Role("formulas", topic)):
            try:
                return decode(self.files, name)
            except Mistake as mistake:
                self.problems.append(mistake.problem)
                self._give_up(name)
        return None

    def listed_topics(self, pack: MapNode) -> dict[str, Place]:
        """Those that have a file. Reports where the list and the folder differ."""
        listed = self._without_repeats(pack.entries["topics"])
        unlisted = {
            role: name
            for role, name in self.names.items()
            if role.kind in ("topic", "formulas") and role.stem not in listed
        }
        strays = {
            role.stem: self.names.get(Role("topic", role.stem), name)
            for role, name in unlisted.items()
        }
        for name in unlisted.values():
            self._give_up(name)
        present = {topic: at for topic, at in listed.items() if Role("topic", topic) in self.names}
        for topic, place in listed.items():
            if topic not in present:
                self.faulty.add(f"file:{topic}.yaml")
                if formulas := self.names.get(Role("formulas", topic)):
                    self._give_up(formulas)
                self.problems.append(_missing_topic(topic, place, strays))
        for stem, name in strays.items():
            self.problems.append(self._stray(stem, name, pack, present))
        return present

    def _without_repeats(self, topics: Node) -> dict[str, Place]:
        assert isinstance(topics, ListNode)
        listed: dict[str, Place] = {}
        for item in topics.items:
            assert isinstance(item, ScalarNode)
            first = listed.setdefault(item.text, item.place)
            if first != item.place:
                cause = _("“{key}” stands here for the second time.", key=shortened(item.text))
                note = Note(first, _("It first stands here."))
                remedy = _("Keep one of the two.")
                self.problems.append(Problem("duplicate-topic", item.place, cause, remedy, (note,)))
        return listed

    def _stray(self, stem: str, name: str, pack: MapNode, topics: dict[str, Place]) -> Problem:
        if Role("topic", stem) in self.names:
            remedy = _("Add “{topic}” to the topics, or move the file out of the pack.", topic=stem)
        elif near := _nearest(stem, [t for t in topics if Role("formulas", t) not in self.names]):
            remedy = _("Should it be named “{topic}.rule”?", topic=near)
        else:
            remedy = _("Name it like its topic's YAML file, or move it out of the pack.")
        return Problem(
            "unlisted-file",
            self._place(name),
            _("“{file}” belongs to none of the topics in pack.yaml.", file=name),
            remedy,
            (Note(pack.key_places["topics"], _("The topics are listed here.")),),
        )

    def _give_up(self, name: str) -> None:
        """Notes what the file may declare, so that no use of it is reported as well."""
        text = legible_text(self.files, name)
        is_formulas = name.lower().endswith(".rule")
        self.faulty.update(_DECLARED.findall(text) if is_formulas else key_words(text))
        self.faulty.add(f"file:{name}")

    def _place(self, name: str) -> Place:
        return file_place(self.files.root, name)


def _nearest(typed: str, names: list[str]) -> str | None:
    name = suggestion(typed, dict.fromkeys(names, "")).arguments.get("name")
    return None if name is None else str(name)


def _missing_topic(topic: str, place: Place, strays: dict[str, str]) -> Problem:
    """Takes the file that was probably meant out of `strays`: it is the same mistake."""
    topic = shortened(topic)
    cause = _("The topic “{topic}” has no file “{topic}.yaml”.", topic=topic)
    remedy = _("Create the file, or remove the topic from this list.")
    if topic.lower() == "pack":
        cause = _("A topic cannot be named “pack”.")
        remedy = _("Give the topic and its file another name.")
    elif len(words := topic.split()) > 1 and strays.keys() >= set(words):
        remedy = _("Put a comma between the topics: {topics}", topics=words)
        for word in set(words):
            del strays[word]
    elif near := _nearest(topic, list(strays)):
        remedy = _(
            "There is “{file}”. Write “{near}” here, or rename the file.",
            file=strays.pop(near),
            near=near,
        )
    return Problem("missing-topic", place, cause, remedy)


def _empty_topic(place: Place) -> Mistake:
    return Mistake(
        "empty-topic",
        place,
        _("This file is empty."),
        _("Restore its content, or start a new topic with “title: …”."),
    )


def _version(node: Node) -> int:
    number = isinstance(node, ScalarNode) and _WHOLE_NUMBER.fullmatch(node.text.strip())
    return int(number[1]) if number else 0


def _check_format(root: Node) -> None:
    """Comes before the schema, which a newer format need not fit."""
    node = root.entries.get("format") if isinstance(root, MapNode) else None
    if not isinstance(node, ScalarNode):
        return
    version = _version(node)
    if version > FORMAT:
        raise Mistake(
            "newer-format",
            node.place,
            _(
                "This pack has format {version}, which is newer than this Regelwerk.",
                version=version,
            ),
            _("Upgrade Regelwerk."),
        )
    if version < 1:
        raise Mistake(
            "unknown-format",
            node.place,
            _("There is no format “{text}”.", text=shortened(node.text)),
            _("Write: format: {version}", version=FORMAT),
        )
