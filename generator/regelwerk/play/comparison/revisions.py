"""Reads a pack as it was at a git revision, without touching the working tree."""

import os
import subprocess
from io import BytesIO
from pathlib import Path

from regelwerk import limits
from regelwerk.compiler.load.file_text import check_size
from regelwerk.compiler.load.folder import too_large
from regelwerk.compiler.load.layout import FOLDERS, Role, icons_within_limits, is_icon, role_of
from regelwerk.disk import place_of
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles
from regelwerk.play.comparison import _

_FILE_MODES = ("100644", "100755")


class History:
    """Of one folder, which need not exist any more."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        real = Path(os.path.realpath(folder))
        self._nearest = next(path for path in (real, *real.parents) if os.path.isdir(path))
        found = self._git("rev-parse", "--show-prefix")
        if found.returncode:
            raise self._mistake(
                "no-repository",
                _("Git finds no repository for “{folder}”.", folder=folder),
                _(
                    "Compare two folders instead. Git says: {answer}",
                    answer=os.fsdecode(found.stderr).strip(),
                ),
            )
        prefix = os.fsdecode(found.stdout).removesuffix("\n")
        self._path = prefix + "/".join(real.relative_to(self._nearest).parts)

    def commit(self, revision: str) -> str | None:
        if not revision or revision.startswith("-"):
            raise self._mistake(
                "bad-revision",
                _(
                    "“{revision}” is no revision: it is empty or starts with “-”.",
                    revision=revision,
                ),
                _("After the “@”, name a branch, a tag or a commit, such as HEAD."),
            )
        name = self._object(revision)
        return name and self._object(f"{name}^{{commit}}")

    def files(self, revision: str) -> PackFiles:
        """Their root is `FOLDER@REVISION`, so that a problem names the version it is in."""
        if (commit := self.commit(revision)) is None:
            raise self._mistake(
                "unknown-revision",
                _("The repository has no revision “{revision}”.", revision=revision),
                _("After the “@”, name a branch, a tag or a commit, such as HEAD."),
            )
        root = Path(f"{self._folder}@{revision}")
        blobs = self._blobs(f"{commit}:{self._path}", root)
        if Role("pack", "pack") not in map(role_of, blobs):
            raise self._mistake(
                "no-pack-at-revision",
                _(
                    "At “{revision}” there is no pack in “{folder}”.",
                    revision=revision,
                    folder=self._folder,
                ),
                _("Name a revision that has it, or the folder that it had then."),
            )
        return PackFiles(root, self._contents(blobs))

    def _blobs(self, tree: str, root: Path) -> dict[str, tuple[str, int]]:
        """The id and size of each file of the pack."""
        blobs, icons = {}, {}
        listing = self._git("ls-tree", "-r", "-z", "--long", "--full-tree", tree).stdout
        for entry in filter(None, os.fsdecode(listing).split("\0")):
            about, _tab, name = entry.partition("\t")
            mode, _kind, blob, size = about.split()
            if mode not in _FILE_MODES and (role_of(name) or name.lower() in FOLDERS):
                raise self._mistake(
                    "link-at-revision",
                    _("“{file}” is a link, which is not read from a revision.", file=root / name),
                    _("Check out that revision into another folder, and compare the folders."),
                )
            if role_of(name):
                if not size.isdigit():
                    raise self._incomplete()
                check_size(root, name, int(size))
                blobs[name] = blob, int(size)
            elif is_icon(name) and mode in _FILE_MODES and size.isdigit():
                icons[name] = blob, int(size)
        total = sum(size for _blob, size in blobs.values())
        if len(blobs) > limits.PACK_FILES or total > limits.PACK_BYTES:
            problem = too_large(root)
            raise Mistake.of(problem)
        sizes = {name: size for name, (_blob, size) in icons.items()}
        return blobs | {name: icons[name] for name in icons_within_limits(sizes)}

    def _contents(self, blobs: dict[str, tuple[str, int]]) -> dict[str, bytes]:
        wanted = "".join(f"{blob}\n" for blob, _size in blobs.values())
        stream = BytesIO(self._git("cat-file", "--batch", typed=wanted.encode()).stdout)
        contents = {}
        for name, (_blob, size) in blobs.items():
            stream.readline()
            contents[name] = stream.read(size)
            if stream.read(1) != b"\n":
                raise self._incomplete()
        return contents

    def _object(self, name: str) -> str | None:
        found = self._git("rev-parse", "--verify", "--quiet", name)
        text = os.fsdecode(found.stdout).strip()
        return text if found.returncode == 0 and text.isalnum() else None

    def _git(self, *arguments: str, typed: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
        # A git hook sets these for its own repository and folder.
        environment = {k: v for k, v in os.environ.items() if k not in ("GIT_DIR", "GIT_WORK_TREE")}
        try:
            return subprocess.run(
                ["git", "-C", self._nearest, *arguments],
                input=typed,
                env=environment,
                capture_output=True,
                check=False,
            )
        except FileNotFoundError:
            raise self._mistake(
                "no-git",
                _("Reading a revision needs the program git, which was not found."),
                _("Install git, or compare two folders."),
            ) from None

    def _incomplete(self) -> Mistake:
        return self._mistake(
            "incomplete-revision",
            _("Git cannot read all files of this revision."),
            _("Fetch or clone the repository again."),
        )

    def _mistake(self, code: str, cause: Message, remedy: Message) -> Mistake:
        return Mistake(code, place_of(self._folder), cause, remedy)
