"""Renames and deletes house rules, and takes values out of them."""

from collections.abc import Iterable

from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.editing import _
from regelwerk.editing.edits import MoveHouseRule
from regelwerk.editing.house_rules import with_house_rule
from regelwerk.editing.splices import remove, spliced
from regelwerk.editing.text_keys import with_moved_keys
from regelwerk.model.pack import Declarations, HouseRule
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles, typed_place
from regelwerk.model.subjects import Subject


def without_entries(files: PackFiles, house_rule: HouseRule, paths: set[CellPath]) -> PackFiles:
    """The game's own values then count again."""
    gone = [at for at, path in enumerate(house_rule.changes) if path in paths]
    if not gone:
        return files
    document = mapping(parse_yaml(house_rule.label.place.source))
    if len(gone) == len(house_rule.changes):
        return spliced(files, remove(document, [list(document.entries).index("values")]))
    return spliced(files, remove(mapping(document.entries["values"]), gone))


def with_moved_house_rules(
    files: PackFiles, declared: Declarations, edits: Iterable[MoveHouseRule]
) -> PackFiles:
    """Raises Mistake for a name that is taken, or that no file can have."""
    moved: dict[str, str | None] = {}
    for edit in {edit.name: edit for edit in edits}.values():
        file = declared.house_rules[edit.name].label.place.source.name
        contents = dict(files.contents)
        content, files = contents.pop(file), files._replace(contents=contents)
        if edit.new is not None:
            contents[_file_for(files, edit.new, edit.subject)] = content
        for key, text in declared.texts.items():
            if text.place.source.name == file:
                head, _name, tail = key.rpartition(f".{edit.name}.")
                moved[key] = edit.new and f"{head}.{edit.new}.{tail}"
    return with_moved_keys(files, moved)


def _file_for(files: PackFiles, name: str, subject: Subject) -> str:
    try:
        (file,) = with_house_rule(files, name).contents.keys() - files.contents.keys() or [""]
    except Mistake as mistake:
        raise mistake.about(subject) from None
    if not file:
        cause = _("Another house rule is already called “{name}”.", name=name)
        place, remedy = typed_place("HOUSE_RULE", name), _("Choose another name.")
        raise Mistake("bad-house-rule-name", place, cause, remedy).about(subject)
    return file
