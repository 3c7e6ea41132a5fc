"""The layout of generated files."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_ENVIRONMENT.filters["lines"] = "\n".join


def render(template: str, /, **parts: object) -> str:
    return _ENVIRONMENT.get_template(f"{template}.py.jinja").render(parts)
