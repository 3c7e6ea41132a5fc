"""Any change to a value that a rule reads makes an example fail.

Generating the package anew for each change would take minutes, so only its constant is replaced.
"""

from inspect import unwrap

from games.changes import changes
from packs import checked, pack_files
from regelwerk.model.formulas import ValueRead, walk
from regelwerk.model.types import Die, Table
from regelwerk.play.rules.conversion import to_python
from regelwerk.play.rules.examples import run_examples
from regelwerk.play.rules.game import Game
from regelwerk.play.rules.inputs import public_rules
from regelwerk.python.names import constant_name


def values_read(pack, name):
    """By this rule and those it calls."""
    rule = pack.rules[name]
    own = {part.name for part in walk(*rule.body) if isinstance(part, ValueRead)}
    return own.union(*(values_read(pack, called) for called in rule.calls))


def as_constant(data, kind, package):
    if isinstance(data, Die):
        return data.faces
    if isinstance(data, Table):
        return {
            to_python(key, kind.key, package): as_constant(cell, kind.cell, package)
            for row, cell in data.rows.items()
            for key in (row if isinstance(row, range) else [row])
        }
    return to_python(data, kind, package)


def namespaces_of(game):
    """Of the generated modules that the rules reach: each has its own name for a constant."""
    package = game.module.__name__.partition(".")[0]
    found = {}
    pending = [game.function(name) for name in public_rules(game.pack)]
    while pending:
        namespace = getattr(unwrap(pending.pop()), "__globals__", {})
        name = namespace.get("__name__", "")
        if name.startswith(f"{package}.") and name not in found:
            found[name] = namespace
            pending += filter(callable, namespace.values())
    return list(found.values())


def replace_constant(game, namespaces, value, data):
    name = constant_name(value.about.name)
    for namespace in namespaces:
        if name in namespace:
            namespace[name] = as_constant(data, value.type, game.module)
        for member in namespace.values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def is_noticed(game):
    try:
        return not all(verdict.passed for verdict in run_examples(game, game.pack.examples))
    except (LookupError, ArithmeticError, ValueError):  # a missing row, say
        return True


def unnoticed_changes(pack):
    game = Game(pack)
    assert not is_noticed(game), "the examples fail without any change"
    namespaces = namespaces_of(game)
    read = {name: values_read(pack, name) for name in pack.rules}
    unnoticed = []
    for name, value in pack.declared.values.items():
        readers = {rule for rule, values in read.items() if name in values}
        if not readers:
            continue
        game.pack = pack._replace(examples=[e for e in pack.examples if e.rule in readers])
        for what, data in changes(name, value.data, value.type):
            replace_constant(game, namespaces, value, data)
            if not is_noticed(game):
                unnoticed.append(what)
        replace_constant(game, namespaces, value, value.data)
        assert not is_noticed(game), f"replacing {name} by itself breaks an example"
    return unnoticed


def test_examples_bite(pack):
    assert unnoticed_changes(pack) == []


def test_a_row_without_an_example_is_found():
    topic = """
        values:
          prices: {label: Prices, by: {size: 1..2}, type: 0..9, rows: {1: 3, 2: 5}}
    """
    rules = """
        rule price(size: 1..2) -> 0..9:
          give prices[size]
    """
    examples = {"examples/main.yaml": "price: [{given: {size: 1}, expect: 3}]"}
    pack = checked(pack_files(topic, rules, examples))
    assert unnoticed_changes(pack) == ["prices.2: 5 -> 4", "prices.2: 5 -> 6"]
