"""Changes of values and texts together, and which of them a problem belongs to."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeVar

from regelwerk.edit.house_rules import set_in_house_rule
from regelwerk.edit.texts import TextEdit, edit_texts
from regelwerk.edit.values import Setting, set_values
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles, Place
from regelwerk.pipeline import declarations_of
from regelwerk.translate.reading import catalogues

Target: TypeAlias = str | tuple[str, str]
"""A cell's path, or a text's language and key."""
Origin = TypeVar("Origin")


def with_edits(pack: Pack, settings: list[Setting], texts: Sequence[TextEdit]) -> PackFiles:
    """Values go into the pack's house rule, if one is applied. Raises Mistake."""
    return with_settings_and_texts(pack.files, pack.declared, settings, texts)


def with_settings_and_texts(
    files: PackFiles, declared: Declarations, settings: list[Setting], texts: Sequence[TextEdit]
) -> PackFiles:
    if settings:
        files = (set_in_house_rule if declared.applied else set_values)(files, declared, settings)
    if texts or any(setting.row_labels for setting in settings):
        plain = declarations_of(files, (), []) if settings or declared.applied else declared
        if plain and not plain.faulty:  # else the check will say why
            files = edit_texts(files, plain, texts)
    return files


def edited_places(
    files: PackFiles, declared: Declarations, origins: Mapping[Target, Origin]
) -> list[tuple[Place, Origin]]:
    """Where each edit stands in the edited files, with where it came from."""
    places: dict[Target, Place] = {}
    for target in origins:
        if isinstance(target, str) and target in declared.cells:
            places[target] = declared.cells[target].node.place
        elif target[0] == declared.language and target[1] in declared.texts:
            places[target] = declared.texts[target[1]].place
    if any(not isinstance(target, str) for target in origins.keys() - places.keys()):
        for catalogue in catalogues(files, []):
            for entry, _place, translation in catalogue.entries:
                if (
                    text := (catalogue.language, entry.key or "")
                ) in origins and not entry.is_obsolete:
                    places[text] = translation
    return [(place, origins[target]) for target, place in places.items()]


def origin_of(problem: Problem, places: Sequence[tuple[Place, Origin]]) -> Origin | None:
    """An error of a record may mark another of its cells, so the same line counts next."""
    marked = [problem.place, *(note.place for note in problem.notes[:8])]
    spans = [(place.source.name, place.start, place.end) for place in marked]
    for place in marked if problem.severity == "error" else ():
        start = place.start - place.column + 1
        spans.append((place.source.name, start, start + len(place.line_text)))
    for name, start, end in spans:
        for edited, origin in places:
            if edited.start < end and start < edited.end and edited.source.name == name:
                return origin
    return None
