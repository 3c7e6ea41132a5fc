"""Upgrades a pack on disk: checked first, then whole or not at all."""

from pathlib import Path

from regelwerk.compiler.load.documents import FORMAT, load_documents
from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.pipeline import check_pack
from regelwerk.compiler.upgrade.migration import Upgrade, upgrade
from regelwerk.disk.disk import content_of, disk_errors_as_mistakes
from regelwerk.disk.modelines import own_schemas
from regelwerk.disk.transaction import Change, apply_changes, recover
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles


def plan_upgrade(root: Path, problems: list[Problem]) -> tuple[PackFiles, Upgrade]:
    """The files on disk and their upgrade, which may be saved only if no error was added.

    An error could hide a place whose meaning has changed.
    """
    recover(root)
    files = read_pack(root, problems)
    upgraded = upgrade(files)
    documents = load_documents(files, [])
    if documents is None or documents.format < FORMAT:
        checked = check_pack(upgraded.files)
        problems += [problem for problem in checked.problems if problem.severity == "error"]
    return files, upgraded


def save_upgrade(before: PackFiles, after: PackFiles) -> list[str]:
    """Gives the files that changed. The pack's own copies of the schemas follow its format."""
    if after == before:
        return []
    changes = [Change(name, before.contents[name], new) for name, new in after.contents.items()]
    with disk_errors_as_mistakes(before.root):
        copies = [Change(n, content_of(before.root, n), new) for n, new in own_schemas().items()]
    changes += [copy for copy in copies if copy.before is not None]
    apply_changes(before.root, changes)
    return [change.name for change in changes if change.before != change.after]
