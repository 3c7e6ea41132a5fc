"""Imports a generated package from memory, under a name that shadows nothing."""

import sys
from collections.abc import Mapping
from functools import lru_cache
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from itertools import count
from types import CodeType, ModuleType
from weakref import finalize

_serial_numbers = count()


class _Importer:
    """Finds and loads the modules of the packages that are in use."""

    def __init__(self) -> None:
        self.packages: dict[str, Mapping[str, str]] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, file = _package_and_file(name)
        return self.spec(name) if file in self.packages.get(package, ()) else None

    def spec(self, name: str) -> ModuleSpec:
        return ModuleSpec(name, self, is_package="." not in name)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        package, file = _package_and_file(module.__name__)
        exec(_compiled(file, self.packages[package][file]), vars(module))

    def forget(self, package: str) -> None:
        sys.modules.pop(package, None)
        for file in self.packages.pop(package):
            sys.modules.pop(f"{package}.{file.removesuffix('.py')}", None)


_importer = _Importer()
sys.meta_path.insert(0, _importer)


def import_package(files: Mapping[str, str]) -> ModuleType:
    """The package made of these files. Its modules load on demand for as long as it is kept."""
    name = f"_regelwerk_game_{next(_serial_numbers)}"
    _importer.packages[name] = files
    # The caller gets a copy that sys.modules does not hold, so that letting go of it frees all.
    package = module_from_spec(_importer.spec(name))
    _importer.exec_module(package)
    finalize(package, _importer.forget, name)
    return package


@lru_cache(maxsize=64)
def _compiled(file: str, source: str) -> CodeType:
    """Variants of a pack share the runtime, the records and most topics."""
    return compile(source, f"<generated {file}>", "exec")


def _package_and_file(name: str) -> tuple[str, str]:
    package, _, module = name.partition(".")
    return package, f"{module or '__init__'}.py"
