"""Prints import statements in the order and form that isort gives them."""

import re
from collections.abc import Collection, Mapping

from regelwerk.python.printer import INDENT

_WIDTH = 88  # An import that is wrapped with a trailing comma suits any wider setting too.


def import_lines(imports: Mapping[str, Collection[str]], indent: str = "") -> list[str]:
    """The standard library first, then the package's own modules."""
    lines: list[str] = []
    was_own = None
    for module in sorted(imports, key=lambda name: (name.startswith("."), _natural(name))):
        if not imports[module]:
            continue
        if was_own is False and module.startswith("."):
            lines.append("")
        was_own = module.startswith(".")
        names = sorted(
            imports[module], key=lambda name: (_kind(name), _natural(name.lower()), name)
        )
        head = f"{indent}from {module} import "
        line = head + ", ".join(names)
        if module == ".":
            lines += [head + name for name in names]
        elif len(line) <= _WIDTH:
            lines.append(line)
        else:
            lines += [f"{head}(", *(f"{indent}{INDENT}{n}," for n in names), f"{indent})"]
    return lines


def export_order(name: str) -> tuple[int, str]:
    return _kind(name), _natural(name)


def _kind(name: str) -> int:
    """Constants, classes, functions."""
    return 0 if name.isupper() and len(name) > 1 else 1 if name[0].isupper() else 2


def _natural(name: str) -> str:
    return re.sub(r"[1-9]\d*", lambda digits: f"9{len(digits[0]):02}{digits[0]}", name)
