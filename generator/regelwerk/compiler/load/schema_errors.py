"""Puts jsonschema's findings into an editor's words, one message for one mistake."""

from collections.abc import Iterable, Iterator, Set
from typing import Any, NamedTuple

from jsonschema import ValidationError

from regelwerk.compiler.load import _
from regelwerk.compiler.load.slips import quoted, shortened
from regelwerk.messages import Message
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.problems import Problem, suggestion
from regelwerk.model.source import Place

Path = tuple[str | int, ...]

_ABOUT_KEYS = frozenset({"required", "additionalProperties", "oneOf", "anyOf", "dependencies"})


class Fault(NamedTuple):
    """What is wrong at a path below the checked node."""

    code: str
    path: Path
    wording: tuple[Message, Message] | None
    """Cause and remedy; None if they depend on the text that stands there."""
    expected: tuple[str, ...] = ()
    required: tuple[str, ...] = ()


def faults_of(errors: Iterable[ValidationError]) -> tuple[Fault, ...]:
    by_path: dict[Path, dict[str, Any]] = {}
    for error in errors:
        by_path.setdefault(tuple(error.path), {})[str(error.validator)] = error
    return tuple(fault for path, found in by_path.items() for fault in _faults_at(path, found))


def locate(fault: Fault, node: Node, name: str, at: Place, reported: Set[int]) -> Problem | None:
    """The fault as a problem of this node; None if one was reported at that offset already."""
    for step in fault.path:
        if isinstance(node, MapNode):
            name, at, node = str(step), node.key_places[str(step)], node.entries[str(step)]
        elif isinstance(node, ListNode):
            node = node.items[int(step)]
            at = node.place
    if fault.wording:
        return Problem(fault.code, at, *fault.wording)
    if node.place.start in reported:
        return None
    name = shortened(name)
    remedy = _how_to_write(fault, node)
    if fault.code == "empty-entry":
        return Problem(fault.code, at, _("“{name}” is empty.", name=name), remedy)
    if isinstance(node, ScalarNode):
        cause = _("A single word or text does not fit “{name}”.", name=name)
    elif isinstance(node, ListNode):
        cause = _("A list does not fit “{name}”.", name=name)
    else:
        cause = _("Entries of the form “name: value” do not fit “{name}”.", name=name)
    return Problem(fault.code, node.place, cause, remedy)


def _how_to_write(fault: Fault, node: Node) -> Message:
    if "string" in fault.expected:
        if fault.code == "empty-entry":
            return _("Write its text or value after the colon.")
        return _("If this is one text, put it in quotes: {text}", text=quoted(node.place.text))
    if "array" in fault.expected:
        return _("Write a list: [a, b], or one item a line, each after “- ”.")
    if fault.required:
        example = [f"{key}: …" for key in fault.required]
        return _("Write its entries, such as: {{{example}}}", example=example)
    return _("Write entries of the form “name: value”, indented, one a line.")


def _faults_at(path: Path, errors: dict[str, Any]) -> Iterator[Fault]:
    error = next(iter(errors.values()))
    schema, instance = error.schema, error.instance
    if "type" in errors or (errors.keys() & {"minItems", "minProperties"} and not instance):
        types = schema["type"]
        yield Fault(
            "wrong-structure" if instance is not None and "type" in errors else "empty-entry",
            path,
            None,
            (types,) if isinstance(types, str) else tuple(types),
            _required(schema, ()),
        )
    elif errors.keys() & _ABOUT_KEYS and isinstance(instance, dict):
        yield from _key_faults(path, schema, instance, errors.keys())
    else:
        yield Fault("wrong-content", path, _content_wording(error))


def _content_wording(error: ValidationError) -> tuple[Message, Message]:
    """For every other keyword. An entry's `examples` in the schema say what fits."""
    if error.validator == "maxLength":
        cause = _("This text is longer than {limit} characters.", limit=error.validator_value)
        return cause, _("Shorten it.")
    if isinstance(error.instance, str):
        cause = _("“{text}” is not allowed here.", text=shortened(error.instance))
    else:
        cause = _("These entries are not allowed here.")
    if isinstance(error.schema, dict) and (examples := error.schema.get("examples")):
        return cause, _("Write it like this: {examples}", examples=examples)
    return cause, _("Write it like the other entries of its kind.")


def _key_faults(path: Path, schema: Any, instance: Any, broken: Set[str]) -> Iterator[Fault]:
    known = {key: part.get("title", "") for key, part in schema["properties"].items()}
    absent = {key: title for key, title in known.items() if key not in instance}
    meant = []
    for key in instance:
        if key not in known:
            remedy = suggestion(key, absent or known)
            meant.append(remedy.arguments.get("name"))
            if meant[-1] is None:
                remedy = _(
                    "Check how far it is indented. At this level there can be: {keys}.",
                    keys=list(known),
                )
            cause = _("“{key}” is not known here.", key=shortened(key))
            yield Fault("unknown-key", (*path, key), (cause, remedy))
    if None in meant:  # that key may be the very one that is missing
        return
    keys = [*instance, *meant]
    if missing := [key for key in _required(schema, keys) if key not in keys]:
        cause = _("This is missing here: {keys}.", keys=missing)
        remedy = _("Add: {lines}", lines=[f"{key}: …" for key in missing])
        yield Fault("missing-key", path, (cause, remedy))
    if not meant and broken & {"oneOf", "dependencies"}:
        yield _combination(path, schema, keys)


def _required(schema: Any, keys: Iterable[Any]) -> tuple[str, ...]:
    """Of keys that can stand in for each other, the first is the usual one."""
    either = [option["required"][0] for option in schema.get("anyOf", ())]
    return (*schema.get("required", ()), *(either[:1] if set(either).isdisjoint(keys) else ()))


def _combination(path: Path, schema: Any, keys: list[Any]) -> Fault:
    options = [option["required"][0] for option in schema["oneOf"]]
    barred = {
        option["required"][0]
        for option in schema["oneOf"]
        if "not" in option and option["not"]["required"][0] in keys
    }
    chosen = [key for key in keys if key in options and key not in barred]
    if len(chosen) > 1:
        cause = _("“{first}” and “{second}” do not go together.", first=chosen[0], second=chosen[1])
        return Fault("conflicting-keys", (*path, chosen[1]), (cause, _("Keep one of the two.")))
    for key, (partner,) in schema.get("dependencies", {}).items():
        if key in keys and partner not in keys:
            cause = _("“{key}” only works together with “{partner}”.", key=key, partner=partner)
            remedy = _("Add “{partner}”, or remove “{key}”.", key=key, partner=partner)
            return Fault("missing-key", (*path, key), (cause, remedy))
    cause = _("One of these is missing here: {keys}.", keys=options)
    return Fault("missing-key", path, (cause, _("Add the one that fits.")))
