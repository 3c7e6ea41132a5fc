"""Whatever else a pack says, so that “nothing differs” is true."""

from collections.abc import Iterator, Set
from hashlib import sha256

from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.declare.relative import words_of
from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.layout import is_icon
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.messages import render
from regelwerk.model.notation import write_data
from regelwerk.model.pack import About, Declarations
from regelwerk.model.paths import CellPath
from regelwerk.play.comparison import _
from regelwerk.play.comparison.changes import Change, as_written, differing
from regelwerk.play.comparison.examples import example_key
from regelwerk.play.odds.aim_words import aim_text
from regelwerk.play.odds.question import type_asked
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import write_refused

_Fact = tuple[str, object, str]
"""A name, a label, and what the pack says."""
_Item = tuple[str, tuple[About, dict[str, str]]]
"""A name, and what the item says under each further key."""


def detail_changes(old: Describer, new: Describer, told_examples: Set[str]) -> Iterator[Change]:
    """`told_examples` are the keys of those whose change is reported elsewhere."""
    labels: dict[str, object] = {}
    sides: list[dict[str, str]] = []
    for words in (old, new):
        facts = [*_of_pack(words), *_of_house_rules(words), *_of_examples(words, told_examples)]
        labels |= {name: label for name, label, _text in facts}
        sides.append({name: text for name, _label, text in facts})
    before, after = sides
    for name in differing(before, after):
        label = render(labels[name], new.language)
        yield Change(name, label, as_written(before.get(name)), as_written(after.get(name)))
    earlier = dict(_items(old.pack.declared))
    for name, (about, said) in _items(new.pack.declared):
        if name in earlier:
            was = earlier[name][1]
            for key in differing(was, said):
                label = f"{new.wording(about.label)} › {key}"
                yield Change(
                    f"{name}.{key}", label, as_written(was.get(key)), as_written(said.get(key))
                )


def _of_pack(words: Describer) -> Iterator[_Fact]:
    declared = words.pack.declared
    yield "pack.name", _("Name of the pack"), declared.name
    yield "pack.language", _("Language of the pack"), declared.language
    yield "pack.document", _("Document"), declared.document
    yield "pack.paper", _("Paper"), (declared.paper or "–").capitalize()
    yield "pack.topics", _("Topics"), ", ".join(declared.topics)
    for file, content in words.pack.files.contents.items():
        if is_icon(file):
            yield (
                f"icon.{file}",
                _("Icon {file}, checksum", file=file),
                sha256(content).hexdigest()[:12],
            )
    for name, (label, rule, given, of, aims) in words.pack.scenarios.items():
        asked = f"{rule} {write_data(given)}" + (f" of: {CellPath.of(*of)}" if of else "")
        yield f"scenario.{name}", _("Scenario “{label}”", label=words.wording(label)), asked
        if aims:
            kind = type_asked(words.pack.rules[rule].result, of)
            wanted = "; ".join(aim_text(words, aim, kind) for aim in aims)
            yield f"scenario.{name}.aim", _("Aim of “{label}”", label=words.wording(label)), wanted


def _of_house_rules(words: Describer) -> Iterator[_Fact]:
    declared = words.pack.declared
    for name, house_rule in declared.house_rules.items():
        for path, node in house_rule.changes.items():
            found = resolve_path(path, node.place, house_rule.values, declared.types)
            label = _(
                "House rule “{label}” › {value}",
                label=words.wording(house_rule.label),
                value=cell_label(words, path),
            )
            result, said = write_data(found.data), words_of(node, found.type)
            yield f"house_rule.{name}.{path}", label, f"{said} ({result})" if said else result
        if examples := mapping(parse_yaml(house_rule.label.place.source)).entries.get("examples"):
            label = _("Examples of the house rule “{label}”", label=words.wording(house_rule.label))
            yield f"house_rule.{name}.examples", label, " ".join(examples.place.text.split())


def _of_examples(words: Describer, told: Set[str]) -> Iterator[_Fact]:
    for example in words.pack.examples:
        if example.house_rule is None and (key := example_key(example)) not in told:
            refused = write_refused(example.refused, example.broken)
            expected = refused if example.expect is None else write_data(example.expect)
            printed = "" if example.in_book is None else f", in_book: {write_data(example.in_book)}"
            printed += f", under: {example.under}" if example.under else ""
            yield f"example.{key}", _("Example {call}", call=key), f"{expected}{printed}"


def _items(declared: Declarations) -> Iterator[_Item]:
    def item(kind: str, about: About, **lists: tuple[str, ...]) -> _Item:
        said = {"topic": about.topic, "source": about.source, "basis": str(about.basis)}
        said |= {"ruling": about.ruling} if about.ruling else {}
        said |= {key: ", ".join(names) for key, names in lists.items() if names}
        return f"{kind}.{about.name}", (about, said)

    for named in declared.types.values():
        yield item("type", named.about)
    for value in declared.values.values():
        in_book = ("no",) if value.about.name in declared.not_in_book else ()
        yield item("value", value.about, in_book=in_book, practice_rows=value.practice_rows)
    for heading in declared.headings.values():
        yield item("rule", heading.about)
    for passage in declared.passages.values():
        yield item("passage", passage.about, show=passage.show)
