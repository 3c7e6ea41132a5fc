"""Finished calculations, so that another figure of the same odds shows at once."""

from collections.abc import Callable, Hashable, Iterable
from threading import Lock
from typing import Any, TypeVar

from regelwerk.model.pack import Pack

Item = TypeVar("Item")
_KEPT = 24


class Findings:
    def __init__(self) -> None:
        self._lock = Lock()
        # The pack is held, so that no other gets its id.
        self._kept: dict[tuple[int, Hashable], tuple[Pack, list[Any]]] = {}

    def of(
        self, pack: Pack, question: Hashable, search: Callable[[], Iterable[Item]]
    ) -> list[Item]:
        """A search that is cancelled leaves nothing."""
        key = id(pack), question
        found = self._kept.get(key) or (pack, list(search()))
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = found
            if len(self._kept) > _KEPT:
                del self._kept[next(iter(self._kept))]
        return found[1]
