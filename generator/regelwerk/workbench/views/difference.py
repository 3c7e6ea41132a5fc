"""The words in which two texts differ."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher


def difference(old: str, new: str) -> Iterator[tuple[str, str]]:
    """From the old text to the new: runs that are `equal`, `delete`d or `insert`ed."""
    before, after = (re.findall(r"\w+|\W", text) for text in (old, new))
    changes = SequenceMatcher(None, before, after).get_opcodes()
    for change, start, end, new_start, new_end in changes:
        if change != "insert":
            yield "equal" if change == "equal" else "delete", "".join(before[start:end])
        if change in ("insert", "replace"):
            yield "insert", "".join(after[new_start:new_end])
