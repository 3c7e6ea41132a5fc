"""The texts that translators are asked for: all but the labels that nobody is shown.

Those stay in the PO files, since a program may ask for the label of any type.
"""

from collections.abc import Iterator, Mapping

from regelwerk.model import types as t
from regelwerk.model.pack import NamedType, Pack, State


def due_states(pack: Pack, language: str) -> Mapping[str, State]:
    if (translation := pack.translations.get(language)) is None:
        return {}
    unshown = set(_unshown_labels(pack))
    return {key: state for key, state in translation.states.items() if key not in unshown}


def _unshown_labels(pack: Pack) -> Iterator[str]:
    """Only the label of a type can be one: it may do no more than document the code."""
    declared = pack.declared
    in_values = [part for value in declared.values.values() for part in _parts(value.type)]
    unlabelled_inputs = [
        kind
        for rule in pack.rules.values()
        for name, kind in rule.parameters.items()
        if rule.heading and name not in rule.heading.inputs and isinstance(kind, t.Record)
    ]
    passages = declared.passages.values()
    prose = " ".join(text.wording for p in passages for text in (p.about.label, p.text)).casefold()

    def is_shown(named: NamedType) -> bool:
        return (
            isinstance(named.type, t.Choice | t.Counts | t.Special)  # terms of the game
            or named.about.reason is not None  # in the book's appendix
            or named.type in in_values  # when an editor widens its range
            or named.type in unlabelled_inputs
            or named.about.label.wording.casefold() in prose  # in the book's glossary
        )

    return (named.about.label.key for named in declared.types.values() if not is_shown(named))


def _parts(kind: t.Type) -> Iterator[t.Type]:
    yield kind
    match kind:
        case t.TableType():
            yield kind.key
            yield from _parts(kind.cell)
        case t.ListType():
            yield from _parts(kind.item)
        case t.Record() | t.Counts():
            for field in t.fields_of(kind).values():
                yield from _parts(field)
        case t.Special():
            yield kind.plain
