"""Which values a wording prints, as against those that only choose its words."""

from regelwerk.compiler.text.parser import COUNTING_FORMS, Hash, Part, Placeholder


def shown_values(parts: list[Part], counted: str = "") -> set[str]:
    """By their paths. `one {a card}` may go without its number."""
    shown = set()
    for part in parts:
        if isinstance(part, Hash):
            shown.add(counted)
        elif isinstance(part, Placeholder):
            path, branches = part.path.lower(), part.branches
            if part.form in COUNTING_FORMS:
                general = [b for case, b in branches.items() if case in ("few", "many", "other")]
                shown |= set.intersection(*[shown_values(b, path) for b in general] or [set()])
            else:
                shown.add(path)
                for branch in branches.values():
                    shown |= shown_values(branch, counted)
    return shown
