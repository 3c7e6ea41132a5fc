"""Runs Python and its tools on generated packages."""

import os
import subprocess
import sys
from pathlib import Path

# These would reword a formula, and generated code keeps its order and words.
AS_WRITTEN = "--ignore=SIM109,SIM300,PLR1714"


def folder_of(package):
    return Path(package.__file__).parent


def python(*arguments, folder, **environment):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_clean(packages, checkout, scratch):
    root, names = folder_of(packages[0]).parent, [package.__name__ for package in packages]
    settings = checkout / "pyproject.toml"
    python(
        "-m", "ruff", "check", "--no-cache", AS_WRITTEN, f"--config={settings}", *names, folder=root
    )
    python("-m", "ruff", "check", "--no-cache", AS_WRITTEN, "--isolated", *names, folder=root)
    python("-m", "mypy", "--strict", f"--cache-dir={scratch}", *names, folder=root)
