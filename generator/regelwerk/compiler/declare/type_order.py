"""Orders the declared types so that each comes after those it is made of."""

import re
from collections.abc import Iterator, Mapping

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.declare.context import Context, Item
from regelwerk.compiler.declare.shapes import entries, mapping, text_at
from regelwerk.model.problems import Problem


def in_order_of_use(items: Mapping[str, Item], context: Context) -> Iterator[Item]:
    """Reports each cycle once, and leaves out its types. Chains may be too long to recurse."""
    done: set[str] = set()
    cyclic: set[str] = set()
    for root in items:
        trail = {} if root in done else {root: _used_types(items[root])}
        while trail:
            name = next(reversed(trail))
            used = next(trail[name], None)
            if used is None:
                trail.popitem()
                done.add(name)
                if name not in cyclic:
                    yield items[name]
            elif used in trail and used not in cyclic:
                names = list(trail)
                cycle = names[names.index(used) :]
                cyclic.update(cycle)
                context.faulty.update(cycle)
                context.problems.append(_cycle(items[used], cycle))
            elif used in items and used not in done and used not in trail:
                trail[used] = _used_types(items[used])


def _used_types(item: Item) -> Iterator[str]:
    node = mapping(item.node)
    written = [text_at(node, key) for key in ("type", "part_of", "counts", "each")]
    written += [
        text_at(mapping(field), "type") for *_key, field in entries(node.entries.get("fields"))
    ]
    return iter(re.findall(r"\w+", " ".join(written)))


def _cycle(item: Item, cycle: list[str]) -> Problem:
    return Problem(
        "cyclic-type",
        item.place,
        _(
            "The type {name} is made of itself: {cycle}.",
            name=item.name,
            cycle=" → ".join([*some(cycle), item.name]),
        ),
        _("Give one of them a type that does not lead back."),
    )
