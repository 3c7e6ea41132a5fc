"""A translation must name the same values as its source, or the two could disagree."""

from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.text.braces import has_braces
from regelwerk.compiler.text.checks import item_sketch
from regelwerk.compiler.text.markup import is_prose
from regelwerk.compiler.text.own_row import own_path
from regelwerk.compiler.text.parser import Part, parse, placeholders
from regelwerk.compiler.text.phrases import PHRASE_ARGUMENT
from regelwerk.compiler.text.shown_values import shown_values
from regelwerk.compiler.translations import _
from regelwerk.compiler.translations.case_names import check_case_names
from regelwerk.compiler.translations.targets import compare_targets
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import AlreadyReported, Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.types import Counts, Record, Type, fields_of


def compare_phrase(source: Text, translation: Text) -> None:
    wanted, found = (set(PHRASE_ARGUMENT.findall(t.wording)) for t in (source, translation))
    for name in sorted(found - wanted):
        raise _added(name, translation.place, sorted(wanted - found))
    for name in sorted(wanted - found):
        raise _dropped(name, translation)


def compare_text(source: Text, translation: Text, language: str, declared: Declarations) -> None:
    """Raises Mistake, also for a malformed placeholder."""
    has_targets = "](" in source.wording + translation.wording and is_prose(source.key)
    if not has_braces(source.wording + translation.wording):
        if has_targets:
            compare_targets([source.wording], [translation.wording], translation.place)
        return
    translated = parse(translation.wording, translation.place, declared.values)
    check_case_names(translated, language)
    try:
        original = parse(source.wording, source.place, declared.values)
    except Mistake:
        return  # reported at the source
    if has_targets:
        compare_targets(original, translated, translation.place)
    wanted, found, shown = _paths(original), _paths(translated), shown_values(translated)
    printed = shown_values(original)
    named = set(wanted)
    if unknown := [path for path in found if path not in wanted]:
        # To inflect a value that the source prints, a translation may name its parts.
        for whole in (path for path in wanted if path in printed):
            if any(path.startswith(f"{whole}.") for path in unknown):
                kind = _type_of(whole, source, declared)
                named.update(_parts(whole, kind))
                if _is_shown(whole, kind, shown):
                    shown.add(whole)
                elif isinstance(kind, Counts) and named.issuperset(unknown):
                    part = next(path for path in unknown if path.startswith(f"{whole}."))
                    raise _partly_shown(whole, part.rpartition(".")[2], translation, language)
    for placeholder in placeholders(translated) if unknown else ():
        if placeholder.path.lower() not in named:
            raise _added(placeholder.path, placeholder.place, sorted(named.difference(found)))
    for path in wanted:
        if path not in shown and (path in printed or path not in found):
            raise _dropped(path, translation)


def paths_lacking(original: list[Part], other: list[Part]) -> list[str]:
    """Those that the other does not name, or consults where the original prints them."""
    found, hidden = _paths(other), shown_values(original) - shown_values(other)
    return [path for path in _paths(original) if path not in found or path in hidden]


def _paths(parts: list[Part]) -> dict[str, None]:
    return dict.fromkeys(placeholder.path.lower() for placeholder in placeholders(parts))


def _type_of(path: str, source: Text, declared: Declarations) -> Type | None:
    """None for what is no value of the pack, such as a refusal's detail."""
    own = (*(declared.details_of(source.key) or ()), *declared.example_facts.get(source.key, ()))
    if path in own:
        return None
    try:
        whole = own_path(source.key, path, declared.values)
        return resolve_path(
            whole, source.place, declared.values, declared.types, declared.faulty, inside_rows=True
        ).type
    except (Mistake, AlreadyReported):
        return None  # reported at the source


def _fields(path: str, kind: Type | None) -> dict[str, Type]:
    fields = fields_of(kind) if isinstance(kind, Counts | Record) else {}
    return {f"{path}.{name}": field for name, field in fields.items()}


def _parts(path: str, kind: Type | None) -> list[str]:
    return [each for part in _fields(path, kind).items() for each in (part[0], *_parts(*part))]


def _is_shown(path: str, kind: Type | None, shown: set[str]) -> bool:
    fields = _fields(path, kind).items()
    return path in shown or (bool(fields) and all(_is_shown(*field, shown) for field in fields))


def _partly_shown(path: str, member: str, translation: Text, language: str) -> Mistake:
    return Mistake(
        "placeholder-dropped",
        translation.place,
        _(
            "This translation shows only a part of “{path}”, to which an editor may add others.",
            path=CellPath(path),
        ),
        _(
            "Word that part in a case of its own: {sketch}",
            sketch=item_sketch(path, member, language),
        ),
    )


def _added(path: str, place: Place, lacking: list[str]) -> Mistake:
    cause = _("The source text has no placeholder “{path}”.", path=CellPath(path))
    if not lacking:
        return Mistake("placeholder-added", place, cause, _("Remove it."))
    remedy = _(
        "Names in braces are not translated. {suggestion}",
        suggestion=suggestion(path, dict.fromkeys(lacking, "")),
    )
    return Mistake("placeholder-renamed", place, cause, remedy)


def _dropped(path: str, translation: Text) -> Mistake:
    return Mistake(
        "placeholder-dropped",
        translation.place,
        _("The source text shows “{path}”, but this translation does not.", path=CellPath(path)),
        _("Write {sketch} where it belongs, or # inside its plural forms.", sketch=f"{{{path}}}"),
    )
