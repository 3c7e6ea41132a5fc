"""A translation must have the icons and links of its source: an icon may be part of the rule."""

from regelwerk.compiler.text.markup import GAP
from regelwerk.compiler.text.parser import Part, placeholders
from regelwerk.compiler.text.targets import Target, targets_in
from regelwerk.compiler.translations import _
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place


def compare_targets(original: list[Part], translated: list[Part], place: Place) -> None:
    wanted, found = targets_in(original), targets_in(translated)
    lacking = wanted - found
    if not lacking and any(each.branches for each in placeholders(translated)):
        lacking = targets_in(original, surely=True) - targets_in(translated, surely=True)
    for target in lacking:
        if target.kind == "icon":
            cause = _(
                "The source text shows the icon “{name}” more often than this translation.",
                name=target.written,
            )
        elif target in found:
            continue
        else:
            cause = _(
                "The source text links to “{name}”, but this translation does not.",
                name=target.written,
            )
        remedy = _(
            "Write {sketch} where it belongs. Translate only the words in the square brackets.",
            sketch=_sketch(target),
        )
        raise Mistake(f"{target.kind}-dropped", place, cause, remedy)
    for target in found:
        if target not in wanted:
            cause = _("The source text has no {sketch}.", sketch=_sketch(target))
            raise Mistake(f"{target.kind}-added", place, cause, _("Remove it."))


def _sketch(target: Target) -> str:
    written = target.written.replace(GAP, "{…}")
    return f"![…]({written})" if target.kind == "icon" else f"[…](#{written})"
