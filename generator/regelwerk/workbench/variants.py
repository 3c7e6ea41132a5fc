"""The base game and its house rules, each of which the page can be switched to."""

from typing import Any

from regelwerk.wording.describer import Describer
from regelwerk.workbench import _
from regelwerk.workbench.markup import html
from regelwerk.workbench.workspace import Workspace


def suffix_of(house_rule: str | None = None) -> str:
    """It follows a pack's number in an address. A file's name may hold any sign, hence the hex."""
    return "~" + (house_rule or "").encode().hex()


def variant(workspace: Workspace, address: str) -> Workspace:
    """Without a suffix, it is the one that the workbench was started with."""
    _number, has_suffix, name = address.partition("~")
    if not has_suffix:
        return workspace
    try:
        return workspace.under(bytes.fromhex(name).decode() or None)
    except ValueError:
        return workspace


def overview(workspace: Workspace, language: str) -> dict[str, Any]:
    """What the page's head shows about the saved pack."""
    base = workspace.under(None)
    if (game := base.stored().pack) is None:
        return {}
    words, opened = Describer(game, language), next(iter(workspace.house_rules), None)
    options: list[tuple[str, object]] = [(suffix_of(None), _("Base game"))]
    options += [
        (suffix_of(name), _("House rule {name}", name=words.wording(house_rule.label)))
        for name, house_rule in game.declared.house_rules.items()
    ]
    failing = len(base.report(game).failed)
    return {
        "options": html("variants", language, options=options, opened=suffix_of(opened)),
        "is_gone": opened is not None and opened not in game.declared.house_rules,
        "failing": failing,
        "failing_text": _("Failing examples: {count}", count=failing).render(language),
    }
