"""Brings an output folder in line with the packs, touching only what Regelwerk generated."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from regelwerk.disk import _, place_of
from regelwerk.disk.disk import content_of, disk_errors_as_mistakes, inside
from regelwerk.disk.packs import name_place
from regelwerk.disk.transaction import Change, apply_changes, recover
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake, Note, Problem
from regelwerk.python.origins import RECORD, came_from, origin_of, read_origins, write_origins
from regelwerk.python.package import MARK, written_package


class Plan(NamedTuple):
    packages: dict[str, list[Change]]
    """By name: the built packages and the leftover ones. A current package has no changes."""
    record: list[Change]


def plan_build(
    packs: Sequence[Pack], out: Path, problems: list[Problem], *, all_of: Path | None = None
) -> Plan | None:
    """What a build would change; None if it has a problem. Nothing is written.

    `all_of` says that these are all the packs of that folder, so its other packages are leftovers.
    """
    known_problems = len(problems)
    by_name = _by_name(packs, problems)
    with disk_errors_as_mistakes(out):
        record = content_of(out, RECORD)
        before = read_origins(record)
        leftovers = [
            name
            for name, origin in before.items()
            if all_of and name not in by_name and came_from(origin, all_of, out)
        ]
        due = {name: written_package(pack) for name, pack in by_name.items()}
        due |= {name: {} for name in leftovers}
        packages = {name: list(_changes(out, name, files, problems)) for name, files in due.items()}
        origins = {name: origin for name, origin in before.items() if name not in due}
        for name, pack in by_name.items():
            if origin := origin_of(pack.files.root, out):
                origins[name] = origin
        changed = (
            [] if origins == before else _change(out, RECORD, write_origins(origins), problems)
        )
    return Plan(packages, changed) if len(problems) == known_problems else None


def build(
    packs: Sequence[Pack], out: Path, problems: list[Problem], *, all_of: Path | None = None
) -> Plan | None:
    """Carries out `plan_build`. Raises Mistake if the folder cannot be written."""
    recover(out)
    plan = plan_build(packs, out, problems, all_of=all_of)
    if plan:
        changes = [change for package in plan.packages.values() for change in package]
        apply_changes(out, changes + plan.record)
        _tidy(out, changes)
    return plan


def _by_name(packs: Sequence[Pack], problems: list[Problem]) -> dict[str, Pack]:
    by_name: dict[str, Pack] = {}
    for pack in packs:
        name = pack.declared.name
        if (first := by_name.setdefault(name, pack)) is not pack:
            problems.append(
                Problem(
                    "pack-name-twice",
                    name_place(pack.files),
                    _("Two packs are named “{name}”; one would overwrite the other.", name=name),
                    _("Give one of them another name."),
                    (Note(name_place(first.files), _("This is the other pack.")),),
                )
            )
    return by_name


def _changes(
    out: Path, package: str, files: Mapping[str, str], problems: list[Problem]
) -> Iterator[Change]:
    try:
        folder = inside(out, package)
    except Mistake as mistake:
        problems.append(mistake.problem)
        return
    for name, text in files.items():
        yield from _change(out, f"{package}/{name}", text, problems)
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if path.name not in files and _could_be_generated(path):
            content = path.read_bytes()
            if _is_generated(content):
                yield Change(f"{package}/{path.name}", content, None)


def _change(out: Path, name: str, text: str, problems: list[Problem]) -> list[Change]:
    try:
        before, after = content_of(out, name), text.encode()
    except Mistake as mistake:
        problems.append(mistake.problem)
        return []
    if before is not None and not _is_generated(before):
        problems.append(
            Problem(
                "not-generated",
                place_of(out / name),
                _("Regelwerk did not generate this file, so it will not overwrite it."),
                _("Move the file away, or choose another folder with --out."),
            )
        )
    # git may check files out with Windows line ends.
    is_current = before is not None and before.replace(b"\r\n", b"\n") == after
    return [] if is_current else [Change(name, before, after)]


def _could_be_generated(path: Path) -> bool:
    """Someone's `rules.py.bak` or `rules copy.py` has the mark too, but is theirs."""
    has_our_name = path.name == "py.typed" or (path.suffix == ".py" and path.stem.isidentifier())
    return has_our_name and path.is_file() and not path.is_symlink()


def _is_generated(content: bytes) -> bool:
    return content.removeprefix(BOM_UTF8).startswith(MARK.encode())


def _tidy(out: Path, changes: Sequence[Change]) -> None:
    """Drops Python's cached copies of the changed modules, and folders that are left empty.

    Python trusts its cache if size and second are the same, so a quick edit would go unnoticed.
    """
    for change in changes:
        path = out / change.name
        cache = path.parent / "__pycache__"
        with suppress(OSError):
            if path.suffix == ".py" and cache.is_dir() and not cache.is_symlink():
                for cached in cache.glob(f"{path.stem}.*.pyc"):
                    cached.unlink()
    for folder in {(out / change.name).parent for change in changes if change.after is None}:
        for empty in (folder / "__pycache__", folder):
            with suppress(OSError):
                empty.rmdir()
