"""Writes the comments that accept warnings about texts."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from regelwerk.compiler.load.splices import Splice, spliced
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.editing.edits import AcceptWarning
from regelwerk.editing.slots import line_end
from regelwerk.model.nodes import MapNode, Node, ScalarNode
from regelwerk.model.pack import Declarations
from regelwerk.model.source import PackFiles, Place, Source


def with_remarks(
    files: PackFiles, edits: Sequence[AcceptWarning], declared: Declarations | None = None
) -> PackFiles:
    """A number that is no longer written needs no comment. `declared` saves reading the files."""
    declared = (declared or declarations_of(files, (), [])) if edits else None
    if declared is None:
        return files
    entries = {catalogue.language: catalogue.by_key() for catalogue in catalogues(files, [])}
    splices, in_source = [], dict[Place, list[str]]()
    for edit in dict.fromkeys(edits):
        number = " ".join(edit.number.split())  # “50 %” may be written across two lines
        remark = f"literal: {number}" if number else "glossary: ok"
        text = declared.texts.get(edit.key) if edit.language == declared.language else None
        if text and edit.number in text.wording:
            in_source.setdefault(text.place, []).append(f"# {remark}")
        elif written := entries.get(edit.language, {}).get(edit.key):
            entry, place = written.entry, written.place
            if edit.number in entry.translation and remark not in entry.comments:
                splices.append(Splice(place._replace(end=place.start), f"# {remark}\n"))
    splices += (_after(place, "  ".join(remarks)) for place, remarks in in_source.items())
    return spliced(files, splices)


def _after(text: Place, remark: str) -> Splice:
    source, is_block = text.source, text.text.startswith(("|", ">"))
    end = line_end(text._replace(end=text.start) if is_block else text)
    if is_block or end not in _line_ends_in_scalars(source):
        return Splice(Place(source, end, end), f"  {remark}")
    # Between brackets, a text of several lines starts on the same line.
    return Splice(text._replace(start=text.end), f"  {remark}\n" + " " * text.column)


@lru_cache(maxsize=1)
def _line_ends_in_scalars(source: Source) -> set[int]:
    return {
        scalar.start + end.start()
        for scalar in _scalars(parse_yaml(source))
        for end in re.finditer("[\r\n]", scalar.text)
    }


def _scalars(node: Node) -> Iterator[Place]:
    if isinstance(node, ScalarNode):
        yield node.place
    else:
        for child in node.entries.values() if isinstance(node, MapNode) else node.items:
            yield from _scalars(child)
