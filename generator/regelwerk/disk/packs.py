"""Finds the packs that a command means, and opens them."""

import os
from collections.abc import Sequence
from pathlib import Path

from regelwerk.compiler.load.file_text import decode
from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.load.layout import Role, is_hidden, role_of
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import open_pack
from regelwerk.disk import _, place_of
from regelwerk.disk.transaction import recover
from regelwerk.model.nodes import MapNode
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake, Problem, suggestion
from regelwerk.model.source import PackFiles, Place

RULES_FOLDER = Path("rules")


def default_home() -> Path:
    """Where the packs are when none is named: `rules`, unless we are in it or in a pack."""
    is_in_rules = Path.cwd().name == RULES_FOLDER.name and not RULES_FOLDER.is_dir()
    return Path() if is_in_rules or _is_pack(Path()) else RULES_FOLDER


def default_packs() -> list[Path]:
    home = default_home()
    return [home] if _is_pack(home) else packs_under(home)


def find_packs(named: Sequence[Path]) -> list[Path]:
    """The named folders, each once, or else the default packs. Raises Mistake if there is none."""
    if named:
        return list({os.path.realpath(root): root for root in named}.values())
    if found := default_packs():
        return found
    raise Mistake(
        "no-pack",
        place_of(default_home()),
        _("There is no pack in the current folder or under “rules”."),
        _("Name a pack's folder, or start one with: regelwerk init rules/mine"),
    )


def packs_under(home: Path) -> list[Path]:
    """Any file of a pack counts here, so that a lost pack.yaml is reported, not skipped."""
    return [
        home / name
        for name in visible_entries(home)
        if any(map(role_of, visible_entries(home / name)))
    ]


def open_packs(
    roots: Sequence[Path], house_rules: Sequence[str], problems: list[Problem]
) -> list[Pack]:
    """Those without errors. Each house rule applies to the packs that have it."""
    for root in roots:
        recover(root)
    house_rules = list(dict.fromkeys(house_rules))
    packs = []
    for root, own in zip(roots, _share_out(roots, house_rules, problems), strict=True):
        pack, found = open_pack(root, own)
        problems.extend(found)
        if pack:
            packs.append(pack)
    return packs


def name_place(files: PackFiles) -> Place:
    """Where a pack without errors states its name."""
    file = next(name for name in files.contents if _is_pack_file(name))
    document = parse_yaml(decode(files, file))
    assert isinstance(document, MapNode)
    return document.entries["name"].place


def _share_out(
    roots: Sequence[Path], house_rules: list[str], problems: list[Problem]
) -> list[list[str]]:
    if len(roots) == 1 or not house_rules:
        return [house_rules] * len(roots)
    offered = [house_rules_of(root) for root in roots]
    known = {name: "" for names in offered for name in names}
    problems.extend(
        Problem(
            "unknown-house-rule",
            place_of(roots[0].parent),
            _("None of these packs has a house rule “{name}”.", name=name),
            suggestion(name, known),
        )
        for name in house_rules
        if name not in known
    )
    return [[name for name in house_rules if name in names] for names in offered]


def house_rules_of(root: Path) -> list[str]:
    roles = filter(None, map(role_of, read_pack(root, []).contents))
    return [role.stem for role in roles if role.kind == "house-rule"]


def _is_pack(folder: Path) -> bool:
    return any(map(_is_pack_file, visible_entries(folder)))


def _is_pack_file(name: str) -> bool:
    return role_of(name) == Role("pack", "pack")


def visible_entries(folder: Path) -> list[str]:
    return (
        sorted(name for name in os.listdir(folder) if not is_hidden(name))
        if folder.is_dir()
        else []
    )
