"""Makes a game with house rules, by loading the rules' modules again over other values.

The types, dice and errors are not loaded again, so all games share them.
"""

import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from itertools import combinations, product
from threading import Lock
from types import ModuleType
from typing import Any, Generic, TypeVar, cast

from ._errors import Refusal

Game = TypeVar("Game")
Names = tuple[str, ...]
_PACKAGE = __name__.rpartition(".")[0]


class Games(Generic[Game]):
    def __init__(self, kind: type[Game], topics: Names) -> None:
        self._kind = kind
        self._topics = topics
        self._known = import_module("._combinations", _PACKAGE)
        self._made: dict[Names, Game] = {(): kind()}
        self._lock = Lock()

    def under(self, house_rules: Collection[str]) -> Game:
        offered = self._known.CHANGES
        if not all(isinstance(name, str) and name in offered for name in house_rules):
            raise Refusal("out_of_range", "member", "house_rules", ", ".join(offered))
        names = tuple(sorted({*house_rules} - {*self._known.APPLIED}))
        if names not in self._made:
            with self._lock:
                if names not in self._made:
                    self._made[names] = self._load(names, self._proved_sets(names))
        return self._made[names]

    def _proved_sets(self, names: Names) -> list[Names]:
        known = self._known
        for first, second in combinations((*known.APPLIED, *names), 2):
            for paths in product(known.CHANGES[first], known.CHANGES[second]):
                whole, part = sorted(paths, key=len)
                if f"{part}.".startswith(f"{whole}."):
                    raise Refusal("house_rules_clash", "house_rules_clash", first, second, part)
        sets = _connected_sets(names, known.MEETINGS)
        for together in sets:
            if together not in known.VALUES:
                options = " ".join(f"--with {name}" for name in (*known.APPLIED, *together))
                raise Refusal("house_rules_unproved", "house_rules_unproved", options)
        return sets

    def _load(self, names: Names, sets: Sequence[Names]) -> Game:
        package = _twin_package(f"{_PACKAGE}._game_{len(self._made)}")
        in_force = import_module("._in_force", package)
        for together in sets:
            in_force.VALUES.update(self._known.VALUES[together])
            in_force.COMBINATIONS.append(together)
        game: Any = self._kind()
        parts: dict[str, Any] = {}
        for topic in self._topics:
            module = import_module(f".{topic}", package)
            vars(module)["Refusal"] = partial(_refusal, names)
            parts |= _own_versions(game, module)
        if any(together in self._known.REWORD_CONSTRAINTS for together in sets):
            parts |= {n: _worded_under(names, rule) for n, rule in parts.items() if callable(rule)}
        texts = type(game.texts)()
        vars(texts).update(_own_versions(texts, import_module(".texts", package)))
        vars(game).update(parts, texts=texts, house_rules=(*self._known.APPLIED, *names))
        return cast(Game, game)


def _own_versions(usual: object, module: ModuleType) -> dict[str, Any]:
    """What the module has of the object's public attributes."""
    shared = vars(module).keys() & vars(type(usual)).keys()
    return {name: vars(module)[name] for name in shared if not name.startswith("_")}


def _connected_sets(names: Names, meetings: Iterable[Names]) -> list[Names]:
    sets = [{name} for name in names]
    for meeting in meetings:
        if met := [each for each in sets if not each.isdisjoint(meeting)]:
            sets = [each for each in sets if each not in met] + [set[str]().union(*met)]
    return [tuple(sorted(each)) for each in sets]


def _twin_package(twin: str) -> str:
    """A package of the same files, in which the shared modules are already loaded."""
    spec = ModuleSpec(twin, None, is_package=True)
    spec.submodule_search_locations = list(import_module(_PACKAGE).__path__)
    sys.modules[twin] = module_from_spec(spec)
    for name, module in sys.modules.copy().items():
        parent, _, own = name.rpartition(".")
        if parent == _PACKAGE and own != "_in_force" and (own == "records" or own[0] == "_"):
            sys.modules[f"{twin}.{own}"] = module
    return twin


def _refusal(house_rules: Names, reason: str, /, **details: object) -> Refusal:
    """The one `Refusal`, with the message that it has under these house rules."""
    refusal = Refusal(reason, **details)
    refusal.house_rules = house_rules
    return refusal


def _worded_under(house_rules: Names, rule: Callable[..., object]) -> Callable[..., object]:
    """A record's constraint is checked by the shared type, which knows no house rules."""

    @wraps(rule)
    def worded(*inputs: object, **named: object) -> object:
        try:
            return rule(*inputs, **named)
        except Refusal as refusal:
            refusal.house_rules = house_rules
            raise

    return worded
