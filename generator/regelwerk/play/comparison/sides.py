"""Opens one side of a comparison: `FOLDER`, then any `@REVISION` and `+HOUSE_RULE`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from regelwerk.compiler.pipeline import check_pack
from regelwerk.compiler.upgrade.migration import upgrade
from regelwerk.disk.packs import open_packs
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Problem
from regelwerk.play.comparison.revisions import History


def open_side(text: str, house_rules: Sequence[str], problems: list[Problem]) -> Pack | None:
    """None if the pack has an error. Raises Mistake if the revision cannot be read."""
    folder, rest = _split_folder(text)
    leading, at, revision = rest.partition("@")
    wanted = [*leading.split("+")[1:], *house_rules]
    if not at:
        return next(iter(open_packs([folder], wanted, problems)), None)
    history, pieces = History(folder), revision.split("+")
    # A tag or branch may have a “+” in its name.
    lengths = range(len(pieces), 1, -1)
    length = next((n for n in lengths if history.commit("+".join(pieces[:n]))), 1)
    # History cannot be upgraded on disk.
    files = upgrade(history.files("+".join(pieces[:length]))).files
    pack, found = check_pack(files, [*pieces[length:], *wanted])
    problems += found
    return pack


def _split_folder(text: str) -> tuple[Path, str]:
    """The longest start that is a folder wins. One that is gone may still have a history."""
    cuts = [len(text), *reversed([sign.start() for sign in re.finditer("[@+]", text)])]
    gone = [
        sign.start() for sign in re.finditer("@", text) if not _within_folder(text, sign.start())
    ]
    cut = next((cut for cut in cuts if _is_folder(text, cut)), gone[0] if gone else len(text))
    return Path(text[:cut]), text[cut:]


def _is_folder(text: str, end: int) -> bool:
    return os.path.isdir(text[:end] or os.curdir) and not _within_folder(text, end)


def _within_folder(text: str, position: int) -> bool:
    """Whether the sign there is part of the name of a folder on the way."""
    slash = re.compile(r"[/\\]").search(text, position)
    return slash is not None and os.path.isdir(text[: slash.start()])
