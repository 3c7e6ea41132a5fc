"""An example, and what a rule answers, in the reader's words."""

from collections.abc import Sequence

from regelwerk.messages import Message
from regelwerk.model.notation import json_data, write_data
from regelwerk.model.pack import Broken, Example, Scenario
from regelwerk.model.types import Data
from regelwerk.wording import _
from regelwerk.wording.describer import Describer


def example_title(words: Describer, rule: str, given: str = "") -> Message:
    """Also for a rule that the pack no longer has."""
    label = words.rule_label(words.pack.rules[rule]) if rule in words.pack.rules else rule
    return _("Example: {call}", call=f"{label} · {given}" if given else label)


def given_text(words: Describer, example: Example | Scenario) -> str:
    rule = words.pack.rules[example.rule]
    return " · ".join(
        f"{words.input_label(rule, name) or name}: {words.phrase(data, rule.parameters[name])}"
        for name, data in example.given.items()
    )


def expected_text(words: Describer, example: Example) -> str:
    if example.expect is None:
        return _("refused").render(words.language)
    return words.phrase(example.expect, words.pack.rules[example.rule].result)


def refusal_text(reason: str | None) -> Message:
    return _("refused ({reason})", reason=reason)


def refusal_in_words(broken: Sequence[Broken], words: Describer) -> Message:
    return _("refused: {texts}", texts=" ".join(words.refusal(each.messages) for each in broken))


def json_answer(
    result: "Data | None", refused: str | None, broken: Sequence[Broken] = ()
) -> dict[str, object]:
    if result is not None:
        return {"result": json_data(result)}
    return {"refused": refused, **json_broken(broken)}


def says_more_than_reason(broken: Sequence[Broken]) -> bool:
    return len(broken) > 1 or any(each.details for each in broken)


def write_refused(reason: str | None, broken: Sequence[Broken]) -> str | None:
    """As an example has it under `refused`."""
    if not says_more_than_reason(broken):
        return reason
    written = (f"{b.reason}: {write_data(b.details)}" if b.details else b.reason for b in broken)
    return f"[{', '.join(written)}]"


def json_broken(broken: Sequence[Broken], words: Describer | None = None) -> dict[str, object]:
    """What JSON has beside the first reason, if there is more to say."""
    listed = [
        {"reason": reason, "details": json_data(details)}
        | ({"message": words.refusal(messages)} if words else {})
        for reason, details, messages in broken
    ]
    return {"broken": listed} if says_more_than_reason(broken) else {}
