"""Open bounds: what the proof could neither show nor refute, so that the code checks it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from regelwerk.messages import Message
from regelwerk.model.types import Type

BoundKind = Literal[
    "position", "member", "size", "items", "range", "row", "divisor", "constraint", "plain"
]
"""In the order in which several on one part are checked.

"position" and "member" are about what is looked up in a list, "items" about a list or counts that
must not be empty, and "size" about the limits on numbers and lists.
"plain" rules out a special case.
"""

REASON_PREFIX = "bound."


def is_broken_bound(reason: str | None) -> bool:
    return reason is not None and reason.startswith(REASON_PREFIX)


class OpenBound(NamedTuple):
    name: str
    """Such as `bound.share.divisor`. It is the reason of the refusal, too."""
    kind: BoundKind
    wanted: Type | str | None
    """The range, the table's level or the constraint's name."""
    claim: Message
    messages: Mapping[str, Message]
    """Of the refusal, by language."""
