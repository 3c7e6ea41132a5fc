"""A translation must name the same values as its source, or the two could disagree."""

from collections.abc import Mapping

from regelwerk.compiler.text import numbers
from regelwerk.compiler.text.braces import has_braces
from regelwerk.compiler.text.markup import is_prose
from regelwerk.compiler.text.parser import Hash, Part, Placeholder, parse, placeholders
from regelwerk.compiler.text.phrases import PHRASE_ARGUMENT
from regelwerk.compiler.translations import _
from regelwerk.compiler.translations.targets import compare_targets
from regelwerk.model.pack import Text, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.source import Place


def compare_phrase(source: Text, translation: Text) -> None:
    wanted, found = (set(PHRASE_ARGUMENT.findall(t.wording)) for t in (source, translation))
    for name in sorted(found - wanted):
        raise _added(name, translation.place, sorted(wanted - found))
    for name in sorted(wanted - found):
        raise _dropped(name, translation)


def compare_text(
    source: Text, translation: Text, language: str, values: Mapping[str, Value]
) -> None:
    """Raises Mistake, also for a malformed placeholder."""
    has_targets = "](" in source.wording + translation.wording and is_prose(source.key)
    if not has_braces(source.wording + translation.wording):
        if has_targets:
            compare_targets([source.wording], [translation.wording], translation.place)
        return
    translated = parse(translation.wording, translation.place, values)
    try:
        original = parse(source.wording, source.place, values)
    except Mistake:
        return  # reported at the source
    if has_targets:
        compare_targets(original, translated, translation.place)
    wanted, found = _forms(original), _forms(translated)
    for placeholder in placeholders(translated) if found.keys() - wanted.keys() else ():
        if placeholder.path.lower() not in wanted:
            raise _added(placeholder.path, placeholder.place, sorted(wanted.keys() - found.keys()))
    hidden = _hidden(original, translated)
    for path, forms in wanted.items():
        if path not in found or path in hidden:
            raise _dropped(path, translation)
        if "plural" in forms - found[path] and len(numbers.plural_forms(language)) > 1:
            cases = " ".join(f"{form} {{# …}}" for form in numbers.needed_forms(language))
            raise Mistake(
                "missing-case",
                translation.place,
                _(
                    "The wording must follow “{path}”, which an editor may change.",
                    path=CellPath(path),
                ),
                _("Give each plural form: {sketch}", sketch=f"{{{path}, plural, {cases}}}"),
            )


def paths_lacking(original: list[Part], other: list[Part]) -> list[str]:
    """Those that the other does not name, or consults where the original prints them."""
    found, hidden = _forms(other), _hidden(original, other)
    return [path for path in _forms(original) if path not in found or path in hidden]


def _hidden(original: list[Part], other: list[Part]) -> set[str]:
    return _shown(original) - _shown(other)


def _forms(parts: list[Part]) -> dict[str, set[str]]:
    forms: dict[str, set[str]] = {}
    for placeholder in placeholders(parts):
        forms.setdefault(placeholder.path.lower(), set()).add(placeholder.form)
    return forms


def _shown(parts: list[Part], counted: str = "") -> set[str]:
    """The values that are printed, not just consulted. `one {a card}` may go without its number."""
    shown = set()
    for part in parts:
        if isinstance(part, Hash):
            shown.add(counted)
        elif isinstance(part, Placeholder):
            path, branches = part.path.lower(), part.branches
            if part.form == "plural":
                general = [b for case, b in branches.items() if case in ("few", "many", "other")]
                shown |= set.intersection(*[_shown(b, path) for b in general] or [set()])
            else:
                shown.add(path)
                for branch in branches.values():
                    shown |= _shown(branch, counted)
    return shown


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
