"""Imports a generated package from memory, under a name that shadows nothing."""

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from itertools import count
from types import ModuleType
from weakref import finalize

_serial_numbers = count()


class _Importer:
    """Finds and loads the modules of the packages that are alive."""

    def __init__(self) -> None:
        self.packages: dict[str, Mapping[str, str]] = {}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        file = f"{module or '__init__'}.py"
        if file not in self.packages.get(package, ()):
            return None
        return ModuleSpec(name, self, origin=file, is_package=not module)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        package, _, name = module.__name__.partition(".")
        file = f"{name or '__init__'}.py"
        exec(compile(self.packages[package][file], f"<{package}/{file}>", "exec"), vars(module))

    def forget(self, package: str) -> None:
        sys.modules.pop(package, None)
        for file in self.packages.pop(package):
            sys.modules.pop(f"{package}.{file.removesuffix('.py')}", None)


_importer = _Importer()
sys.meta_path.insert(0, _importer)


def import_package(files: Mapping[str, str], owner: object) -> ModuleType:
    """The package made of these files. It stays importable for as long as `owner` lives."""
    name = f"_regelwerk_game_{next(_serial_numbers)}"
    _importer.packages[name] = files
    finalize(owner, _importer.forget, name)
    return import_module(name)
