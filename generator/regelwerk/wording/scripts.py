"""What was rolled and drawn, by the game's labels."""

from collections.abc import Iterable

from regelwerk.model.pack import Rule
from regelwerk.model.scripts import scripted_members
from regelwerk.wording.describer import Describer


def member_labels(words: Describer, rule: Rule) -> dict[str, str]:
    """Of the members that can come up in a call of the rule."""
    members = scripted_members(rule, words.pack.rules)
    return {member: words.phrase(member, choice) for member, choice in members.items()}


def script_words(words: Describer, rule: Rule, script: Iterable[int | str]) -> list[str]:
    labels = member_labels(words, rule)
    return ["+".join(labels.get(part, part) for part in str(face).split("+")) for face in script]
