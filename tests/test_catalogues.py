"""Every message of the product has German wording, and no catalogue keeps an unused one."""

import ast
from collections import defaultdict
from string import Formatter

import polib
import pytest
from jinja2 import Environment, nodes

from regelwerk.resources import PACKAGE

GERMAN = PACKAGE / "locale" / "de"


def domain_of(tree, path):
    """The folder whose `_` a module uses: the one that it imports it from, else its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and any(alias.name == "_" for alias in node.names):
            return node.module.split(".")[-1]
    return path.parent.name


def calls_by_domain():
    calls = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*.py")):
        tree = ast.parse(path.read_bytes())
        domain = domain_of(tree, path)
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "_":
                calls[domain].append((f"{path.name}:{node.lineno}", node))
    for path in sorted(PACKAGE.glob("workbench/templates/*.html")):
        for node in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
            if getattr(node.node, "name", None) == "_":
                keywords = [ast.keyword(keyword.key, None) for keyword in node.kwargs]
                call = ast.Call(None, [ast.Constant(node.args[0].value)], keywords)
                calls["workbench"].append((f"{path.name}:{node.lineno}", call))
    return calls


CALLS = calls_by_domain()
each_domain = pytest.mark.parametrize(
    "domain", sorted({*CALLS, *(path.stem for path in GERMAN.glob("*.po"))})
)


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def templates(domain):
    return {ast.literal_eval(call.args[0]) for _, call in CALLS[domain]}


def german(domain):
    return polib.pofile((GERMAN / f"{domain}.po").read_text("utf-8"), check_for_duplicates=True)


@each_domain
def test_each_message_is_literal_and_gets_its_placeholders(domain):
    for where, call in CALLS[domain]:
        assert isinstance(call.args[0], ast.Constant), where
        given = {keyword.arg for keyword in call.keywords}
        assert None in given or placeholders(call.args[0].value) <= given, where


@each_domain
def test_each_message_has_german(domain):
    translated = {entry.msgid for entry in german(domain).translated_entries()}
    assert templates(domain) - translated == set()


@each_domain
def test_no_entry_is_stale(domain):
    assert {entry.msgid for entry in german(domain)} - templates(domain) == set()


@each_domain
def test_german_has_the_same_placeholders(domain):
    for entry in german(domain):
        assert placeholders(entry.msgstr) == placeholders(entry.msgid), entry.msgid
