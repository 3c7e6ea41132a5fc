"""The `texts` module of a generated package, and one module of wording for each language."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from regelwerk.compiler.combinations import Combination, Names
from regelwerk.compiler.text.conventions import grouped_from, last_joint
from regelwerk.compiler.text.filler import filler_for, is_amount
from regelwerk.compiler.text.phrases import NOTHING
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Pack, Value, is_example_text
from regelwerk.model.types import Choice, Counts, Numbers, Table, TableType, runs_in
from regelwerk.python import grammar
from regelwerk.python.amounts import amount_forms
from regelwerk.python.imports import export_order
from regelwerk.python.literals import dict_of, quoted, tuple_of
from regelwerk.python.printer import INDENT
from regelwerk.python.templates import render

_EXPORTED = (
    "LANGUAGES", "PASSAGES", "SOURCE_LANGUAGE", "Language", "Name", "Passage", "Reason", "Text",
    "amount", "amounts", "heading", "label", "passage", "printed", "refusal", "text",
)  # fmt: skip


def text_modules(pack: Pack, combinations: Mapping[Names, Combination]) -> dict[str, str]:
    reworded = {names: each.texts for names, each in combinations.items() if each.texts}
    modules = {f"_text_{code}.py": _wording(pack, code, reworded) for code in pack.wording}
    return {"texts.py": _interface(pack), **modules}


def _interface(pack: Pack) -> str:
    """It holds no wording, so that a translator's change leaves it alone."""
    declared = pack.declared
    kinds = (
        dict.fromkeys(declared.types, "type")
        | dict.fromkeys(declared.values, "value")
        | dict.fromkeys(declared.headings, "rule")
    )
    reasons = dict.fromkeys(declared.constraints, "constraint")
    reasons |= dict.fromkeys(declared.refusals, "refusal")
    counted = [
        (quoted(name), tuple_of([quoted(counts.choice.name), _tuple(counts.choice.members)]))
        for name, named in declared.types.items()
        if isinstance(counts := named.type, Counts)
    ]
    aliases: dict[str, Collection[str]] = {
        "Language": pack.wording,
        "Name": kinds,
        "Passage": declared.passages,
        "Reason": reasons,
    }
    definitions = {
        **{f"{alias}: TypeAlias": _literal(names) for alias, names in aliases.items()},
        "SOURCE_LANGUAGE: Final": quoted(declared.language),
        "LANGUAGES: Final[tuple[Language, ...]]": _tuple(pack.wording),
        "PASSAGES: Final[tuple[Passage, ...]]": _tuple(declared.passages),
        "_COUNTED_BY: dict[str, tuple[str, tuple[str, ...]]]": dict_of(counted),
    }
    names = [f"{head} = {code}" for head, code in definitions.items()]
    for head, table in (("_KIND_OF", kinds), ("_REASON_KIND_OF", reasons)):
        rows = [f'{INDENT}"{name}": "{kind}",' for name, kind in table.items()]
        names += [f"{head}: dict[str, str] = {{", *rows, "}"]
    tables = [value for value in declared.values.values() if value.text_columns]
    names += _row_text_names(tables) if tables else []
    never = "" if all(aliases.values()) else "Never, "
    return render(
        "texts",
        typing=f"Final, Literal, {never}TypeAlias",
        exported=sorted([*_EXPORTED, *["row_text"] * bool(tables)], key=export_order),
        has_row_texts=bool(tables),
        names=names,
    )


def _row_text_names(tables: Sequence[Value]) -> list[str]:
    columns = {table.about.name: table.text_columns for table in tables}
    every_column = dict.fromkeys(column for own in columns.values() for column in own)
    listed = dict_of([(quoted(name), _tuple(own)) for name, own in columns.items()])
    rows = dict_of([(quoted(table.about.name), _rows(table)) for table in tables])
    return [
        f"_Table: TypeAlias = {_literal(columns)}",
        f"_Column: TypeAlias = {_literal(every_column)}",
        f"_COLUMNS: dict[str, tuple[str, ...]] = {listed}",
        f"_ROWS: dict[str, str | tuple[tuple[int, int, str], ...]] = {rows}",
        '"""The choice that keys a table, or each row\'s first and last number and its name."""',
    ]


def _rows(table: Value) -> str:
    assert isinstance(table.type, TableType) and isinstance(table.data, Table)
    if isinstance(table.type.key, Choice):
        return quoted(table.type.key.name)
    spans = (
        (run[0], run[-1], write_key(key))
        for key in table.data.rows
        for run in (runs_in(key) if isinstance(key, Numbers) else [range(int(key), int(key) + 1)])
    )
    return tuple_of([f"({low}, {high}, {quoted(name)})" for low, high, name in spans])


def _tuple(names: Collection[str]) -> str:
    return tuple_of([*map(quoted, names)])


def _literal(names: Collection[str]) -> str:
    return f"Literal[{', '.join(map(quoted, names))}]" if names else "Never"


def _wording(pack: Pack, language: str, reworded: Mapping[Names, Pack]) -> str:
    """One text a line, so that a change to one shows as one line."""
    texts = {
        key: text
        for key, text in pack.wording[language].items()
        if not is_amount(key) and not is_example_text(key)
    }
    fields = {
        "plurals": grammar.plurals(language),
        "ordinals": grammar.ordinals(language),
        "thousands": grammar.thousands(language),
        "grouped_from": grouped_from(language),
        "minus": grammar.minus(language),
        "pair": grammar.list_joints(2, language),
        "series": grammar.list_joints(4, language),
        "last_joint": last_joint(language),
        "nothing": filler_for(pack, language).phrase(NOTHING),
        "mixed": tuple(_mixed(pack, language, texts)),
    }
    tables: dict[str, Mapping[Any, object]] = {
        "amounts": amount_forms(pack, language),
        "texts": texts,
    }
    if reworded:
        tables["combinations"] = {
            names: _changes(changed, language, texts, tables["amounts"])
            for names, changed in reworded.items()
        }
    lines = [
        "# ruff: noqa: E501, RUF100",
        f'"""The wording of the game in the language `{language}`."""',
        "",
        "from ._catalogue import Wording",
        "",
        "WORDING = Wording(",
        *(f"{INDENT}{name}={data!r}," for name, data in fields.items()),
    ]
    for name, table in tables.items():
        rows = [f"{INDENT * 2}{key!r}: {entry!r}," for key, entry in table.items()]
        lines += [f"{INDENT}{name}={{", *rows, f"{INDENT}}},"]
    return "\n".join([*lines, ")\n"])


def _changes(
    changed: Pack, language: str, texts: Mapping[str, str], amounts: Mapping[str, object]
) -> dict[str, object]:
    """How a part of the pack reads under house rules, where that differs."""
    wording, forms = changed.wording[language], amount_forms(changed, language)
    differing = {key: text for key, text in wording.items() if texts.get(key, text) != text}
    return {
        "amounts": {key: form for key, form in forms.items() if form != amounts[key]},
        "texts": differing,
        "mixed": tuple(_mixed(changed, language, differing)),
    }


def _mixed(pack: Pack, language: str, keys: Collection[str]) -> Iterator[str]:
    if len(pack.wording[language]) == len(pack.declared.texts):
        return
    filler = filler_for(pack, language)
    for key in keys:
        filler.untranslated.clear()
        filler.fill(key)
        if filler.untranslated:
            yield key
