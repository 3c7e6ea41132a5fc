"""The layout of generated files."""

import os
import sys
from functools import cache
from pathlib import Path

from jinja2 import (
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    StrictUndefined,
    __version__,
)


def render(template: str, /, **parts: object) -> str:
    return _environment().get_template(f"{template}.py.jinja").render(parts)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        bytecode_cache=_bytecode_cache(),
    )
    environment.filters["lines"] = "\n".join
    return environment


def _bytecode_cache() -> FileSystemBytecodeCache | None:
    """Compiled templates lie beside compiled modules. Jinja notices only a changed template."""
    here = Path(__file__)
    folder = here.with_name("__pycache__")
    if sys.dont_write_bytecode or not os.access(folder, os.W_OK):
        return None
    versions = f"{sys.implementation.cache_tag}.jinja-{__version__}.{here.stat().st_mtime_ns}"
    return FileSystemBytecodeCache(str(folder), f"%s.{versions}")
