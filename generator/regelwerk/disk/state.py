"""Where this user's unfinished work is kept: outside the pack, which others may share."""

import os
from hashlib import sha256
from pathlib import Path

from platformdirs import user_state_path


def user_folder() -> Path:
    return user_state_path("regelwerk")


def state_folder(root: Path) -> Path:
    """Of the pack in that folder. It may not exist yet."""
    return user_folder() / sha256(os.fsencode(root.resolve())).hexdigest()[:16]
