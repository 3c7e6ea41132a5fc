"""Everything that changes the disk. A change lands whole or not at all."""

from pathlib import Path

from regelwerk.compiler.load.file_text import file_place
from regelwerk.messages import Domain
from regelwerk.model.source import Place

_ = Domain("disk")


def place_of(path: Path) -> Place:
    """For a problem with a file or folder as a whole."""
    return file_place(path.parent, path.name)
