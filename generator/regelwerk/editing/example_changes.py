"""Changes and removes the examples that a pack has."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from regelwerk.compiler.load.layout import role_of
from regelwerk.compiler.pipeline import check_pack, declarations_of
from regelwerk.editing import _
from regelwerk.editing.edits import ChangeExample, Edit
from regelwerk.editing.example_spots import Spot, section_of, spot_of
from regelwerk.editing.examples import WRONG_DICE, tried, write_outcome
from regelwerk.editing.splices import append, remove, replace, spliced
from regelwerk.editing.text_keys import with_moved_keys
from regelwerk.model.bounds import is_broken_bound
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game


class ExampleChanges:
    """Removals come before the check, which they may mend; the rest needs the checked pack."""

    def __init__(self, stored: PackFiles, edits: Iterable[Edit]) -> None:
        own = {e.subject: e for e in edits if isinstance(e, ChangeExample)}.values()
        found = [(edit, spot) for edit in own if (spot := spot_of(stored, edit))]
        self._removed = {spot for edit, spot in found if edit.change == "remove"}
        self.others = [(e, self._moved(spot)) for e, spot in found if spot not in self._removed]

    def _moved(self, spot: Spot) -> Spot:
        earlier = sum(each[:2] == spot[:2] and each < spot for each in self._removed)
        return spot._replace(position=spot.position - earlier)

    def with_removals(self, files: PackFiles) -> PackFiles:
        for spot in sorted(self._removed, reverse=True):
            files = _without(files, spot)
        return files


def _without(files: PackFiles, spot: Spot) -> PackFiles:
    section, listed = section_of(files, spot.file), spot.listed(files)
    if len(listed.items) > 1:
        splices = remove(listed, [spot.position])
    elif len(section.entries) > 1:
        splices = remove(section, [list(section.entries).index(spot.key)])
    else:
        splices = [replace(listed, "[]")]
    return with_moved_keys(spliced(files, splices), _renumbered(files, spot))


def _renumbered(files: PackFiles, removed: Spot) -> dict[str, str | None]:
    """The keys of a rule's texts count its examples, so the later ones move up."""
    node = removed.node(files).entries.get("text")
    if node is None or (declared := declarations_of(files, (), [])) is None:
        return {}
    texts = declared.example_texts
    at = removed.file, node.place.start
    keys = [text.key for place, text in texts.items() if (place.source.name, place.start) == at]
    if not keys:
        return {}
    stem, _dot, number = keys[0].rpartition(".")
    while (following := f"{stem}.{int(number) + len(keys)}") in declared.texts:
        keys.append(following)
    return dict(zip(keys, [None, *keys], strict=False))


def with_change(files: PackFiles, pack: Pack, edit: ChangeExample, spot: Spot) -> PackFiles:
    """`pack` gives the results. Raises Mistake if there is none to expect."""
    if spot.file not in files.contents:  # its house rule is renamed or deleted
        cause = _("This example belongs to a house rule that you are renaming or deleting.")
        remedy = _("Save one of the two changes first.")
        raise Mistake("example-moved", pack.declared.title.place, cause, remedy)
    match edit.change:
        case "print" | "hide":
            return _with_entries(files, spot, {"in_book": write_data(edit.change == "print")})
        case "quote":
            return _with_entries(files, spot, {"intended": None})
        case "expect" | "intend" | "replace":
            return _with_entries(files, spot, _outcome(files, pack, edit, spot))
        case "remove":
            return files
        case _:
            assert_never(edit.change)


def _outcome(
    files: PackFiles, pack: Pack, edit: ChangeExample, spot: Spot
) -> dict[str, str | None]:
    """An example counts under the rules that it was written for, whichever are open."""
    role = role_of(spot.file)
    house_rules = (role.stem,) if role and role.kind == "house-rule" else ()
    if house_rules != pack.declared.applied:
        pack = check_pack(pack.files, house_rules).pack or pack
    given, outcome = tried(pack, edit.rule, edit.given, edit.dice, in_range=False)
    if edit.change == "intend":  # the dice are the document's
        outcome = Game(excerpt(pack, [edit.rule])).apply(edit.rule, given, dice=edit.dice)
    if is_broken_bound(outcome.refused) or outcome.refused in WRONG_DICE:
        cause = _("With these inputs and dice, the rule gives no result to expect.")
        remedy = _("Try it again, and keep that.")
        raise Mistake("no-result", spot.node(files).place, cause, remedy)
    if edit.change == "intend":
        return {"intended": f"{{{write_outcome(outcome)}}}"}
    key, _colon, written = write_outcome(outcome).partition(": ")
    entries: dict[str, str | None] = {}
    if edit.change == "replace":
        entries["given"] = write_data(given) if given else None
    if edit.change == "replace" or (outcome.dice != edit.dice and not outcome.refused):
        entries["dice"] = write_data(list(outcome.dice)) if outcome.dice else None
    return entries | {key: written, "refused" if key == "expect" else "expect": None}


def _with_entries(files: PackFiles, spot: Spot, entries: Mapping[str, str | None]) -> PackFiles:
    """None removes an entry."""
    for key, written in entries.items():
        node = spot.node(files)
        if written is not None and key in node.entries:
            files = spliced(files, [replace(node.entries[key], written)])
        elif written is not None:
            files = spliced(files, append(node, [f"{key}: {written}"]))
        elif key in node.entries:
            files = spliced(files, remove(node, [list(node.entries).index(key)]))
    return files
