"""What earlier files from one export changed.

A cell that was changed back looks just like one that a second person left alone in their own copy.
Only the earlier files can tell which it is, and not for certain. So a cell that was probably
changed back becomes a conflict, the others are named in a warning, and neither is ever applied.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path, PurePath
from typing import NamedTuple

from regelwerk.disk.state import state_folder
from regelwerk.disk.transaction import Change, apply_changes
from regelwerk.editing.edits import AddRow, RemoveRow, SetKey, SetText, Translate
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import Baseline
from regelwerk.editing.spreadsheets.cell_edits import CellEdit, text_target
from regelwerk.editing.spreadsheets.cells import file_mistake
from regelwerk.editing.spreadsheets.unread import addresses
from regelwerk.model.notation import write_data
from regelwerk.model.problems import Mistake

_FEW = 3
"""So many changes may well all be taken back at once, along with making others."""


class Version(NamedTuple):
    """One imported file."""

    name: str
    changes: dict[str, str]
    """By target: what it was changed to."""
    new_rows: dict[str, str]
    """By target: what the row is called."""


def version_of(name: str, edits: Iterable[CellEdit]) -> Version:
    version = Version(name, {}, {})
    for edit, _cell in edits:
        if isinstance(edit, SetText | Translate):
            version.changes[text_target(edit.language, edit.key)] = edit.new
            continue
        if isinstance(edit, SetKey):  # only its spelling
            continue
        new = "" if isinstance(edit, RemoveRow) else write_data(edit.new)
        version.changes[edit.subject.path] = new
        if isinstance(edit, AddRow):
            version.new_rows[edit.subject.path] = edit.label or edit.key
    return version


class History:
    """Each version has a file of its own, so that two imports at once lose nothing."""

    def __init__(self, root: Path, baseline: Baseline) -> None:
        self._folder = state_folder(root) / "sheets" / _digest(json.dumps(baseline))
        self.versions = [v for path in sorted(self._folder.glob("*.json")) if (v := _read(path))]

    def remember(self, version: Version) -> None:
        """Raises Mistake if that cannot be written."""
        if version.changes and version not in self.versions:
            text = json.dumps(version)
            apply_changes(self._folder, [Change(f"{_digest(text)}.json", None, text.encode())])


def changed_back(
    file: str, now: Version, as_exported: Mapping[str, CellEdit], earlier: Sequence[Version]
) -> tuple[list[CellEdit], list[Mistake]]:
    """The edits that the merge is to hold against the pack, and the warnings."""
    probable: dict[str, CellEdit] = {}
    possible: dict[str, CellEdit] = {}
    dropped: dict[str, str] = {}
    for version in earlier:
        back = {target: as_exported[target] for target in version.changes if target in as_exported}
        rows = {at: row for at, row in version.new_rows.items() if at not in now.changes}
        if _continues(now, version, len(back) + len(rows)):
            probable |= back
            dropped |= rows
        else:
            possible |= back
    warnings = []
    if cells := [each.cell for target, each in possible.items() if target not in probable]:
        cause = _(
            "Another file from the same export changed cells that are as exported here: {cells}. "
            "This file leaves those changes alone.",
            cells=addresses(cells),
        )
        remedy = _("That is fine for two copies. To take a change back, use a new export.")
        warnings.append(cells[0].mistake("changed-in-other-copy", cause, remedy))
    if dropped:
        cause = _(
            "An earlier import of this file added rows that it no longer has: {rows}. "
            "They stay in the pack.",
            rows=list(dropped.values()),
        )
        remedy = _("To remove them, mark them under “Remove” in a new export.")
        warnings.append(file_mistake(file, "row-not-removed", cause, remedy))
    return list(probable.values()), warnings


def _continues(now: Version, earlier: Version, taken_back: int) -> bool:
    """Whether it looks like the same file, edited further. Copies often share their name."""
    kept = len(now.changes.items() & earlier.changes.items())
    one, other = PurePath(now.name), PurePath(earlier.name)
    # Of an upload, only the last part of the name is known.
    is_namesake = one == other or one.name == earlier.name or other.name == now.name
    return kept >= taken_back or (is_namesake and (taken_back <= _FEW or not now.changes))


def _read(path: Path) -> Version | None:
    try:
        name, changes, new_rows = json.loads(path.read_bytes())
        return Version(str(name), dict(changes), dict(new_rows))
    except (OSError, ValueError, TypeError):
        return None


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
