"""The sections of a game's document, which items and examples cite. Each is translated once."""

_PREFIX = "source."


def section_key(section: str) -> str:
    """A section has no name but its words."""
    return _PREFIX + " ".join(section.split())
