"""Lays out a package that is to be written. Code that only runs in memory needs no layout."""

import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from ruff import find_ruff_bin  # type: ignore[import-untyped]

WIDTH = 100


def laid_out(files: Mapping[str, str]) -> dict[str, str]:
    """As `ruff format` has it, whatever the settings of the folder that it goes to."""
    with TemporaryDirectory() as folder:
        paths = {name: Path(folder, name) for name in files if name.endswith(".py")}
        for name, path in paths.items():
            path.write_bytes(files[name].encode())
        options = ["--isolated", "--no-cache", "--no-respect-gitignore", f"--line-length={WIDTH}"]
        command = [find_ruff_bin(), "format", "--quiet", "--target-version=py311", *options, folder]
        subprocess.run(command, check=True)
        return {**files, **{name: path.read_bytes().decode() for name, path in paths.items()}}
