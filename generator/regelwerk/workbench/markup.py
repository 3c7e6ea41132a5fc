"""Fills the page's templates. Everything that goes into them is escaped."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from regelwerk.compiler.text.numbers import language_name
from regelwerk.messages import Message, render
from regelwerk.workbench import _
from regelwerk.workbench.fields import Input


def html(template: str, language: str, /, **context: Any) -> str:
    return _environment(language).get_template(f"{template}.html").render(context)


@cache
def _environment(language: str) -> Environment:
    def words(template: str, /, **arguments: object) -> str:
        return Message(_.name, template, arguments).render(language)

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: render(value, language) if isinstance(value, Message) else value,
    )
    environment.globals.update(
        _=words,
        language=language,
        edits=_edits,
        language_name=lambda code: language_name(code, code),
    )
    return environment


def _edits(*inputs: Input, text: str | None = None) -> str:
    """What the script sends when a field is typed into or a button is pressed."""
    return json.dumps([(i if text is None else i._replace(text=text))._asdict() for i in inputs])
