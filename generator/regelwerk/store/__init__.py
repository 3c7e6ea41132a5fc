"""Everything that changes the disk. A change lands whole or not at all."""

from pathlib import Path

from regelwerk.messages import Domain
from regelwerk.model.source import Place, Source

_ = Domain("store")


def place_of(path: Path) -> Place:
    """For a problem with a file or folder as a whole."""
    return Place(Source(path.name, str(path), ""), 0, 0)
